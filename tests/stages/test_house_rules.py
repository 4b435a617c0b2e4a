"""What each option of a turn-up game changes."""

import pytest

from euchre import (
    BRITISH,
    THREE_HANDED,
    TWO_HANDED,
    Contract,
    Discard,
    NoTrump,
    Phase,
    Reason,
    Rules,
    Suit,
    apply,
    deck,
    legal_actions,
    new_hand,
    view,
)
from tests.support import FARMER, HOLDINGS, course, offered, played_out, refusal, scripted, spelt

ROUND_TWO = ["pass"] * 4


def refused(hand, action, reason, words):
    error = refusal(hand, action)
    return error.reason is reason and words in str(error)


def test_stick_the_dealer():
    hand = scripted(*["pass"] * 7, stick_the_dealer=True)
    calls = [f"call {suit}{alone}" for suit in "SDC" for alone in ("", " alone")]
    assert offered(hand) == offered(view(hand, 3)) == calls
    assert refused(hand, "pass", Reason.DEALER_STUCK, "stick the dealer")


@pytest.mark.parametrize(("rank", "kitty"), [(9, 3), (8, 7), (7, 11)])
def test_lowest_rank_grows_the_kitty(rank, kitty):
    hand = new_hand(seed=1, rules=Rules(lowest_rank=rank))
    assert (hand.holding_sizes, len(hand.deal.kitty)) == ((5, 5, 5, 5), kitty)
    assert min(card.rank for card in deck(hand.rules)) == rank


def test_discard_upcard():
    assert "discard 9H" in offered(scripted("order"))
    hand = scripted("order", discard_upcard=False)
    assert offered(hand) == [f"discard {card}" for card in ["TS", "QH", "KD", "QD", "TC"]]
    assert refused(hand, Discard("9H"), Reason.MUST_KEEP_UPCARD, "must keep the up-card, 9H")


def test_a_kept_upcard_may_still_go_after_partners_best():
    hand = scripted(
        "pass", "pass", "pass", "order alone", "TS", "KH", discard_upcard=False, partners_best=True
    )
    assert "discard 9H" in offered(hand)


def test_loner_lead():
    assert scripted("order alone", "TS").turn == 0
    assert scripted("order alone", "TS", loner_lead="left_of_loner").turn == 1
    assert scripted("order", "TS", loner_lead="left_of_loner").turn == 0


@pytest.mark.parametrize(
    ("order", "defence", "leaders"),
    [
        ("order", ["pass", "pass"], (0, 0, 0)),
        ("order", ["alone"], (0, 0, 2)),
        ("order", ["pass", "alone"], (0, 0, 0)),
        ("order alone", ["pass", "pass"], (0, 1, 1)),
        ("order alone", ["alone"], (0, 1, 1)),
        ("order alone", ["pass", "alone"], (0, 3, 3)),
    ],
)
def test_the_lead_with_a_lone_defender(order, defence, leaders):
    leads = "left_of_dealer", "left_of_loner", "left_of_any_loner"
    hands = [scripted(order, "TS", *defence, defend_alone="always", loner_lead=at) for at in leads]
    assert tuple(hand.turn for hand in hands) == leaders


def test_the_british_lead_is_on_a_lone_defenders_left():
    assert apply(new_hand(seed=1, rules=BRITISH), "order", "discard AS", "alone").turn == 3


def test_canadian_loner():
    hand = scripted("pass", canadian_loner=True)
    assert offered(hand) == ["pass", "order alone"]
    assert refused(hand, "order", Reason.MUST_GO_ALONE, "Canadian loner")
    assert "order" in offered(apply(hand, "pass"))
    assert "call S" in offered(apply(hand, *ROUND_TWO))


def test_must_hold_trump():
    hand = scripted("pass", "pass", must_hold_trump=True, no_trump=True)
    assert offered(hand) == ["pass"]
    assert refused(hand, "order", Reason.MUST_HOLD_TRUMP, "a card printed with hearts")
    assert "call NT" in offered(apply(hand, "pass", "pass"))


