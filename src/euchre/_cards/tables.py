"""The rules of `tricks`, worked out for every card in advance so that play only looks them up."""

from functools import lru_cache

from .card import ALL_CARDS, JOKER, Card, Suit, Trump
from .masks import Mask, bit_of, mask_of
from .ranking import beats, effective_suit
from .tricks import legal_cards


class Standing:
    """What one card means in a trick, under one trump."""

    __slots__ = ("beaten_by", "bit", "followers", "suit")

    def __init__(self, card: Card, trump: Trump, cards: tuple[Card, ...], copies: int) -> None:
        self.bit = bit_of(card)
        self.suit = effective_suit(card, trump)
        # When it is led: the cards that a player who held them all could choose from.
        self.followers = mask_of(legal_cards(cards * copies, card, trump))
        # While it is winning: whether each other card would take the trick, by its index.
        self.beaten_by = tuple(beats(other, card, trump) for other in cards)


@lru_cache(maxsize=12)
def standings(trump: Trump, copies: int) -> tuple[Standing, ...]:
    """The standing of each card, by its index. The joker has none at no-trump."""
    cards = tuple(card for card in ALL_CARDS if isinstance(trump, Suit) or card != JOKER)
    return tuple(Standing(card, trump, cards, copies) for card in cards)


def playable(holding: Mask, led: Standing | None) -> Mask:
    """`legal_cards`, for a mask."""
    return holding if led is None else holding & led.followers or holding
