"""What each action is worth in one guess at the hidden cards.

The solver sees every card, and the rules of thumb see only their own. Each errs in its own
way, so a position is judged by both, unless it is beyond the solver.
"""

from collections.abc import Iterable
from math import ceil

from ... import Action, HandState, Phase, Play, View
from ..._kernel import (
    Course,
    Stage,
    bit_of,
    course_of,
    holdings_of,
    moved,
    score_makers_tricks,
    score_tricks,
)
from ...analysis._card_bits import without
from ...analysis._endgame import Hands
from ...analysis._sampler import Guess
from .._rule.before_play import usual_action
from .._rule.playout import Playout
from .._rule.stakes import Stakes
from .calibration import in_real_play
from .weighing import Guesser

_TRUST = 0.3  # the solver's share of the judgement
# By the size of a position, the solver takes one guess in so many, because big ones are slow.
# The size is the tricks left, counted as for four players if there are more. It takes no bigger.
_SOLVE_EVERY = (1, 1, 1, 1, 1, 3, 12)
# The cards that the solver may try for one decision: about a second in plain Python.
_MOST_WORK = 300_000


class _Position(Playout):
    """A moment of trick play, with what each result is worth to one seat."""

    def __init__(self, course: Course, seat: int, stakes: Stakes) -> None:
        super().__init__(course)
        self._seat, self._stakes = seat, stakes
        self._likely: dict[int, float] = {}  # by tally
        size = max(self.left, ceil(self.left * len(self.terms.seats) / 4))
        is_solved = size < len(_SOLVE_EVERY) and not self.form.scores_apart
        self._every = _SOLVE_EVERY[size] if is_solved else 0
        # The fewer the tricks left, the nearer real play comes to the solver's.
        doubt = max(0, self.left - 1) / (self.form.tricks - 1)
        self._solved: list[float] = []  # by the tricks that the makers take face up
        if self._every:
            counts = range(self.form.tricks + 1)
            results = [score_makers_tricks(won, self.contract, self.form) for won in counts]
            worths = stakes.worths(results, seat, self.form)
            self._solved = in_real_play(worths, self.contract, self.form, doubt)

    def value(self, number: int, hands: Hands, may_solve: bool) -> float:
        """The worth of this position in the guess with this number."""
        if (tally := self.likely_tally(hands)) not in self._likely:
            points = score_tricks(self.tricks_after(tally), self.contract, self.form)
            self._likely[tally] = self._stakes.worth(points, self._seat, self.form)
        likely = self._likely[tally]
        if not (may_solve and self._every) or number % self._every:
            return likely
        solved = self._solved[self.solved_tricks(hands)]
        return likely + min(1, _TRUST * self._every) * (solved - likely)


def _may_solve(positions: Iterable[_Position]) -> bool:
    return sum(position.work for position in positions) < _MOST_WORK


class PlayJudge:
    """Judges the cards that a seat may play."""

    def __init__(self, view: View, plays: Iterable[Action], stakes: Stakes) -> None:
        course = course_of(view)
        assert course.turn is not None
        self._terms = Playout(course).terms
        self._player = self._terms.seats.index(course.turn)
        self._after: dict[Action, tuple[_Position, int]] = {
            play: (
                _Position(course.after(play), course.turn, stakes),
                self._terms.bits(bit_of(play.card)),
            )
            for play in plays
            if isinstance(play, Play)
        }

    def values(self, number: int, guess: Guess, actions: Iterable[Action]) -> list[float]:
        cards, twins, firsts, seconds = self._terms.hands(guess.held)
        mine = firsts[self._player]
        may_solve = _may_solve(position for position, _ in self._after.values())
        return [
            position.value(number, (*without(card, cards, twins, mine), firsts, seconds), may_solve)
            for position, card in map(self._after.__getitem__, actions)
        ]


class BidJudge:
    """Judges any action before the first lead, letting rules of thumb take the hand on to it."""

    def __init__(self, view: View, guesser: Guesser, stakes: Stakes) -> None:
        self._seat, self._guesser, self._stakes = course_of(view).stage.seat, guesser, stakes
        self._leads: dict[Stage, _Position] = {}

    def values(self, number: int, guess: Guess, actions: Iterable[Action]) -> list[float]:
        hand = self._guesser.sampler.hand(guess, self._guesser.rng)
        may_solve = _may_solve(self._leads.values())
        return [self._value(number, moved(hand, action), may_solve) for action in actions]

    def _value(self, number: int, hand: HandState, may_solve: bool) -> float:
        while hand.turn is not None and hand.phase is not Phase.PLAYING:
            hand = moved(hand, usual_action(course_of(hand), holdings_of(hand)[hand.turn]))
        course = course_of(hand)
        if hand.points:
            return self._stakes.worth(hand.points, self._seat, course.stage.form)
        if course.stage not in self._leads:
            self._leads[course.stage] = _Position(course, self._seat, self._stakes)
        position = self._leads[course.stage]
        return position.value(number, position.terms.hands(holdings_of(hand)), may_solve)


def judge_for(
    view: View, actions: Iterable[Action], guesser: Guesser, stakes: Stakes
) -> PlayJudge | BidJudge:
    is_play = view.phase is Phase.PLAYING
    return PlayJudge(view, actions, stakes) if is_play else BidJudge(view, guesser, stakes)
