"""Double decks, six seats, calling for cards, widows and Buck Euchre."""

import attrs
import pytest

from euchre import (
    BUCK,
    DOUBLE_DECK,
    SIX_HANDED,
    THREE_HANDED_DUMMY,
    Auction,
    Buck,
    Card,
    Contract,
    Deal,
    Give,
    Hidden,
    InvalidDeal,
    NoTrump,
    Phase,
    Reason,
    Rules,
    Suit,
    apply,
    deal_cards,
    deck,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    renege,
    side_of,
    trick_winner,
    undo,
    view,
)
from euchre.bots import RuleBot
from tests.support import FARMER, offered, played_out, refusal, scripted, spelt

TWINS = [
    "JH JH JD JD AH AH AS AS",
    "KH KH QH QH KS KS QS QS",
    "JS JS JC JC AC AC KC KC",
    "AD AD KD KD QD QD QC QC",
]
SPLIT = ["JH JD AH KH QH AS KS QS", "JS JC AC KC QC AD KD QD"] * 2


def double_deck(*actions, holdings=TWINS, **auction):
    rules = attrs.evolve(DOUBLE_DECK, auction=attrs.evolve(DOUBLE_DECK.auction, **auction))
    return apply(new_hand(Deal(holdings), dealer=3, rules=rules), *actions)


def until(phase, hand):
    while hand.phase is not phase:
        hand = apply(hand, legal_actions(hand)[0])
    return hand


def test_of_two_twins_the_first_played_wins():
    assert trick_winner("JH AH JH JD", "H") == 0
    assert trick_winner("KS 9S 9S TS", NoTrump.LOW) == 1
    hand = double_deck("bid 3 H", *["pass"] * 3, "JH", "JS", "JH", "JS", holdings=SPLIT)
    assert hand.tricks[0].winner == 0


def test_twins_are_one_action_and_two_cards():
    hand = double_deck("pass", "bid 3 C", "pass", "pass", "KS", "JS", "QD")
    assert offered(hand) == ["play AS"]
    assert spelt(apply(hand, "AS").holdings[0]) == "AS AH AH JH JH JD JD"
    assert undo(apply(hand, "AS")) == hand
    assert len(deck(DOUBLE_DECK)) == 2 * len(set(deck(DOUBLE_DECK))) == 32


def test_a_card_is_unseen_as_often_as_it_is_left():
    bower = Card.parse("JH")
    assert view(double_deck(holdings=SPLIT), 0).unseen.count(bower) == 1
    assert [view(double_deck(), seat).unseen.count(bower) for seat in (0, 1)] == [0, 2]
    # A gift that comes back in play is the same card, and not its twin.
    hand = double_deck("bid moon 1 H", *["pass"] * 3, "JH", "give JH", "JH", holdings=SPLIT)
    assert [view(hand, seat).unseen.count(bower) for seat in range(3)] == [0, 1, 1]


def test_a_third_copy_is_refused():
    with pytest.raises(InvalidDeal, match="JH is dealt three times"):
        double_deck(holdings=[TWINS[0], TWINS[1].replace("KH", "JH", 1), *TWINS[2:]])


def test_bids_rise_through_the_numbers_and_then_the_moons():
    hand = double_deck("bid 8 S")
    assert offered(hand)[1::5] == ["bid moon 2 S", "bid moon 1 S", "bid moon S"]
    assert apply(hand, "bid moon 2 H", "bid moon 1 H").phase is Phase.BIDDING
    assert apply(hand, "bid moon NT").contract == Contract(
        1, NoTrump.HIGH, 8, True, moon=True, sitting_out=[3]
    )


