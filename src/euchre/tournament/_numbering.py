"""Which table each four sit at, so that nobody stays at one for more than two rounds running."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import permutations
from math import factorial
from typing import NamedTuple

from ._tables import Foursome, Foursomes

LONGEST_STAY = 2  # rounds

# With so few tables, one round's numbers can leave no good ones for the next.
_FEW_TABLES = 4
_PLANS_KEPT = factorial(_FEW_TABLES)


class _Sitting(NamedTuple):
    """Where somebody sat in the last round, and for how many rounds running."""

    table_number: int
    rounds: int


class _PlanCost(NamedTuple):
    """A key that sorts plans, with the best first."""

    longest_stay: int
    overstays: int
    rounds_sat: int  # The fewer who have stayed put, the freer the next round is.


class Plan(NamedTuple):
    """Some rounds with their tables in order, and how long they keep people in one place."""

    night: list[Foursomes]
    sittings: dict[int, _Sitting]  # by person
    longest_stay: int = LONGEST_STAY  # Any stay within the limit is as good as any other.
    overstays: int = 0  # one for each person in each round that takes them past the limit

    def then(self, tables: Sequence[Foursome]) -> Plan:
        """This plan and one more round, whose tables are numbered in the order given."""
        sittings = _sittings_after(tables, self.sittings)
        too_long = [each.rounds for each in sittings.values() if each.rounds > LONGEST_STAY]
        return Plan(
            night=[*self.night, list(tables)],
            sittings=sittings,
            longest_stay=max([self.longest_stay, *too_long]),
            overstays=self.overstays + len(too_long),
        )

    def cost(self) -> _PlanCost:
        rounds_sat = sum(sitting.rounds for sitting in self.sittings.values())
        return _PlanCost(self.longest_stay, self.overstays, rounds_sat)


def plan_after(played: Iterable[Sequence[Foursome]]) -> Plan:
    """A plan with no rounds yet, which goes on from those that were played."""
    sittings: dict[int, _Sitting] = {}
    for tables in played:
        sittings = _sittings_after(tables, sittings)
    return Plan([], sittings)


def _sittings_after(tables: Sequence[Foursome], before: dict[int, _Sitting]) -> dict[int, _Sitting]:
    """A bye ends a stay, as a move does."""
    sittings = {}
    for number, table in enumerate(tables):
        just_arrived = _Sitting(number, rounds=1)
        for person in table:
            if person in before and before[person].table_number == number:
                sittings[person] = _Sitting(number, before[person].rounds + 1)
            else:
                sittings[person] = just_arrived
    return sittings


def numbered(night: list[Foursomes], start: Plan) -> Plan:
    """The same games in each round, at the tables that keep people moving best."""
    plan = start
    for tables in night:
        plan = plan.then(_order_with_shortest_stays(tables, plan.sittings))
    if plan.overstays and len(night[0]) <= _FEW_TABLES:
        return _numbered_by_search(night, start)
    return plan


def _numbered_by_search(night: list[Foursomes], start: Plan) -> Plan:
    """Try every order of every round. If a plan with no overstay exists, this finds one."""
    plans = [start]
    for tables in night:
        longer = [plan.then(order) for plan in plans for order in permutations(tables)]
        plans = _best_of(longer)
    return plans[0]


def _best_of(plans: list[Plan]) -> list[Plan]:
    """The plans that are worth going on with, from the best down."""
    # Plans in which everybody has stayed equally long have the same future, so one is enough.
    distinct: dict[frozenset[tuple[int, int]], Plan] = {}
    for plan in sorted(plans, key=Plan.cost):
        stays = frozenset((person, sitting.rounds) for person, sitting in plan.sittings.items())
        distinct.setdefault(stays, plan)
    return list(distinct.values())[:_PLANS_KEPT]


def _order_with_shortest_stays(tables: Foursomes, sittings: dict[int, _Sitting]) -> Foursomes:
    longest_stay = 1
    while True:
        order = _order_within(longest_stay, tables, sittings)
        if order is not None:
            return order
        longest_stay += 1


def _order_within(
    longest_stay: int, tables: Foursomes, sittings: dict[int, _Sitting]
) -> Foursomes | None:
    """An order in which no stay is longer than that, if there is one, by bipartite matching."""
    numbers = set(range(len(tables)))
    table_at: dict[int, Foursome] = {}

    def find_number(table: Foursome, tried: set[int]) -> bool:
        """Find these four a number, if need be by moving those who have it to another."""
        allowed = numbers - tried - _numbers_to_leave(table, longest_stay, sittings)
        free = allowed.difference(table_at)
        if free:
            table_at[min(free)] = table
            return True
        tried.update(allowed)
        for number in sorted(allowed):
            if find_number(table_at[number], tried):
                table_at[number] = table
                return True
        return False

    for table in tables:
        if not find_number(table, tried=set()):
            return None
    return [table_at[number] for number in sorted(table_at)]


def _numbers_to_leave(
    table: Foursome, longest_stay: int, sittings: dict[int, _Sitting]
) -> set[int]:
    """The numbers of the tables at which any of these four has already stayed that long."""
    last_round = [sittings[person] for person in table if person in sittings]
    return {sitting.table_number for sitting in last_round if sitting.rounds >= longest_stay}
