import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    BID_EUCHRE,
    BRITISH,
    BUCK,
    DOUBLE_DECK,
    FIVE_HANDED,
    PRESETS,
    SIX_HANDED,
    THREE_HANDED,
    THREE_HANDED_DUMMY,
    TWO_HANDED,
    Auction,
    EuchreError,
    Moon,
    Pass,
    Phase,
    Rules,
    Scoring,
    Unsupported,
    apply,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    renege,
    testing,
    view,
)
from euchre._rules.form import form_of
from euchre.analysis import action_values, solve
from euchre.analysis._solver import MOST_SOLVED_CARDS
from euchre.bots import RuleBot
from tests.analysis.lockstep import is_late, margin, plain_search
from tests.support import any_options, course, scripted

TWO_TEAMS = any_options().filter(lambda rules: not form_of(rules).scores_apart)


@given(testing.hands(TWO_TEAMS, phase="over"), st.data())
def test_the_last_twelve_cards_agree_with_a_plain_search(end, data):
    late = [h for h in course(end) if h.is_over or (h.phase is Phase.PLAYING and is_late(h, 12))]
    for hand in late[0], data.draw(st.sampled_from(late)):
        assert solve(hand) == plain_search(hand)
        assert action_values(hand) == {
            action: margin(plain_search(apply(hand, action)), hand.turn, hand)
            for action in legal_actions(hand)
        }


@pytest.mark.slow
def test_whole_deals_agree_with_a_plain_search():
    """SOLVER_DEALS sets how many."""
    rng = random.Random(0)
    for seed in range(int(os.environ.get("SOLVER_DEALS", "3"))):
        hand = apply(new_hand(seed=seed, dealer=seed % 4), *["pass"] * rng.randrange(8))
        while hand.phase is not Phase.PLAYING:
            hand = apply(hand, rng.choice(legal_actions(hand)[-6:][hand.contract is None :]))
        assert solve(hand) == plain_search(hand), repr(hand)


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        (DOUBLE_DECK, 16),
        (SIX_HANDED, 15),
        (Rules(players=2, copies=2, lowest_rank="J", no_trump=True, auction=Auction()), 12),
    ],
)
@pytest.mark.slow
def test_endings_with_twins_agree_with_a_plain_search(rules, cards):
    """SOLVER_DEALS sets how many."""
    rng = random.Random(0)
    for seed in range(int(os.environ.get("SOLVER_DEALS", "15"))):
        hand = new_hand(seed=seed, rules=rules)
        while hand.phase is not Phase.PLAYING or not is_late(hand, cards):
            hand = (
                apply(hand, RuleBot()(view(hand, hand.turn))) if hand.contract else bid(hand, rng)
            )
        assert solve(hand) == plain_search(hand), repr(hand)