@pytest.mark.parametrize(
    ("before", "bid", "reason", "words"),
    [
        ((), "bid 4", Reason.NOT_IN_RULES, "every bid names its trump, as in 'bid 4 H'"),
        ((), "bid 9 H", Reason.NOT_IN_RULES, "a hand has 8 tricks"),
        ((), "bid 4 LOW", Reason.NOT_IN_RULES, "low_no_trump is off"),
        ((), "bid moon 3 H", Reason.NOT_IN_RULES, "may call for 2 cards at most"),
        ((), "bid 2 H", Reason.BID_TOO_LOW, "from 'bid 3 S' up to 'bid moon NT'"),
        (["bid 4 C"], "bid 4 S", Reason.BID_TOO_LOW, "suits have no rank"),
        (["bid moon 1 C"], "bid moon 2 S", Reason.BID_TOO_LOW, "fewer cards is higher"),
    ],
)
def test_a_refused_bid_says_why(before, bid, reason, words):
    error = refusal(double_deck(*before), bid)
    assert (error.reason, words in str(error)) == (reason, True)


def test_a_bid_names_no_trump_unless_the_rules_ask():
    assert "named after the auction" in str(refusal(double_deck(names_trump=False), "bid 4 H"))


@pytest.mark.parametrize(("discard_first", "turns"), [(True, [0, 0, 2, 2]), (False, [2, 2, 0, 0])])
def test_a_moon_that_calls_is_alone_and_wins_its_own_stake(discard_first, turns):
    hand = double_deck("bid moon 2 H", *["pass"] * 3, discard_first=discard_first, moon_alone=False)
    hand = until(Phase.PLAYING, hand)
    assert [seat for seat, _ in hand.history[4:]] == turns
    assert (hand.contract.calls, hand.contract.sitting_out, hand.turn) == (2, (2,), 0)
    assert hand.holding_sizes == (8, 8, 6, 8)
    end = played_out(hand)
    stake, lost = (12, 0) if end.tricks_won[0] == 8 else (-12, end.tricks_won[1])
    assert end.points == (stake, lost) * 2


def test_the_first_lead_may_go_to_the_dealers_left():
    bids = "pass", "pass", "bid moon H"
    assert (double_deck(*bids).turn, double_deck(*bids, maker_leads=False).turn) == (2, 1)


def test_six_handed_each_partner_gives_in_turn():
    hand = new_hand(seed=1, dealer=3, rules=SIX_HANDED)
    hand = until(Phase.PLAYING, apply(hand, "bid moon 1", *["pass"] * 5, "call H"))
    moves = [(seat, str(action).split()[0]) for seat, action in hand.history[7:]]
    assert moves == [(0, "give"), (2, "give"), (4, "discard"), (4, "discard")]
    assert hand.contract.sitting_out == (0, 2)
    gifts = [action for _, action in view(hand, 0).history[7:9]]
    assert (type(gifts[0]), gifts[1]) == (Give, Hidden("give"))
    assert view(hand, 4).history == hand.history
    assert {len(trick.cards) for trick in played_out(hand).tricks} == {4}


def test_sides():
    assert side_of(4, SIX_HANDED) == (0, 2, 4)
    assert side_of(4, attrs.evolve(SIX_HANDED, sides=3)) == (1, 4)
    assert (side_of(2), side_of(2, Rules(sides=4)), side_of(2, BUCK)) == ((0, 2), (2,), (2,))
    assert Rules(sides=2) == Rules()


def six_handed_game(bid, taken, scores, **changes):
    """A game after one hand in which seat 1 makes this bid and its side takes so many tricks."""
    start = new_game(attrs.evolve(SIX_HANDED, **changes), scores=scores * 3)
    for seed in range(200):
        game = played_out(apply(next_hand(start, seed=seed), f"bid {bid}"))
        if game.hand.tricks_won[1] == taken:
            return game
    raise AssertionError("no such deal")


def test_makers_who_go_out_win_from_behind():
    game = six_handed_game(4, 4, (53, 50))
    assert (game.scores, game.winners) == ((57, 54) * 3, (1, 3, 5))
    assert six_handed_game(4, 4, (53, 50), makers_go_out=False).winners == (0, 2, 4)
    assert six_handed_game(5, 4, (53, 50)).winners == (0, 2, 4)


def test_a_side_that_sinks_to_the_losing_score_ends_the_game():
    assert six_handed_game(5, 4, (0, -49)).winners == (0, 2, 4)
    assert not six_handed_game(5, 4, (0, -48)).is_over
    assert not new_game(SIX_HANDED, scores=[-54] * 6).is_over


