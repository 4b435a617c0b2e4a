"""What a recorded hand shows of where its cards were."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from ... import Card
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


def known_kitty(hand: RecordedHand) -> tuple[Card | None, ...]:
    """The kitty as far as it is known. The cards taken by going under were the top of it."""
    taken = [known(e.cards) for e in hand._calls.exchanges if e.sender is None]
    if not taken or set(taken[0]) <= set(hand._kitty[:UNDER]):
        return hand._kitty
    top = (*taken[0], None, None, None)[:UNDER]
    return (*top, *(card for card in hand._kitty if card and card not in top))


def course_so_far(hand: RecordedHand, past: Sequence[Move] = ()) -> Course:
    return past[-1].after if past else first_course(_opening(hand))


def _opening(hand: RecordedHand) -> Opening:
    return Opening(form_of(hand.rules), hand.dealer, hand.upcard)


def at_the_deal(hand: RecordedHand) -> Whereabouts:
    return Whereabouts(_opening(hand), hand.holdings, known_kitty(hand))


def followed(
    hand: RecordedHand, past: Sequence[Move], doubted: Container[int] = ()
) -> Whereabouts | None:
    """Where the hidden cards can be after these moves, if they are possible at all.

    The moves at the doubted steps were made, but are not taken to have been legal.
    """
    where = at_the_deal(hand)
    for step, move in enumerate(past):
        if not where.could_hold(move.seat, cards_of(move.action)):
            return None
        (where.move if step in doubted else where.follow)(move)
    return where if where.is_possible() else None
