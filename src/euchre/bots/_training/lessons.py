"""Playing a batch of hands, and trying a few options of each decision out to the end.

The options of a decision are tried on the same cards, so their luck mostly cancels.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ... import Pass
from .._batch.arrays import Floats, Ints, each_row
from .._batch.hands import Hands, joined
from .._batch.moves import kind_of, legal, next_to_move, step
from .._batch.table import PLAYING
from .._model.endings import ending_in, tricks_of_team
from .._model.network import Network, Shown
from .._model.options import Judged, Weighed
from .room import Lineup, Room

# Some seats are played by earlier weights and some by erring players, so that the network learns
# nothing that works only against itself.
_PAST_SEATS = 0.1
_ERRING_SEATS = 0.05
# At some tables everybody passes for a while, since otherwise the last seats to bid would hardly
# ever be reached.
_TIMID_TABLES = 0.25
_STRAYING = 1 / 30  # how often a hand goes on with an option that is not the best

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


def lessons_at(
    room: Room, count: int, networks: tuple[Network, Network], rng: Generator
) -> list[Lessons]:
    """From so many hands. The networks are the present one and a past one."""
    hands = room.deal(count, rng)
    lots = rng.random((count, room.form.players))
    lineup = Lineup(is_past=lots < _PAST_SEATS, is_erring=lots > 1 - _ERRING_SEATS)
    tried = _play_and_try(room, hands, lineup, networks, rng)
    if not tried:
        return []

    ends = joined([each.hands for each in tried])
    room.finish(ends, lineup.take(np.concatenate([each.rows for each in tried])), networks, rng)
    seats = np.concatenate([each.seats for each in tried])
    gains = room.gains(ends, seats) + _FOR_A_TRICK * tricks_of_team(room.table, ends, seats)
    gains /= room.model(networks[0]).outlook.unit
    endings = ending_in(room.table, ends, seats)
    cuts = np.cumsum([len(each.rows) for each in tried])[:-1]
    found = zip(tried, np.split(endings, cuts), np.split(gains, cuts), strict=True)
    return [Lessons(each.shown, each.rows, each.worths, *ended) for each, *ended in found]


def _play_and_try(
    room: Room, hands: Hands, lineup: Lineup, networks: tuple[Network, Network], rng: Generator
) -> list[_Tried]:
    table = room.table
    model = room.model(networks[0])
    passes_due = rng.integers(2 * room.form.players, size=len(hands))
    passes_due[rng.random(len(hands)) > _TIMID_TABLES] = 0
    tried = []
    while len(rows := next_to_move(table, hands)):
        part = hands.take(rows)
        allowed = legal(table, part)
        options = model.options(part, allowed)
        ranked = _ranked(options, rng)
        if options.judged:
            tried += _try(room, part, rows, options.judged, ranked, rng)

        choices = room.choices(part, lineup.take(rows), networks, rng)
        second = ranked[:, 1]
        strays = (rng.random(len(rows)) < _STRAYING) & (second >= 0)
        choices[strays] = second[strays]
        if room.is_speaking(part):
            passing = table.numbering.numbers[Pass()]
            choices[(passes_due[rows] > 0) & allowed[:, passing]] = passing
            passes_due[rows] -= 1
        step(table, part, choices)
        hands.put(rows, part)
    return tried


def _ranked(options: Weighed, rng: Generator) -> Ints:
    """By hand, the best option and then some that are good by chance, filled up with -1."""
    rows = each_row(options.values)
    liking = options.values + _CURIOSITY * rng.gumbel(size=options.values.shape)
    liking[rows, options.best] = np.inf
    ranked = np.argsort(-liking, axis=1)[:, :_TRIED]
    return np.where(liking[rows[:, None], ranked] > -np.inf, ranked, -1)


def _try(
    room: Room, hands: Hands, rows: Ints, judged: Judged, ranked: Ints, rng: Generator
) -> list[_Tried]:
    is_picked = (ranked[judged.rows] == judged.choices[:, None]).any(axis=1)
    if kind_of(room.table, hands) == PLAYING:
        is_picked &= (rng.integers(room.form.tricks, size=len(hands)) < _PLAYS_TRIED)[judged.rows]
    picked = np.flatnonzero(is_picked)
    if not len(picked):
        return []
    trials = hands.take(judged.rows[picked])
    seats = trials.turn.copy()
    step(room.table, trials, judged.choices[picked])
    shared, position, own, head = judged.shown
    shown = Shown(shared, position[picked], own[picked], head[picked])
    return [_Tried(shown, rows[judged.rows[picked]], judged.worths[picked], seats, trials)]
