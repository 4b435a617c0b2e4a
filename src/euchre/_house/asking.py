"""Asking house rules, without trusting their answers. Rules apply in their order."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

import attrs

from .._actions.actions import Action, Call, GoAlone, OrderUp, actor, is_face_up
from .._actions.refusal import Reason
from .._base.arguments import LARGEST, in_seat_order, instance, short_list, within
from .._base.errors import EuchreError
from .._base.wording import quoted
from .._cards.card import Card
from .._cards.masks import Mask, cards_in
from .._course.course import Course, Move
from .._course.scoring import Points, usual_points
from .._rules.form import Form
from .._rules.house_settings import Accepted, Forbidder, fault_in, identity_of, named, overrides
from .._rules.rules import Rules
from .._rules.sizes import TURN_UP_TRICKS
from .._stages.bidding import BlindAlone
from .._stages.stage import Objection
from .._states.game import GameView
from .rule import HouseRule
from .shown import ShownGame, ShownHand, UnbegunHand

T = TypeVar("T")

_LONGEST_CAUSE = 500  # characters; a rule that sets itself off would repeat it at each level


def move_from(course: Course, action: Action) -> Move:
    """A legal move, without a whole hand: in a view, a save or a record."""
    assert course.turn is not None
    return Move(course, actor(action, course.turn), action, as_ruled(course.after(action)))


def as_ruled(course: Course) -> Course:
    """A course that a move has just led to, with whatever the house rules then decide."""
    house = course.form.house
    if house.target and _has_new_contract(course):
        course = course.with_target(_target_for(course))
    if house.points and course.turn is None:
        course = attrs.evolve(course, house_points=_points_for(course))
    return course


def _has_new_contract(course: Course) -> bool:
    """Whether a seat has just made trump, or has gone alone after making it blind."""
    if isinstance(course.action, GoAlone):
        return course.before is not None and isinstance(course.before.stage, BlindAlone)
    return isinstance(course.action, OrderUp | Call)


def _target_for(course: Course) -> int:
    assert course.contract
    target = course.contract.target
    for rule in course.form.house.target:
        target = _asked(rule, "target", _tricks, ShownHand(course), target)
    return target


def _points_for(course: Course) -> Points:
    scored = usual_points(course)
    for rule in course.form.house.points:
        scored = points_by(rule, ShownHand(course), scored)
    return scored


def points_by(rule: HouseRule, hand: ShownHand, usual: Points) -> Points:
    return _asked(rule, "points", partial(_points, hand._course.form), hand, usual)


def objection_by(
    forbidder: Forbidder, hand: ShownHand, action: Action, holding: tuple[Card, ...]
) -> Objection | None:
    """What one rule has against an action of the seat to act."""
    rule = forbidder.rule
    if forbidder.reads_table and is_face_up(action):
        words = _asked(rule, "forbids", _words_or_none, hand, action)
        if words:
            return Objection(Reason.HOUSE_RULE, words, rule, "forbids")
    if forbidder.reads_cards:
        words = _asked(rule, "forbids_with", _words_or_none, hand, action, holding)
        if words:
            return Objection(Reason.HOUSE_RULE, words, rule, "forbids_with")
    return None


def allows_redeal(form: Form, holding: Mask) -> bool:
    cards = cards_in(holding)
    return any(_asked(rule, "redeals", _yes_or_no, cards) for rule in form.house.redeals)


def dealer_after(course: Course, dealer: int) -> int:
    form = course.form
    for rule in form.house.next_dealer:
        dealer = _asked(rule, "next_dealer", partial(_seat, form), ShownHand(course), dealer)
    return dealer


def is_counted(course: Course, counts: bool) -> bool:
    for rule in course.form.house.counts:
        counts = _asked(rule, "counts", _yes_or_no, ShownHand(course), counts)
    return counts


def winners_after(
    course: Course, scores: tuple[int, ...], hands: int, winners: tuple[int, ...] | None
) -> tuple[int, ...] | None:
    form = course.form
    check = partial(_winners, form)
    for rule in form.house.winners:
        winners = _asked(rule, "winners", check, ShownHand(course), scores, hands, winners)
    return winners


def winners_at_start(
    start: Course, scores: tuple[int, ...], usual: tuple[int, ...] | None
) -> tuple[int, ...] | None:
    """The winners while no hand has finished. If a rule needs one, the usual ending stands."""
    check = partial(_winners, start.form)
    winners = usual
    for rule in start.form.house.winners:
        hand = UnbegunHand(start)
        try:
            winners = _asked(rule, "winners", check, hand, scores, 0, winners)
        except EuchreError:
            if _needs_a_hand(rule, hand, scores, winners):
                return usual
            raise
    return winners


def _needs_a_hand(
    rule: HouseRule, hand: UnbegunHand, scores: tuple[int, ...], usual: tuple[int, ...] | None
) -> bool:
    """Whether a rule failed for want of a result, or only because no hand has counted yet."""
    try:
        _asked(rule, "winners", partial(_winners, hand._course.form), hand, scores, 1, usual)
    except EuchreError:
        return hand.was_asked_for_result
    return True


def rules_for_deal(game: GameView) -> Rules:
    """The rules of the hand that is about to be dealt, from a spectator's view of its game."""
    rules = game.rules
    shown = ShownGame(game._log, None, None)
    house = list(rules.house)
    for place, rule in enumerate(rules.house):
        if overrides(rule, "before_deal"):
            house[place] = _asked(rule, "before_deal", partial(_same_kind, rule), shown)
    if all(map(operator.is_, house, rules.house)):
        return rules
    return attrs.evolve(rules, house=Accepted(house))


def description(rule: HouseRule) -> str:
    return _asked(rule, "describe", _sentence)


def _asked(rule: HouseRule, method: str, check: Callable[[Any], T], *arguments: object) -> T:
    """A rule's answer. Whatever goes wrong is an error that names the rule and the method."""
    try:
        answer = getattr(rule, method)(*arguments)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"[:_LONGEST_CAUSE]
        raise EuchreError(f"{named(rule, method)} raised {cause}") from error
    try:
        return check(answer)
    except Exception as error:
        raise EuchreError(f"{named(rule, method)} answered {quoted(answer)}: {error}") from None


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


def _tricks(answer: object) -> int:
    return within(answer, "the target", 1, TURN_UP_TRICKS)


def _same_kind(rule: HouseRule, answer: Any) -> Any:
    if type(answer) is not type(rule):
        raise EuchreError(f"the answer must be an instance of {type(rule).__name__}")
    if identity_of(answer) == identity_of(rule):  # so the hand can have the game's own rules
        return rule
    if fault := fault_in(answer):
        raise EuchreError(f"it {fault}")
    return answer


def _seat(form: Form, answer: object) -> int:
    return within(answer, "a seat", 0, form.players - 1)


def _points(form: Form, answer: Iterable[object]) -> Points:
    scored = tuple(within(each, "a score", -LARGEST) for each in in_seat_order(answer, "points"))
    if len(scored) != form.players:
        raise EuchreError(f"points are by seat: give {form.players}, not {len(scored)}")
    if not form.partners_agree(scored):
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
