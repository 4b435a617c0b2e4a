"""Whether a seat may lay its cards down and claim the rest of the tricks."""

from __future__ import annotations

from .. import GameView, View, hand_of, legal_actions
from .._moving.claims import is_sure_of_the_rest
from ._states import check_view


def can_claim(view: View | GameView) -> bool:
    """Whether the seat to play can win this trick and all the rest itself.

    That must hold however the unseen cards lie and however anybody plays, its partner included.
    Once it has the lead, the order of `sort_cards` wins them all. A house rule that forbids cards
    may upset that order, so under one they must win in any order.

    :param view: The seat's view of a hand or a game.
    :returns: True if it is that seat's turn to play, and the rest are surely its own.

    >>> opening = {"seat": 1, "upcard": "9H", "history": "order, discard ?"}
    >>> can_claim(new_view("JH JD AH KH QH", **opening))
    True
    >>> can_claim(new_view("JH JD AH KH KS", **opening))
    False
    """
    check_view(view)
    return bool(legal_actions(view)) and is_sure_of_the_rest(hand_of(view))
