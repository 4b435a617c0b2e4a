import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    BRITISH,
    EuchreError,
    IllegalAction,
    Pass,
    Reason,
    apply,
    deck,
    legal_actions,
    new_game,
    next_hand,
    submit,
    testing,
    view,
)
from tests.support import scripted

GAME = next_hand(new_game(), seed=1)


def refused(state, action, **keywords):
    with pytest.raises(IllegalAction) as caught:
        submit(state, action, **keywords)
    return caught.value


def test_a_double_tap_moves_once_even_when_the_same_seat_is_to_act_again():
    hand = scripted("pass", "pass", "pass")
    after = submit(hand, "order", seat=3, step=3)
    assert after == apply(hand, "order") and after.turn == 3
    assert refused(after, "TS", seat=3, step=3).reason is Reason.STALE


@pytest.mark.parametrize("seat", [1, 2, None])
@pytest.mark.parametrize("step", [0, 2, -1, 10**5000], ids=["0", "2", "-1", "huge"])
def test_a_wrong_step_is_told_before_a_wrong_seat(seat, step):
    error = refused(GAME, "pass", seat=seat, step=step)
    assert (error.reason, error.seat, error.action) == (Reason.STALE, seat, Pass())


@pytest.mark.parametrize("seat", [0, 2, 9, -1, None])
@pytest.mark.parametrize("text", ["pass", "nonsense", "x" * 20_000], ids=len)
def test_only_the_seat_to_act_may_move(seat, text):
    assert refused(GAME, text, seat=seat, step=1).reason is Reason.OUT_OF_TURN


@pytest.mark.parametrize("seat", [0, None])
def test_nobody_may_move_when_nobody_is_to_act(seat):
    for state in new_game(), scripted(*["pass"] * 8):
        assert refused(state, "pass", seat=seat, step=state.step).reason is Reason.OUT_OF_TURN


@pytest.mark.parametrize("step", [None, "1", 1.0, True])
def test_a_step_must_be_a_number(step):
    with pytest.raises(TypeError, match="step must be an int"):
        submit(GAME, "pass", seat=1, step=step)


def test_a_blind_dealer_learns_nothing_by_trying_cards():
    hand = scripted(upcard="JK", rules=BRITISH)
    told = {str(refused(hand, card, seat=3, step=0)).replace(card, "") for card in ("QH", "AS")}
    assert len(told) == 1


@given(testing.hands(testing.rules()), st.data())
def test_a_refusal_names_no_card_that_the_seat_has_not_seen(hand, data):
    seat = data.draw(st.sampled_from([None, hand.turn, 0]))
    card = data.draw(st.sampled_from(deck(hand.rules)))
    seen = view(hand, seat)
    secrets = set(map(str, seen.unseen)) - set(map(str, [card, *seen.holding]))
    secrets -= {str(played) for played in (hand.trick.cards if hand.trick else ())}
    told = []
    for text in str(card), f"discard {card}", "pass", "order", "what":
        try:
            after = submit(hand, text, seat=seat, step=hand.step)
        except EuchreError as error:
            told += re.findall(r"\b\w\w\b", str(error))
        else:
            assert after.history[-1][1] in legal_actions(seen)
    assert not secrets & set(told)
