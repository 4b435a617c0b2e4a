"""Finding the deals that a house rule allows, when they are rare, by swapping cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from .. import EuchreError
from .._cards.masks import Mask, bits_in
from ._judging import Breach, Guess, Judge

_MOST_SWAPS = 40_000  # in search of the first deal; past that, there is taken to be none
_FIRST_MIXING = 1000  # swaps to forget how that deal was found
_MIXING = 60  # swaps from one guess to the next

_SETBACK_CHANCE = 0.05  # of keeping a swap that breaks one more rule, to get out of a dead end
_NEW_SEED_CHANCE = 0.2  # that a swap also chooses afresh which cards were given and taken
_AT_FAULT_CHANCE = 0.8  # that a seat which broke a rule is brought into a swap
_RING_SIZES = (2, 2, 3)  # how many places pass a card on: two, twice as often as three
_SEED_BITS = 32


class _SeededGuess(NamedTuple):
    guess: Guess
    seed: int  # it decides which cards were given and taken unseen


class Walk:
    """A walk from guess to guess. Each swap is as likely as its reverse, so none is favoured."""

    def __init__(
        self,
        possible: Sequence[Mask],
        start: Guess,
        run_back: Callable[[list[Mask], Random], Guess | None],
        judge: Judge,
        rng: Random,
    ) -> None:
        """``run_back`` makes a guess of the cards in each place, if they can have come there."""
        self._possible = possible
        self._run_back = run_back
        self._judge = judge
        self._current = _SeededGuess(start, rng.getrandbits(_SEED_BITS))
        self._open_places = [  # those that could hold other cards than they do
            place for place, cards in enumerate(start.places) if cards and cards != possible[place]
        ]
        self._find_a_deal(rng)
        self._mix(_FIRST_MIXING, rng)

    def next_guess(self, rng: Random) -> Guess:
        self._mix(_MIXING, rng)
        return self._current.guess

    def _find_a_deal(self, rng: Random) -> None:
        """Walk towards guesses that break fewer rules, until one breaks none."""
        breaches = list(self._judge.breaches(self._current.guess))
        times_seen = Counter(breaches)
        for _ in range(_MOST_SWAPS):
            if not breaches:
                return
            at_fault = rng.choice(breaches).seat
            nearby = self._after_a_swap(rng, at_fault)
            if nearby is None:
                continue
            new_breaches = list(self._judge.breaches(nearby.guess))
            times_seen.update(new_breaches)
            setback = max(0, len(new_breaches) - len(breaches))
            if rng.random() < _SETBACK_CHANCE**setback:
                self._current = nearby
                breaches = new_breaches
        if breaches:
            raise _no_deal_found(times_seen)

    def _mix(self, swaps: int, rng: Random) -> None:
        """Try so many swaps, and keep each one that breaks no rule."""
        for _ in range(swaps):
            nearby = self._after_a_swap(rng, at_fault=None)
            if nearby and self._judge.allows(nearby.guess):
                self._current = nearby

    def _after_a_swap(self, rng: Random, at_fault: int | None) -> _SeededGuess | None:
        """A guess near this one, unless the swap breaks a rule that masks can tell."""
        seed = self._current.seed
        if rng.random() < _NEW_SEED_CHANCE:
            seed = rng.getrandbits(_SEED_BITS)
        ring = self._choose_ring(rng, at_fault)
        places = self._passed_round(ring, rng)
        if places is None:
            return None
        guess = self._run_back(places, Random(seed))
        if guess is None:
            return None
        return _SeededGuess(guess, seed)

    def _choose_ring(self, rng: Random, at_fault: int | None) -> list[int]:
        """The places that are to swap cards. A seat's number is also that of its place."""
        size = min(rng.choice(_RING_SIZES), len(self._open_places))
        ring = rng.sample(self._open_places, size)
        if at_fault is None or at_fault in ring or at_fault not in self._open_places:
            return ring
        if rng.random() < _AT_FAULT_CHANCE:
            ring[0] = at_fault
        return ring

    def _passed_round(self, ring: list[int], rng: Random) -> list[Mask] | None:
        """The places once each in the ring has passed a card to the next, if all accept theirs."""
        places = self._current.guess.places.copy()
        passed = [rng.choice(bits_in(places[place])) for place in ring]
        for index, place in enumerate(ring):
            given = passed[index]
            received = passed[index - 1]  # the first receives from the last
            if not received & self._possible[place]:
                return None
            places[place] ^= given
            places[place] |= received
        return places


def _no_deal_found(times_seen: Counter[Breach]) -> EuchreError:
    """The error blames the breach that was seen most often."""
    breach, _ = times_seen.most_common(1)[0]
    return EuchreError(
        "no deal was found that fits this view: "
        f"in those that were tried, seat {breach.seat} {breach.objection.in_full}"
    )
