"""Allowing for a seat that went under, which a record need not say."""

from collections.abc import Sequence

import attrs

from ... import InvalidRules
from ..._cards.masks import TEN_OR_LOWER, bit_of
from ..._rules.form import form_of
from .._record import Exchange, RecordedHand
from .evidence import Fault
from .referee import referee


def explained(hand: RecordedHand) -> RecordedHand:
    """The hand with a going under that was not recorded, if that alone makes it sound.

    In a record, the rule of the farmer's hand also lets a seat that has one go under.
    """
    lenient = _with_going_under_allowed(hand)
    if lenient is None:
        return hand
    seats = _seats_that_may_go_under(hand)
    if _records_going_under(hand, seats):
        return lenient
    if _is_sound(hand):
        return hand
    for seat in seats:
        amended = _with_unseen_going_under(lenient, seat)
        if _is_sound(amended):
            return amended
    return hand


def _with_going_under_allowed(hand: RecordedHand) -> RecordedHand | None:
    """The hand under rules that have going under, or None if nobody can have gone under in it."""
    if hand.rules.go_under:
        return hand
    if not hand.rules.farmers_hand:
        return None
    try:
        rules = attrs.evolve(hand.rules, go_under=True)
    except InvalidRules:  # The kitty is too small to go under with.
        return None
    return attrs.evolve(hand, rules=rules)


def _seats_that_may_go_under(hand: RecordedHand) -> Sequence[int]:
    """The seats that the hand's own rules leave room for, in the order in which they speak."""
    seats = form_of(hand.rules).round_from(hand.dealer)
    if hand.rules.go_under:
        return seats
    return [seat for seat in seats if _may_be_a_farmer(hand, seat)]


def _may_be_a_farmer(hand: RecordedHand, seat: int) -> bool:
    """Whether no card that a seat is known to have been dealt is above a ten."""
    return all(bit_of(card) & TEN_OR_LOWER for card in hand.holdings[seat])


def _records_going_under(hand: RecordedHand, seats: Sequence[int]) -> bool:
    """Whether the record itself says that one of these seats went under."""
    for exchange in hand._calls.exchanges:
        is_going_under = exchange.is_from_kitty or exchange.is_laid_away
        if is_going_under and exchange.receiver in seats:
            return True
    return False


def _with_unseen_going_under(hand: RecordedHand, seat: int) -> RecordedHand:
    laid_away = Exchange(sender=seat, receiver=seat, cards=())
    calls = hand._calls._replace(exchanges=(*hand._calls.exchanges, laid_away))
    return attrs.evolve(hand, calls=calls)


def _is_sound(hand: RecordedHand) -> bool:
    return not isinstance(referee(hand), Fault)
