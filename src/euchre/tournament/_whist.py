"""Perfect schedules, in which everybody partners everybody once and opposes them twice.

The people are the elements of a group, and each round is the first with one element added to
everybody. So it is enough to find a first round in which every difference occurs once between
partners and twice between opponents. With 4k people, the last stands outside the group.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from math import isqrt
from random import Random

from ._meetings import Foursome
from ._search import mixed

_LARGEST_SEARCH = 24  # people; beyond this it takes more than a moment


def perfect(players: int) -> list[list[Foursome]] | None:
    """The tables of each round, if a perfect schedule is known for so many people."""
    size = players - 1 + players % 2  # of the group
    side = isqrt(size)
    root = next((x for x in range(size) if (x * x + 1) % size == 0), None)

    def add(person: int, step: int) -> int:
        return person if person == size else (person + step) % size

    def add_in_a_square(person: int, step: int) -> int:
        return (person // side + step // side) % side * side + (person + step) % side

    if players % 4 == 1 and root:
        first, shift = _quarter_turns(size, lambda x: x * root % size), add
    elif players % 4 == 1 and side * side == size:  # such as nine, for which no cycle will do
        first = _quarter_turns(size, lambda x: x % side * side + -(x // side) % side)
        shift = add_in_a_square
    elif players % 4 < 2 and players <= _LARGEST_SEARCH:
        first, shift = _searched(players, size), add
    else:
        return None
    return [[tuple(shift(p, step) for p in table) for table in first] for step in range(size)]


def _quarter_turns(size: int, turn: Callable[[int], int]) -> list[Foursome]:
    """Where turning twice gives the negative, each person's four turns make a table."""
    tables = [(x, turn(x), turn(turn(x)), turn(turn(turn(x)))) for x in range(1, size)]
    return [table for table in tables if table[0] == min(table)]


def _searched(players: int, size: int) -> list[Foursome]:
    """A first round on a cycle, by backtracking.

    A table uses up four people, two gaps between partners and four between opponents. What is left
    of each is a four-bit counter in one int, with a top bit that is lost if it runs out.
    """
    out = players % 2  # with 4k + 1 people, person 0 has the first bye and there is no gap of 0
    people, gaps = range(out, players), range(out, size // 2 + 1)
    person, partners, opponents = (
        [1 << 4 * (start + n) for n in range(players)] for start in (0, players, 2 * players)
    )
    top_bits = 8 * sum(person + partners + opponents)

    def gap(a: int, b: int) -> int:
        return 0 if size in (a, b) else min((a - b) % size, (b - a) % size)

    def used_by(table: Foursome) -> int:
        a, b, c, d = table
        opposed = sum(opponents[gap(one, other)] for one in (a, c) for other in (b, d))
        return sum(person[p] for p in table) + partners[gap(a, c)] + partners[gap(b, d)] + opposed

    def rounds(left: int, candidates: list[int]) -> Iterator[list[int]]:
        wanted = next((partners[g] for g in gaps if left & partners[g]), None)
        if wanted is None:
            yield []
            return
        fitting = [used for used in candidates if (left - used) & top_bits == top_bits]
        others = [used for used in fitting if not used & wanted]
        for used in (used for used in fitting if used & wanted):
            yield from ([used, *rest] for rest in rounds(left - used, others))

    tables = {used_by(table): table for table in _tables_among(people)}
    stock = sum(person[p] for p in people) + sum(partners[g] + 2 * opponents[g] for g in gaps)
    chance = Random(0)  # in their natural order, the first tables tried lead to long dead ends
    return [tables[used] for used in next(rounds(top_bits + stock, mixed(tables, chance)))]


def _tables_among(people: range) -> Iterator[Foursome]:
    """Every way to choose four people and pair them off."""
    for a, b, c, d in combinations(people, 4):
        yield from ((a, b, c, d), (a, c, b, d), (a, b, d, c))
