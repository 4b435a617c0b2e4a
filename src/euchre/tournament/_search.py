"""Lowering the cost of some rounds, by letting two people at a time change seats."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from ._meetings import MET, OPPOSED, PARTNERED, Foursome, Foursomes, Meetings

T = TypeVar("T")

_FIRST_HEAT, _LAST_HEAT = 0.5, 0.2  # the chance of taking a change is this to the power of its cost


def mixed(items: Iterable[T], chance: Random) -> list[T]:
    """Unlike ``shuffle``, this gives the same order on every version of Python."""
    return sorted(items, key=lambda _: chance.random())


def improved(
    rounds: list[Foursomes], meetings: Meetings, chance: Random, steps: int
) -> list[Foursomes]:
    """The cheapest seating that annealing finds. Nobody changes with one who sits out.

    `meetings` has the rounds that cannot be changed, and is left as it was.
    """
    floor, seatings = meetings.cost, [[p for table in one for p in table] for one in rounds]
    for tables in rounds:
        meetings.add(tables)
    least, best = meetings.cost, list(rounds)
    partners, opponents, draw = meetings.as_partners, meetings.as_opponents, chance.random

    def burden(seats: list[int], at: int) -> int:
        opposed = opponents[person := seats[at]]
        return partners[person][seats[at ^ 2]] + opposed[seats[at ^ 1]] + opposed[seats[at ^ 3]]

    now = [list(tables) for tables in rounds]
    for step in range(steps):
        if least == floor:
            break
        number = int(draw() * len(rounds))
        seats = seatings[number]
        one, other = int(draw() * len(seats)), int(draw() * len(seats))
        if one ^ other in (0, 2):
            continue
        # The meetings that would end are still counted in the costs, so each is taken off once.
        is_one_table = one ^ other < 4
        own = 2 * (PARTNERED + OPPOSED) + (0 if is_one_table else 6 * MET + 2 * OPPOSED)
        change = own - burden(seats, one) - burden(seats, other)
        seats[one], seats[other] = seats[other], seats[one]
        change += burden(seats, one) + burden(seats, other)
        heat = _FIRST_HEAT + (_LAST_HEAT - _FIRST_HEAT) * step / steps
        if change > 0 and draw() >= heat**change:
            seats[one], seats[other] = seats[other], seats[one]
            continue
        for index in {one // 4, other // 4}:
            meetings.remove([now[number][index]])
            now[number][index] = tuple(seats[4 * index : 4 * index + 4])
            meetings.add([now[number][index]])
        if meetings.cost < least:
            least, best = meetings.cost, [list(tables) for tables in now]
    for tables in now:
        meetings.remove(tables)
    return best


def matched(pairs: Iterable[tuple[int, int]], meetings: Meetings) -> Foursomes:
    """Tables for partners who are settled: each pair in turn takes the cheapest opponents."""
    waiting, tables = list(pairs), list[Foursome]()
    while waiting:
        a, c = waiting.pop()
        one, other = meetings.as_opponents[a], meetings.as_opponents[c]
        costs = [one[b] + one[d] + other[b] + other[d] for b, d in waiting]
        b, d = waiting.pop(costs.index(min(costs)))
        tables.append((a, b, c, d))
    return tables
