"""The walk through the hidden cards, against the answer that the model itself implies."""

from collections import Counter

import pytest

from euchre import PRESETS, apply, legal_actions, new_hand, new_view, view
from euchre.analysis import sample
from euchre.bots import RuleBot, card_odds
from tests.support import course


def test_the_odds_agree_with_the_deals_in_which_the_bot_would_have_bid_so():
    before = new_view("9S TS 9C TC 9D", seat=2, upcard="9H")
    deals = (sample(before, seed) for seed in range(3000))
    loners = [hand for hand in deals if RuleBot()(view(hand, 1)) == "order alone"]
    found = Counter(card for hand in loners for card in hand.holdings[1])
    odds = card_odds(apply(before, "order alone"), samples=1500)
    assert len(loners) > 100
    assert max(abs(odds[card][1] - found[card] / len(loners)) for card in odds) < 0.17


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
