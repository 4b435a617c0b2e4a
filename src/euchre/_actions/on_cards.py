"""From a mask of cards to the actions on those cards, by lookup."""

from collections.abc import Callable
from itertools import combinations

from .._cards.card import ALL_CARDS, Card
from .._cards.masks import FIRST_COPIES, Mask, cards_in, faces, picked
from .._rules.sizes import UNDER
from .actions import Action, CallPartner, Discard, Give, GoUnder, Hidden, Play
from .speech import Actions

_LOW_HALF = (1 << 16) - 1


class OnCards:
    """The actions of one kind. It remembers small sets and half-masks, as holdings are too many."""

    __slots__ = ("actions", "known")

    def __init__(self, kind: Callable[[Card], Action]) -> None:
        self.actions = tuple(map(kind, ALL_CARDS))
        self.known: dict[Mask, tuple[Action, ...]] = {}

    def of(self, cards: Mask) -> tuple[Action, ...]:
        """The action on each of the cards, in deck order. Twins are one action."""
        if cards > FIRST_COPIES:
            cards = faces(cards)
        known, low = self.known, cards & _LOW_HALF
        if cards.bit_count() > 3 and 0 < low < cards:
            high = cards ^ low
            return Actions((known.get(low) or self.of(low)) + (known.get(high) or self.of(high)))
        if cards not in known:
            known[cards] = Actions(picked(self.actions, cards))
        return known[cards]


PLAYS = OnCards(Play)
DISCARDS = OnCards(Discard)
GIFTS = OnCards(Give)
PARTNER_CALLS = OnCards(CallPartner)


def ways_to_lay(hidden: Hidden, cards: Mask) -> tuple[Action, ...]:
    """Each way of making a face-down action out of these cards."""
    if hidden.kind == "go under":
        return tuple(map(GoUnder, combinations(cards_in(cards), UNDER)))
    return (GIFTS if hidden.kind == "give" else DISCARDS).of(cards)


def named_as(hidden: Hidden, cards: Mask) -> Action:
    """A face-down action, with these as its cards."""
    return ways_to_lay(hidden, cards)[0]
