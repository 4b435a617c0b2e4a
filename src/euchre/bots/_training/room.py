"""Dealing batches of hands under some rules, and playing them with a network at each seat."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ... import Rules, deck
from ..._course.scoring import margin
from ..._engine.rows import NO_CARD
from ..._engine.tables import Tables
from .._batch.arrays import Bools, Floats, Ints, each_row
from .._batch.hands import Hands, undealt
from .._batch.moves import legal, play_out
from .._batch.table import table_of
from .._model.endings import Outlook, results_in
from .._model.network import Network
from .._model.options import Model, Weighed
from .._stakes import Stakes

_ERROR = 0.25  # in ordinary points, how far an erring player misjudges an option


class Networks(NamedTuple):
    present: Network
    past: Network


class Lineup(NamedTuple):
    """Who sits where. Each array is by hand and seat."""

    is_past: Bools  # it plays by earlier weights
    is_erring: Bools

    def take(self, rows: Ints) -> Lineup:
        return Lineup(self.is_past[rows], self.is_erring[rows])


class Room:
    def __init__(self, rules: Rules) -> None:
        tables = Tables(rules)
        self.form = form = tables.form
        cards = tables.numbering.cards
        starts = [tables.start(card if form.has_upcard else None) for card in cards]
        tables.open_from(starts)
        self.table = table_of(tables)
        self.outlook = Outlook(tables, Stakes(), dealer=0)
        self._first_stages = np.array(starts)  # by up-card
        self._pack = np.array([tables.numbering.card_numbers[card] for card in deck(rules)])

    def options(self, hands: Hands, network: Network) -> Weighed:
        return Model(network, self.table, self.outlook).options(hands, legal(self.table, hands))

    def deal(self, count: int, rng: Generator) -> Hands:
        form = self.form
        packs = rng.permuted(np.tile(self._pack, (count, 1)), axis=1)
        upcards = packs[:, -1] if form.has_upcard else np.full(count, NO_CARD)
        hands = undealt(self.table, self._first_stages[upcards], upcards)
        rows = np.arange(count)
        dealt = form.players * form.tricks
        for place in range(dealt):
            hands.held[rows, place % form.players, packs[:, place]] += 1
        for place in range(dealt, dealt + form.kitty_top):
            hands.kitty_top[rows, packs[:, place]] += 1
        return hands

    def choices(
        self, hands: Hands, options: Weighed, lineup: Lineup, past: Network, rng: Generator
    ) -> Ints:
        """What each seat to act does, given the options as the present network weighs them."""
        seats = each_row(hands.turn), hands.turn
        values = options.values.copy()
        if len(rows := np.flatnonzero(lineup.is_past[seats])):
            values[rows] = self.options(hands.take(rows), past).values
        erring = np.flatnonzero(lineup.is_erring[seats])
        values[erring] += _ERROR * rng.gumbel(size=(len(erring), values.shape[1]))
        return np.asarray(values.argmax(axis=1))

    def finish(self, hands: Hands, lineup: Lineup, networks: Networks, rng: Generator) -> None:
        def choose(part: Hands, rows: Ints) -> Ints:
            options = self.options(part, networks.present)
            return self.choices(part, options, lineup.take(rows), networks.past, rng)

        play_out(self.table, hands, choose)

    def gains(self, hands: Hands, seats: Ints) -> Floats:
        """In each finished hand, the points of the seat beside it less the other sides' mean."""
        results, places = results_in(self.table, hands, self.outlook)
        form = self.form
        margins = [[margin(result.points, seat, form) for seat in form.seats] for result in results]
        return np.asarray(np.array(margins)[places, seats])
