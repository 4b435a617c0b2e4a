"""What the points of a hand are worth to a seat: themselves, or in a game the chance of winning."""

from functools import lru_cache
from math import sqrt

import attrs

from .. import GameView, Outcome, Rules, View, apply, legal_actions, new_hand
from .._course.course import Course
from .._course.scoring import Result, margin
from .._moving.winning import score_after_hand
from .._rules.form import Form, form_of
from .._states.facts import course_of
from .._states.game import score_of
from .._states.log import Score
from ..analysis._states import sharers_of_a_draw

# Of a hundred hands of the standard game between these bots, how many end in each way for the
# dealer's side and for the other: a point, two points, and a lone march.
_DEALERS, _OTHERS = (33, 19, 5), (18, 22, 3)
# So near the end, the chance is worked out hand by hand.
_NEAR_POINTS, _NEAR_HANDS = 12, 8
_AHEAD = 3  # the same in hands, where a house rule decides when the end is


@attrs.frozen
class Stakes:
    """A single hand, in which a point is a point."""

    def worth(self, result: Result, seat: int, form: Form) -> float:
        return margin(result.points, seat, form)


@attrs.frozen
class GameStakes(Stakes):
    """The change in the chance of winning, scaled so that an ordinary point is still about 1."""

    _score: Score

    def worth(self, result: Result, seat: int, form: Form) -> float:
        gain = self.chance(result, seat) - self.chance(Result((0,) * form.players), seat)
        # When the game is as good as decided, the points themselves still count for something.
        return gain / self.chance_a_point(seat, form) + 0.01 * margin(result.points, seat, form)

    def chance(self, result: Result, seat: int) -> float:
        """That a seat wins the game, if this hand ends so."""
        return _chance_after(self._score, result, seat, _AHEAD)

    def chance_a_point(self, seat: int, form: Form) -> float:
        return _chance_a_point(self, seat, form)


@lru_cache(maxsize=64)
def _chance_a_point(stakes: GameStakes, seat: int, form: Form) -> float:
    swing = form.tricks if form.scores_tricks else 2
    ours = tuple(swing * (other in form.side_of(seat)) for other in form.seats)
    theirs = tuple(swing - points for points in ours)
    spread = stakes.chance(Result(ours), seat) - stakes.chance(Result(theirs), seat)
    return max(spread / (2 * swing), 1e-4)


def stakes_in(view: View | GameView) -> Stakes:
    return GameStakes(score_of(view)) if isinstance(view, GameView) else Stakes()


@lru_cache(maxsize=4096)
def _chance_after(score: Score, result: Result, seat: int, ahead: int) -> float:
    after, form = _after(score, result), form_of(score.rules)
    # Forget what cannot matter, so that the same case is not worked out many times.
    if after.winners is None and not form.house.winners:
        ahead, lowest = _AHEAD, min(after.scores)
        if after.hands_left is None:
            after = after._replace(hands=0)
        elif not form.scores_tricks:
            after = after._replace(scores=tuple([each - lowest for each in after.scores]))
    return _chance(after, form.side_of(seat)[0], ahead)


def _after(score: Score, result: Result) -> Score:
    if not result.hand and form_of(score.rules).house.winners:
        result = result._replace(hand=_ordinary_hand(score.rules))
    return score_after_hand(score, result)


@lru_cache(maxsize=64)
def _ordinary_hand(rules: Rules) -> Course:
    """A house rule on the ending must be shown a hand, even for a result that is only imagined."""
    for seed in range(20):
        hand = new_hand(seed=seed, rules=rules)
        while legal := legal_actions(hand):
            hand = apply(hand, legal[len(legal) > 1 and not hand.contract])  # the least bid
        if hand.outcome is Outcome.MADE:
            break
    return course_of(hand)


@lru_cache(maxsize=16384)
def _chance(score: Score, seat: int, ahead: int) -> float:
    """That a seat wins the game from here, between equal players."""
    rules, dealer, scores, _, winners = score
    form, scoring, left = form_of(rules), rules.scoring, score.hands_left
    if winners is not None:
        sharers = winners or sharers_of_a_draw(scores, rules)
        return (seat in sharers) / (1 if winners else len(sharers) / len(form.side_of(seat)))

    steps = scoring.made, scoring.euchre, scoring.lone_march
    is_plain = len(form.sides) == 2 and not form.scores_tricks and min(steps) > 0
    # A game that must be won by a margin can go on for ever, so this is a limit on both sides.
    away = max(abs(rules.target_score - each) for each in scores)
    is_near = away <= _NEAR_POINTS if left is None else left <= _NEAR_HANDS
    if is_plain and (ahead if form.house.winners else is_near):
        chance = 0.0
        for taker, shares in (dealer, _DEALERS), (form.left_of(dealer), _OTHERS):
            side = form.side_of(taker)
            for step, makers, share in zip(steps, (side, (), side), shares, strict=True):
                points = tuple([step * (each in side) for each in form.seats])
                chance += share * _chance_after(score, Result(points, makers), seat, ahead - 1)
        return chance / 100

    # Further out, or at another kind of table, a lead drifts like a random walk.
    pace, spread = (0.4 * form.tricks, 0.8 * form.tricks) if form.scores_tricks else (0.8, 1.8)
    *_, second, first = sorted(scores[side[0]] for side in form.sides)
    hands = left or 0.3 + max(0, rules.target_score - first, rules.win_by - first + second) / pace
    if form.house.winners:  # nothing says that its end is near
        hands = max(hands, _AHEAD)
    chance = 1.0
    for side in form.sides:
        if seat not in side:
            x = (scores[seat] - scores[side[0]]) / (1.2 * spread * sqrt(hands))
            chance *= 0.5 + 0.5 * x / sqrt(1 + x * x)
    return chance
