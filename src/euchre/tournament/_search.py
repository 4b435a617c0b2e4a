"""Lowering the cost of some rounds, by letting two people at a time change seats.

The search is simulated annealing. It makes every swap that does not raise the cost. It also makes
a few that do, and fewer as it cools, so that it can leave a seating that no one swap improves.
"""

from random import Random

import attrs

from ._chance import any_of
from ._meetings import MET, OPPOSED, PARTNERED, Meetings
from ._tables import OPPOSING_SEATS, PARTNER_SEAT, SEATS, Foursome, Foursomes

# The heat is the chance of making a swap that raises the cost by one.
_FIRST_HEAT = 0.5
_LAST_HEAT = 0.2

# A round is counted in the meetings while its swaps are priced, so a person seems to have met their
# table once more than they have. This is what that adds to the cost of the seat that they are in.
_OVERCOUNT_IN_OWN_SEAT = (MET + PARTNERED) + 2 * (MET + OPPOSED)
# In an opponent's seat at that table they meet the same three, and oppose one of them as before.
_OVERCOUNT_IN_OPPONENTS_SEAT = 3 * MET + OPPOSED


def improved(
    rounds: list[Foursomes], meetings: Meetings, chance: Random, steps: int
) -> list[Foursomes]:
    """The cheapest seating of the rounds that is found. Nobody swaps with one who sits out.

    `meetings` has the rounds that cannot be changed, and is left as it was.
    """
    unavoidable_cost = meetings.cost
    meetings.add_rounds(rounds)
    drafts = [_Draft(tables, meetings) for tables in rounds]
    best = list(rounds)
    best_cost = meetings.cost
    for step in range(steps):
        if best_cost == unavoidable_cost:
            break
        draft = any_of(drafts, chance)
        one = any_of(draft.chairs, chance)
        other = any_of(draft.chairs, chance)
        if other is one or other is one.partner:  # Such a swap would change nobody's company.
            continue
        rise = draft.cost_of_swap(one, other)
        if rise > 0 and chance.random() >= _heat(step, steps) ** rise:
            continue
        draft.swap(one, other)
        if meetings.cost < best_cost:
            best = [list(each.tables) for each in drafts]
            best_cost = meetings.cost
    meetings.remove_rounds(draft.tables for draft in drafts)
    return best


def _heat(step: int, steps: int) -> float:
    return _FIRST_HEAT + (_LAST_HEAT - _FIRST_HEAT) * step / steps


@attrs.define(eq=False)
class _Chair:
    """One seat at one table, and the person who sits in it."""

    table_number: int
    person: int
    partner: "_Chair" = attrs.field(init=False, repr=False)
    left: "_Chair" = attrs.field(init=False, repr=False)
    right: "_Chair" = attrs.field(init=False, repr=False)


class _Draft:
    """A round that is being changed. It is counted in the meetings, and keeps them up to date."""

    def __init__(self, tables: Foursomes, meetings: Meetings) -> None:
        self.tables = list(tables)
        self._meetings = meetings
        self.chairs: list[_Chair] = []
        for number, table in enumerate(tables):
            self.chairs += _chairs_at(number, table)

    def cost_of_swap(self, one: _Chair, other: _Chair) -> int:
        """How much the cost would rise if the people in two chairs changed places."""
        before = self._cost_of_chair(one) + self._cost_of_chair(other)
        before -= 2 * _OVERCOUNT_IN_OWN_SEAT
        one.person, other.person = other.person, one.person
        after = self._cost_of_chair(one) + self._cost_of_chair(other)
        one.person, other.person = other.person, one.person
        if one.table_number == other.table_number:
            after -= 2 * _OVERCOUNT_IN_OPPONENTS_SEAT
        return after - before

    def swap(self, one: _Chair, other: _Chair) -> None:
        one.person, other.person = other.person, one.person
        self._recount(one.table_number)
        if other.table_number != one.table_number:
            self._recount(other.table_number)

    def _cost_of_chair(self, chair: _Chair) -> int:
        """What it costs for the person in a chair to meet the other three at the table."""
        with_person = self._meetings.as_partners[chair.person]
        against_person = self._meetings.as_opponents[chair.person]
        return (
            with_person[chair.partner.person]
            + against_person[chair.left.person]
            + against_person[chair.right.person]
        )

    def _recount(self, table_number: int) -> None:
        """Replace a table, here and in the meetings, by the people who are in its chairs."""
        first = SEATS * table_number
        table = tuple(chair.person for chair in self.chairs[first : first + SEATS])
        self._meetings.remove(self.tables[table_number])
        self._meetings.add(table)
        self.tables[table_number] = table


def _chairs_at(table_number: int, table: Foursome) -> list[_Chair]:
    chairs = [_Chair(table_number, person) for person in table]
    for seat, chair in enumerate(chairs):
        left_seat, right_seat = OPPOSING_SEATS[seat]
        chair.partner = chairs[PARTNER_SEAT[seat]]
        chair.left = chairs[left_seat]
        chair.right = chairs[right_seat]
    return chairs
