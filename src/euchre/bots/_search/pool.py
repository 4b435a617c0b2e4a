"""Guesses at the hidden cards of a position, each with its weight."""

from __future__ import annotations

from math import fsum
from random import Random

import numpy as np
from numpy.random import RandomState

from ... import HandState
from ...analysis._judging import Guess
from ...analysis._sampler import Sampler
from .._batch.arrays import Floats
from .._batch.hands import Hands
from .._model.position import Position
from .._stakes import GameStakes
from .evidence import laid_by, likelihoods
from .guesses import BulkSampler, Guesses, as_arrays

MOST_DRAWS = 24_000  # for one pool
_MOST_BY_ONE = 3000  # the sampler is far slower than drawing in bulk
_ENOUGH_GUESSES = 100


def needs_the_core(position: Position) -> bool:
    """Whether a house rule bears on the rest of the hand in a way that no batch can know."""
    house = position.form.house
    return bool(
        house.forbidders
        or house.points
        or (house.redeals and not position.view.contract)
        or (house.bears_on_game and isinstance(position.outlook.stakes, GameStakes))
    )


def _softened(likelihood: Floats) -> Floats:
    """If only a handful of guesses would count, the evidence is taken more lightly.

    That happens after a widow or in a big auction, and so few guesses would be sure of mere
    accidents. For the same work, this comes nearer the truth than improving them by swapping cards.
    """
    weights = likelihood / likelihood.max()
    enough = min(_ENOUGH_GUESSES, len(weights) / 2)
    while fsum(weights) ** 2 < enough * fsum(weights**2):
        weights = np.sqrt(weights * np.sqrt(weights))
    return np.asarray(weights)


class Pool:
    """The guesses are in a random order, in which likelier ones tend to come first.

    Any number of the first ones are a fair sample, given their `weights`. This is known as priority
    sampling.
    """

    def __init__(self, position: Position, count: int, most_moves: int | None, rng: Random) -> None:
        """Draw about so many guesses, and keep those that can be weighed in so many moves."""
        self._position = position
        self._rng = rng
        self._sampler = Sampler(position.view)
        self._drawn: list[Guess] = []  # if the sampler drew them one by one
        self._guesses = self._draw(count)
        likelihood = likelihoods(position, self._guesses, most_moves)
        if most_moves is not None:
            likelihood = _softened(likelihood)
        lots = 1 - RandomState(rng.getrandbits(32)).random_sample(len(likelihood))
        priority = likelihood / lots
        self._order = np.argsort(-priority, kind="stable")
        self._likelihood = likelihood[self._order]
        self._priority = np.append(priority[self._order], 0)

    def _draw(self, count: int) -> Guesses:
        position = self._position
        table = position.model.table
        if not (self._sampler.judge.has_doubts or needs_the_core(position)):
            guesses = BulkSampler(position.view, self._sampler, table, self._rng).draw(count)
            if len(guesses.held) >= min(count, _MOST_BY_ONE) / 2:
                return guesses
        self._drawn = [self._sampler.guess(self._rng) for _ in range(min(count, _MOST_BY_ONE))]
        return as_arrays(self._drawn, table)

    def __len__(self) -> int:
        return len(self._order)

    def weights(self, count: int) -> Floats:
        """Of the first so many guesses, on a scale that all pools of a position share."""
        return np.asarray(np.maximum(self._likelihood[:count], self._priority[count]))

    def odds(self, weights: Floats) -> Floats:
        """By seat of the table and card, the chance that it is held, given each guess's weight."""
        is_held = self._guesses.held[self._order] > 0
        # Whole numbers add up alike in any order, so a card that is surely held has exactly 1.
        counts = np.rint(weights / weights.max() * 2**32).astype(np.int64)
        return np.asarray(np.einsum("g,gsc->sc", counts, is_held) / counts.sum())

    def hands(self, start: int, stop: int) -> Hands:
        position = self._position
        guesses = self._guesses.take(self._order[start:stop])
        hands = position.public.repeated(len(guesses.held))
        hands.kitty_top = guesses.kitty_top
        for seat in position.form.seats:
            hands.held[:, position.seat(seat)] = guesses.held[:, seat]
            hands.laid[:, position.seat(seat)] = laid_by(seat, position.past, guesses)
        return hands

    def states(self, start: int, stop: int) -> list[HandState]:
        """The same hands as the core has them, where it is needed."""
        drawn = [self._drawn[number] for number in self._order[start:stop]]
        return [self._sampler.hand(guess, self._rng) for guess in drawn]
