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
_DEALERS = 33, 19, 5
_OTHERS = 18, 22, 3
# So near the end, the chance is worked out hand by hand.
_NEAR_POINTS = 12
_NEAR_HANDS = 8
_AHEAD = 3  # the hands that are looked ahead, where a house rule decides when the end is
# Further from the end, a lead is taken to drift. These figures are rough.
_SPREAD_A_HAND = 2.2  # of the lead, in points, where the result scores and not the tricks
_POINTS_A_HAND = 0.8  # that a side scores there
_SHARE_OF_THE_TRICKS = 0.4  # that a side scores where tricks are points
_LAST_HAND = 0.3  # added to the hands to come, since even a side on the brink must play one
# The chance of winning that a point counts for even in a game that is decided.
_FOR_ITS_OWN_SAKE = 0.0003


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
        gain += _FOR_ITS_OWN_SAKE * margin(result.points, seat, form)
        return gain / self.chance_a_point(seat, form)

    def chance(self, result: Result, seat: int) -> float:
        """That a seat wins the game, if this hand ends so."""
        return _chance_after(self._score, result, seat, _AHEAD)

    def chance_a_point(self, seat: int, form: Form) -> float:
        return _chance_a_point(self, seat, form)


@lru_cache(maxsize=64)
def _chance_a_point(stakes: GameStakes, seat: int, form: Form) -> float:
    """A wide swing is tried too, since in a last hand only a lone march or a moon may matter."""
    usual_swing = form.tricks if form.scores_tricks else 2
    steepest = 0.0
    for swing in usual_swing, _widest_swing(form):
        ours = tuple(swing if other in form.side_of(seat) else 0 for other in form.seats)
        theirs = tuple(swing - points for points in ours)
        spread = stakes.chance(Result(ours), seat) - stakes.chance(Result(theirs), seat)
        steepest = max(steepest, spread / (2 * swing))
    return steepest + _FOR_ITS_OWN_SAKE


def _widest_swing(form: Form) -> int:
    """About the most by which one hand can change a lead."""
    rules = form.rules
    if rules.auction:
        return form.tricks + rules.auction.moon_points
    if rules.buck:
        return form.tricks + rules.buck.set_points
    return max(_usual_points(rules))


def stakes_in(view: View | GameView) -> Stakes:
    return GameStakes(score_of(view)) if isinstance(view, GameView) else Stakes()


@lru_cache(maxsize=4096)
def _chance_after(score: Score, result: Result, seat: int, ahead: int) -> float:
    """``ahead`` is how many more hands may be looked at under a house rule on the winners."""
    after = _after(score, result)
    form = form_of(score.rules)
    # Forget what cannot matter, so that the same case is not worked out many times.
    if after.winners is None and not form.house.winners:
        ahead = _AHEAD  # only a rule on the winners counts it down
        if after.hands_left is None:  # a game to a target may take any number of hands
            after = after._replace(hands=0)
        elif not form.scores_tricks:  # in a game of so many hands, only the lead matters
            lowest = min(after.scores)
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
            is_bidding = hand.contract is None and len(legal) > 1
            hand = apply(hand, legal[1] if is_bidding else legal[0])  # the least bid follows a pass
        if hand.outcome is Outcome.MADE:
            break
    return course_of(hand)


@lru_cache(maxsize=16384)
def _chance(score: Score, seat: int, ahead: int) -> float:
    """That a seat wins the game from here, between equal players."""
    rules = score.rules
    form = form_of(rules)
    if score.winners is not None:
        sharers = score.winners or sharers_of_a_draw(score.scores, rules)
        return len(form.side_of(seat)) / len(sharers) if seat in sharers else 0.0
    if _can_be_worked_out(score, ahead):
        return _chance_hand_by_hand(score, seat, ahead)
    odds = {side: _odds_against_the_leader(score, side[0]) for side in form.sides}
    return odds[form.side_of(seat)] / sum(odds.values())


def _usual_points(rules: Rules) -> tuple[int, int, int]:
    return rules.scoring.made, rules.scoring.euchre, rules.scoring.lone_march


def _can_be_worked_out(score: Score, ahead: int) -> bool:
    """Whether this is a game of two sides and an up-card, near its end."""
    rules = score.rules
    form = form_of(rules)
    if len(form.sides) != 2 or form.scores_tricks or min(_usual_points(rules)) <= 0:
        return False
    if form.house.winners:
        return ahead > 0
    if score.hands_left is not None:
        return score.hands_left <= _NEAR_HANDS
    # A game that must be won by a margin can go on for ever, so this is a limit on both sides.
    return max(abs(rules.target_score - each) for each in score.scores) <= _NEAR_POINTS


def _chance_hand_by_hand(score: Score, seat: int, ahead: int) -> float:
    form = form_of(score.rules)
    amounts = _usual_points(score.rules)
    chance = 0.0
    for scorer, shares in (score.dealer, _DEALERS), (form.left_of(score.dealer), _OTHERS):
        side = form.side_of(scorer)
        for amount, makers, share in zip(amounts, (side, (), side), shares, strict=True):
            points = tuple([amount if each in side else 0 for each in form.seats])
            chance += share * _chance_after(score, Result(points, makers), seat, ahead - 1)
    return chance / 100


def _odds_against_the_leader(score: Score, seat: int) -> float:
    """Roughly, if a lead drifts like a random walk. The leader's own odds are 1."""
    form = form_of(score.rules)
    spread_a_hand = form.tricks if form.scores_tricks else _SPREAD_A_HAND
    spread = spread_a_hand * sqrt(_hands_to_come(score))
    behind = (max(score.scores) - score.scores[seat]) / spread
    return 1 / (behind + sqrt(1 + behind**2)) ** 2


def _hands_to_come(score: Score) -> float:
    rules = score.rules
    form = form_of(rules)
    points_a_hand = _SHARE_OF_THE_TRICKS * form.tricks if form.scores_tricks else _POINTS_A_HAND
    *_, second, first = sorted(score.scores[side[0]] for side in form.sides)
    needed = max(0, rules.target_score - first, rules.win_by - (first - second))
    hands = score.hands_left or _LAST_HAND + needed / points_a_hand
    if form.house.winners:  # nothing says that its end is near
        return max(hands, _AHEAD)
    return hands
