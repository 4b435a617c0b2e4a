"""Trying actions in guess after guess, with the model playing every seat from its own view."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import fsum, sqrt
from typing import NamedTuple

import numpy as np

from ... import Action, HandState, apply, legal_actions
from ..._base.arguments import within
from ..._course.scoring import Result, result
from ..._engine.rows import NOBODY
from ..._states.facts import course_of
from .._batch.arrays import Floats, Ints
from .._batch.hands import Hands
from .._batch.moves import play_out, step
from .._model.endings import ending_in, results_in
from .._model.network import ENDINGS
from .._model.position import Position, allowing, choice_of
from .._turn import rng_for
from .evidence import AT_ONCE, work_of
from .pool import MOST_DRAWS, Pool, needs_the_core

MOST_SAMPLES = 1_000_000
_DRAWS_A_SAMPLE = 12
_MOST_FROM_A_POOL = MOST_DRAWS // _DRAWS_A_SAMPLE

# The work of a default call. It is counted and not timed, so that every machine makes the same
# choice. A bigger game gets more of it.
_DRAWS = 12_000
_WORK_OF_WEIGHING = 12_000  # as `work_of` counts it
_MOVES_PLAYED = 40_000
_STANDARD_CARDS = 20
_FOR_A_BIGGER_GAME = 1.5
_SURPRISE = 4  # in ordinary points, how far off a result that has not turned up yet may lie


def as_samples(samples: int | None) -> int | None:
    return None if samples is None else within(samples, "samples", 1, MOST_SAMPLES)


class Estimate(NamedTuple):
    mean: float
    error: float


class Trials:
    """How each action's hand ended, in every guess so far."""

    def __init__(self, position: Position, samples: int | None, seed: int) -> None:
        """Without a number of samples, it keeps to the work of a default call."""
        self._position = position
        self._model = position.model_to_the_end()
        self._rng = rng_for(position.view, seed)
        self._samples = samples
        form = position.form
        self._size = 1 if form.players * form.tricks <= _STANDARD_CARDS else _FOR_A_BIGGER_GAME
        self._moves_left = _MOVES_PLAYED * self._size
        self._pool: Pool | None = None
        self._used = 0  # of the pool's guesses
        self._earlier_weights: list[Floats] = []  # of the pools before it
        self._results: dict[Result, int] = {}  # the number of each that has been met
        self._ended_in: dict[Action, list[Ints]] = defaultdict(list)  # those numbers, by guess
        self._endings: dict[Action, list[Ints]] = defaultdict(list)
        self._is_last_move = True  # so far, every action has ended the hand at once
        self.count = 0

    def take(self, count: int, actions: Sequence[Action]) -> bool:
        """Try some actions in up to so many more guesses, and say if more could still be taken."""
        count = min(count, self._room_for(actions))
        while count > 0:
            pool = self._pool_with_room()
            some = min(count, self._left_in(pool), max(1, AT_ONCE // len(actions)))
            self._try(actions, pool, self._used, self._used + some)
            self._used += some
            self.count += some
            self._moves_left -= some * len(actions) * self._moves_to_come()
            count = min(count - some, self._room_for(actions))
        return self._room_for(actions) > 0

    def _room_for(self, actions: Sequence[Action]) -> int:
        if self._samples:
            return self._samples - self.count
        affordable = int(self._moves_left / (len(actions) * self._moves_to_come()))
        if self._pool is None:
            return max(2, affordable)
        return min(affordable, self._left_in(self._pool))

    def _moves_to_come(self) -> int:
        view = self._position.view
        words = 0 if view.contract else view.rules.players * work_of(view.decision)
        return words + sum(view.holding_sizes)

    def _left_in(self, pool: Pool) -> int:
        """Only so many of a pool's guesses are played out, the likelier first."""
        return min(len(pool), _MOST_FROM_A_POOL) - self._used

    def _pool_with_room(self) -> Pool:
        if self._pool and self._left_in(self._pool):
            return self._pool
        if self._pool:
            self._earlier_weights.append(self._pool.weights(self._used))
        if self._samples:
            draws = min(MOST_DRAWS, _DRAWS_A_SAMPLE * (self._samples - self.count))
            self._pool = Pool(self._position, draws, None, self._rng)
        else:
            work = int(_WORK_OF_WEIGHING * self._size)
            self._pool = Pool(self._position, int(_DRAWS * self._size), work, self._rng)
        self._used = 0
        return self._pool

    def _try(self, actions: Sequence[Action], pool: Pool, start: int, stop: int) -> None:
        """Play every action out in the same guesses, all in one batch."""
        model = self._model
        table = model.table
        count = stop - start
        hands = pool.hands(start, stop).take(np.tile(np.arange(count), len(actions)))
        mover = hands.turn.copy()
        step(table, hands, np.repeat([choice_of(table, action) for action in actions], count))
        self._is_last_move &= bool((hands.turn == NOBODY).all())
        if needs_the_core(self._position):
            states = pool.states(start, stop)
            states = [apply(state, action) for action in actions for state in states]
            results = self._played_with_the_core(hands, states)
            places = np.arange(len(results))
        else:
            play_out(table, hands, lambda part, _: model.choices(part))
            results, places = results_in(table, hands, model.outlook)
        numbers = np.array([self._results.setdefault(r, len(self._results)) for r in results])
        endings = ending_in(table, hands, mover)
        for row, action in zip(range(0, len(hands), count), actions, strict=True):
            self._ended_in[action].append(numbers[places[row : row + count]])
            self._endings[action].append(endings[row : row + count])

    def _played_with_the_core(self, hands: Hands, states: list[HandState]) -> list[Result]:
        """Each hand is played by the core as well, which asks the house rules."""
        model = self._model
        table = model.table

        def choose(part: Hands, rows: Ints) -> Ints:
            legal = [{choice_of(table, a): a for a in legal_actions(states[row])} for row in rows]
            choices = model.options(part, allowing(table, part, legal)).best
            for row, actions, choice in zip(rows, legal, choices.tolist(), strict=True):
                states[row] = apply(states[row], actions[choice])
            return choices

        play_out(table, hands, choose)
        return [result(course_of(state)) for state in states]

    def figures(self, action: Action, measure: Callable[[Result], float]) -> Floats:
        """A measure of how an action's hand ended, in each guess in which it was tried."""
        measures = np.array([measure(each) for each in self._results], float)
        return np.asarray(measures[np.concatenate(self._ended_in[action])])

    def chances(self, action: Action) -> list[float]:
        """Of each of the model's endings."""
        met = np.concatenate(self._endings[action])
        return [
            self.estimate(np.where(met == ending, 1.0, 0.0), 0).mean for ending in range(ENDINGS)
        ]

    def estimate(self, figures: Floats, point: float) -> Estimate:
        """The mean of a figure for each guess, in which an ordinary point is of the given size."""
        assert self._pool
        weights = np.concatenate([*self._earlier_weights, self._pool.weights(self._used)])
        weights /= fsum(weights)
        mean = float(figures[0]) + fsum(weights * (figures - figures[0]))
        share = fsum(weights**2)  # of the whole, that a typical guess has
        variance = fsum((weights * (figures - mean)) ** 2) / max(1 - share, 0.5)
        # A few guesses that happen to agree do not show that nothing else can happen.
        if not self._is_last_move:
            variance += (_SURPRISE * point * share) ** 2
        return Estimate(mean, sqrt(variance))
