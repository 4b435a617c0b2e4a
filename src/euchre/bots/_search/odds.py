"""The chance that each seat holds each card."""

from math import fsum
from random import Random

import numpy as np

from .._batch.arrays import Floats
from .._model.position import Position
from .pool import MOST_DRAWS, Pool

_DEFAULT_WORK = 60_000  # of weighing, as `work_of` counts it
_ENOUGH_GUESSES = 100


def odds_in(position: Position, samples: int | None, rng: Random) -> Floats:
    """By seat of the table and card."""
    if samples is None:
        pool = Pool(position, MOST_DRAWS, _DEFAULT_WORK, rng)
        return pool.odds(_softened(pool.weights(len(pool))))
    each_pools = []
    totals = []
    done = 0
    while done < samples:
        pool = Pool(position, min(MOST_DRAWS, samples - done), None, rng)
        done += pool.drawn
        weights = pool.weights(len(pool))
        each_pools.append(pool.odds(weights))
        totals.append(fsum(weights))
    return np.asarray(np.average(each_pools, axis=0, weights=np.divide(totals, max(totals))))


def _softened(weights: Floats) -> Floats:
    """If only a handful of guesses would count, the evidence is taken more lightly.

    That happens late in a big game, and odds from so few guesses would be sure of mere accidents.
    For the same work, this comes nearer the truth than improving them by swapping cards does.
    """
    weights = weights / weights.max()
    enough = min(_ENOUGH_GUESSES, len(weights) / 2)
    while fsum(weights) ** 2 < enough * fsum(weights**2):
        weights = np.sqrt(weights * np.sqrt(weights))
    return np.asarray(weights)
