"""From one hand to the next, and the short cuts that `apply` and `legal_actions` take.

This module keeps the library's one trick. A hand is filled in as a `Draft`, and is frozen last by
changing its class, because setting the fields of a frozen object is slow. With attrs' own
constructor in its place, the random hands of `tests/benchmarks/speed.py` take 1.3 times as long.

The short cuts hold no rule of their own, and a property test holds them to the plain functions.
Without them the same hands take 2.3 times as long.
"""

import copyreg
from collections.abc import Callable, Sequence
from functools import reduce, wraps
from typing import Any, TypeVar, cast

from .._actions.actions import Action, Bid, Moon, Play, Renege, cards_of
from .._actions.on_cards import PLAYS
from .._cards.card import Card
from .._cards.masks import TWIN, Mask, copies_in, faces, mask_of
from .._cards.tables import playable
from .._course.course import Course, course_at, opening
from .._course.legality import objection, refusal
from .._rules.form import form_of
from .._rules.rules import Rules
from .._stages.exchanging import Parting
from .._stages.stage import SPOKEN
from .._stages.steps import step
from .._stages.trick_play import TrickPlay
from .deal import checked_masks
from .layout import Layout, as_dealt
from .state import Draft, HandState, movers_holding

F = TypeVar("F", bound=Callable[..., Any])

_SPOKEN_KINDS = frozenset([*map(type, SPOKEN), Bid, Moon])


def hand_at(course: Course, layout: Layout, unplayed: Mask) -> HandState:
    hand: Any = Draft()
    hand._course = course
    hand._layout = layout
    hand._unplayed = unplayed
    hand.is_over = (turn := course.turn) is None
    if turn is not None and type(course.stage) is TrickPlay:
        hand._playable = playable(layout.held[turn] & unplayed, course.led)
    else:
        hand._playable = 0
    hand.__class__ = HandState
    return hand  # type: ignore[no-any-return]


def hand_dealt(start: Course, dealt: Sequence[Mask], kitty: Sequence[Mask]) -> HandState:
    """A hand before its first move. The kitty is given card by card, from the top."""
    return hand_at(start, as_dealt(dealt, kitty), start.stage.form.deck)


def moved(hand: HandState, action: Action) -> HandState:
    """The hand after an action that is known to be legal."""
    course, layout, unplayed = hand._course.after(action), hand._layout, hand._unplayed
    if type(action) is Play or type(action) is Renege:
        unplayed ^= copies_in(movers_holding(hand), action.card._bit)
    elif transfers := course.transfers:
        layout = layout.after(transfers, action, mask_of(cards_of(action)), course.upcard)
    return hand_at(course, layout, unplayed)


def hand_at_step(hand: HandState, step: int) -> HandState:
    """The hand as it was after so many actions."""
    course, layout, unplayed = hand._course, hand._layout, hand._unplayed
    for _ in range(hand.step - step):
        assert course.before and course.before.turn is not None
        if type(course.action) is Play or type(course.action) is Renege:
            bit, played = course.action.card._bit, layout.held[course.before.turn] & ~unplayed
            unplayed |= played & bit << TWIN or bit  # of two twins, the second was played last
        elif course.transfers and layout.before:
            layout = layout.before
        course = course.before
    return hand_at(course, layout, unplayed)


def checked(hand: HandState, action: Action) -> HandState:
    """The hand after any action that a history can hold, a renege included."""
    if not (type(action) is Play and action.card._bit & faces(hand._playable)):
        holding = movers_holding(hand)
        if broken := objection(hand._course, action, holding):
            raise refusal(hand._course, action, holding, broken)
    return moved(hand, action)


def tuned_apply(plain: F) -> F:
    """Make `apply` quick for one legal action on a hand. All else is left to the plain function."""

    @wraps(plain)
    def apply(state: Any, *actions: Any, seat: Any = ...) -> Any:
        if seat is not ... or type(state) is not HandState or len(actions) != 1:
            return plain(state, *actions, seat=seat)
        action = actions[0]
        if type(action) is not Play:
            return _before_the_tricks(state, action) or plain(state, action)
        card = action.card
        bit = card._bit
        if not bit & state._playable:
            bit <<= TWIN
            if not bit & state._playable:
                return plain(state, action)

        # `Course.after_play` and `hand_at` in one, without the calls.
        before: Any = state._course
        course = Course()
        course.before = before
        course.action = action
        course.upcard = before.upcard
        stage = before.stage
        course.stage = stage
        course.told = ""
        course.played = played = before.played + 1
        after: Any = Draft()
        after._course = course
        after._layout = layout = state._layout
        after._unplayed = unplayed = state._unplayed ^ bit
        after.is_over = False
        led = before.led
        if led is None:
            course.best = led = stage.standings[card._index]
            course.winner = before.turn
        else:
            if before.best.beaten_by[card._index]:
                course.best = stage.standings[card._index]
                course.winner = before.turn
            else:
                course.best = before.best
                course.winner = before.winner
            if not played % stage.trick_size:
                course.led = None
                after._playable = holding = layout.held[course.winner] & unplayed
                if holding:
                    course.turn = course.winner
                else:
                    course.turn, after.is_over = None, True
                after.__class__ = HandState
                return after
        course.led = led
        course.turn = turn = stage.left[before.turn]
        holding = layout.held[turn] & unplayed
        after._playable = holding & led.followers or holding
        after.__class__ = HandState
        return after

    return cast(F, apply)


def _before_the_tricks(hand: HandState, action: Any) -> HandState | None:
    """The hand after a bid, a gift or a discard, if it is plain to see that it is legal."""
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
    following, transfers, needs_no_cards = step(stage, seen) or (None, (), False)
    if following is None or not (named or needs_no_cards):
        return None
    if transfers:
        layout = layout.after(transfers, action, named, before.upcard)
    return hand_at(course_at(following, before, seen, before.upcard), layout, hand._unplayed)


_LOW, _HIGH = PLAYS.low, PLAYS.high


def tuned_legal_actions(plain: F) -> F:
    """Make `legal_actions` quick for a hand."""

    @wraps(plain)
    def legal_actions(state: Any) -> Any:
        if type(state) is not HandState:
            return plain(state)
        if cards := state._playable:
            try:  # `PLAYS.of`, without the call
                return _LOW[cards & 0xFFFF] + _HIGH[cards >> 16]
            except (IndexError, TypeError):  # there is a twin, or a half that is new
                return PLAYS.of(cards)
        course = state._course
        return (
            ()
            if course.turn is None
            else course.stage.choices(state._layout.held[course.turn], course.upcard)
        )

    return cast(F, legal_actions)


def _pickled(hand: HandState) -> tuple[Any, ...]:
    holdings, kitty = hand._layout.dealt
    if (form := hand._course.stage.form).has_twins:  # so that equal hands give equal pickles
        holdings, kitty = checked_masks(hand.deal, form)
    cards = hand.upcard, tuple(holdings), tuple(kitty)
    return _unpickled, (hand.rules, hand.dealer, *cards, [action for _, action in hand.history])


def _unpickled(
    rules: Rules,
    dealer: int,
    upcard: Card | None,
    dealt: Sequence[Mask],
    kitty: Sequence[Mask],
    actions: Sequence[Action],
) -> HandState:
    return reduce(moved, actions, hand_dealt(opening(form_of(rules), dealer, upcard), dealt, kitty))


copyreg.pickle(HandState, _pickled)
