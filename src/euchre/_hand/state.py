"""One hand with every card known. `moving` builds them."""

from __future__ import annotations

from typing import final

import attrs

from .._actions.actions import Action, Renege
from .._cards.card import Card
from .._cards.masks import Mask, cards_in, tidy
from .._course.course import Course
from .._course.facts import PublicFacts
from .._rules.rules import STANDARD
from .deal import Deal
from .layout import Layout


@attrs.define(init=False, eq=False, repr=False, weakref_slot=False)
class Draft:
    """The fields of a hand, while they may still be written."""

    _course: Course
    _layout: Layout
    _unplayed: Mask
    _playable: Mask  # the cards that the seat to act may play now, if any
    is_over: bool
    """Whether the hand has ended."""


@final
@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class HandState(Draft, PublicFacts):
    """One round of play, from the deal to the score, with every card known.

    :func:`new_hand` makes one. It holds everybody's cards: give players a :func:`view`.

    >>> hand = apply(new_hand(seed=1), "order")
    >>> hand.phase, hand.turn, hand.holding_sizes
    (Phase.PREPARING, 0, (6, 5, 5, 5))
    """

    _how_to_make = "make a hand with new_hand()"

    @property
    def deal(self) -> Deal:
        """The cards as they were dealt."""
        holdings, kitty = self._layout.dealt
        return Deal(map(cards_in, holdings), self.upcard, [cards_in(bit)[0] for bit in kitty])

    @property
    def holdings(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat holds now, in deck order."""
        return tuple(map(cards_in, holdings_of(self)))

    def _laid(self) -> tuple[Action, ...]:
        return tuple([action for action, _ in self._layout.laid])

    def _parts(self) -> tuple[object, ...]:
        holdings, kitty = self._layout.dealt
        cards = tuple(map(tidy, (*holdings, self._course.upcard, *kitty)))
        return self.rules, self.dealer, cards, self.history

    def __eq__(self, other: object) -> bool:
        return self._parts() == other._parts() if isinstance(other, HandState) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts())

    def __repr__(self) -> str:
        dealer = f", dealer={self.dealer}" if self.dealer else ""
        rules = f", rules={self.rules!r}" if self.rules != STANDARD else ""
        return script(f"new_hand({self.deal!r}{dealer}{rules})", self)


def script(start: str, hand: HandState) -> str:
    """Code that takes the state which ``start`` builds through the actions of a hand."""
    actions = [action for _, action in hand.history]
    if applied := [f"'{action}'" for action in actions if not isinstance(action, Renege)]:
        start = f"apply({start}, {', '.join(applied)})"
    last = hand._course.action
    return f"renege({start}, '{last.card}')" if isinstance(last, Renege) else start


def layout_of(hand: HandState) -> Layout:
    return hand._layout


def holding_of(hand: HandState, seat: int) -> Mask:
    return hand._layout.held[seat] & hand._unplayed


def holdings_of(hand: HandState) -> list[Mask]:
    return [held & hand._unplayed for held in hand._layout.held]


def movers_holding(hand: HandState) -> Mask:
    assert hand._course.turn is not None
    return holding_of(hand, hand._course.turn)
