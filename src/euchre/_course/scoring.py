"""What a hand is worth. Tricks and points are by seat, and a seat has those of its whole team."""

from collections.abc import Sequence
from typing import NamedTuple

from .._base.arguments import instance, within
from .._base.errors import EuchreError
from .._rules.form import Form, Making, form_of
from .._rules.rules import STANDARD, Rules
from .._stages.buck import all_dropped, is_unchosen
from .._stages.contract import MAJORITY, MARCH, Contract, by_seat, makers, tricks_needed
from .course import Course
from .outcome import Outcome, is_fulfilled, offender, outcome
from .trick_history import tricks_won


class Result(NamedTuple):
    """What a finished hand means for the game."""

    points: tuple[int, ...]
    fulfilled: tuple[int, ...] = ()  # the makers, if they did what they undertook
    counts: bool = True  # a hand that does not is dealt again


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
    form = form_of(instance(rules, Rules, "rules"))
    if form.making is Making.AUCTION:
        raise EuchreError("Bid Euchre is scored by its bid: use score_contract")
    if form.making is Making.BUCK:
        raise EuchreError("Buck Euchre is scored seat by seat: use score_contract")
    if (alone and not form.offers_alone) or (lone_defender and not form.has_partners):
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


def _score_auction(tricks: Sequence[int], contract: Contract, form: Form) -> tuple[int, ...]:
    """The makers win or lose their stake, and every other side scores its tricks."""
    auction, won = form.rules.auction, tricks[contract.maker]
    assert auction
    if contract.moon:
        reward = penalty = (auction.moon_points, *auction.call_points)[contract.calls]
    else:
        reward = won
        penalty = contract.target if auction.set_points is None else auction.set_points
    side, stake = makers(contract, form), reward if won >= contract.target else -penalty
    return tuple([stake if seat in side else tricks[seat] for seat in form.seats])


def _score_buck(tricks: Sequence[int], contract: Contract, form: Form) -> tuple[int, ...]:
    """A trick is a point, but whoever plays and falls short is set."""
    buck = form.rules.buck
    assert buck

    def score(seat: int) -> int:
        if seat in contract.sitting_out:
            return 0
        if all_dropped(contract, form.players):
            return MARCH
        needed = contract.target if seat == contract.maker else 1
        return tricks[seat] if tricks[seat] >= needed else -buck.set_points

    return tuple(map(score, form.seats))


def score_tricks(tricks: Sequence[int], contract: Contract, form: Form) -> tuple[int, ...]:
    """The points when a contract is played out."""
    if form.making is Making.AUCTION:
        return _score_auction(tricks, contract, form)
    if form.making is Making.BUCK:
        return _score_buck(tricks, contract, form)
    has_lone_defender = contract.lone_defender is not None
    score = _score_turn_up(tricks[contract.maker], contract.alone, has_lone_defender, form.rules)
    return by_seat(score, contract, form)


def score_makers_tricks(won: int, contract: Contract, form: Form) -> tuple[int, ...]:
    """The same where the makers' count is enough, because the defenders have the rest together."""
    return score_tricks(by_seat((won, form.tricks - won), contract, form), contract, form)


def result_of_tricks(tricks: Sequence[int], contract: Contract, form: Form) -> Result:
    """The result when a contract is played out."""
    is_made = tricks[contract.maker] >= contract.target and not is_unchosen(contract, form)
    return Result(score_tricks(tricks, contract, form), makers(contract, form) * is_made)


def result_of_makers_tricks(won: int, contract: Contract, form: Form) -> Result:
    return result_of_tricks(by_seat((won, form.tricks - won), contract, form), contract, form)


def margin(points: Sequence[float], seat: int, form: Form) -> float:
    """A seat's points, less the mean of the other sides'."""
    others = [points[side[0]] for side in form.sides if seat not in side]
    return points[seat] - sum(others) / len(others)


def _score_renege(seat: int, won: Sequence[int], contract: Contract, form: Form) -> tuple[int, ...]:
    side, rules = makers(contract, form), form.rules
    by_makers = seat in side
    if rules.buck:
        return tuple([-rules.buck.set_points if s == seat else won[s] for s in form.seats])
    if rules.auction and by_makers and form.scores_apart:
        return score_tricks([0 if s in side else won[s] for s in form.seats], contract, form)
    if rules.auction:
        return score_makers_tricks(0 if by_makers else form.tricks, contract, form)
    wronged_alone = contract.lone_defender is not None if by_makers else contract.alone
    penalty = rules.scoring.renege
    if wronged_alone and rules.scoring.lone_renege is not None:
        penalty = rules.scoring.lone_renege
    return by_seat((0, penalty) if by_makers else (penalty, 0), contract, form)


def points(course: Course) -> tuple[int, ...]:
    """What a finished hand scored."""
    contract, form = course.stage.contract, course.stage.form
    if contract is None:
        return (0,) * form.players
    if (seat := offender(course)) is not None:
        return _score_renege(seat, tricks_won(course), contract, form)
    return score_tricks(tricks_won(course), contract, form)


def result(course: Course) -> Result:
    contract, form = course.stage.contract, course.stage.form
    if contract is None:
        return Result(points(course), counts=outcome(course) is not Outcome.REDEALT)
    return Result(points(course), makers(contract, form) * is_fulfilled(course))
