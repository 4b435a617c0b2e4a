"""Fair schedules for any number: partners by rotation, and then opponents round by round."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from math import ceil, comb
from random import Random
from typing import TypeAlias

from ._whist import Table, tables_among

Pair: TypeAlias = tuple[int, int]


def fair(players: int, rounds: int) -> list[list[Table]]:
    """The tables of each round. The schedule is fair wherever it is stopped."""
    if players == 6:
        return next(_for_six([], rounds))
    partners = list(islice(_partners(players), rounds))
    attempts = (_with_opponents(partners, players, Random(attempt)) for attempt in count())
    return next(filter(None, attempts))


def _for_six(so_far: list[list[Table]], rounds: int) -> Iterator[list[list[Table]]]:
    """Rotation makes two of six people opponents too often, but six are few enough to search."""
    tables = [table for (table,) in so_far]
    partners = Counter(frozenset(table[seat::2]) for table in tables for seat in (0, 1))
    opposed = Counter(frozenset((t[seat], t[seat - 1])) for t in tables for seat in range(4))
    games = [sum(person in table for table in tables) for person in range(6)]
    if len(partners) < partners.total() or max(games) - min(games) > 1:
        return
    if max(opposed.values(), default=0) > _most_opposed(opposed.total(), 6):
        return
    if len(so_far) == rounds:
        yield so_far
        return
    for table in tables_among(range(6)):
        yield from _for_six([*so_far, [table]], rounds)


def _most_opposed(meetings: int, players: int) -> int:
    """How often two people may be opponents: once above the average, rounded up."""
    return ceil(meetings / comb(players, 2)) + 1


def _partners(players: int) -> Iterator[list[Pair]]:
    """The pairs that play in each round.

    An odd number stand in a circle, and any other in its middle. A round pairs those who are
    equally far from one person, who pairs with the middle. No two rounds have the same person.
    """
    size = players - 1 + players % 2
    for centre, byes in _byes(players, size):
        pairs = [((centre - far) % size, (centre + far) % size) for far in range(1, size // 2 + 1)]
        pairs += [(centre, size)] * (players > size)
        yield [pair for pair in pairs if pair[0] not in byes]


def _byes(players: int, size: int) -> list[tuple[int, tuple[int, ...]]]:
    """The centre of each round and who sits out, so that nobody sits out twice before all have."""
    if players % 4 < 2:
        return [(centre, ()) for centre in range(size)]
    if players % 4 == 3:  # three neighbours at a time, moving on one where a lap comes out even
        centres = [3 * n + 3 * n // size * (size % 3 == 0) for n in range(size)]
        return [(c % size, ((c - 1) % size, (c + 1) % size)) for c in centres]

    # Two neighbours at a time, and the middle with whoever is left over on each of the two laps.
    half = size // 2

    def neighbours(firsts: range) -> list[tuple[int, tuple[int, ...]]]:
        return [((x + half + 1) % size, (x, x + 1)) for x in firsts if x != half - 1]

    first_lap = [*neighbours(range(0, size - 1, 2)), (size - 1, (size - 1, size))]
    return [*first_lap, *neighbours(range(1, size - 1, 2)), (half, (half, size))]


def _with_opponents(
    partners: list[list[Pair]], players: int, chance: Random
) -> list[list[Table]] | None:
    """Tables at which no two people oppose more than once above the average, if luck allows."""
    opposed = [[0] * players for _ in range(players)]
    rounds: list[list[Table]] = []
    for number, pairs in enumerate(partners, 1):
        most = _most_opposed(2 * len(pairs) * number, players)
        tries = (_tables(pairs, opposed, most, chance) for _ in range(20))
        if not (tables := next(filter(None, tries), None)):
            return None
        for table in tables:
            for seat, person in enumerate(table):
                opposed[person][table[seat - 1]] += 1
                opposed[table[seat - 1]][person] += 1
        rounds.append(tables)
    return rounds


def _tables(
    pairs: list[Pair], opposed: list[list[int]], most: int, chance: Random
) -> list[Table] | None:
    """Each pair in turn takes the opponents whom it has met least."""
    barred = 10**9
    cost = [times * times for times in range(most)] + [barred]
    waiting = sorted(pairs, key=lambda _: chance.random())
    tables: list[Table] = []
    while waiting:
        a, c = waiting.pop()
        one, other = opposed[a], opposed[c]
        costs = [cost[one[b]] + cost[one[d]] + cost[other[b]] + cost[other[d]] for b, d in waiting]
        if (least := min(costs)) >= barred:
            return None
        b, d = waiting.pop(costs.index(least))
        tables.append((a, b, c, d))
    return tables
