"""What a recorded hand shows of where its cards were."""

from collections.abc import Container
from typing import NamedTuple

from .._actions import UNDER, cards_of
from .._cards import Card
from .._masks import mask_of
from .._stage import Setting
from .._table import Table, moves
from .._whereabouts import Whereabouts
from ._record import RecordedHand, known


class Fault(NamedTuple):
    """The first thing wrong with a hand."""

    table: Table  # just before it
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


def at_the_deal(hand: RecordedHand) -> Whereabouts:
    setting = Setting(hand.rules, hand.dealer, hand.upcard)
    return Whereabouts(setting, hand.holdings, known_kitty(hand))


def followed(hand: RecordedHand, end: Table, doubted: Container[int] = ()) -> Whereabouts | None:
    """Where the hidden cards can be at the end, if the moves are possible at all.

    The moves at the doubted steps were made, but are not taken to have been legal.
    """
    where = at_the_deal(hand)
    for step, (before, seat, action, after) in enumerate(moves(end)):
        if mask_of(cards_of(action)) & ~where.possible[seat]:
            return None
        (where.move if step in doubted else where.follow)(before, seat, action, after)
    return where if where.is_possible() else None
