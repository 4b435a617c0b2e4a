"""How many tricks a holding is worth to the side that makes trump."""

from functools import lru_cache
from typing import NamedTuple

from ... import Rules, Suit, effective_suit, sort_cards
from ..._kernel import Mask, Trump, bit_of, cards_in


class Worth(NamedTuple):
    """Tricks for each feature of a holding. `tests/benchmarks/fit_worth.py` fits them to play."""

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


# fmt: off
PARTNERED = Worth(
    1.17, 1.14, 0.75, 0.56, 0.45, 0.4, 0.46, 0.07, 0.23, 1.18, -0.75,
    1.47, 0.53, 0.16, 0.29, 0.26,
)
ALONE = Worth(
    -0.9, 1.75, 1.24, 0.98, 0.82, 0.75, 0.71, 0.21, 0.35, 0.0, -0.57,
    0.57, 0.55, -0.06, 0.5, 0.4,
)
TWO_HANDED = Worth(
    0.9, 1.27, 0.92, 0.72, 0.61, 0.53, 0.5, 0.29, 0.24, 0.0, -0.99,
    1.71, 0.21, 0.56, 0.28, 0.61,
)
THREE_HANDED = Worth(
    -0.52, 1.66, 1.18, 0.95, 0.76, 0.64, 0.56, 0.24, 0.24, 0.0, -0.49,
    0.88, 0.51, 0.42, 0.27, 0.43,
)
AUCTION = Worth(
    0.85, 1.41, 1.04, 0.76, 0.63, 0.55, 0.61, 0.18, 0.29, 0.0, 0.0,
    1.96, 0.34, 0.11, 0.33, 0.34,
)
# fmt: on


def worth_for(rules: Rules, alone: bool) -> Worth:
    if rules.auction:
        return AUCTION
    return {2: TWO_HANDED, 3: THREE_HANDED}.get(rules.players, ALONE if alone else PARTNERED)


@lru_cache(maxsize=2048)
def suits_in_order(trump: Trump, live: Mask) -> dict[Suit, tuple[Mask, tuple[Mask, ...]]]:
    """For each effective suit, its live cards together, and one by one from the best down."""
    ranked = sort_cards(cards_in(live), trump)
    bits = {s: [bit_of(c) for c in ranked if effective_suit(c, trump) is s] for s in Suit}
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
        if held & order[0]:
            tricks += worth.long_ace if held.bit_count() >= 3 else worth.ace
        if held & order[1] and held != order[1]:
            tricks += worth.king
    return tricks


def _trumps(held: Mask, order: tuple[Mask, ...], worth: Worth) -> float:
    top, second, third, *_ = order
    return (
        worth.top_trump * bool(held & top)
        + worth.second_trump * bool(held & second)
        + worth.third_trump * bool(held & third)
        + worth.low_trump * (held & ~(top | second | third)).bit_count()
    )


def _at_no_trump(held: Mask, order: tuple[Mask, ...], worth: Worth, has_lead: bool) -> float:
    run = next((place for place, card in enumerate(order) if not held & card), len(order))
    if run:
        behind = held.bit_count() - run
        return run * (worth.winner + worth.lead * has_lead) + behind * worth.length
    return worth.guard if held & order[1] and held != order[1] else 0.0
