"""Guesses at the hidden cards of a position, each with its weight."""

from __future__ import annotations

from random import Random

import numpy as np

from ... import HandState
from ...analysis._judging import Guess
from ...analysis._sampler import Sampler
from .._batch.arrays import Floats
from .._batch.hands import Hands
from .._model.position import Position
from .._stakes import GameStakes
from .evidence import laid_by, weighed
from .guesses import BulkSampler, Guesses, as_arrays

MOST_DRAWS = 24_000  # for one pool
_MOST_BY_ONE = 3000  # the sampler is far slower than drawing in bulk


def needs_the_core(position: Position) -> bool:
    """Whether a house rule bears on the rest of the hand in a way that no batch can know."""
    house = position.form.house
    return bool(
        house.forbidders
        or house.points
        or (house.redeals and not position.view.contract)
        or (house.bears_on_game and isinstance(position.outlook.stakes, GameStakes))
    )


class Pool:
    """Any number of its first guesses are a fair sample, given their `weights`."""

    def __init__(self, position: Position, count: int, most_work: int | None, rng: Random) -> None:
        """Draw about so many guesses, and keep those that can be weighed with so much work."""
        self._position = position
        self._rng = rng
        self._sampler = Sampler(position.view)
        self._singly: list[Guess] = []  # if the sampler drew them one by one
        self._guesses = self._draw(count)
        self.drawn = len(self._singly) or count  # with those that broke a rule
        self._ranked = weighed(position, self._guesses, most_work, rng)

    def _draw(self, count: int) -> Guesses:
        position = self._position
        table = position.model.table
        if not (self._sampler.judge.has_doubts or needs_the_core(position)):
            guesses = BulkSampler(position.view, self._sampler, table, self._rng).draw(count)
            if len(guesses.held) >= min(count, _MOST_BY_ONE) / 2:
                return guesses
        self._singly = [self._sampler.guess(self._rng) for _ in range(min(count, _MOST_BY_ONE))]
        return as_arrays(self._singly, table)

    def __len__(self) -> int:
        return len(self._ranked.rows)

    def weights(self, count: int) -> Floats:
        """Of the first so many guesses, on a scale that all pools of a position share."""
        return self._ranked.weights(count)

    def odds(self, weights: Floats) -> Floats:
        """By seat of the table and card, the chance that it is held, given each guess's weight."""
        is_held = self._guesses.held[self._ranked.rows] > 0
        # Whole numbers add up alike in any order, so a card that is surely held has exactly 1.
        counts = np.rint(weights / weights.max() * 2**32).astype(np.int64)
        return np.asarray(np.einsum("g,gsc->sc", counts, is_held) / counts.sum())

    def hands(self, start: int, stop: int) -> Hands:
        position = self._position
        guesses = self._guesses.take(self._ranked.rows[start:stop])
        hands = position.public.repeated(len(guesses.held))
        hands.kitty_top = guesses.kitty_top
        for seat in position.form.seats:
            hands.held[:, position.seat(seat)] = guesses.held[:, seat]
            hands.laid[:, position.seat(seat)] = laid_by(seat, position.past, guesses)
        return hands

    def states(self, start: int, stop: int) -> list[HandState]:
        """The same hands as the core has them, where it is needed."""
        drawn = [self._singly[number] for number in self._ranked.rows[start:stop]]
        return [self._sampler.hand(guess, self._rng) for guess in drawn]
