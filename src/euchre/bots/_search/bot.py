"""The bot that guesses the hidden cards, and takes what is best on average over its guesses."""

from collections.abc import Iterable
from functools import partial
from operator import sub
from typing import final

import attrs

from ... import (
    Action,
    Bid,
    Call,
    Discard,
    GameView,
    GoUnder,
    OrderUp,
    Pass,
    Phase,
    Redeal,
    View,
    legal_actions,
)
from ..._base.arguments import as_seed, within
from ..._base.values import Value
from ..._kernel import cards_in, course_of, form_of, holding_in
from .._rule.auction import best_to_bid
from .._rule.bot import advise
from .._rule.exchanging import by_value
from .._rule.making import does_alone_pay, outlook, trump_of
from .._rule.prospects import bid_values, is_foreseen
from .._rule.stakes import Stakes, stakes_in
from .._rule.standard_bidding import worthwhile
from .._turn import hand_to_act_in
from .action_values import Judge
from .weighing import BATCH, Guesser, error, mean
from .work import ALLOWANCE, Work

_MOST_BIDS = 4
_MOST_DISCARDS = 6
_SAMPLES = 280

# The points by which another action must beat the rule of thumb, to allow for the noise.
_BID_DOUBT = 0.02
_PLAY_DOUBT = 0.003
_FORESIGHT = 0.7  # what the network's opinion of a bid counts for, beside 1 for the search's
_BEYOND_DOUBT = 0.45  # in points: a bid that it puts so far behind is not tried


def _samples(samples: int) -> int:
    return within(samples, "samples", 1)


@final
@attrs.frozen
class SearchBot(Value):
    """Samples the hidden cards, favouring those that explain the other players, and solves them.

    ``samples`` is the most that it takes for a decision: it stops early when the choice is clear,
    and takes fewer in the bigger forms, to answer as soon. Where the solver cannot go, it only
    plays the samples out. Given the view of a game, it plays to win the game. The ``fast`` extra
    makes it quicker and changes no choice.

    >>> SearchBot(seed=1, samples=20)(new_view("JH JD AH KH AS", seat=1, upcard="9H"))
    OrderUp(alone=True)
    """

    seed: int = attrs.field(default=0, converter=as_seed)
    samples: int = attrs.field(default=_SAMPLES, converter=_samples)

    def __call__(self, view: View | GameView) -> Action:
        hand, usual = hand_to_act_in(view), advise(view).action
        foreseen = _foreseen(hand, usual, stakes := stakes_in(view))
        candidates = list(foreseen) or _candidates(hand, usual, stakes)
        if len(candidates) == 1:
            return usual
        guesser = Guesser(
            hand, stakes, self.seed, Work(ALLOWANCE * max(1, self.samples / _SAMPLES))
        )
        judge = Judge(hand, candidates, guesser)
        worth = partial(stakes.worth, seat=hand.seat or 0, form=form_of(hand.rules))
        head_starts = dict.fromkeys(candidates, 0.0) | foreseen
        head_starts[usual] += _PLAY_DOUBT if hand.phase is Phase.PLAYING else _BID_DOUBT
        race = _Race(head_starts)
        for number, (guess, weight) in enumerate(guesser.guesses(self.samples)):
            if number and not number % BATCH and not race.drop_the_beaten():
                break
            race.enter(judge.values(number, guess, race.results, worth), weight)
        # With as few guesses as house rules leave time for, a small lead is more likely noise.
        return usual if judge.is_slow and not race.is_clearly_behind(usual) else race.leader()


def _foreseen(view: View, usual: Action, stakes: Stakes) -> dict[Action, float]:
    """The bids that RuleBot's network does not rule out, each with a head start by its worth.

    The network has seen far more deals than a search can, and the search sees this very holding.
    """
    course = course_of(view)
    if view.phase is not Phase.BIDDING or not is_foreseen(course.stage.form):
        return {}
    if isinstance(usual, GoUnder | Redeal) or course.stage.form.house.points:
        return {}
    values = bid_values(
        course, holding_in(view), worthwhile(course, legal_actions(view), stakes), stakes
    )
    return {a: _FORESIGHT * v for a, v in values.items() if v >= values[usual] - _BEYOND_DOUBT}


class _Race:
    """The actions that are still in the running, with their values in each guess so far."""

    def __init__(self, head_starts: dict[Action, float]) -> None:
        self.results: dict[Action, list[float]] = {action: [] for action in head_starts}
        self._head_starts = head_starts
        self.weights: list[float] = []

    def enter(self, values: Iterable[float], weight: float) -> None:
        self.weights.append(weight)
        for results, value in zip(self.results.values(), values, strict=True):
            results.append(value)

    def leader(self) -> Action:
        return max(self.results, key=self._mean)

    def is_clearly_behind(self, action: Action, errors: float = 1.0) -> bool:
        if action not in self.results:
            return True
        leader = self.leader()
        gaps = list(map(sub, self.results[leader], self.results[action]))
        # The last term allows for a rare layout that has not turned up yet.
        doubt = errors * error(gaps, self.weights) + 0.35 / len(gaps)
        return self._mean(leader) - self._mean(action) > doubt

    def drop_the_beaten(self) -> bool:
        """Drop the actions that are clearly behind the leader, and say if the race goes on."""
        for action in [action for action in self.results if self.is_clearly_behind(action, 1.8)]:
            del self.results[action]
        return len(self.results) > 1

    def _mean(self, action: Action) -> float:
        return mean(self.results[action], self.weights) + self._head_starts[action]


def _candidates(view: View, usual: Action, stakes: Stakes) -> list[Action]:
    """The actions that are worth the time to try."""
    course, legal = course_of(view), legal_actions(view)
    if course.stage.is_blind or isinstance(usual, GoUnder | Redeal):
        return [usual]
    if isinstance(usual, Discard) and view.contract:
        ranked = by_value(holding_in(view), view.contract.trump, course.stage.form.deck)
        spare = [Discard(cards_in(copies)[0]) for *_, copies in ranked[:_MOST_DISCARDS]]
        return [action for action in legal if action in spare]
    if view.phase is not Phase.BIDDING:
        return list(legal)
    is_unusual = bool(course.stage.form.house.points)  # so that no bid is known to be hopeless

    def promise(action: Action) -> float:
        """How far a bid is from hopeless, in tricks."""
        match action:
            case OrderUp(alone) | Call(_, alone) if (
                not alone or is_unusual or does_alone_pay(course, stakes)
            ):
                tricks = outlook(course, holding_in(view), trump_of(action, course), alone)
                return tricks - (2.8 if alone else 2.1)
            case Bid(tricks, trump) if trump in (None, best_to_bid(course, holding_in(view))[1]):
                # It should be near the usual bid, or else the lowest.
                near = next(bid for bid in (usual, *legal) if isinstance(bid, Bid))
                return 1.5 - abs(tricks - near.tricks)
        return 9 if isinstance(action, Pass) else -9

    best = sorted(legal, key=promise, reverse=True)[:_MOST_BIDS]
    return list(
        dict.fromkeys([usual, *(action for action in best if is_unusual or promise(action) > 0)])
    )
