"""Reading Euchre Match Notation, versions 1.0 to 1.3: many games, among players who move."""

from typing import NamedTuple

import attrs

from ... import Unsupported
from ..._base.json_reading import Node
from ..._base.wording import plain, quoted
from .._record import Identity, Record
from .reading import read_egn
from .spelling import check_version, identity_of, name_of, respelt, text_of

_LATEST_MINOR_VERSION = 3
_MOST_GAMES = 10_000
_USUAL_SEATS = 4  # A match may list so many for a game, whatever the game's own rules say.


class _Member(NamedTuple):
    """One of the players of a match."""

    name: str
    identity: Identity


def is_match(source: Node) -> bool:
    document = respelt(source, levels=1)
    if "match" in plain(text_of(document.get("fileType"))):
        return True
    return bool(document.get("games")) and not document.get("deals")


def read_match(source: Node) -> tuple[Record, ...]:
    # Only the outer keys are respelt here, because the reader of a game respells its own.
    document = respelt(source, levels=1)
    check_version(document, _LATEST_MINOR_VERSION)
    if len(document["games"].expect(list)) > _MOST_GAMES:
        raise document["games"].error(f"the match is over the limit of {_MOST_GAMES:,} games")
    members = _members_by_id(respelt(document["metadata"]))
    games = [respelt(game, levels=1) for game in document["games"]]
    games.sort(key=lambda game: game["gameIndex"].expect(int))
    return tuple(_game(game, members) for game in games)


def _members_by_id(metadata: Node) -> dict[str, _Member]:
    members: dict[str, _Member] = {}
    for player in metadata["players"]:
        member = _Member(name_of(player), identity_of(player))
        player_id = text_of(player["id"])
        if player_id in members and members[player_id] != member:
            raise player.error(f"two players have the id {quoted(player_id)}")
        members[player_id] = member
    return members


def _game(game: Node, members: dict[str, _Member]) -> Record:
    """One game, with the match's players in place of any that it names itself."""
    if isinstance(game["gameData"].value, str):
        raise Unsupported(f"{game.path}: this game is packed as text: save the match unpacked")
    record = read_egn(game["gameData"])
    seated = _seated_members(game, members, record.rules.players)
    names = tuple(member.name for member in seated)
    identities = tuple(member.identity for member in seated)
    return attrs.evolve(record, players=names, identities=identities)


def _seated_members(game: Node, members: dict[str, _Member], players: int) -> list[_Member]:
    if game.get("players") and not game.get("playersOverride"):
        seats = game["players"]  # This is the key of version 1.0.
    else:
        seats = game["playersOverride"]
    ids = [text_of(seat) for seat in seats]
    for player_id in ids:
        if player_id not in members:
            raise seats.error(f"the id {quoted(player_id)} is not among the players of the match")
    has_repeat = len(set(ids)) != len(ids)
    if has_repeat or len(ids) not in (_USUAL_SEATS, players):
        raise seats.error("expected a different player's id for each seat")
    return [members[player_id] for player_id in ids]
