"""What a schedule promises: no partner twice, and no opponent much more often than the rest."""

from collections.abc import Iterable
from math import ceil, comb

from ._tables import SEATS, Foursomes, opponents_at, partners_at

_PAIRS_OF_OPPONENTS = 4  # at one table


class Fairness:
    """The promises of a schedule, checked as its rounds are added."""

    def __init__(self, players: int) -> None:
        self._players = players
        self._rounds = 0
        self._have_partnered = [[False] * players for _ in range(players)]
        self._times_opposed = [[0] * players for _ in range(players)]

    def add(self, tables: Foursomes) -> None:
        self._rounds += 1
        for table in tables:
            for one, other in partners_at(table):
                self._have_partnered[one][other] = True
                self._have_partnered[other][one] = True
            for one, other in opponents_at(table):
                self._times_opposed[one][other] += 1
                self._times_opposed[other][one] += 1

    def allows(self, tables: Foursomes) -> bool:
        """Whether the promises would still hold with these tables as the next round."""
        limit = self._most_times_opposed(self._rounds + 1)
        for table in tables:
            for one, other in partners_at(table):
                if self._have_partnered[one][other]:
                    return False
            for one, other in opponents_at(table):
                if self._times_opposed[one][other] >= limit:
                    return False
        return True

    def _most_times_opposed(self, rounds: int) -> int:
        """Two people may be opponents once more than the average, rounded up."""
        games = rounds * (self._players // SEATS)
        average = _PAIRS_OF_OPPONENTS * games / comb(self._players, 2)
        return ceil(average) + 1


def is_fair(rounds: Iterable[Foursomes], players: int) -> bool:
    """Whether the promises hold after every one of the rounds."""
    fairness = Fairness(players)
    for tables in rounds:
        if not fairness.allows(tables):
            return False
        fairness.add(tables)
    return True
