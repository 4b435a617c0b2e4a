"""One hand as one seat knows it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import final

import attrs

from ._actions import Action, Hidden, Play, cards_of, face_down
from ._cards import Card, Suit, spell
from ._facts import PublicFacts
from ._hand import HandState, holding_of
from ._masks import Mask, cards_in, deck_mask, mask_of
from ._notation import parse_action
from ._rules import STANDARD, Rules
from ._seats import partner_of
from ._table import Table, advance, moves, opening


@final
@attrs.frozen(eq=False, repr=False)
class View(PublicFacts):
    """What one seat knows of a hand. :func:`view` makes one.

    It holds no hidden card and no reference to the hand, so it is safe to send to that player.

    >>> seen = view(apply(new_hand(seed=1), "order", "TS"), 1)
    >>> seen.history
    ((1, OrderUp()), (0, Hidden('discard')))
    """

    _table: Table
    seat: int | None
    """Whose view this is; ``None`` for a spectator's."""
    _holding: Mask

    @property
    def holding(self) -> tuple[Card, ...]:
        """The seat's cards, in deck order. A spectator has none, and a blind dealer sees none."""
        return cards_in(self._holding)

    @property
    def voids(self) -> tuple[tuple[Suit, ...], ...]:
        """By seat, the suits that it has failed to follow."""
        shown = {
            (seat, before._lead.suit)
            for before, seat, action, _ in moves(self._table)
            if before._lead
            and isinstance(action, Play)
            and not action.card._bit & before._lead.cards
        }
        return tuple(
            tuple(suit for suit in Suit if (seat, suit) in shown)
            for seat in range(self.rules.players)
        )

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that this seat has never seen, in deck order."""
        seen = mask_of(card for _, action in self.history for card in cards_of(action))
        seen |= self._holding | (self.upcard._bit if self.upcard else 0)
        return cards_in(deck_mask(self.rules) & ~seen)

    def _key(self) -> tuple[object, ...]:
        return self._table._stage.setting, self.seat, self._holding, self.history

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        # As text, because a pickle also records which objects are the same one.
        actions = [str(action) for _, action in self.history]
        return _unpickle, (*self._table._stage.setting, self.seat, self._holding, ",".join(actions))

    def __repr__(self) -> str:
        facts = [f"seat={self.seat}", f"holding='{spell(self.holding)}'", f"dealer={self.dealer}"]
        facts += [f"upcard='{self.upcard}'"] * bool(self.upcard)
        facts += [f"rules={self.rules!r}"] * (self.rules != STANDARD)
        facts += [f"history='{', '.join(str(action) for _, action in self.history)}'"]
        return f"<View {' '.join(facts)}>"


def handles(seat: int | None, mover: int, action: Action) -> bool:
    """Cards that move face down are seen only by those who handle them."""
    return seat == mover or (seat == partner_of(mover) and face_down(action) == _GIFT)


_GIFT = Hidden("give")


def sees_holding(table: Table, seat: int | None) -> bool:
    return seat is not None and not (table._stage.is_blind and seat == table.turn)


def retold(table: Table, seat: int | None) -> Table:
    """The course of a hand, built afresh from what a seat saw of it."""
    seen = (
        action if handles(seat, mover, action) else face_down(action)
        for _, mover, action, _ in moves(table)
    )
    return _after(opening(*table._stage.setting), seen)


def view_of_hand(hand: HandState, seat: int | None) -> View:
    table = hand._table
    holding = holding_of(hand, seat) if seat is not None and sees_holding(table, seat) else 0
    return View(retold(table, seat), seat, holding)


def _after(table: Table, actions: Iterable[Action]) -> Table:
    for action in actions:
        table = advance(table, action)
    return table


def _unpickle(
    rules: Rules, dealer: int, upcard: Card | None, seat: int | None, holding: Mask, history: str
) -> View:
    actions = map(parse_action, filter(None, history.split(",")))
    return View(_after(opening(rules, dealer, upcard), actions), seat, holding)
