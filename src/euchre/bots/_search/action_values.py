"""What each action is worth in one guess at the hidden cards.

The solver sees every card, and the rules of thumb see only their own. Each errs in its own
way, so a search judges a position by both, unless it is beyond the solver.
"""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import TypeAlias

from ... import Action, HandState, Phase, Play, View
from ..._kernel import (
    Course,
    Result,
    Stage,
    bit_of,
    course_of,
    holdings_of,
    moved,
    result,
    result_of_makers_tricks,
    result_of_tricks,
)
from ...analysis._card_bits import without
from ...analysis._endgame import Hands
from ...analysis._sampler import Guess
from .._rule.bot import usual_action
from .._rule.playout import Playout
from .._rule.stakes import GameStakes
from . import work
from .calibration import in_real_play
from .weighing import Guesser

Measure: TypeAlias = Callable[[Result], float]

_TRUST = 0.3  # the solver's share of the judgement
# By the size of a position, the solver takes one guess in so many, because big ones are slow.
# The size is the tricks left, counted as for four players if there are more. It takes no bigger.
_SOLVE_EVERY = (1, 1, 1, 1, 1, 3, 12)


class Position(Playout):
    """A moment of trick play, and how it ends in any guess."""

    def __init__(self, course: Course, guesser: Guesser) -> None:
        super().__init__(course)
        self._guesser = guesser
        self._results: dict[int, Result] = {}  # by tally
        self._solved: list[float] = []  # by the tricks that the makers take face up
        self._cards = self.left * len(self.terms.seats)
        guesser.work.left -= work.TO_SET_UP_PLAY

    def result(self, hands: Hands) -> Result:
        """How players who see only their own cards finish it."""
        self._guesser.work.left -= work.TO_PLAY_A_CARD * self._cards
        if (tally := self.likely_tally(hands)) not in self._results:
            tricks = self.tricks_after(tally)
            self._results[tally] = result_of_tricks(tricks, self.contract, self.form)
        return self._results[tally]

    def value(self, number: int, hands: Hands, worth: Measure) -> float:
        """The worth of that in the guess with this number, with the solver's opinion too."""
        likely = worth(self.result(hands))
        size = max(self.left, ceil(self._cards / 4))
        every = _SOLVE_EVERY[size] if size < len(_SOLVE_EVERY) else 0
        if not every or number % every or self.form.scores_apart or self._guesser.work.left < 0:
            return likely
        if not self._solved:
            counts = range(self.form.tricks + 1)
            worths = [worth(result_of_makers_tricks(n, self.contract, self.form)) for n in counts]
            self._solved = in_real_play(worths, self.contract, self.form, self.won, self.left)
        tried, solved = self.tried, self._solved[self.solved_tricks(hands)]
        self._guesser.work.left -= work.TO_SOLVE_A_CARD * (self.tried - tried)
        return likely + min(1, _TRUST * every) * (solved - likely)


# Where an action leads in a guess: to the end of the hand, or to trick play with these cards.
Sequel: TypeAlias = Result | tuple[Position, Hands]


class _Plays:
    """Follows the cards that a seat may play."""

    def __init__(self, view: View, plays: Iterable[Action], guesser: Guesser) -> None:
        course = course_of(view)
        assert course.turn is not None
        self._terms = Playout(course).terms
        self._player = self._terms.seats.index(course.turn)
        self._after: dict[Action, tuple[Position, int]] = {
            play: (Position(course.after(play), guesser), self._terms.bits(bit_of(play.card)))
            for play in plays
            if isinstance(play, Play)
        }

    def sequels(self, guess: Guess, actions: Iterable[Action]) -> list[Sequel]:
        cards, twins, firsts, seconds = self._terms.hands(guess.held)
        mine = firsts[self._player]
        return [
            (position, (*without(card, cards, twins, mine), firsts, seconds))
            for position, card in map(self._after.__getitem__, actions)
        ]


class _Moves:
    """Follows any action through the core, letting rules of thumb take the hand on to the first
    lead. The compiled playouts cannot ask a house rule, so under one it goes on to the end."""

    def __init__(self, guesser: Guesser, is_to_end: bool) -> None:
        self._guesser, self._is_to_end = guesser, is_to_end
        self._leads: dict[Stage, Position] = {}

    def sequels(self, guess: Guess, actions: Iterable[Action]) -> list[Sequel]:
        hand = self._guesser.hand(guess)
        return [self._sequel(moved(hand, action)) for action in actions]

    def _sequel(self, hand: HandState) -> Sequel:
        guesser = self._guesser
        while hand.turn is not None and (self._is_to_end or hand.phase is not Phase.PLAYING):
            holding = holdings_of(hand)[hand.turn]
            guesser.work.left -= work.TO_MOVE + work.TO_WEIGH_A_HOLDING * holding.bit_count()
            guesser.work.left -= work.TO_ASK_THE_HOUSE * self._is_to_end
            hand = moved(hand, usual_action(course_of(hand), holding, guesser.stakes))
        course = course_of(hand)
        if hand.is_over:
            return result(course)
        if course.stage not in self._leads:
            self._leads[course.stage] = Position(course, guesser)
        position = self._leads[course.stage]
        return position, position.terms.hands(holdings_of(hand))


class Judge:
    """Tries the actions of the seat to act in one guess after another."""

    def __init__(self, view: View, actions: Sequence[Action], guesser: Guesser) -> None:
        house = course_of(view).stage.form.house
        self.is_slow = house.bears_on_play or (
            house.bears_on_game and isinstance(guesser.stakes, GameStakes)
        )
        if view.phase is Phase.PLAYING and not self.is_slow:
            self._sequels = _Plays(view, actions, guesser).sequels
        else:
            self._sequels = _Moves(guesser, is_to_end=self.is_slow).sequels

    def results(self, guess: Guess, actions: Iterable[Action]) -> list[Result]:
        return [
            sequel if isinstance(sequel, Result) else sequel[0].result(sequel[1])
            for sequel in self._sequels(guess, actions)
        ]

    def values(
        self, number: int, guess: Guess, actions: Iterable[Action], worth: Measure
    ) -> list[float]:
        return [
            worth(sequel)
            if isinstance(sequel, Result)
            else sequel[0].value(number, sequel[1], worth)
            for sequel in self._sequels(guess, actions)
        ]
