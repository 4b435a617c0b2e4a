from collections import Counter
from math import ceil, comb

import pytest

from euchre import EuchreError
from euchre.tournament import Round, schedule

QUICK = [*range(4, 34), 49, 65, 198, 199]


@pytest.mark.parametrize(
    "players", [pytest.param(n, marks=[pytest.mark.slow] * (n not in QUICK)) for n in range(4, 201)]
)
def test_a_schedule_is_fair_after_every_round(players):
    rounds = schedule(players, seed=players)
    assert len(rounds) == players - (players % 4 != 1)
    partners, opponents, byes = Counter(), Counter(), dict.fromkeys(range(players), 0)
    most_opposed = meetings = 0
    for one in rounds:
        assert sorted(sum(one.tables, one.byes)) == list(range(players))
        assert len(one.byes) == players % 4
        for a, b, c, d in one.tables:
            partners.update([frozenset([a, c]), frozenset([b, d])])
            for pair in map(frozenset, [(a, b), (b, c), (c, d), (d, a)]):
                opponents[pair] += 1
                most_opposed, meetings = max(most_opposed, opponents[pair]), meetings + 1
        for person in one.byes:
            byes[person] += 1
        assert max(byes.values()) - min(byes.values()) <= 1
        assert most_opposed <= ceil(meetings / comb(players, 2)) + 1
    assert set(partners.values()) == {1}
    if players % 4 < 2 and (players <= 25 or players in (29, 49, 65)):
        assert len(partners) == len(opponents) == comb(players, 2) and most_opposed == 2


@pytest.mark.parametrize("players", [6, 12, 14])
def test_a_seed_fixes_the_schedule_and_a_shorter_one_is_its_beginning(players):
    assert schedule(players, 3, seed=7) == schedule(players, seed=7)[:3]
    assert len({schedule(players, seed=seed) for seed in (0, 1, -1, 10**40)}) == 4


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ((3,), EuchreError, "players must be from 4 to 200, not 3"),
        ((201,), EuchreError, "from 4 to 200"),
        ((8, 0), EuchreError, "rounds must be at least 1"),
        ((8, 8), EuchreError, "a fair schedule for 8 people has at most 7 rounds, not 8"),
        ((9, 10), EuchreError, "at most 9 rounds"),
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