def test_three_pairs_each_score_their_own_tricks_and_keep_them_after_a_renege():
    rules = Rules(players=6, sides=3, copies=2, auction=Auction())
    hand = apply(new_hand(seed=4, rules=rules), "bid 8", *["pass"] * 5, "call H")
    end = played_out(hand)
    assert sum(end.tricks_won[:3]) == 8
    assert end.points == (end.tricks_won[0], -8, end.tricks_won[2]) * 2

    def wrong(hand):
        return [card for card in hand.holdings[hand.turn] if f"play {card}" not in offered(hand)]

    while not (hand.turn % 3 == 1 and hand.tricks_won[0] != hand.tricks_won[2] and wrong(hand)):
        hand = apply(hand, legal_actions(hand)[0])
    assert renege(hand, wrong(hand)[0]).points == (hand.tricks_won[0], -8, hand.tricks_won[2]) * 2


DUMMY = ["KH TH 9S AC 9D", "JH JD AH AS QH", "KS QS KC QC AD"]


def dummy(*actions):
    kitty = "JS TS KD QD TD JC TC 9C"
    return scripted(*actions, holdings=DUMMY, kitty=kitty, dealer=0, rules=THREE_HANDED_DUMMY)


def test_the_maker_takes_the_dummy_unseen_after_the_dealers_discard():
    hand = dummy("order")
    assert (hand.turn, hand.holding_sizes) == (0, (6, 5, 5))
    hand = apply(hand, "9D")
    assert spelt(hand.holdings[1]) == "AS JS TS AH QH JH KD QD JD TD"
    assert Card.parse("JS") in view(hand, 2).unseen
    assert apply(hand, "JS", "TS", "KD", "QD", "TD").phase is Phase.PLAYING


def test_going_alone_declines_the_dummy_and_nobody_sits_out():
    hand = dummy("order alone", "9D")
    assert (hand.phase, hand.holding_sizes, hand.contract.sitting_out) == ("playing", (5,) * 3, ())
    assert played_out(apply(hand, "JH", "KS", "9H", "JD", "QS", "TH", "AH")).points == (0, 4, 0)


def test_four_without_partners_are_allies_against_the_maker():
    hand = played_out(scripted("pass", "order", sides=4))
    assert hand.points == (2, 0, 2, 2)
    assert "order alone" not in offered(scripted(sides=4))


@pytest.mark.parametrize(
    ("holding", "options", "is_offered"),
    [
        ("AD 9D 9S TS TC", {"ace_no_face": True}, True),
        ("9C 9D 9S TS TC", {"ace_no_face": True}, False),
        ("9C 9D 9S TS TC", {"ace_no_face": True, "farmers_hand": True}, True),
        ("JS 9D 9S TS TC", {"ace_no_face": True, "farmers_hand": True}, False),
        ("AD 9D 9S TS TC", {"farmers_hand": True}, False),
        ("AD JS 9S TS TC", {"ace_no_face": True}, False),
        ("AD JK 9S TS TC", {"ace_no_face": True, "joker": True}, False),
    ],
)
def test_ace_no_face(holding, options, is_offered):
    others = [FARMER[1], FARMER[2].replace("AD", "JC"), FARMER[3]]
    assert ("redeal" in offered(scripted(holdings=[holding, *others], **options))) == is_offered


def test_at_buck_a_turned_club_is_trump_at_once():
    holdings = ["JH JD AH AS 9H", "KH TH 9S AC 9D", "KS QS KC QC AD", "QH TS TC KD QD"]
    hand = scripted(holdings=holdings, upcard="9C", rules=BUCK)
    assert (hand.phase, hand.turn, hand.holding_sizes) == (Phase.PLAYING, 0, (5,) * 4)
    assert hand.contract == Contract(3, Suit.CLUBS, 1)
    assert str(hand).startswith("Clubs are trump, because one was turned up.")
    free = Rules(buck=Buck(forced_suit=None))
    assert offered(scripted(holdings=holdings, upcard="9C", rules=free)) == ["pass", "order"]


