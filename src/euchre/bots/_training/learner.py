"""The network in floating point, and how it learns from lessons."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from .._batch.arrays import Floats, Ints, shares_of
from .._model import network as net
from .._model.inputs import ABSENT, FEATURES, ROWS
from .._model.network import ENDINGS, REST, SCALE, Layers, Network
from .lessons import Lessons

# The loss is mostly the error in how far apart the options of a decision are. Beside that:
_EACH_CHANCE = 2.0  # the same error in the chance of each ending
_CARD_ENDINGS = 0.03  # the error in foreseeing the ending after a card
_WORD_ENDINGS = 0.4  # and after a word
_SMALL_REST = 0.02  # the size of the output for what the endings leave out
_WIDEST_STAKES = 8  # in ordinary points; an error in wider ones counts in proportion to them

_CARD_HEADS = net.LAYING, net.LEADING, net.FOLLOWING, net.PARTNERING
_LARGEST = 127 / SCALE  # a weight must fit in a byte
_DECAY = 0.05

# Of Adam: how much each new slope counts in the running means, and what keeps a step finite.
_INTO_THE_MEAN = 0.1
_INTO_THE_SQUARE = 0.001
_LEAST_SPREAD = 0.05


def rounded(weights: Layers) -> Network:
    return Network(*[np.rint(layer * SCALE).astype(np.int8) for layer in weights])


def zeros() -> Layers:
    return Layers(
        np.zeros((ROWS, net.UNITS), np.float32),
        np.zeros((net.HEADS, net.UNITS, net.INNER_UNITS), np.float32),
        np.zeros((net.HEADS, net.INNER_UNITS, net.OUTPUTS), np.float32),
    )


def at_random(rng: Generator) -> Layers:
    """Only the first feature's rows begin at random, so a row that is never used stays empty."""
    first, second, third = layers = zeros()
    seats = first[: np.prod(list(FEATURES["seats"].values()))]
    for layer, spread in (seats, 0.2), (second, net.UNITS**-0.5), (third, 0.1):
        layer[:] = rng.normal(0, spread, layer.shape)
    return layers


def unrounded(network: Network) -> Layers:
    return Layers(*[(layer / SCALE).astype(np.float32) for layer in network.weights])


def slopes_of(weights: Layers, batches: list[Lessons]) -> Layers:
    """How the loss on some lessons changes with each weight."""
    slopes = zeros()
    first = np.concatenate([weights.first, np.zeros((1, net.UNITS), np.float32)])
    for lessons in batches:
        shown = lessons.shown
        features = np.concatenate([shown.shared[shown.seen_in], shown.own], axis=1)
        hidden = np.maximum(sum(first[column] for column in features.T), 0)
        back = _through_the_heads(weights, hidden, lessons, slopes)
        _add_to_rows(slopes.first, features, np.where(hidden > 0, back, 0))
    return slopes


def _through_the_heads(weights: Layers, hidden: Floats, lessons: Lessons, slopes: Layers) -> Floats:
    """Add to the slopes of the heads, and give that of each hidden unit."""
    head_of = lessons.shown.head
    groups = {head: np.flatnonzero(head_of == head) for head in np.unique(head_of)}
    inner = {
        head: np.maximum(hidden[rows] @ weights.second[head], 0) for head, rows in groups.items()
    }
    outputs = np.empty((len(hidden), net.OUTPUTS), np.float32)
    for head, rows in groups.items():
        outputs[rows] = inner[head] @ weights.third[head]
    of_outputs = _slopes_of_outputs(outputs, lessons)
    of_hidden = np.empty_like(hidden)
    for head, rows in groups.items():
        of_inner = np.where(inner[head] > 0, of_outputs[rows] @ weights.third[head].T, 0)
        slopes.third[head] += inner[head].T @ of_outputs[rows]
        slopes.second[head] += hidden[rows].T @ of_inner
        of_hidden[rows] = of_inner @ weights.second[head].T
    return of_hidden


def _slopes_of_outputs(outputs: Floats, lessons: Lessons) -> Floats:
    chances = shares_of(outputs[:, :ENDINGS])
    rest = outputs[:, ENDINGS:] / REST
    worths = lessons.worths
    values = (chances * worths).sum(axis=1, keepdims=True) + rest
    errors = _less_their_decisions_mean(values - lessons.gain[:, None], lessons.decision)
    misses = chances - np.eye(ENDINGS)[lessons.ending]

    width = np.maximum(1, np.ptp(worths, axis=1, keepdims=True) / _WIDEST_STAKES)
    # The chances must also be right one by one, since other scores give them other worths.
    of_chances = errors * worths / width
    of_chances += _EACH_CHANCE * _less_their_decisions_mean(misses, lessons.decision)
    of_endings = chances * (of_chances - (chances * of_chances).sum(axis=1, keepdims=True))
    is_card = np.isin(lessons.shown.head, _CARD_HEADS)[:, None]
    of_endings += misses * np.where(is_card, _CARD_ENDINGS, _WORD_ENDINGS)
    of_rest = (errors + _SMALL_REST * rest) / REST
    return np.hstack([of_endings, of_rest]).astype(np.float32)


def _less_their_decisions_mean(figures: Floats, decision: Ints) -> Floats:
    _, starts, sizes = np.unique(decision, return_index=True, return_counts=True)
    means = np.add.reduceat(figures, starts) / sizes[:, None]
    return np.asarray(figures - means.repeat(sizes, axis=0))


def _add_to_rows(rows: Floats, features: Ints, slopes: Floats) -> None:
    """Add each option's slopes to the row of each of its features."""
    used, places = np.unique(features, return_inverse=True)
    uses = np.zeros((len(used), len(features)), np.float32)
    options = np.arange(len(features))
    for column in places.reshape(features.shape).T:
        uses[column, options] += 1
    is_present = used != ABSENT
    rows[used[is_present]] += uses[is_present] @ slopes


class Learner(NamedTuple):
    """The weights, with the running means that the method called Adam keeps."""

    weights: Layers
    means: Layers  # of the slopes
    squares: Layers  # of their squares

    def learn(self, slopes: Layers, rate: float) -> None:
        for weights, means, squares, slope in zip(*self, slopes, strict=True):
            # The tiny constants keep unused rows from numbers so small that they are slow.
            means += _INTO_THE_MEAN * (slope - means) + 1e-20
            squares += _INTO_THE_SQUARE * (slope * slope - squares) + 1e-20
            weights -= rate * (means / (np.sqrt(squares) + _LEAST_SPREAD) + _DECAY * weights)
            weights.clip(-_LARGEST, _LARGEST, out=weights)
