"""The hand that is meant when a whole game is given."""

from typing import TypeVar

from .. import EuchreError, Game, GameView, HandState, View
from .._base.arguments import wrong_type

H = TypeVar("H", HandState, View)


def hand_in(state: object, kind: type[H], name: str) -> H:
    """A hand or a view itself, or else a game's hand in play, or its last."""
    whole = Game if kind is HandState else GameView
    if isinstance(state, whole):
        if state.hand is None:
            raise EuchreError("this game has no hand yet: deal one with next_hand")
        state = state.hand
    if not isinstance(state, kind):
        raise wrong_type(name, f"a {kind.__name__} or a {whole.__name__}", state)
    return state
