"""Sets of cards as integers, with a bit for each card.

A double deck has a second bit for each card, `TWIN` places higher. Twins are the same `Card`,
so which of the two bits a seat holds means nothing, and must never show.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeVar

from .card import ALL_CARDS, JOKER, Card, Cards, Rank, Suit, index_of

Mask: TypeAlias = int
T = TypeVar("T")

TWIN = len(ALL_CARDS)
FIRST_COPIES = (1 << TWIN) - 1


def bit_of(card: Card) -> Mask:
    return card._bit


def mask_of(cards: Iterable[Card]) -> Mask:
    """A card that is given twice takes both of its bits."""
    mask = 0
    for card in cards:
        if mask & card._bit:
            mask |= card._bit << TWIN
        else:
            mask |= card._bit
    return mask


def picked(by_index: Sequence[T], cards: Mask) -> list[T]:
    """The entry for each card of a mask that has no second copies, in deck order."""
    found = []
    while cards:
        highest = cards.bit_length() - 1
        found.append(by_index[highest])
        cards ^= 1 << highest
    found.reverse()
    return found


def cards_in(mask: Mask) -> tuple[Card, ...]:
    """The cards of a mask in deck order, twins side by side."""
    if mask <= FIRST_COPIES:
        return Cards(picked(ALL_CARDS, mask))
    both = picked(ALL_CARDS, mask & FIRST_COPIES) + picked(ALL_CARDS, mask >> TWIN)
    return Cards(sorted(both, key=index_of))


def bits_in(mask: Mask) -> list[Mask]:
    """The bits of a mask, in the order of `cards_in`."""
    firsts = map(bit_of, cards_in(faces(mask)))
    return [bit for first in firsts for bit in (first, first << TWIN) if bit & mask]


def faces(mask: Mask) -> Mask:
    """The first bit of each different card."""
    return (mask | (mask >> TWIN)) & FIRST_COPIES


def doubled(mask: Mask) -> Mask:
    """The first bit of each card that is there twice."""
    return mask & (mask >> TWIN)


def both_copies(mask: Mask) -> Mask:
    """Both bits of each card."""
    firsts = faces(mask)
    return firsts | (firsts << TWIN)


def tidy(mask: Mask) -> Mask:
    """The same cards, as `mask_of` would give them."""
    if mask <= FIRST_COPIES:
        return mask
    return faces(mask) | (doubled(mask) << TWIN)


def apart(masks: Iterable[Mask]) -> list[Mask]:
    """The same sets of cards with no bit in common: a card that comes again takes its twin's."""
    found = []
    taken = 0
    for mask in masks:
        again = mask & taken
        found.append((mask ^ again) | (again << TWIN))
        taken |= mask
    return found


def copies_in(holding: Mask, named: Mask) -> Mask:
    """The bits in a holding that stand for some cards, a first copy before its twin."""
    firsts = holding & named
    if firsts == named:
        return firsts
    twins = (named ^ firsts) << TWIN
    return firsts | (holding & twins)


def without(cards: Iterable[Card], others: Iterable[Card]) -> list[Card]:
    """Some cards less some others. Of two twins, only one goes for each that is named."""
    return list((Counter(cards) - Counter(others)).elements())


def deck_of(lowest_rank: int, copies: int, joker: bool) -> Mask:
    cards = [card for card in ALL_CARDS if card.rank and card.rank >= lowest_rank]
    if joker:
        cards.append(JOKER)
    return mask_of(cards * copies)


PRINTED = {suit: mask_of(card for card in ALL_CARDS if card.suit is suit) for suit in Suit}
ACES = mask_of(card for card in ALL_CARDS if card.rank is Rank.ACE)
ABOVE_TEN = deck_of(Rank.JACK, copies=1, joker=True)
TEN_OR_LOWER = FIRST_COPIES ^ ABOVE_TEN
