"""A whole night for people who change partners, by whichever way suits its length."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from random import Random

from ._meetings import Foursomes, Meetings, is_fair
from ._numbering import numbered, plan_after
from ._rotation import rotated
from ._round import SEATS
from ._search import improved, mixed
from ._whist import perfect

_STEPS = 300_000  # of the longest search, which then takes a second or two
_DRAWS = 20  # of the later laps, at most


def planned(players: int, rounds: int) -> list[Foursomes]:
    """The tables of each round, in the order of their numbers."""
    first = _lap(players, min(rounds, players - (players % SEATS == 0)))
    for seed in range(_DRAWS):
        plan = numbered(_laps(first, players, rounds, Random(seed)), plan_after([]))
        # Where two laps join no numbering may suit. From three tables on, a new draw mends that.
        if not plan.overstays or players // SEATS < 3:
            break
    return plan.night


def _laps(first: list[Foursomes], players: int, rounds: int, chance: Random) -> list[Foursomes]:
    """A lap has no partner twice. Each further one is the first, with people in other places."""
    night = list(first)
    meetings = Meetings(players)

    def cost(lap: list[Foursomes]) -> int:
        return sum(map(meetings.cost_of, chain(*lap)))

    while more := first[: rounds - len(night)]:
        meetings.add(chain(*night[-len(first) :]))
        tries = range(1 + _STEPS // (rounds * players))
        night += min((renamed(more, mixed(range(players), chance)) for _ in tries), key=cost)
    return night


def renamed(rounds: list[Foursomes], people: Sequence[int]) -> list[Foursomes]:
    return [[tuple(people[n] for n in table) for table in tables] for tables in rounds]


def _lap(players: int, rounds: int) -> list[Foursomes]:
    """The search does best on a short night. On a long one everybody meets in any case."""
    if players == 6:  # rotation makes two of six oppose too often
        return next(_searched(players, rounds, count()))
    is_short = rounds <= max(6, players // 2) and players > 7
    found = next(_searched(players, rounds, range(2 * is_short)), None)
    return found or (perfect(players) or rotated(players, rounds))[:rounds]


def _searched(players: int, rounds: int, seeds: Iterator[int] | range) -> Iterator[list[Foursomes]]:
    """The fair nights among those that the search finds."""
    start, tables = _shifted(players, rounds), players // SEATS
    steps = min(_STEPS, 20 * players**2 * rounds)
    for chance in map(Random, seeds):
        # After as many rounds as there are tables the shifts repeat, so the rest is mended first.
        night = start[:tables]
        if rest := start[tables:]:
            night += improved(rest, Meetings(players, night), chance, steps // 8)
        night = improved(night, Meetings(players), chance, steps)
        if is_fair(night, players):
            yield night


def _shifted(players: int, rounds: int) -> list[Foursomes]:
    """Each seat moves on by its own number of tables, and the byes go round in turn.

    If the number of tables is a prime and nobody sits out, that alone has nobody meet twice.
    """
    tables, byes, night = players // SEATS, players % SEATS, []
    for number in range(rounds):
        laps, first = divmod(number * byes, players)
        first += laps * (players % (byes or 1) == 0)  # or else the same people sit out together
        out = [(first + n) % players for n in range(byes)]
        spare = (person for person in range(SEATS * tables, players) if person not in out)
        people = [next(spare) if person in out else person for person in range(SEATS * tables)]
        night.append(
            [
                tuple(
                    people[SEATS * ((table + number * seat) % tables) + seat]
                    for seat in range(SEATS)
                )
                for table in range(tables)
            ]
        )
    return night
