"""Finding the deals that a house rule allows, when they are rare, by swapping cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from .. import EuchreError
from .._cards.masks import Mask, bits_in
from ._judging import Guess, Judge

_MOST_STEPS = 40_000  # in search of the first deal; past that, there is taken to be none
_SETBACK = 0.05  # the chance of taking a step that breaks one more rule, to get out of a dead end
_FIRST_MIXING = 1000  # steps to forget how that deal was found
_MIXING = 60  # steps from one guess to the next


class Walk:
    """A walk from guess to guess. Each step is as likely as its reverse, so none is favoured."""

    def __init__(
        self,
        possible: Sequence[Mask],
        start: Guess,
        run_back: Callable[[list[Mask], Random], Guess | None],
        judge: Judge,
        rng: Random,
    ) -> None:
        self._possible = possible
        self._run_back = run_back
        self._judge = judge
        self._guess = start
        self._seed = rng.getrandbits(32)  # decides which cards were given and taken unseen
        self._open = [
            place for place, cards in enumerate(start.places) if cards and cards != possible[place]
        ]
        self._find_a_deal(rng)
        self._mix(_FIRST_MIXING, rng)

    def next_guess(self, rng: Random) -> Guess:
        self._mix(_MIXING, rng)
        return self._guess

    def _find_a_deal(self, rng: Random) -> None:
        faults = list(self._judge.faults(self._guess))
        blamed = Counter(faults)
        for _ in range(_MOST_STEPS):
            if not faults:
                return
            guess, seed = self._step(rng, rng.choice(faults).seat)
            if guess is None:
                continue
            found = list(self._judge.faults(guess))
            blamed.update(found)
            if rng.random() < _SETBACK ** max(0, len(found) - len(faults)):
                self._guess = guess
                self._seed = seed
                faults = found
        if faults:
            [(breach, _)] = blamed.most_common(1)
            raise EuchreError(
                "no deal was found that fits this view: "
                f"in those that were tried, seat {breach.seat} {breach.objection.in_full}"
            )

    def _mix(self, steps: int, rng: Random) -> None:
        for _ in range(steps):
            guess, seed = self._step(rng, None)
            if guess and not any(self._judge.faults(guess)):
                self._guess = guess
                self._seed = seed

    def _step(self, rng: Random, at_fault: int | None) -> tuple[Guess | None, int]:
        """A guess near this one, unless the step breaks a rule that masks can tell."""
        seed = rng.getrandbits(32) if rng.random() < 0.2 else self._seed
        places = self._guess.places.copy()
        ring = rng.sample(self._open, min(rng.choice((2, 2, 3)), len(self._open)))
        if at_fault in self._open and at_fault not in ring and rng.random() < 0.8:
            ring[0] = at_fault
        passed = [rng.choice(bits_in(places[place])) for place in ring]
        for turn, place in enumerate(ring):
            places[place] = (places[place] ^ passed[turn]) | passed[turn - 1]
            if not passed[turn - 1] & self._possible[place]:
                return None, seed
        return self._run_back(places, Random(seed)), seed
