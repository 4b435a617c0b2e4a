"""Trying actions in guess after guess, for as long as the work allows."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from math import fsum, sqrt
from typing import Any

from ... import Action, HandState, legal_actions
from ..._cards.masks import cards_in
from ..._course.scoring import Result, result, result_of_tricks
from ..._engine import columns as at
from ..._engine.moves import tricks_of
from ..._engine.running import compiled
from ..._moving.moves import moved
from ..._states.facts import course_of
from ...analysis._sampler import Sampler
from .._model.mind import LENGTH, WORK
from .._model.network import shipped
from .._model.notes import noted_move
from .._model.position import Position
from .._stakes import GameStakes
from .._turn import chance_for
from .guessing import MEMORY, TERMS_SHIFT, explore, replay
from .script import as_numbers, script_of

MOST_SAMPLES = 1_000_000
WALKS = 12  # they share nothing, so their disagreement measures the error
_WARMING = 120  # the steps in which a walk forgets that it began at a uniform guess
# The work of a default call. It is counted and not timed, so that every machine makes the same
# choice. A unit takes about 20 microseconds in plain Python, and a hundredth of that compiled.
_PLAIN_WORK, _COMPILED_WORK = 26_000, 1_200_000
_TO_ASK_THE_CORE = 8


class Trials:
    """What each seat held, and how each action's hand ended, in every guess so far."""

    def __init__(self, position: Position, samples: int | None, usual: int, seed: int) -> None:
        """Take so many samples, or else the usual number as far as the work allows."""
        self.position, view, tables = position, position.view, position.tables
        self._sampler, self._rng, house = Sampler(view), chance_for(view, seed), tables.form.house
        # The engine knows of no house rule and no early end, so for those the core must be asked.
        self._needs_core = bool(
            house.forbidders
            or house.points
            or (house.redeals and not view.contract)
            or (house.bears_on_game and isinstance(position.outlook.stakes, GameStakes))
            or len(position.choices) < view.step
        )
        tables.open_from([position.hand[at.NODE]])
        self._explore = explore if self._needs_core else compiled(explore)
        run: Callable[[Any], Any] = list
        self._model: tuple[Any, Any, Any, Any] = position.model
        self._allowed = _PLAIN_WORK
        if self._explore is not explore:
            run, self._allowed = partial(array, "q"), _COMPILED_WORK
            self._model = (
                shipped(True),
                tables.frozen(),
                position.outlook.frozen(),
                run([0] * LENGTH),
            )
        self._allowed = 1 << 62 if samples else self._allowed
        self._left, self._warming = samples or usual, min(_WARMING, 2 * (samples or usual))
        self._mind, self._hands = self._model[3], (run(position.hand), run(position.hand))
        self._script, self._memory = run(script_of(position)), run([0]) * (2 * MEMORY)

        self._guesses: dict[int, Any] = {}  # where each walk has got to
        self.walks: list[int] = []  # by guess, the walk that it came from
        self.holdings: list[list[int]] = [[] for _ in tables.form.seats]  # as the engine has them
        self._endings: dict[Action, list[Any]] = defaultdict(list)
        self._results: dict[int | Result, Result] = {}  # of each ending, since many recur

    def take(self, count: int, actions: Sequence[Action]) -> bool:
        """Try some actions in up to so many more guesses, and say if more could still be taken."""
        count, run = min(count, self._left), self._ask_the_core if self._needs_core else self._walk
        share = (self._allowed - self._mind[WORK]) // min(WALKS, count)
        for walk in range(min(WALKS, count)):
            if self._mind[WORK] < self._allowed or len(self.walks) < 2:  # one would show no error
                allowed = min(self._allowed, self._mind[WORK] + share)
                self.walks += [walk] * run(walk, len(range(walk, count, WALKS)), allowed, actions)
        self._left -= count
        return self._left > 0 and self._mind[WORK] < self._allowed

    def _walk(self, walk: int, wanted: int, allowed: int, actions: Sequence[Action]) -> int:
        position, width = self.position, len(self.holdings) + len(actions)
        limits = (
            self._warming * (walk not in self._guesses),
            wanted,
            allowed,
            self._rng.getrandbits(62),
        )
        if walk not in self._guesses:
            guess = self._sampler.guess(self._rng)
            self._guesses[walk] = as_numbers(position, guess, self._sampler.placed(guess))
        choices = array("q", [len(actions), *(position.choice(position.hand, a) for a in actions)])
        found = array("q", bytes(8 * wanted * width))
        given = *self._model, self._script, self._memory, self._guesses[walk], *self._hands
        count: int = self._explore(*given, choices, found, *limits)
        for column, series in enumerate([*self.holdings, *map(self._endings.__getitem__, actions)]):
            series.extend(found[column : count * width : width])
        return count

    def _ask_the_core(self, walk: int, wanted: int, allowed: int, actions: Sequence[Action]) -> int:
        """The same, with a fresh guess from the sampler for each step."""
        position, count = self.position, 0
        while count < wanted and (self._mind[WORK] <= allowed or not count):
            for _ in range(3 + self._warming // 3 * (walk not in self._guesses)):
                guess, hand = self._sampler.guess(self._rng), position.hand.copy()
                least = self._guesses.get(walk, [0])[0] * self._rng.random()
                deal = as_numbers(position, guess, 0)
                chance = replay(self._model, self._script, self._memory, deal, hand, least)
                self._mind[WORK] += 3 * _TO_ASK_THE_CORE
                if chance >= least:
                    self._guesses[walk] = chance, guess, deal, hand
            _, guess, deal, hand = self._guesses[walk]
            for seat, held in enumerate(guess.held):
                bits = {position.bit(position.hand, card) for card in cards_in(held)}
                self.holdings[position.seat(seat)].append(sum(bits))
            state = self._sampler.hand(guess, self._rng)
            for action in actions:
                self._endings[action].append(self._played_out(state, hand.copy(), deal, action))
            count += 1
        return count

    def _played_out(self, state: HandState, hand: list[int], deal: Any, action: Action) -> Result:
        position = self.position
        while not (state := moved(state, action)).is_over:
            noted_move(position.tables.cells, hand, deal, position.choice(hand, action))
            self._mind[WORK] += _TO_ASK_THE_CORE
            action = position.best(position.options(hand, deal, legal_actions(state)))
        return result(course_of(state))

    def figures(self, action: Action, measure: Callable[[Result], float]) -> list[float]:
        """A measure of how an action's hand ended, in each guess in which it was tried."""
        endings = set(self._endings[action])
        self._results |= {each: self._result(each) for each in endings - self._results.keys()}
        known = {each: measure(self._results[each]) for each in endings}
        return list(map(known.__getitem__, self._endings[action]))

    def _result(self, ending: int | Result) -> Result:
        if not isinstance(ending, int):
            return ending
        tables, form = self.position.tables, self.position.tables.form
        if not (contract := tables.terms[ending >> TERMS_SHIFT]):
            return Result((0,) * form.players)
        tricks = [tricks_of(ending, seat) for seat in form.seats]
        return self.position.outlook.at_the_table(result_of_tricks(tricks, contract, form))

    def error(self, figures: Sequence[float]) -> float:
        """The standard error of the mean of a figure for each guess."""
        mean, spreads = fsum(figures) / len(figures), defaultdict[int, float](float)
        for walk, figure in zip(self.walks, figures, strict=True):
            spreads[walk] += figure - mean
        variance = fsum(each**2 for each in spreads.values()) / max(1, len(spreads) - 1)
        return sqrt(variance * len(spreads)) / len(figures)
