"""The bot that guesses the hidden cards, and takes what is best on average over its guesses."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import fsum, sqrt
from operator import mul, sub
from random import Random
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
from ..._base.arguments import within
from ..._base.values import Value
from ..._kernel import cards_in, course_of, holding_in
from ...analysis._sampler import Guess, Sampler
from .._rule.auction import best_to_bid
from .._rule.bot import advise, stakes_in
from .._rule.exchanging import by_value
from .._rule.making import Stakes, outlook, trump_of
from .._turn import as_seed, chance_for, hand_to_act_in
from .action_values import BidJudge, PlayJudge
from .inference import Reader

_BATCH = 40  # samples between two looks at which actions are still in the running
_MOST_BIDS = 4
_MOST_DISCARDS = 6
# The work of one sample, in cards played out, past which fewer samples are taken.
_FULL_WORK = 240

# The points by which another action must beat the rule of thumb, to allow for the noise.
_BID_DOUBT = 0.02
_PLAY_DOUBT = 0.003


def _samples(samples: int) -> int:
    return within(samples, "samples", 1)


@final
@attrs.frozen
class SearchBot(Value):
    """Samples the hidden cards, favouring those that explain the other players, and solves them.

    ``samples`` is the most that it takes for a decision: it stops early when the choice is clear,
    and takes fewer in the bigger forms, to answer as soon. Where the solver cannot go, it only
    plays the samples out. The ``fast`` extra makes it quicker and changes no choice.

    >>> SearchBot(seed=1, samples=20)(view(new_hand(seed=1), 1))
    Pass()
    """

    seed: int = attrs.field(default=0, converter=as_seed)
    samples: int = attrs.field(default=280, converter=_samples)

    def __call__(self, view: View | GameView) -> Action:
        hand, usual = hand_to_act_in(view), advise(view).action
        candidates = _candidates(hand, usual, stakes_in(view))
        if len(candidates) == 1:
            return usual
        sampler, reader, rng = Sampler(hand), Reader(hand), chance_for(hand, self.seed)
        is_play = hand.phase is Phase.PLAYING
        judge = PlayJudge(hand, candidates) if is_play else BidJudge(hand, sampler, rng)
        race = _Race(candidates, usual, _PLAY_DOUBT if is_play else _BID_DOUBT)

        samples = _affordable(self.samples, hand, len(candidates))
        for taken in range(0, samples, _BATCH):
            count = min(_BATCH, samples - taken)
            for guess, weight in _likely_guesses(sampler, reader, count, rng):
                race.enter(judge.values(len(race.weights), guess, race.results), weight)
            leader = race.drop_the_beaten(taken + count)
            if len(race.results) == 1:
                break
        return leader


def _affordable(samples: int, view: View, candidates: int) -> int:
    """It counts work and not time, so that every machine makes the same choice."""
    rules, cards = view.rules, sum(view.holding_sizes)
    work = (candidates + 4) * cards  # drawing and weighing a guess costs as much as four playouts
    if view.phase is not Phase.PLAYING:
        # Each discard is chosen in Python, and read again to weigh a guess.
        work += (candidates + 2) * rules.widow * 8
        if rules.auction:  # each guess has many more bids to play through
            samples = 1 + samples // 4
    else:
        work += (course_of(view).played + 8 * rules.widow) * 2
    return min(samples, 1 + samples * _FULL_WORK // work)


class _Race:
    """The actions that are still in the running, with their values in each guess so far."""

    def __init__(self, actions: Iterable[Action], usual: Action, head_start: float) -> None:
        self.results: dict[Action, list[float]] = {action: [] for action in actions}
        self._usual, self._head_start = usual, head_start
        self.weights: list[float] = []

    def enter(self, values: Iterable[float], weight: float) -> None:
        self.weights.append(weight)
        for results, value in zip(self.results.values(), values, strict=True):
            results.append(value)

    def drop_the_beaten(self, samples: int) -> Action:
        """Drop the actions that are clearly worse than the leader, and return the leader."""
        means = {
            action: self._mean(results) + self._head_start * (action == self._usual)
            for action, results in self.results.items()
        }
        leader = max(means, key=means.__getitem__)
        for action, mean in means.items():
            error = self._error(list(map(sub, self.results[leader], self.results[action])))
            # The last term allows for a rare layout that has not turned up yet.
            if means[leader] - mean > 2 * error + 0.35 / samples:
                del self.results[action]
        return leader

    def _mean(self, values: Sequence[float]) -> float:
        return fsum(map(mul, values, self.weights)) / fsum(self.weights)

    def _error(self, values: Sequence[float]) -> float:
        mean = self._mean(values)
        spread = [
            weight * (value - mean) for value, weight in zip(values, self.weights, strict=True)
        ]
        return sqrt(fsum(map(mul, spread, spread))) / fsum(self.weights)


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

    def promise(action: Action) -> float:
        """How far a bid is from hopeless, in tricks."""
        match action:
            case OrderUp(alone) | Call(_, alone) if not (alone and stakes.needs_no_loner):
                tricks = outlook(course, holding_in(view), trump_of(action, course), alone)
                return tricks - (2.8 if alone else 2.1)
            case Bid(tricks, trump) if trump in (None, best_to_bid(course, holding_in(view))[1]):
                # It should be near the usual bid, or else the lowest.
                near = next(bid for bid in (usual, *legal) if isinstance(bid, Bid))
                return 1.5 - abs(tricks - near.tricks)
        return 9 if isinstance(action, Pass) else -9

    best = sorted(legal, key=promise, reverse=True)[:_MOST_BIDS]
    return list(dict.fromkeys([usual, *(action for action in best if promise(action) > 0)]))


def _likely_guesses(
    sampler: Sampler, reader: Reader, count: int, rng: Random
) -> list[tuple[Guess, float]]:
    """Weighted guesses, picked in proportion to how well they explain the other players."""
    drawn = [
        sampler.guess(rng) for _ in range(count * (1 + reader.has_bids + 2 * reader.has_plays))
    ]
    # Reading the bidding is the slow part, so first thin out what the play makes unlikely.
    kept = _thinned([(guess, reader.of_play(guess)) for guess in drawn], 2 * count)
    return _thinned([(guess, weight * reader.of_bidding(guess)) for guess, weight in kept], count)


def _thinned(guesses: list[tuple[Guess, float]], count: int) -> list[tuple[Guess, float]]:
    """At most so many guesses, with the same weight in all. Even spacing loses less than chance."""
    if len(guesses) <= count:
        return guesses
    totals = list(accumulate(weight for _, weight in guesses))
    step = totals[-1] / count
    picks = Counter(bisect(totals, (pick + 0.5) * step) for pick in range(count))
    return [(guesses[index][0], times * step) for index, times in picks.items()]
