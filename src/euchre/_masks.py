"""Sets of cards as bit masks, and lookup tables derived from the ranking."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from ._cards import ALL_CARDS, JOKER, Card, NoTrump, Rank, Suit, Trump
from ._ranking import effective_suit, strength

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


class Lead:
    """What a lead in one suit means for the rest of its trick."""

    __slots__ = ("cards", "strengths", "suit")

    def __init__(self, suit: Suit, trump: Trump) -> None:
        deck = [card for card in ALL_CARDS if card != JOKER or not isinstance(trump, NoTrump)]
        self.suit = suit
        self.cards = mask_of(card for card in deck if effective_suit(card, trump) is suit)
        self.strengths = tuple(
            strength(card, suit, trump) if card in deck else 0 for card in ALL_CARDS
        )


@cache
def suits_under(trump: Trump) -> dict[Suit, Lead]:
    return {suit: Lead(suit, trump) for suit in Suit}


@cache
def leads_under(trump: Trump) -> tuple[Lead | None, ...]:
    """The lead that each card makes, by its index. The joker makes none at no-trump."""
    leads = suits_under(trump).values()
    return tuple(
        next((lead for lead in leads if lead.cards & card._bit), None) for card in ALL_CARDS
    )
