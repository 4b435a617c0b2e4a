"""Refereeing a whole record, and keeping its score."""

from __future__ import annotations

from collections.abc import Sequence
from typing import final

import attrs

from ... import Card, Phase, View
from ..._base.arguments import instance
from ..._base.values import Value
from ..._base.wording import listed
from ..._course.history import finished_tricks
from ..._course.scoring import result
from ..._moving.winning import first_score, score_after_hand
from ..._rules.form import form_of
from ..._states.facts import course_of
from ..._states.log import Score
from ..._states.view import view_of_moves
from .._record import Record, RecordedHand
from .evidence import Fault, course_so_far
from .going_under import explained
from .referee import Verdict, legal_part, referee

_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}  # by the last digit
_IRREGULAR_ORDINALS = (11, 12, 13)  # These end in "th" all the same.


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

    - An unknown card or call (``Xx``, ``x``) is a problem, since the hand cannot be followed on.
    - If the count shows that one of several seats reneged, the problem lists them and has no seat.
    - Exchanges need not be recorded. Where the rules allow going under, the first seat for which
      that would explain the cards is taken to have done so.
    - Under the format's ``farmers`` a seat may go under too, unless the record shows that it was
      dealt a card above a ten.
    - Alternative lines are not refereed.

    :param record: The record.
    :returns: The hands, the scores, the winners and the problems. No fault in the play is raised.

    >>> hand = apply(new_hand(seed=1), "pass", "order alone", "TC", "9C", "KC")
    >>> text = dumps(hand).replace('["Tc", "9c", "Kc"]', '["Tc", "Qd", "Kc"]')
    >>> print(*replay(loads(text)).problems)
    1st hand, 1st trick: seat 2 reneges: it plays QD to a lead of clubs, but holds 9C
    """
    instance(record, Record, "record")
    score = first_score(record.rules, 0, record.initial_scores)
    views = []
    problems = []
    dealers: set[int] = set()  # the seats that may deal next, which is empty while any may

    for number, recorded in enumerate(record.hands):
        hand = explained(recorded)
        verdict: Verdict
        if record._is_game and (fault := _fault_in_dealing(hand, score, dealers)):
            verdict = fault
        else:
            verdict = referee(hand)
            dealers = {hand.dealer}  # This deal was in turn, so it settles any doubt.

        if isinstance(verdict, Fault):
            problems.append(_problem(number, hand, verdict))
        view = view_of_moves(course_so_far(hand), legal_part(verdict), seat=None, holding=0)
        views.append(view)
        if view.is_over:
            score = _score_after(score, hand, view)
            dealers = {score.dealer}
        else:
            dealers = _dealers_after_unfinished(hand, dealers)

    is_complete = not problems and all(view.is_over for view in views)
    if is_complete and (problem := _problem_with_final_score(record, score)):
        problems.append(problem)
    return Replay(tuple(views), score.scores, tuple(problems), _winners(record, score))


def _fault_in_dealing(hand: RecordedHand, score: Score, dealers: set[int]) -> Fault | None:
    """The fault if a hand of a game is dealt after the end, or by the wrong seat."""
    dealer = hand.dealer
    if score.winners is not None:
        words = f"seat {dealer} deals after the game was won or had run its course"
        return Fault((), words, dealer)
    if dealers and dealer not in dealers:
        words = f"seat {dealer} deals out of turn, in place of seat {listed(sorted(dealers))}"
        return Fault((), words, dealer)
    return None


def _score_after(score: Score, hand: RecordedHand, finished: View) -> Score:
    """The deal passes on from the seat that really dealt, whichever one the score expected."""
    as_dealt = score._replace(dealer=hand.dealer)
    return score_after_hand(as_dealt, result(course_of(finished)))


def _dealers_after_unfinished(hand: RecordedHand, dealers: set[int]) -> set[int]:
    """The table may have dealt such a hand again, or counted it and passed the deal on."""
    form = form_of(hand.rules)
    dealing_again = dealers | {hand.dealer}
    dealing_next = {form.left_of(seat) for seat in dealing_again}
    return dealing_again | dealing_next


def _winners(record: Record, score: Score) -> tuple[int, ...]:
    if not record._is_game or score.winners is None:
        return ()
    return score.winners


def _problem_with_final_score(record: Record, score: Score) -> Problem | None:
    stated = record._final_scores
    if not stated or not record.hands:
        return None
    played = score.scores[: len(stated)]  # Partners share a score, which a record gives once.
    if played == stated:
        return None
    words = (
        f"the record's finalScore is {_in_words(stated)}, but the play gives {_in_words(played)}"
    )
    last = len(record.hands) - 1
    message = f"{_ordinal(last)} hand: {words}"
    return Problem(last, trick=None, seat=None, card=None, message=message)


def _in_words(scores: Sequence[int]) -> str:
    return " to ".join(map(str, scores))


def _problem(number: int, hand: RecordedHand, fault: Fault) -> Problem:
    course = course_so_far(hand, fault.past)
    place = f"{_ordinal(number)} hand"
    trick = None
    if course.stage.phase is Phase.PLAYING:
        trick = len(finished_tricks(course))
        place += f", {_ordinal(trick)} trick"
    return Problem(number, trick, fault.seat, fault.card, f"{place}: {fault.words}")


def _ordinal(index: int) -> str:
    """An index from 0 as people count: "1st", "2nd" and so on."""
    number = index + 1
    if number % 100 in _IRREGULAR_ORDINALS:
        return f"{number}th"
    ending = _ORDINAL_ENDINGS.get(number % 10, "th")
    return f"{number}{ending}"
