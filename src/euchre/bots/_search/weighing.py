"""Drawing guesses at the hidden cards, weighted by how well they explain the other players."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import fsum, sqrt
from operator import mul

from ... import View
from ...analysis._sampler import Guess, Sampler
from .._turn import chance_for
from .inference import Reader

BATCH = 40  # guesses that are weighed against each other


class Guesser:
    def __init__(self, view: View, seed: int) -> None:
        self.sampler, self.rng, self._reader = Sampler(view), chance_for(view, seed), Reader(view)
        self.is_slow = self._reader.is_rare  # few deals explain the bidding, so more are drawn

    def likely(self, count: int) -> list[tuple[Guess, float]]:
        """At most so many weighted guesses, picked from several times as many."""
        reader = self._reader
        drawn = count * (1 + reader.has_bids + 2 * (reader.has_plays or reader.is_rare))
        guesses = [self.sampler.guess(self.rng) for _ in range(drawn)]
        # Reading the bidding is the slow part, so first thin out what the play makes unlikely.
        kept = _thinned(
            [(guess, reader.of_play(guess)) for guess in guesses],
            drawn if reader.is_rare else 3 * count // 2,
        )
        return _thinned(
            [(guess, weight * reader.of_bidding(guess)) for guess, weight in kept], count
        )

    def all(self, samples: int) -> list[tuple[Guess, float]]:
        counts = [min(BATCH, samples - taken) for taken in range(0, samples, BATCH)]
        return [found for count in counts for found in self.likely(count)]


def _thinned(guesses: list[tuple[Guess, float]], count: int) -> list[tuple[Guess, float]]:
    """At most so many guesses, with the same weight in all. Even spacing loses less than chance."""
    if len(guesses) <= count:
        return guesses
    totals = list(accumulate(weight for _, weight in guesses))
    step = totals[-1] / count
    picks = Counter(bisect(totals, (pick + 0.5) * step) for pick in range(count))
    return [(guesses[index][0], times * step) for index, times in picks.items()]


def mean(values: Sequence[float], weights: Sequence[float]) -> float:
    return fsum(map(mul, values, weights)) / fsum(weights)


def error(values: Sequence[float], weights: Sequence[float]) -> float:
    """The standard error of that mean."""
    middle = mean(values, weights)
    spread = [weight * (value - middle) for value, weight in zip(values, weights, strict=True)]
    return sqrt(fsum(map(mul, spread, spread))) / fsum(weights)
