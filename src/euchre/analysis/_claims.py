"""Whether a seat may lay its cards down and claim the rest of the tricks."""

from __future__ import annotations

from .. import Claim, GameView, View, hand_of, legal_actions
from .._moving.claims import is_sure_of_the_rest
from .._moving.legality import objection
from ._states import check_view


def can_claim(view: View | GameView) -> bool:
    """Whether the seat to play can win this trick and all the rest itself.

    That must hold however the unseen cards lie and however anybody plays, its partner included.
    Once it has the lead, the order of `sort_cards` wins them all. A house rule that forbids cards
    may upset that order, so under one the cards that it will lead must win in any order.

    :param view: The seat's view of a hand or a game.
    :returns: True if it is that seat's turn to play, and the rest are surely its own. It is False
        wherever `euchre.claim` would be refused, as it is while a called partner is unknown.

    >>> opening = {"seat": 1, "upcard": "9H", "history": "order, discard ?"}
    >>> can_claim(new_view("JH JD AH KH QH", **opening))
    True
    >>> can_claim(new_view("JH JD AH KH KS", **opening))
    False
    """
    check_view(view)
    if not legal_actions(view):
        return False
    hand = hand_of(view)
    return is_sure_of_the_rest(hand) and not objection(hand, Claim(hand.holding))
