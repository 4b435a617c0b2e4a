"""Which table each four sit at, so that nobody stays at one for more than two rounds running."""

from collections.abc import Iterable, Sequence
from itertools import count, permutations
from math import factorial
from typing import NamedTuple

from ._meetings import Foursome, Foursomes

LONGEST_STAY = 2  # rounds

# With so few tables, one round's numbers can leave no good ones for the next.
_FEW_TABLES = 4
_PLANS_KEPT = factorial(_FEW_TABLES)


class Stay(NamedTuple):
    """Where somebody sat in the last round, and for how many rounds running."""

    table: int
    rounds: int


class Plan(NamedTuple):
    """Some rounds with their tables in order, and how long they keep people in one place."""

    night: list[Foursomes]
    stays: dict[int, Stay]  # by person
    longest: int = LONGEST_STAY
    overstays: int = 0

    def then(self, tables: Sequence[Foursome]) -> "Plan":
        stays = _stays_after(tables, self.stays)
        too_long = [stay.rounds for stay in stays.values() if stay.rounds > LONGEST_STAY]
        longest = max([self.longest, *too_long])
        return Plan([*self.night, list(tables)], stays, longest, self.overstays + len(too_long))

    def cost(self) -> tuple[int, int, int]:
        """The fewer who stay put now, the freer the next round is."""
        return self.longest, self.overstays, sum(stay.rounds for stay in self.stays.values())


def plan_after(played: Iterable[Sequence[Foursome]]) -> Plan:
    """A plan with no rounds yet, which goes on from those that were played."""
    stays: dict[int, Stay] = {}
    for tables in played:
        stays = _stays_after(tables, stays)
    return Plan([], stays)


def numbered(night: list[Foursomes], start: Plan) -> Plan:
    """The same games in each round, at the tables that keep people moving best."""
    plan = start
    for tables in night:
        orders = (_order_within(longest, tables, plan.stays) for longest in count(1))
        plan = plan.then(next(filter(None, orders)))
    if plan.overstays and len(night[0]) <= _FEW_TABLES:
        return _searched(night, start)
    return plan


def _searched(night: list[Foursomes], start: Plan) -> Plan:
    """Try every order of every round. If a plan with no overstay exists, this finds one."""
    plans = [start]
    for tables in night:
        longer = [plan.then(order) for plan in plans for order in permutations(tables)]
        # Plans in which everybody has stayed equally long have the same future, so one is enough.
        distinct: dict[frozenset[tuple[int, int]], Plan] = {}
        for plan in sorted(longer, key=Plan.cost):
            lengths = frozenset((person, stay.rounds) for person, stay in plan.stays.items())
            distinct.setdefault(lengths, plan)
        plans = list(distinct.values())[:_PLANS_KEPT]
    return plans[0]


def _stays_after(tables: Sequence[Foursome], before: dict[int, Stay]) -> dict[int, Stay]:
    """A bye ends a stay, as a move does."""
    stays = {}
    for number, table in enumerate(tables):
        arrived = Stay(number, 1)
        for person in table:
            if person in before and before[person].table == number:
                stays[person] = Stay(number, before[person].rounds + 1)
            else:
                stays[person] = arrived
    return stays


def _order_within(longest: int, tables: Foursomes, stays: dict[int, Stay]) -> Foursomes | None:
    """An order in which no stay is longer than that, if there is one, by bipartite matching."""
    numbers = set(range(len(tables)))
    seated: dict[int, Foursome] = {}

    def seat(table: Foursome, tried: set[int]) -> bool:
        """Find these four a number, if need be by moving those who have it to another."""
        own = [stays[person] for person in table if person in stays]
        allowed = numbers - tried - {stay.table for stay in own if stay.rounds >= longest}
        if free := allowed.difference(seated):
            seated[min(free)] = table
            return True
        tried.update(allowed)
        for number in sorted(allowed):
            if seat(seated[number], tried):
                seated[number] = table
                return True
        return False

    for table in tables:
        if not seat(table, set()):
            return None
    return [seated[number] for number in sorted(seated)]