def test_the_left_bower_the_joker_and_the_upcard_are_not_a_trump_to_hold():
    holdings = ["JH JK AH AS 9C", *HOLDINGS[1:]]
    hand = scripted(*ROUND_TWO, holdings=holdings, must_hold_trump=True, joker=True)
    assert offered(hand) == ["pass", "call S", "call S alone", "call C", "call C alone"]
    assert offered(scripted("pass", "pass", "pass", dealer=2, must_hold_trump=True)) == ["pass"]


def test_a_stuck_dealer_need_not_hold_trump():
    holdings = ["JD AS 9C TS TC", "9S AC 9D KD QD", "KS QS KC QC AD", "AH KH QH JH TH"]
    hand = scripted(*["pass"] * 7, holdings=holdings, must_hold_trump=True, stick_the_dealer=True)
    assert offered(hand)[::2] == ["call S", "call D", "call C"]


@pytest.mark.parametrize(
    ("option", "trump", "winner"), [("no_trump", NoTrump.HIGH, 1), ("low_no_trump", NoTrump.LOW, 0)]
)
def test_no_trump(option, trump, winner):
    assert refused(scripted(*ROUND_TWO), f"call {trump}", Reason.NOT_IN_RULES, f"({option} is off")
    hand = scripted(*ROUND_TWO, **{option: True})
    assert offered(hand)[7:] == [f"call {trump}", f"call {trump} alone"]
    assert apply(hand, trump, "9C", "AC", "KC", "TC").turn == winner
    assert offered(apply(hand, trump, "JD")) == ["play 9D"]


def test_the_joker_is_the_top_trump():
    holdings = [HOLDINGS[0], "JK TH 9S AC 9D", *HOLDINGS[2:]]
    hand = scripted("order", "TS", "JH", holdings=holdings, joker=True)
    assert offered(hand) == ["play TH", "play JK"]
    assert refused(hand, "9S", Reason.MUST_FOLLOW_SUIT, "the joker is a trump")
    assert apply(hand, "JK").trick.winner == 1


@pytest.mark.parametrize(("options", "suit"), [({}, "S"), ({"joker_upcard": "D"}, "D")])
def test_a_turned_up_joker_stands_for_a_suit_in_both_rounds(options, suit):
    hand = scripted(upcard="JK", joker=True, **options)
    assert apply(hand, "order").contract.trump == hand.upcard_suit == suit
    assert str(hand).startswith(f"The up-card is JK, for {Suit(suit).name.lower()}.")
    assert refusal(apply(hand, *ROUND_TWO), suit).reason is Reason.TURNED_DOWN


def test_a_blind_dealer_calls_before_he_sees_his_cards():
    hand = scripted(upcard="JK", rules=BRITISH)
    assert (hand.phase, hand.turn, view(hand, 3).holding) == (Phase.BIDDING, 3, ())
    assert set(hand.holdings[3]) < set(view(hand, 3).unseen)
    assert (view(hand, 0).holding, hand.upcard_suit) == (hand.holdings[0], None)
    assert offered(view(hand, 3)) == ["call S", "call H", "call D", "call C"]
    assert refused(hand, "spades alone", Reason.NOT_IN_RULES, "after the discard")
    assert refused(hand, "pass", Reason.WRONG_PHASE, "call a suit blind")
    assert refused(hand, "NT", Reason.NOT_IN_RULES, "no_trump is off")

    hand = apply(hand, "diamonds")
    assert spelt(view(hand, 3).holding) == "TS QH KD QD TC JK"
    hand = apply(hand, "TS")
    assert (hand.phase, hand.turn, offered(hand)) == (Phase.PREPARING, 3, ["pass", "alone"])
    assert apply(hand, "alone").contract == Contract(
        3, Suit.DIAMONDS, 3, alone=True, sitting_out=[1]
    )
    assert apply(hand, "pass").contract == Contract(3, Suit.DIAMONDS, 3)


def test_a_blind_dealer_takes_on_five_tricks_only_by_going_alone():
    options = {"joker": True, "joker_upcard": "blind", "alone_must_take_five": True}
    hand = scripted("D", "TS", upcard="JK", **options)
    assert [h.contract.target for h in (hand, apply(hand, "pass"), apply(hand, "alone"))] == [
        3,
        3,
        5,
    ]


