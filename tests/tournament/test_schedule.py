from collections import Counter
from itertools import combinations, permutations, product
from math import ceil, comb

import pytest

from euchre import EuchreError
from euchre.tournament import Round, next_round, schedule

QUICK = [*range(4, 34), 49, 65, 198, 199]


def pairs(rounds, *seats):
    return Counter(
        frozenset((table[a], table[b])) for one in rounds for table in one.tables for a, b in seats
    )


def partners(rounds):
    return pairs(rounds, (0, 2), (1, 3))


def meetings(rounds):
    return pairs(rounds, *combinations(range(4), 2))


def longest_stay(rounds):
    """The most rounds running that anybody spends at one table."""
    stays = {}
    longest = 0
    for one in rounds:
        places = [(person, number) for number, table in enumerate(one.tables) for person in table]
        stays = {place: stays.get(place, 0) + 1 for place in places}
        longest = max(longest, *stays.values())
    return longest


def check_fair(rounds, players):
    """Check every promise after every round, and give the most that two people were opposed."""
    opponents, byes, most_opposed = Counter(), dict.fromkeys(range(players), 0), 0
    for number, one in enumerate(rounds, 1):
        assert sorted(sum(one.tables, one.byes)) == list(range(players))
        assert len(one.byes) == players % 4
        opponents.update(opposed := pairs([one], (0, 1), (1, 2), (2, 3), (3, 0)))
        most_opposed = max(most_opposed, *(opponents[pair] for pair in opposed))
        for person in one.byes:
            byes[person] += 1
        assert max(byes.values()) - min(byes.values()) <= 1
        assert most_opposed <= ceil(number * len(opposed) / comb(players, 2)) + 1
    assert set(partners(rounds).values()) == {1}
    assert players < 12 or longest_stay(rounds) <= 2
    return most_opposed


@pytest.mark.parametrize(
    "players",
    [pytest.param(n, marks=[pytest.mark.release] * (n not in QUICK)) for n in range(4, 201)],
)
def test_a_long_night_is_fair_after_every_round(players):
    rounds = schedule(players, players - (players % 4 == 0), seed=players)
    most_opposed = check_fair(rounds, players)
    if players % 4 < 2 and (players <= 25 or players in (29, 49, 65)):
        assert len(partners(rounds)) == comb(players, 2) and most_opposed == 2


@pytest.mark.parametrize("players", range(4, 33))
def test_a_short_night_is_fair_and_people_meet_new_faces(players):
    for length in {min(n, players - 1) for n in (1, 3, 4, 5, 6)}:
        check_fair(rounds := schedule(players, length), players)
        assert players < 20 or len(meetings(rounds)) >= 0.95 * meetings(rounds).total()
    assert players != 16 or len(meetings(schedule(16, 5))) == 120


@pytest.mark.parametrize("players", [4, 5, 6, 7, 8, 10, 15])
def test_partners_repeat_evenly_on_a_very_long_night(players):
    rounds, lap = schedule(players, 60), players - (players % 4 == 0)
    times = partners(rounds)
    assert len(rounds) == 60 and len(times) == comb(players, 2)
    assert max(times.values()) <= ceil(60 / lap) and max(times.values()) - min(times.values()) <= 2
    byes = Counter(person for one in rounds for person in one.byes)
    assert max(byes[p] for p in range(players)) - min(byes[p] for p in range(players)) <= 1


@pytest.mark.parametrize("players", [6, 12, 14])
def test_a_seed_fixes_the_schedule(players):
    assert schedule(players, seed=7) == schedule(players, players - 1, seed="7")
    assert len({schedule(players, seed=seed) for seed in (0, 1, -1, 10**40)}) == 4


