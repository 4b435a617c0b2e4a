"""The two rules of a trick: following suit, and who wins.

They are stated here. `tables` derives from them what the rest looks up, and tests hold the
few operations on masks that use those tables to these functions.
"""

from __future__ import annotations

from .._base.errors import EuchreError
from .card import Card, CardLike, Cards, CardsLike, Trump, as_cards, as_trump
from .ranking import card_strength, effective_suit


def legal_cards(
    cards: CardsLike, led: CardLike | None, trump: Trump | str | None
) -> tuple[Card, ...]:
    """The cards that may be played to a trick.

    :param cards: The player's holding.
    :param led: The card that was led, or ``None`` when leading.
    :param trump: The trump, or ``None`` to take the cards as printed.
    :returns: Those that follow suit, or all of them if none does.
    :raises ParseError: If some text names no card or suit.

    >>> print(*legal_cards("JD AD AC", "9H", "hearts"))
    JD
    """
    held = as_cards(cards)
    trump = None if trump is None else as_trump(trump)
    if led is None:
        return held
    suit = effective_suit(led, trump)
    return Cards(card for card in held if effective_suit(card, trump) is suit) or held


def trick_winner(cards: CardsLike, trump: Trump | str | None) -> int:
    """Find the card that wins a trick, or leads it so far.

    :param cards: The cards in the order of play, from the lead.
    :param trump: The trump, or ``None`` to take the cards as printed.
    :returns: The index of that card.
    :raises EuchreError: If there are no cards.

    >>> trick_winner("QD 9H TD JD", "hearts")
    3
    """
    trick = as_cards(cards)
    if not trick:
        raise EuchreError("a trick with no cards has no winner")
    strengths = [card_strength(card, trump, led=trick[0]) for card in trick]
    return strengths.index(max(strengths))  # so of two twins the first wins
