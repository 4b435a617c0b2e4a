"""Playing a batch of hands, and trying a few options of each decision out to the end.

The options of a decision are tried on the same cards, so their luck mostly cancels.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ... import Pass
from ..._engine.rows import NOBODY, PLAYING, SPEAKING
from .._batch.arrays import Bools, Floats, Ints, each_row
from .._batch.hands import Hands, joined
from .._batch.moves import kind_of, legal, next_to_move, step
from .._batch.table import Table
from .._model.endings import ending_in, tricks_of_team
from .._model.network import Shown
from .._model.options import Judged, Weighed
from .room import Lineup, Networks, Room

# Some seats are played by earlier weights and some by erring players, so that the network learns
# nothing that works only against itself.
_PAST_SEATS = 0.1
_ERRING_SEATS = 0.05
# At some tables everybody passes for a while, since otherwise the last seats to bid would hardly
# ever be reached.
_TIMID_TABLES = 0.1
# How often a hand goes on with a card that is not the best. Bids never stray, because most of the
# rare contracts would then be made on nothing.
_STRAYING = 1 / 30

# So many hands are bid for each that is played, since bidding costs little beside the trials.
_DEALT_FOR_EACH = 8
_NOTHING = -1  # in place of an option
_TRIED = 3  # options of a decision, at most
_CURIOSITY = 0.5  # in ordinary points, the noise in picking those beside the best
_PLAYS_TRIED = 5  # of each seat's in a hand, since those of a long hand are many and dear
_FOR_A_TRICK = 0.02  # in points, so that a hand which is already decided is still played sensibly


class Lessons(NamedTuple):
    """Some options that were tried. Each array is first by option."""

    shown: Shown
    decision: Ints  # the options of one decision are side by side, and have one number
    worths: Floats  # by ending, in ordinary points
    ending: Ints
    gain: Floats  # in ordinary points


class _Tried(NamedTuple):
    """Some options that have been taken, in hands that are still to be finished."""

    shown: Shown
    rows: Ints  # of the hands in which they arose
    worths: Floats
    seats: Ints
    hands: Hands


def lessons_at(room: Room, count: int, networks: Networks, rng: Generator) -> list[Lessons]:
    """From about so many hands, which are picked from more for their rare bids and contracts."""
    hands = room.deal(count * _DEALT_FOR_EACH, rng)
    lots = rng.random((len(hands), room.form.players))
    lineup = Lineup(is_past=lots < _PAST_SEATS, is_erring=lots > 1 - _ERRING_SEATS)
    tried = _play_and_try(room, hands, count, lineup, networks, rng)
    if not tried:
        return []

    ends = joined([each.hands for each in tried])
    room.finish(ends, lineup.take(np.concatenate([each.rows for each in tried])), networks, rng)
    seats = np.concatenate([each.seats for each in tried])
    gains = room.gains(ends, seats) + _FOR_A_TRICK * tricks_of_team(room.table, ends, seats)
    gains /= room.outlook.unit
    endings = ending_in(room.table, ends, seats)
    cuts = np.cumsum([len(each.rows) for each in tried])[:-1]
    found = zip(tried, np.split(endings, cuts), np.split(gains, cuts), strict=True)
    return [Lessons(each.shown, each.rows, each.worths, *ended) for each, *ended in found]


def _play_and_try(
    room: Room, hands: Hands, count: int, lineup: Lineup, networks: Networks, rng: Generator
) -> list[_Tried]:
    table = room.table
    passes_due = rng.integers(2 * room.form.players, size=len(hands))
    passes_due[rng.random(len(hands)) > _TIMID_TABLES] = 0
    passing = table.numbering.numbers[Pass()]
    tried = []
    while len(rows := next_to_move(table, hands)):
        part = hands.take(rows)
        kind = kind_of(table, part)
        if kind == PLAYING and not part.gone.any():
            is_kept = _rarer_ones(table, part, count, rng)
            hands.turn[rows[~is_kept]] = NOBODY
            rows = rows[is_kept]
            part = hands.take(rows)
        if kind == PLAYING:
            is_picked = rng.integers(room.form.tricks, size=len(rows)) < _PLAYS_TRIED
        else:
            is_picked = _rarer_ones(table, part, count // 2, rng)
        options = room.options(part, networks.present)
        ranked = _ranked(options, rng)
        if options.judged:
            to_try = np.where(is_picked[:, None], ranked, _NOTHING)
            tried += _try(table, part, rows, options.judged, to_try)

        choices = room.choices(part, options, lineup.take(rows), networks.past, rng)
        if kind == SPEAKING:
            choices[(passes_due[rows] > 0) & legal(table, part)[:, passing]] = passing
            passes_due[rows] -= 1
        else:
            second = ranked[:, 1]
            strays = (rng.random(len(rows)) < _STRAYING) & (second != _NOTHING)
            choices[strays] = second[strays]
        step(table, part, choices)
        hands.put(rows, part)
    return tried


def _rarer_ones(table: Table, hands: Hands, count: int, rng: Generator) -> Bools:
    """Pick about so many hands, favouring a seat, a decision or a maker that few of them share.

    Only what everybody has heard counts, so the cards of those that are picked stay typical.
    """
    stages = table.stages
    heard = [each[hands.stage] for each in (stages.decision, stages.maker, stages.is_alone)]
    situations = np.stack([*heard, hands.turn, hands.is_upcard_taken], axis=1)
    _, kinds, sharers = np.unique(situations, axis=0, return_inverse=True, return_counts=True)
    kinds = kinds.ravel()  # NumPy 2.0.0 gives a column
    rarity = sharers[kinds] ** -0.5
    return np.asarray(rng.random(len(hands)) < count * rarity / rarity.sum())


def _ranked(options: Weighed, rng: Generator) -> Ints:
    """By hand, the best option and then some that are good by chance, filled up with _NOTHING."""
    rows = each_row(options.values)
    liking = options.values + _CURIOSITY * rng.gumbel(size=options.values.shape)
    liking[rows, options.best] = np.inf
    ranked = np.argsort(-liking, axis=1)[:, :_TRIED]
    return np.where(liking[rows[:, None], ranked] > -np.inf, ranked, _NOTHING)


def _try(table: Table, hands: Hands, rows: Ints, judged: Judged, to_try: Ints) -> list[_Tried]:
    picked = np.flatnonzero((to_try[judged.rows] == judged.choices[:, None]).any(axis=1))
    if not len(picked):
        return []
    trials = hands.take(judged.rows[picked])
    seats = trials.turn.copy()
    step(table, trials, judged.choices[picked])
    shared, seen_in, own, head = judged.shown
    shown = Shown(shared, seen_in[picked], own[picked], head[picked])
    return [_Tried(shown, rows[judged.rows[picked]], judged.worths[picked], seats, trials)]
