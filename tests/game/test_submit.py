import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    BRITISH,
    CallPartner,
    EuchreError,
    IllegalAction,
    Pass,
    Reason,
    apply,
    deck,
    legal_actions,
    new_game,
    next_hand,
    renege,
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


KEYS = {seat: view(GAME, seat).key for seat in (0, 1, 2, 3, None)}


def test_a_double_tap_moves_once_even_when_the_same_seat_is_to_act_again():
    hand = scripted("pass", "pass", "pass")
    after = submit(hand, "order", seat=3, key=view(hand, 3).key)
    assert after == apply(hand, "order") and after.turn == 3
    assert refused(after, "TS", seat=3, key=view(hand, 3).key).reason is Reason.STALE


def test_a_move_chosen_before_an_undo_or_in_another_game_is_stale():
    start = apply(GAME, "order")
    chosen_in, now = apply(start, "TS", "KH"), apply(start, "TS", "9H")
    assert (chosen_in.step, chosen_in.turn) == (now.step, now.turn)
    assert refused(now, "TD", seat=2, key=view(chosen_in, 2).key).reason is Reason.STALE
    for other in next_hand(new_game(), seed=2), next_hand(new_game(scores=(1, 0) * 2), seed=1):
        assert refused(other, "pass", seat=1, key=KEYS[1]).reason is Reason.STALE


@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize(
    "key", ["", "1", KEYS[0], KEYS[None], view(GAME, 1).hand.key, "é" * 10**5], ids=range(6)
)
def test_a_wrong_key_is_told_before_a_wrong_seat(seat, key):
    error = refused(GAME, "pass", seat=seat, key=key)
    assert (error.reason, error.seat, error.action) == (Reason.STALE, seat, Pass())


@pytest.mark.parametrize("seat", [0, 2, 9, -1, None])
@pytest.mark.parametrize("text", ["pass", "nonsense", "x" * 20_000], ids=len)
def test_only_the_seat_to_act_may_move(seat, text):
    assert refused(GAME, text, seat=seat, key=KEYS.get(seat, KEYS[1])).reason is Reason.OUT_OF_TURN


def test_a_guess_at_another_seats_key_learns_nothing():
    right, wrong = (refused(GAME, "pass", seat=2, key=key) for key in (KEYS[1], "1-wrong"))
    assert (str(right), right.reason) == (str(wrong), wrong.reason)


@pytest.mark.parametrize("seat", [0, None])
def test_nobody_may_move_when_nobody_is_to_act(seat):
    for state in new_game(), scripted(*["pass"] * 8):
        error = refused(state, "pass", seat=seat, key=view(state, seat).key)
        assert error.reason is Reason.OUT_OF_TURN


def test_none_is_a_spectator_to_every_verb():
    hand = scripted("order", "TS", "JD")
    for state in hand, view(hand, 1), apply(GAME, "order", "TS", "KH"), new_game():
        for verb, action in (apply, "KH"), (renege, "9D"):
            with pytest.raises(IllegalAction, match="a spectator is out of turn") as caught:
                verb(state, action, seat=None)
            assert caught.value.reason is Reason.OUT_OF_TURN


@pytest.mark.parametrize("key", [None, 1, b"1"])
def test_a_key_must_be_text(key):
    with pytest.raises(TypeError, match="key must be of type str"):
        submit(GAME, "pass", seat=1, key=key)


def test_a_blind_dealer_learns_nothing_by_trying_cards():
    hand = scripted(upcard="JK", rules=BRITISH)
    told = {
        str(refused(hand, card, seat=3, key=view(hand, 3).key)).replace(card, "")
        for card in ("QH", "AS")
    }
    assert len(told) == 1


@given(testing.hands(testing.rules()), st.data())
def test_a_refusal_names_no_card_that_the_seat_has_not_seen(hand, data):
    seat = data.draw(st.sampled_from([None, hand.turn, 0]))
    card = data.draw(st.sampled_from(deck(hand.rules)))
    seen = view(hand, seat)
    secrets = set(map(str, seen.unseen)) - set(map(str, [card, *seen.holding]))
    secrets -= {str(played) for played in (hand.trick.cards if hand.trick else ())}
    secrets -= {str(a.card) for a in legal_actions(seen) if isinstance(a, CallPartner)}
    told = []
    for text in str(card), f"discard {card}", "pass", "order", "what":
        try:
            after = submit(hand, text, seat=seat, key=seen.key)
        except EuchreError as error:
            told += re.findall(r"\b\w\w\b", str(error))
        else:
            assert after.history[-1][1] in legal_actions(seen)
    assert not secrets & set(told)