def test_a_blind_dealer_without_a_partner_is_not_asked_to_go_alone():
    hand = scripted("D", upcard="JK", dealer=1, joker=True, joker_upcard="blind", players=2)
    assert hand.contract == Contract(1, Suit.DIAMONDS, 3)
    hand = apply(hand, "9S")
    assert (hand.phase, hand.turn) == (Phase.PLAYING, 0)


def test_defend_alone_against_a_loner():
    assert scripted("order", "TS", defend_alone="against_loner").phase is Phase.PLAYING
    hand = scripted("order alone", "TS", defend_alone="against_loner")
    assert (hand.phase, hand.turn, offered(hand)) == (Phase.PREPARING, 1, ["pass", "alone"])
    assert refused(hand, "KH", Reason.WRONG_PHASE, "choose whether to play alone")
    assert apply(hand, "pass", "pass").contract.sitting_out == (2,)
    duel = apply(hand, "pass", "alone")
    assert (duel.contract.lone_defender, duel.contract.sitting_out) == (3, (1, 2))
    assert [len(trick.cards) for trick in played_out(duel).tricks] == [2] * 5


def test_defend_alone_always_stops_at_the_first_to_go():
    hand = scripted("pass", "order", "TS", "alone", defend_alone="always")
    assert (hand.phase, hand.contract.lone_defender, hand.turn) == (Phase.PLAYING, 0, 0)


def test_partners_best():
    assert scripted("order", "TS", partners_best=True).phase is Phase.PLAYING
    hand = scripted("order alone", "TS", partners_best=True)
    assert (hand.turn, offered(hand)[0]) == (2, "give KS")
    assert refused(hand, "discard KS", Reason.WRONG_PHASE, "give partner a card): give KS, QS")
    hand = apply(hand, "AD")
    assert (hand.turn, hand.holding_sizes) == (0, (6, 5, 4, 5))
    assert [str(view(hand, seat).history[-1][1]) for seat in (0, 1, 2, 3, None)] == [
        "give AD",
        "give ?",
        "give AD",
        "give ?",
        "give ?",
    ]
    assert spelt(apply(hand, "9C").holdings[0]) == "AS AH JH AD JD"


def test_a_dealer_who_will_sit_out_picks_up_first_and_may_give_the_upcard():
    hand = scripted("pass", "order alone", "discard TS", "give 9H", partners_best=True)
    assert hand.upcard in hand.holdings[1]


def test_the_order_of_every_decision_after_trump_is_made():
    options = {
        "joker": True,
        "joker_upcard": "blind",
        "partners_best": True,
        "defend_alone": "always",
    }
    said = [
        "call D",
        "discard TS",
        "alone",
        "give 9D",
        "discard TC",
        "pass",
        "alone",
        "give JH",
        "discard QS",
    ]
    hand = scripted(*said, upcard="JK", **options)
    assert [seat for seat, _ in hand.history] == [3, 3, 3, 1, 3, 0, 2, 0, 2]
    assert (hand.phase, hand.turn) == (Phase.PLAYING, 2)
    assert [state.contract.maker for state in course(hand)[1:]] == [3] * len(said)


def test_go_under():
    assert refused(
        scripted(holdings=FARMER), "go under 9C 9D 9S", Reason.NOT_IN_RULES, "go_under is off"
    )
    hand = scripted(holdings=FARMER, kitty="JC TD JS 8S 8H 8D 8C", go_under=True, lowest_rank=8)
    assert len(offered(hand)) == 3 + 10
    assert refused(hand, "go under 9C 9D TH", Reason.NOT_HELD, "or go under with three low cards")
    hand = apply(hand, "go under 9C 9D 9S")
    assert (hand.turn, spelt(hand.holdings[0])) == (0, "JS TS TD JC TC")
    assert hand.holding_sizes == (5, 5, 5, 5)
    assert [str(view(hand, seat).history[0][1]) for seat in (0, 2)] == [
        "go under 9S 9D 9C",
        "go under ?",
    ]
    assert refused(hand, "go under TS TD TC", Reason.ALREADY_GONE_UNDER, "once a deal")


