import random
from itertools import combinations

import pytest

from euchre import (
    DOUBLE_DECK,
    Decision,
    apply,
    legal_actions,
    new_game,
    new_hand,
    new_view,
    view,
)
from euchre.analysis import can_claim, sample
from tests.support import every_preset


def wins_the_rest(hand, seat, finished):
    """A plain search with every card seen, in which all the other seats try to stop it."""
    is_on = all(trick.winner == seat for trick in hand.tricks[finished:])
    if hand.is_over or not is_on:
        return is_on
    results = (wins_the_rest(apply(hand, action), seat, finished) for action in legal_actions(hand))
    return any(results) if hand.turn == seat else all(results)


def is_sure(seen, tries):
    """Whether one card for this trick wins the rest in every deal that is tried."""
    cards = legal_actions(seen)
    for seed in range(tries):
        deal, finished = sample(seen, seed), len(seen.tricks)
        cards = [card for card in cards if wins_the_rest(apply(deal, card), seen.seat, finished)]
        if not cards:
            break
    return bool(cards)


@every_preset
@pytest.mark.slow
def test_a_claim_is_good_in_every_deal_and_a_refusal_has_a_deal_that_shows_why(rules):
    rng, answers = random.Random(0), set()
    for seed in range(25):
        hand = new_hand(seed=seed, rules=rules)
        while actions := legal_actions(hand):
            seen = view(hand, hand.turn)
            if hand.phase == "playing" and len(seen.holding) <= 3 - (rules.players > 4):
                answer = can_claim(seen)
                answers.add((answer, hand.decision))
                assert is_sure(seen, 10 if answer else 5000) == answer, repr(seen)
            hand = apply(hand, rng.choice(actions))
    assert answers == {
        (answer, d) for answer in (True, False) for d in (Decision.LEAD, Decision.FOLLOW)
    }


def at_the_first_lead(holding, history="order, discard ?"):
    return new_view(holding, seat=1, upcard="9H", history=history)


def test_side_winners_are_good_only_when_the_trumps_can_be_drawn():
    assert can_claim(at_the_first_lead("JH JD AH KH AS"))
    assert not can_claim(at_the_first_lead("JH JD AH AS AC"))


def test_a_gap_in_the_trumps_is_safe_only_if_nobody_can_guard_it():
    top = "JH JD AH KH QH TH".split()
    claims = {cards for cards in combinations(top, 5) if can_claim(at_the_first_lead(cards))}
    assert {"".join(set(top) - set(cards)) for cards in claims} == {"AH", "KH", "QH", "TH"}


def test_a_twin_that_is_played_later_does_not_win():
    history = "bid 3 NT, pass, pass, pass"
    seen = new_view("AS AS KS AH AH KH AD AC", seat=1, rules=DOUBLE_DECK, history=history)
    assert can_claim(seen)


def test_only_the_seat_to_play_can_claim():
    assert not can_claim(
        new_view("JH JD AH KH QH", seat=2, upcard="9H", history="order, discard ?")
    )
    assert not can_claim(at_the_first_lead("JH JD AH KH QH", history=""))
    assert not can_claim(view(new_game(), 0))
    with pytest.raises(TypeError, match="view must be a View"):
        can_claim(new_hand(seed=1))
