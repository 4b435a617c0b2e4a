"""A view as an array. `_observing` writes the same for a batch, and a test holds it to this."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from .. import GameView, Hidden, Outcome, Play, Renege, View, effective_suit, legal_actions
from .._actions.actions import cards_of, face_down
from .._engine.lanes import SUITS
from .._engine.numbering import DECISIONS, EVERY_TRUMP, Numbering, numbering
from .._states.game import score_of
from ..analysis._states import check_view
from ._layout import observation_length, slices

A = TypeVar("A", bound=NDArray[Any])

LEAST = -128  # that an entry can hold
MOST = 127

Addition = tuple[str, int, int]  # the name of a slice, a place in it, and what to add there


def read_only(owner: A) -> A:
    """It gives a view, since the owner of an array can make it writable again."""
    owner.flags.writeable = False
    return owner.view()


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
    numbers = _numbering_for(view)
    players = view.rules.players
    viewer = 0 if view.seat is None else view.seat
    seats = [(seat - viewer) % players for seat in range(players)]  # as the viewer counts them
    additions: list[Addition] = []
    hand = view.hand if isinstance(view, GameView) else view
    if hand:
        additions += _of_the_turn(hand, numbers, seats)
        additions += _of_the_contract(hand, numbers, seats)
        additions += _of_the_past(hand, numbers, seats)
    if isinstance(view, GameView):
        additions += [("scores", seats[seat], score) for seat, score in enumerate(view.scores)]
        additions.append(("hands_left", 0, score_of(view).hands_left or 0))
    parts = slices(view.rules)
    vector = array("b", bytes(observation_length(view.rules)))
    for name, place, amount in additions:
        vector[parts[name].start + place] += max(LEAST, min(amount, MOST))
    return np.frombuffer(bytes(vector), np.int8)


def _of_the_turn(hand: View, numbers: Numbering, seats: list[int]) -> Iterator[Addition]:
    for card in hand.holding:
        yield "holding", numbers.card_numbers[card], 1
    yield "dealer", seats[hand.dealer], 1
    if hand.upcard:
        yield "upcard", numbers.card_numbers[hand.upcard], 1
    if hand.turn is not None and hand.decision:
        yield "turn", seats[hand.turn], 1
        yield "decision", DECISIONS.index(hand.decision), 1


def _of_the_contract(hand: View, numbers: Numbering, seats: list[int]) -> Iterator[Addition]:
    """The contract, and how the tricks stand."""
    contract = hand.contract
    if not contract:
        return
    cards = numbers.card_numbers
    yield "trump", EVERY_TRUMP.index(contract.trump), 1
    yield "maker", seats[contract.maker], 1
    yield "target", 0, contract.target
    if contract.called:
        yield "called", cards[contract.called], 1
    if hand.rules.called_partner != "never":
        yield from (("makers", seats[seat], 1) for seat in hand.makers)
        yield from (("defenders", seats[seat], 1) for seat in hand.defenders)
    if hand.outcome is Outcome.RENEGED:
        yield "reneged", 0, 1
    yield from (("sitting_out", seats[seat], 1) for seat in contract.sitting_out)
    for seat, won, voids in zip(seats, hand.tricks_won, hand.voids, strict=True):
        yield "tricks_won", seat, won
        yield from (("voids", seat * len(SUITS) + SUITS.index(suit), 1) for suit in voids)
    if trick := hand.trick:
        yield "led", SUITS.index(effective_suit(trick.cards[0], contract.trump)), 1
        yield "winning", seats[trick.winner], 1
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            yield "trick", seats[seat] * len(cards) + cards[card], 1


def _of_the_past(hand: View, numbers: Numbering, seats: list[int]) -> Iterator[Addition]:
    cards = numbers.card_numbers
    seen_laid = 0  # the face-down moves whose cards the viewer has seen
    played = [0] * len(seats)  # how many cards, by seat
    for mover, action in hand.history:
        seat = seats[mover]
        hidden = face_down(action)
        if isinstance(action, Play | Renege):
            yield "played", seat * len(cards) + cards[action.card], 1
            yield "order", played[seat] * len(seats) + seat, 1 + cards[action.card]
            played[seat] += 1
        elif isinstance(hidden, Hidden):
            part = "went_under" if hidden.kind == "go under" else "laid_by"
            yield part, seat, 1
            if action != hidden:
                for card in cards_of(action):
                    yield "laid", seen_laid * len(cards) + cards[card], 1
                seen_laid += 1
        elif action in numbers.spoken:
            yield "said", seat * len(numbers.spoken) + numbers.spoken.index(action), 1
