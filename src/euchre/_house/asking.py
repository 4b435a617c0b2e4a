"""Asking house rules, without trusting their answers. Rules apply in their order."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

import attrs

from .._actions.actions import Action, actor
from .._base.arguments import LARGEST, in_seat_order, instance, short_list, within
from .._base.errors import EuchreError
from .._base.wording import quoted
from .._cards.masks import Mask, cards_in
from .._course.course import Course, Move
from .._course.scoring import Points, usual_points
from .._rules.form import Form
from .._states.view import View
from .rule import HouseRule

T = TypeVar("T")

_LONGEST_CAUSE = 500  # characters; a rule that sets itself off would repeat it at each level


def move_from(course: Course, action: Action) -> Move:
    """A legal move, without a whole hand: in a view, a save or a record."""
    assert course.turn is not None
    return Move(course, actor(action, course.turn), action, as_ruled(course.after(action)))


def as_ruled(course: Course) -> Course:
    """A course that a move has just led to, with whatever the house rules then decide."""
    if course.turn is None and course.form.house.points:
        return attrs.evolve(course, house_points=_points_for(course))
    return course


def _points_for(course: Course) -> Points:
    form = course.form
    scored = usual_points(course)
    for rule in form.house.points:
        scored = _asked(rule, "points", partial(_points, form), View(course), scored)
    return scored


def why_forbidden(rule: HouseRule, hand: View, action: Action) -> str | None:
    return _asked(rule, "forbids", _words_or_none, hand, action)


def allows_redeal(form: Form, holding: Mask) -> bool:
    cards = cards_in(holding)
    return any(_asked(rule, "redeals", _yes_or_no, cards) for rule in form.house.redeals)


def dealer_after(course: Course, dealer: int) -> int:
    form = course.form
    for rule in form.house.next_dealer:
        dealer = _asked(rule, "next_dealer", partial(_seat, form), View(course), dealer)
    return dealer


def is_counted(course: Course, counts: bool) -> bool:
    for rule in course.form.house.counts:
        counts = _asked(rule, "counts", _yes_or_no, View(course), counts)
    return counts


def winners_after(
    course: Course, scores: tuple[int, ...], hands: int, winners: tuple[int, ...] | None
) -> tuple[int, ...] | None:
    form = course.form
    check = partial(_winners, form)
    for rule in form.house.winners:
        winners = _asked(rule, "winners", check, View(course), scores, hands, winners)
    return winners


def description(rule: HouseRule) -> str:
    return _asked(rule, "describe", _sentence)


def _asked(rule: HouseRule, method: str, check: Callable[[Any], T], *arguments: object) -> T:
    """A rule's answer. Whatever goes wrong is an error that names the rule and the method."""
    try:
        answer = getattr(rule, method)(*arguments)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"[:_LONGEST_CAUSE]
        raise EuchreError(f"{_named(rule, method)} raised {cause}") from error
    try:
        return check(answer)
    except Exception as error:
        raise EuchreError(f"{_named(rule, method)} answered {quoted(answer)}: {error}") from None


def _named(rule: HouseRule, method: str) -> str:
    return f"the house rule {type(rule).__name__}.{method}"


def _sentence(answer: object) -> str:
    if not instance(answer, str, "the answer").strip():
        raise EuchreError("the answer must have some words")
    return str(answer)


def _words_or_none(answer: object) -> str | None:
    if answer is None or (isinstance(answer, str) and answer.strip()):
        return answer
    raise EuchreError("the answer must be the reason in words, or None")


def _yes_or_no(answer: object) -> bool:
    return instance(answer, bool, "the answer")


def _seat(form: Form, answer: object) -> int:
    return within(answer, "a seat", 0, form.players - 1)


def _points(form: Form, answer: Iterable[object]) -> Points:
    scored = tuple(within(each, "a score", -LARGEST) for each in in_seat_order(answer, "points"))
    if len(scored) != form.players:
        raise EuchreError(f"points are by seat: give {form.players}, not {len(scored)}")
    if any(scored[seat] != scored[side[0]] for side in form.sides for seat in side):
        raise EuchreError("partners must get the same")
    return scored


def _winners(form: Form, answer: Iterable[object] | None) -> tuple[int, ...] | None:
    if answer is None:
        return None
    if isinstance(answer, str | bytes) or not isinstance(answer, Iterable):
        raise EuchreError("the answer must be None, or the winning seats")
    seats = [_seat(form, seat) for seat in short_list(answer, "winners")]
    if len(set(seats)) != len(seats):
        raise EuchreError("a seat is named twice")
    if any(partner not in seats for seat in seats for partner in form.side_of(seat)):
        raise EuchreError("partners win together, as side_of gives them")
    return tuple(sorted(seats))
