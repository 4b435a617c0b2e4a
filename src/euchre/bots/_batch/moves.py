"""What is legal in a batch of hands, and a move in each. All are at one kind of stage."""

from collections.abc import Callable

import numpy as np

from ..._engine.lanes import TRUMPS
from ..._engine.rows import CALLING, NO_CARD, NOBODY, OVER, PLAYING, SPEAKING
from .arrays import Bools, Ints, each_row
from .hands import Hands
from .table import NOWHERE, Table


def kind_of(table: Table, hands: Hands) -> int:
    return int(table.stages.kind[hands.stage[0]])


def legal(table: Table, hands: Hands) -> Bools:
    """By hand and choice, whether the seat to act may make it."""
    kind = kind_of(table, hands)
    rows = each_row(hands.turn)
    held: Bools = hands.held[rows, hands.turn] > 0
    if kind == SPEAKING:
        return _legal_words(table, hands, held)
    if kind != PLAYING:
        cards = held
        if kind == CALLING:
            has_laid = hands.laid[rows, hands.turn] > 0
            cards = table.stages.may_be_called[hands.stage] & ~held & ~has_laid
        cards[rows, hands.upcard] &= ~table.stages.bars_upcard[hands.stage]
        return cards
    lanes = table.ranking.lane[table.stages.trump[hands.stage]]
    following = held & (lanes == lanes[rows, hands.led, None])
    must_follow = (hands.count > 0) & following.any(axis=1)
    return np.where(must_follow[:, None], following, held)


def _legal_words(table: Table, hands: Hands, held: Bools) -> Bools:
    edges = table.edges
    edge_of = table.stages.edge_of[hands.stage]
    allowed: Bools = edge_of != NOWHERE
    rows, actions = allowed.nonzero()
    edge = edge_of[rows, actions]
    masks = (held @ (1 << np.arange(held.shape[1], dtype=np.int64)))[rows]
    has_all = edges.all_of[edge] & ~masks == 0
    has_none = edges.none_of[edge] & masks == 0
    has_enough = np.bitwise_count(edges.of_these[edge] & masks[:, None]) >= edges.so_many[edge]
    allowed[rows, actions] = has_all & has_none & has_enough.all(axis=1)
    return allowed


def step(table: Table, hands: Hands, choices: Ints) -> None:
    """Make a choice in each hand. None is checked."""
    kind = kind_of(table, hands)
    if kind == PLAYING:
        _note_card(table, hands, choices)
        _play(table, hands, choices)
    elif kind == SPEAKING:
        edge = table.stages.edge_of[hands.stage, choices]
        _note_word(table, hands, table.edges.leads_to[edge])
        _cross(table, hands, edge, table.named[choices])
    else:
        named = np.zeros_like(hands.gone)
        if kind == CALLING:
            hands.called = choices
        else:
            named[each_row(choices), choices] = 1
        _cross(table, hands, table.stages.first_edge[hands.stage], named)


def _cross(table: Table, hands: Hands, edge: Ints, named: Ints) -> None:
    """Move the cards that change place outside a trick, and go on to the next stage."""
    edges = table.edges
    rows = each_row(edge)
    hands.held[rows, hands.turn] -= named
    hands.laid[rows, hands.turn] += named
    for takers, cards in (edges.gift_to[edge], named), (edges.kitty_to[edge], hands.kitty_top):
        taken = np.flatnonzero(takers != NOBODY)
        hands.held[taken, takers[taken]] += cards[taken]
    takers = edges.upcard_to[edge]
    taken = np.flatnonzero(takers != NOBODY)
    hands.held[taken, takers[taken], hands.upcard[taken]] += 1
    hands.is_upcard_taken[taken] = True
    hands.stage = edges.leads_to[edge]
    hands.turn = table.stages.seat[hands.stage]


def _play(table: Table, hands: Hands, cards: Ints) -> None:
    stages = table.stages
    rows = each_row(cards)
    seat = hands.turn
    stage = hands.stage
    hands.held[rows, seat, cards] -= 1
    hands.gone[rows, cards] += 1
    hands.stage = np.where(cards == hands.called, stages.if_partner[stage, seat], stage)

    is_lead = hands.count == 0
    is_best = is_lead | table.ranking.beaten_by[stages.trump[stage], hands.best, cards]
    hands.led = np.where(is_lead, cards, hands.led)
    hands.best = np.where(is_best, cards, hands.best)
    hands.winner = np.where(is_best, seat, hands.winner)
    hands.count += 1
    hands.turn = stages.others[stage, seat, 0]

    ended = np.flatnonzero(hands.count == stages.trick_size[stage])
    if len(ended):
        winner = hands.winner[ended]
        hands.won[ended] += stages.credit[stage[ended], winner]
        hands.tricks_left[ended] -= 1
        hands.turn[ended] = np.where(hands.tricks_left[ended] > 0, winner, NOBODY)
        hands.count[ended] = 0
        hands.led[ended] = NO_CARD
        hands.best[ended] = NO_CARD


def _note_word(table: Table, hands: Hands, next_stage: Ints) -> None:
    stages = table.stages
    hands.has_spoken[each_row(next_stage), hands.turn] = True
    rows = np.flatnonzero(stages.maker[next_stage] == hands.turn)
    hands.bid[rows, hands.turn[rows]] = stages.target[next_stage[rows]]
    hands.bid_trump[rows, hands.turn[rows]] = stages.likely_trump[next_stage[rows]]


def _note_card(table: Table, hands: Hands, cards: Ints) -> None:
    rows = each_row(cards)
    seat = hands.turn
    trump = table.stages.trump[hands.stage]
    lane = table.ranking.lane[trump, cards]
    led_lane = table.ranking.lane[trump, hands.led]
    hands.leads[rows, seat, lane] += np.where(hands.count == 0, 1, 0)
    hands.trumps_played[rows, seat] += np.where(lane == TRUMPS, 1, 0)
    is_void = (hands.count > 0) & (lane != led_lane)
    if is_void.any():
        is_thrown = is_void & (lane != TRUMPS)
        is_allys = table.stages.team[hands.stage, seat, hands.winner]
        hands.voids[rows, seat, led_lane] |= is_void
        hands.has_thrown[rows, seat, lane] |= is_thrown
        hands.is_shy[rows, seat] |= is_thrown & ~is_allys


def play_out(table: Table, hands: Hands, choose: Callable[[Hands, Ints], Ints]) -> None:
    """Play hands at any stages to their ends.

    ``choose`` is given some hands and their rows in the batch, and gives a choice for each.
    """
    while len(rows := next_to_move(table, hands)):
        part = hands.take(rows)
        step(table, part, choose(part, rows))
        hands.put(rows, part)


def next_to_move(table: Table, hands: Hands) -> Ints:
    """The rows at the earliest kind of stage. The others wait, which keeps the batches large."""
    kinds = np.where(hands.turn == NOBODY, OVER, table.stages.kind[hands.stage])
    return np.flatnonzero((kinds == kinds.min()) & (kinds != OVER))
