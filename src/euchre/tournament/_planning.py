"""A whole night for people who change partners, by whichever way suits its length.

A night is made of laps. A lap is a run of rounds in which nobody has the same partner twice.
"""

from collections.abc import Iterable
from itertools import count
from random import Random

from ._chance import shuffled
from ._fairness import is_fair
from ._meetings import Meetings
from ._numbering import numbered, plan_after
from ._rotation import rotated, turn_to_sit_out
from ._search import improved
from ._tables import SEATS, Foursomes, renamed
from ._whist import perfect

# A lap is searched for if it has at most this many rounds, or half as many as there are people.
_SHORT_LAP = 6
_FEWEST_PLAYERS_TO_SEARCH = 2 * SEATS
_SEEDS_TO_SEARCH_WITH = (0, 1)

_STEPS_FOR_EACH_SWAP = 20  # A search tries each possible swap about this often.
_MOST_STEPS = 300_000  # A search of this length takes a second or two.
_MENDING_SHARE = 8  # Mending the repeated rounds gets one step for every so many of the search.

_SEATS_TO_TRY = 300_000  # in all the shuffles from which the later laps of a night are chosen
_DRAWS_OF_LATER_LAPS = 20
_FEWEST_TABLES_TO_KEEP_MOVING = 3


def planned(players: int, rounds: int) -> list[Foursomes]:
    """The tables of each round, in the order of their numbers."""
    first_lap = _first_lap(players, min(rounds, _longest_lap(players)))
    can_keep_moving = players // SEATS >= _FEWEST_TABLES_TO_KEEP_MOVING
    # Where two laps join, every numbering may leave somebody at one table for too long. If there
    # are enough tables, drawing the later laps again mends that.
    for seed in range(_DRAWS_OF_LATER_LAPS):
        night = _with_later_laps(first_lap, players, rounds, Random(seed))
        plan = numbered(night, plan_after([]))
        if not plan.overstays or not can_keep_moving:
            break
    return plan.night


def _longest_lap(players: int) -> int:
    """Everybody has ``players - 1`` partners to play with, and byes make room for a round more."""
    if players % SEATS == 0:
        return players - 1
    return players


def _with_later_laps(
    first_lap: list[Foursomes], players: int, rounds: int, chance: Random
) -> list[Foursomes]:
    """The whole night. Each later lap is the first, with people in each other's places."""
    night = list(first_lap)
    meetings = Meetings(players)
    shuffles = 1 + _SEATS_TO_TRY // (rounds * players)

    def cost(lap: list[Foursomes]) -> int:
        return sum(meetings.cost_of_round(tables) for tables in lap)

    latest_lap = first_lap
    while len(night) < rounds:
        meetings.add_rounds(latest_lap)
        pattern = first_lap[: rounds - len(night)]
        candidates = (_with_people_shuffled(pattern, players, chance) for _ in range(shuffles))
        latest_lap = min(candidates, key=cost)
        night += latest_lap
    return night


def _with_people_shuffled(lap: list[Foursomes], players: int, chance: Random) -> list[Foursomes]:
    people = shuffled(range(players), chance)
    return [renamed(tables, people) for tables in lap]


def _first_lap(players: int, rounds: int) -> list[Foursomes]:
    lap = _searched_lap(players, rounds, _seeds_to_search_with(players, rounds))
    if lap is not None:
        return lap
    lap = perfect(players)
    if lap is not None:
        return lap[:rounds]
    return rotated(players, rounds)


def _seeds_to_search_with(players: int, rounds: int) -> Iterable[int]:
    """The search does best on a short lap. On a long one everybody meets in any case."""
    if players == 6:  # Rotation makes two of six oppose too often, so the search must not give up.
        return count()
    is_short = rounds <= max(_SHORT_LAP, players // 2)
    if is_short and players >= _FEWEST_PLAYERS_TO_SEARCH:
        return _SEEDS_TO_SEARCH_WITH
    return ()


def _searched_lap(players: int, rounds: int, seeds: Iterable[int]) -> list[Foursomes] | None:
    """The first fair lap that the search finds, if it finds one with any of the seeds."""
    for seed in seeds:
        lap = _annealed_lap(players, rounds, Random(seed))
        if is_fair(lap, players):
            return lap
    return None


def _annealed_lap(players: int, rounds: int, chance: Random) -> list[Foursomes]:
    shifted = [_shifted_round(number, players) for number in range(rounds)]
    swaps = players**2 * rounds
    steps = min(_MOST_STEPS, _STEPS_FOR_EACH_SWAP * swaps)

    # After as many rounds as there are tables the shifts repeat, so those rounds are mended first.
    table_count = players // SEATS
    lap = shifted[:table_count]
    repeats = shifted[table_count:]
    if repeats:
        lap += improved(repeats, Meetings(players, lap), chance, steps // _MENDING_SHARE)
    return improved(lap, Meetings(players), chance, steps)


def _shifted_round(round_number: int, players: int) -> Foursomes:
    """A round for the search to start from.

    From one round to the next, whoever is in seat ``n`` moves by ``n`` tables.
    If the number of tables is a prime and nobody sits out, that alone has nobody meet twice.
    """
    table_count = players // SEATS
    lineup = _lineup(round_number, players)
    tables = []
    for table_number in range(table_count):
        table = []
        for seat in range(SEATS):
            home_table = (table_number + round_number * seat) % table_count
            table.append(lineup[SEATS * home_table + seat])
        tables.append(tuple(table))
    return tables


def _lineup(round_number: int, players: int) -> list[int]:
    """Those who play in a round, by their home table and then by seat.

    The people with the last numbers have no home table, and stand in for those who sit out.
    """
    byes = players % SEATS
    seat_count = players - byes
    first_out = turn_to_sit_out(round_number, players)
    sitting_out = {(first_out + offset) % players for offset in range(byes)}
    stand_ins = [person for person in range(seat_count, players) if person not in sitting_out]
    lineup = []
    for person in range(seat_count):
        if person in sitting_out:
            lineup.append(stand_ins.pop(0))
        else:
            lineup.append(person)
    return lineup
