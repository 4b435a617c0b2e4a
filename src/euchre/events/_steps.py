"""The step that a client has reached, from the step or the key that it sends."""

from __future__ import annotations

from .. import GameView, IllegalAction, Reason, State, Unsupported, View
from .._base.arguments import integer
from .._states.any_state import as_seen, at_step, key_parts
from .._states.view import KeyParts, parts_of_key


def past_step(state: State, step_or_key: int | str) -> int:
    """The step that is meant. It is refused as stale if the state has never been there."""
    if isinstance(step_or_key, str):
        key = parts_of_key(step_or_key)
        if key is None or not _had_key(state, key):
            raise _stale(state)
        return key.step
    step = integer(step_or_key, "step")
    if step > state.step:
        raise _stale(state)
    return step


def _had_key(state: State, key: KeyParts) -> bool:
    """Whether a view of the state had this key."""
    if key.step > state.step:
        return False
    try:
        had = key_parts(at_step(as_seen(state, None), key.step))
    except Unsupported:  # A view that has lost its past cannot vouch for a key.
        return False
    if isinstance(state, View | GameView):
        return key == had
    # If a whole table checked the rest, it would confirm a client's guess at another seat's cards.
    return key.public == had.public


def _stale(state: State) -> IllegalAction:
    message = "the table has not been in that position: draw it afresh from a new view"
    seat = state.seat if isinstance(state, View | GameView) else None
    return IllegalAction(message, Reason.STALE, seat)
