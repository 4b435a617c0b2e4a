"""What players say, where the position makes it plain."""

import pickle

import pytest
from hypothesis import given

from euchre import (
    BID_EUCHRE,
    BRITISH,
    FIVE_HANDED,
    THREE_HANDED_DUMMY,
    Card,
    EuchreError,
    ParseError,
    Reason,
    apply,
    deal_with,
    legal_actions,
    new_game,
    new_hand,
    new_view,
    renege,
    testing,
    view,
    words,
)
from tests.support import refusal, scripted

TWO = ["pass"] * 4


@pytest.mark.parametrize(
    ("before", "said", "meant"),
    [
        ([], "alone", "order alone"),
        ([], "Go alone!", "order alone"),
        ([], "hearts", "order"),
        ([], "make it hearts", "order"),
        ([], "Hearts, alone", "order alone"),
        (TWO, "next", "call D"),
        (TWO, "call next, alone", "call D alone"),
        (["order", "TS"], "right bower", "play JH"),
        (["order", "TS"], "lead the left bower.", "play JD"),
        (["order", "TS"], "the left", "play JD"),
        (["order", "TS"], "the ace of hearts", "play AH"),
        (["order"], "the king of diamonds", "discard KD"),
    ],
)
def test_what_is_said(before, said, meant):
    hand = scripted(*before)
    seen, after = view(hand, hand.turn), apply(hand, meant)
    assert apply(hand, said) == after and apply(seen, said) == view(after, hand.turn)
    assert words.label(said, hand) == words.label(meant, hand)
    told = [action for _, action in seen.history]
    table = {"seat": hand.turn, "dealer": 3, "upcard": "9H"}
    assert new_view(after.holdings[hand.turn], history=[*told, said], **table) == apply(seen, said)
    if "left" not in said and "right" not in said:
        assert said in legal_actions(hand) and said in pickle.loads(
            pickle.dumps(legal_actions(seen))
        )


def test_what_the_position_does_not_make_plain():
    for said in "spades", "call H", "no trump":
        assert refusal(scripted(), said).reason is Reason.WRONG_PHASE
    assert refusal(scripted(*TWO), "hearts").reason is Reason.TURNED_DOWN
    assert refusal(scripted(*TWO), "alone").reason is Reason.WRONG_PHASE
    no_trump = scripted(*TWO, "call NT", no_trump=True)
    for hand, said in (scripted(), "next"), (scripted(), "right bower"), (no_trump, "left bower"):
        with pytest.raises(ParseError, match=repr(said)):
            apply(hand, said)


def test_a_bower_may_be_a_renege():
    hand = scripted("pass", "order", "TS", "9C", "AC", "QC", "TC", "9S", "QS", "9H")
    assert renege(hand, "left bower").history[-1] == (0, "renege JD")


@given(testing.hands(testing.rules()))
def test_in_says_what_apply_would(hand):
    legal = legal_actions(hand)
    for said in "pass", "Order it up", "alone", "hearts", "10h", "discard ts", "bid four", "moon":
        try:
            is_accepted = bool(apply(hand, said))
        except EuchreError:
            is_accepted = False
        assert (said in legal) == is_accepted
    for action in legal:
        assert action == str(action) and hash(action) == hash(str(action)) and str(action) in legal
    assert legal == tuple(legal) and repr(legal) == repr(tuple(legal))


def test_in_refuses_text_that_is_no_action():
    playing = scripted("order", "TS")
    for state in scripted(), playing, view(playing, 1), new_game(), scripted(*TWO, *TWO):
        with pytest.raises(ParseError, match="'banana' is not an action"):
            _ = "banana" in legal_actions(state)
    with pytest.raises(ParseError, match=r"right_bower\(trump\)"):
        _ = "right bower" in legal_actions(playing)
    assert Card.parse("JH") in legal_actions(playing) and Card.parse("KH") not in legal_actions(
        playing
    )


def test_words_that_belong_to_another_moment_are_not_legal_now():
    for said, why in ("next", "second round"), ("right bower", "once a suit is trump"):
        assert said not in legal_actions(scripted())
        with pytest.raises(ParseError, match=why):
            apply(scripted(), said)
    assert apply(scripted(), "pass", "assist") == apply(scripted(), "pass", "order")


ANSWERS = "Defend alone!", "keep my partner", "Take the dummy", "call a partner"


@pytest.mark.parametrize("rules", [BRITISH, THREE_HANDED_DUMMY, FIVE_HANDED, BID_EUCHRE])
@pytest.mark.parametrize("said", ANSWERS)
def test_an_answer_about_playing_alone_is_no_bid(rules, said):
    hand = new_hand(seed=4, rules=rules)
    assert said not in legal_actions(hand)
    with pytest.raises(ParseError, match="means nothing now"):
        apply(hand, said)


def test_a_blind_dealer_and_a_defender_each_have_their_own_answers():
    blind = apply(new_hand(deal_with({}, upcard="JK", rules=BRITISH), rules=BRITISH), "H", "JK")
    defending = apply(blind, "Keep my partner")
    assert defending == apply(blind, "pass")
    assert apply(defending, "Defend alone").contract.lone_defender == 1
    assert apply(defending, "Keep my partner") == apply(defending, "pass")
    with pytest.raises(ParseError, match="means nothing now"):
        apply(blind, "defend alone")
    for hand, fitting in (blind, ANSWERS[1:]), (defending, ANSWERS[:2]):
        for legal in legal_actions(hand), pickle.loads(pickle.dumps(legal_actions(hand))):
            assert tuple(said for said in ANSWERS if said in legal) == fitting
