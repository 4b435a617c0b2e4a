"""Refereeing a whole record, and keeping its score."""

from __future__ import annotations

from collections.abc import Sequence
from typing import final

import attrs

from ... import Card, Phase, View
from ..._base.arguments import instance
from ..._base.values import Value
from ..._base.wording import listed
from ..._course.course import Move
from ..._course.history import finished_tricks
from ..._course.scoring import result
from ..._moving.winning import first_score, score_after_hand
from ..._rules.form import form_of
from ..._states.facts import course_of
from ..._states.view import view_of_moves
from .._record import Record, RecordedHand
from .evidence import Fault, course_so_far
from .referee import explained, referee


@final
@attrs.frozen
class Problem(Value):
    """The first thing wrong with one hand of a record. ``str`` gives its message."""

    hand: int
    """The hand, counted from 0."""
    trick: int | None
    """The trick, counted from 0; ``None`` if the fault is not in the play."""
    seat: int | None
    """The seat at fault, if one is."""
    card: Card | None
    """The card at fault, if one is. For a renege, the card that failed to follow."""
    message: str
    """All of the above, and the cause, in words."""

    def __str__(self) -> str:
        return self.message


@final
@attrs.frozen
class Replay(Value):
    """What `replay` found."""

    hands: tuple[View, ...]
    """A spectator's view of each hand, as far as it is legal."""
    scores: tuple[int, ...]
    """By seat, the initial score and the points of every sound, finished hand."""
    problems: tuple[Problem, ...]
    """One for each faulty hand."""
    winners: tuple[int, ...] = ()
    """The seats of the side that won. It is empty after a draw, and if no game was finished."""


def replay(record: Record) -> Replay:
    """Referee a record by the rules of live play, with whatever it shows of the cards.

    A faulty hand scores nothing, and replay goes on with the next. An unfinished hand is no fault.
    A final score that the play does not bear out is a problem of the last hand, which still scores.

    :param record: The record.
    :returns: The hands, the scores, the winners and the problems. No fault in the play is raised.

    >>> hand = apply(new_hand(seed=1), "pass", "order alone", "TC", "9C", "KC")
    >>> text = dumps(hand).replace('["Tc", "9c", "Kc"]', '["Tc", "Qd", "Kc"]')
    >>> print(*replay(loads(text)).problems)
    1st hand, 1st trick: seat 2 reneges: it plays QD to a lead of clubs, but holds 9C
    """
    score = first_score(instance(record, Record, "record").rules, 0, record.initial_scores)
    views, problems = [], []
    dealers: set[int] = set()  # those who may deal next

    for number, hand in enumerate(map(explained, record.hands)):
        outcome: Sequence[Move] | Fault
        if record._is_game and score.winners is not None:
            words = f"seat {hand.dealer} deals after the game was won or had run its course"
            outcome = Fault((), words, hand.dealer)
        elif record._is_game and dealers and hand.dealer not in dealers:
            words = (
                f"seat {hand.dealer} deals out of turn, in place of seat {listed(sorted(dealers))}"
            )
            outcome = Fault((), words, hand.dealer)
        else:
            outcome, dealers = referee(hand), set()

        if isinstance(outcome, Fault):
            problems.append(_problem(number, hand, outcome))
        view = view_of_moves(course_so_far(hand), legal_part(outcome), None, 0)
        views.append(view)
        if view.is_over:
            score = score_after_hand(score._replace(dealer=hand.dealer), result(course_of(view)))
            dealers = {score.dealer}
        else:  # the hand may be dealt again, or may have counted at the table
            dealers = dealers | {hand.dealer}
            dealers |= set(map(form_of(hand.rules).left_of, dealers))
    scores = score.scores
    is_complete = views and not problems and all(view.is_over for view in views)
    if (final := record._final_scores) and is_complete and scores[: len(final)] != final:
        said, found = (" to ".join(map(str, each)) for each in (final, scores[: len(final)]))
        words = f"the record's finalScore is {said}, but the play gives {found}"
        problems.append(
            Problem(len(views) - 1, None, None, None, f"{_ordinal(len(views) - 1)} hand: {words}")
        )
    winners = score.winners if record._is_game else None
    return Replay(tuple(views), scores, tuple(problems), winners or ())


def legal_part(outcome: Sequence[Move] | Fault) -> Sequence[Move]:
    if not isinstance(outcome, Fault):
        return outcome
    # A faulty hand has no points, even if the fault came after its last move.
    return [move for move in outcome.past if move.after.turn is not None]


def _problem(number: int, hand: RecordedHand, fault: Fault) -> Problem:
    course = course_so_far(hand, fault.past)
    trick = len(finished_tricks(course)) if course.stage.phase is Phase.PLAYING else None
    place = f"{_ordinal(number)} hand" + ("" if trick is None else f", {_ordinal(trick)} trick")
    return Problem(number, trick, fault.seat, fault.card, f"{place}: {fault.words}")


def _ordinal(index: int) -> str:
    number = index + 1
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
