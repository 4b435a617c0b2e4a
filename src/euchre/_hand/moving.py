"""From one hand to the next.

This module keeps the library's one trick. A hand is filled in as a `Draft`, and is frozen last by
changing its class, because setting the fields of a frozen object is slow. `_short_cuts.apply` does
the same, and must change with it.
"""

import copyreg
from collections.abc import Sequence
from functools import reduce
from typing import Any

from .._actions.actions import Action, Renege, ToTrick, cards_of
from .._actions.refusal import IllegalAction, Reason
from .._cards.card import Card
from .._cards.masks import TWIN, Mask, apart, copies_in, mask_of, tidy
from .._cards.tables import playable
from .._course.course import Course, opening
from .._course.facts import partner_or_maker, scored
from .._course.legality import objection, refusal
from .._rules.form import form_of
from .._rules.rules import Rules
from .._stages.stage import Midway
from .layout import Layout, as_dealt
from .state import Draft, HandState, movers_holding


def hand_at(course: Course, layout: Layout, unplayed: Mask) -> HandState:
    hand: Any = Draft()
    hand._course = course
    hand._layout = layout
    hand._unplayed = unplayed
    hand.is_over = (turn := course.turn) is None
    if turn is not None and course.stage.is_plain_play:
        hand._playable = playable(layout.held[turn] & unplayed, course.led)
    else:
        hand._playable = 0
    hand.__class__ = HandState
    return hand  # type: ignore[no-any-return]


def hand_dealt(start: Course, dealt: Sequence[Mask], kitty: Sequence[Mask]) -> HandState:
    """A hand before its first move. The kitty is given card by card, from the top."""
    layout = as_dealt(dealt, () if start.stage.midway else kitty)  # an endgame's has no order
    return hand_at(start, layout, start.stage.form.deck)


def moved(hand: HandState, action: Action) -> HandState:
    """The hand after an action that is known to be legal."""
    course, layout, unplayed = hand._course.after(action), hand._layout, hand._unplayed
    if isinstance(action, ToTrick):
        unplayed ^= copies_in(movers_holding(hand), action.card._bit)
    elif transfers := course.transfers:
        layout = layout.after(transfers, action, mask_of(cards_of(action)), course.upcard)
    return hand_at(course, layout, unplayed)


def hand_at_step(hand: HandState, step: int) -> HandState:
    """The hand as it was after so many actions."""
    course, layout, unplayed = hand._course, hand._layout, hand._unplayed
    for _ in range(hand.step - step):
        assert course.before and course.before.turn is not None
        if isinstance(course.action, ToTrick):
            bit, played = course.action.card._bit, layout.held[course.before.turn] & ~unplayed
            unplayed |= played & bit << TWIN or bit  # of two twins, the second was played last
        elif course.transfers and layout.before:
            layout = layout.before
        course = course.before
    return hand_at(course, layout, unplayed)


def checked(hand: HandState, action: Action) -> HandState:
    """The hand after any action that a history can hold, an early end included."""
    holding = movers_holding(hand)
    if broken := objection(hand._course, action, holding):
        raise refusal(hand._course, action, holding, broken)
    if isinstance(action, Renege) and action.partner not in (None, partner_or_maker(hand)):
        message = f"seat {action.partner} is not the maker's partner"
        raise IllegalAction(message, Reason.NOT_IN_RULES, hand.turn, action)
    return scored(moved(hand, action))


def _pickled(hand: HandState) -> tuple[Any, ...]:
    holdings, kitty = hand._layout.dealt
    if hand._course.stage.form.has_twins:  # so that equal hands give equal pickles
        masks = apart(list(map(tidy, (*holdings, *kitty))))
        holdings, kitty = masks[: len(holdings)], masks[len(holdings) :]
    cards = hand.upcard, hand._course.stage.midway, tuple(holdings), tuple(kitty)
    return _unpickled, (hand.rules, hand.dealer, *cards, [action for _, action in hand.history])


def _unpickled(
    rules: Rules,
    dealer: int,
    upcard: Card | None,
    midway: Midway | None,
    dealt: Sequence[Mask],
    kitty: Sequence[Mask],
    actions: Sequence[Action],
) -> HandState:
    return reduce(
        moved, actions, hand_dealt(opening(form_of(rules), dealer, upcard, midway), dealt, kitty)
    )


copyreg.pickle(HandState, _pickled)
