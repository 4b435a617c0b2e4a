"""The score between two hands, and deciding when a game ends."""

from __future__ import annotations

from collections.abc import Iterable
from operator import add

from .._base.arguments import LARGEST, in_seat_order, within
from .._base.errors import EuchreError
from .._course.facts import PublicFacts, course_of, was_redealt
from .._course.outcome import is_fulfilled
from .._rules.form import form_of
from .._rules.rules import Rules
from .._stages.contract import makers


def as_scores(scores: Iterable[int] | None, rules: Rules) -> tuple[int, ...]:
    if scores is None:
        return (0,) * rules.players
    given = tuple(within(score, "a score", -LARGEST) for score in in_seat_order(scores, "scores"))
    if len(given) != rules.players:
        raise EuchreError(f"scores are by seat: give {rules.players}, not {len(given)}")
    if any(given[seat] != given[side[0]] for side in form_of(rules).sides for seat in side):
        raise EuchreError(f"partners share a score, but these differ: {given}")
    return given


class Score:
    """How a game stands before a deal. All of it is public, and none of it ever changes."""

    __slots__ = ("counted", "dealer", "dealt", "gone_out", "is_over", "rules", "scores", "steps")

    def __init__(
        self,
        rules: Rules,
        dealer: int,
        scores: tuple[int, ...],
        dealt: int = 0,
        counted: int = 0,
        steps: int = 0,
        gone_out: tuple[int, ...] = (),
    ) -> None:
        self.rules = rules
        self.dealer = dealer  # of the next hand
        self.scores = scores
        self.dealt = dealt  # the hands so far
        self.counted = counted  # the same, less redeals
        self.steps = steps  # their actions, and one more for each deal
        self.gone_out = gone_out  # the makers of the last hand, if they have won by it
        self.is_over = bool(gone_out) or is_decided(scores, counted, rules)

    def after(self, hand: PublicFacts) -> Score:
        """The score after a finished hand. The deal moves left, unless it is to be made again."""
        points, counts = hand.points, not was_redealt(hand)
        assert points
        dealer = form_of(self.rules).left_of(self.dealer) if counts else self.dealer
        scores = tuple(map(add, self.scores, points))
        counters = self.dealt + 1, self.counted + counts, self.steps + 1 + hand.step
        return Score(self.rules, dealer, scores, *counters, _gone_out(hand, scores))

    @property
    def winners(self) -> tuple[int, ...]:
        side, margin = _leaders(self.scores, self.rules)
        return self.gone_out or (side if self.is_over and margin else ())


def _gone_out(hand: PublicFacts, scores: tuple[int, ...]) -> tuple[int, ...]:
    rules, contract = hand.rules, hand.contract
    if not (rules.makers_go_out and contract and rules.hands_per_game is None):
        return ()
    is_out = scores[contract.maker] >= rules.target_score and is_fulfilled(course_of(hand))
    return makers(contract, form_of(rules)) if is_out else ()


def is_decided(scores: tuple[int, ...], hands: int, rules: Rules) -> bool:
    """Whether the scores end a game, after this many hands that count."""
    has_sunk = rules.losing_score is not None and min(scores) <= rules.losing_score
    if has_sunk and _leaders(scores, rules)[1]:
        return True
    if rules.hands_per_game is not None:
        return hands >= rules.hands_per_game
    return max(scores) >= rules.target_score and _leaders(scores, rules)[1] >= rules.win_by


def _leaders(scores: tuple[int, ...], rules: Rules) -> tuple[tuple[int, ...], int]:
    """The leading side, and how far it is ahead of the next."""
    first, second, *_ = sorted(form_of(rules).sides, key=lambda side: -scores[side[0]])
    return first, scores[first[0]] - scores[second[0]]
