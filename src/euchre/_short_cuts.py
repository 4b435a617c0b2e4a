"""The short cuts of `apply` and `submit`, for one action on a hand or a game.

That of `apply` takes an action that is already known to be legal, without asking for an objection,
and leaves all else to the plain function. It is open only where the `Form` says that nothing more
could bear on the action, and a property test holds it to the long way.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from ._actions.actions import Bid, Moon, Play
from ._actions.parsing import phrases
from ._cards.masks import TWIN
from ._course.course import course_at
from ._game.game import Game, with_hand
from ._hand.moving import hand_at
from ._hand.state import Draft, HandState
from ._seen.view import key_after, known_of
from ._stages.exchanging import Parting
from ._stages.stage import SPOKEN
from ._stages.steps import step

F = TypeVar("F", bound=Callable[..., Any])

_NO_ACTION = object()
_SPOKEN_KINDS = frozenset([*map(type, SPOKEN), Bid, Moon])


def with_short_cut(plain: F) -> F:
    @wraps(plain)  # the first action has a name here, which spares making a tuple of one
    def apply(state: Any, given: Any = _NO_ACTION, /, *more: Any, seat: Any = ...) -> Any:
        hand: Any = state
        if type(hand) is not HandState or seat is not ... or more:
            hand = hand._live if type(hand) is Game else hand
            if more or type(hand) is not HandState or not _is_to_act(seat, hand):
                return plain(state, *([] if given is _NO_ACTION else [given]), *more, seat=seat)

        action = given
        if type(given) is not Play:
            action = phrases().get(given) if type(given) is str else given
            if type(action) is not Play:
                if spoken := _before_the_tricks(hand, action):
                    return spoken if hand is state else with_hand(state, spoken)
                return state if given is _NO_ACTION else plain(state, given, seat=seat)
        card = action.card
        bit = card._bit
        if not bit & hand._playable:
            bit <<= TWIN
            if not bit & hand._playable:
                return plain(state, action, seat=seat)

        after: Any = Draft()  # `hand_at`, without its calls
        after._course = course = hand._course.after_play(action, card._index)
        after._layout = layout = hand._layout
        after._unplayed = unplayed = hand._unplayed ^ bit
        if (turn := course.turn) is None:
            after.is_over, after._playable = True, 0
        else:
            holding, led = layout.held[turn] & unplayed, course.led
            after.is_over = False
            after._playable = holding if led is None else holding & led.followers or holding
        after.__class__ = HandState
        return after if hand is state else with_hand(state, after)

    return cast(F, apply)


def is_movers_key(state: Any, seat: object, key: object) -> bool:
    """Whether this is the key of the seat to act in a game, found without making its view."""
    if type(state) is not Game or not (hand := state._live) or type(seat) is not int:
        return False
    if seat != hand._course.turn:
        return False
    sheet, (holding, laid, _) = state._sheet.copies[seat], known_of(hand, seat)
    return key == key_after(sheet.key, sheet.hand_offset + 1, hand._course, seat, holding, laid)


def _is_to_act(seat: object, hand: HandState) -> bool:
    return seat is ... or (type(seat) is int and seat == hand._course.turn)


def _before_the_tricks(hand: HandState, action: Any) -> Any:
    """The hand after a bid, a gift or a discard, if its stage is known to ask nothing more."""
    before, layout = hand._course, hand._layout
    stage = before.stage
    if type(action) in _SPOKEN_KINDS and not hand.is_over:
        seen, named = action, 0
    elif type(action) is stage.bare_card and isinstance(stage, Parting):
        seen, named = stage.asked, action.card._bit & ~stage.barred(before.upcard)
        if not layout.held[stage.seat] & (named | named << TWIN):
            return None
    else:
        return None
    following, transfers, is_free = step(stage, seen) or (stage, (), False)
    if not is_free:
        return None
    if transfers:
        layout = layout.after(transfers, action, named, before.upcard)
    return hand_at(
        course_at(following, before, seen, before.upcard, transfers), layout, hand._unplayed
    )
