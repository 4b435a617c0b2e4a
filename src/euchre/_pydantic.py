"""Cards, actions, rules and states as pydantic fields. This is loaded only when pydantic asks."""

from typing import Any

from pydantic_core import (
    CoreSchema,
    PydanticSerializationUnexpectedValue,
    SchemaSerializer,
    core_schema,
)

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
        # On this error a union tries its next member, and any other field dumps as `UNANNOTATED`.
        if not isinstance(value, kind):
            refusal = wrong_type("the value", f"of type {kind.__name__}", value)
            raise PydanticSerializationUnexpectedValue(str(refusal))
        if info.serialize_as_any:
            return _dump_unless_secret(value)
        return _dump(value)

    # The errors of a union name each of its members by the function that reads it.
    read.__name__ = kind.__name__
    dumping = core_schema.plain_serializer_function_ser_schema(dump, info_arg=True)
    return core_schema.no_info_plain_validator_function(read, serialization=dumping)


def field_json_schema(kind: type[Any]) -> dict[str, Any]:
    return schema_for(kind)


def _read(kind: type[Any], value: object) -> object:
    """Every refusal is a ValueError, because pydantic lets a TypeError through as a crash."""
    parsed = _parsed(kind, value)
    if not isinstance(parsed, kind):
        refusal = wrong_type("the value", _what_is_accepted(kind), parsed)
        raise ParseError(str(refusal))
    return parsed


def _parsed(kind: type[Any], value: object) -> object:
    """What some text or a save stands for. Any other value is left as it is."""
    if issubclass(kind, Worded):
        if not isinstance(value, str):
            return value
        if kind is Card:
            return Card.parse(value)
        return parse_action(value)
    if isinstance(value, str):
        return from_json(value, kind)
    if isinstance(value, dict):
        return from_dict(value, kind)
    return value


def _what_is_accepted(kind: type[Any]) -> str:
    name = kind.__name__
    article = "an" if name.startswith(("A", "O")) else "a"  # No other vowel begins one of ours.
    if issubclass(kind, Worded):
        return f"{article} {name} or its text"
    return f"{article} {name} or its save"


def _dump(value: Any) -> object:
    if isinstance(value, Worded):
        return str(value)
    return to_dict(value)


def _dump_unless_secret(value: object) -> object:
    """Hidden cards are dumped only where an annotation asks for them, and never by accident."""
    if isinstance(value, HandState | Game):
        name = type(value).__name__
        raise TypeError(
            f"a {name} holds everybody's cards: send view(state, seat), or to dump it whole, "
            f"annotate it as {name} and leave serialize_as_any off"
        )
    return _dump(value)


# This dumps a value that has no annotation of its own, such as one under `Any` or in a `dict`.
UNANNOTATED = SchemaSerializer(
    core_schema.any_schema(
        serialization=core_schema.plain_serializer_function_ser_schema(_dump_unless_secret)
    )
)
