"""The hidden half of a hand: who holds what."""

from __future__ import annotations

from collections.abc import Sequence

from .._actions.actions import Action
from .._cards.masks import Mask, copies_in
from .._stages.transfer import Pile, Transfer

_KITTY = Pile.KITTY


class Layout:
    """Where the cards are. Only a transfer makes a new one, so the last serves every trick."""

    __slots__ = ("before", "dealt", "held", "laid", "taken", "taker")

    dealt: tuple[Sequence[Mask], Sequence[Mask]]  # by seat, and the kitty card by card from the top
    held: Sequence[Mask]  # by seat, the cards that it holds or has played
    laid: tuple[tuple[Action, Transfer], ...]  # each action that laid cards face down, and where
    taken: Mask  # the cards that have left the kitty
    taker: int | Pile  # where they went
    before: Layout | None

    def after(
        self, transfers: tuple[Transfer, ...], action: Action, named: Mask, upcard: Mask
    ) -> Layout:
        """The layout after the transfers of an action that names these cards."""
        after = Layout()
        after.before = self
        after.dealt = _, kitty = self.dealt
        after.held = held = [*self.held]
        after.laid, after.taken, after.taker = self.laid, self.taken, self.taker
        for transfer in transfers:
            source, target = transfer.source, transfer.target
            if type(source) is int:
                cards = copies_in(held[source], named)
                held[source] ^= cards
                after.laid += ((action, transfer),)
            elif source is _KITTY:
                after.taken = cards = sum(kitty[: transfer.count])
                after.taker = target
            else:
                cards = upcard
            if type(target) is int:
                held[target] |= cards
        return after


def as_dealt(holdings: Sequence[Mask], kitty: Sequence[Mask]) -> Layout:
    layout = Layout()
    layout.before = None
    layout.dealt = holdings, kitty
    layout.held = holdings
    layout.laid, layout.taken, layout.taker = (), 0, _KITTY
    return layout
