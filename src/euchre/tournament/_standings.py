"""Who is ahead."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Literal, final

import attrs

from .. import EuchreError, new_game
from .._base.arguments import short_list, short_text, wrong_type
from .._base.values import Value
from .._base.wording import quoted
from ._round import Round, as_rounds, people_in


@final
@attrs.frozen
class Standing(Value):
    """One person's row in the `standings`."""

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
    schedule: Iterable[Round],
    scores: Iterable[Iterable[Iterable[int] | None]],
    *,
    by: Literal["points", "wins"] = "points",
) -> tuple[Standing, ...]:
    """Rank the people by their averages a game, so that a bye neither helps nor harms.

    Whoever played under half as many games as the most that anybody did comes after the rest, and
    whoever has not played yet comes last.

    :param schedule: The rounds.
    :param scores: By round and then by table, a game's scores by seat or by side, or ``None`` if it
        is unplayed. Later rounds may be left out.
    :param by: Whether ``"points"`` or ``"wins"`` count first. The other breaks ties.
    :returns: A row for everybody, best first.
    :raises EuchreError: If the scores do not fit the rounds.

    >>> rounds = [Round([(0, 1, 2, 3)], byes=[4]), Round([(4, 0, 1, 2)], byes=[3])]
    >>> for row in standings(rounds, [[(10, 7, 10, 7)], [(4, 10, 4, 10)]]):
    ...     print(row.place, row.player, row.points, row.games)
    1 0 20 2
    1 2 20 2
    3 3 7 1
    4 1 11 2
    5 4 4 1
    """
    if short_text(by, "by") not in ("points", "wins"):
        raise EuchreError(f"by must be 'points' or 'wins', not {quoted(by)}")
    rounds = as_rounds(schedule)
    results: dict[int, list[tuple[int, bool]]] = {p: [] for one in rounds for p in people_in(one)}
    for table, score in _games(rounds, scores):
        for seat, person in enumerate(table):
            results[person].append((score[seat], score[seat] > score[seat - 1]))

    most = max(map(len, results.values()), default=0)

    def merit(row: Standing) -> tuple[bool, bool, Fraction, Fraction]:
        points, wins = (Fraction(total, row.games or 1) for total in (row.points, row.wins))
        first, second = (points, wins) if by == "points" else (wins, points)
        return row.games > 0, 2 * row.games >= most, first, second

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
