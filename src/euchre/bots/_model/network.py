"""A neural network with small whole numbers for weights, so that its sums are exact everywhere.

Each feature adds its row of weights to the first hidden layer. Each kind of option then has a head
of its own, which is the second hidden layer and the outputs.
"""

from __future__ import annotations

from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np

from .._batch.arrays import Floats, Ints, shares_of

# The kinds of option. DARING is a lone hand or a moon, and JOINING is staying or defending alone.
PASSING, MAKING, DARING, BIDDING, JOINING, LAYING, LEADING, FOLLOWING, PARTNERING = range(9)
HEADS = 9
UNITS = 128
INNER_UNITS = 32
ENDINGS = 9
OUTPUTS = ENDINGS + 1  # the last is for the points that the endings leave out
REST = 8  # that output counts so many times less, so that rounding hardly moves it
SCALE = 64  # a weight is stored as so many times itself

_INNER_STEP = 16  # an inner unit is rounded down to a multiple of this
# So many options fit in the processor's cache, and are too few for NumPy to start other threads.
_AT_ONCE = 64


class Shown(NamedTuple):
    """Some options, as the network sees them."""

    shared: Ints  # by position, its features
    seen_in: Ints  # by option, the number of its position
    own: Ints  # by option, its features
    head: Ints  # by option


class Answer(NamedTuple):
    """Each array is first by option."""

    chances: Floats  # by ending
    rest: Floats  # in ordinary points


class Layers(NamedTuple):
    """The weights, or in training something of each weight."""

    first: Floats  # by row and unit
    second: Floats  # by head, unit and inner unit
    third: Floats  # by head, inner unit and output


class Network:
    def __init__(self, first: Ints, second: Ints, third: Ints) -> None:
        self.weights = Layers(first, second, third)
        absent = np.zeros((1, UNITS), np.int16)
        self._first = np.concatenate([first, absent])
        # Floats hold whole numbers of this size exactly, and NumPy multiplies them far faster.
        self._second = second.astype(float)
        self._third = third.astype(float)

    def answer(self, shown: Shown) -> Answer:
        hidden = self._total(shown.shared)[shown.seen_in] + self._total(shown.own)
        np.maximum(hidden, 0, out=hidden)
        outputs = np.empty((len(hidden), OUTPUTS))
        for head in np.flatnonzero(np.bincount(shown.head)):
            options = np.flatnonzero(shown.head == head)
            for start in range(0, len(options), _AT_ONCE):
                some = options[start : start + _AT_ONCE]
                inner = np.maximum(hidden[some].astype(float) @ self._second[head], 0)
                outputs[some] = np.floor(inner / _INNER_STEP) @ self._third[head]
        outputs *= _INNER_STEP / SCALE**3
        return Answer(shares_of(outputs[:, :ENDINGS]), outputs[:, ENDINGS] / REST)

    def _total(self, features: Ints) -> Ints:
        totals = np.empty((len(features), UNITS), np.int16)
        for start in range(0, len(features), _AT_ONCE):
            some = slice(start, start + _AT_ONCE)
            self._first.take(features[some].T, axis=0).sum(axis=0, dtype=np.int16, out=totals[some])
        return totals

    def save(self, path: Path) -> None:
        first, second, third = self.weights
        np.savez_compressed(path, first=first, second=second, third=third)


def load(file: IO[bytes]) -> Network:
    with np.load(file) as weights:
        return Network(weights["first"], weights["second"], weights["third"])


@lru_cache(maxsize=1)
def shipped() -> Network:
    with (files(__package__) / "weights.npz").open("rb") as file:
        return load(file)
