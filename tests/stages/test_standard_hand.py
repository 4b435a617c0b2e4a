"""The standard game, from the first bid to the score."""

import pickle

import pytest

from euchre import (
    Call,
    Card,
    Contract,
    Discard,
    EuchreError,
    IllegalAction,
    OrderUp,
    ParseError,
    Pass,
    Phase,
    Play,
    Reason,
    Renege,
    Suit,
    Trick,
    apply,
    legal_actions,
    parse_cards,
    renege,
    undo,
    view,
)
from tests.support import offered, played_out, refusal, scripted, spelt

ROUND_TWO = ["pass"] * 4
LED = ["order", "discard TS", "JD"]


def test_round_one_starts_on_the_dealers_left():
    hand = scripted()
    assert (hand.phase, hand.turn, hand.contract, hand.trick) == (Phase.BIDDING, 0, None, None)
    assert (hand.tricks, hand.tricks_won, hand.points) == ((), (0, 0, 0, 0), None)
    assert offered(hand) == ["pass", "order", "order alone"]


def test_round_two_offers_the_other_suits():
    hand = scripted(*ROUND_TWO)
    assert hand.turn == 0
    assert offered(hand) == [
        "pass",
        "call S",
        "call S alone",
        "call D",
        "call D alone",
        "call C",
        "call C alone",
    ]
    called = apply(hand, "pass", "clubs")
    assert (called.phase, called.turn) == (Phase.PLAYING, 0)
    assert called.contract == Contract(1, Suit.CLUBS, 3)


def test_eight_passes_throw_the_hand_in():
    hand = scripted(*ROUND_TWO * 2)
    assert (hand.phase, hand.turn, hand.is_over) == (Phase.OVER, None, True)
    assert (hand.contract, hand.points, legal_actions(hand)) == (None, (0, 0, 0, 0), ())


def test_on_an_order_the_dealer_holds_six_and_the_upcard_is_nowhere_else():
    hand = scripted("order", dealer=0)
    assert (hand.phase, hand.turn, hand.holding_sizes) == (Phase.PREPARING, 0, (6, 5, 5, 5))
    assert [hand.upcard in holding for holding in hand.holdings] == [True, False, False, False]
    assert offered(hand) == [f"discard {card}" for card in ["AS", "AH", "JH", "9H", "JD", "9C"]]


def test_a_dealer_whose_partner_orders_alone_does_not_pick_up():
    hand = scripted("pass", "order alone", dealer=0)
    assert (hand.phase, hand.turn, hand.holdings) == (Phase.PLAYING, 1, hand.deal.holdings)


@pytest.mark.parametrize(
    "bids", [["pass", "pass", "order alone", "9H"], [*ROUND_TWO, "pass", "pass", "spades alone"]]
)
def test_a_lone_players_partner_never_acts_again(bids):
    hand = scripted(*bids, dealer=0)
    assert (hand.turn, hand.contract.sitting_out) == (2, (1,))
    end = played_out(hand)
    assert 1 not in [seat for seat, _ in end.history[len(bids) :]]
    assert [len(trick.cards) for trick in end.tricks] == [3] * 5
    assert end.holding_sizes == (0, 5, 0, 0)


def test_the_dealer_may_discard_his_only_club_and_then_ruff_one():
    hand = scripted("order", "discard TC", "9C", "AC", "QC", "9H")
    assert hand.tricks == (Trick((0, 1, 2, 3), parse_cards("9C AC QC 9H"), 3),)
    assert (hand.turn, hand.trick, hand.tricks_won) == (3, None, (0, 1, 0, 1))


def test_a_trick_in_progress_tells_who_is_winning():
    trick = scripted("order", "TS", "9C", "AC", "QC").trick
    assert (trick.leader, trick.seats, trick.winner) == (0, (0, 1, 2), 1)
    assert spelt(trick.cards) == "9C AC QC"


def test_a_whole_hand():
    hand = scripted("order", "TS")
    for trick in "JH TH QC 9H", "JD KH QS QH", "AH 9D KC TC", "AS 9S KS QD":
        hand = apply(hand, *trick.split())
    assert (hand.tricks_won, hand.points) == ((4, 0, 4, 0), None)
    hand = apply(hand, "9C", "AC", "AD", "KD")
    assert (hand.phase, hand.tricks_won, hand.points) == (Phase.OVER, (4, 1, 4, 1), (1, 0, 1, 0))


def test_actions_may_be_objects_text_or_bare_cards():
    hand = scripted(OrderUp(), Discard("TS"), Play("JD"))
    assert hand == scripted("pick it up", Card.parse("TS"), "jack of diamonds")
    assert hand.history == ((0, OrderUp()), (3, Discard("TS")), (0, Play("JD")))
    assert apply(hand) == hand


