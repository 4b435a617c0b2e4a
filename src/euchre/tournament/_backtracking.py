"""A search for the first round of a perfect schedule on a circle. `_whist` says what that is.

The round has a stock to use up: each person once, each gap once between partners, and each gap
twice between opponents. A table takes four people from it, two gaps between partners and four
between opponents.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import TypeAlias

from ._chance import shuffled
from ._rotation import circle_size
from ._tables import Foursome, Foursomes, Pair, opponents_at, partners_at, table_of

# A count of each person and each gap, packed into one int. One subtraction then takes a whole table
# from the stock, which matters because the search tries a great many tables.
_Counts: TypeAlias = int
_BITS_IN_A_COUNT = 4
# Each count of the stock has its top bit set as a guard. Taking more than there is clears that bit,
# and does not disturb the next count.
_GUARD = 1 << (_BITS_IN_A_COUNT - 1)

_GAP_TO_THE_MIDDLE = 0  # No two people of the circle have this gap, so the number is free.


def first_round_by_search(players: int) -> Foursomes:
    return _RoundSearch(players).first_round()


class _RoundSearch:
    def __init__(self, players: int) -> None:
        self._size = circle_size(players)
        widest_gap = self._size // 2
        if players > self._size:
            self._people = range(players)
            self._gaps = range(_GAP_TO_THE_MIDDLE, widest_gap + 1)
        else:  # Nobody is in the middle, and person 0 has the bye.
            self._people = range(1, players)
            self._gaps = range(1, widest_gap + 1)

        # Each of these counts one person or one gap, and nothing else.
        units = [1 << (_BITS_IN_A_COUNT * place) for place in range(3 * players)]
        self._one_person = units[:players]
        self._one_partner_gap = units[players : 2 * players]
        self._one_opponent_gap = units[2 * players :]
        self._guards = _GUARD * sum(units)

    def first_round(self) -> Foursomes:
        table_that_takes = {self._taken_by(table): table for table in _tables_among(self._people)}
        # In their natural order, the first tables that are tried lead to long dead ends.
        candidates = shuffled(table_that_takes, Random(0))
        chosen = self._use_up(self._whole_stock(), candidates)
        assert chosen is not None
        return [table_that_takes[taken] for taken in chosen]

    def _whole_stock(self) -> _Counts:
        stock = self._guards
        for person in self._people:
            stock += self._one_person[person]
        for gap in self._gaps:
            stock += self._one_partner_gap[gap]
            stock += 2 * self._one_opponent_gap[gap]
        return stock

    def _taken_by(self, table: Foursome) -> _Counts:
        taken = 0
        for person in table:
            taken += self._one_person[person]
        for pair in partners_at(table):
            taken += self._one_partner_gap[self._gap(pair)]
        for pair in opponents_at(table):
            taken += self._one_opponent_gap[self._gap(pair)]
        return taken

    def _gap(self, pair: Pair) -> int:
        """How far apart two people stand, by the shorter way round the circle."""
        middle = self._size
        if middle in pair:
            return _GAP_TO_THE_MIDDLE
        one, other = pair
        apart = abs(one - other)
        return min(apart, self._size - apart)

    def _use_up(self, stock: _Counts, candidates: list[_Counts]) -> list[_Counts] | None:
        """Some of the candidates that together take just what is left, or None if none do."""
        wanted = self._next_partner_gap(stock)
        if wanted is None:
            return []
        fitting = self._that_fit(candidates, stock)
        # Exactly one table has partners with the wanted gap, so each that could is tried in turn.
        with_the_gap = [taken for taken in fitting if taken & wanted]
        without_the_gap = [taken for taken in fitting if not taken & wanted]
        for taken in with_the_gap:
            rest = self._use_up(stock - taken, without_the_gap)
            if rest is not None:
                return [taken, *rest]
        return None

    def _next_partner_gap(self, stock: _Counts) -> _Counts | None:
        """The smallest gap that no partners have yet, as a count of one."""
        for gap in self._gaps:
            if stock & self._one_partner_gap[gap]:
                return self._one_partner_gap[gap]
        return None

    def _that_fit(self, candidates: list[_Counts], stock: _Counts) -> list[_Counts]:
        """Those that take no more of anything than is left, and so leave every guard set."""
        guards = self._guards
        return [taken for taken in candidates if ((stock - taken) & guards) == guards]


def _tables_among(people: range) -> Iterator[Foursome]:
    """Every way to choose four people and pair them off."""
    for first, second, third, fourth in combinations(people, 4):
        yield table_of((first, third), (second, fourth))
        yield table_of((first, second), (third, fourth))
        yield table_of((first, fourth), (second, third))
