"""The course of a hand, move by move. It checks nothing: `legality` does that first."""

from __future__ import annotations

from typing import Final, NamedTuple

import attrs

from .._actions.actions import Action, Hidden, Play, actor
from .._actions.choices import Laid
from .._actions.parsing import as_text, from_text
from .._cards.card import Card
from .._rules.form import Form
from .._stages.auction import Bidding
from .._stages.bidding import first_to_speak, turned_suit
from .._stages.contract import Contract
from .._stages.stage import Phase, Pile, Setting, Stage, Transfer
from .._stages.trick_play import lead_by, terms_of


class Midway(NamedTuple):
    """All that is public at the start of an endgame, which has no past."""

    contract: Contract
    leader: int
    tricks_won: tuple[int, ...]
    trick: tuple[Card, ...]  # the cards on the table, from the leader's
    played: tuple[Card, ...]  # the others that everybody saw go
    holding_sizes: tuple[int, ...]


@attrs.frozen
class Opening:
    """All that is public before the first move of a hand."""

    form: Form = attrs.field(eq=lambda form: form.rules)
    dealer: int
    upcard: Card | None
    midway: Midway | None = None  # how things stand, if the hand is an endgame


# One is made for every move, and a frozen class is slow to make, so `Final` guards its fields.
@attrs.define(eq=False, repr=False, on_setattr=attrs.setters.NO_OP, weakref_slot=False)
class Course:
    """One moment of a hand as a spectator knows it, linked to the moment before.

    Every seat's view shares it, so a card that moves face down is only ever `Hidden` here.
    """

    opening: Final[Opening]
    stage: Final[Stage]
    before: Final[Course | None] = None
    action: Final[Action | None] = None  # the one that led here
    step: Final[int] = 0  # how many actions have led here
    house_points: Final[tuple[int, ...] | None] = None  # what house rules paid for a finished hand

    def after(self, action: Action) -> Course:
        """The course after a legal action."""
        seen = action._face_down or action
        return Course(self.opening, self.stage.after(seen), self, seen, self.step + 1)

    @property
    def form(self) -> Form:
        return self.opening.form

    @property
    def turn(self) -> int | None:
        return self.stage.turn

    @property
    def contract(self) -> Contract | None:
        return self.stage.contract

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.stage.turn is None else self.stage.phase

    @property
    def transfers(self) -> tuple[Transfer, ...]:
        """The cards that changed place on the way here."""
        if self.before is None or self.action is None:
            return ()
        return transfers_between(self.before.stage, self.action, self.stage)

    def with_target(self, target: int) -> Course:
        """The same moment, with the makers needing so many tricks."""
        assert self.contract
        contract = attrs.evolve(self.contract, target=target)
        return attrs.evolve(self, stage=self.stage.with_contract(contract))

    def __reduce__(self) -> tuple[object, ...]:
        # What the house rules answered is kept, since they cannot be asked from here.
        past = moves(self)
        actions = as_text(move.action for move in past)
        targets = [move.after.contract.target if move.after.contract else 0 for move in past]
        return _unpickled, (self.opening, actions, bytes(targets), self.house_points)


def _unpickled(
    opening: Opening, actions: str, targets: bytes, house_points: tuple[int, ...] | None
) -> Course:
    course = first_course(opening)
    for action, target in zip(from_text(actions), targets, strict=True):
        course = course.after(action)
        if course.contract and course.contract.target != target:
            course = course.with_target(target)
    return attrs.evolve(course, house_points=house_points)


def transfers_between(stage: Stage, action: Action, following: Stage) -> tuple[Transfer, ...]:
    return stage.transfers(action) + following.transfers_at_start()


def first_course(opening: Opening) -> Course:
    """The course of a hand that has just been dealt, or of an endgame at its start."""
    if opening.midway:
        return Course(opening, _as_laid(opening, opening.midway).stage)
    turned = turned_suit(opening.upcard, opening.form.rules)
    return Course(opening, _first_stage(Setting(opening.form.for_stages, opening.dealer, turned)))


def _first_stage(setting: Setting) -> Stage:
    form = setting.form
    if form.has_upcard:
        return first_to_speak(setting)
    return Bidding(setting, form.left_of(setting.dealer), may_redeal=form.offers_redeal)


def _as_laid(opening: Opening, midway: Midway) -> Course:
    """The course that an endgame would have if the cards on its table had been played in it."""
    terms = terms_of(midway.contract, opening.form.for_stages)
    finished = sum(midway.tricks_won[seats[0]] for seats in set(terms.counted_with))
    course = Course(opening, lead_by(midway.leader, terms, opening.form.tricks - finished))
    for card in midway.trick:
        course = course.after(Play(card))
    return course


def followed_at_start(opening: Opening) -> list[Move]:
    """The plays to the lead that an endgame begins with. The lead itself is taken on trust."""
    if opening.midway is None:
        return []
    return moves(_as_laid(opening, opening.midway))[1:]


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


def moves(course: Course, laid: Laid = ()) -> list[Move]:
    """Each move so far. ``laid`` has what is known of those that were face down."""
    found = []
    known = list(laid)
    while before := course.before:
        turn = before.stage.turn
        action = course.action
        assert turn is not None and action is not None
        if known and isinstance(action, Hidden):
            action = known.pop()
        found.append(Move(before, actor(action, turn), action, course))
        course = before
    found.reverse()
    return found


def history(course: Course, laid: Laid = ()) -> list[tuple[int, Action]]:
    """Each action so far, after its seat."""
    return [(move.seat, move.action) for move in moves(course, laid)]


def start_of(course: Course) -> Course:
    while course.before:
        course = course.before
    return course
