"""What a hand is worth. Tricks are by seat as `tricks_won` counts them, and so are points."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple, TypeAlias

from .._actions.actions import Redeal
from .._base.arguments import instance, within
from .._base.errors import EuchreError
from .._rules.form import Form, Making, form_of
from .._rules.rules import STANDARD, Rules
from .._stages.buck import all_dropped, is_unchosen
from .._stages.contract import MAJORITY, MARCH, Contract, tricks_needed
from .._stages.teams import by_seat, counts_if, is_unpartnered, makers, makers_tricks, playing_teams
from .course import Course
from .outcome import is_fulfilled, offender
from .trick_history import tricks_won

Points: TypeAlias = tuple[int, ...]


class Result(NamedTuple):
    """What a finished hand means for the game."""

    points: tuple[int, ...]
    fulfilled: tuple[int, ...] = ()  # the makers, if they succeeded and `makers_go_out` may ask
    counts: bool = True  # a hand that does not is dealt again
    hand: Course | None = None  # for house rules to see


def score_hand(
    tricks: int, *, alone: bool = False, lone_defender: bool = False, rules: Rules = STANDARD
) -> tuple[int, int]:
    """Score a hand of a game with an up-card.

    :param tricks: How many tricks the makers took.
    :param alone: Whether the maker played alone.
    :param lone_defender: Whether a defender did. It is scored even if ``defend_alone`` is off.
    :param rules: The table's rules.
    :returns: The points of the makers, and those of the defenders.
    :raises EuchreError: If the result is impossible, or the form needs `score_contract`.
    :raises Unsupported: If a house rule bears on the points, because it needs the hand itself.

    >>> score_hand(3), score_hand(5, alone=True), score_hand(2)
    ((1, 0), (4, 0), (0, 2))
    """
    tricks = within(tricks, "tricks", 0, MARCH)
    instance(alone, bool, "alone")
    instance(lone_defender, bool, "lone_defender")
    form = form_of(instance(rules, Rules, "rules"))
    if form.scores_tricks:
        how = (
            "Buck Euchre is scored seat by seat"
            if form.has_upcard
            else "Bid Euchre is scored by its bid"
        )
        raise EuchreError(f"{how}: use score_contract")
    form.house.refuse("score_hand", "points")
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


class _TurnUp:
    """The result scores, for the makers or else for all the defenders."""

    def played_out(self, tricks: Sequence[int], contract: Contract, form: Form) -> Points:
        has_lone_defender = contract.lone_defender is not None
        alone = contract.alone or is_unpartnered(contract, form)
        score = _score_turn_up(
            makers_tricks(tricks, contract), alone, has_lone_defender, form.rules
        )
        return by_seat(score, contract, form)

    def reneged(self, seat: int, won: Sequence[int], contract: Contract, form: Form) -> Points:
        by_makers, scoring = seat in makers(contract, form), form.rules.scoring
        alone = contract.alone or is_unpartnered(contract, form)
        wronged_alone = contract.lone_defender is not None if by_makers else alone
        penalty = scoring.renege
        if wronged_alone and scoring.lone_renege is not None:
            penalty = scoring.lone_renege
        return by_seat((0, penalty) if by_makers else (penalty, 0), contract, form)


class _Auction:
    """The makers win or lose their stake, and every other side scores its tricks."""

    def played_out(self, tricks: Sequence[int], contract: Contract, form: Form) -> Points:
        won = tricks[contract.maker]
        if contract.moon:
            reward = penalty = form.moon_stakes[contract.calls]
        else:
            reward = won
            penalty = contract.target if form.set_points is None else form.set_points
        side, stake = makers(contract, form), reward if won >= contract.target else -penalty
        return tuple([stake if seat in side else tricks[seat] for seat in form.seats])

    def reneged(self, seat: int, won: Sequence[int], contract: Contract, form: Form) -> Points:
        side = makers(contract, form)
        if seat in side and form.scores_apart:
            return self.played_out([0 if s in side else won[s] for s in form.seats], contract, form)
        return result_if(contract.maker, 0 if seat in side else form.tricks, contract, form).points


class _Buck:
    """A trick is a point, but whoever plays and falls short is set."""

    def played_out(self, tricks: Sequence[int], contract: Contract, form: Form) -> Points:
        def score(seat: int) -> int:
            if seat in contract.sitting_out:
                return 0
            if all_dropped(contract, form.players):
                return MARCH
            needed = contract.target if seat == contract.maker else 1
            return tricks[seat] if tricks[seat] >= needed else -(form.set_points or 0)

        return tuple(map(score, form.seats))

    def reneged(self, seat: int, won: Sequence[int], contract: Contract, form: Form) -> Points:
        return tuple([-(form.set_points or 0) if s == seat else won[s] for s in form.seats])


_SCORERS: dict[Making, _TurnUp | _Auction | _Buck] = {
    Making.TURN_UP: _TurnUp(),
    Making.AUCTION: _Auction(),
    Making.BUCK: _Buck(),
}


def score_tricks(tricks: Sequence[int], contract: Contract, form: Form) -> Points:
    """The usual points when a contract is played out."""
    return _SCORERS[form.making].played_out(tricks, contract, form)


def result_of_tricks(tricks: Sequence[int], contract: Contract, form: Form) -> Result:
    """The result when a contract is played out."""
    is_made = makers_tricks(tricks, contract) >= contract.target and not is_unchosen(contract, form)
    return Result(score_tricks(tricks, contract, form), makers(contract, form) * is_made)


def result_if(seat: int, won: int, contract: Contract, form: Form) -> Result:
    """The result if a seat's team takes so many tricks, and the others share the rest."""
    teams = sorted(playing_teams(contract, form), key=lambda team: contract.maker not in team)
    takers = [team for team in teams if seat in team] * won
    takers += [team for team in teams if seat not in team] * form.tricks
    tricks = counts_if([(team[0], 1) for team in takers[: form.tricks]], contract, form)
    return result_of_tricks(tricks, contract, form)


def margin(points: Sequence[float], seat: int, form: Form) -> float:
    """A seat's points, less the mean of the other sides'."""
    others = [points[side[0]] for side in form.sides if seat not in side]
    return points[seat] - sum(others) / len(others)


def usual_points(course: Course) -> Points:
    """What a finished hand scored, before any house rule."""
    contract, form = course.stage.contract, course.stage.form
    if contract is None:
        return (0,) * form.players
    if (seat := offender(course)) is not None:
        return _SCORERS[form.making].reneged(seat, tricks_won(course), contract, form)
    return score_tricks(tricks_won(course), contract, form)


def points(course: Course) -> Points | None:
    """What a finished hand scored. It is None only to the house rules that are deciding it."""
    try:
        return course.points
    except AttributeError:
        form, scored = course.stage.form, usual_points(course)
    if form.house.points:
        undecided = copy(course)
        undecided.points = None
        scored = form.house.points_for(undecided.as_spectator(), scored, form.sides)
    course.points = scored
    return scored


def result(course: Course) -> Result:
    contract, form = course.stage.contract, course.stage.form
    # Only `makers_go_out` asks who fulfilled a contract, and the answer takes a walk through it.
    has_succeeded = contract and form.rules.makers_go_out and is_fulfilled(course)
    return Result(
        points(course) or (),
        makers(contract, form) if contract and has_succeeded else (),
        counts=not isinstance(course.action, Redeal),
        hand=course if form.house.bears_on_game else None,
    )
