"""Who sits where in each round."""

from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from typing import final

import attrs

from .. import EuchreError
from .._base.arguments import as_seed, in_seat_order, short_list, within
from .._base.values import Value
from ._rotation import fair
from ._whist import perfect

SEATS, MOST_PEOPLE = 4, 200


def _people(people: Iterable[int]) -> tuple[int, ...]:
    return tuple(within(person, "a person", 0) for person in in_seat_order(people, "people"))


def _tables(tables: Iterable[Iterable[int]]) -> tuple[tuple[int, ...], ...]:
    return tuple(map(_people, short_list(tables, "tables")))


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


def people_in(one: Round) -> list[int]:
    return [person for group in (*one.tables, one.byes) for person in group]


def schedule(players: int, rounds: int | None = None, *, seed: int | str = 0) -> tuple[Round, ...]:
    """The rounds for 4 to 200 people who change partners each time.

    Nobody has the same partner twice, the numbers of byes differ by one at most, and no two people
    are opponents more than once above the average, rounded up. All that holds after every round.

    There are ``players - 1`` rounds by default, or ``players`` if there is one bye in each. More
    than that are refused, and fewer are the first of those. The ``seed`` draws who is who.

    >>> rounds = schedule(9)
    >>> len(rounds), rounds[0]
    (9, Round(tables=((4, 1, 2, 0), (7, 5, 3, 8)), byes=(6,)))
    """
    players, seed = within(players, "players", SEATS, MOST_PEOPLE), as_seed(seed)
    most = players if players % SEATS == 1 else players - 1
    if (rounds := most if rounds is None else within(rounds, "rounds", 1)) > most:
        raise EuchreError(
            f"a fair schedule for {players} people has at most {most} rounds, not {rounds}: "
            "to play on and let partners repeat, add a second schedule with another seed"
        )
    drawn = sorted(range(players), key=lambda p: sha256(b"%x %x" % (seed, p)).digest())
    found = []
    for tables in (perfect(players) or fair(players, most))[:rounds]:
        seated = [[drawn[person] for person in table] for table in tables]
        found.append(Round(seated, sorted(set(drawn).difference(*seated))))
    return tuple(found)
