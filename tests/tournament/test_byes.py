from collections import Counter

import pytest

from euchre.tournament import Round, next_round, schedule


def go_on(played, present, rounds, **options):
    """Add some rounds to a night, and give just those."""
    for _ in range(rounds):
        played.append(next_round(played, present, **options))
    return played[-rounds:]


def byes(rounds):
    return Counter(person for one in rounds for person in one.byes)


def check_shared(rounds, arrivals, others):
    assert set(arrivals).isdisjoint(rounds[0].byes)
    for length in range(1, len(rounds) + 1):
        taken = byes(rounds[:length])
        assert all(abs(taken[one] - taken[other]) <= 1 for one in arrivals for other in others)


@pytest.mark.parametrize("seed", range(3))
def test_a_latecomer_plays_at_once_and_then_takes_a_turn(seed):
    rounds = go_on(list(schedule(6, 6, seed=seed)), range(7), 3, seed=seed)
    assert [6 in one.byes for one in rounds] == [False, False, True]


@pytest.mark.parametrize(("early", "late"), [(5, 1), (5, 2), (6, 1), (6, 3), (7, 3), (7, 4)])
@pytest.mark.parametrize("before", [2, 7])
def test_latecomers_share_the_byes_from_there_on(early, late, before):
    rounds = go_on(list(schedule(early, before)), range(early + late), 8)
    check_shared(rounds, range(early, early + late), range(early + late))


def test_a_second_latecomer_does_not_make_the_first_owe_byes():
    played = list(schedule(5, 10))
    go_on(played, range(6), 1)
    check_shared(go_on(played, range(7), 7), [6], range(7))
    assert byes(played)[5] <= 4


def test_somebody_who_comes_back_owes_no_byes():
    played = list(schedule(7, 2))
    go_on(played, range(6), 9)
    check_shared(go_on(played, range(7), 7), [6], range(7))


def test_late_pairs_share_the_byes():
    played = list(schedule(6, 9, fixed_partners=True))
    rounds = go_on(played, range(10), 5, fixed_partners=True)
    assert byes(rounds) == dict.fromkeys(range(10), 1)
    assert {one.byes for one in rounds[-2:]} == {(6, 7), (8, 9)}


def test_a_latecomer_who_asks_to_rest_has_had_their_bye():
    played = list(schedule(5, 10))
    rounds = go_on(played, range(6), 1, resting=[5]) + go_on(played, range(6), 2)
    assert 5 in rounds[0].byes
    assert byes(rounds) == dict.fromkeys(range(6), 1)


def test_rests_still_count_after_an_absence():
    played = [Round([(0, 1, 2, 3)], [4])] * 2 + [Round([(0, 1, 2, 3)])]
    assert byes(go_on(played, range(5), 8)) == dict.fromkeys(range(4), 2)


def test_with_more_arrivals_than_seats_the_one_who_waited_plays_next():
    first, second = go_on(list(schedule(5, 5)), [0, *range(10, 15)], 2)
    assert 0 in first.byes
    assert set(first.byes).isdisjoint(second.byes)
