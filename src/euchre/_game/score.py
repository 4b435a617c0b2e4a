"""The score between two hands, and deciding when a game ends."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from operator import add
from typing import NamedTuple

from .._base.arguments import LARGEST, in_seat_order, within
from .._base.errors import EuchreError
from .._cards.masks import cards_in
from .._course.course import Course, opening
from .._course.scoring import Result
from .._rules.form import form_of
from .._rules.rules import Rules


def as_scores(scores: Iterable[int] | None, rules: Rules, name: str = "scores") -> tuple[int, ...]:
    if scores is None:
        return (0,) * rules.players
    form = form_of(rules)
    given = form.spread(
        tuple(within(each, "a score", -LARGEST) for each in in_seat_order(scores, name))
    )
    if len(given) != rules.players:
        how = (
            f"by side or by seat: give {len(form.sides)} or"
            if form.has_partners
            else "by seat: give"
        )
        raise EuchreError(f"{name} are {how} {rules.players}, not {len(given)}")
    if any(given[seat] != given[side[0]] for side in form.sides for seat in side):
        raise EuchreError(f"partners share a score, but these differ: {given}")
    return given


class Score(NamedTuple):
    """How a game stands before a deal. All of it is public."""

    rules: Rules
    dealer: int  # of the next hand
    scores: tuple[int, ...]
    hands: int  # those that have counted
    winners: tuple[int, ...] | None  # None while the game goes on, and empty for a draw

    @property
    def hands_left(self) -> int | None:
        """In a game of a fixed length, the hands that are still to be finished."""
        length = self.rules.hands_per_game
        return None if length is None else max(0, length - self.hands)

    def after(self, result: Result) -> Score:
        """The score after a hand. The deal moves left, unless it is to be made again."""
        rules, form, counts = self.rules, form_of(self.rules), result.counts
        dealer = form.left_of(self.dealer) if counts else self.dealer
        scores = tuple(map(add, self.scores, result.points))
        if hand := result.hand and result.hand.as_spectator():
            dealer, counts = (
                form.house.dealer_after(hand, dealer),
                form.house.is_counted(hand, counts),
            )
        hands = self.hands + counts
        winners = _winners(rules, scores, hands, result.fulfilled)
        if hand:
            winners = form.house.winners_after(hand, scores, hands, winners, form.sides)
        return Score(rules, dealer, scores, hands, winners)

    def adjusted(self, points: tuple[int, ...], last: Course | None) -> Score:
        """The score with points added between or during hands. `last` is the last finished one."""
        rules, form, scores = self.rules, form_of(self.rules), tuple(map(add, self.scores, points))
        if not last:
            return first_score(rules, self.dealer, scores)
        usual, hand = _winners(rules, scores, self.hands), last.as_spectator()
        winners = form.house.winners_after(hand, scores, self.hands, usual, form.sides)
        return self._replace(scores=scores, winners=winners)

    def forfeited(self, seat: int) -> Score:
        """The leading side among the others wins. If two lead, it is a draw."""
        others = [side for side in form_of(self.rules).sides if seat not in side]
        best = max(self.scores[side[0]] for side in others)
        leaders = [side for side in others if self.scores[side[0]] == best]
        return self._replace(winners=leaders[0] if len(leaders) == 1 else ())


def first_score(rules: Rules, dealer: int, scores: tuple[int, ...]) -> Score:
    """The score while no hand has finished, when house rules are shown one that has not begun."""
    form, winners = form_of(rules), _winners(rules, scores, 0)
    if form.house.winners and any(scores):
        hand = opening(form, dealer, cards_in(form.deck)[0] if form.has_upcard else None)
        with suppress(EuchreError):  # a rule that needs a result has nothing to say yet
            winners = form.house.winners_after(hand.as_spectator(), scores, 0, winners, form.sides)
    return Score(rules, dealer, scores, 0, winners)


def _winners(
    rules: Rules, scores: tuple[int, ...], hands: int, fulfilled: tuple[int, ...] = ()
) -> tuple[int, ...] | None:
    side, lead = _leaders(scores, rules)
    is_to_target = rules.hands_per_game is None
    if (
        rules.makers_go_out
        and is_to_target
        and fulfilled
        and max(scores[seat] for seat in fulfilled) >= rules.target_score
    ):
        # Of two makers who do not share a score, only one can go out.
        ranked = sorted(fulfilled, key=lambda seat: -scores[seat])
        if (
            set(fulfilled) == set(form_of(rules).side_of(ranked[0]))
            or scores[ranked[0]] > scores[ranked[1]]
        ):
            return form_of(rules).side_of(ranked[0])
    if lead and rules.losing_score is not None and min(scores) <= rules.losing_score:
        return side
    if rules.hands_per_game is not None:
        return None if hands < rules.hands_per_game else side if lead else ()
    return side if max(scores) >= rules.target_score and lead >= rules.win_by else None


def _leaders(scores: tuple[int, ...], rules: Rules) -> tuple[tuple[int, ...], int]:
    """The leading side, and how far it is ahead of the next."""
    first, second, *_ = sorted(form_of(rules).sides, key=lambda side: -scores[side[0]])
    return first, scores[first[0]] - scores[second[0]]
