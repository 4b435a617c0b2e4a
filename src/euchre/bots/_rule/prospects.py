"""How a hand will end after each bid of the standard game, by a small neural network.

`tests/benchmarks/fit_bidding.py` fits it by self-play, and `fitted/bidding.json` has its weights.
It sees a holding from one suit: the trump that might be made, or the up-card's for a pass.
"""

from functools import lru_cache
from math import exp
from operator import mul
from typing import Any, NamedTuple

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
    Course,
    Form,
    Mask,
    Result,
    bit_of,
    cards_in,
    form_of,
    result_of_makers_tricks,
)
from .exceptions import fitted
from .network import Network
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
_UNIT = 1 / SCALE**2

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
    suits = sorted(Suit, key=lambda suit: (suit is not trump, suit is not trump.next))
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


def _input_of_counts(holding: Mask, suits: list[tuple[Mask, Any]]) -> int:
    """For the number of trumps together with the number of void side suits."""
    (trumps, _), (first, _), (second, _), (third, _) = suits
    voids = (not holding & first) + (not holding & second) + (not holding & third)
    return COUNTS + 4 * (holding & trumps).bit_count() + voids


def inputs_of_holding(holding: Mask, trump: Suit) -> list[int]:
    suits = suits_from(trump)
    return [
        _input_of_counts(holding, suits),
        *(n for cards, on in suits for n in on[holding & cards]),
    ]


@lru_cache(maxsize=256)
def input_of_upcard(upcard: Mask, trump: Suit, is_up: bool) -> int:
    (card,) = cards_in(upcard)
    assert card.rank
    kin = 0 if is_up else 1 if card.suit is trump else 2 if card.suit is trump.next else 3
    return UPCARDS + 6 * kin + card.rank - 9


class Prospects(NamedTuple):
    """The chance of each of the `ENDINGS` that an action can lead to."""

    partnered: list[float]  # the first three
    alone: list[float]  # the next three
    passing: list[float]  # all of them, or else the hand is thrown in


@lru_cache(maxsize=1)
def _network() -> Network:
    return Network(*fitted("bidding"))


@lru_cache(maxsize=4)
def _sums_by_suit(trump: Suit) -> list[tuple[Mask, dict[Mask, int]]]:
    """`suits_from`, with the weights of each set of inputs added up in advance."""
    rows = _network().rows
    return [
        (cards, {held: sum(rows[n] for n in on) for held, on in inputs.items()})
        for cards, inputs in suits_from(trump)
    ]


@lru_cache(maxsize=8192)
def _prospects(holding: Mask, trump: Suit, upcard: Mask, turn: int, is_stuck: bool) -> Prospects:
    network, suits = _network(), _sums_by_suit(trump)
    rows, of_upcard = network.rows, input_of_upcard(upcard, trump, turn < 4)
    total = rows[_input_of_counts(holding, suits)] + rows[TURNS + turn] + rows[of_upcard]
    for cards, sums in suits:
        total += sums[holding & cards]
    scores = network.outputs(total + rows[STUCK] if is_stuck else total)
    is_turned = of_upcard < UPCARDS + 12
    if is_turned and turn >= 4:
        return Prospects([], [], _chances(scores[6:]))
    passing = _chances(scores[6:]) if is_turned else []
    return Prospects(_chances(scores[:3]), _chances(scores[3:6]), passing)


def _chances(scores: tuple[int, ...]) -> list[float]:
    odds = [exp(score * _UNIT) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]


def _turn(course: Course) -> int:
    stage = course.stage
    return (stage.seat - stage.setting.dealer - 1) % 4 + 4 * (stage.decision is Decision.CALL)


def prospects(course: Course, holding: Mask, trump: Suit) -> Prospects:
    return _prospects(
        holding, trump, course.upcard, _turn(course), course.stage.rules.stick_the_dealer
    )


@lru_cache(maxsize=256)
def results_of_endings(form: Form, seat: int) -> list[Result]:
    contracts = [
        Contract(seat if ours else form.left_of(seat), Suit.SPADES, 3, alone)
        for ours, alone, _ in ENDINGS
    ]
    return [
        result_of_makers_tricks(won, c, form)
        for c, (*_, won) in zip(contracts, ENDINGS, strict=True)
    ]


@lru_cache(maxsize=256)
def _plain_worths(form: Form, seat: int) -> list[float]:
    return Stakes().worths(results_of_endings(form, seat), seat, form)


def bid_values(
    course: Course, holding: Mask, legal: tuple[Action, ...], stakes: Stakes
) -> dict[Action, float]:
    """What each order, call and pass is worth to the seat to act."""
    (form, _, turned), seat = course.stage.setting, course.stage.seat
    assert turned
    worths = _plain_worths(form, seat)
    if isinstance(stakes, GameStakes):
        worths = stakes.worths(results_of_endings(form, seat), seat, form)
    values: dict[Action, float] = {}
    upcard, turn, is_stuck = course.upcard, _turn(course), form.rules.stick_the_dealer
    for action in legal:
        if isinstance(action, Pass):
            values[action] = sum(
                map(mul, _prospects(holding, turned, upcard, turn, is_stuck).passing, worths)
            )
        elif isinstance(action, (OrderUp, Call)):
            trump = action.trump if isinstance(action, Call) else turned
            chances = _prospects(holding, trump, upcard, turn, is_stuck)[action.alone]
            values[action] = sum(map(mul, chances, worths[3 * action.alone :]))
    return values
