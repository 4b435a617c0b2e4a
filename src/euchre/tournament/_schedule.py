"""Who sits where: in a whole night, and in one more round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import cycle, islice
from random import Random

from .. import EuchreError
from .._base.arguments import as_seed, instance, short_list, within
from ._byes import ByeQueue
from ._chance import shuffled
from ._fixed_pairs import lap_of_fixed_pairs
from ._next_round import NextRoundSearch
from ._numbering import numbered, plan_after
from ._planning import planned
from ._round import Round, as_rounds
from ._tables import SEATS, Foursomes, renamed

MOST_PEOPLE = 200
MOST_ROUNDS = 200


def schedule(
    players: int, rounds: int | None = None, *, seed: int | str = 0, fixed_partners: bool = False
) -> tuple[Round, ...]:
    """Seat a whole night, on which people change partners each round.

    The numbers of byes differ by one at most. For ``players`` rounds, or one fewer if nobody sits
    out, nobody has the same partner twice, and no two people are opponents more than once above the
    average, rounded up. All that holds after every round. Later rounds repeat partners evenly, and
    on a short night people meet as many others as they can. With three tables or more, nobody stays
    at one for more than two rounds running, and with two tables for more than four.

    In some full schedules everybody partners everybody once, and opposes them twice. That holds for
    up to 25 people when there is at most one bye, for larger odd squares such as 49, and whenever
    all the prime factors are one more than a multiple of four, as for 29 and 65.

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
    players = within(players, "players", SEATS, MOST_PEOPLE)
    chance = _chance(seed)
    if instance(fixed_partners, bool, "fixed_partners"):
        night = _night_of_fixed_pairs(players, rounds, chance)
    else:
        night = _night_of_changing_partners(players, rounds, chance)
    return tuple(_round_with_byes(tables, range(players)) for tables in night)


def _night_of_fixed_pairs(players: int, rounds: int | None, chance: Random) -> list[Foursomes]:
    lap = lap_of_fixed_pairs(players, chance)
    length = _length_of_night(rounds, usual=len(lap))
    night = list(islice(cycle(lap), length))
    return numbered(night, plan_after([])).night


def _night_of_changing_partners(
    players: int, rounds: int | None, chance: Random
) -> list[Foursomes]:
    """The plan is the same for every seed, which only decides who takes which place in it."""
    has_one_bye = players % SEATS == 1
    usual = players if has_one_bye else players - 1
    night = planned(players, _length_of_night(rounds, usual))
    people = shuffled(range(players), chance)
    return [renamed(tables, people) for tables in night]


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
    rounds = as_rounds(played)
    everybody = _distinct_people(present, "present")
    chance = _chance(seed)
    willing = _willing_to_play(everybody, _distinct_people(resting, "resting"))
    counted = "people present" if willing == everybody else "people present and not resting"
    within(len(willing), f"the number of {counted}", SEATS, MOST_PEOPLE)
    within(len(rounds), "the number of rounds played", 0, MOST_ROUNDS)
    instance(fixed_partners, bool, "fixed_partners")

    byes = ByeQueue(rounds, everybody)
    search = NextRoundSearch(rounds, willing, byes, chance, fixed_partners=fixed_partners)
    return _round_with_byes(search.best_tables(), everybody)


def _willing_to_play(present: list[int], resting: list[int]) -> list[int]:
    absent = set(resting) - set(present)
    if absent:
        raise EuchreError(f"person {min(absent)} is resting, but is not present")
    return [person for person in present if person not in resting]


def _round_with_byes(tables: Foursomes, present: Iterable[int]) -> Round:
    """A round in which whoever has no seat at these tables has a bye."""
    seated = {person for table in tables for person in table}
    return Round(tables, byes=sorted(set(present) - seated))


def _distinct_people(given: Iterable[int], name: str) -> list[int]:
    """The people in order. `name` is that of the argument, which the refusals use as a word."""
    people = sorted(within(person, "a person", 0) for person in short_list(given, name))
    for person, times in Counter(people).items():
        if times > 1:
            raise EuchreError(f"person {person} is {name} {times} times")
    return people


def _length_of_night(rounds: int | None, usual: int) -> int:
    if rounds is None:
        return usual
    return within(rounds, "rounds", 1, MOST_ROUNDS)


def _chance(seed: int | str) -> Random:
    # The seed is given as text, because Random drops the sign of an int.
    return Random(f"{as_seed(seed):x}")
