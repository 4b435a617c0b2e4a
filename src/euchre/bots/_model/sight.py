"""What the seat to act knows, in each hand of a batch. Nothing here looks at another's cards."""

from __future__ import annotations

import numpy as np

from ..._engine.rows import NO_CARD, NO_TRUMP_YET
from .._batch.arrays import Bools, Ints, each_row
from .._batch.hands import Hands
from .._batch.table import CALL, Table

# How another seat stands to the seat to act.
RIVAL, ALLY, STRANGER = range(3)


class Sight:
    """Each hand is seen under a trump of its own, which before play may be only imagined.

    A card is out if, for all that the mover knows, another seat may yet play it.
    """

    def __init__(self, table: Table, hands: Hands, trump: Ints) -> None:
        self.table = table
        self.hands = hands
        self.trump = trump
        self.rows = each_row(trump)
        self.stage = _stage_as_known(table, hands)
        self.relation = _relations(table, hands, self.stage)  # by seat

        # These are by lane and rank, with the best card first.
        mine, out = mine_and_out(table, hands)
        self.mine = in_lanes(table, mine, trump)
        self.out = in_lanes(table, out, trump)
        self.mine_above = above(self.mine)
        self.out_above = above(self.out)

        # These are by lane.
        self.held_count = self.mine_above[..., -1] + self.mine[..., -1]
        self.out_count = self.out_above[..., -1] + self.out[..., -1]
        self.masters = _by_lane(np.where(self.out_above == 0, self.mine, 0))
        self.held_faces = _by_lane(self.mine > 0) if table.form.has_twins else self.held_count
        self.out_faces = _by_lane(self.out > 0) if table.form.has_twins else self.out_count

        # A lane's pattern is a 1, and then a bit for each live card from the best: 1 if it is held.
        self._length = self.held_count + self.out_count
        at_or_above = self.mine_above + self.mine + self.out_above
        below = self._length[..., None] - at_or_above
        bits_of_my_copies = (np.int32(1) << self.mine) - 1
        self._pattern = (1 << self._length) + _by_lane(bits_of_my_copies << below)

    def shape(self, cards: int) -> Ints:
        """By lane, a 1 and then a bit for each of its best live cards: whether it is held."""
        shapes: Ints = self._pattern >> np.maximum(self._length - cards, 0)
        return shapes

    def lane_and_rank(self, cards: Ints) -> tuple[Ints, Ints]:
        """Of one card in each hand."""
        ranking = self.table.ranking
        return ranking.lane[self.trump, cards], ranking.rank[self.trump, cards]


def above(cards: Ints) -> Ints:
    """By lane and rank, how many of some cards are better."""
    return np.asarray(cards.cumsum(axis=-1, dtype=np.int32) - cards)


def _by_lane(numbers: Ints) -> Ints:
    return np.asarray(np.einsum("...r->...", numbers, dtype=np.int32))


def in_lanes(table: Table, cards: Ints, trump: Ints) -> Ints:
    """A set of cards for each hand, by lane and rank."""
    starts = each_row(cards) * cards.shape[1]
    places = table.ranking.card_at[trump] + starts[:, None, None]
    # NO_CARD then points at the spare entry of the row before, which is always 0.
    return np.asarray(cards.take(places))


def is_on_offer(table: Table, hands: Hands) -> Bools:
    """Whether the up-card still lies face up."""
    stages = table.stages
    is_unmade = stages.trump[hands.stage] == NO_TRUMP_YET
    return np.asarray(is_unmade & (stages.decision[hands.stage] != CALL))


def mine_and_out(table: Table, hands: Hands) -> tuple[Ints, Ints]:
    """The mover's cards, and those that are out. A dealer counts on an up-card that is on offer."""
    rows = each_row(hands.turn)
    mine = hands.held[rows, hands.turn]
    known = hands.gone + hands.laid[rows, hands.turn]
    if table.form.has_upcard:
        mine[table.stages.is_blind[hands.stage]] = 0
        on_offer = is_on_offer(table, hands)
        counts_on_it = on_offer & (hands.turn == 0)
        is_turned_down = ~on_offer & ~hands.is_upcard_taken
        mine[counts_on_it, hands.upcard[counts_on_it]] += 1
        known[is_turned_down, hands.upcard[is_turned_down]] += 1
    return mine, np.maximum(table.deck - mine - known, 0)


def _stage_as_known(table: Table, hands: Hands) -> Ints:
    """A seat that holds the called card knows that it is the partner."""
    if not table.form.calls_partner:
        return hands.stage
    is_partner = hands.held[each_row(hands.turn), hands.turn, hands.called] > 0
    return np.where(is_partner, table.stages.if_partner[hands.stage, hands.turn], hands.stage)


def _relations(table: Table, hands: Hands, stage: Ints) -> Ints:
    stages = table.stages
    relations = np.where(stages.team[stage, hands.turn], ALLY, RIVAL)
    if not table.form.calls_partner:
        return relations
    rows = each_row(stage)
    maker = stages.maker[stage]
    is_shown = stages.team[stage, maker].sum(axis=1) > 1
    has_laid_it = hands.laid[rows, hands.turn, hands.called] > 0
    is_secret = (hands.called != NO_CARD) & ~is_shown & ~has_laid_it
    called_lane = table.ranking.lane[stages.trump[stage], hands.called]
    may_hold_it = ~hands.voids[rows, :, called_lane]
    may_hold_it[rows, hands.turn] = False
    may_hold_it[rows, maker] = False
    return np.where(is_secret[:, None] & may_hold_it, STRANGER, relations)
