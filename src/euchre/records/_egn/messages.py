"""The protobuf messages of `.egnb` and `.emnb` files, and the JSON that each stands for."""

from functools import lru_cache
from typing import Any, NamedTuple

from ... import Unsupported
from .spelling import BIDDING_PHASE, PLAY_PHASE, Json


class MessageField(NamedTuple):
    """One field of a message.

    Its kind is the name of another message, or else one of these:

    - "int", "bool" and "text" are what they say.
    - "lead" is a number that says who leads against a lone player.
    - "json" is a game as JSON text, and "game" is a game as a packed file.
    - "deal" is either base64 text or a "Deal" message.
    """

    number: int
    key: str  # its key in the JSON
    kind: str
    is_list: bool = False

    @property
    def attribute(self) -> str:
        """Its name in protobuf's class. The key cannot serve, because two fields may share one."""
        return f"field{self.number}"


FIELDS: dict[str, list[MessageField]] = {
    "Game": [
        MessageField(1, "fileType", "text"),
        MessageField(2, "version", "text"),
        MessageField(3, "metadata", "Metadata"),
        MessageField(4, "deals", "deal", is_list=True),
    ],
    "Metadata": [
        MessageField(1, "gameId", "text"),
        MessageField(2, "title", "text"),
        MessageField(3, "description", "text"),
        MessageField(4, "players", "Player", is_list=True),
        MessageField(5, "initialScore", "int", is_list=True),
        MessageField(6, "date", "text"),
        MessageField(7, "ruleset", "Ruleset"),
        MessageField(8, "finalScore", "int", is_list=True),
        MessageField(9, "teamNames", "text", is_list=True),
    ],
    "Player": [
        MessageField(1, "name", "text"),
        MessageField(2, "person", "Person"),
    ],
    "Person": [
        MessageField(1, "name", "text"),
        MessageField(2, "playerIds", "Id", is_list=True),
    ],
    "Id": [
        MessageField(1, "id", "text"),
        MessageField(2, "source", "text"),
    ],
    "Ruleset": [
        MessageField(1, "std", "bool"),
        MessageField(2, "min_rank", "int"),
        MessageField(3, "winning_score", "int"),
        MessageField(4, "canadian", "bool"),
        MessageField(5, "loner_lead", "lead"),
        MessageField(6, "farmers", "bool"),
        MessageField(7, "partners_best", "bool"),
        MessageField(8, "go_under", "bool"),
        MessageField(9, "joker", "bool"),
        MessageField(10, "allow_no_trump", "bool"),
        MessageField(11, "fast_break", "bool"),
        MessageField(12, "four_trick_tokens", "bool"),
        MessageField(13, "loner_march_score", "int"),
        MessageField(14, "loner_euchred_score", "int"),
        MessageField(15, "defend_alone", "bool"),
        MessageField(16, "num_players", "int"),
        MessageField(17, "num_deals", "int"),
    ],
    "Deal": [
        MessageField(2, "initialState", "Start"),
        MessageField(3, "phases", "Phase", is_list=True),
        MessageField(4, "alternativeLines", "Line", is_list=True),
    ],
    "Start": [
        MessageField(1, "dealer", "int"),
        MessageField(2, "upCard", "text"),
        MessageField(4, "playerCards", "Texts", is_list=True),
    ],
    "Phase": [
        MessageField(1, "bidding", "Bidding"),
        MessageField(2, "play", "Play"),
    ],
    "Bidding": [
        MessageField(2, "calls", "text", is_list=True),
        MessageField(3, "isAlone", "bool"),
        MessageField(4, "aloneDefender", "int"),
        MessageField(5, "discard", "text"),
        MessageField(6, "cardExchanges", "Exchange", is_list=True),
        MessageField(7, "callAnnotations", "Comment", is_list=True),
    ],
    "Play": [
        MessageField(3, "tricks", "Texts", is_list=True),
        MessageField(4, "playAnnotations", "Comment", is_list=True),
    ],
    "Exchange": [
        MessageField(1, "sender", "int"),
        MessageField(2, "receiver", "int"),
        MessageField(3, "cards", "text", is_list=True),
    ],
    "Comment": [
        MessageField(1, "key", "int"),
        MessageField(2, "value", "Texts"),
    ],
    "Line": [
        MessageField(1, "branchIndex", "int"),
        MessageField(2, "phases", "Phase", is_list=True),
    ],
    "Texts": [
        MessageField(1, "texts", "text", is_list=True),
    ],
    "Match": [
        MessageField(1, "fileType", "text"),
        MessageField(2, "version", "text"),
        MessageField(3, "metadata", "League"),
        MessageField(4, "games", "Entry", is_list=True),
    ],
    "League": [
        MessageField(4, "players", "Member", is_list=True),
    ],
    "Member": [
        MessageField(1, "id", "text"),
        MessageField(2, "name", "text"),
        MessageField(3, "playerIds", "Id", is_list=True),
    ],
    "Entry": [
        MessageField(1, "gameIndex", "int"),
        MessageField(2, "playersOverride", "text", is_list=True),
        MessageField(3, "gameData", "json"),
        MessageField(4, "gameData", "game"),
    ],
}

# Each of these messages stands for the value of whichever field it has, and not for an object.
WRAPPERS = {"Player", "Phase", "Texts"}

# A message implies these keys and values, unless it has a field that says otherwise.
IMPLIED: dict[str, Json] = {
    "Bidding": {"type": BIDDING_PHASE},
    "Play": {"type": PLAY_PHASE},
    "Start": {"dealer": 0},
    "Line": {"branchIndex": 0},
    "Comment": {"key": 0, "value": []},
    "Entry": {"gameIndex": 0},
    "Person": {"name": ""},
    "Member": {"id": "", "name": ""},
    "Id": {"id": "", "source": ""},
}


class Protobuf(NamedTuple):
    """What is needed from the protobuf package, which is an optional extra."""

    classes: dict[str, Any]  # by the name of the message
    decode_error: type[Exception]


@lru_cache(maxsize=1)
def load_protobuf() -> Protobuf:
    try:
        from google.protobuf import descriptor_pb2, descriptor_pool, message, message_factory
    except ImportError:
        raise Unsupported(
            "this is a packed .egnb or .emnb file, which needs: pip install 'euchre[packed]'"
        ) from None

    schema = descriptor_pb2.FileDescriptorProto(name="egn.proto")
    for name, fields in FIELDS.items():
        declared = schema.message_type.add(name=name)
        for field in fields:
            _declare_field(declared, field)
    classes = message_factory.GetMessages([schema], descriptor_pool.DescriptorPool())
    return Protobuf(classes, message.DecodeError)


def _declare_field(declared_message: Any, field: MessageField) -> None:
    declared = declared_message.field.add(name=field.attribute, number=field.number)
    declared.label = declared.LABEL_REPEATED if field.is_list else declared.LABEL_OPTIONAL
    if field.kind in FIELDS:
        declared.type = declared.TYPE_MESSAGE
        declared.type_name = f".{field.kind}"
    elif field.kind in ("int", "lead"):
        declared.type = declared.TYPE_INT32
    elif field.kind == "bool":
        declared.type = declared.TYPE_BOOL
    else:
        declared.type = declared.TYPE_BYTES
