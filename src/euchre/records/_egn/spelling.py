"""What the readers of games and of matches share: keys, versions, texts and players."""

import re

from ... import Unsupported
from ..._base.json_reading import Node
from ..._base.wording import quoted
from .._record import Identity

_KEYS = """fileType gameId initialScore finalScore playerIds initialState upCard playerCards isAlone
    aloneDefender cardExchanges callAnnotations playAnnotations alternativeLines branchIndex
    teamNames gameIndex gameData playersOverride"""
_SPELLINGS = {key.lower(): key for key in _KEYS.split()} | {
    "player_cards": "playerCards",  # these are from the first versions
    "card_exchanges": "cardExchanges",
    "calls_annotations": "callAnnotations",
    "tricks_annotations": "playAnnotations",
    "matchid": "gameId",
    "max_deals": "num_deals",
}


def respelt(node: Node, levels: int = -1) -> Node:
    """JSON with its keys and whole numbers spelt as today, all through or for so many levels."""
    return Node(_respelt(node.value, levels), node.path)


def _respelt(value: object, levels: int) -> object:
    if isinstance(value, list) and levels:
        return [_respelt(item, levels - 1) for item in value]
    if isinstance(value, dict) and levels:
        # Where two spellings meet, one that holds something comes last, and so is kept.
        return {
            _SPELLINGS.get(key.lower(), key.lower()): _respelt(item, levels - 1)
            for key, item in sorted(value.items(), key=lambda pair: bool(pair[1]))
        }
    return Node(value).scalar()


def check_version(document: Node, latest: int) -> None:
    version = document["version"]
    if not re.fullmatch(rf"1(\.[0-{latest}](\.\d+)?)?", str(version.value).strip()):
        place = f"{document.path}: " * bool(document.path)
        raise Unsupported(
            f"{place}version {quoted(str(version.value))} is not one of those read here, "
            f"1.0 to 1.{latest}"
        )


def items_of(node: Node) -> list[Node]:
    return list(node) if node else []


def text_of(node: Node) -> str:
    if isinstance(node.value, int | float):  # a name or a date, typed without its quotes
        return str(node.value)
    return node.expect(str) if node else ""


def name_of(player: Node) -> str:
    return text_of(player["name"] if isinstance(player.value, dict) else player)


def identity_of(player: Node) -> Identity:
    if not isinstance(player.value, dict):
        return Identity()
    accounts = [(text_of(a["id"]), text_of(a["source"])) for a in items_of(player.get("playerIds"))]
    return Identity(text_of(player.get("id")) or None, tuple(accounts))
