"""Who has met whom, and what it costs to seat them together again."""

from collections.abc import Iterable
from math import ceil, comb
from typing import TypeAlias

Foursome: TypeAlias = tuple[int, ...]  # by seat
Foursomes: TypeAlias = list[Foursome]  # those of one round

# What a meeting costs for each time that the two have shared a table, and on top of that for each
# time that they were partners, or opponents, as they are now.
MET, PARTNERED, OPPOSED = 4, 40, 1


class Meetings:
    """What each two people would add to the cost of a night, as partners and as opponents."""

    def __init__(self, people: int, rounds: Iterable[Iterable[Foursome]] = ()) -> None:
        self.as_partners = [[0] * people for _ in range(people)]
        self.as_opponents = [[0] * people for _ in range(people)]
        self.cost = 0
        for tables in rounds:
            self.add(tables)

    def add(self, tables: Iterable[Foursome]) -> None:
        for table in tables:
            self.cost += self.cost_of(table)
            self._count(table, 1)

    def remove(self, tables: Iterable[Foursome]) -> None:
        for table in tables:
            self._count(table, -1)
            self.cost -= self.cost_of(table)

    def cost_of(self, table: Foursome) -> int:
        a, b, c, d = table
        one, other = self.as_opponents[a], self.as_opponents[c]
        partners = self.as_partners[a][c] + self.as_partners[b][d]
        return partners + one[b] + one[d] + other[b] + other[d]

    def _count(self, table: Foursome, times: int) -> None:
        for seat, person in enumerate(table):
            partners, opponents = self.as_partners[person], self.as_opponents[person]
            partners[table[seat - 2]] += times * (MET + PARTNERED)
            opponents[table[seat - 2]] += times * MET
            for opponent in table[seat - 1], table[seat - 3]:
                partners[opponent] += times * MET
                opponents[opponent] += times * (MET + OPPOSED)


class Fairness:
    """The promises of a schedule, checked as its rounds are added."""

    def __init__(self, people: int) -> None:
        self._people, self._tables = people, 0
        self._partners: set[frozenset[int]] = set()
        self._opposed = [[0] * people for _ in range(people)]

    def add(self, tables: Foursomes) -> None:
        self._tables += len(tables)
        for table in tables:
            for seat, person in enumerate(table):
                self._partners.add(frozenset((person, table[seat - 2])))
                self._opposed[person][table[seat - 1]] += 1
                self._opposed[table[seat - 1]][person] += 1

    def allows(self, table: Foursome) -> bool:
        """Whether a table of the next round has new partners, and opponents within the limit.

        The limit is once above the average, rounded up.
        """
        tables = self._tables + self._people // 4
        most = ceil(4 * tables / comb(self._people, 2)) + 1
        return all(
            frozenset((person, table[seat - 2])) not in self._partners
            and self._opposed[person][table[seat - 1]] < most
            for seat, person in enumerate(table)
        )


def is_fair(rounds: Iterable[Foursomes], people: int) -> bool:
    fairness = Fairness(people)
    for tables in rounds:
        if not all(map(fairness.allows, tables)):
            return False
        fairness.add(tables)
    return True
