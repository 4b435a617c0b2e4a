"""What the points of a hand are worth to a seat: themselves, or in a game the chance of winning."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from operator import add

from ... import GameView, Rules, View
from ..._kernel import Form, form_of, hands_left, is_decided, margin

# Of a hundred hands of the standard game between these bots, how many end in each way for the
# dealer's side and for the other: a point, two points, and a lone march.
_DEALERS, _OTHERS = (33, 19, 5), (18, 22, 3)
_NEAR = 12  # points or hands from the end, within which the chance is worked out hand by hand


class Stakes:
    """A single hand, in which a point is a point."""

    def worth(self, points: Sequence[int], seat: int, form: Form) -> float:
        return margin(points, seat, form)

    def worths(self, results: list[tuple[int, ...]], seat: int, form: Form) -> list[float]:
        return [self.worth(points, seat, form) for points in results]

    def ends_game(self, points: Sequence[int]) -> bool:
        return False


class GameStakes(Stakes):
    """The change in the chance of winning, scaled so that an ordinary point is still about 1."""

    def __init__(self, game: GameView) -> None:
        self._rules, self._scores, left = game.rules, game.scores, hands_left(game)
        self._left = None if left is None else left - 1
        self._next_dealer = (game.dealer + 1) % game.rules.players

    def worth(self, points: Sequence[int], seat: int, form: Form) -> float:
        swing = form.tricks if form.rules.auction or form.rules.buck else 2
        ours = [swing * (other in form.side_of(seat)) for other in form.seats]
        slope = (self._chance(ours, seat) - self._chance([swing - n for n in ours], seat)) / (
            2 * swing
        )
        gain = self._chance(points, seat) - self._chance([0] * form.players, seat)
        # When the game is as good as decided, the points themselves still count for something.
        return gain / max(slope, 1e-4) + 0.01 * margin(points, seat, form)

    def ends_game(self, points: Sequence[int]) -> bool:
        return _is_over(self._rules, tuple(map(add, self._scores, points)), self._left)

    def _chance(self, points: Sequence[int], seat: int) -> float:
        scores = tuple(map(add, self._scores, points))
        return _chance(self._rules, scores, self._next_dealer, self._left, seat)


def stakes_in(view: View | GameView) -> Stakes:
    return GameStakes(view) if isinstance(view, GameView) else Stakes()


def _is_over(rules: Rules, scores: tuple[int, ...], left: int | None) -> bool:
    return is_decided(scores, (rules.hands_per_game or 0) - (left or 0), rules)


@lru_cache(maxsize=16384)
def _chance(
    rules: Rules, scores: tuple[int, ...], dealer: int, left: int | None, seat: int
) -> float:
    """That a seat wins the game from here, between equal players."""
    form, scoring = form_of(rules), rules.scoring
    rivals = [scores[side[0]] for side in form.sides if seat not in side]
    lead = scores[seat] - max(rivals)
    if _is_over(rules, scores, left):
        return 1.0 if lead > 0 else 0.0 if lead else 0.5

    steps = scoring.made, scoring.euchre, scoring.lone_march
    is_plain = len(form.sides) == 2 and not (rules.auction or rules.buck) and min(steps) > 0
    to_go = rules.target_score - min(scores) + _NEAR * (rules.win_by - 1) if left is None else left
    if is_plain and to_go <= _NEAR:
        chance = 0.0
        for side, shares in zip((dealer % 2, 1 - dealer % 2), (_DEALERS, _OTHERS), strict=True):
            for step, share in zip(steps, shares, strict=True):
                after = tuple(score + step * (s % 2 == side) for s, score in enumerate(scores))
                chance += share * _chance(rules, after, 1 - dealer % 2, left and left - 1, seat % 2)
        return chance / 100

    # Further out, or at another kind of table, a lead drifts like a random walk.
    pace, spread = (
        (0.4 * form.tricks, 0.8 * form.tricks) if rules.auction or rules.buck else (0.8, 1.8)
    )
    hands = left or 0.3 + max(0, rules.target_score - max(scores)) / pace
    chance = 1.0
    for rival in rivals:
        x = (scores[seat] - rival) / (1.2 * spread * sqrt(hands))
        chance *= 0.5 + 0.5 * x / sqrt(1 + x * x)
    return chance
