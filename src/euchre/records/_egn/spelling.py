"""How the formats of games and of matches spell their keys, versions, texts and players."""

import math
import re
from typing import Any, TypeAlias

from ... import Unsupported
from ..._base.json_reading import Node
from ..._base.wording import quoted
from .._record import Account, Identity

Json: TypeAlias = dict[str, Any]

FILE_TYPE = "Euchre Game Notation"
BIDDING_PHASE = "EUCHRE_BIDDING"
PLAY_PHASE = "TRICK_PLAY"

# A key is read in any case. Those that are not listed here are spelt in lower case.
_KEYS_WITH_CAPITALS = """
    fileType gameId initialScore finalScore playerIds initialState upCard playerCards isAlone
    aloneDefender cardExchanges callAnnotations playAnnotations alternativeLines branchIndex
    teamNames gameIndex gameData playersOverride
""".split()
_KEYS_OF_FIRST_VERSIONS = {
    "player_cards": "playerCards",
    "card_exchanges": "cardExchanges",
    "calls_annotations": "callAnnotations",
    "tricks_annotations": "playAnnotations",
    "matchid": "gameId",
    "max_deals": "num_deals",
}
_SPELLINGS = {key.lower(): key for key in _KEYS_WITH_CAPITALS} | _KEYS_OF_FIRST_VERSIONS


def respelt(node: Node, levels: float = math.inf) -> Node:
    """JSON with its keys spelt as in the latest version, and with 1 in place of 1.0.

    That is done all through it, or else for so many levels of nesting.
    """
    return Node(_respelt_value(node.value, levels), node.path)


def _respelt_value(value: object, levels: float) -> object:
    if levels > 0 and isinstance(value, list):
        return [_respelt_value(item, levels - 1) for item in value]
    if levels > 0 and isinstance(value, dict):
        return _respelt_object(value, levels)
    return Node(value).scalar()


def _respelt_object(written: Json, levels: float) -> Json:
    # Where a key is spelt in two ways, the one that holds something comes last, and so is kept.
    empty_keys = [key for key in written if not written[key]]
    filled_keys = [key for key in written if written[key]]
    result = {}
    for key in empty_keys + filled_keys:
        spelling = _SPELLINGS.get(key.lower(), key.lower())
        result[spelling] = _respelt_value(written[key], levels - 1)
    return result


def check_version(document: Node, latest_minor: int) -> None:
    """A version may be written as 1, 1.4 or 1.4.2, and as text or as a number."""
    version = str(document["version"].value)
    if re.fullmatch(rf"1(\.[0-{latest_minor}](\.\d+)?)?", version.strip()):
        return
    cause = f"version {quoted(version)} is not one of those read here, 1.0 to 1.{latest_minor}"
    if document.path:
        raise Unsupported(f"{document.path}: {cause}")
    raise Unsupported(cause)


def items_of(node: Node) -> list[Node]:
    """The items of a list that may be left out."""
    return list(node) if node else []


def text_of(node: Node) -> str:
    """Some text that may be left out. A name or a date may also be typed without its quotes."""
    if not node:
        return ""
    if isinstance(node.value, int | float):
        return str(node.value)
    return node.expect(str)


def name_of(player: Node) -> str:
    """A player is either a bare name, or an object that has a name and may have ids."""
    if isinstance(player.value, dict):
        return text_of(player["name"])
    return text_of(player)


def identity_of(player: Node) -> Identity:
    if not isinstance(player.value, dict):
        return Identity()
    accounts = tuple(_account(node) for node in items_of(player.get("playerIds")))
    return Identity(id_of(player.get("id")), accounts)


def id_of(node: Node) -> str | None:
    """An id that is empty is as good as none."""
    text = text_of(node)
    return text if text else None


def _account(node: Node) -> Account:
    return Account(id=text_of(node["id"]), source=text_of(node["source"]))
