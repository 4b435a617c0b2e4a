"""Who sits where: in a whole night, and in one more round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from random import Random

from .. import EuchreError
from .._base.arguments import as_seed, instance, short_list, within
from ._byes import ByeQueue
from ._meetings import Foursomes, Meetings
from ._numbering import Plan, numbered, plan_after
from ._planning import planned, renamed
from ._rotation import round_robin
from ._round import SEATS, Round, as_rounds
from ._search import improved, matched, mixed

MOST_PEOPLE = MOST_ROUNDS = 200

# Fewer people than this could keep changing tables only by keeping the same company.
_ENOUGH_TO_MOVE = 10


def schedule(
    players: int, rounds: int | None = None, *, seed: int | str = 0, fixed_partners: bool = False
) -> tuple[Round, ...]:
    """Seat a whole night, on which people change partners each round.

    The numbers of byes differ by one at most. For ``players`` rounds, or one fewer if nobody sits
    out, nobody has the same partner twice, and no two people are opponents more than once above the
    average, rounded up. All that holds after every round. Later rounds repeat partners evenly, and
    on a short night people meet as many others as they can. With three tables or more, nobody stays
    at one for more than two rounds running.

    :param players: How many people, from 4 to 200.
    :param rounds: How many rounds, up to 200. By default there are ``players - 1``, or ``players``
        if there is one bye in each.
    :param seed: It draws who is who.
    :param fixed_partners: 0 and 1 are a pair, 2 and 3 are another, and so on. The pairs meet in a
        round robin, which by default is played once.
    :returns: The rounds, in order.
    :raises EuchreError: If a number is out of range, or fixed pairs leave somebody over.

    >>> rounds = schedule(9)
    >>> len(rounds), len(rounds[0].tables), len(rounds[0].byes)
    (9, 2, 1)
    >>> schedule(6, fixed_partners=True)[0]
    Round(tables=((2, 4, 3, 5),), byes=(0, 1))
    """
    players, chance = within(players, "players", SEATS, MOST_PEOPLE), _chance(seed)
    if instance(fixed_partners, bool, "fixed_partners"):
        pairs = mixed(_pairs(range(players)), chance)
        lap = [[_facing(pairs[a], pairs[b]) for a, b in one] for one in round_robin(len(pairs))]
        laps = list(islice(cycle(lap), _length(rounds, len(lap))))
        night = numbered(laps, plan_after([])).night
    else:
        usual = players if players % SEATS == 1 else players - 1
        night = renamed(planned(players, _length(rounds, usual)), mixed(range(players), chance))
    return tuple(_round(tables, range(players)) for tables in night)


def next_round(
    played: Iterable[Round],
    present: Iterable[int],
    *,
    seed: int | str = 0,
    fixed_partners: bool = False,
    resting: Iterable[int] = (),
) -> Round:
    """Seat one more round, when people have come or gone.

    It avoids old partners first, and then people who have shared a table. It also tries to keep
    people from a third round running at one table, which with few tables it cannot always do.

    Whoever has just arrived or come back plays at once, and shares the byes from there on. Of the
    others, those with the fewest byes sit out, and among them those with the most games.

    :param played: The rounds so far.
    :param present: The numbers of the people who are here.
    :param seed: It decides between seatings that are equally good.
    :param fixed_partners: People stay in the pairs that `schedule` gives them.
    :param resting: Any of them who ask to sit out. It counts as their bye.
    :returns: The round.
    :raises EuchreError: If there are not 4 to 200 people, or a fixed pair is broken.

    >>> played = schedule(8, 3)
    >>> fourth = next_round(played, range(9))  # somebody has come late, and so plays
    >>> len(fourth.tables), 8 in fourth.byes
    (2, False)
    """
    rounds, everybody, chance = as_rounds(played), _people(present, "present"), _chance(seed)
    if strangers := set(resters := _people(resting, "resting")) - set(everybody):
        raise EuchreError(f"person {min(strangers)} is resting, but is not present")
    here = [person for person in everybody if person not in resters]
    within(len(here), "the number of people present", SEATS, MOST_PEOPLE)
    within(len(rounds), "the number of rounds played", 0, MOST_ROUNDS)
    is_fixed = instance(fixed_partners, bool, "fixed_partners")
    entrants = _pairs(here) if is_fixed else [(person,) for person in here]
    tables = [table for one in rounds for table in one.tables]
    byes = ByeQueue(rounds, everybody)

    # All who have left count as one person, with whom nobody will be seated.
    number = {person: index for index, person in enumerate(here)}
    past = [tuple(number.get(person, len(here)) for person in table) for table in tables]
    meetings = Meetings(len(here) + 1, [past])
    partnered = Counter(_partners(past))
    start = plan_after(one.tables for one in rounds)

    def attempt(steps: int) -> Foursomes:
        queue = sorted(mixed(entrants, chance), key=lambda entrant: max(map(byes.place, entrant)))
        playing = mixed(queue[len(here) % SEATS // len(queue[0]) :], chance)
        seats = [number[person] for entrant in playing for person in entrant]
        tables = matched(zip(seats[::2], seats[1::2], strict=True), meetings)
        return tables if is_fixed else improved([tables], meetings, chance, steps)[0]

    def cost(tables: Foursomes) -> int:
        return sum(map(meetings.cost_of, tables))

    def repeats(tables: Foursomes) -> int:
        """What matters most: old partners, or for fixed pairs old opponents."""
        if is_fixed:
            return cost(tables)
        return sum(partnered[pair] for pair in _partners(tables))

    def plan(tables: Foursomes) -> Plan:
        return numbered(renamed([tables], here), start)

    tries = 200 if is_fixed else MOST_PEOPLE // len(here)
    attempts = [attempt(5 * len(here) ** 2) for _ in range(tries)]
    best = min(attempts, key=cost)
    chosen = plan(best)
    if chosen.overstays and len(here) >= _ENOUGH_TO_MOVE:
        # No numbering suits these games. Long searches tend to agree, so short ones add variety.
        attempts += [attempt(10 * len(here)) for _ in range(100)]
        others = [tables for tables in attempts if repeats(tables) <= repeats(best)]
        chosen = min(map(plan, sorted(others, key=cost)), key=lambda one: one.overstays)
    return _round(chosen.night[0], everybody)


def _round(tables: Foursomes, people: Iterable[int]) -> Round:
    return Round(tables, sorted(set(people).difference(*tables)))


def _partners(tables: Foursomes) -> list[frozenset[int]]:
    return [frozenset(table[seat::2]) for table in tables for seat in (0, 1)]


def _facing(one: tuple[int, ...], other: tuple[int, ...]) -> tuple[int, ...]:
    return one[0], other[0], one[1], other[1]


def _pairs(people: Sequence[int]) -> list[tuple[int, ...]]:
    for person in people:
        if person ^ 1 not in people:
            raise EuchreError(
                f"with fixed partners, person {person} needs person {person ^ 1} to play with"
            )
    return [(person, person + 1) for person in people if person % 2 == 0]


def _people(people: Iterable[int], name: str) -> list[int]:
    here = sorted(within(person, "a person", 0) for person in short_list(people, name))
    for person, times in Counter(here).items():
        if times > 1:
            raise EuchreError(f"person {person} is {name} {times} times")
    return here


def _length(rounds: int | None, usual: int) -> int:
    return usual if rounds is None else within(rounds, "rounds", 1, MOST_ROUNDS)


def _chance(seed: int | str) -> Random:
    return Random(f"{as_seed(seed):x}")  # as text, since Random drops the sign of an int
