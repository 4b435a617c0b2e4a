"""What each action is worth in one guess at the hidden cards.

The solver sees every card, and the rules of thumb see only their own. Each errs in its own
way, so a position is judged by both.
"""

from collections.abc import Iterable
from random import Random

from .._actions import Action, Play
from .._contract import makers
from .._hand import HandState, moved, movers_holding
from .._rules import holding_size
from .._stage import Phase
from .._table import Table, advance
from .._view import View
from ..analysis._sampler import Guess, Sampler
from ._bidding import Stakes, before_play
from ._calibration import makers_margins
from ._playout import Playout

_TRUST = 0.3  # the solver's share of the judgement
# By the tricks left, the solver takes one guess in so many, because early positions are slow.
_SOLVE_EVERY = {5: 3, 6: 12}


class _Position(Playout):
    """A table in trick play, with what each result is worth to one seat."""

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table)
        contract, rules = table._stage.contract, table._stage.setting.rules
        assert contract
        sign = 1 if seat in makers(contract, rules) else -1
        # The fewer the tricks left, the nearer real play comes to the solver's.
        doubt = max(0, self.position[0] - 1) / (holding_size(rules) - 1)
        self._solved = [sign * margin for margin in makers_margins(contract, rules, doubt)]
        self._likely = [sign * margin for margin in makers_margins(contract, rules, 0)]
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
        table = self._table = view._table
        assert table.turn is not None
        self._terms = Playout(table).terms
        self._after: dict[Action, tuple[_Position, int]] = {
            play: (_Position(advance(table, play), table.turn), self._terms.bits(play.card._bit))
            for play in plays
            if isinstance(play, Play)
        }

    def values(self, number: int, guess: Guess, actions: Iterable[Action]) -> list[float]:
        cards, odd, late = self._terms.owners(guess.held, self._table._unplayed)
        afters = map(self._after.__getitem__, actions)
        return [position.value(number, cards ^ card, odd, late) for position, card in afters]


class BidJudge:
    """Judges any action before the first lead, letting rules of thumb take the hand on to it."""

    def __init__(self, view: View, sampler: Sampler, rng: Random) -> None:
        self._seat, self._sampler, self._rng = view._table._stage.seat, sampler, rng
        self._leads: dict[int, tuple[HandState, _Position]] = {}  # by the id of a stage kept here

    def values(self, number: int, guess: Guess, actions: Iterable[Action]) -> list[float]:
        hand = self._sampler.hand(guess, self._rng)
        return [self._value(number, moved(hand, action)) for action in actions]

    def _value(self, number: int, hand: HandState) -> float:
        while hand.turn is not None and hand._stage.phase is not Phase.PLAYING:
            hand = moved(hand, before_play(hand._stage, movers_holding(hand), Stakes()).action)
        if hand.is_over:
            return 0.0
        if id(hand._stage) not in self._leads:
            self._leads[id(hand._stage)] = hand, _Position(hand, self._seat)
        _, position = self._leads[id(hand._stage)]
        return position.value(number, *position.terms.owners(hand._layout[0], hand._unplayed))