def test_the_left_bower_is_pointed_out_when_it_is_held_or_offered():
    holdings = ["9S KH TH AC 9D", "JH JD AH AS 9C", "KS QS KC QC AD", "QH TS TC KD QD"]
    hand = scripted("order", "TS", "KH", holdings=holdings)
    assert "(JD is the left bower): play JH, JD or AH" in str(refusal(hand, "AS"))
    holdings[1:3] = "JD AD AH AS 9C", "KS QS KC QC JH"
    hand = scripted("order", "TS", "9D", holdings=holdings)
    assert "diamonds (JD is the left bower): play AD" in str(refusal(hand, "JD"))


def test_a_refusal_carries_its_facts_even_through_a_pickle():
    error = pickle.loads(pickle.dumps(refusal(scripted(*LED), "9D")))
    assert (error.reason, error.seat, error.action) == (Reason.MUST_FOLLOW_SUIT, 1, Play("9D"))
    assert str(error).startswith("seat 1 must follow")


@pytest.mark.parametrize(
    ("given", "action"), [("KH", Play("KH")), ("9D", Play("9D")), ("S", Call("S")), ("?!", None)]
)
def test_the_seat_is_checked_first_so_that_no_card_leaks(given, action):
    error = refusal(scripted(*LED), given, seat=2)
    assert str(error) == "seat 2 is out of turn: seat 1 is to act"
    assert (error.reason, error.seat, error.action) == (Reason.OUT_OF_TURN, 2, action)


def test_the_seat_is_checked_for_every_action():
    assert apply(scripted(), Pass(), seat=0).turn == 1
    assert refusal(scripted(*LED), Play("KH"), seat=2).reason is Reason.OUT_OF_TURN
    assert refusal(scripted(), "pass", "pass", seat=0).reason is Reason.OUT_OF_TURN
    assert refusal(scripted("order"), "TS", seat=0).action == Discard("TS")
    late = refusal(scripted(*ROUND_TWO * 2), "JH", seat=2)
    assert (late.reason, late.seat, late.action) == (Reason.HAND_OVER, 2, Play("JH"))


def test_a_renege_ends_the_hand_with_two_points_to_the_other_side():
    before = scripted(*LED)
    hand = renege(before, "9D", seat=1)
    assert (hand.phase, hand.points, hand.trick) == (Phase.OVER, (2, 0, 2, 0), None)
    assert (hand.is_over, legal_actions(hand), hand.tricks) == (True, (), ())
    assert hand.history[-1] == (1, Renege("9D"))
    assert spelt(hand.holdings[1]) == "9S KH TH AC"
    assert refusal(hand, Play("KH")).reason is Reason.HAND_OVER
    assert undo(hand) == before
    assert renege(before, refusal(before, "9D").action) == hand


@pytest.mark.parametrize(
    ("before", "card", "seat", "reason"),
    [
        (LED, "KH", ..., Reason.NOT_A_RENEGE),
        ([*LED, "KH"], "AD", ..., Reason.NOT_A_RENEGE),
        (LED[:2], "JD", ..., Reason.NOT_A_RENEGE),
        (LED, "AS", ..., Reason.NOT_HELD),
        (LED, "9D", 2, Reason.OUT_OF_TURN),
        ([], "JH", ..., Reason.WRONG_PHASE),
        (ROUND_TWO * 2, "JH", ..., Reason.HAND_OVER),
    ],
)
def test_only_a_real_renege_is_recorded(before, card, seat, reason):
    with pytest.raises(IllegalAction) as caught:
        renege(scripted(*before), card, seat=seat)
    assert (caught.value.reason, caught.value.action) == (reason, Renege(card))


def test_a_new_hand_has_nothing_to_undo():
    with pytest.raises(IllegalAction, match="nothing to undo") as caught:
        undo(scripted())
    assert caught.value.reason is Reason.NOTHING_TO_UNDO


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda hand: apply(hand, "shuffle"), ParseError, "'shuffle' is not an action"),
        (lambda hand: apply(hand, ["pass"]), TypeError, "an action must be"),
        (lambda hand: apply(hand, "pass", seat=4), EuchreError, "seat must be from 0 to 3, not 4"),
        (lambda hand: view(view(hand, 0), 0), TypeError, "HandState or a Game, not View"),
        (lambda hand: undo(hand.rules), TypeError, "not Rules"),
        (lambda hand: legal_actions(hand.deal), TypeError, "not Deal"),
        (lambda hand: view(hand, -1), EuchreError, "seat must be from 0 to 3, not -1"),
        (lambda hand: view(hand, "0"), TypeError, "seat must be an int"),
    ],
)
def test_bad_arguments(call, error, words):
    with pytest.raises(error, match=words):
        call(scripted())
