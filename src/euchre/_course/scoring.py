"""What a hand is worth. Tricks are by seat as `tricks_won` counts them, and so are points."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, cycle, islice
from typing import NamedTuple, TypeAlias

from .._actions.actions import Redeal
from .._rules.form import Form
from .._rules.options import Scoring
from .._stages.contract import (
    MAJORITY,
    MARCH,
    Contract,
    all_dropped,
    counts_if,
    is_unpartnered,
    looks_unchosen,
    makers,
    makers_tricks,
    playing_teams,
)
from .course import Course
from .history import is_fulfilled, offender, tricks_won

Points: TypeAlias = tuple[int, ...]


def points(course: Course) -> Points | None:
    """What a hand scored. It is None until the hand is over and any house rules have answered."""
    if course.turn is not None:
        return None
    if course.form.house.points:
        return course.house_points
    return usual_points(course)


def usual_points(course: Course) -> Points:
    """What a finished hand scored, before any house rule."""
    contract = course.contract
    if contract is None:
        return (0,) * course.form.players
    reneged = offender(course)
    if reneged is not None:
        return _score_renege(reneged, tricks_won(course), contract, course.form)
    return score_tricks(tricks_won(course), contract, course.form)


def score_tricks(tricks: Sequence[int], contract: Contract, form: Form) -> Points:
    """The usual points when a contract is played out."""
    if form.rules.auction:
        return _score_auction(tricks, contract, form)
    if form.rules.buck:
        return tuple(_score_buck(seat, tricks[seat], contract, form) for seat in form.seats)
    to_makers, to_defenders = score_turn_up(
        makers_tricks(tricks, contract),
        contract.target,
        alone=_plays_alone(contract, form),
        lone_defender=contract.lone_defender is not None,
        scoring=form.rules.scoring,
    )
    return _by_seat(to_makers, to_defenders, contract, form)


def score_turn_up(
    tricks: int, target: int, alone: bool, lone_defender: bool, scoring: Scoring
) -> tuple[int, int]:
    """With an up-card the result scores, for the makers or else for all the defenders."""
    if tricks == MARCH:
        return scoring.lone_march if alone else scoring.march, 0
    if tricks >= target:
        return scoring.made, 0
    penalties = [
        scoring.euchre,
        scoring.lone_euchre if alone else None,
        scoring.lone_defender if lone_defender and MARCH - tricks >= MAJORITY else None,
        scoring.shutout if tricks == 0 else None,
    ]
    return 0, max(penalty for penalty in penalties if penalty is not None)


def _score_auction(tricks: Sequence[int], contract: Contract, form: Form) -> Points:
    """The makers win or lose their stake, and every other side scores its tricks."""
    won = tricks[contract.maker]
    if contract.moon:
        reward = form.moon_stake(contract.calls, contract.raises)
        penalty = reward
    else:
        reward = won
        penalty = contract.target if form.set_points is None else form.set_points
    stake = reward if won >= contract.target else -penalty
    making = makers(contract, form)
    return tuple(stake if seat in making else tricks[seat] for seat in form.seats)


def _score_buck(seat: int, won: int, contract: Contract, form: Form) -> int:
    """A trick is a point, but whoever plays and falls short is set."""
    assert form.set_points is not None
    if seat in contract.sitting_out:
        return 0
    if all_dropped(contract, form):
        return MARCH
    needed = contract.target if seat == contract.maker else 1
    return won if won >= needed else -form.set_points


def _score_renege(seat: int, won: Sequence[int], contract: Contract, form: Form) -> Points:
    """The penalty for a renege by this seat, when so many tricks had been won."""
    making = makers(contract, form)
    if form.rules.buck:
        # The offender is set, and everybody else keeps the tricks won so far.
        return tuple(-form.rules.buck.set_points if s == seat else won[s] for s in form.seats)
    if form.rules.auction:
        if seat in making and form.scores_apart:
            # The makers are set, and each other side keeps the tricks won so far.
            return _score_auction(
                [0 if s in making else won[s] for s in form.seats], contract, form
            )
        # Otherwise the makers lose every trick by their own renege, and win all by a defender's.
        to_makers = 0 if seat in making else form.tricks
        return _score_auction(tricks_if(contract.maker, to_makers, contract, form), contract, form)
    if seat in making:
        # With an up-card, a maker's renege gives the penalty to all the defenders.
        penalty = _penalty(contract.lone_defender is not None, form.rules.scoring)
        return _by_seat(0, penalty, contract, form)
    # A defender's renege gives it to the makers.
    penalty = _penalty(_plays_alone(contract, form), form.rules.scoring)
    return _by_seat(penalty, 0, contract, form)


def _penalty(is_wronged_side_alone: bool, scoring: Scoring) -> int:
    if is_wronged_side_alone and scoring.lone_renege is not None:
        return scoring.lone_renege
    return scoring.renege


def _plays_alone(contract: Contract, form: Form) -> bool:
    """A maker whose called card nobody held is scored as a lone one."""
    return contract.alone or is_unpartnered(contract, form)


def _by_seat(to_makers: int, to_defenders: int, contract: Contract, form: Form) -> Points:
    making = makers(contract, form)
    return tuple(to_makers if seat in making else to_defenders for seat in form.seats)


class Result(NamedTuple):
    """What a finished hand means for the game."""

    points: Points
    fulfilled: tuple[int, ...] = ()  # the makers, if they succeeded and `makers_go_out` may ask
    counts: bool = True  # a hand that does not is dealt again
    hand: Course | None = None  # for house rules to see


def result(course: Course) -> Result:
    form = course.form
    scored = points(course)
    assert scored is not None
    fulfilled: tuple[int, ...] = ()
    if form.rules.makers_go_out and course.contract and is_fulfilled(course):
        fulfilled = makers(course.contract, form)
    counts = not isinstance(course.action, Redeal)
    return Result(scored, fulfilled, counts, course if form.house.bears_on_game else None)


def result_of_tricks(tricks: Sequence[int], contract: Contract, form: Form) -> Result:
    """The usual result when a contract is played out, as far as that tells without the bidding."""
    is_made = makers_tricks(tricks, contract) >= contract.target
    is_undertaken = not looks_unchosen(contract, form)
    fulfilled = makers(contract, form) if is_made and is_undertaken else ()
    return Result(score_tricks(tricks, contract, form), fulfilled)


def result_if(seat: int, won: int, contract: Contract, form: Form) -> Result:
    """The usual result if a seat's team takes so many tricks."""
    return result_of_tricks(tricks_if(seat, won, contract, form), contract, form)


def tricks_if(seat: int, won: int, contract: Contract, form: Form) -> tuple[int, ...]:
    """The tricks by seat if a seat's team takes so many, and the others take the rest in turn."""
    # The makers come first, so they get the odd trick when the rest do not share out evenly.
    teams = sorted(playing_teams(contract, form), key=lambda team: contract.maker not in team)
    ours = [team for team in teams if seat in team]
    others = [team for team in teams if seat not in team]
    takers = islice(chain(ours * won, cycle(others)), form.tricks)
    return counts_if([(team[0], 1) for team in takers], contract, form)


def margin(scored: Sequence[float], seat: int, form: Form) -> float:
    """A seat's points, less the mean of the other sides'."""
    others = [scored[side[0]] for side in form.sides if seat not in side]
    return scored[seat] - sum(others) / len(others)