def test_cards_put_under_cannot_be_discarded():
    hand = scripted(
        "pass",
        "pass",
        "pass",
        "go under 9C 9D 9S",
        "order",
        holdings=FARMER,
        dealer=0,
        go_under=True,
    )
    assert refusal(hand, Discard("9C")).reason is Reason.NOT_HELD


def test_hands_that_are_bid_alike_do_not_share_what_depends_on_a_holding():
    with_hearts = scripted(must_hold_trump=True)
    order = legal_actions(with_hearts)[1]
    assert apply(with_hearts, order).contract.trump == "H"
    assert (
        refusal(scripted(holdings=FARMER, must_hold_trump=True), order).reason == "must_hold_trump"
    )


def test_what_one_hand_was_offered_or_did_is_not_remembered_for_another():
    assert offered(scripted(must_hold_trump=True)) == ["pass", "order", "order alone"]
    assert offered(scripted(holdings=FARMER, must_hold_trump=True)) == ["pass"]
    farmer = scripted(holdings=FARMER, go_under=True)
    under = legal_actions(farmer)[-1]
    assert apply(farmer, under, "pass").turn == apply(farmer, "pass").turn == 1
    assert refusal(scripted(go_under=True), under).reason is Reason.NOT_HELD
    with pytest.raises(TypeError):
        apply(farmer, None)


def test_going_under_is_once_for_the_table_with_low_cards_in_round_one():
    holdings = ["9C 9D 9S AS AC", "TH TS TC KH JD", *FARMER[2:]]
    hand = scripted(holdings=holdings, go_under=True)
    assert refused(hand, "go under 9C 9D AS", Reason.CARDS_TOO_HIGH, "tens and lower")
    assert offered(apply(hand, "pass"))[3:] == ["go under TS TH TC"]
    assert offered(apply(hand, "go under 9C 9D 9S", "pass"))[3:] == []
    assert refusal(apply(hand, *ROUND_TWO), "go under 9C 9D 9S").reason is Reason.WRONG_PHASE


def test_farmers_hand():
    assert refused(scripted(holdings=FARMER), "redeal", Reason.NOT_IN_RULES, "farmers_hand is off")
    hand = scripted(holdings=FARMER, farmers_hand=True)
    assert apply(hand, "redeal").points == (0, 0, 0, 0)
    assert refused(apply(hand, "pass"), "redeal", Reason.CARDS_TOO_HIGH, "five tens or lower")
    assert refusal(scripted(farmers_hand=True), "redeal").reason is Reason.CARDS_TOO_HIGH
    assert "redeal" not in offered(apply(hand, *ROUND_TWO))


def test_alone_must_take_five():
    cards = [
        "JH",
        "TH",
        "9H",
        "JD",
        "KH",
        "QH",
        "AH",
        "9D",
        "TC",
        "AS",
        "9S",
        "QD",
        "9C",
        "AC",
        "KD",
    ]
    assert scripted("order alone", "TS", *cards).points == (1, 0, 1, 0)
    hand = scripted("order alone", "TS", *cards, alone_must_take_five=True)
    assert (hand.contract.target, hand.points) == (5, (0, 2, 0, 2))
    assert scripted("order", alone_must_take_five=True).contract.target == 3


def test_two_handed():
    hand = scripted(dealer=1, rules=TWO_HANDED)
    assert offered(hand) == ["pass", "order"]
    assert refused(hand, "order alone", Reason.NOT_IN_RULES, "without partners")
    assert offered(apply(hand, "pass", "pass")) == ["pass", "call S", "call D", "call C"]
    assert apply(hand, *["pass"] * 4).points == (0, 0)
    assert played_out(apply(hand, "order", "AC")).points == (2, 0)


def test_three_handed_defenders_pool_their_tricks_and_each_scores_a_euchre():
    hand = played_out(scripted("pass", "pass", "order", dealer=2, rules=THREE_HANDED))
    assert (hand.tricks_won, hand.points) == ((5, 5, 0), (2, 2, 0))
