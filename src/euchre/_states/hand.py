"""One hand with every card known: its public course, and who holds what."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Final, final

import attrs

from .._actions.actions import Action, ToTrick, cards_of, face_down
from .._actions.choices import NO_CHOICES, Choices, Laid
from .._actions.parsing import as_text, from_text
from .._cards.card import Card, spell
from .._cards.masks import TWIN, Mask, apart, bit_of, cards_in, copies_in, mask_of, tidy, without
from .._course.course import Course, Move, moves, start_of
from .._rules.rules import STANDARD
from .._stages.stage import Pile
from .deal import Deal
from .facts import PublicFacts, as_keywords, moves_of, script


# A frozen class is slow to make, so `Final` guards the fields.
@attrs.define(eq=False, repr=False, on_setattr=attrs.setters.NO_OP, weakref_slot=False)
class Layout:
    """Where the cards are. Only a transfer makes a new one, so the last serves every trick."""

    dealt: Final[tuple[Mask, ...]]  # by seat
    kitty: Final[tuple[Mask, ...]]  # as it was dealt, card by card from the top
    held: Final[tuple[Mask, ...]]  # by seat, the cards that it holds or has played
    laid: Final[Laid]  # each action that laid cards face down
    laid_as_seen: Final[tuple[Laid, ...]]  # the same by seat, `Hidden` where it did not see
    taken: Final[tuple[Mask, ...]]  # by seat, the cards that it took from the kitty

    def after(self, action: Action, course: Course) -> Layout:
        """The layout after an action that has led to this course."""
        transfers = course.transfers
        if not transfers:
            return self
        held = list(self.held)
        taken = list(self.taken)
        laid = self.laid
        laid_as_seen = list(self.laid_as_seen)
        for transfer in transfers:
            if isinstance(transfer.source, int):
                cards = copies_in(held[transfer.source], mask_of(cards_of(action)))
                held[transfer.source] ^= cards
                laid += (action,)
                unseen = face_down(action)
                for seat in range(len(held)):
                    laid_as_seen[seat] += (action if seat in transfer.seen_by else unseen,)
            elif transfer.source is Pile.KITTY:
                assert isinstance(transfer.target, int)
                cards = sum(self.kitty[: transfer.count])
                taken[transfer.target] = tidy(cards)
            else:
                assert course.opening.upcard
                cards = bit_of(course.opening.upcard)
            if isinstance(transfer.target, int):
                held[transfer.target] |= cards
        return Layout(self.dealt, self.kitty, tuple(held), laid, tuple(laid_as_seen), tuple(taken))


@final
class HandState(PublicFacts):
    """One round of play, from the deal to the score, with every card known.

    `new_hand` makes one. It holds everybody's cards: give players a `view`.

    >>> hand = apply(new_hand(seed=1), "order")
    >>> hand.phase, hand.turn, hand.holding_sizes
    (Phase.PREPARING, 0, (6, 5, 5, 5))
    """

    __slots__ = ("_choices", "_layout", "_unplayed")

    _layout: Layout
    _unplayed: Mask
    _choices: Choices  # what the seat to act may do, before any house rule has its say

    def __init__(
        self, course: Course | None = None, layout: Layout | None = None, unplayed: Mask = 0
    ) -> None:
        if course is None or layout is None:
            raise TypeError("make a hand with new_hand()")
        self._course = course
        self._layout = layout
        self._unplayed = unplayed
        stage = course.stage
        turn = stage.turn
        if turn is None:
            self._choices = NO_CHOICES
        else:
            holding = layout.held[turn] & unplayed
            self._choices = stage.choices(holding, layout.laid_as_seen[turn], course.opening.upcard)

    @property
    def deal(self) -> Deal:
        """The cards as they were dealt. In an endgame, the kitty is all that no seat held."""
        holdings = [cards_in(holding) for holding in self._layout.dealt]
        if self._course.opening.midway:
            kitty = without(cards_in(self._course.form.deck), chain(*holdings))
        else:
            kitty = [cards_in(bit)[0] for bit in self._layout.kitty]
        return Deal(holdings, self.upcard, kitty)

    @property
    def holdings(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat holds now, in deck order."""
        return tuple(map(cards_in, holdings_of(self)))

    @property
    def _laid(self) -> Laid:
        return self._layout.laid

    def _who_holds(self, card: Card) -> dict[int, bool]:
        return {seat: bool(held & bit_of(card)) for seat, held in enumerate(holdings_of(self))}

    def _cards_dealt(self) -> tuple[Mask, ...]:
        """Each holding and each card of the kitty, whichever of two twins was dealt where."""
        return tuple(map(tidy, self._layout.dealt + self._layout.kitty))

    def _parts(self) -> tuple[object, ...]:
        return self._course.opening, self._cards_dealt(), self.history

    def __eq__(self, other: object) -> bool:
        return self._parts() == other._parts() if isinstance(other, HandState) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts())

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self._course, self._cards_dealt(), as_text(self._laid))

    def __repr__(self) -> str:
        if midway := self._course.opening.midway:
            code = f"new_endgame({list(map(spell, self.deal.holdings))}, {as_keywords(midway)}"
        else:
            code = f"new_hand({self.deal!r}"
        if self.dealer:
            code += f", dealer={self.dealer}"
        if self.rules != STANDARD:
            code += f", rules={self.rules!r}"
        return script(f"{code})", self)


def hand_dealt(start: Course, dealt: Sequence[Mask], kitty: Sequence[Mask]) -> HandState:
    """A hand before its first move. The kitty is given card by card, from the top."""
    form = start.opening.form
    holdings = tuple(dealt)
    in_order = () if start.opening.midway else tuple(kitty)  # an endgame's kitty has no order
    nothing_seen = ((),) * form.players
    nothing_taken = (0,) * form.players
    layout = Layout(holdings, in_order, holdings, (), nothing_seen, nothing_taken)
    return HandState(start, layout, form.deck)


def hand_after(hand: HandState, action: Action, course: Course) -> HandState:
    """The hand after an action that has led to this course."""
    layout = hand._layout
    if isinstance(action, ToTrick):
        seat = hand._course.stage.turn
        assert seat is not None
        card = action.card._bit
        if not card & layout.held[seat] & hand._unplayed:
            card <<= TWIN  # the seat has only the second copy
        return HandState(course, layout, hand._unplayed ^ card)
    return HandState(course, layout.after(action, course), hand._unplayed)


def hand_at_step(hand: HandState, step: int) -> HandState:
    """The hand as it was after so many actions."""
    start = hand_dealt(start_of(hand._course), hand._layout.dealt, hand._layout.kitty)
    return _replayed(start, moves_of(hand)[:step])


def _unpickled(course: Course, cards: Sequence[Mask], laid: str) -> HandState:
    masks = apart(cards)
    players = course.form.players
    start = hand_dealt(start_of(course), masks[:players], masks[players:])
    return _replayed(start, moves(course, from_text(laid)))


def _replayed(hand: HandState, past: Iterable[Move]) -> HandState:
    for move in past:
        hand = hand_after(hand, move.action, move.after)
    return hand


def holdings_of(hand: HandState) -> list[Mask]:
    return [held & hand._unplayed for held in hand._layout.held]
