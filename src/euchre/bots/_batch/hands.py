"""The record of a batch of hands."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import attrs
import numpy as np

from ... import Card
from ..._engine.lanes import LANES
from ..._engine.rows import NO_CARD
from .arrays import Bools, Ints
from .table import Table


@attrs.define(eq=False, on_setattr=attrs.setters.NO_OP)
class Hands:
    """Each array is first by hand. A set of cards is a count for each card."""

    stage: Ints
    turn: Ints  # NOBODY once the hand is over
    held: Ints  # by seat, its cards
    laid: Ints  # by seat, the cards that it has laid face down
    kitty_top: Ints  # the cards that a widow or going under would bring
    upcard: Ints
    is_upcard_taken: Bools
    called: Ints  # the card that names the partner
    gone: Ints  # the cards that have been played
    tricks_left: Ints  # with the one in progress
    won: Ints  # by seat, as `tricks_won` counts them

    # The trick in progress.
    count: Ints  # of its cards
    led: Ints  # its first card
    best: Ints  # the card that is winning it
    winner: Ints  # the seat that played that card

    # What a careful player has noticed of each seat.
    has_spoken: Bools
    bid: Ints  # the tricks that it last undertook to win, or 0
    bid_trump: Ints  # the trump of that undertaking
    voids: Bools  # by lane
    leads: Ints  # by lane, the cards that it has led
    has_thrown: Bools  # by lane, whether it has thrown a card of it away
    trumps_played: Ints
    is_shy: Bools  # whether it has let an opponent's trick go without trumping

    def __len__(self) -> int:
        return len(self.stage)

    def take(self, rows: Ints) -> Hands:
        """A copy of some of the hands. A row may be named many times."""
        return Hands(*[getattr(self, name).take(rows, axis=0) for name in _FIELDS])

    def put(self, rows: Ints, part: Hands) -> None:
        for name in _FIELDS:
            getattr(self, name)[rows] = getattr(part, name)

    def repeated(self, times: int) -> Hands:
        """So many copies of the first hand."""
        return self.take(np.zeros(times, np.intp))


_FIELDS = tuple(attrs.fields_dict(Hands))


def undealt(table: Table, stages: Ints, upcards: Ints) -> Hands:
    """Hands at their first stages, in which nobody has any cards."""
    count = len(stages)
    by_seat = count, table.form.players
    by_card = count, len(table.deck)
    return Hands(
        stage=stages,
        turn=table.stages.seat[stages],
        held=np.zeros((*by_seat, len(table.deck)), np.int8),
        laid=np.zeros((*by_seat, len(table.deck)), np.int8),
        kitty_top=np.zeros(by_card, np.int8),
        upcard=upcards,
        is_upcard_taken=np.zeros(count, bool),
        called=np.full(count, NO_CARD),
        gone=np.zeros(by_card, np.int8),
        tricks_left=np.full(count, table.form.tricks),
        won=np.zeros(by_seat, np.int8),
        count=np.zeros(count, np.intp),
        led=np.full(count, NO_CARD),
        best=np.full(count, NO_CARD),
        winner=np.zeros(count, np.intp),
        has_spoken=np.zeros(by_seat, bool),
        bid=np.zeros(by_seat, np.int8),
        bid_trump=np.zeros(by_seat, np.int8),
        voids=np.zeros((*by_seat, LANES), bool),
        leads=np.zeros((*by_seat, LANES), np.int8),
        has_thrown=np.zeros((*by_seat, LANES), bool),
        trumps_played=np.zeros(by_seat, np.int8),
        is_shy=np.zeros(by_seat, bool),
    )


def counts_of(cards: Iterable[Card], table: Table) -> Ints:
    counts = np.zeros_like(table.deck)
    for card in cards:
        counts[table.numbering.card_numbers[card]] += 1
    return counts


def joined(batches: Sequence[Hands]) -> Hands:
    return Hands(*[np.concatenate([getattr(each, name) for each in batches]) for name in _FIELDS])
