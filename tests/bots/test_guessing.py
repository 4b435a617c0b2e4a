"""Guesses in bulk, against the sampler and against what the players would really have done."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from euchre import PRESETS, TOURNAMENT, Rules, apply, legal_actions, new_hand, new_view, view
from euchre.analysis import sample
from euchre.analysis._sampler import Sampler
from euchre.bots import RuleBot, card_odds
from euchre.bots._model.position import Position
from euchre.bots._search.guesses import BulkSampler, as_arrays
from euchre.bots._search.pool import Pool
from tests.support import FARMER, course, scripted


def eventful(name, moves):
    """A hand in which the last legal bid is made, which brings every exchange of cards."""
    hand = new_hand(seed=2, rules=PRESETS[name])
    for _ in range(moves):
        legal = legal_actions(hand)
        helped = [action for action in legal if getattr(action, "calls", 0)]
        hand = apply(hand, (helped or legal)[-1])
    return hand


@pytest.mark.parametrize(
    "hand",
    [
        scripted("order", "TS", "JD", "KH", "AD"),
        scripted("order alone", "TS", "KS", "9C", "JH", rules=Rules(partners_best=True)),
        scripted("go under 9C 9D 9S", "pass", holdings=FARMER, rules=Rules(go_under=True)),
        eventful("THREE_HANDED_DUMMY", 12),
        eventful("FIVE_HANDED", 10),
        eventful("DOUBLE_DECK", 20),
        eventful("SIX_HANDED", 24),
    ],
    ids="voids gift under widow called moon six".split(),
)
def test_guesses_in_bulk_are_spread_as_the_samplers_are(hand):
    seen, rng = view(hand, 1), Random(0)
    sampler, table = Sampler(seen), Position(seen).model.table
    bulk = BulkSampler(seen, sampler, table, rng).draw(6000)
    singly = as_arrays([sampler.guess(rng) for _ in range(2500)], table)
    for ours, theirs in zip(*map(arrays_of, (bulk, singly)), strict=True):
        assert np.abs(ours.mean(axis=0) - theirs.mean(axis=0)).max() < 0.07


def arrays_of(guesses):
    return [guesses.held, guesses.kitty_top, *guesses.holdings, *guesses.named]


@pytest.mark.slow
def test_the_odds_agree_with_the_deals_in_which_the_bot_would_have_bid_so():
    before = new_view("9S TS 9C TC 9D", seat=2, upcard="9H")
    deals = (sample(before, seed) for seed in range(3000))
    loners = [hand for hand in deals if RuleBot()(view(hand, 1)) == "order alone"]
    found = Counter(card for hand in loners for card in hand.holdings[1])
    odds = card_odds(apply(before, "order alone"))
    assert len(loners) > 100
    assert max(abs(odds[card][1] - found[card] / len(loners)) for card in odds) < 0.17


def test_the_odds_at_a_stuck_dealer_hardly_depend_on_the_seed():
    seen = new_view("KS TS QC 9C 9H", seat=0, upcard="AD", history=["pass"] * 7, rules=TOURNAMENT)
    odds = [card_odds(seen, seed=seed)["JS"][2] for seed in range(5)]
    assert max(odds) - min(odds) < 0.05


@pytest.mark.parametrize("name", ["STANDARD", "SIX_HANDED", "THREE_HANDED_DUMMY", "FIVE_HANDED"])
@pytest.mark.slow
def test_no_guess_gives_a_seat_what_it_cannot_hold(name):
    hand = new_hand(seed=2, rules=PRESETS[name])
    while hand.turn is not None:
        hand = apply(hand, legal_actions(hand)[-1 - (hand.contract is None)])
    for state in course(hand)[-14::5]:
        seen = view(state, 1)
        possible = [set() for _ in state.holdings]
        for seed in range(400):
            for cards, held in zip(possible, sample(seen, seed).holdings, strict=True):
                cards.update(held)
        for card, chances in card_odds(seen, samples=24).items():
            assert all(card in cards for cards, p in zip(possible, chances, strict=True) if p)


def test_guesses_that_are_thinned_seat_by_seat_still_give_fair_odds():
    seen = new_view("9S TS 9C TC 9D 9H", seat=0, upcard="9H", history="pass, pass, order alone")
    position = Position(seen)

    def odds(most_moves, seed):
        pool = Pool(position, 3000, most_moves, Random(seed))
        return pool.odds(pool.weights(len(pool))), len(pool)

    in_full, drawn = odds(None, seed=0)
    thinned, kept = zip(*(odds(1500, seed) for seed in range(20)), strict=True)
    assert max(kept) < drawn / 5
    assert np.abs(np.mean(thinned, axis=0) - in_full).max() < 0.1
