"""What a hand is worth. Each `score` function gives the makers' points, then the defenders'."""

from .._actions.actions import Renege
from .._base.arguments import instance, within
from .._base.errors import EuchreError
from .._rules.form import Form, form_of
from .._rules.rules import STANDARD, Rules
from .._stages.contract import MAJORITY, MARCH, Contract, by_seat, makers, tricks_needed
from .course import Course
from .trick_history import tricks_by_side


def score_hand(
    tricks: int, *, alone: bool = False, lone_defender: bool = False, rules: Rules = STANDARD
) -> tuple[int, int]:
    """The points ``(makers, defenders)`` when the makers take ``tricks`` in a turn-up game.

    >>> score_hand(3), score_hand(5, alone=True), score_hand(2)
    ((1, 0), (4, 0), (0, 2))
    """
    tricks = within(tricks, "tricks", 0, MARCH)
    instance(alone, bool, "alone")
    instance(lone_defender, bool, "lone_defender")
    if instance(rules, Rules, "rules").auction:
        raise EuchreError("Bid Euchre is scored by its bid: read a finished hand's points")
    if (alone or lone_defender) and not form_of(rules).has_partners:
        raise EuchreError("without partners nobody goes alone")
    return _score_turn_up(tricks, alone, lone_defender, rules)


def _score_turn_up(tricks: int, alone: bool, lone_defender: bool, rules: Rules) -> tuple[int, int]:
    scoring = rules.scoring
    if tricks == MARCH:
        return scoring.lone_march if alone else scoring.march, 0
    if tricks >= tricks_needed(alone, rules):
        return scoring.made, 0
    penalties = [
        scoring.euchre,
        scoring.lone_euchre if alone else None,
        scoring.lone_defender if lone_defender and MARCH - tricks >= MAJORITY else None,
        scoring.shutout if tricks == 0 else None,
    ]
    return 0, max(points for points in penalties if points is not None)


def _score_bid(tricks: int, contract: Contract, form: Form) -> tuple[int, int]:
    auction = form.rules.auction
    assert auction
    if contract.moon:
        reward = penalty = auction.moon_points
    else:
        reward = tricks
        penalty = contract.target if auction.set_points is None else auction.set_points
    return reward if tricks >= contract.target else -penalty, form.tricks - tricks


def score_tricks(tricks: int, contract: Contract, form: Form) -> tuple[int, int]:
    """The points when a contract is played out and the makers take ``tricks``."""
    if form.rules.auction:
        return _score_bid(tricks, contract, form)
    return _score_turn_up(tricks, contract.alone, contract.lone_defender is not None, form.rules)


def _score_renege(offender: int, contract: Contract, form: Form) -> tuple[int, int]:
    by_makers, scoring = offender in makers(contract, form), form.rules.scoring
    if form.rules.auction:
        return _score_bid(0 if by_makers else form.tricks, contract, form)
    wronged_alone = contract.lone_defender is not None if by_makers else contract.alone
    penalty = scoring.renege
    if wronged_alone and scoring.lone_renege is not None:
        penalty = scoring.lone_renege
    return (0, penalty) if by_makers else (penalty, 0)


def points(course: Course) -> tuple[int, ...]:
    """By seat, what a finished hand scored."""
    contract, form = course.stage.contract, course.stage.form
    if contract is None:
        return (0,) * form.players
    if isinstance(course.action, Renege):
        assert course.before and course.before.turn is not None
        return by_seat(_score_renege(course.before.turn, contract, form), contract, form)
    return by_seat(score_tricks(tricks_by_side(course)[0], contract, form), contract, form)
