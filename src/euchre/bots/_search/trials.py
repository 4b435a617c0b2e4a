"""Trying actions in guess after guess, for as long as the work allows."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from math import fsum, sqrt
from typing import Any

from ... import Action, Hidden, Play, legal_actions
from ..._engine import columns as at
from ..._engine.compiling import compiled
from ..._engine.moves import tricks_of
from ..._kernel import (
    Result,
    bits_in,
    cards_in,
    cards_of,
    course_of,
    moved,
    moves_of,
    result,
    result_of_tricks,
)
from ...analysis._sampler import Guess, Sampler
from .._model import mind as m
from .._model.network import shipped
from .._model.notes import noted_move
from .._model.position import MOST_PLACES, Position
from .._stakes import GameStakes
from .._turn import chance_for
from . import guessing as g

MOST_SAMPLES = 1_000_000
WALKS = 12  # they share nothing, so their disagreement measures the error
_WARMING = 120  # the steps in which a walk forgets that it began at a uniform guess
# The work of a default call. It is counted and not timed, so that every machine makes the same
# choice. A unit takes about 12 microseconds in plain Python, and a fiftieth of that compiled.
_PLAIN_WORK, _COMPILED_WORK = 40_000, 600_000
_TO_ASK_THE_CORE = 8


class Trials:
    """What each seat held, and how each action's hand ended, in every guess so far."""

    def __init__(self, position: Position, samples: int | None, usual: int, seed: int) -> None:
        """Take so many samples, or else the usual number as far as the work allows."""
        self.position, view, house = position, position.view, position.tables.form.house
        self._sampler, self._rng = Sampler(view), chance_for(view, seed)
        # The engine knows of no house rule and no early end, so for those the core must be asked.
        self._is_slow = bool(
            house.bears_on_play
            or (house.redeals and not view.contract)
            or (house.bears_on_game and isinstance(position.outlook.stakes, GameStakes))
            or len(position.choices) < view.step
        )
        self._explore = g.explore if self._is_slow else compiled(g.explore)
        is_compiled = self._explore is not g.explore
        self._left, self._warming = samples or usual, min(_WARMING, 2 * (samples or usual))
        self._allowed = 1 << 62 if samples else _COMPILED_WORK if is_compiled else _PLAIN_WORK

        position.tables.open_from([position.hand[at.NODE]])
        run: Callable[[Any], Any] = (lambda cells: array("q", cells)) if is_compiled else list
        self._model: tuple[Any, Any, Any] = position.model[:3]
        if is_compiled:
            self._model = shipped(True), position.tables.frozen(), position.outlook.frozen()
        self._mind, self._hand, self._trial = (
            run([0] * m.LENGTH),
            run(position.hand),
            run(position.hand),
        )
        self._script, self._memory = run(self._written()), run([0]) * (2 * g.MEMORY)
        self._guesses: list[Any] = []
        self.walks: list[int] = []  # by guess, the walk that it came from
        self.holdings: list[list[int]] = [
            [] for _ in position.tables.form.seats
        ]  # in the engine's seats and bits
        self._endings: dict[Action, list[int | Result]] = defaultdict(list)

    def _written(self) -> list[int]:
        position, view, moves = self.position, self.position.view, []
        is_free = (
            not position.tables.form.house.forbids
        )  # or a card that a rule forced would look odd
        for move, choice in zip(moves_of(view), position.choices, strict=False):
            is_weighed = move.seat != view.seat and (is_free or not isinstance(move.action, Play))
            unseen = move.after.transfers[0].count if isinstance(move.action, Hidden) else 0
            moves += [-unseen or choice, is_weighed]
        midway, form = course_of(view).stage.midway, position.tables.form
        sizes = midway.holding_sizes if midway else [form.tricks] * form.players
        owners = [s for s in form.seats for _ in range(sizes[(s + view.dealer) % form.players])]
        counts = len(moves) // 2, len(owners), -sum(choice for choice in moves if choice < 0)
        return [
            *counts,
            *position.start,
            0,
            *owners,
            *[0] * (MOST_PLACES - 1 - len(owners)),
            *moves,
        ]

    def _as_numbers(self, guess: Guess) -> "array[int]":
        view, numbers = self.position.view, self.position.tables.numbering.card_numbers
        parts = *guess.dealt[view.dealer :], *guess.dealt[: view.dealer], *guess.kitty
        bits = [bit for part in parts for bit in bits_in(part)]
        deal = [self.position.deal[0], *(numbers[cards_in(bit)[0]] for bit in bits)]
        hidden = [
            place for place, bit in enumerate(bits, 1) if not bit & self._sampler.placed(guess)
        ]
        laid = [
            min(
                (
                    place
                    for place, number in enumerate(deal)
                    if number == numbers[card] and (place or view.upcard)
                ),
                key=lambda place: place not in hidden,
            )
            for (_, seen), (_, action) in zip(view.history, guess.steps, strict=False)
            if isinstance(seen, Hidden)
            for card in cards_of(action)
        ]
        found = array("b", bytes(g.GUESS_LENGTH))
        for start, values in (0, deal), (g.LAID, laid), (g.HIDDEN_COUNT, [len(hidden), *hidden]):
            found[start : start + len(values)] = array("b", values)
        return found

    def take(self, count: int, actions: Sequence[Action]) -> bool:
        """Try some actions in up to so many more guesses, and say if more could still be taken."""
        count, work = min(count, self._left), self._allowed - self._mind[m.WORK]
        for walk in range(min(WALKS, count)):
            # Every walk gets its share of the work, and there are at least two guesses.
            if self._mind[m.WORK] < self._allowed or len(self.walks) < 2:
                allowed = min(self._allowed, self._mind[m.WORK] + work // min(WALKS, count))
                run = self._ask_the_core if self._is_slow else self._run
                self.walks += [walk] * run(walk, len(range(walk, count, WALKS)), allowed, actions)
        self._left -= count
        return self._left > 0 and self._mind[m.WORK] < self._allowed

    def _run(self, walk: int, wanted: int, allowed: int, actions: Sequence[Action]) -> int:
        position, players, warming = self.position, len(self.holdings), 0
        if walk == len(self._guesses):
            self._guesses.append(self._as_numbers(self._sampler.guess(self._rng)))
            warming = self._warming
        choices = array("q", [len(actions), *(position.choice(position.hand, a) for a in actions)])
        found = array("q", bytes(8 * wanted * (width := players + len(actions))))
        memory = (
            self._mind,
            self._script,
            self._memory,
            self._guesses[walk],
            self._hand,
            self._trial,
        )
        count: int = self._explore(
            *self._model,
            *memory,
            choices,
            found,
            warming,
            wanted,
            allowed,
            self._rng.getrandbits(62),
        )
        for column, series in enumerate([*self.holdings, *map(self._endings.__getitem__, actions)]):
            series.extend(found[column : count * width : width])  # type: ignore[attr-defined]
        return count

    def _ask_the_core(self, walk: int, wanted: int, allowed: int, actions: Sequence[Action]) -> int:
        """The same, with a fresh guess from the sampler for each step."""
        position, mind, count = self.position, self._mind, 0
        if walk == len(self._guesses):
            self._guesses.append((0.0, None))
        while count < wanted and (mind[m.WORK] <= allowed or not count):
            for _ in range(3):
                deal = self._as_numbers(guess := self._sampler.guess(self._rng))
                hand, least = position.hand.copy(), self._guesses[walk][0] * self._rng.random()
                mind[m.WORK] += 3 * _TO_ASK_THE_CORE
                if (
                    chance := g.replay(
                        (*self._model, mind), self._script, self._memory, deal, hand, least
                    )
                ) >= least:
                    self._guesses[walk] = chance, guess, deal, hand
            _, guess, deal, hand = self._guesses[walk]
            for seat, series in enumerate(self.holdings):
                held = cards_in(guess.held[(seat + position.view.dealer) % len(self.holdings)])
                series.append(sum({position.bit(hand, card) for card in held}))
            state = self._sampler.hand(guess, self._rng) if actions else None
            for action in actions:
                self._endings[action].append(self._played_out(state, hand.copy(), deal, action))
            count += 1
        return count

    def _played_out(self, state: Any, hand: list[int], deal: Any, action: Action) -> Result:
        position, before = self.position, self.position.model[3][m.WORK]
        while True:
            noted_move(position.tables.cells, hand, deal, position.choice(hand, action))
            state, self._mind[m.WORK] = moved(state, action), self._mind[m.WORK] + _TO_ASK_THE_CORE
            if state.is_over:
                self._mind[m.WORK] += position.model[3][m.WORK] - before
                return result(course_of(state))
            action = position.best(position.options(hand, legal_actions(state)))

    def figures(self, action: Action, measure: Callable[[Result], float]) -> list[float]:
        """A measure of how an action's hand ended, in each guess in which it was tried."""
        known = {each: measure(self._result(each)) for each in set(self._endings[action])}
        return list(map(known.__getitem__, self._endings[action]))

    def _result(self, ending: int | Result) -> Result:
        if not isinstance(ending, int):
            return ending
        tables = self.position.tables
        if not (contract := tables.terms[ending >> 48]):
            return Result((0,) * tables.form.players)
        tricks = [tricks_of(ending, seat) for seat in tables.form.seats]
        return self.position.outlook.at_the_table(result_of_tricks(tricks, contract, tables.form))

    def error(self, figures: Sequence[float]) -> float:
        """The standard error of the mean of a figure for each guess."""
        mean, spreads = fsum(figures) / len(figures), defaultdict[int, float](float)
        for walk, figure in zip(self.walks, figures, strict=True):
            spreads[walk] += figure - mean
        walks = len(spreads)
        return sqrt(fsum(each**2 for each in spreads.values()) * walks / max(1, walks - 1)) / len(
            figures
        )
