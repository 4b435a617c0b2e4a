import random
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    DOUBLE_DECK,
    FIVE_HANDED,
    Contract,
    Deal,
    Decision,
    IllegalAction,
    Rules,
    Unsupported,
    apply,
    claim,
    legal_actions,
    new_game,
    new_hand,
    new_view,
    view,
)
from euchre._moving.claims import is_sure_of_the_rest
from euchre.analysis import can_claim, sample
from euchre.house import TrumpMustBeBroken
from tests.support import course, every_preset, examples, played_out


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
                answer = is_sure_of_the_rest(seen)
                is_secret = hand.contract.called and hand.contract.partner is None
                assert can_claim(seen) == (answer and not is_secret)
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


def test_nobody_can_claim_while_the_called_partner_is_unknown():
    holdings = ["JS KH JD TD KC", "KS KD QD 9D AC", "TS 8S TH 9H AD", "AS QS QC 9C 8C"]
    deal = Deal([*holdings, "9S JH 8D JC TC"], upcard="AH", kitty="QH 8H")
    bidding = "pass", "pass", "order", "discard JS", "partner JD"
    cards = "9D AD 9C 8D TD 9H AS JH KH KS TC KC AC TH QC TS QS 9S".split()
    seen = view(apply(new_hand(deal, rules=FIVE_HANDED), *bidding, *cards), 0)
    assert is_sure_of_the_rest(seen) and not can_claim(seen)


def is_taken(state, seat):
    try:
        claim(state, seat=seat)
    except (IllegalAction, Unsupported):
        return False
    return True


@every_preset
@given(seed=st.integers(0, 2**32))
@examples(30)
def test_can_claim_says_whether_a_claim_would_be_taken(rules, seed):
    end = played_out(new_hand(seed=seed, rules=rules), random.Random(seed).choice)
    for hand in course(end):
        for seat in range(rules.players):
            seen = view(hand, seat)
            assert can_claim(seen) == is_taken(hand, seat) == is_taken(seen, seat)


def test_under_a_rule_that_forbids_the_claimer_still_chooses_its_card_for_this_trick():
    table = {"seat": 0, "upcard": "9H", "rules": Rules(house=[TrumpMustBeBroken()])}
    history = "order, discard 9S, 9C, TC, QC"
    # The nine of trumps wins this trick, but it could lose a later one.
    assert can_claim(new_view("JH JD AH KH 9H", history=history, **table))


def test_a_higher_trump_that_must_fall_on_this_trick_is_no_threat():
    history = "pass, pass, pass, order, discard ?, QH, KH, QS, 9D, 9S, 9C, AS, TS, AC, KC, QC, JD"
    assert can_claim(new_view("JH QD", seat=3, upcard="KD", history=f"{history}, TD, AD"))


@pytest.mark.parametrize(
    ("holding", "seat", "upcard", "cards", "answer"),
    [
        # The last card is a trump, and so may be that of a later seat.
        ("KC", 1, "AC", "QS AD AS TS QD KS TD KD AH 9H QH 9C 9S JH 9D AC TH", False),
        # A trump that must fall on this trick cannot stop the side suit later.
        ("AS KD JD", 3, "TS", "9D JS QD AD JC QS KH 9S KS", True),
    ],
)
def test_a_claim_in_the_middle_of_a_trick(holding, seat, upcard, cards, answer):
    history = ["order", "discard ?", *cards.split()]
    seen = new_view(holding, seat=seat, upcard=upcard, history=history)
    assert can_claim(seen) == is_sure(seen, 30) == answer


def test_the_last_card_of_a_hand_is_no_claim_if_it_loses():
    facts = {"contract": Contract(0, "H", 3), "leader": 0, "tricks_won": (2, 2)}
    assert can_claim(new_view("AS", seat=3, trick="9S TS KS", **facts))
    assert not can_claim(new_view("QS", seat=3, trick="9S TS KS", **facts))
