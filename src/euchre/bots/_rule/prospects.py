"""How a hand will end after each bid of the standard game, by a small neural network.

`tests/benchmarks/fit_bidding.py` fits it by self-play, and `fitted/bidding.json` has its weights.
It sees a holding from one suit: the trump that might be made, or the up-card's for a pass.
"""

from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from ... import (
    STANDARD,
    Action,
    Call,
    Contract,
    Decision,
    OrderUp,
    Pass,
    Suit,
    effective_suit,
    sort_cards,
)
from ..._kernel import (
    SAME_COLOUR,
    Course,
    Form,
    Mask,
    bit_of,
    cards_in,
    form_of,
    score_makers_tricks,
)
from .exceptions import fitted
from .stakes import GameStakes, Stakes

_DECK = form_of(STANDARD).deck

# Where each group of inputs begins. The two suits of the other colour share theirs.
TRUMPS, NEXT, OTHERS, SHAPES, COUNTS, TURNS, UPCARDS, STUCK, INPUTS = (
    0,
    7,
    12,
    18,
    42,
    66,
    74,
    98,
    99,
)
SCALE = 64  # a weight is stored as so many times itself, rounded

# An ending is whether our side made trump, whether alone, and the makers' tricks.
ENDINGS = [
    (ours, alone, won) for ours in (True, False) for alone in (False, True) for won in (2, 3, 5)
]


def is_foreseen(form: Form) -> bool:
    """Whether the bidding at a table is near enough to that of the standard game."""
    rules = form.rules
    extras = rules.partners_best or rules.no_trump or rules.low_no_trump
    return form.deck == _DECK and form.has_partners and form.has_upcard and not extras


@lru_cache(maxsize=4)
def suits_from(trump: Suit) -> list[tuple[Mask, dict[Mask, tuple[int, ...]]]]:
    """For trumps and then each side suit: its cards, and the inputs of each set of them."""
    suits = sorted(Suit, key=lambda suit: (suit is not trump, suit is not SAME_COLOUR[trump]))
    found = []
    for suit, first in zip(suits, (TRUMPS, NEXT, OTHERS, OTHERS), strict=True):
        cards = [c for c in sort_cards(cards_in(_DECK), trump) if effective_suit(c, trump) is suit]
        inputs: dict[Mask, tuple[int, ...]] = {0: ()}
        for place, card in enumerate(cards):
            inputs |= {held | bit_of(card): (*on, first + place) for held, on in inputs.items()}
        if suit is not trump:  # its shape: how long it is, and its top card
            for held, on in inputs.items():
                shape = 3 * min(len(on) - 1, 2) + min(on[0] - first, 2) + 1 if on else 0
                inputs[held] = (*on, SHAPES + 12 * (first == NEXT) + shape)
        found.append((sum(map(bit_of, cards)), inputs))
    return found


def inputs_of_holding(holding: Mask, trump: Suit) -> list[int]:
    suits = suits_from(trump)
    voids = sum(not holding & cards for cards, _ in suits[1:])
    on = [COUNTS + 4 * (holding & suits[0][0]).bit_count() + voids]
    for cards, inputs in suits:
        on += inputs[holding & cards]
    return on


def input_of_upcard(upcard: Mask, trump: Suit, is_up: bool) -> int:
    (card,) = cards_in(upcard)
    assert card.rank
    kin = 0 if is_up else 1 if card.suit is trump else 2 if card.suit is SAME_COLOUR[trump] else 3
    return UPCARDS + 6 * kin + card.rank - 9


class Prospects(NamedTuple):
    """The chance of each of the `ENDINGS` that an action can lead to."""

    partnered: list[float]  # the first three
    alone: list[float]  # the next three
    passing: list[float]  # all of them, or else the hand is thrown in


@lru_cache(maxsize=1)
def _weights() -> tuple[list[list[int]], list[list[int]]]:
    first, second = fitted("bidding")
    return first, second


@lru_cache(maxsize=8192)
def _prospects(holding: Mask, trump: Suit, upcard: Mask, turn: int, is_stuck: bool) -> Prospects:
    first, second = _weights()
    on = [
        *inputs_of_holding(holding, trump),
        TURNS + turn,
        input_of_upcard(upcard, trump, turn < 4),
    ]
    totals = map(sum, zip(*[first[n] for n in on + [STUCK] * is_stuck], strict=True))
    hidden = [total if total > 0 else 0 for total in totals]

    def chances(rows: list[list[int]]) -> list[float]:
        odds = [exp(sum(map(mul, hidden, row)) / SCALE**2) for row in rows]
        total = sum(odds)
        return [each / total for each in odds]

    is_turned = upcard & suits_from(trump)[0][0] and cards_in(upcard)[0].suit is trump
    if is_turned and turn >= 4:
        return Prospects([], [], chances(second[6:]))
    return Prospects(
        chances(second[:3]), chances(second[3:6]), chances(second[6:]) if is_turned else []
    )


def prospects(course: Course, holding: Mask, trump: Suit) -> Prospects:
    stage = course.stage
    turn = (stage.seat - stage.setting.dealer - 1) % 4 + 4 * (stage.decision is Decision.CALL)
    return _prospects(holding, trump, course.upcard, turn, stage.rules.stick_the_dealer)


@lru_cache(maxsize=256)
def points_of_endings(form: Form, seat: int) -> list[tuple[int, ...]]:
    contracts = [
        Contract(seat if ours else form.left_of(seat), Suit.SPADES, 3, alone)
        for ours, alone, _ in ENDINGS
    ]
    return [
        score_makers_tricks(won, c, form) for c, (*_, won) in zip(contracts, ENDINGS, strict=True)
    ]


@lru_cache(maxsize=256)
def _plain_worths(form: Form, seat: int) -> list[float]:
    return Stakes().worths(points_of_endings(form, seat), seat, form)


def bid_values(
    course: Course, holding: Mask, legal: tuple[Action, ...], stakes: Stakes
) -> dict[Action, float]:
    """What each order, call and pass is worth to the seat to act."""
    (form, _, turned), seat = course.stage.setting, course.stage.seat
    assert turned
    worths = _plain_worths(form, seat)
    if isinstance(stakes, GameStakes):
        worths = stakes.worths(points_of_endings(form, seat), seat, form)
    values: dict[Action, float] = {}
    for action in legal:
        if isinstance(action, Pass):
            values[action] = sum(map(mul, prospects(course, holding, turned).passing, worths))
        elif isinstance(action, OrderUp | Call):
            trump = action.trump if isinstance(action, Call) else turned
            assert isinstance(trump, Suit)
            chances = prospects(course, holding, trump)[action.alone]
            values[action] = sum(map(mul, chances, worths[3 * action.alone :]))
    return values
