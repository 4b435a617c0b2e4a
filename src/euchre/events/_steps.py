"""The step that a client has reached, from the step or the key that it sends."""

from __future__ import annotations

from .. import GameView, IllegalAction, Reason, State, Unsupported, View
from .._base.arguments import integer
from .._states.any_state import as_seen, at_step
from .._states.view import step_in


def past_step(state: State, step_or_key: int | str) -> int:
    """The step that is meant. It is refused as stale if the state has never been there."""
    if isinstance(step_or_key, str):
        step = step_in(step_or_key)
        if step is None or not _had_key(state, step, step_or_key):
            raise _stale(state)
    else:
        step = integer(step_or_key, "step")
        if step > state.step:
            raise _stale(state)
    return step


def _had_key(state: State, step: int, key: str) -> bool:
    """Whether some view of the state had this key at this step."""
    if step > state.step:
        return False
    try:
        return any(at_step(as_seen(state, seat), step).key == key for seat in _viewers(state))
    except Unsupported:  # A view that has lost its past cannot vouch for a key.
        return False


def _viewers(state: State) -> list[int | None]:
    """Whose view the key may be of. A whole hand or game answers for a spectator and every seat."""
    if isinstance(state, View | GameView):
        return [state.seat]
    return [None, *range(state.rules.players)]


def _stale(state: State) -> IllegalAction:
    message = "the table has not been in that position: draw it afresh from a new view"
    seat = state.seat if isinstance(state, View | GameView) else None
    return IllegalAction(message, Reason.STALE, seat)
