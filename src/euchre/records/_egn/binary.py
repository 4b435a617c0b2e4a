"""The protobuf files `.egnb` and `.emnb`, unpacked to the JSON that they stand for."""

import re
from functools import lru_cache
from typing import Any

from ... import ParseError, Unsupported
from ..._base.json_reading import parse_json
from .bits import BASE64, Json

_LARGEST = {"Game": 8 * 2**20, "Match": 16 * 2**20}  # bytes, as the formats say
_MOST_PARTS = {"Game": 1_000_000, "Match": 4_000_000}  # many small ones cost more than their size

# A byte may say which kind of file follows. The first field is its type, in 20 or 21 letters.
_HEAD = re.compile(rb"[\0-\t]?(?=\n([\x14\x15]))")
_GAME = b"\x14"

# The messages, by the numbers of their fields: each a key of the JSON and its type, with * for a
# list. A message whose keys begin with _ only wraps one value.
_MESSAGES = {
    "Game": "1 fileType text, 2 version text, 3 metadata Metadata, 4 deals *deal",
    "Metadata": """1 gameId text, 2 title text, 3 description text, 4 players *Player,
        5 initialScore *int, 6 date text, 7 ruleset Ruleset, 8 finalScore *int,
        9 teamNames *text""",
    "Player": "1 _name text, 2 _person Person",
    "Person": "1 name text, 2 playerIds *Id",
    "Id": "1 id text, 2 source text",
    "Ruleset": """1 std bool, 2 min_rank int, 3 winning_score int, 4 canadian bool,
        5 loner_lead lead, 6 farmers bool, 7 partners_best bool, 8 go_under bool, 9 joker bool,
        10 allow_no_trump bool, 11 fast_break bool, 12 four_trick_tokens bool,
        13 loner_march_score int, 14 loner_euchred_score int, 15 defend_alone bool,
        16 num_players int, 17 num_deals int""",
    "Deal": "2 initialState Start, 3 phases *Phase, 4 alternativeLines *Line",
    "Start": "1 dealer int, 2 upCard text, 4 playerCards *Texts",
    "Phase": "1 _bidding Bidding, 2 _play Play",
    "Bidding": """2 calls *text, 3 isAlone bool, 4 aloneDefender int, 5 discard text,
        6 cardExchanges *Exchange, 7 callAnnotations *Comment""",
    "Play": "3 tricks *Texts, 4 playAnnotations *Comment",
    "Exchange": "1 sender int, 2 receiver int, 3 cards *text",
    "Comment": "1 key int, 2 value Texts",
    "Line": "1 branchIndex int, 2 phases *Phase",
    "Texts": "1 _texts *text",
    "Match": "1 fileType text, 2 version text, 3 metadata League, 4 games *Entry",
    "League": "4 players *Member",
    "Member": "1 id text, 2 name text, 3 playerIds *Id",
    "Entry": "1 gameIndex int, 2 playersOverride *text, 3 gameData json, 4 gameData game",
}
# What a message means by leaving a field out.
_UNSAID: dict[str, Json] = {
    "Bidding": {"type": "EUCHRE_BIDDING"},
    "Play": {"type": "TRICK_PLAY"},
    "Start": {"dealer": 0},
    "Line": {"branchIndex": 0},
    "Comment": {"key": 0, "value": []},
    "Entry": {"gameIndex": 0},
    "Person": {"name": ""},
    "Member": {"id": "", "name": ""},
    "Id": {"id": "", "source": ""},
}
_LEADS = {0: "LEFT_OF_DEALER", 1: "LEFT_OF_LONER"}
_FIELDS = {name: [field.split() for field in text.split(",")] for name, text in _MESSAGES.items()}


def is_binary(data: bytes) -> bool:
    return bool(_HEAD.match(data))


def unpacked_file(data: bytes) -> Json:
    head = _HEAD.match(data)
    assert head
    kind = "Game" if head[1] == _GAME else "Match"
    largest = _LARGEST[kind]
    if len(data) > largest:
        raise ParseError(f"the packed {kind.lower()} is over the limit of {largest // 2**20} MiB")
    found: Json = _Reader(_MOST_PARTS[kind]).parse(kind, data[head.end() :])
    return found


class _Reader:
    def __init__(self, most_parts: int) -> None:
        self._most_parts = most_parts
        self._parts = 0

    def parse(self, kind: str, data: bytes) -> Any:
        classes, damaged = _classes()
        try:
            return self._value(kind, classes[kind].FromString(data))
        except (damaged, UnicodeDecodeError):
            raise ParseError("the packed file is cut short or damaged") from None

    def _value(self, kind: str, value: Any) -> Any:
        match kind:
            case "int" | "bool":
                return value
            case "lead":
                return _LEADS.get(value, str(value))
            case "text":
                return value.decode()
            case "json":
                return parse_json(value.decode().strip())[0].value
            case "game":
                return self.parse("Game", value[1:] if value[:1] in b"\0\1" else value)
            case "deal":  # a condensed file has text where an expanded one has a message
                text = value.decode("latin-1")
                return text if BASE64.fullmatch(text) else self.parse("Deal", value)
        return self._message(kind, value)

    def _count_parts(self, parts: int) -> None:
        self._parts += parts
        if self._parts > self._most_parts:
            raise ParseError(f"the packed file is over the limit of {self._most_parts:,} parts")

    def _message(self, name: str, message: Any) -> Any:
        found = dict(_UNSAID.get(name, {}))
        for number, key, kind in _FIELDS[name]:
            value = getattr(message, f"field{number}")
            if kind.startswith("*"):
                self._count_parts(len(value))
                found[key] = [self._value(kind[1:], item) for item in value]
                if kind == "*Comment":
                    found[key] = {str(entry["key"]): entry["value"] for entry in found[key]}
            elif message.HasField(f"field{number}"):
                found[key] = self._value(kind, value)
        return next(iter(found.values()), None) if key.startswith("_") else found


@lru_cache(maxsize=1)
def _classes() -> tuple[dict[str, Any], type[Exception]]:
    """protobuf's class for each message, and the error that it raises."""
    try:
        from google.protobuf import descriptor_pb2, descriptor_pool, message, message_factory
    except ImportError:
        raise Unsupported(
            "this is a packed .egnb or .emnb file, which needs: pip install 'euchre[packed]'"
        ) from None

    field = descriptor_pb2.FieldDescriptorProto
    numbers = {"int": field.TYPE_INT32, "lead": field.TYPE_INT32, "bool": field.TYPE_BOOL}
    file = descriptor_pb2.FileDescriptorProto(name="egn.proto")
    for name, fields in _FIELDS.items():
        declared = file.message_type.add(name=name).field
        for number, _, kind in fields:
            label = field.LABEL_REPEATED if kind.startswith("*") else field.LABEL_OPTIONAL
            one = declared.add(name=f"field{number}", number=int(number), label=label)
            if (item := kind.lstrip("*")) in _FIELDS:
                one.type, one.type_name = field.TYPE_MESSAGE, f".{item}"
            else:
                one.type = numbers.get(item, field.TYPE_BYTES)
    classes = message_factory.GetMessages([file], descriptor_pool.DescriptorPool())
    return classes, message.DecodeError
