"""Whose turn it is to sit out, on a night when people come and go."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ._round import Round, people_in


class ByeQueue:
    """The order in which those who are present sit out the round after those that were played."""

    def __init__(self, played: Sequence[Round], present: Iterable[int]) -> None:
        self._byes: Counter[int] = Counter()
        self._games: Counter[int] = Counter()
        self._present: set[int] = set()
        self._arrivals: set[int] = set()
        for one in played:
            self._admit(set(people_in(one)))
            self._byes.update(one.byes)
            for table in one.tables:
                self._games.update(table)
        self._admit(set(present))

    def place(self, person: int) -> tuple[bool, int, int]:
        """A key that sorts people, with the next to sit out first."""
        return person in self._arrivals, self._byes[person], -self._games[person]

    def _admit(self, present: set[int]) -> None:
        """Arrivals start level with the others, so they owe no byes for the rounds they missed."""
        others = (self._present & present) or self._present
        level = min((self._byes[person] for person in others), default=0)
        self._arrivals = present - self._present
        for person in self._arrivals:
            self._byes[person] = max(self._byes[person], level)
        self._present = present
