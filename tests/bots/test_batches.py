"""Batches of hands on arrays, held to the core move by move."""

import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import FIVE_HANDED, PRESETS, Rules, apply, legal_actions, new_hand, testing, view
from euchre.bots import RuleBot
from euchre.bots._batch.moves import legal, step
from euchre.bots._model.position import Position, choice_of
from tests.bots.lockstep import as_a_batch, check
from tests.support import course, examples

UNDER = apply(new_hand(seed=1, rules=Rules(go_under=True)), "go under 9S 9H TC")


@given(testing.hands(testing.rules().filter(lambda rules: not rules.house)), st.integers())
@examples(150)
def test_a_batch_allows_moves_and_scores_as_the_core_does(dealt, seed):
    check([course(dealt)[0]], random.Random(seed))


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_hands_at_different_stages_move_together_as_the_core_moves_each(rules):
    check([new_hand(seed=seed, dealer=1, rules=rules) for seed in range(20)], random.Random(0))


@given(testing.hands(testing.rules().filter(lambda rules: not rules.house), phase="over"))
@examples(30)
def test_the_model_judges_a_hand_of_a_batch_as_it_does_that_seats_view(end):
    start = course(end)[0]
    position = Position(view(start, None))
    model = position.model_to_the_end()
    hands = as_a_batch(start, position)
    for hand, (seat, action) in zip(course(end), end.history, strict=False):
        if action not in legal_actions(hand):  # an early end
            break
        alone = Position(view(hand, seat)).options(legal_actions(hand))
        values = model.options(hands, legal(model.table, hands)).values[0]
        assert values[np.isfinite(values)].tolist() == [option.value for option in alone.values()]
        step(model.table, hands, np.array([choice_of(model.table, action)]))


def test_an_upcard_that_was_turned_down_cannot_be_called():
    hand = apply(new_hand(seed=1, rules=FIVE_HANDED), *["pass"] * 5)
    hand = apply(hand, next(a for a in legal_actions(hand) if a != "pass" and not a.alone))
    position = Position(view(hand, hand.turn))
    table = position.model.table
    allowed = np.flatnonzero(legal(table, position.hands())[0]).tolist()
    assert allowed == sorted(choice_of(table, action) for action in legal_actions(hand))
    assert table.numbering.card_numbers[hand.upcard] not in allowed


@given(testing.hands(testing.rules()) | st.sampled_from([UNDER, apply(UNDER, *["pass"] * 7)]))
def test_what_is_public_in_a_batch_is_as_the_core_has_it_in_every_view(end):
    for hand in course(end)[: end.step if end.is_over else None]:
        for seat in None, hand.turn:
            position = Position(view(hand, seat))
            assert position.public.turn[0] == position.seat(hand.turn)
            stages = position.model.table.stages
            if hand.contract:
                assert stages.maker[position.public.stage[0]] == position.seat(hand.contract.maker)


def test_a_seat_that_goes_under_is_still_to_speak():
    assert Position(view(UNDER, 2)).public.turn[0] == UNDER.turn == 1
    last = apply(UNDER, *["pass"] * 7)
    assert RuleBot()(view(last, 0)) in legal_actions(last)
