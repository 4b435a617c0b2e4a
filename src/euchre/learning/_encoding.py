"""A view as an array. `_observing` writes the same for a batch, and a test holds it to this."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from .. import GameView, Hidden, Outcome, Play, Renege, View, effective_suit, legal_actions
from .._actions.actions import cards_of, face_down
from .._engine.numbering import DECISIONS, EVERY_TRUMP, Numbering, numbering
from .._engine.tricks import SUITS
from .._states.game import score_of
from ..analysis._states import check_view
from ._layout import observation_length, slices

A = TypeVar("A", bound=NDArray[Any])

Addition = tuple[str, int, int]  # the name of a slice, a place in it, and what to add there


def read_only(array: A) -> A:
    array.flags.writeable = False
    return array


def _numbering_for(view: View | GameView) -> Numbering:
    check_view(view)
    return numbering(view.rules)


def action_mask(view: View | GameView) -> NDArray[np.bool_]:
    """Mark the legal actions.

    :param view: A seat's view.
    :returns: Whether each of `all_actions` is legal. None is when it is not the seat's turn.

    >>> action_mask(view(new_hand(seed=1), 1)).nonzero()[0].tolist()
    [24, 25, 26]
    """
    numbers = _numbering_for(view).numbers
    mask = np.zeros(len(numbers), np.bool_)
    mask[[numbers[action] for action in legal_actions(view)]] = True
    return read_only(mask)


def encode(view: View | GameView) -> NDArray[np.int8]:
    """Turn all that a seat knows of a hand, and no more, into numbers.

    :param view: A seat's view. That of a game also fills in the scores.
    :returns: A vector with one length for given rules, whose parts `layout` names. Seats are
        counted clockwise from the viewer, or from seat 0 for a spectator.

    >>> vector = encode(view(new_hand(seed=1), 1))
    >>> vector.shape, vector[layout()["dealer"]].tolist()
    ((404,), [0, 0, 0, 1])
    """
    numbers, players = _numbering_for(view), view.rules.players
    seats = [(seat - (view.seat or 0)) % players for seat in range(players)]
    hand = view.hand if isinstance(view, GameView) else view
    entries: list[Addition] = []
    if hand:
        entries += [*_now(hand, numbers, seats), *_so_far(hand, numbers, seats)]
    if isinstance(view, GameView):
        entries += [("scores", seats[seat], score) for seat, score in enumerate(view.scores)]
        entries.append(("hands_left", 0, score_of(view).hands_left or 0))
    vector, parts = bytearray(observation_length(view.rules)), slices(view.rules)
    for name, place, amount in entries:
        vector[parts[name].start + place] += max(-128, min(amount, 127)) & 0xFF
    return np.frombuffer(bytes(vector), np.int8)


def _now(hand: View, numbers: Numbering, seats: list[int]) -> Iterator[Addition]:
    cards = numbers.card_numbers
    yield from (("holding", cards[card], 1) for card in hand.holding)
    yield "dealer", seats[hand.dealer], 1
    if hand.upcard:
        yield "upcard", cards[hand.upcard], 1
    if hand.turn is not None and hand.decision:
        yield "turn", seats[hand.turn], 1
        yield "decision", DECISIONS.index(hand.decision), 1
    if not (contract := hand.contract):
        return
    yield "trump", EVERY_TRUMP.index(contract.trump), 1
    yield "maker", seats[contract.maker], 1
    yield "target", 0, contract.target
    if contract.called:
        yield "called", cards[contract.called], 1
    if hand.rules.called_partner != "never":
        yield from (("makers", seats[seat], 1) for seat in hand.makers)
        yield from (("defenders", seats[seat], 1) for seat in hand.defenders)
    yield "reneged", 0, hand.outcome is Outcome.RENEGED
    yield from (("sitting_out", seats[seat], 1) for seat in contract.sitting_out)
    for seat, won, voids in zip(seats, hand.tricks_won, hand.voids, strict=True):
        yield "tricks_won", seat, won
        yield from (("voids", seat * len(SUITS) + SUITS.index(suit), 1) for suit in voids)
    if trick := hand.trick:
        yield "led", SUITS.index(effective_suit(trick.cards[0], contract.trump)), 1
        yield "winning", seats[trick.winner], 1
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            yield "trick", seats[seat] * len(cards) + cards[card], 1


def _so_far(hand: View, numbers: Numbering, seats: list[int]) -> Iterator[Addition]:
    cards, laid, played = numbers.card_numbers, 0, [0] * len(seats)
    for seat, action in ((seats[seat], action) for seat, action in hand.history):
        if isinstance(action, Play | Renege):
            yield "played", seat * len(cards) + cards[action.card], 1
            yield "order", played[seat] * len(seats) + seat, 1 + cards[action.card]
            played[seat] += 1
        elif isinstance(hidden := face_down(action), Hidden):
            yield "went_under" if hidden.kind == "go under" else "laid_by", seat, 1
            yield from (("laid", laid * len(cards) + cards[card], 1) for card in cards_of(action))
            laid += action != hidden
        elif action in numbers.spoken:
            yield "said", seat * len(numbers.spoken) + numbers.numbers[action] - len(cards), 1