@pytest.mark.parametrize("players", [4, 6, 8, 10, 22, 200])
def test_fixed_pairs_play_a_round_robin(players):
    rounds = schedule(players, fixed_partners=True, seed=3)
    assert set(partners(rounds)) == {frozenset((n, n + 1)) for n in range(0, players, 2)}
    opposed = pairs(rounds, (0, 1), (1, 2), (2, 3), (3, 0))
    assert set(opposed.values()) == {1} and len(opposed) == 4 * comb(players // 2, 2)
    twice = schedule(players, 2 * len(rounds), fixed_partners=True, seed=3)
    assert [set(one.tables) for one in twice] == [set(one.tables) for one in rounds * 2]
    assert players < 10 or longest_stay(twice) <= 2


@pytest.mark.parametrize("seed", range(5))
def test_a_night_on_which_people_come_and_go(seed):
    played = list(schedule(8, 3, seed=seed))
    for present in range(9), range(10), [0, 1, 2, 3, 5, 6, 7, 8, 9, 500]:
        played.append(one := next_round(played, present, seed=seed))
        assert sorted(sum(one.tables, one.byes)) == list(present)
        assert max(present) not in one.byes and one == next_round(played[:-1], present, seed=seed)
    assert set(partners(played).values()) == {1}
    assert set(Counter(person for one in played for person in one.byes).values()) == {1}


def test_one_more_round_for_fixed_pairs():
    played = list(schedule(8, 2, fixed_partners=True))
    played.append(next_round(played, range(10), fixed_partners=True))
    assert len(partners(played)) == 5 and len(played[-1].byes) == 2
    assert set(pairs(played, (0, 1), (1, 2), (2, 3), (3, 0)).values()) == {1}


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: next_round([], [0, 1, 2]), "people present must be from 4 to 200, not 3"),
        (lambda: next_round([], range(5), resting=[0, 1]), "present and not resting must be"),
        (lambda: next_round([], [0, 1, 2, 2]), "person 2 is present 2 times"),
        (lambda: next_round([], [0, 1, 2, 4], fixed_partners=True), "2 needs person 3"),
        (lambda: schedule(9, fixed_partners=True), "8 needs person 9"),
    ],
)
def test_people_who_cannot_be_seated(attempt, cause):
    with pytest.raises(EuchreError, match=cause):
        attempt()


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ((3,), EuchreError, "players must be from 4 to 200, not 3"),
        ((201,), EuchreError, "from 4 to 200"),
        ((8, 0), EuchreError, "rounds must be from 1 to 200, not 0"),
        ((8, 201), EuchreError, "rounds must be from 1 to 200, not 201"),
        ((["Ann", "Bob", "Cy", "Di"],), TypeError, "players must be an int"),
    ],
)
def test_bad_arguments(arguments, error, cause):
    with pytest.raises(error, match=cause):
        schedule(*arguments)


def test_a_round_of_ones_own_is_checked():
    assert Round([[0, 1, 2, 3]], [4]) == Round(((0, 1, 2, 3),), (4,))
    with pytest.raises(EuchreError, match="a table seats 4 people, not 3"):
        Round([(0, 1, 2)])
    with pytest.raises(EuchreError, match="person 3 is in one round 2 times"):
        Round([(0, 1, 2, 3)], [3])


def test_a_rest_that_was_asked_for_counts_as_a_bye():
    played = list(schedule(5, 3))
    one, other = set(range(5)).difference(*(each.byes for each in played))
    played.append(next_round(played, range(5), resting=[other]))
    assert (played[-1].byes, next_round(played, range(5)).byes) == ((other,), (one,))
    with pytest.raises(EuchreError, match="person 7 is resting, but is not present"):
        next_round(played, range(5), resting=[7])


@pytest.mark.parametrize("players", [12, 13, 14, 15, 16, 20])
def test_people_keep_moving_on_a_very_long_night(players):
    assert longest_stay(schedule(players, 60)) <= 2


@pytest.mark.parametrize("length", [33, 42])
def test_people_keep_moving_where_laps_join(length):
    assert longest_stay(schedule(12, length)) <= 2


@pytest.mark.parametrize("players", [8, 9, 10, 11])
@pytest.mark.parametrize("length", [4, 7])
def test_at_two_tables_no_other_numbering_has_shorter_stays(players, length):
    rounds = schedule(players, length)
    orders = [[Round(tables) for tables in permutations(one.tables)] for one in rounds]
    assert longest_stay(rounds) == min(map(longest_stay, product(*orders))) <= 4


@pytest.mark.parametrize("players", [12, 13, 16, 20])
@pytest.mark.parametrize("seed", range(4))
def test_people_keep_moving_when_rounds_are_added_one_by_one(players, seed):
    played = []
    for _ in range(7):
        played.append(next_round(played, range(players), seed=seed))
    assert longest_stay(played) <= 2
    assert set(partners(played).values()) == {1}


@pytest.mark.parametrize("fixed_partners", [False, True])
@pytest.mark.parametrize("present", [32, 36, 40])
def test_those_who_have_stayed_twice_move_though_tables_come_or_go(present, fixed_partners):
    played = list(schedule(36, 1, fixed_partners=fixed_partners)) * 2
    played.append(next_round(played, range(present), fixed_partners=fixed_partners))
    assert longest_stay(played) == 2
