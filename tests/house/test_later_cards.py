"""A card that a seat plays may show that a house rule forbade one of its earlier moves."""

import random

import attrs
import pytest

from euchre import (
    Decision,
    HouseRule,
    InvalidDeal,
    Rank,
    Reason,
    Rules,
    apply,
    from_json,
    new_hand,
    new_view,
    to_json,
    view,
)
from tests.support import course, every_preset, played_out, refusal


class LeadAnAce(HouseRule):
    """A leader with an ace must lead one."""

    def forbids_with(self, hand, action, holding):
        if hand.decision is not Decision.LEAD or action.card.rank is Rank.ACE:
            return None
        return "must lead an ace" if any(card.rank is Rank.ACE for card in holding) else None


TABLE = {"seat": 0, "upcard": "9H", "rules": Rules(house=[LeadAnAce()])}
FIRST_TRICK = "order, discard 9H, KD, 9D, TD, 9C"
BLAME = "seat 1's earlier 'play KD' would have been forbidden"


def test_a_history_is_refused_if_a_later_card_belies_a_move():
    with pytest.raises(InvalidDeal, match=f"{BLAME}.*LeadAnAce"):
        new_view("AS KS 9S JH", history=f"{FIRST_TRICK}, AD, QD, QC", **TABLE)


def test_a_view_refuses_the_card_that_belies_a_move():
    seen = new_view("AS KS 9S JH", history=FIRST_TRICK, **TABLE)
    error = refusal(seen, "AD")
    assert (error.reason, error.seat, error.rule) == (Reason.HOUSE_RULE, 1, LeadAnAce())
    assert BLAME in str(error)
    assert apply(seen, "QD").turn == 2


@every_preset
def test_no_hand_that_was_really_played_is_refused(rules):
    rules = attrs.evolve(rules, house=[LeadAnAce()])
    for seed in range(3):
        end = played_out(new_hand(seed=seed, rules=rules), random.Random(seed).choice)
        for hand in course(end)[::3]:
            for seat in 0, None:
                seen = view(hand, seat)
                assert from_json(to_json(seen), house=[LeadAnAce]) == seen
