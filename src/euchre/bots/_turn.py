"""What every bot does with the view that it is given."""

from random import Random

from .. import EuchreError, GameView, View, legal_actions
from .._cards.masks import mask_of
from ..analysis._states import check_view


def hand_to_act_in(view: View | GameView) -> View:
    check_view(view)
    hand = view.hand if isinstance(view, GameView) else view
    if hand is None or not legal_actions(view):
        who = "a spectator" if view.seat is None else f"seat {view.seat}"
        raise EuchreError(f"there is nothing to choose: {who} is not to act")
    return hand


def rng_for(view: View, seed: int) -> Random:
    """A generator that depends on the seed and on what the seat has seen, and on nothing else."""
    history = " ".join(str(action) for _, action in view.history)
    holding = mask_of(view.holding)
    return Random(f"{seed:x} {view.seat} {view.dealer} {view.upcard} {holding} {history}")
