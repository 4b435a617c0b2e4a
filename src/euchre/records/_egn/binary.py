"""The protobuf files `.egnb` and `.emnb`, unpacked to the JSON that they stand for."""

import re
from typing import Any, NamedTuple

from ... import ParseError
from ..._base.json_reading import parse_json
from .bits import BASE64
from .messages import FIELDS, IMPLIED, WRAPPERS, MessageField, load_protobuf
from .spelling import FILE_TYPE, Json


class _PackedKind(NamedTuple):
    """A kind of packed file. Many small parts cost more than their size, so they are counted."""

    message: str  # the one that the whole file is
    largest: int  # in bytes, as the format says
    most_parts: int


_MIB = 2**20
_GAME = _PackedKind("Game", largest=8 * _MIB, most_parts=1_000_000)
_MATCH = _PackedKind("Match", largest=16 * _MIB, most_parts=4_000_000)

# A file may begin with a byte that says how it was packed. Its first field is the name of its
# format, which protobuf writes as a line feed and then the length of the name: 20 for "Euchre Game
# Notation" and 21 for "Euchre Match Notation".
_HEAD = re.compile(rb"[\0-\t]?(?=\n(?P<name_length>[\x14\x15]))")
_PACKING_BYTES = (b"\0", b"\1")  # for expanded and condensed
_LONER_LEADS = {0: "LEFT_OF_DEALER", 1: "LEFT_OF_LONER"}


def is_binary(data: bytes) -> bool:
    return bool(_HEAD.match(data))


def unpacked_file(data: bytes) -> Json:
    head = _HEAD.match(data)
    assert head
    is_game = ord(head["name_length"]) == len(FILE_TYPE)
    kind = _GAME if is_game else _MATCH
    if len(data) > kind.largest:
        raise ParseError(
            f"the packed {kind.message.lower()} is over the limit of {kind.largest // _MIB} MiB"
        )
    return _Unpacker(kind.most_parts).parse(kind.message, data[head.end() :])


class _Unpacker:
    """Turns the messages of one file into JSON, and counts the items of their lists."""

    def __init__(self, most_parts: int) -> None:
        self._most_parts = most_parts
        self._parts = 0

    def parse(self, name: str, data: bytes) -> Json:
        """The JSON for the bytes of the message that has this name."""
        protobuf = load_protobuf()
        try:
            message = protobuf.classes[name].FromString(data)
            return self._object(name, message)
        except (protobuf.decode_error, UnicodeDecodeError):
            raise ParseError("the packed file is cut short or damaged") from None

    def _object(self, name: str, message: Any) -> Json:
        unpacked = dict(IMPLIED.get(name, {}))
        for field in FIELDS[name]:
            value = getattr(message, field.attribute)
            if field.is_list:
                unpacked[field.key] = self._repeated(field, value)
            elif message.HasField(field.attribute):
                unpacked[field.key] = self._value(field.kind, value)
        return unpacked

    def _repeated(self, field: MessageField, values: Any) -> list[Any] | Json:
        self._count_parts(len(values))
        items = [self._value(field.kind, value) for value in values]
        if field.kind == "Comment":
            # Comments are packed as a list, but the JSON has them as an object.
            return {str(comment["key"]): comment["value"] for comment in items}
        return items

    def _count_parts(self, parts: int) -> None:
        self._parts += parts
        if self._parts > self._most_parts:
            raise ParseError(f"the packed file is over the limit of {self._most_parts:,} parts")

    def _value(self, kind: str, value: Any) -> Any:
        match kind:
            case "int" | "bool":
                return value
            case "lead":
                return _LONER_LEADS.get(value, str(value))
            case "text":
                return value.decode()
            case "json":
                node, _ = parse_json(value.decode().strip())
                return node.value
            case "game":
                return self._game(value)
            case "deal":
                return self._deal(value)
        unpacked = self._object(kind, value)
        if kind in WRAPPERS:
            return next(iter(unpacked.values()), None)
        return unpacked

    def _game(self, data: bytes) -> Json:
        if data.startswith(_PACKING_BYTES):
            data = data[1:]
        return self.parse("Game", data)

    def _deal(self, data: bytes) -> str | Json:
        """A condensed file has a deal as base64 text, where an expanded one has a message."""
        text = data.decode("latin-1")  # Any bytes at all can be read in this encoding.
        if BASE64.fullmatch(text):
            return text
        return self.parse("Deal", data)
