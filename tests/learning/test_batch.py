import os
import pickle
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    DOUBLE_DECK,
    EuchreError,
    IllegalAction,
    Reason,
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
    undo,
)
from euchre.learning import Batch, all_actions, hand, new_batch, playouts, step
from tests.learning.lockstep import check
from tests.support import FARMER, any_options, every_preset, examples, played_out, scripted


@every_preset
def test_a_batch_agrees_with_the_core_move_by_move(rules):
    check(rules, size=100, seed=1, observed=3)


@given(any_options(), st.integers(0, 99))
@examples(60)
def test_it_does_so_under_any_rules(rules, seed):
    check(rules, size=24, seed=seed, observed=3)


def test_it_does_so_for_the_rare_holdings_that_may_be_thrown_in():
    check(Rules(lowest_rank=7, farmers_hand=True, go_under=True), 300, seed=1, observed=9)
    check(Rules(lowest_rank=7, ace_no_face=True, must_hold_trump=True), 300, seed=1, observed=9)


@given(any_options(), st.integers(0, 99))
@examples(15)
def test_a_step_accepts_exactly_what_the_mask_marks(rules, seed):
    rng, batch = np.random.default_rng(seed), new_batch(1, seed=seed, rules=rules)
    while not batch.is_over[0]:
        for number in rng.integers(len(all_actions(rules)), size=4):
            if not batch.masks[0, number]:
                with pytest.raises(IllegalAction, match="row 0: seat"):
                    step(batch, [number])
        batch = step(batch, [rng.choice(np.flatnonzero(batch.masks[0]))])


@pytest.mark.parametrize("number", [-1, 59, 64, 2**31, 2**63 - 1, -(2**63), 24 + 2**32])
@pytest.mark.parametrize("moves", [0, 1, 2])
def test_a_number_out_of_range_is_refused_at_every_kind_of_stage(number, moves):
    batch = new_batch(3, seed=1)
    for _ in range(moves):
        batch = step(batch, np.where(batch.masks[:, 25], 25, batch.masks.argmax(axis=1)))
    before, actions = pickle.dumps(batch), batch.masks.argmax(axis=1)
    actions[2] = number
    with pytest.raises(IllegalAction, match=f"row 2: {number} is no action") as caught:
        step(batch, actions)
    assert (caught.value.reason, pickle.dumps(batch)) == (Reason.NOT_IN_RULES, before)


@pytest.mark.parametrize(
    ("actions", "error"),
    [
        ([24], EuchreError),
        (24, EuchreError),
        ([[24, 24]], EuchreError),
        ([[24], [24, 24]], EuchreError),
        ([24.0, 24.0], TypeError),
        ([True, True], TypeError),
        (["pass", "pass"], TypeError),
        ([24, 10**30], TypeError),
        (None, TypeError),
        (np.array([24, 2**64 - 1], np.uint64), IllegalAction),
    ],
    ids=str,
)
def test_an_array_of_the_wrong_shape_or_type_is_refused(actions, error):
    with pytest.raises(error):
        step(new_batch(2, seed=1), actions)


def test_any_integer_array_serves_and_finished_hands_ignore_their_action():
    batch = new_batch(2, seed=1)
    for actions in np.full(2, 24, np.uint8), np.full(4, 24, ">i4")[::2], (24, 24):
        assert step(batch, actions) == step(batch, [24, 24]) != batch
    for _ in range(8):
        batch = step(batch, [24, 24])
    assert batch.is_over.all() and step(batch, [-5, 999]) == batch
    assert not batch.masks.any() and not batch.observations.any() and not batch.points.any()


def test_a_batch_is_a_value_with_read_only_arrays():
    batch = step(new_batch(5, seed=1, rules=DOUBLE_DECK), [16] * 5)
    copy = pickle.loads(pickle.dumps(batch))
    assert copy == batch and hash(copy) == hash(batch) and (copy.masks == batch.masks).all()
    for name in "turn", "is_over", "points", "masks", "observations":
        assert len(getattr(batch, name)) == 5 and not getattr(batch, name).flags.writeable
        with pytest.raises(ValueError, match="WRITEABLE"):
            getattr(batch, name).flags.writeable = True
    assert repr(batch) == "<Batch hands=5 over=0 rules=DOUBLE_DECK>"
    assert step(new_batch(0, seed=1), []).points.shape == (0, 4)


