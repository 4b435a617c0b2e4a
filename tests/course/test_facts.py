"""What a game is told of a hand: the decision, the sides, the outcome and the step."""

import pytest
from hypothesis import given

from euchre import (
    BRITISH,
    BUCK,
    PEPPER,
    SIX_HANDED,
    THREE_HANDED,
    Bid,
    Decision,
    Moon,
    Outcome,
    Rules,
    apply,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    renege,
    testing,
    undo,
    view,
)
from tests.support import FARMER, course, makers_tricks, played_out, scripted


def decisions(hand):
    return [str(state.decision) for state in course(hand)]


def test_the_decisions_of_each_form():
    standard = scripted(*["pass"] * 4, "call S", "AS", "9S", "KS", "TS")
    assert decisions(standard) == ["order"] * 4 + ["call", "lead"] + ["follow"] * 3 + ["lead"]
    helped = scripted("order alone", "TS", "AD", "9C", partners_best=True)
    assert decisions(helped) == ["order", "discard", "give", "discard", "lead"]
    blind = scripted("call H", "TS", "pass", upcard="JK", rules=BRITISH)
    assert decisions(blind) == ["name_trump", "discard", "go_alone", "defend_alone"]
    auction = apply(new_hand(seed=1, rules=PEPPER), "bid moon")
    assert decisions(auction) == ["bid", "name_trump"]
    assert scripted("order", "TS", rules=BUCK).decision is Decision.STAY


def test_the_high_bid_leads_the_auction_and_stays_when_it_has_won():
    hand = apply(new_hand(seed=1, rules=PEPPER), "pass", "bid 2", "pass", "bid moon", "call H")
    bids = [None, None, (2, Bid(2)), (2, Bid(2)), (0, Moon()), (0, Moon())]
    assert [state.high_bid for state in course(hand)] == bids
    assert scripted("order").high_bid is None


def test_makers_and_defenders_include_those_who_sit_out():
    assert (scripted().makers, scripted().defenders) == ((), ())
    alone = scripted("pass", "order alone")
    assert (alone.makers, alone.defenders) == ((1, 3), (0, 2))
    three = scripted("pass", "order", dealer=2, rules=THREE_HANDED)
    assert (three.makers, three.defenders) == ((1,), (0, 2))
    six = apply(new_hand(seed=1, rules=SIX_HANDED), "bid moon", "call H")
    assert (six.makers, six.defenders) == ((1, 3, 5), (0, 2, 4))


@pytest.mark.parametrize(
    ("hand", "outcome"),
    [
        (scripted("order"), None),
        (scripted(*["pass"] * 8), Outcome.THROWN_IN),
        (scripted("redeal", holdings=FARMER, farmers_hand=True), Outcome.REDEALT),
        (renege(scripted("order", "TS", "JD"), "9D"), Outcome.RENEGED),
        (played_out(scripted("order")), Outcome.MADE),
        (played_out(scripted("pass", "order")), Outcome.EUCHRED),
        (played_out(scripted("order alone", alone_must_take_five=True)), Outcome.EUCHRED),
        (scripted("order", "TS", "drop", "drop", "drop", rules=BUCK), Outcome.MARCH),
    ],
)
def test_outcomes(hand, outcome):
    assert hand.outcome is view(hand, None).outcome is outcome


@given(testing.hands(testing.rules()))
def test_the_outcome_of_a_hand_that_is_played_out_follows_from_its_tricks(hand):
    hand = played_out(hand)
    if hand.tricks and not any(hand.holding_sizes[seat] for seat in hand.tricks[0].seats):
        won = makers_tricks(hand)
        assert (hand.outcome is Outcome.MARCH) == (won == len(hand.tricks))
        assert (hand.outcome is Outcome.EUCHRED) == (won < hand.contract.target)
    assert hand.outcome is not None and hand.decision is None


@given(testing.games(testing.rules()))
def test_a_step_is_a_deal_or_an_action(game):
    hands = (*game.hands, game.hand) if game.turn is not None else game.hands
    assert all(hand.step == len(hand.history) for hand in hands)
    assert game.step == view(game, 0).step == sum(1 + hand.step for hand in hands)
    if game.step:
        assert undo(game).step == game.step - 1
    if actions := legal_actions(game):
        assert apply(game, actions[0]).step == game.step + 1


def test_a_game_starts_at_step_zero_whatever_the_scores():
    game = new_game(Rules(target_score=20), scores=(5, 3, 5, 3))
    assert (game.step, next_hand(game, seed=1).step) == (0, 1)
