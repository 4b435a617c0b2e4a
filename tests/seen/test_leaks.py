"""Nothing that can be reached from a view depends on a card that its seat has not seen."""

import gc
from enum import Enum
from functools import reduce
from types import FunctionType, ModuleType

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from euchre import Card, Game, HandState, View, apply, new_game, next_hand, testing, to_json, view
from euchre._actions.actions import cards_of
from euchre.analysis import sample
from tests.support import HOLDINGS, scripted

SHARED_BY_ALL = type | ModuleType | FunctionType | Enum


def parts_of(value):
    """The collector leaves out numbers and text where it can, and masks are numbers."""
    if isinstance(value, dict):
        return [part for pair in value.items() for part in pair]
    if isinstance(value, range):
        return list(value)
    return [] if isinstance(value, SHARED_BY_ALL) else gc.get_referents(value)


def pairs_reached(one, other):
    """Walk two objects in step, through every private field, as far as they are alike."""
    met, waiting = {}, [(one, other)]
    while waiting:
        pair = waiting.pop()
        if (key := tuple(map(id, pair))) not in met:
            met[key] = pair
            waiting += zip(*map(parts_of, pair), strict=False)
    return met.values()


def differences(one, other):
    def outline(value):
        parts = parts_of(value)
        return type(value), len(parts), None if parts else value

    return [pair for pair in pairs_reached(one, other) if outline(pair[0]) != outline(pair[1])]


def replayed(game, hands):
    def play(game, hand):
        return apply(next_hand(game, hand.deal), *(action for _, action in hand.history))

    return reduce(play, hands, new_game(game.rules, dealer=hands[0].dealer))


@given(testing.games(testing.rules(), max_hands=2), st.sampled_from([0, 1, None]), st.integers())
def test_views_of_games_that_differ_only_in_hidden_cards_are_alike_throughout(game, seat, seed):
    assume(game.hand)
    hands = [*game.hands, game.hand] if game.turn is not None else game.hands
    others = [sample(view(hand, seat), seed) for hand in hands]
    assume(not replayed(game, hands[:1]).is_over)
    one, other = (view(replayed(game, each), seat) for each in (hands, others))
    assert differences(one, other) == []
    assert to_json(one) == to_json(other)
    assert differences(one, other) == []  # saving leaves notes behind


@given(testing.games(testing.rules(), max_hands=1), st.sampled_from([0, 1, None]))
def test_a_view_holds_no_state_and_no_hidden_card(game, seat):
    seen = view(game, seat)
    # In a double deck, a card that was seen once is still unseen once.
    named = [c for _, action in seen.hand.history for c in cards_of(action)] if seen.hand else []
    named += [seen.hand.contract.called] if seen.hand and seen.hand.contract else []
    hidden = set(seen.hand.unseen if seen.hand else ()) - set(named)
    for value, _ in pairs_reached(seen, seen):
        assert not isinstance(value, HandState | Game)
        assert not (isinstance(value, Card) and value in hidden)


SECRETS = {
    "nothing": None,
    "the holdings, as masks": lambda hand: tuple(hand._layout.held),
    "the kitty": lambda hand: hand._layout.kitty,
    "the discard": lambda hand: {"discard": str(hand.history[1][1])},
    "the hand": lambda hand: hand,
}


@pytest.mark.parametrize("secret", SECRETS.values(), ids=SECRETS)
def test_a_planted_secret_is_found(secret):
    def seen(hand):
        honest = view(hand, 0)
        planted = (*honest._laid, [secret(hand)] if secret else [])
        return View(honest._course, 0, honest._holding, planted, 0)

    swapped = [HOLDINGS[0], HOLDINGS[2], HOLDINGS[1], HOLDINGS[3]]
    one = scripted("order", "TS", kitty="JC JS TD")
    other = scripted("order", "TC", kitty="JS JC TD", holdings=swapped)
    assert bool(differences(seen(one), seen(other))) == bool(secret)
