"""Nights on which people keep their partners: 0 plays with 1, 2 with 3, and so on."""

from collections.abc import Sequence
from random import Random

from .. import EuchreError
from ._chance import shuffled
from ._rotation import round_robin
from ._tables import Foursomes, Pair, table_of


def fixed_pairs(people: Sequence[int]) -> list[Pair]:
    """The pairs that these people make. It refuses anybody whose partner is not among them."""
    pairs = []
    for person in people:
        partner = _fixed_partner(person)
        if partner not in people:
            raise EuchreError(
                f"with fixed partners, person {person} needs person {partner} to play with"
            )
        if person < partner:
            pairs.append((person, partner))
    return pairs


def _fixed_partner(person: int) -> int:
    if person % 2 == 0:
        return person + 1
    return person - 1


def lap_of_fixed_pairs(players: int, chance: Random) -> list[Foursomes]:
    """Rounds in which every pair plays every other once."""
    pairs = shuffled(fixed_pairs(range(players)), chance)
    lap = []
    for games in round_robin(len(pairs)):
        lap.append([table_of(pairs[one], pairs[other]) for one, other in games])
    return lap
