import random
from collections import Counter
from itertools import combinations, permutations
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    DOUBLE_DECK,
    THREE_HANDED_DUMMY,
    Card,
    Deal,
    EuchreError,
    GoUnder,
    Hidden,
    Phase,
    Rules,
    apply,
    from_json,
    legal_actions,
    legal_cards,
    new_game,
    new_hand,
    next_hand,
    renege,
    testing,
    to_json,
    view,
)
from euchre.analysis import sample
from tests.support import played_out, scripted


@given(testing.hands(testing.rules()), st.integers())
def test_a_sample_replays_legally_and_gives_the_same_view(hand, seed):
    if hand.trick and not hand.is_over and seed % 2:
        following = legal_cards(hand.holdings[hand.turn], hand.trick.cards[0], hand.trump)
        wrong = [card for card in hand.holdings[hand.turn] if card not in following]
        hand = renege(hand, wrong[0]) if wrong else hand
    for seat in *range(hand.rules.players), None:
        guess = sample(view(hand, seat), seed)
        assert view(from_json(to_json(guess)), seat) == view(hand, seat)
        assert guess == sample(view(hand, seat), seed)


def every_fit(hand, seat):
    """Every pair of a deal and hidden choices that gives a seat's view, found without the sampler.

    It deals the unseen cards in every way, and tries every hidden choice. The kitty is a set.
    """
    seen = view(hand, seat)
    loose = set(seen.unseen)
    places = [set(holding) for holding in hand.deal.holdings]
    found = set()

    def play(state, history):
        if not history:
            if view(state, seat) == seen:
                found.add(key(state))
            return
        (_, action), *rest = history
        for choice in legal_actions(state):
            if choice == action or (
                isinstance(action, Hidden) and str(choice).startswith(action.kind)
            ):
                play(apply(state, choice), rest)

    def deal(holdings, pool):
        if len(holdings) == len(places):
            start = new_hand(Deal(holdings, hand.upcard), dealer=hand.dealer, rules=hand.rules)
            play(start, seen.history)
            return
        fixed = places[len(holdings)] - loose
        for cards in combinations(pool, 5 - len(fixed)):
            deal([*holdings, fixed | set(cards)], pool - set(cards))

    deal([], loose)
    return found


def key(hand):
    return hand.deal.holdings, hand.history


def is_uniform(counts):
    cells, expected = len(counts), counts.total() / len(counts)
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    return abs(chi_squared - (cells - 1)) < 4 * sqrt(2 * cells)


def late(seed, bids, cards_left, **options):
    rng = random.Random(seed)
    hand = apply(new_hand(seed=seed, rules=Rules(**options)), *bids)
    while hand.phase is not Phase.PLAYING or hand.holding_sizes[hand.turn] > cards_left:
        hand = apply(hand, rng.choice(legal_actions(hand)))
    return hand


@pytest.mark.parametrize(
    ("hand", "seat"),
    [
        (late(1, ["order"], 1), 1),
        (late(2, ["order"], 1), 3),
        (late(3, ["order"], 1), 0),
        (late(4, ["pass", "order"], 1, discard_upcard=False), 2),
        (late(2, ["order"], 1, must_hold_trump=True), 2),
    ],
    ids=range(5),
)
@pytest.mark.slow
def test_late_positions_are_sampled_uniformly_from_all_that_fit(hand, seat):
    fits, seen = every_fit(hand, seat), view(hand, seat)
    counts = Counter(key(sample(seen, seed)) for seed in range(15 * len(fits)))
    assert len(fits) > 10
    assert set(counts) == fits
    assert is_uniform(counts)


def share(seen, event, samples=3000):
    return sum(bool(event(sample(seen, seed))) for seed in range(samples)) / samples


def test_the_unseen_discard_is_the_upcard_one_time_in_six():
    seen = view(scripted("order", "TS"), 0)
    assert share(seen, lambda guess: guess.upcard not in guess.holdings[3]) == pytest.approx(
        1 / 6, abs=0.025
    )


def test_a_dealer_who_sits_out_may_have_passed_on_the_upcard():
    hand = scripted("pass", "order alone", "TS", "QH", "9S", partners_best=True)
    # He keeps it five times in six, gives it one time in five, and it is kept five times in six.
    chance = share(view(hand, 0), lambda guess: guess.upcard in guess.holdings[1])
    assert chance == pytest.approx(5 / 6 * 1 / 5 * 5 / 6, abs=0.025)


