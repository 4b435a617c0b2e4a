"""Cards, actions, rules and states as pydantic fields.

pydantic describes a field with plain dicts, so nothing here imports it.
"""

from typing import Any

from .._actions.parsing import parse_action
from .._base.arguments import wrong_type
from .._base.errors import ParseError
from .._base.values import Field, Worded, as_plain, field_for
from .._cards.card import Card
from .functions import from_dict, from_json, to_dict


@field_for.register(Field)
def _field(kind: type[Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    from .json_schemas import schema_for  # here, to keep `import euchre` quick

    def read(value: object) -> object:
        return _read(kind, value)

    read.__name__ = kind.__name__  # which is how the errors of a union name its members
    core = {
        "type": "function-plain",
        "function": {"type": "no-info", "function": read},
        "serialization": {"type": "function-plain", "function": _written},
    }
    return core, schema_for(kind)


def _read(kind: type[Any], value: object) -> object:
    """Every refusal is a ValueError, because pydantic lets a TypeError through as a crash."""
    is_text = issubclass(kind, Worded)
    if isinstance(value, str) and is_text:
        value = Card.parse(value) if kind is Card else parse_action(value)
    elif isinstance(value, str):
        value = from_json(value, kind)
    elif isinstance(value, dict) and not is_text:
        value = from_dict(value, kind)
    if not isinstance(value, kind):
        article = "an" if kind.__name__[0] in "AO" else "a"
        expected = f"{article} {kind.__name__} or {'its text' if is_text else 'its save'}"
        raise ParseError(str(wrong_type("the value", expected, value)))
    return value


@as_plain.register(Field)
def _written(value: Any) -> object:
    """In a union, pydantic offers a value to each member in turn until one does not refuse it."""
    return str(value) if isinstance(value, Worded) else to_dict(value)
