import pytest

import euchre
from euchre import (
    BID_EUCHRE,
    THREE_HANDED,
    TOURNAMENT,
    TWO_HANDED,
    Auction,
    EuchreError,
    Rules,
    Scoring,
    apply,
    renege,
    score_hand,
)
from euchre._course.scoring import margin, tricks_if
from euchre._rules.form import form_of
from tests.support import played_out, scripted

ALONE, AGAINST_ONE = {"alone": True}, {"lone_defender": True}


@pytest.mark.parametrize(
    ("how", "rules", "by_tricks"),
    [
        ({}, Rules(), [-2, -2, -2, 1, 1, 2]),
        (ALONE, Rules(), [-2, -2, -2, 1, 1, 4]),
        (AGAINST_ONE, Rules(), [-4, -4, -4, 1, 1, 2]),
        (ALONE | AGAINST_ONE, Rules(alone_must_take_five=True), [-4, -4, -4, -2, -2, 4]),
        ({}, Rules(alone_must_take_five=True), [-2, -2, -2, 1, 1, 2]),
        ({}, THREE_HANDED, [-2, -2, -2, 1, 1, 3]),
        ({}, Rules(scoring=Scoring(made=3, march=7, euchre=5)), [-5, -5, -5, 3, 3, 7]),
        (ALONE, Rules(scoring=Scoring(lone_euchre=3, lone_march=5)), [-3, -3, -3, 1, 1, 5]),
        ({}, Rules(scoring=Scoring(lone_euchre=3, shutout=4)), [-4, -2, -2, 1, 1, 2]),
        (AGAINST_ONE, Rules(scoring=Scoring(lone_defender=None)), [-2, -2, -2, 1, 1, 2]),
        (
            ALONE | AGAINST_ONE,
            Rules(scoring=Scoring(lone_euchre=5, shutout=6)),
            [-6, -5, -5, 1, 1, 4],
        ),
        ({}, Rules(scoring=Scoring(shutout=1)), [-2, -2, -2, 1, 1, 2]),
    ],
)
def test_the_score_table(how, rules, by_tricks):
    """A negative figure goes to the defenders, who get the largest that applies."""
    expected = [(max(points, 0), max(-points, 0)) for points in by_tricks]
    assert [score_hand(tricks, rules=rules, **how) for tricks in range(6)] == expected


def test_a_lone_defenders_euchre_is_scored_in_play():
    hand = played_out(scripted("pass", "order", "TS", "alone", defend_alone="always"))
    assert hand.points == (4, 0, 4, 0)


def test_lone_renege_applies_when_the_wronged_side_is_alone():
    assert renege(scripted("order alone", "TS", "JD", rules=TOURNAMENT), "9D").points == (
        4,
        0,
        4,
        0,
    )
    assert renege(scripted("order", "TS", "JD", rules=TOURNAMENT), "9D").points == (2, 0, 2, 0)
    assert renege(scripted("order alone", "TS", "JD"), "9D").points == (2, 0, 2, 0)
    by_loner = scripted("pass", "order alone", "JD", rules=TOURNAMENT)
    assert renege(by_loner, "9D").points == (2, 0, 2, 0)

    scoring = Scoring(renege=1, lone_renege=5)
    hand = scripted("pass", "order", "TS", defend_alone="always", scoring=scoring)
    assert renege(apply(hand, "alone", "JD"), "9D").points == (5, 0, 5, 0)
    assert renege(apply(hand, "pass", "pass", "JD"), "9D").points == (1, 0, 1, 0)


def test_three_handed_a_renege_pays_the_other_side():
    hand = scripted("pass", "order", "QS", "JD", dealer=2, rules=THREE_HANDED)
    assert renege(hand, "9D").points == (2, 0, 2)
    assert renege(apply(hand, "KH"), "AD").points == (0, 2, 0)


@pytest.mark.parametrize(
    ("tricks", "keywords", "error", "words"),
    [
        (6, {}, EuchreError, "tricks must be from 0 to 5"),
        (-1, {}, EuchreError, "tricks must be from 0 to 5"),
        (3, {"rules": BID_EUCHRE}, EuchreError, "scored by its bid"),
        (3, {"rules": TWO_HANDED, "alone": True}, EuchreError, "nobody goes alone"),
        (3, {"rules": TWO_HANDED, "lone_defender": True}, EuchreError, "nobody goes alone"),
        (3, {"lone_defender": 2}, TypeError, "lone_defender must be"),
        (3, {"alone": "no"}, TypeError, "alone must be"),
        (3, {"rules": None}, TypeError, "rules must be"),
    ],
)
def test_bad_arguments(tricks, keywords, error, words):
    with pytest.raises(error, match=words):
        score_hand(tricks, **keywords)


def test_a_margin_is_over_the_mean_of_the_other_sides():
    assert margin((4, 1, 4, 1), 1, form_of(Rules())) == -3
    assert margin((5, 1, 2), 0, form_of(THREE_HANDED)) == 3.5


@pytest.mark.parametrize("bid", [1, 2])
def test_a_maker_who_reneges_is_set_whatever_was_won_so_far(bid):
    rules = Rules(sides=4, auction=Auction(minimum=1))
    holdings = ["JH JD AH 9S TS 9C", "AS KS QS JS TC JC", "AD KD QD TD 9D QC", "KH QH TH 9H AC KC"]
    hand = scripted(
        f"bid {bid}", *["pass"] * 3, "call H", holdings=holdings, upcard=None, rules=rules
    )
    hand = apply(hand, *"JH JS 9D 9H JD QS TD TH 9S AS QD QH AC".split())
    assert renege(hand, "TS").points == (-bid, 0, 0, 1)


def test_the_maker_gets_the_odd_trick_of_those_that_a_defender_leaves():
    assert tricks_if(0, 1, euchre.Contract(3, "H", 3), form_of(euchre.BUCK)) == (1, 1, 1, 2)
