"""What a recorded hand shows of where its cards were.

Throughout this folder, `past` is some moves in order from the deal, and a step is an index into it.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from ... import Action, Card
from ..._actions.actions import cards_of
from ..._course.course import Course, Move, Opening, first_course
from ..._moving.whereabouts import Whereabouts
from ..._rules.form import form_of
from ..._rules.sizes import UNDER
from .._record import RecordedHand, known


class Fault(NamedTuple):
    """The first thing wrong with a hand."""

    past: Sequence[Move]  # the moves before it
    words: str
    seat: int | None = None
    card: Card | None = None


def card_at_fault(action: Action) -> Card | None:
    """The card that a fault in this action is reported with: its first, if it names any."""
    cards = cards_of(action)
    return cards[0] if cards else None


def known_kitty(hand: RecordedHand) -> tuple[Card | None, ...]:
    """The kitty from the top down, with None in the place of a card that is not known.

    Cards that were taken by going under were on top, whatever order the record lists the kitty in.
    """
    taken = _taken_by_going_under(hand)
    if set(taken) <= set(hand._kitty[:UNDER]):
        return hand._kitty
    top: list[Card | None] = list(taken[:UNDER])
    while len(top) < UNDER:
        top.append(None)
    rest = [card for card in known(hand._kitty) if card not in top]
    return (*top, *rest)


def _taken_by_going_under(hand: RecordedHand) -> tuple[Card, ...]:
    for exchange in hand._calls.exchanges:
        if exchange.is_from_kitty:
            return known(exchange.cards)
    return ()


def course_so_far(hand: RecordedHand, past: Sequence[Move] = ()) -> Course:
    if past:
        return past[-1].after
    return first_course(_opening(hand))


def _opening(hand: RecordedHand) -> Opening:
    return Opening(form_of(hand.rules), hand.dealer, hand.upcard)


def whereabouts_at_deal(hand: RecordedHand) -> Whereabouts:
    return Whereabouts(_opening(hand), hand.holdings, known_kitty(hand))


def whereabouts_after(
    hand: RecordedHand, past: Sequence[Move], doubted: Container[int] = ()
) -> Whereabouts | None:
    """Where the hidden cards can be after these moves, or None if no layout allows the moves.

    The moves at the doubted steps were made, but are not taken to have been legal. So they show
    that a seat had the cards that it parted with, and nothing about the rest of its holding.
    """
    whereabouts = whereabouts_at_deal(hand)
    for step, move in enumerate(past):
        if not whereabouts.could_hold(move.seat, cards_of(move.action)):
            return None
        if step in doubted:
            whereabouts.move(move)
        else:
            whereabouts.follow(move)
    if not whereabouts.is_possible():
        return None
    return whereabouts


def fits(hand: RecordedHand, past: Sequence[Move], doubted: Container[int] = ()) -> bool:
    """Whether some layout of the cards allows these moves, all legal but for the doubted ones."""
    return whereabouts_after(hand, past, doubted) is not None
