"""How many tricks a holding is worth to the side that makes trump."""

from functools import lru_cache
from typing import NamedTuple

from ... import Suit, Trump, effective_suit, sort_cards
from ..._kernel import TWIN, Mask, bit_of, cards_in, faces


class Worth(NamedTuple):
    """Tricks for each feature of a holding. A card counts again if its twin is held too."""

    base: float
    top_trump: float
    second_trump: float
    third_trump: float
    low_trump: float
    ace: float
    long_ace: float  # in a suit of three or more, where it is likelier to be ruffed
    king: float  # with another card beside it
    void: float  # with two trumps or more
    ally_upcard: float  # in full for the top trump, and in part for another
    rival_upcard: float
    no_trump_base: float
    winner: float  # at no-trump, each card of an unbroken run from the top
    guard: float  # the second card of a suit, with another beside it
    length: float  # each card behind a run
    lead: float  # each winner again, with the first lead


@lru_cache(maxsize=2048)
def suits_in_order(trump: Trump, live: Mask) -> dict[Suit, tuple[Mask, tuple[Mask, ...]]]:
    """For each effective suit, its live cards, and each with its twin from the best down."""
    ranked = sort_cards(cards_in(faces(live)), trump)
    copies = {card: live & (bit_of(card) | bit_of(card) << TWIN) for card in ranked}
    bits = {s: [copies[c] for c in ranked if effective_suit(c, trump) is s] for s in Suit}
    return {suit: (sum(order), tuple(order)) for suit, order in bits.items()}


def expected_tricks(
    holding: Mask,
    trump: Trump,
    live: Mask,
    worth: Worth,
    *,
    ally_takes: Mask = 0,
    rival_takes: Mask = 0,
    has_lead: bool = False,
) -> float:
    """The tricks that the maker's side can expect, given the cards that may be in play."""
    suits = suits_in_order(trump, live)
    if not isinstance(trump, Suit):
        return worth.no_trump_base + sum(
            _at_no_trump(holding & cards, order, worth, has_lead) for cards, order in suits.values()
        )

    trumps, order = suits[trump]
    tricks = worth.base + _trumps(holding & trumps, order, worth)
    if upcard := ally_takes or rival_takes:
        share = worth.ally_upcard if ally_takes else worth.rival_upcard
        tricks += share * (1.0 if upcard == order[0] else 0.6)
    for suit, (cards, order) in suits.items():
        held = holding & cards
        if suit is trump:
            continue
        if not held:
            tricks += worth.void * ((holding & trumps).bit_count() >= 2)
            continue
        if aces := (held & order[0]).bit_count():
            tricks += aces * (worth.long_ace if held.bit_count() >= 3 else worth.ace)
        if _has_guarded_second(held, order):
            tricks += worth.king
    return tricks


def _trumps(held: Mask, order: tuple[Mask, ...], worth: Worth) -> float:
    top, second, third, *_ = order
    return (
        worth.top_trump * (held & top).bit_count()
        + worth.second_trump * (held & second).bit_count()
        + worth.third_trump * (held & third).bit_count()
        + worth.low_trump * (held & ~(top | second | third)).bit_count()
    )


def _at_no_trump(held: Mask, order: tuple[Mask, ...], worth: Worth, has_lead: bool) -> float:
    run = 0
    for copies in order:
        run += (held & copies).bit_count()
        if copies & ~held:
            break
    if run:
        behind = held.bit_count() - run
        return run * (worth.winner + worth.lead * has_lead) + behind * worth.length
    return worth.guard if _has_guarded_second(held, order) else 0.0


def _has_guarded_second(held: Mask, order: tuple[Mask, ...]) -> bool:
    return bool(held & order[1]) and held.bit_count() > 1
