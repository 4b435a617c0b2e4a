"""The course of a hand, move by move. It checks nothing: `legality` does that first."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from .._actions.actions import Action, EarlyEnd, Hidden, Play, Renege, actor, face_down
from .._base.digests import digest
from .._cards.card import Card, index_of
from .._cards.masks import Mask, bit_of
from .._cards.tables import Standing
from .._rules.form import Form
from .._stages.stage import Decision, Midway, Setting, Stage, Unplayed
from .._stages.steps import first_stage, step
from .._stages.transfer import Pile, Transfer
from .._stages.trick_play import Resumed, TrickPlay, partner_shown
from .._stages.turn_up import turned_suit


class Course:
    """One moment of a hand as a spectator knows it, linked to the moment before.

    Every seat's view shares it, so no fact in it changes once it is handed out, and a card that
    moves face down is only ever `Hidden` here.
    """

    __slots__ = (
        "action",
        "before",
        "best",
        "led",
        "played",
        "points",
        "stage",
        "told",
        "transfers",
        "turn",
        "upcard",
        "winner",
    )

    before: Course | None
    action: Action | None  # the one that led here
    transfers: tuple[Transfer, ...]  # the cards that changed place on the way
    upcard: Mask  # wherever it is now; 0 if there is none
    stage: Stage
    turn: int | None  # None when the hand is over
    told: str  # the `transcript`, once it has been asked for

    played: int  # how many cards, in all the tricks
    led: Standing | None  # the first card of the trick; None between tricks
    best: Standing  # the card that is winning the trick, or won the last; unset before the first
    winner: int  # its seat
    points: tuple[int, ...] | None  # of a finished hand; unset until they are asked for

    # A spectator's `View`, which is what house rules are shown. `_seen.view` fills this in.
    as_spectator: ClassVar[Callable[[Course], Any]]

    @property
    def decision(self) -> Decision | None:
        if self.turn is None:
            return None
        return Decision.FOLLOW if self.led else self.stage.decision

    @property
    def steps(self) -> int:
        """How many actions have led here."""
        count, course = 0, self.before
        while course:
            count, course = count + 1, course.before
        return count

    def transcript(self) -> str:
        """All that is public, as text: the opening, and then each action after a comma."""
        actions, course = "", self
        while not course.told and course.before and course.action:
            actions, course = f",{course.action._text}{actions}", course.before
        if not (start := course.told):
            form, dealer, _ = course.stage.setting
            midway = course.stage.midway
            start = f"{form.digest} {dealer} {digest(repr(midway)) if midway else course.upcard}"
        self.told = told = start + actions
        return told

    @property
    def barred(self) -> Mask:
        """The cards that the seat to act may not lay face down."""
        return self.stage.barred(self.upcard)

    def after(self, action: Action) -> Course:
        """The course after a legal action."""
        if type(action) is Play:
            return self.after_play(action, index_of(action.card))
        if isinstance(action, EarlyEnd):
            ended = course_at(_after_early_end(self, action), self, action, self.upcard)
            ended.turn = None
            return ended
        seen = face_down(action)
        following = step(self.stage, seen)
        assert following
        return course_at(following[0], self, seen, self.upcard, following[1])

    def after_play(self, play: Play, card_index: int) -> Course:
        """Play goes to the left, and the winner of a trick leads to the next."""
        stage: TrickPlay = self.stage  # type: ignore[assignment]
        seat: int = self.turn  # type: ignore[assignment]
        after = Course()
        after.before = self
        after.action = play
        after.transfers = ()
        after.upcard = self.upcard
        after.stage = stage if card_index != stage.secret else partner_shown(stage, seat)
        after.told = ""
        after.played = played = self.played + 1

        if (led := self.led) is None:
            after.led = after.best = stage.standings[card_index]
            after.winner = seat
            after.turn = stage.left[seat]
            return after
        if (best := self.best).beaten_by[card_index]:
            after.best = stage.standings[card_index]
            after.winner = seat
        else:
            after.best = best
            after.winner = self.winner
        if played % stage.trick_size:
            after.led = led
            after.turn = stage.left[seat]
        else:
            after.led = None
            after.turn = after.winner if played < stage.length else None
        return after


def _after_early_end(course: Course, action: Action) -> Stage:
    stage = course.stage
    if isinstance(action, Renege) and isinstance(stage, TrickPlay) and stage.secret is not None:
        assert course.turn is not None
        return partner_shown(stage, course.turn if action.partner is None else action.partner)
    return stage


def course_at(
    stage: Stage,
    before: Course | None,
    action: Action | None,
    upcard: Mask,
    transfers: tuple[Transfer, ...] = (),
) -> Course:
    """The course as a stage begins."""
    course = Course()
    course.before = before
    course.action = action
    course.transfers = transfers
    course.upcard = upcard
    course.stage = stage
    course.told = ""
    course.turn = None if type(stage) is Unplayed else stage.seat
    course.played = 0
    course.led = None
    return course


def opening(form: Form, dealer: int, upcard: Card | None, midway: Midway | None = None) -> Course:
    """The course of a hand that has just been dealt, or of an endgame at its start."""
    if midway:
        return _in_mid_play(Resumed(Setting(form, dealer, None), midway))
    turned = upcard and turned_suit(upcard, form.rules)
    stage = first_stage(Setting(form, dealer, turned), is_blind=bool(upcard and not turned))
    return course_at(stage, None, None, bit_of(upcard) if upcard else 0)


def _in_mid_play(stage: Resumed) -> Course:
    course = _as_laid(stage)[-1]
    course.before = course.action = None
    return course


def _as_laid(stage: Resumed) -> list[Course]:
    """The course before an endgame's cards came to the table, and after each of them."""
    courses = [course_at(stage, None, None, 0)]
    finished = sum(stage.midway.tricks_won[seats[0]] for seats in set(stage.counted_with))
    courses[0].played = finished * stage.trick_size
    for card in stage.midway.trick:
        courses.append(courses[-1].after(Play(card)))
    return courses


def followed_at_start(course: Course) -> list[Move]:
    """The plays to the lead that an endgame begins with. The lead's own right lies in the past."""
    return moves(_as_laid(course.stage)[-1])[1:] if isinstance(course.stage, Resumed) else []


class Move(NamedTuple):
    """One action, with the course on each side of it."""

    before: Course
    seat: int
    action: Action  # with its cards, where they are known
    after: Course

    @property
    def picks_up(self) -> bool:
        """Whether the dealer takes the up-card with this move."""
        return any(transfer.source is Pile.UPCARD for transfer in self.after.transfers)


def move_from(course: Course, action: Action) -> Move:
    assert course.turn is not None
    return Move(course, actor(action, course.turn), action, course.after(action))


def history(course: Course, laid: Sequence[Action] = ()) -> list[tuple[int, Action]]:
    """Each action so far, after its seat. `laid` has what is known of each that was face down."""
    found, known = [], list(laid)
    while before := course.before:
        seat, action = before.turn, course.action
        assert seat is not None and action is not None
        action = known.pop() if known and type(action) is Hidden else action
        found.append((actor(action, seat), action))
        course = before
    return found[::-1]


def moves(course: Course, laid: Sequence[Action] = ()) -> list[Move]:
    """The same, with the course on each side of each action."""
    found = []
    for seat, action in reversed(history(course, laid)):
        assert course.before
        found.append(Move(course.before, seat, action, course))
        course = course.before
    return found[::-1]