def bid(hand, rng):
    """A first bid that is often made and often missed, and then passes."""
    actions = [action for action in legal_actions(hand) if not isinstance(action, Moon)]
    if hand.history and Pass() in actions:
        return apply(hand, Pass())
    return apply(hand, rng.choice(actions[1 : 1 + len(actions) * 2 // 3]))


def test_the_discards_of_a_widow_agree_with_a_plain_search():
    for seed in range(3):
        hand = apply(new_hand(seed=seed, rules=Rules(players=2, widow=2)), "order")
        hand = apply(hand, legal_actions(hand)[0])
        assert solve(hand) == plain_search(hand)


@pytest.mark.parametrize("function", [solve, action_values])
@pytest.mark.parametrize(
    ("rules", "bids", "words"),
    [
        (BUCK, [], "4 sides that score apart"),
        (Rules(players=3, auction=Auction()), ["bid moon", "H"], "3 sides that score apart"),
        (DOUBLE_DECK, ["bid 4 H", "pass", "pass", "pass"], "32 cards to play"),
        (Rules(players=2, auction=Auction()), ["bid moon", "H"], "12 tricks to play"),
        (Rules(players=3, widow=8), ["order"], "7,722 ways to give and discard"),
        (THREE_HANDED_DUMMY, [], "3 sides"),
        (Rules(sides=4), [], "4 sides"),
        (Rules(players=6, lowest_rank=7), [], "6 players"),
        (Rules(called_partner="any"), ["order"], "until the partner is called"),
        (FIVE_HANDED, ["order alone"], "25 cards to play"),
        (Rules(players=2, widow=1), [], "a widow"),
    ],
)
def test_what_is_beyond_the_solver_is_refused_by_name(function, rules, bids, words):
    with pytest.raises(Unsupported, match=words):
        function(apply(new_hand(seed=1, rules=rules), *bids))


@pytest.mark.slow
def test_a_table_that_pays_less_for_a_march_makes_the_makers_duck():
    rules = Rules(players=2, scoring=Scoring(made=3, march=1))
    for seed in range(60):
        hand = apply(new_hand(seed=seed, rules=rules), "order")
        assert solve(hand) == plain_search(hand)


@pytest.mark.parametrize("rules", [TWO_HANDED, Rules(players=2, farmers_hand=True, no_trump=True)])
@pytest.mark.slow
def test_the_bidding_agrees_with_a_plain_search(rules):
    for seed in range(4):
        hand = new_hand(seed=seed, rules=rules)
        assert solve(hand) == plain_search(hand)


@pytest.mark.parametrize("name", [n for n in PRESETS if n != "BUCK"])
def test_following_the_best_values_gives_the_solved_points(name):
    rules = PRESETS[name]
    for seed in range(5):
        hand = new_hand(seed=seed, rules=rules)
        while (rules.auction or rules.players % 2) and not (hand.contract and is_late(hand, 21)):
            hand = apply(hand, legal_actions(hand)[-1])
        points = solve(hand)
        while values := action_values(hand):
            hand = apply(hand, max(values, key=values.get))
        assert hand.points == points


def test_a_blind_call_and_exchanges_after_trump_is_made_are_solved():
    assert len(action_values(scripted(upcard="JK", rules=BRITISH))) == 4
    gifts = action_values(scripted("order alone", "TS", partners_best=True, go_under=True))
    assert len(gifts) == 5


def test_a_finished_hand_has_its_own_points():
    hand = renege(scripted("order", "TS", "JD"), "9D")
    assert (solve(hand), action_values(hand)) == ((2, 0, 2, 0), {})


@pytest.mark.parametrize("function", [solve, action_values])
@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (THREE_HANDED, "3 sides"),
        (BID_EUCHRE, "an auction"),
        (Rules(go_under=True), "go_under"),
        (Rules(partners_best=True), "partners_best"),
    ],
)
def test_bidding_that_cannot_be_solved_is_refused_by_name(function, rules, name):
    with pytest.raises(Unsupported, match=name):
        function(new_hand(seed=1, rules=rules))


@pytest.mark.parametrize("function", [solve, action_values])
def test_a_view_cannot_be_solved(function):
    with pytest.raises(TypeError, match="HandState"):
        function(view(scripted(), 0))


@pytest.mark.parametrize("function", [solve, action_values])
def test_a_game_is_solved_as_its_hand(function):
    game = apply(next_hand(new_game(), seed=1), "pass", "order")
    assert function(game) == function(game.hand)
    with pytest.raises(EuchreError, match="no hand yet"):
        function(new_game())


def best_bidding(hand):
    """Minimax over the bidding of two partnerships, down to positions in which trump is made."""
    if hand.contract or hand.is_over:
        return solve(hand)
    results = [best_bidding(apply(hand, action)) for action in legal_actions(hand)]
    return max(results, key=lambda points: margin(points, hand.turn, hand))


@pytest.mark.parametrize("seed", [1, 4, 5])
def test_a_partner_is_no_opponent_before_trump_is_made(seed):
    hand = new_hand(seed=seed)
    assert solve(hand) == best_bidding(hand)
    assert action_values(hand)[Pass()] == margin(best_bidding(apply(hand, "pass")), 1, hand)


def test_the_most_cards_that_can_be_solved_fit_the_searchs_bits():
    rules = Rules(lowest_rank=7, auction=Auction())
    for seed in range(4):
        hand = apply(new_hand(seed=seed, rules=rules), "bid 4", "pass", "pass", "pass", "H")
        while sum(hand.holding_sizes) > MOST_SOLVED_CARDS:
            hand = apply(hand, legal_actions(hand)[0])
        points = solve(hand)
        while values := action_values(hand):
            hand = apply(hand, max(values, key=values.get))
        assert hand.points == points
