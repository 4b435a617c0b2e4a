"""Long schedules for any number: partners by rotation, and then opponents round by round.

An odd number of people stand in a circle, and if there is one more they stand in its middle. Each
round has one person of the circle as its pivot. Those who are equally far from the pivot on either
side are a pair, and the pivot pairs with the middle. No two pivots give the same pair.
"""

from collections.abc import Collection
from itertools import count
from random import Random

from ._chance import shuffled
from ._fairness import Fairness
from ._meetings import Meetings, matched
from ._tables import SEATS, Foursomes, Pair

_TRIES_FOR_A_ROUND = 20  # If none is fair, the whole night is begun again.


def circle_size(entrants: int) -> int:
    """How many stand in the circle. It is also the number of whoever stands in the middle."""
    if entrants % 2 == 0:
        return entrants - 1
    return entrants


def round_robin(entrants: int) -> list[list[Pair]]:
    """Rounds in which every two entrants come together once. Of an odd number, each misses one."""
    return [_pairs_about(pivot, entrants) for pivot in range(circle_size(entrants))]


def _pairs_about(pivot: int, entrants: int) -> list[Pair]:
    size = circle_size(entrants)
    pairs = []
    for distance in range(1, size // 2 + 1):
        behind = (pivot - distance) % size
        ahead = (pivot + distance) % size
        pairs.append((behind, ahead))
    if entrants > size:
        middle = size
        pairs.append((pivot, middle))
    return pairs


def turn_to_sit_out(round_number: int, players: int) -> int:
    """The person whom the byes have reached, if they go round everybody in order."""
    byes = players % SEATS
    circuits, person = divmod(round_number * byes, players)
    if byes and players % byes == 0:
        # Each circuit starts one person further on, or the same people would sit out together.
        person += circuits
    return person % players


def rotated(players: int, rounds: int) -> list[Foursomes]:
    """The tables of each round. The schedule is fair wherever it is stopped."""
    partners = _partners(players)[:rounds]
    seeds = count()
    night = None
    while night is None:
        night = _with_opponents(partners, players, Random(next(seeds)))
    return night


def _partners(players: int) -> list[list[Pair]]:
    """The pairs that play in each round. Nobody sits out twice before everybody has."""
    byes = players % SEATS
    if byes == 3:
        return _partners_with_three_byes(players)
    if byes == 2:
        return _partners_with_two_byes(players)
    return round_robin(players)


def _partners_with_three_byes(players: int) -> list[list[Pair]]:
    """Nobody is in the middle, so the pivot sits out. So do the two who are next to the pivot."""
    rounds = []
    for round_number in range(players):
        pivot = turn_to_sit_out(round_number, players)
        neighbours = ((pivot - 1) % players, (pivot + 1) % players)
        rounds.append(_without(neighbours, _pairs_about(pivot, players)))
    return rounds


def _partners_with_two_byes(players: int) -> list[list[Pair]]:
    """The byes go twice round the circle, two neighbours at a time.

    Each circuit ends with the middle and one who is left over. Those who sat out together on the
    second circuit missed their game as partners, and they have it in one last round.
    """
    size = circle_size(players)
    middle = size
    halfway = size // 2

    first_circuit = [(person, person + 1) for person in range(0, size - 1, 2)]
    first_circuit.append((size - 1, middle))

    second_circuit = [(person, person + 1) for person in range(1, size - 1, 2)]
    # These two would need the pivot that ended the first circuit, and a pivot serves only once.
    second_circuit.remove((halfway - 1, halfway))
    second_circuit.append((halfway, middle))

    rounds = []
    for sitting_out in first_circuit + second_circuit:
        pivot = _pivot_that_pairs(sitting_out, size)
        rounds.append(_without(sitting_out, _pairs_about(pivot, players)))
    rounds.append(second_circuit)
    return rounds


def _pivot_that_pairs(pair: Pair, size: int) -> int:
    """The pivot of the round that pairs two neighbours, or somebody and the middle."""
    person, partner = pair
    middle = size
    if partner == middle:
        return person
    return (partner + size // 2) % size  # This pivot stands across the circle from them both.


def _without(sitting_out: Collection[int], pairs: list[Pair]) -> list[Pair]:
    return [pair for pair in pairs if set(pair).isdisjoint(sitting_out)]


def _with_opponents(
    partners: list[list[Pair]], players: int, chance: Random
) -> list[Foursomes] | None:
    """Fair tables for the pairs of every round, or None if luck does not allow them."""
    meetings = Meetings(players)
    fairness = Fairness(players)
    night = []
    for pairs in partners:
        tables = _fair_round(pairs, meetings, fairness, chance)
        if tables is None:
            return None
        meetings.add_rounds([tables])
        fairness.add(tables)
        night.append(tables)
    return night


def _fair_round(
    pairs: list[Pair], meetings: Meetings, fairness: Fairness, chance: Random
) -> Foursomes | None:
    for _ in range(_TRIES_FOR_A_ROUND):
        tables = matched(shuffled(pairs, chance), meetings)
        if fairness.allows(tables):
            return tables
    return None
