"""What each action is worth in one guess at the hidden cards.

The solver sees every card, and the rules of thumb see only their own. Each errs in its own
way, so a position is judged by both.
"""

from collections.abc import Iterable
from random import Random

from ... import Action, HandState, Phase, Play, View
from ..._kernel import Course, Stage, bit_of, course_of, holdings_of, moved
from ...analysis._sampler import Guess, Sampler
from .._rule.bidding import Stakes, before_play
from .._rule.playout import Playout
from .calibration import makers_margins

_TRUST = 0.3  # the solver's share of the judgement
# By the tricks left, the solver takes one guess in so many, because early positions are slow.
_SOLVE_EVERY = {5: 3, 6: 12}


class _Position(Playout):
    """A moment of trick play, with what each result is worth to one seat."""

    def __init__(self, course: Course, seat: int) -> None:
        super().__init__(course)
        contract, form = course.stage.contract, course.stage.form
        assert contract
        sign = 1 if seat in self.terms.side else -1
        # The fewer the tricks left, the nearer real play comes to the solver's.
        doubt = max(0, self.position[0] - 1) / (form.tricks - 1)
        self._solved = [sign * margin for margin in makers_margins(contract, form, doubt)]
        self._likely = [sign * margin for margin in makers_margins(contract, form, 0)]
        self._every = _SOLVE_EVERY.get(self.position[0], 1)

    def value(self, number: int, cards: int, odd: int, late: int) -> float:
        """The worth of this position in the guess with this number."""
        likely = self._likely[self.likely_tricks(cards, odd, late)]
        if number % self._every:
            return likely
        solved = self._solved[self.solved_tricks(cards, odd, late)]
        return likely + min(1, _TRUST * self._every) * (solved - likely)


class PlayJudge:
    """Judges the cards that a seat may play."""

    def __init__(self, view: View, plays: Iterable[Action]) -> None:
        course = course_of(view)
        assert course.turn is not None
        self._terms = Playout(course).terms
        self._after: dict[Action, tuple[_Position, int]] = {
            play: (_Position(course.after(play), course.turn), self._terms.bits(bit_of(play.card)))
            for play in plays
            if isinstance(play, Play)
        }

    def values(self, number: int, guess: Guess, actions: Iterable[Action]) -> list[float]:
        cards, odd, late = self._terms.owners(guess.held)
        afters = map(self._after.__getitem__, actions)
        return [position.value(number, cards ^ card, odd, late) for position, card in afters]


class BidJudge:
    """Judges any action before the first lead, letting rules of thumb take the hand on to it."""

    def __init__(self, view: View, sampler: Sampler, rng: Random) -> None:
        self._seat, self._sampler, self._rng = course_of(view).stage.seat, sampler, rng
        self._leads: dict[Stage, _Position] = {}

    def values(self, number: int, guess: Guess, actions: Iterable[Action]) -> list[float]:
        hand = self._sampler.hand(guess, self._rng)
        return [self._value(number, moved(hand, action)) for action in actions]

    def _value(self, number: int, hand: HandState) -> float:
        while hand.turn is not None and hand.phase is not Phase.PLAYING:
            advice = before_play(course_of(hand), holdings_of(hand)[hand.turn], Stakes())
            hand = moved(hand, advice.action)
        if hand.is_over:
            return 0.0
        course = course_of(hand)
        if course.stage not in self._leads:
            self._leads[course.stage] = _Position(course, self._seat)
        position = self._leads[course.stage]
        return position.value(number, *position.terms.owners(holdings_of(hand)))
