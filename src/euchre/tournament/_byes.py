"""Whose turn it is to sit out, on a night when people come and go."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ._round import Round, people_in


class PlaceInQueue(NamedTuple):
    """A key that sorts people, with the next to sit out first."""

    has_just_arrived: bool
    byes: int
    minus_games: int  # It is negative so that whoever has played the most comes first.


class ByeQueue:
    """The order in which those who are present sit out the round after those that were played."""

    def __init__(self, played: Sequence[Round], present: Iterable[int]) -> None:
        self._byes: Counter[int] = Counter()
        self._games: Counter[int] = Counter()
        self._present: set[int] = set()
        self._arrivals: set[int] = set()
        for round_ in played:
            self._admit(set(people_in(round_)))
            self._byes.update(round_.byes)
            for table in round_.tables:
                self._games.update(table)
        self._admit(set(present))

    def place(self, person: int) -> PlaceInQueue:
        return PlaceInQueue(
            has_just_arrived=person in self._arrivals,
            byes=self._byes[person],
            minus_games=-self._games[person],
        )

    def _admit(self, present: set[int]) -> None:
        """Arrivals start level with the others, so they owe no byes for the rounds they missed."""
        others = self._present & present
        if not others:  # Nobody has stayed, so the level is that of those who have just left.
            others = self._present
        level = min((self._byes[person] for person in others), default=0)
        self._arrivals = present - self._present
        for person in self._arrivals:
            self._byes[person] = max(self._byes[person], level)
        self._present = present
