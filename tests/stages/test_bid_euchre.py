import attrs
import pytest

from euchre import (
    BID_EUCHRE,
    PEPPER,
    Auction,
    Contract,
    Deal,
    NoTrump,
    Phase,
    Reason,
    Rules,
    Suit,
    apply,
    new_hand,
    renege,
)
from tests.support import offered, played_out, refusal

# At hearts, seats 0 and 2 take every trick but the last if the low club is kept for it.
DEAL = Deal(["JH JD AH KH QH 9C", "TH AC KC QC AS KS", "9H JC TC QS JS TS", "9S AD KD QD TD 9D"])
FIVE_TRICKS = "JH TH 9H 9S JD KS TS 9D AH AS JS TD KH QC QS QD QH KC TC KD 9C AC JC AD".split()
PASSES = ["pass"] * 3


def bidding(*actions, rules=BID_EUCHRE):
    return apply(new_hand(DEAL, dealer=3, rules=rules), *actions)


def varied(**options):
    return Rules(auction=Auction(**options))


def test_each_seat_speaks_once_and_must_beat_the_last_bid():
    hand = bidding()
    assert (hand.upcard, hand.deal.kitty, hand.holding_sizes) == (None, (), (6, 6, 6, 6))
    assert offered(hand) == ["pass", "bid 3", "bid 4", "bid 5", "bid 6", "bid moon"]
    assert offered(apply(hand, "bid 4")) == ["pass", "bid 5", "bid 6", "bid moon"]
    hand = apply(hand, "bid 3", "bid 4", "pass", "pass")
    assert (hand.phase, hand.turn, hand.contract) == (Phase.BIDDING, 1, None)
    assert offered(hand) == ["call S", "call H", "call D", "call C", "call NT"]
    hand = apply(hand, "NT")
    assert (hand.turn, hand.contract) == (1, Contract(1, NoTrump.HIGH, 4))


@pytest.mark.parametrize(
    ("before", "action", "reason", "words"),
    [
        ([], "bid 2", Reason.BID_TOO_LOW, "must bid at least 3"),
        (["bid 4"], "bid 4", Reason.BID_TOO_LOW, "must beat the bid of 4"),
        (PASSES, "pass", Reason.DEALER_STUCK, "stick the dealer"),
        ([], "order", Reason.WRONG_PHASE, "cannot order now (it is time to bid for tricks"),
        (["bid moon"], "pass", Reason.WRONG_PHASE, "cannot pass now (it is time to name trump"),
        (["bid moon"], "spades alone", Reason.NOT_IN_RULES, "cannot call S alone"),
        (["bid moon"], "LOW", Reason.NOT_IN_RULES, "low_no_trump is off"),
    ],
)
def test_refusals(before, action, reason, words):
    error = refusal(bidding(*before), action)
    assert error.reason is reason
    assert words in str(error)


def test_minimum():
    assert offered(bidding(rules=varied(minimum=6))) == ["pass", "bid 6", "bid moon"]
    assert offered(bidding(rules=PEPPER))[1] == "bid 1"


def test_four_passes_throw_the_hand_in():
    assert bidding("pass", *PASSES, rules=PEPPER).points == (0, 0, 0, 0)


def test_repeat_goes_round_until_three_pass_and_a_seat_that_passed_may_bid():
    hand = bidding("pass", "bid 1", "pass", "pass", "bid 2", "pass", "pass", rules=PEPPER)
    assert offered(hand)[:2] == ["pass", "bid 3"]
    assert apply(hand, "pass", "hearts").contract == Contract(0, Suit.HEARTS, 2)
    assert bidding(*PASSES, "bid 1", rules=PEPPER).turn == 0


def test_moon_alone():
    hand = bidding("pass", "bid moon", "clubs")
    assert hand.contract == Contract(1, Suit.CLUBS, 6, alone=True, moon=True, sitting_out=[3])
    assert [len(trick.cards) for trick in played_out(hand).tricks] == [3] * 6
    assert bidding("bid moon", "clubs", rules=PEPPER).contract.sitting_out == ()


@pytest.mark.parametrize(
    ("bids", "rules", "makers"),
    [
        (["bid 3", *PASSES], BID_EUCHRE, 5),
        (["bid 5", *PASSES], BID_EUCHRE, 5),
        (["bid 6", *PASSES], BID_EUCHRE, -6),
        (["bid 6", *PASSES], varied(set_points=2), -2),
        (["bid moon"], PEPPER, -12),
        (["bid moon"], varied(moon_alone=False, moon_points=20, set_points=2), -20),
    ],
)
def test_scoring_five_tricks(bids, rules, makers):
    assert bidding(*bids, "hearts", *FIVE_TRICKS, rules=rules).points == (makers, 1, makers, 1)


def test_a_moon_that_is_made():
    deal = attrs.evolve(
        DEAL, holdings=["JH JD AH KH QH TH", "9C AC KC QC AS KS", *DEAL.holdings[2:]]
    )
    hand = apply(new_hand(deal, dealer=3, rules=BID_EUCHRE), "bid moon", "hearts")
    assert played_out(hand).points == (12, 0, 12, 0)


def test_a_renege_is_scored_as_all_six_tricks_or_none():
    hand = bidding("bid 4", *PASSES, "hearts", "JH")
    assert renege(hand, "AC").points == (6, 0, 6, 0)
    assert renege(apply(hand, "TH"), "JC").points == (-4, 6, -4, 6)
