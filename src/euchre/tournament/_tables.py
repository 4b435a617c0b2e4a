"""Four people at a table, and who is whose partner there."""

from collections.abc import Sequence
from typing import TypeAlias

SEATS = 4

# For each seat, the seat that faces it and the two that are beside it.
PARTNER_SEAT = (2, 3, 0, 1)
OPPOSING_SEATS = ((1, 3), (2, 0), (3, 1), (0, 2))

Pair: TypeAlias = tuple[int, int]
Foursome: TypeAlias = tuple[int, ...]  # the people at one table, by seat
Foursomes: TypeAlias = list[Foursome]  # the tables of one round


def table_of(pair: Pair, opponents: Pair) -> Foursome:
    north, south = pair
    east, west = opponents
    return north, east, south, west


def partners_at(table: Foursome) -> list[Pair]:
    north, east, south, west = table
    return [(north, south), (east, west)]


def opponents_at(table: Foursome) -> list[Pair]:
    north, east, south, west = table
    return [(north, east), (east, south), (south, west), (west, north)]


def renamed(tables: Foursomes, people: Sequence[int]) -> Foursomes:
    """The same tables, with ``people[n]`` in the place of person ``n``."""
    return [
        (people[north], people[east], people[south], people[west])
        for north, east, south, west in tables
    ]