def test_a_pickle_whose_deals_do_not_fit_is_refused():
    load, (rules, deals, *rest) = new_batch(2, seed=1).__reduce__()
    for wrong in deals[:, 1:], np.where(deals == 3, 99, deals), -deals:
        with pytest.raises(EuchreError, match="do not fit"):
            load(rules, wrong, *rest)


def test_bad_arguments():
    for call, error in [
        (Batch, TypeError),
        (lambda: new_batch(10**7 + 1, seed=1), EuchreError),
        (lambda: new_batch(1, seed=1.0), TypeError),
        (lambda: hand(new_batch(1, seed=1), 1), EuchreError),
        (lambda: hand(new_batch(0, seed=1), 0), EuchreError),
        (lambda: playouts(new_hand(seed=1), -1, seed=1), EuchreError),
        (lambda: new_batch(1, seed=1, rules=Rules(scoring=Scoring(made=2**64))), Unsupported),
    ]:
        with pytest.raises(error):
            call()


def test_every_card_is_as_likely_to_be_dealt_to_any_place():
    deals = new_batch(240_000, seed=1)._deals
    counts = np.array([np.bincount(column, minlength=24) for column in deals.T])
    assert ((counts - 10_000) ** 2 / 10_000).sum() < 700  # of 529 degrees of freedom


def test_a_seed_gives_the_same_rows_however_the_work_is_split():
    start = new_hand(seed=1)
    with ThreadPoolExecutor(2) as pool:
        few, many = pool.map(lambda count: playouts(start, count, seed=5), [100, 50_000])
    assert (few == many[:100]).all() and (few != playouts(start, 100, seed=6)).any()
    assert hand(new_batch(10, seed=5), 9) == hand(new_batch(1000, seed=5), 9)


def chances(state):
    """The exact chance of each result, when every legal action is equally likely."""
    if state.is_over:
        return Counter({state.points: 1.0})
    actions, found = legal_actions(state), Counter()
    for action in actions:
        found.update(
            {points: p / len(actions) for points, p in chances(apply(state, action)).items()}
        )
    return found


def assert_close(points, expected, tolerance):
    found = Counter(map(tuple, points.tolist()))
    for result in found | expected:
        assert abs(found[result] / len(points) - expected[result]) < tolerance


@given(testing.hands(any_options()), st.integers(1, 11))
@examples(60)
@pytest.mark.slow
def test_playouts_of_an_ending_have_the_exact_chances(state, moves):
    state = played_out(state, lambda actions: actions[len(actions) // 2])
    while (moves := moves - 1) >= 0 and state.tricks:
        state = undo(state)
    assert_close(playouts(state, 20_000, seed=1), chances(state), tolerance=0.02)


@pytest.mark.parametrize(
    "start",
    [
        scripted(holdings=FARMER, go_under=True, farmers_hand=True, must_hold_trump=True),
        scripted("order alone", partners_best=True, defend_alone="always"),
        new_hand(seed=1, dealer=2, rules=DOUBLE_DECK),
    ],
    ids=range(3),
)
@pytest.mark.slow
def test_playouts_from_before_the_tricks_match_random_play_in_the_core(start):
    rng = np.random.default_rng(0)
    ends = [played_out(start, lambda a: a[rng.integers(len(a))]).points for _ in range(3000)]
    expected = Counter({points: count / 3000 for points, count in Counter(ends).items()})
    assert_close(playouts(start, 50_000, seed=1), expected, tolerance=0.03)


def test_playouts_of_a_finished_hand_and_of_a_game():
    over = renege(scripted("order", "TS", "JD"), "9D")
    assert playouts(over, 2, seed=1).tolist() == [[2, 0, 2, 0]] * 2
    game = next_hand(new_game(), seed=1)
    assert (playouts(game, 9, seed=1) == playouts(game.hand, 9, seed=1)).all()


@pytest.mark.slow
def test_the_results_are_the_same_without_compiling():
    code = """from euchre import *; from euchre.learning import *
batch = step(new_batch(3, seed=1), [25] * 3)
batch = step(batch, batch.masks.argmax(1))
batch = step(batch, batch.masks.argmax(1))
print(batch.observations.nonzero(), playouts(new_hand(seed=1), 20, seed=1))"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"NUMBA_DISABLE_JIT": off}
        )
        for off in "01"
    }
    assert len(outputs) == 1
