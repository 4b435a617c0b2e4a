"""The network in floating point, and one step of learning from some lessons."""

import numpy as np
from numba import njit

from euchre.bots._model import mind as m
from euchre.bots._model.features import CALLING, FOLLOWING, HEADS, LEADING, PARTING, ROWS
from euchre.bots._model.network import HEAD_LENGTH, SCALE
from euchre.bots._model.weighing import REST
from tests.training import self_play as at

FIRST = ROWS * m.UNITS
MOST = 127 / SCALE
# In the loss, the weights of the gaps in each chance, and of foreseeing the ending itself.
EACH_CHANCE, CARD_ENDINGS, WORD_ENDINGS = 2.0, 0.03, 0.4


def layers(weights):
    """Views of the first layer, and of the two layers of each head."""
    heads = weights[FIRST:].reshape(HEADS, HEAD_LENGTH)
    second, third = np.split(heads, [m.UNITS * m.INNER_UNITS], axis=1)
    shapes = (HEADS, m.INNER_UNITS, m.UNITS), (HEADS, m.OUTPUTS, m.INNER_UNITS)
    return weights[:FIRST].reshape(ROWS, m.UNITS), *map(np.reshape, (second, third), shapes)


def first_weights(seed):
    rng, weights = np.random.default_rng(seed), np.zeros(FIRST + HEADS * HEAD_LENGTH, np.float32)
    first, second, third = layers(weights)
    # Only the rows for the seats begin at random, so that a row which is never used stays empty.
    for layer, spread in (second, m.UNITS**-0.5), (third, 0.1), (first[:60], 0.2):
        layer[:] = rng.normal(0, spread, layer.shape)
    return weights


def rounded(weights):
    return np.rint(weights * SCALE).astype(np.int16)


@njit(nogil=True, fastmath=True, cache=True)
def _gather(first, lessons, features):
    hidden = np.zeros((len(lessons), first.shape[1]), np.float32)
    for number in range(len(lessons)):
        total = hidden[number]
        for feature in features[lessons[number, at.START] : lessons[number, at.END]]:
            row = first[feature]
            for unit in range(len(row)):
                total[unit] += row[unit]
    return hidden


@njit(nogil=True, fastmath=True, cache=True)
def _scatter(first, lessons, features, slopes):
    for number in range(len(lessons)):
        slope = slopes[number]
        for feature in features[lessons[number, at.START] : lessons[number, at.END]]:
            row = first[feature]
            for unit in range(len(row)):
                row[unit] += slope[unit]


def _less_the_mean(values, starts):
    """The options of a decision were tried on the same cards, so their luck mostly cancels."""
    sizes = np.diff(starts, append=len(values))
    return values - np.repeat(np.add.reduceat(values, starts) / sizes[:, None], sizes, axis=0)


def _slopes(outputs, lessons):
    """Of the loss, for each output. It is mostly the error in how far apart the options are."""
    odds = np.exp(outputs[:, :-1] - outputs[:, :-1].max(axis=1, keepdims=True))
    chances, rest = odds / odds.sum(axis=1, keepdims=True), outputs[:, -1:] / REST
    worths, gains = lessons[:, at.WORTHS :] / m.POINT, lessons[:, [at.GAIN]] / m.POINT
    misses = chances - np.eye(m.ENDINGS)[lessons[:, at.ENDING]]
    errors = (chances * worths).sum(axis=1, keepdims=True) + rest - gains
    paired = _less_the_mean(
        np.hstack([misses, errors]), np.flatnonzero(np.diff(lessons[:, at.DECISION], prepend=-1))
    )
    errors = paired[:, -1:]
    # The chances must also be right one by one, since other scores give them other worths.
    pulls = (
        errors * worths / np.maximum(1, np.ptp(worths, axis=1, keepdims=True) / 8)
        + EACH_CHANCE * paired[:, :-1]
    )
    is_card = np.isin(lessons[:, [at.HEAD]], [PARTING, LEADING, FOLLOWING, CALLING])
    slopes = chances * (pulls - (chances * pulls).sum(axis=1, keepdims=True))
    slopes += misses * np.where(is_card, CARD_ENDINGS, WORD_ENDINGS)
    return np.hstack([slopes, (errors + 0.02 * rest) / REST]).astype(np.float32)


def gradient(weights, lessons, features, found):
    (first, second, third), (to_first, to_second, to_third) = layers(weights), layers(found)
    hidden = np.maximum(_gather(first, lessons, features), 0)
    groups = [np.flatnonzero(lessons[:, at.HEAD] == head) for head in range(HEADS)]
    inner, outputs = [], np.empty((len(lessons), m.OUTPUTS), np.float32)
    for head, rows in enumerate(groups):
        inner.append(np.maximum(hidden[rows] @ second[head].T, 0))
        outputs[rows] = inner[head] @ third[head].T
    slopes = _slopes(outputs, lessons)
    back = np.empty_like(hidden)
    for head, rows in enumerate(groups):
        middle = slopes[rows] @ third[head] * (inner[head] > 0)
        to_third[head], to_second[head] = slopes[rows].T @ inner[head], middle.T @ hidden[rows]
        back[rows] = middle @ second[head]
    _scatter(to_first, lessons, features, back * (hidden > 0))


@njit(nogil=True, fastmath=True, cache=True)
def adam(weights, played, ones, others, means, squares, rate, decay):
    """Take a step down the sum of two gradients, which are cleared, and round the weights."""
    f = np.float32
    for n in range(len(weights)):
        slope, ones[n], others[n] = ones[n] + others[n], 0, 0
        means[n] = f(0.9) * means[n] + f(0.1) * slope + f(1e-20)
        squares[n] = f(0.999) * squares[n] + f(0.001) * slope * slope + f(1e-20)
        step = means[n] / (np.sqrt(squares[n]) + f(0.05)) + decay * weights[n]
        weights[n] = max(f(-MOST), min(weights[n] - rate * step, f(MOST)))
        played[n] = np.rint(weights[n] * f(SCALE))
