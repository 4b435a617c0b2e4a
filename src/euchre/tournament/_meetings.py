"""Who has met whom, and what it costs to seat them together again."""

from collections.abc import Iterable

from ._tables import OPPOSING_SEATS, PARTNER_SEAT, Foursome, Foursomes, Pair, table_of

# Seating two people at one table costs MET for each time that they have shared one before.
MET = 4
# If they are to be partners, it also costs PARTNERED for each time that they have been partners.
PARTNERED = 40
# If they are to be opponents, it also costs OPPOSED for each time that they have been opponents.
OPPOSED = 1


class Meetings:
    """The cost of the tables that have been added, and what any further meeting would add to it.

    ``as_partners[one][other]`` is the cost of making those two people partners, and
    ``as_opponents[one][other]`` that of making them opponents.
    """

    def __init__(self, people: int, rounds: Iterable[Foursomes] = ()) -> None:
        self.as_partners = [[0] * people for _ in range(people)]
        self.as_opponents = [[0] * people for _ in range(people)]
        self.cost = 0
        self.add_rounds(rounds)

    def add(self, table: Foursome) -> None:
        self.cost += self.cost_of_table(table)
        self._count(table, times=1)

    def remove(self, table: Foursome) -> None:
        self._count(table, times=-1)
        self.cost -= self.cost_of_table(table)

    def add_rounds(self, rounds: Iterable[Foursomes]) -> None:
        for tables in rounds:
            for table in tables:
                self.add(table)

    def remove_rounds(self, rounds: Iterable[Foursomes]) -> None:
        for tables in rounds:
            for table in tables:
                self.remove(table)

    def cost_of_table(self, table: Foursome) -> int:
        """What the six meetings at this table would add to the cost."""
        north, east, south, west = table
        against_north = self.as_opponents[north]
        against_south = self.as_opponents[south]
        cost = self.as_partners[north][south] + self.as_partners[east][west]
        cost += against_north[east] + against_north[west]
        cost += against_south[east] + against_south[west]
        return cost

    def cost_of_round(self, tables: Foursomes) -> int:
        return sum(map(self.cost_of_table, tables))

    def _count(self, table: Foursome, times: int) -> None:
        for seat, person in enumerate(table):
            with_person = self.as_partners[person]
            against_person = self.as_opponents[person]
            partner = table[PARTNER_SEAT[seat]]
            with_person[partner] += times * (MET + PARTNERED)
            against_person[partner] += times * MET
            for opposing_seat in OPPOSING_SEATS[seat]:
                opponent = table[opposing_seat]
                with_person[opponent] += times * MET
                against_person[opponent] += times * (MET + OPPOSED)


def matched(pairs: Iterable[Pair], meetings: Meetings) -> Foursomes:
    """Tables for partners who are settled: each pair in turn takes the cheapest opponents."""
    waiting = list(pairs)
    tables = []
    while waiting:
        north, south = waiting.pop()
        against_north = meetings.as_opponents[north]
        against_south = meetings.as_opponents[south]
        costs = [
            against_north[east] + against_north[west] + against_south[east] + against_south[west]
            for east, west in waiting
        ]
        cheapest = costs.index(min(costs))
        opponents = waiting.pop(cheapest)
        tables.append(table_of((north, south), opponents))
    return tables
