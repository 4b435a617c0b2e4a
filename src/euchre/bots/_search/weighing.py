"""Drawing guesses at the hidden cards, weighted by how well they explain the other players."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import fsum, sqrt
from operator import mul

from ... import HandState, View
from ...analysis._sampler import Guess, Sampler
from .._rule.stakes import Stakes
from .._turn import chance_for
from .inference import Reader
from .work import TO_DEAL_A_CARD, TO_MOVE, Work

BATCH = 40  # guesses that are weighed against each other


class Guesser:
    def __init__(self, view: View, stakes: Stakes, seed: int, work: Work) -> None:
        self.stakes, self.work = stakes, work
        self._sampler, self._rng = Sampler(view), chance_for(view, seed)
        self._reader = Reader(view, stakes, work)
        self._to_guess = TO_DEAL_A_CARD * len(view.unseen) + TO_MOVE
        self._to_replay = self._to_guess + TO_MOVE * view.step

    def guesses(self, samples: int) -> Iterator[tuple[Guess, float]]:
        """Weighted guesses, until there are so many or the work runs out. There is at least one."""
        for taken in range(0, samples, BATCH):
            for found in self._likely(min(BATCH, samples - taken)):
                yield found
                if self.work.left < 0:
                    return

    def hand(self, guess: Guess) -> HandState:
        self.work.left -= self._to_replay
        return self._sampler.hand(guess, self._rng)

    def _likely(self, count: int) -> list[tuple[Guess, float]]:
        """At most so many weighted guesses, picked from several times as many."""
        reader, tries = self._reader, self._sampler.tries
        drawn = count * (1 + reader.has_bids + 2 * (reader.has_plays or reader.is_rare))
        guesses = [self._sampler.guess(self._rng) for _ in range(drawn)]
        self.work.left -= self._to_guess * (self._sampler.tries - tries)
        # Reading the bidding is the slow part, so first thin out what the play makes unlikely.
        kept = _thinned(
            [(guess, reader.of_play(guess)) for guess in guesses],
            drawn if reader.is_rare else 3 * count // 2,
        )
        return _thinned(
            [(guess, weight * reader.of_bidding(guess)) for guess, weight in kept], count
        )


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
