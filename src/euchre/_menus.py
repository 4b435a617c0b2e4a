"""From a mask of cards to the actions on those cards, by lookup."""

from collections.abc import Callable
from typing import Generic, TypeVar

from ._actions import Discard, Give, Play
from ._cards import ALL_CARDS, Card
from ._masks import Mask, cards_in

A = TypeVar("A")

_HALF = (1 << 17) - 1
_REMEMBERED = 4  # larger sets are too many to keep


class Menu(dict[Mask, tuple[A, ...]], Generic[A]):
    """The actions of one kind for each set of cards, in deck order, filled in on demand."""

    def __init__(self, kind: Callable[[Card], A]) -> None:
        self._actions = tuple(map(kind, ALL_CARDS))

    def __missing__(self, mask: Mask) -> tuple[A, ...]:
        low = mask & _HALF
        if low and low != mask:
            actions = self[low] + self[mask ^ low]
            if len(actions) > _REMEMBERED:
                return actions
        else:
            actions = tuple(self._actions[card._index] for card in cards_in(mask))
        self[mask] = actions
        return actions


PLAYS = Menu(Play)
DISCARDS = Menu(Discard)
GIFTS = Menu(Give)
