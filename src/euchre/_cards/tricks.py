"""The two rules of a trick: following suit, and who wins.

A card takes a trick when it `beats` the best one so far. `ranked_cards` runs that and `legal_cards`
over every card in advance, so that play only looks the answers up.
"""

from __future__ import annotations

from functools import lru_cache

import attrs

from .._base.errors import EuchreError
from .card import (
    ALL_CARDS,
    JOKER,
    Card,
    CardLike,
    Cards,
    CardsLike,
    Suit,
    Trump,
    as_cards,
    index_of,
    trump_or_none,
)
from .masks import Mask, bit_of, mask_of
from .ranking import beats, effective_suit


def legal_cards(
    cards: CardsLike, led: CardLike | None, trump: Trump | str | None
) -> tuple[Card, ...]:
    """The cards that may be played to a trick.

    :param cards: The player's holding.
    :param led: The card that was led, or ``None`` when leading.
    :param trump: The trump, or ``None`` to take the cards as printed.
    :returns: Those that follow suit, or all of them if none does.
    :raises ParseError: If some text names no card or suit.
    :raises EuchreError: If a card is led, and it or a held card is the joker while no suit is
        trump, because the joker then has no suit.

    >>> print(*legal_cards("JD AD AC", "9H", "hearts"))
    JD
    """
    held = as_cards(cards)
    trump = trump_or_none(trump)
    if led is None:
        return held
    suit = effective_suit(led, trump)
    return Cards(card for card in held if effective_suit(card, trump) is suit) or held


def trick_winner(cards: CardsLike, trump: Trump | str | None) -> int:
    """Find the card that wins a trick, or leads it so far.

    :param cards: The cards in the order of play, from the lead.
    :param trump: The trump, or ``None`` to take the cards as printed.
    :returns: The index of that card.
    :raises EuchreError: If there are no cards, or one is the joker at no-trump.

    >>> trick_winner("QD 9H TD JD", "hearts")
    3
    """
    trick = as_cards(cards)
    if not trick:
        raise EuchreError("a trick with no cards has no winner")
    winner = 0
    for place, card in enumerate(trick):
        if beats(card, trick[winner], trump):
            winner = place
    return winner


@attrs.frozen(eq=False)
class RankedCard:
    """What one card means in a trick, under one trump."""

    index: int  # its place in `ALL_CARDS`
    bit: Mask
    suit: Suit  # the suit that it follows
    followers: Mask  # the cards that follow it when it is led
    beaten_by: tuple[bool, ...]  # by index, whether another card would take the trick from it

    @property
    def card(self) -> Card:
        return ALL_CARDS[self.index]


@lru_cache(maxsize=12)
def ranked_cards(trump: Trump, copies: int) -> tuple[RankedCard, ...]:
    """Every card, by its index. At no-trump there is no joker."""
    cards = [card for card in ALL_CARDS if isinstance(trump, Suit) or card != JOKER]
    return tuple(
        RankedCard(
            index=index_of(card),
            bit=bit_of(card),
            suit=effective_suit(card, trump),
            followers=mask_of(legal_cards(cards * copies, card, trump)),
            beaten_by=tuple(beats(other, card, trump) for other in cards),
        )
        for card in cards
    )
