"""One hand with every card known. `moving` builds them."""

from __future__ import annotations

from typing import final

import attrs

from .._actions.actions import Action, EarlyEnd, cards_of
from .._cards.card import Card, spell
from .._cards.masks import Mask, bits_in, cards_in, mask_of, tidy
from .._course.course import Course
from .._course.facts import PublicFacts
from .._rules.rules import STANDARD
from .._stages.stage import Midway
from .deal import Deal
from .layout import Layout


@attrs.define(init=False, eq=False, repr=False, weakref_slot=False)
class Draft:
    """The fields of a hand, while they may still be written."""

    _course: Course
    _layout: Layout
    _unplayed: Mask
    _playable: Mask  # the cards that the short cut may play now, or 0 to go the long way
    is_over: bool
    """Whether the hand has ended."""


@final
@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class HandState(Draft, PublicFacts):
    """One round of play, from the deal to the score, with every card known.

    `new_hand` makes one. It holds everybody's cards: give players a `view`.

    >>> hand = apply(new_hand(seed=1), "order")
    >>> hand.phase, hand.turn, hand.holding_sizes
    (Phase.PREPARING, 0, (6, 5, 5, 5))
    """

    _how_to_make = "make a hand with new_hand()"

    @property
    def deal(self) -> Deal:
        """The cards as they were dealt. In an endgame, the kitty is all that no seat held."""
        holdings, kitty = self._layout.dealt
        if self._course.stage.midway:
            dealt = mask_of(card for cards in holdings for card in cards_in(cards))
            kitty = bits_in(self._course.stage.form.deck & ~dealt)
        return Deal(map(cards_in, holdings), self.upcard, [cards_in(bit)[0] for bit in kitty])

    @property
    def holdings(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat holds now, in deck order."""
        return tuple(map(cards_in, holdings_of(self)))

    def _laid(self) -> tuple[Action, ...]:
        return tuple([action for action, _ in self._layout.laid])

    def _place_of(self, card: Card) -> dict[int, bool]:
        return {seat: bool(held & card._bit) for seat, held in enumerate(holdings_of(self))}

    def _parts(self) -> tuple[object, ...]:
        holdings, kitty = self._layout.dealt
        cards = tuple(map(tidy, (*holdings, self._course.upcard, *kitty)))
        return self.rules, self.dealer, self._course.stage.midway, cards, self.history

    def __eq__(self, other: object) -> bool:
        return self._parts() == other._parts() if isinstance(other, HandState) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts())

    def __repr__(self) -> str:
        dealer = f", dealer={self.dealer}" if self.dealer else ""
        rules = f", rules={self.rules!r}" if self.rules != STANDARD else ""
        if midway := self._course.stage.midway:
            start = f"new_endgame({list(map(spell, self.deal.holdings))}, {as_keywords(midway)}"
        else:
            start = f"new_hand({self.deal!r}"
        return script(f"{start}{dealer}{rules})", self)


def as_keywords(midway: Midway) -> str:
    code = f"contract={midway.contract!r}, leader={midway.leader}, tricks_won={midway.tricks_won}"
    cards = {"trick": midway.trick, "played": midway.played}
    return code + "".join(f", {name}='{spell(some)}'" for name, some in cards.items() if some)


def script(start: str, hand: PublicFacts, step: int = 0) -> str:
    """Code that takes the state which ``start`` builds through a hand's actions after a step."""
    actions = [action for _, action in hand.history[step:]]
    if applied := [f"'{action}'" for action in actions if not isinstance(action, EarlyEnd)]:
        start = f"apply({start}, {', '.join(applied)})"
    return actions[-1]._as_code(start) if actions and isinstance(actions[-1], EarlyEnd) else start


def holding_of(hand: HandState, seat: int) -> Mask:
    return hand._layout.held[seat] & hand._unplayed


def holdings_of(hand: HandState) -> list[Mask]:
    return [held & hand._unplayed for held in hand._layout.held]


def movers_holding(hand: HandState) -> Mask:
    """The cards that bear on what the seat to act may do."""
    seat = hand._course.turn
    assert seat is not None
    if not hand._course.stage.minds_laid:
        return holding_of(hand, seat)
    laid = [action for action, transfer in hand._layout.laid if transfer.source == seat]
    return holding_of(hand, seat) | mask_of(card for action in laid for card in cards_of(action))
