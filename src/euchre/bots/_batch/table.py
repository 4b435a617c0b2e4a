"""The engine's tables, which the core fills, as named arrays."""

from __future__ import annotations

from functools import lru_cache
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from ... import Contract, Decision, NoTrump, Trump, beats
from ..._actions.actions import cards_of
from ..._engine.lanes import LANES, lanes_under
from ..._engine.numbering import DECISIONS, EVERY_TRUMP, Numbering
from ..._engine.rows import NO_CARD, NO_TRUMP_YET, Rows
from ..._engine.tables import Tables
from ..._rules.form import Form
from .arrays import Bools, Ints

NOWHERE = -1  # in place of a stage or an edge
LONGEST_LANE = 10  # it has the joker, both bowers and seven more

# The numbers of some decisions.
BID = DECISIONS.index(Decision.BID)
CALL = DECISIONS.index(Decision.CALL)
NAME_TRUMP = DECISIONS.index(Decision.NAME_TRUMP)
DISCARD = DECISIONS.index(Decision.DISCARD)
GIVE = DECISIONS.index(Decision.GIVE)


class Ranking(NamedTuple):
    """Each array is first by trump."""

    lane: Ints  # by card
    rank: Ints  # by card, how many cards of its lane beat it
    card_at: Ints  # by lane and rank
    beaten_by: Bools  # by card, the cards that would take a trick from it


class Table(NamedTuple):
    """Every array by card has a spare last entry, so NO_CARD is a safe index."""

    form: Form
    numbering: Numbering
    terms: tuple[Contract | None, ...]
    deck: Ints  # by card, its copies
    named: Ints  # by action and card, 1 if the action names it
    ranking: Ranking
    stages: SimpleNamespace  # an array for each field of the engine's STAGE, and a few more
    edges: SimpleNamespace  # an array for each field of its EDGE


def table_of(tables: Tables) -> Table:
    """All that is written so far."""
    return _table_of(tables, tables.size())


@lru_cache(maxsize=32)
def _table_of(tables: Tables, size: tuple[int, int]) -> Table:
    stage_rows, edge_rows = tables.written()
    deck, named, ranking = _cards(tables.form, tables.numbering)
    edges = _columns(edge_rows)
    stages = _columns(stage_rows)
    _fit_to_the_seats(stages, tables.form.players)
    bits = 1 << np.arange(len(deck), dtype=np.int64)
    stages.may_be_called = (stages.may_be_called[:, None] & bits) > 0  # by card
    stages.edge_of = _edges_by_action(stages, edges, len(tables.numbering.actions))
    terms = tuple(tables.terms)
    return Table(tables.form, tables.numbering, terms, deck, named, ranking, stages, edges)


def _columns(rows: Rows) -> SimpleNamespace:
    """NumPy reads a field faster from an array of its own."""
    return SimpleNamespace(**{name: rows[name].copy() for name in rows.dtype.names or ()})


def _fit_to_the_seats(stages: SimpleNamespace, players: int) -> None:
    """Drop the spare seats, and add ``others``: by seat, those that play after it, in order."""
    stages.team = stages.team[:, :players, :players] > 0
    stages.credit = stages.credit[:, :players, :players].copy()
    others = [stages.next_seat[:, :players]]
    while len(others) < players - 1:
        others.append(np.take_along_axis(stages.next_seat, others[-1], axis=1))
    stages.others = np.stack(others, axis=-1)


def _edges_by_action(stages: SimpleNamespace, edges: SimpleNamespace, actions: int) -> Ints:
    """By stage and action, its edge."""
    in_order = np.argsort(stages.first_edge)
    sources = in_order.repeat(stages.edge_count[in_order])
    edge_of = np.full((len(in_order), actions), NOWHERE, np.int32)
    edge_of[sources, edges.action] = np.arange(len(sources))
    return edge_of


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
        card_at=np.full((trumps, LANES, LONGEST_LANE), NO_CARD),
        beaten_by=np.zeros((trumps, width, width), bool),
    )
    for trump in form.trumps:
        _rank_under(trump, numbering, ranking)
    return deck, named, ranking


def _rank_under(trump: Trump, numbering: Numbering, ranking: Ranking) -> None:
    cards = numbering.cards
    number = EVERY_TRUMP.index(trump)
    for lane, its_cards in enumerate(lanes_under(trump, cards)):
        for rank, card in enumerate(its_cards):
            ranking.lane[number, numbering.card_numbers[card]] = lane
            ranking.rank[number, numbering.card_numbers[card]] = rank
            ranking.card_at[number, lane, rank] = numbering.card_numbers[card]
    beaten_by = [[beats(other, card, trump) for other in cards] for card in cards]
    ranking.beaten_by[number, :NO_CARD, :NO_CARD] = beaten_by


def is_no_trump(trump: Ints) -> Bools:
    return trump >= EVERY_TRUMP.index(NoTrump.HIGH)
