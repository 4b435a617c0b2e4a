"""The score after a hand or a ruling: who deals next, and whether the game is won."""

from __future__ import annotations

import operator
from collections.abc import Collection, Iterable

from .._base.arguments import LARGEST, in_seat_order, within
from .._base.errors import EuchreError
from .._cards.masks import cards_in
from .._course.course import Course, Opening, first_course
from .._course.scoring import Result
from .._house.asking import dealer_after, is_counted, winners_after, winners_at_start
from .._rules.form import form_of
from .._rules.rules import Rules
from .._states.log import Ruling, Score


def as_scores(scores: Iterable[int] | None, rules: Rules, name: str = "scores") -> tuple[int, ...]:
    if scores is None:
        return (0,) * rules.players
    form = form_of(rules)
    numbers = tuple(within(each, "a score", -LARGEST) for each in in_seat_order(scores, name))
    given = form.spread(numbers)
    if len(given) != rules.players:
        how = "by seat: give"
        if form.has_partners:
            how = f"by side or by seat: give {len(form.sides)} or"
        raise EuchreError(f"{name} are {how} {rules.players}, not {len(given)}")
    if not form.partners_agree(given):
        raise EuchreError(f"partners share a score, but these differ: {given}")
    return given


def first_score(rules: Rules, dealer: int, scores: tuple[int, ...]) -> Score:
    """The score while no hand has finished."""
    form = form_of(rules)
    winners = _winners(rules, scores, hands=0)
    if form.house.winners and any(scores):
        # A rule must be shown some hand, so it gets one that has not begun, with any up-card.
        upcard = cards_in(form.deck)[0] if form.has_upcard else None
        winners = winners_at_start(first_course(Opening(form, dealer, upcard)), scores, winners)
    return Score(rules, dealer, scores, 0, winners)


def score_after_hand(score: Score, result: Result) -> Score:
    """The deal moves left, unless the hand does not count and is to be dealt again."""
    rules = score.rules
    scores = _added(score.scores, result.points)
    counts = result.counts
    dealer = form_of(rules).left_of(score.dealer) if counts else score.dealer
    if result.hand:
        dealer = dealer_after(result.hand, dealer)
        counts = is_counted(result.hand, counts)
    hands = score.hands + 1 if counts else score.hands
    winners = _gone_out(rules, scores, result.fulfilled) or _winners(rules, scores, hands)
    if result.hand:
        winners = winners_after(result.hand, scores, hands, winners)
    return Score(rules, dealer, scores, hands, winners)


def score_after_ruling(score: Score, ruling: Ruling, last: Course | None) -> Score:
    """``last`` is the last finished hand, which house rules on the winners are shown."""
    if ruling.points is not None:
        score = _adjusted(score, ruling.points, last)
    if ruling.dealer is not None:
        score = score._replace(dealer=ruling.dealer)
    if ruling.seat is not None:
        score = score._replace(winners=_winners_by_forfeit(score, ruling.seat))
    return score


def _adjusted(score: Score, added: tuple[int, ...], last: Course | None) -> Score:
    scores = _added(score.scores, added)
    if last is None:
        return first_score(score.rules, score.dealer, scores)
    usual = _winners(score.rules, scores, score.hands)
    return score._replace(scores=scores, winners=winners_after(last, scores, score.hands, usual))


def _added(scores: tuple[int, ...], added: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(operator.add, scores, added))


def _winners(rules: Rules, scores: tuple[int, ...], hands: int) -> tuple[int, ...] | None:
    """The winning side, or () for a draw, or None while the game goes on."""
    first, second, *_ = sorted(form_of(rules).sides, key=lambda side: -scores[side[0]])
    lead = scores[first[0]] - scores[second[0]]
    if lead and rules.losing_score is not None and min(scores) <= rules.losing_score:
        return first
    if rules.hands_per_game is None:
        is_won = max(scores) >= rules.target_score and lead >= rules.win_by
        return first if is_won else None
    if hands < rules.hands_per_game:
        return None
    return first if lead else ()


def _gone_out(rules: Rules, scores: tuple[int, ...], fulfilled: tuple[int, ...]) -> tuple[int, ...]:
    """Under `makers_go_out`, makers who succeed and reach the target win, whoever leads."""
    if not (fulfilled and rules.makers_go_out and rules.hands_per_game is None):
        return ()
    # A maker and a called partner do not share a score, and only one of them can go out.
    leaders = _leaders({form_of(rules).side_of(seat) for seat in fulfilled}, scores)
    if leaders and scores[leaders[0]] >= rules.target_score:
        return leaders
    return ()


def _winners_by_forfeit(score: Score, seat: int) -> tuple[int, ...]:
    others = [side for side in form_of(score.rules).sides if seat not in side]
    return _leaders(others, score.scores)


def _leaders(sides: Collection[tuple[int, ...]], scores: tuple[int, ...]) -> tuple[int, ...]:
    """The side that leads these, or () if two are level."""
    best = max(scores[side[0]] for side in sides)
    leading = [side for side in sides if scores[side[0]] == best]
    return leading[0] if len(leading) == 1 else ()
