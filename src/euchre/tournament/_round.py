"""One round of a night."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import final

import attrs

from .. import EuchreError
from .._base.arguments import in_seat_order, instance, short_list, within
from .._base.values import Value
from ._tables import SEATS


def _people(people: Iterable[int]) -> tuple[int, ...]:
    return tuple(within(person, "a person", 0) for person in in_seat_order(people, "people"))


def _tables(tables: Iterable[Iterable[int]]) -> tuple[tuple[int, ...], ...]:
    return tuple(_people(table) for table in short_list(tables, "tables"))


@final
@attrs.frozen
class Round(Value):
    """One round of a tournament. People are numbered from 0.

    You may make your own, for instance to record a substitute.
    """

    tables: tuple[tuple[int, ...], ...] = attrs.field(converter=_tables)
    """Four people for each table, by seat. So the first and third are partners."""
    byes: tuple[int, ...] = attrs.field(default=(), converter=_people)
    """The people who sit this round out."""

    def __attrs_post_init__(self) -> None:
        for table in self.tables:
            if len(table) != SEATS:
                raise EuchreError(f"a table seats {SEATS} people, not {len(table)}")
        for person, times in Counter(people_in(self)).items():
            if times > 1:
                raise EuchreError(f"person {person} is in one round {times} times")


def people_in(round_: Round) -> list[int]:
    """Everybody who is there for a round, whether they play or sit out."""
    people: list[int] = []
    for table in round_.tables:
        people += table
    people += round_.byes
    return people


def as_rounds(rounds: Iterable[Round]) -> list[Round]:
    return [instance(round_, Round, "a round") for round_ in short_list(rounds, "rounds")]
