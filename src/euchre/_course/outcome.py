"""How a hand ended, whatever that was worth."""

from __future__ import annotations

from enum import StrEnum, auto

from .._actions.actions import Concede, Redeal, Renege
from .._base.values import Named
from .._stages.buck import all_dropped, is_unchosen
from .._stages.teams import makers, makers_tricks
from .course import Course
from .trick_history import tricks_won


class Outcome(Named, StrEnum):
    """How a hand ended.

    >>> apply(new_hand(seed=1), *["pass"] * 8).outcome
    Outcome.THROWN_IN
    """

    MADE = auto()
    """The makers reached their target, but did not take every trick."""
    MARCH = auto()
    """The makers took every trick, or in Buck Euchre everybody else dropped."""
    EUCHRED = auto()
    """The makers fell short of their target. In an auction, players say that they were set."""
    THROWN_IN = auto()
    """Everybody passed, and the deal moves on."""
    REDEALT = auto()
    """A player threw in a poor holding, and the same seat deals again."""
    RENEGED = auto()
    """A player failed to follow suit, and paid the penalty."""


def outcome(course: Course) -> Outcome:
    """The outcome of a finished hand."""
    contract, form = course.stage.contract, course.stage.form
    if contract is None:
        return Outcome.REDEALT if isinstance(course.action, Redeal) else Outcome.THROWN_IN
    if offender(course) is not None:
        return Outcome.RENEGED
    won = makers_tricks(tricks_won(course), contract)
    if won == form.tricks or all_dropped(contract, form.players):
        return Outcome.MARCH
    return Outcome.MADE if won >= contract.target else Outcome.EUCHRED


def offender(course: Course) -> int | None:
    """The seat that ended the hand with a renege, if any did."""
    return course.before.turn if course.before and isinstance(course.action, Renege) else None


def conceder(course: Course) -> int | None:
    """The seat that ended the hand by giving up the rest of the tricks, if any did."""
    return course.action.seat if isinstance(course.action, Concede) else None


def is_fulfilled(course: Course) -> bool:
    """Whether the makers of a finished hand did what they undertook, if anybody undertook it."""
    contract, form, reneged = course.stage.contract, course.stage.form, offender(course)
    if contract is None or is_unchosen(contract, form):
        return False
    if reneged is None:
        return outcome(course) in (Outcome.MADE, Outcome.MARCH)
    if reneged in makers(contract, form):
        return False
    # A defender's renege concedes the hand, but in Buck Euchre it costs only the offender.
    return not form.offers_drop or tricks_won(course)[contract.maker] >= contract.target
