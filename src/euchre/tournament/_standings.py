"""Who is ahead."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import final

import attrs

from .. import EuchreError, new_game
from .._base.arguments import instance, short_list, wrong_type
from .._base.values import Value
from ._schedule import Round, people_in


@final
@attrs.frozen
class Standing(Value):
    """One person's row in the :func:`standings`."""

    player: int
    """Their number in the schedule."""
    points: int
    """What their sides have scored in all."""
    games: int
    """How many games they have played."""
    wins: int
    """How many of those they won. A draw is no win."""
    place: int
    """From 1. Equals share a place, and the next is skipped."""


def standings(
    schedule: Iterable[Round], scores: Iterable[Iterable[Iterable[int] | None]]
) -> tuple[Standing, ...]:
    """A row for everybody, best first: by points a game, and then by wins a game.

    So a bye neither helps nor harms. Whoever has not played yet comes last.

    ``scores[round][table]`` has a game's scores by seat, as :attr:`Game.scores
    <euchre.Game.scores>` gives them or one for each side, or ``None`` if it is unplayed.
    Later rounds may be left out.

    >>> rounds = [Round([(0, 1, 2, 3)], byes=[4]), Round([(4, 0, 1, 2)], byes=[3])]
    >>> for row in standings(rounds, [[(10, 7, 10, 7)], [(4, 10, 4, 10)]]):
    ...     print(row.place, row.player, row.points, row.games)
    1 0 20 2
    1 2 20 2
    3 3 7 1
    4 1 11 2
    5 4 4 1
    """
    rounds = [instance(one, Round, "a round") for one in short_list(schedule, "rounds")]
    results: dict[int, list[tuple[int, bool]]] = {p: [] for one in rounds for p in people_in(one)}
    for table, score in _games(rounds, scores):
        for seat, person in enumerate(table):
            results[person].append((score[seat], score[seat] > score[seat - 1]))

    def merit(row: Standing) -> tuple[bool, Fraction, Fraction]:
        games = row.games or 1
        return row.games > 0, Fraction(row.points, games), Fraction(row.wins, games)

    rows = [
        Standing(person, sum(p for p, _ in games), len(games), sum(won for _, won in games), 0)
        for person, games in sorted(results.items())
    ]
    rows.sort(key=merit, reverse=True)
    places: dict[object, int] = {}
    return tuple(
        attrs.evolve(row, place=places.setdefault(merit(row), place))
        for place, row in enumerate(rows, 1)
    )


def _games(
    rounds: list[Round], scores: Iterable[Iterable[Iterable[int] | None]]
) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Each table that has played, with its scores."""
    played = short_list(scores, "rounds")
    if len(played) > len(rounds):
        raise EuchreError(
            f"there are scores for {len(played)} rounds, but only {len(rounds)} exist"
        )
    for number, (one, results) in enumerate(zip(rounds, played, strict=False)):
        if isinstance(results, str) or not isinstance(results, Iterable):
            raise wrong_type(f"scores[{number}]", "a list with an entry for each table", results)
        given = short_list(results, "tables")
        if len(given) != len(one.tables):
            raise EuchreError(
                f"scores[{number}] has {len(given)} entries, but that round has "
                f"{len(one.tables)} tables: give None for a game that is unplayed"
            )
        for index, (table, score) in enumerate(zip(one.tables, given, strict=True)):
            try:
                if score is not None:
                    yield table, new_game(scores=score).scores
            except (EuchreError, TypeError) as error:
                raise type(error)(f"scores[{number}][{index}]: {error}") from None
