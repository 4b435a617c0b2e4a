"""From a mask of cards to the actions on those cards, by lookup."""

from collections.abc import Callable
from typing import Any

from .._cards.card import ALL_CARDS, Card, index_of
from .._cards.masks import FIRST_COPIES, Mask, cards_in, faces
from .actions import Action, Discard, Give, GoUnder, Hidden, Play

HALF = 16  # bits
LOW_HALF = (1 << HALF) - 1


class OnCards:
    """The actions of one kind. Holdings are too many to remember, but half-holdings are few.

    The halves index lists, which grow on demand: as the keys of a dict, masks collide.
    """

    __slots__ = ("actions", "high", "low")

    def __init__(self, kind: Callable[[Card], Action]) -> None:
        self.actions = tuple(map(kind, ALL_CARDS))
        self.low: list[Any] = []
        self.high: list[Any] = []

    def of(self, cards: Mask) -> tuple[Action, ...]:
        """The action on each of the cards, in deck order. Twins are one action."""
        if cards > FIRST_COPIES:
            cards = faces(cards)
        low, high = cards & LOW_HALF, cards >> HALF
        try:
            actions: tuple[Action, ...] = self.low[low] + self.high[high]
        except (IndexError, TypeError):  # a half is past the end of its list, or still None
            return self._learn(self.low, low, 0) + self._learn(self.high, high, HALF)
        return actions

    def _learn(self, known: list[Any], half: int, shift: int) -> tuple[Action, ...]:
        known.extend([None] * (half + 1 - len(known)))
        actions = known[half] = tuple(self.actions[index_of(c)] for c in cards_in(half << shift))
        return actions


PLAYS = OnCards(Play)
DISCARDS = OnCards(Discard)
GIFTS = OnCards(Give)


def named_as(hidden: Hidden, cards: Mask) -> Action:
    """A face-down action, with these as its cards."""
    if hidden.kind == "go under":
        return GoUnder(cards_in(cards))
    return (GIFTS if hidden.kind == "give" else DISCARDS).of(cards)[0]
