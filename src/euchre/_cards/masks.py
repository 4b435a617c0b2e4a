"""Sets of cards as integers, with a bit for each card."""

from collections.abc import Iterable
from typing import TypeAlias

from .card import ALL_CARDS, Card, Rank, Suit

Mask: TypeAlias = int


def bit_of(card: Card) -> Mask:
    return card._bit


def mask_of(cards: Iterable[Card]) -> Mask:
    mask = 0
    for card in cards:
        mask |= card._bit
    return mask


def cards_in(mask: Mask) -> tuple[Card, ...]:
    """The cards of a mask, in deck order."""
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(ALL_CARDS[lowest.bit_length() - 1])
        mask ^= lowest
    return tuple(cards)


PRINTED = {suit: mask_of(card for card in ALL_CARDS if card.suit is suit) for suit in Suit}
ABOVE_TEN = mask_of(card for card in ALL_CARDS if card.rank is None or card.rank > Rank.TEN)
