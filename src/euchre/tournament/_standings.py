"""Who is ahead."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Literal, NamedTuple, final

import attrs

from .. import EuchreError, new_game
from .._base.arguments import short_list, short_text, wrong_type
from .._base.values import Value
from .._base.wording import quoted
from ._round import Round, as_rounds, people_in
from ._tables import OPPOSING_SEATS, Foursome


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
    totals = _totals_by_person(rounds, _played_games(rounds, scores))
    most_games = max((total.games for total in totals.values()), default=0)
    merits = {person: _merit(total, by, most_games) for person, total in totals.items()}

    # The sort is stable, so equals stay in the order of their numbers.
    best_first = sorted(sorted(totals), key=lambda person: merits[person], reverse=True)
    rows = []
    place_of_merit: dict[_Merit, int] = {}
    for position, person in enumerate(best_first, 1):
        place = place_of_merit.setdefault(merits[person], position)  # Equals share the first.
        total = totals[person]
        rows.append(Standing(person, total.points, total.games, total.wins, place))
    return tuple(rows)


class _PlayedGame(NamedTuple):
    table: Foursome
    scores: tuple[int, ...]  # by seat


@attrs.define
class _Total:
    """What one person has done so far."""

    points: int = 0
    games: int = 0
    wins: int = 0


class _Merit(NamedTuple):
    """A key that sorts people, with the best last."""

    has_played: bool
    has_played_enough: bool
    average: Fraction
    tie_break: Fraction


def _totals_by_person(rounds: list[Round], games: Iterable[_PlayedGame]) -> dict[int, _Total]:
    totals = {person: _Total() for round_ in rounds for person in people_in(round_)}
    for table, scores in games:
        for seat, person in enumerate(table):
            opposing_seat, _ = OPPOSING_SEATS[seat]
            total = totals[person]
            total.points += scores[seat]
            total.games += 1
            if scores[seat] > scores[opposing_seat]:
                total.wins += 1
    return totals


def _merit(total: _Total, by: Literal["points", "wins"], most_games: int) -> _Merit:
    has_played = total.games > 0
    has_played_enough = 2 * total.games >= most_games
    points = _average(total.points, total.games)
    wins = _average(total.wins, total.games)
    if by == "points":
        return _Merit(has_played, has_played_enough, average=points, tie_break=wins)
    return _Merit(has_played, has_played_enough, average=wins, tie_break=points)


def _average(amount: int, games: int) -> Fraction:
    """It is an exact fraction, so that equal averages compare as equal."""
    if games == 0:
        return Fraction(0)
    return Fraction(amount, games)


def _played_games(
    rounds: list[Round], scores: Iterable[Iterable[Iterable[int] | None]]
) -> Iterator[_PlayedGame]:
    by_round = short_list(scores, "rounds")
    if len(by_round) > len(rounds):
        raise EuchreError(
            f"there are scores for {len(by_round)} rounds, but only {len(rounds)} exist"
        )
    for number, entries in enumerate(by_round):
        yield from _games_of_round(rounds[number], entries, where=f"scores[{number}]")


def _games_of_round(
    round_: Round, entries: Iterable[Iterable[int] | None], where: str
) -> Iterator[_PlayedGame]:
    """`where` says which part of the caller's argument this is, for a refusal to point at."""
    if isinstance(entries, str) or not isinstance(entries, Iterable):
        raise wrong_type(where, "a list with an entry for each table", entries)
    by_table = short_list(entries, "tables")
    if len(by_table) != len(round_.tables):
        raise EuchreError(
            f"{where} has {len(by_table)} entries, but that round has "
            f"{len(round_.tables)} tables: give None for a game that is unplayed"
        )
    for number, entry in enumerate(by_table):
        if entry is not None:
            scores = _scores_by_seat(entry, where=f"{where}[{number}]")
            yield _PlayedGame(round_.tables[number], scores)


def _scores_by_seat(entry: Iterable[int], where: str) -> tuple[int, ...]:
    """A game's scores are checked as `new_game` checks them, and may be by seat or by side."""
    try:
        return new_game(scores=entry).scores
    except (EuchreError, TypeError) as error:
        raise type(error)(f"{where}: {error}") from None
