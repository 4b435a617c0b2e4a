"""Cards, actions, rules and states as pydantic fields. This is loaded only when pydantic asks."""

from typing import Any

from pydantic_core import CoreSchema, SchemaSerializer, core_schema

from . import Game, HandState
from ._actions.parsing import parse_action
from ._base.arguments import wrong_type
from ._base.errors import ParseError
from ._base.values import Worded
from ._cards.card import Card
from ._saves.functions import from_dict, from_json, to_dict
from ._saves.json_schemas import schema_for


def field_schema(kind: type[Any]) -> CoreSchema:
    """How to read and dump a field whose annotation names this class."""

    def read(value: object) -> object:
        return _read(kind, value)

    def dump(value: object, info: core_schema.SerializationInfo) -> object:
        # A model checks nothing that is assigned to it later, so a view's field may hold a hand.
        if not isinstance(value, kind):
            raise wrong_type("the value", f"of type {kind.__name__}", value)
        if info.serialize_as_any:
            return _dump_unless_secret(value)
        return _dump(value)

    read.__name__ = kind.__name__  # which is how the errors of a union name its members
    dumping = core_schema.plain_serializer_function_ser_schema(dump, info_arg=True)
    return core_schema.no_info_plain_validator_function(read, serialization=dumping)


def field_json_schema(kind: type[Any]) -> dict[str, Any]:
    return schema_for(kind)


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


def _dump(value: Any) -> object:
    return str(value) if isinstance(value, Worded) else to_dict(value)


def _dump_unless_secret(value: object) -> object:
    if isinstance(value, HandState | Game):
        name = type(value).__name__
        raise TypeError(
            f"a {name} holds everybody's cards: send view(state, seat), or to dump it whole, "
            f"annotate it as {name} and leave serialize_as_any off"
        )
    return _dump(value)


# For a value that stands under `Any`, in a plain `dict`, or the like.
UNANNOTATED = SchemaSerializer(
    core_schema.any_schema(
        serialization=core_schema.plain_serializer_function_ser_schema(_dump_unless_secret)
    )
)
