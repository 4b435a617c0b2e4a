"""The habits of a good player, which spare the network from telling equal cards apart.

They lead the top of a sequence, and win with the bottom of one. When they do not win they play the
lowest of the suit, as they do when they discard. They give or call the highest.
"""

import numpy as np

from ..._engine.rows import PLAYING
from .._batch.arrays import Bools, Ints, each_row
from .._batch.hands import Hands
from .._batch.moves import kind_of
from .._batch.table import DISCARD, LONGEST_LANE, Table
from .sight import above, mine_and_out


def stand_ins(table: Table, hands: Hands, allowed: Bools, rows: Ints, cards: Ints) -> Ints:
    """For some allowed cards in these rows, the card that habit would choose in place of each."""
    ranking = table.ranking
    each = each_row(cards)
    trump = table.stages.trump[hands.stage[rows]]
    rank = ranking.rank[trump, cards]
    lane = ranking.card_at[trump, ranking.lane[trump, cards]]  # by rank, the cards of its suit
    candidates = allowed[rows[:, None], lane]
    if kind_of(table, hands) != PLAYING:
        goes_high = table.stages.decision[hands.stage[rows]] != DISCARD
    else:
        goes_high = hands.count[rows] == 0
        out = mine_and_out(table, hands)[1][rows[:, None], lane]
        wins = ranking.beaten_by[trump[:, None], hands.best[rows, None], lane]
        equals = _in_sequence(out, rank)
        # All these are by card and rank. Any card of the suit can stand in for one that loses.
        when_following = np.where(wins[each, rank, None], equals & wins, True)
        candidates &= np.where(goes_high[:, None], equals, when_following)
        # The called card has no equal, because it shows who the partner is.
        candidates &= lane != hands.called[rows, None]
        candidates[cards == hands.called[rows]] = False
        candidates[each, rank] = True
    highest = candidates.argmax(axis=1)
    lowest = LONGEST_LANE - 1 - candidates[:, ::-1].argmax(axis=1)
    return np.asarray(lane[each, np.where(goes_high, highest, lowest)])


def _in_sequence(out: Ints, rank: Ints) -> Bools:
    """By rank, whether no card is out from there to the given rank."""
    out_above = above(out)
    is_as_high = out_above == out_above[each_row(rank), rank, None]
    has_no_twin_out = out[each_row(rank), rank, None] == 0
    return np.asarray(is_as_high & (out == 0) & has_no_twin_out)
