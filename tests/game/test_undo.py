import pytest
from hypothesis import given

from euchre import EuchreError, adjust, apply, new_game, next_hand, testing, undo, view
from tests.support import examples, scripted


def stepping_back(state):
    states = [state]
    while states[-1].step:
        states.append(undo(states[-1]))
    return states[::-1]


@given(testing.games(testing.rules(), max_hands=2))
@examples(20)
def test_undo_to_a_step_is_undo_step_by_step(game):
    for whole in filter(None, [game, game.hand]):
        for state in whole, view(whole, 1):
            earlier = [undo(state, to=step) for step in range(state.step + 1)]
            assert earlier == stepping_back(state)


def test_a_ruling_is_a_step_to_go_back_to():
    adjusted = adjust(apply(next_hand(new_game(), seed=1), "pass"), points=(1, 0))
    assert undo(apply(adjusted, "pass", "pass"), to=3) == adjusted


@pytest.mark.parametrize(("to", "error"), [(-1, EuchreError), (2, EuchreError), ("0", TypeError)])
def test_a_step_that_never_was(to, error):
    with pytest.raises(error, match="to must be"):
        undo(scripted("order"), to=to)
