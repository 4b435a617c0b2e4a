from typing import get_args

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import euchre
from euchre import PEPPER, EuchreError, Phase, Rules, testing
from euchre._actions.actions import AnyAction
from tests.support import examples


@pytest.mark.parametrize("phase", Phase)
@given(data=st.data())
@examples(25)
def test_hands_come_in_the_phase_asked_for(phase, data):
    assert data.draw(testing.hands(testing.rules(), phase=str(phase))).phase is phase


@pytest.mark.slow
def test_every_option_and_every_kind_of_action_turns_up():
    changed, verbs = set(), set()

    @given(testing.hands(testing.rules(), phase="over"))
    @settings(max_examples=600)
    def look(hand):
        changed.update(repr(attrs.evolve(hand.rules, target_score=99)).replace("(", " ").split())
        verbs.update(type(action).__name__ for _, action in hand.history)

    look()
    assert {word.split("=")[0] for word in changed} >= set(attrs.fields_dict(Rules))
    assert verbs == {kind.__name__ for kind in get_args(AnyAction)} - {
        "Renege",
        "Concede",
        "Claim",
        "Hidden",
    }


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: testing.hands(phase="dealing"), EuchreError),
        (lambda: testing.hands(PEPPER, phase="preparing"), EuchreError),
        (lambda: testing.games(max_hands=-1), EuchreError),
        (lambda: testing.deals("PEPPER"), TypeError),
    ],
)
def test_bad_arguments(call, error):
    with pytest.raises(error):
        call()


CLASSES = {name: kind for name in euchre.__all__ if isinstance(kind := getattr(euchre, name), type)}


@pytest.mark.parametrize(
    "name", ["State", "Trump", *(n for n in CLASSES if not issubclass(CLASSES[n], Exception))]
)
@given(data=st.data())
@settings(max_examples=5)
def test_from_type_finds_every_public_type(name, data):
    kind = getattr(euchre, name)
    assert isinstance(data.draw(st.from_type(kind)), kind)
