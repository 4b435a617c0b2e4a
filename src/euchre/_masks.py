"""Sets of cards as bit masks, and lookup tables derived from the ranking."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias

from ._cards import ALL_CARDS, Card, Rank, Suit, Trump
from ._ranking import effective_suit, strength
from ._rules import Rules
from ._shuffling import deck

Mask: TypeAlias = int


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


@lru_cache(maxsize=256)
def deck_mask(rules: Rules) -> Mask:
    return mask_of(deck(rules))


class Lead:
    """What a lead in one suit means for the rest of its trick."""

    __slots__ = ("cards", "strengths", "suit")

    def __init__(self, suit: Suit, trump: Trump, cards: tuple[Card, ...]) -> None:
        self.suit = suit
        self.cards = mask_of(card for card in cards if effective_suit(card, trump) is suit)
        self.strengths = tuple(strength(c, suit, trump) if c in cards else 0 for c in ALL_CARDS)


@cache
def leads_under(trump: Trump, in_play: Mask) -> tuple[Lead, ...]:
    """The lead that each card makes, by its index."""
    cards = cards_in(in_play)
    by_suit = {suit: Lead(suit, trump, cards) for suit in Suit}
    return tuple(by_suit[effective_suit(card, trump)] for card in ALL_CARDS[: in_play.bit_length()])
