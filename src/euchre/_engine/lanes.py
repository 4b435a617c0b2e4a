"""How a deck's cards fall into suits under a trump, as the core ranks them."""

from collections.abc import Sequence

from .. import Card, Suit, Trump, card_strength, effective_suit, is_trump

SUITS = tuple(Suit)

# Once trump is made, the cards lie in lanes: one for each side suit, and a last for the trumps.
TRUMPS = len(SUITS)
LANES = TRUMPS + 1


def lanes_under(trump: Trump, cards: Sequence[Card]) -> list[list[Card]]:
    """By lane, its cards from the best down. The trump suit's own lane is empty."""
    lanes: list[list[Card]] = [[] for _ in range(LANES)]
    for card in sorted(cards, key=lambda card: card_strength(card, trump), reverse=True):
        if is_trump(card, trump):
            lanes[TRUMPS].append(card)
        else:
            lanes[SUITS.index(effective_suit(card, trump))].append(card)
    return lanes
