"""Long schedules for any number: partners by rotation, and then opponents round by round."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import TypeAlias

from ._meetings import Fairness, Foursomes, Meetings
from ._search import matched, mixed

Pair: TypeAlias = tuple[int, int]


def round_robin(entrants: int) -> list[list[Pair]]:
    """Rounds in which every two entrants come together once. Of an odd number, each misses one."""
    return [_pairs(entrants, centre) for centre in range(entrants - 1 + entrants % 2)]


def _pairs(entrants: int, centre: int) -> list[Pair]:
    """An odd number stand in a circle, and any other in its middle.

    A round pairs those who are equally far from one person, who pairs with the middle.
    """
    size = entrants - 1 + entrants % 2
    pairs = [((centre - far) % size, (centre + far) % size) for far in range(1, size // 2 + 1)]
    return pairs + [(centre, size)] * (entrants > size)


def rotated(players: int, rounds: int) -> list[Foursomes]:
    """The tables of each round. The schedule is fair wherever it is stopped."""
    partners = list(islice(_partners(players), rounds))
    attempts = (_with_opponents(partners, players, Random(attempt)) for attempt in count())
    return next(filter(None, attempts))


def _partners(players: int) -> Iterator[list[Pair]]:
    """The pairs that play in each round. Nobody sits out twice before everybody has."""
    size = players - 1 + players % 2
    half = size // 2

    def without(centre: int, *byes: int) -> list[Pair]:
        return [pair for pair in _pairs(players, centre % size) if pair[0] not in byes]

    if players % 4 < 2:
        yield from round_robin(players)
    elif players % 4 == 3:  # three neighbours at a time, moving on one where a lap comes out even
        for centre in (3 * n + 3 * n // size * (size % 3 == 0) for n in range(size)):
            yield without(centre, (centre - 1) % size, (centre + 1) % size)
    else:  # two neighbours at a time, and the middle with whoever is left over on each lap
        for start, last in (0, size - 1), (1, half):
            firsts = [x for x in range(start, size - 1, 2) if x != half - 1]
            yield from (without(x + half + 1, x, x + 1) for x in firsts)
            yield without(last, last)
        yield [*((x, x + 1) for x in firsts), (half, size)]  # those who sat out on the second lap


def _with_opponents(
    partners: list[list[Pair]], players: int, chance: Random
) -> list[Foursomes] | None:
    """Tables that keep the promises, if luck allows."""
    meetings, fairness, rounds = Meetings(players), Fairness(players), []
    for pairs in partners:
        tries = (matched(mixed(pairs, chance), meetings) for _ in range(20))
        if not (tables := next((one for one in tries if all(map(fairness.allows, one))), None)):
            return None
        meetings.add(tables)
        fairness.add(tables)
        rounds.append(tables)
    return rounds
