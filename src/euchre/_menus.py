"""From a mask of cards to the actions on those cards, by lookup."""

from collections.abc import Callable
from typing import Any

from ._actions import Action, Discard, Give, Play
from ._cards import ALL_CARDS, Card
from ._masks import Mask, cards_in


class Menu:
    """The actions of one kind. Holdings are too many to remember, but half-holdings are few.

    The halves index lists, which grow on demand: as the keys of a dict, masks collide.
    """

    __slots__ = ("actions", "high", "low")

    def __init__(self, kind: Callable[[Card], Action]) -> None:
        self.actions = tuple(map(kind, ALL_CARDS))
        self.low: list[Any] = []
        self.high: list[Any] = []

    def of(self, cards: Mask) -> tuple[Action, ...]:
        """The action on each of the cards, in deck order."""
        try:
            actions: tuple[Action, ...] = self.low[cards & 0xFFFF] + self.high[cards >> 16]
        except (IndexError, TypeError):
            return self._learn(self.low, cards & 0xFFFF, 0) + self._learn(
                self.high, cards >> 16, 16
            )
        return actions

    def _learn(self, known: list[Any], half: int, shift: int) -> tuple[Action, ...]:
        known.extend([None] * (half + 1 - len(known)))
        actions = known[half] = tuple(self.actions[c._index] for c in cards_in(half << shift))
        return actions


PLAYS = Menu(Play)
DISCARDS = Menu(Discard)
GIFTS = Menu(Give)