def test_at_buck_a_hand_that_all_pass_is_played_at_no_trump_if_that_is_on():
    assert scripted(*["pass"] * 8, rules=BUCK).contract == Contract(3, NoTrump.HIGH, 1)
    assert scripted(*["pass"] * 8, buck=Buck()).points == (0, 0, 0, 0)


def test_at_buck_the_maker_marches_if_all_drop():
    hand = scripted("pass", "order", "TS", rules=BUCK)
    assert (hand.turn, offered(hand)) == (2, ["stay", "drop"])
    hand = apply(hand, "drop", "drop", "drop")
    assert (hand.points, hand.tricks, hand.contract.sitting_out) == ((0, 5, 0, 0), (), (0, 2, 3))


def test_at_buck_each_scores_his_tricks_or_is_set():
    holdings = ["AS AC 9C TC 9D", "JH JD AH KS KC", "QS TS QC QD TD", "KH QH TH AD KD"]
    hand = scripted("order", "KD", "stay", "stay", "drop", holdings=holdings, rules=BUCK)
    hand = apply(hand, "AS", "KS", "QS", "AC")
    assert renege(hand, "JH").points == (1, -5, 0, 0)
    hand = apply(hand, "KC", "QC")
    end = played_out(hand)
    assert (end.tricks_won, end.points) == ((2, 3, 0, 0), (-5, 3, -5, 0))


RECIPES = {
    "48 cards": (
        Rules(
            copies=2,
            no_trump=True,
            low_no_trump=True,
            stick_the_dealer=True,
            target_score=50,
            auction=Auction(minimum=6, moon_points=24),
        ),
        (12, 0),
    ),
    "partner's best": (
        Rules(
            stick_the_dealer=True,
            target_score=40,
            auction=Auction(call_points=(12,), moon_points=24),
        ),
        (6, 0),
    ),
    "three pairs": (
        Rules(players=6, sides=3, copies=2, target_score=50, auction=Auction()),
        (8, 0),
    ),
    "Hasenpfeffer": (Rules(joker=True, widow=1, auction=Auction(minimum=1, repeat=True)), (6, 1)),
}


@pytest.mark.parametrize(("rules", "sizes"), RECIPES.values(), ids=RECIPES)
def test_a_recipe_deals_as_its_clubs_do_and_is_played_to_its_target(rules, sizes):
    deal, game = deal_cards(deck(rules), rules=rules), new_game(rules)
    assert (len(deal.holdings[0]), len(deal.kitty)) == sizes
    while not game.is_over:
        assert len(game.hands) < 100
        game = next_hand(game, seed=1)
        while game.turn is not None:
            game = apply(game, RuleBot()(view(game, game.turn)))
    assert game.scores[game.winners[0]] >= rules.target_score


def test_a_gift_stays_seen_by_its_giver_whoever_plays_its_twin():
    holdings = ["AS AS KS KS QS QS JS JS", "AH KH QH JH AD KD QD JD"]
    holdings += ["AH KH QH JH AC KC QC JC", "AD KD QD JD AC KC QC JC"]
    hand = double_deck("bid moon 2 S", *["pass"] * 3, "QS", "QS", holdings=holdings)
    hand = apply(hand, "give AH", "give KH", "AS", "AH", "JC")
    assert spelt(card for card in view(hand, 2).unseen if card.suit is Suit.HEARTS) == "KH QH JH"
    assert spelt(card for card in view(hand, 0).unseen if card.suit is Suit.HEARTS) == (
        "KH QH QH JH JH"
    )


def test_a_contract_shows_its_calls_and_who_sits_out_only_if_it_has_them():
    assert repr(Contract(0, "S", 3)).endswith("moon=False)")
    called = Contract(0, "S", 8, alone=True, moon=True, calls=2, sitting_out=[4, 2])
    assert repr(called).endswith("moon=True, calls=2, sitting_out=(2, 4))")


def test_a_stake_for_calling_may_be_a_single_point():
    assert Auction(call_points=[2, 1]).call_points == (2, 1)


def test_a_widow_of_one_card_is_enough_to_offer_going_without_it():
    assert "order alone" in offered(new_hand(seed=1, rules=Rules(players=3, widow=1)))
    assert "order alone" not in offered(new_hand(seed=1, rules=Rules(players=3)))
