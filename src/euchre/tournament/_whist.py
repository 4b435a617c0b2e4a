"""Perfect schedules, in which everybody partners everybody once and opposes them twice.

The people stand in a circle or a grid, and each round is the first with everybody moved on by the
same step. Moving on keeps the gap between any two people. So it is enough to find a first round in
which every gap occurs once between partners and twice between opponents.
"""

from math import isqrt

import attrs

from ._backtracking import first_round_by_search
from ._rotation import circle_size
from ._tables import SEATS, Foursomes, renamed

_MOST_PLAYERS_TO_SEARCH = 24  # For more, the search takes longer than a moment.


@attrs.frozen
class _Circle:
    """People in a circle. If one is left over they stand in the middle, and never move."""

    size: int

    def moved(self, person: int, step: int) -> int:
        if person == self.size:
            return person
        return (person + step) % self.size

    def root_of_minus_one(self) -> int | None:
        """A number whose square is one step short of a whole number of circuits, if any is."""
        for number in range(self.size):
            if (number * number + 1) % self.size == 0:
                return number
        return None


@attrs.frozen
class _Grid:
    """People in a square, row by row. Whoever steps off one edge comes back at the other."""

    width: int

    def moved(self, person: int, step: int) -> int:
        row, column = divmod(person, self.width)
        down, across = divmod(step, self.width)
        return self._person_at(row + down, column + across)

    def turned(self, person: int) -> int:
        """Where a quarter turn of the grid about person 0 takes somebody."""
        row, column = divmod(person, self.width)
        return self._person_at(column, -row)

    def _person_at(self, row: int, column: int) -> int:
        return (row % self.width) * self.width + column % self.width


def perfect(players: int) -> list[Foursomes] | None:
    """The tables of each round, if a perfect schedule is known for so many people."""
    byes = players % SEATS
    circle = _Circle(circle_size(players))
    if byes == 1:
        root = circle.root_of_minus_one()
        if root is not None:
            # Multiplying by the root twice gives the negative, just as two quarter turns do.
            turned = [person * root % players for person in range(players)]
            return _every_round(_first_round_by_turning(turned), circle, players)
        grid = _Grid(isqrt(players))
        if grid.width**2 == players:  # Nine people need this, since no circle will do for them.
            turned = [grid.turned(person) for person in range(players)]
            return _every_round(_first_round_by_turning(turned), grid, players)
    if byes <= 1 and players <= _MOST_PLAYERS_TO_SEARCH:
        return _every_round(first_round_by_search(players), circle, players)
    return None


def _first_round_by_turning(turned: list[int]) -> Foursomes:
    """Each person sits with the three whose places they reach by quarter turns.

    A quarter turn takes person ``n`` to ``turned[n]``. Person 0 stays put, and so has the bye.
    """
    tables: Foursomes = []
    for north in range(1, len(turned)):
        east = turned[north]
        south = turned[east]
        west = turned[south]
        if north < min(east, south, west):  # All four lead to this table, and one is enough.
            tables.append((north, east, south, west))
    return tables


def _every_round(first: Foursomes, floor: _Circle | _Grid, players: int) -> list[Foursomes]:
    rounds = []
    for step in range(circle_size(players)):
        moved = [floor.moved(person, step) for person in range(players)]
        rounds.append(renamed(first, moved))
    return rounds
