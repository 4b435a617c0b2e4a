"""The two rules of a trick: following suit, and who wins.

They are stated here. `tables` derives from them what the rest looks up, and tests hold the
few operations on masks that use those tables to these functions.
"""

from .._base.errors import EuchreError
from .card import Card, CardLike, Cards, CardsLike, Trump, as_cards, as_trump
from .ranking import card_strength, effective_suit


def legal_cards(cards: CardsLike, led: CardLike | None, trump: Trump | str) -> tuple[Card, ...]:
    """Those of ``cards`` that may be played to the card ``led``, which is ``None`` when leading.

    A player follows suit if able, and otherwise plays any card.

    >>> print(*legal_cards("JD AD AC", "9H", "hearts"))
    JD
    """
    held, trump = as_cards(cards), as_trump(trump)
    if led is None:
        return held
    suit = effective_suit(led, trump)
    return Cards(card for card in held if effective_suit(card, trump) is suit) or held


def trick_winner(cards: CardsLike, trump: Trump | str) -> int:
    """The index of the card that wins a trick, or leads it so far. The first card is the lead.

    >>> trick_winner("QD 9H TD JD", "hearts")
    3
    """
    trick, trump = as_cards(cards), as_trump(trump)
    if not trick:
        raise EuchreError("a trick with no cards has no winner")
    strengths = [card_strength(card, trump, led=trick[0]) for card in trick]
    return strengths.index(max(strengths))  # so of two twins the first wins
