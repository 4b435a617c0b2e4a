"""Putting weighted guesses in an order from which any number of the first are a fair sample."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from .._batch.arrays import Floats, Ints


class Ranked(NamedTuple):
    """The order is random, but likelier guesses tend to come first. This is priority sampling."""

    rows: Ints  # of the guesses
    likelihood: Floats
    priority: Floats  # with one more, of 0, at the end

    @staticmethod
    def of(rows: Ints, likelihood: Floats, rng: Random) -> Ranked:
        lots = 1 - RandomState(rng.getrandbits(32)).random_sample(len(rows))
        priority = likelihood / lots
        order = np.argsort(-priority, kind="stable")
        return Ranked(rows[order], likelihood[order], np.append(priority[order], 0))

    def weights(self, count: int) -> Floats:
        """Of the first so many. An unlikely one that got in stands for others that did not."""
        return np.asarray(np.maximum(self.likelihood[:count], self.priority[count]))