def test_the_kitty_is_shuffled_too():
    seen = view(played_out(scripted(*["pass"] * 4, "spades")), 0)
    counts = Counter(sample(seen, seed).deal.kitty for seed in range(600))
    assert set(counts) == set(permutations(seen.unseen))
    assert is_uniform(counts)


def test_any_three_of_the_cards_played_may_have_come_from_going_under():
    holdings = ["9C 9D 9S AS AC", "TH TS TC KH JD", "KS QS KC QC AD", "QH JH AH KD QD"]
    hand = scripted("go under 9C 9D 9S", *["pass"] * 4, "spades", holdings=holdings, go_under=True)
    guesses = [sample(view(played_out(hand), 1), seed) for seed in range(1200)]
    assert {guess.history[0][1] for guess in guesses} == {GoUnder("9C 9D 9S")}
    counts = Counter(guess.deal.kitty for guess in guesses)
    assert len(counts) == 5 * 4 * 3
    assert is_uniform(counts)


def test_a_tight_position_does_not_stall():
    """Seat 1 shows out of three suits, so its last card can only be a heart."""
    holdings = ["AS AD AC KS KD", "7H 8H 9H TH QH", "KH AH JH JD JK", "QS QD QC TS TD"]
    options = {"lowest_rank": 7, "joker": True}
    hand = scripted(*["pass"] * 4, "clubs", holdings=holdings, upcard="7S", **options)
    hand = apply(hand, "AS", "7H", "KH", "TS", "AD", "8H", "JD", "TD", "KD", "9H", "AH", "QD")
    hand = apply(hand, "AC", "TH", "JK", "QC")
    for seed in range(50):
        assert sample(view(hand, 0), seed).holdings[1][0].suit == Card.parse("QH").suit


def test_the_view_of_a_game_is_sampled_as_its_hand():
    seen = view(apply(next_hand(new_game(), seed=1), "order"), 2)
    assert sample(seen, 3) == sample(seen.hand, 3)
    with pytest.raises(EuchreError, match="no hand yet"):
        sample(view(new_game(), 0), 1)


def test_bad_arguments():
    for seen, seed in (scripted(), 1), (new_game(), 1), (view(scripted(), 0), 1.0):
        with pytest.raises(TypeError):
            sample(seen, seed)


TWO_DECKS = ["JH JD AH KH QH AS KS QS", "JS JC AC KC QC AD KD QD"] * 2


def twins_dealt(*actions):
    return apply(new_hand(Deal(TWO_DECKS), dealer=3, rules=DOUBLE_DECK), *actions)


def test_twins_are_sampled_as_two_physical_cards():
    seen, jack = view(twins_dealt(), 0), Card.parse("JS")
    # Wherever the first lies, 7 of the other 23 places are in the same holding.
    together = share(seen, lambda guess: any(held.count(jack) == 2 for held in guess.holdings))
    assert together == pytest.approx(7 / 23, abs=0.025)


def test_a_card_that_was_given_and_then_played_may_have_been_the_makers_own():
    hand = twins_dealt("bid moon 1 H", *["pass"] * 3, "QS", "give JH", "JH")
    seen, jack = view(hand, 2), Card.parse("JH")
    # The other jack was dealt to the maker one time in three. He keeps it seven times in eight,
    # and is then able to lead either of two.
    holds_it = 1 / 3 * 7 / 8 * 2
    chance = holds_it / (holds_it + 1 / 3 * 1 / 8 + 2 / 3)
    assert share(seen, lambda guess: jack in guess.holdings[0]) == pytest.approx(chance, abs=0.025)


def test_each_of_the_makers_ten_cards_is_as_likely_to_have_come_from_the_dummy():
    hand = apply(new_hand(seed=1, rules=THREE_HANDED_DUMMY), "order")
    while not hand.trick:
        hand = apply(hand, legal_actions(hand)[-1])
    led, seen = hand.trick.cards[0], view(hand, 2)
    assert share(seen, lambda guess: led in guess.deal.kitty) == pytest.approx(0.5, abs=0.025)
