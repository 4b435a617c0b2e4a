"""The engine's tables, which the core fills, as named arrays."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ... import Contract, NoTrump, Trump, beats, effective_suit, is_trump
from ..._actions.actions import cards_of
from ..._engine import columns as at
from ..._engine.numbering import DECISIONS, EVERY_TRUMP, Numbering
from ..._engine.tables import Tables
from ..._engine.tricks import SIZE_SHIFT, SUITS
from ..._rules.form import Form
from .arrays import Bools, Ints

# The kinds of stage. A choice is an action's number while speaking, and otherwise a card's.
SPEAKING = at.SPEAKING
PARTING = at.PARTING
CALLING = at.CALLING
PLAYING = at.PLAYING
OVER = at.OVER

NOBODY = -1
NOWHERE = -1  # in place of a stage or an edge
NO_CARD = -1  # every array by card has a spare last entry, so this is a safe index
NO_TRUMP_YET = at.UNRANKED

# Once trump is made, the cards lie in lanes: one for each side suit, and a last for the trumps.
TRUMPS = len(SUITS)
LANES = TRUMPS + 1
RANKS = 10  # the longest lane has the joker, both bowers and seven more


class Ranking(NamedTuple):
    """Each array is first by trump."""

    lane: Ints  # by card
    rank: Ints  # by card, how many cards of its lane beat it
    card_at: Ints  # by lane and rank
    beaten_by: Bools  # by card, the cards that would take a trick from it


class Stages(NamedTuple):
    """Each array is first by stage."""

    kind: Ints
    decision: Ints  # its place in DECISIONS
    seat: Ints  # the one to act as the stage begins
    is_blind: Bools
    bars_upcard: Bools
    may_be_called: Bools  # by card
    trump: Ints
    # These are of the contract, or else of the one that leads an auction.
    terms: Ints  # its place in `Table.terms`
    maker: Ints
    target: Ints
    is_alone: Bools
    moon: Ints  # 1 for a moon, and one more for each card that it calls for
    sitting_out: Ints  # how many seats do
    likely_trump: Ints  # failing any contract, the suit that was turned up
    # These are by seat.
    team: Bools  # by seat again, whether that one plays with it
    credit: Ints  # by seat again, 1 for each whose count of tricks rises with its own
    others: Ints  # the seats that play after it, in order and then round again
    if_partner: Ints  # the stage that follows if it plays the called card
    trick_size: Ints
    # These say where the stage leads.
    edge_of: Ints  # by action
    card_edge: Ints  # where a card is parted with or called, the one edge for every card


class Edges(NamedTuple):
    """The moves before play. Each array is first by edge, and a mask has a bit for each card."""

    action: Ints  # for a card's edge, the action of the first card
    leads_to: Ints
    upcard_to: Ints  # the seat that takes it
    kitty_to: Ints  # the seat that takes its top cards
    gift_to: Ints  # the seat that takes the cards which the mover names
    # The mover must hold all of one mask, none of another, and so many of two more.
    all_of: Ints
    none_of: Ints
    so_many: Ints
    of_these: Ints


class Table(NamedTuple):
    form: Form
    numbering: Numbering
    terms: tuple[Contract | None, ...]
    deck: Ints  # by card, its copies
    named: Ints  # by action and card, 1 if the action names it
    ranking: Ranking
    stages: Stages
    edges: Edges
    nodes: Ints  # by stage, the engine's name for it

    def stage_of(self, node: int) -> int:
        return int(np.searchsorted(self.nodes, node))


def table_of(tables: Tables) -> Table:
    """All that is written so far. A stage keeps its number as more are added."""
    return _table_of(tables, len(tables.cells))


@lru_cache(maxsize=32)
def _table_of(tables: Tables, size: int) -> Table:
    written, node_list = tables.written()
    cells = np.frombuffer(written, np.int64)
    nodes = np.array(node_list)
    rows = cells[nodes[:, None] + np.arange(at.NODE_LENGTH)]
    bounds = rows[:, [at.FIRST_EDGE, at.END_EDGE]].tolist()
    spans = [np.arange(first, end, at.EDGE_LENGTH) for first, end in bounds]
    edge_rows = cells[np.concatenate(spans)[:, None] + np.arange(at.EDGE_LENGTH)]
    edges = _edges(edge_rows, nodes)
    sources = np.repeat(np.arange(len(nodes)), [len(span) for span in spans])
    edge_of = np.full((len(nodes), len(tables.numbering.actions)), NOWHERE, np.int32)
    edge_of[sources, edges.action] = np.arange(len(sources))
    stages = _stages(rows, nodes, edge_of, tables)
    deck, named, ranking = _cards(tables.form, tables.numbering)
    terms = tuple(tables.terms)
    return Table(tables.form, tables.numbering, terms, deck, named, ranking, stages, edges, nodes)


def _edges(rows: Ints, nodes: Ints) -> Edges:
    is_used = np.arange(2) < rows[:, [at.TRANSFER_COUNT]]
    sources = rows[:, at.TRANSFERS :: 3]
    targets = rows[:, at.TRANSFERS + 1 :: 3]

    def taker(is_source: Bools) -> Ints:
        seats: Ints = np.where(is_used & is_source, targets, NOBODY).max(axis=1, initial=NOBODY)
        return seats

    return Edges(
        action=rows[:, at.ACTION],
        leads_to=np.searchsorted(nodes, rows[:, at.NEXT]),
        upcard_to=taker(sources == at.UPCARD),
        kitty_to=taker(sources == at.KITTY),
        gift_to=taker(sources >= 0),
        all_of=rows[:, at.CARDS],
        none_of=rows[:, at.NONE_OF],
        so_many=rows[:, [at.AT_LEAST, at.AT_LEAST + 2]],
        of_these=rows[:, [at.AT_LEAST + 1, at.AT_LEAST + 3]],
    )


def _stages(rows: Ints, nodes: Ints, edge_of: Ints, tables: Tables) -> Stages:
    seats = np.arange(tables.form.players, dtype=np.int64)
    next_seat = rows[:, [at.ORDER]] >> 4 * seats & 15
    others = [next_seat]
    while len(others) < len(seats) - 1:
        others.append(np.take_along_axis(next_seat, others[-1], axis=1))
    shown = rows[:, at.SHOWN + seats]
    cards = tables.numbering.cards
    bits = np.array([[by_card.get(card, 0) for card in cards] + [0] for by_card in tables.bits])
    return Stages(
        kind=rows[:, at.KIND],
        decision=rows[:, at.DECISION],
        seat=np.where(rows[:, at.KIND] == OVER, NOBODY, rows[:, at.SEAT]),
        is_blind=rows[:, at.IS_BLIND] > 0,
        bars_upcard=rows[:, at.BARS_UPCARD] > 0,
        may_be_called=rows[:, [at.CALLABLE]] & bits[rows[:, at.TRUMP]] > 0,
        trump=rows[:, at.TRUMP],
        terms=rows[:, at.TERMS],
        maker=rows[:, at.MAKER],
        target=rows[:, at.TARGET],
        is_alone=rows[:, at.ALONE] > 0,
        moon=rows[:, at.MOON],
        sitting_out=np.bitwise_count(rows[:, at.OUT]),
        likely_trump=rows[:, at.BID_TRUMP],
        team=rows[:, at.TEAM + seats, None] >> 8 * seats & 1 > 0,
        credit=rows[:, at.CREDIT + seats, None] >> 8 * seats & 1,
        others=np.stack(others, axis=-1),
        if_partner=np.searchsorted(nodes, np.where(shown, shown, nodes[:, None])),
        trick_size=rows[:, at.ORDER] >> SIZE_SHIFT,
        edge_of=edge_of,
        card_edge=edge_of.max(axis=1),
    )


@lru_cache(maxsize=32)
def _cards(form: Form, numbering: Numbering) -> tuple[Ints, Ints, Ranking]:
    width = len(numbering.cards) + 1
    deck = np.full(width, form.rules.copies, np.int8)
    deck[NO_CARD] = 0
    named = np.zeros((len(numbering.actions), width), np.int8)
    for number, action in enumerate(numbering.actions):
        named[number, [numbering.card_numbers[card] for card in cards_of(action)]] = 1
    trumps = NO_TRUMP_YET + 1
    ranking = Ranking(
        lane=np.zeros((trumps, width), np.intp),
        rank=np.zeros((trumps, width), np.intp),
        card_at=np.full((trumps, LANES, RANKS), NO_CARD),
        beaten_by=np.zeros((trumps, width, width), bool),
    )
    for trump in form.trumps:
        _rank_under(trump, numbering, ranking)
    return deck, named, ranking


def _rank_under(trump: Trump, numbering: Numbering, ranking: Ranking) -> None:
    cards = numbering.cards
    number = EVERY_TRUMP.index(trump)
    lanes = [
        TRUMPS if is_trump(card, trump) else SUITS.index(effective_suit(card, trump))
        for card in cards
    ]
    beaten_by = np.array([[beats(other, card, trump) for other in cards] for card in cards])
    ranks = (beaten_by & np.equal.outer(lanes, lanes)).sum(axis=1)
    ranking.lane[number, :NO_CARD] = lanes
    ranking.rank[number, :NO_CARD] = ranks
    ranking.card_at[number, lanes, ranks] = np.arange(len(cards))
    ranking.beaten_by[number, :NO_CARD, :NO_CARD] = beaten_by


def is_no_trump(trump: Ints) -> Bools:
    return trump >= EVERY_TRUMP.index(NoTrump.HIGH)


def decision_number(name: str) -> int:
    return DECISIONS.index(name)
