"""Reading Euchre Match Notation, versions 1.0 to 1.3: many games, among players who move."""

import attrs

from ... import Unsupported
from ..._base.json_reading import Node
from ..._base.wording import plain, quoted
from .._record import Identity, Record
from .reading import read_egn
from .spelling import check_version, identity_of, name_of, respelt, text_of

MOST_GAMES = 10_000


def is_match(source: Node) -> bool:
    document = respelt(source, levels=1)
    kind = plain(text_of(document.get("fileType")))
    return "match" in kind or bool(document.get("games") and not document.get("deals"))


def read_match(source: Node) -> tuple[Record, ...]:
    document = respelt(source, levels=1)
    check_version(document, latest=3)
    if len(document["games"].expect(list)) > MOST_GAMES:
        raise document["games"].error(f"the match is over the limit of {MOST_GAMES:,} games")
    people: dict[str, tuple[str, Identity]] = {}
    for player in respelt(document["metadata"])["players"]:
        person = name_of(player), identity_of(player)
        if people.setdefault(key := text_of(player["id"]), person) != person:
            raise player.error(f"two players have the id {quoted(key)}")
    games = [respelt(game, levels=1) for game in document["games"]]
    games.sort(key=lambda game: game["gameIndex"].expect(int))
    return tuple(_game(game, people) for game in games)


def _game(game: Node, people: dict[str, tuple[str, Identity]]) -> Record:
    if isinstance(game["gameData"].value, str):
        raise Unsupported(f"{game.path}: this game is packed as text: save the match unpacked")
    record = read_egn(game["gameData"])
    is_oldest = game.get("players") and not game.get("playersOverride")
    seats = game["players" if is_oldest else "playersOverride"]
    ids = list(map(text_of, seats))
    if unlisted := [key for key in ids if key not in people]:
        raise seats.error(f"the id {quoted(unlisted[0])} is not among the players of the match")
    if len(set(ids)) != len(ids) or len(ids) not in (4, record.rules.players):
        raise seats.error("expected a different player's id for each seat")
    names, identities = zip(*(people[key] for key in ids), strict=True)
    return attrs.evolve(record, players=names, identities=identities)
