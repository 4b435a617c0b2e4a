"""Making a view from one's own cards, and taking it on by a move."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set

from .._actions.actions import Action, Hidden, Renege, actor, cards_of
from .._actions.parsing import Misreading
from .._actions.refusal import IllegalAction, Reason
from .._base.arguments import short_list, short_text, wrong_type
from .._base.errors import ParseError, Unsupported
from .._cards.card import Card, CardsLike, as_cards
from .._cards.masks import mask_of
from .._course.course import Course, Move, move_from
from .._course.facts import course_of, moves_of, scored
from .._course.legality import objection, refusal
from .._rules.form import as_seat
from .following import Follower, not_held, refused, why_impossible
from .past import from_kitty, handed, having_taken, parted_with
from .view import View, holding_in, sees_cards, sees_holding, view_at, without


def view_from_cards(
    start: Course, seat: int | None, holding: CardsLike, history: object, taken: CardsLike
) -> View:
    """The view of a seat that now holds these cards, if some deal allows this history."""
    cards, follower = as_cards(holding), Follower(start, seat)
    for number, entry in enumerate(_entries(history), 1):
        try:
            follower.follow_as_seen(_action_at(follower.course, entry, seat))
        except IllegalAction as error:
            message = f"move {number} of the history: {error}"
            raise IllegalAction(message, error.reason, error.seat, error.action) from None
        except ParseError as error:
            raise ParseError(f"move {number} of the history: {error}") from None
    return having_taken(follower.view(cards), as_cards(taken))


def _entries(history: object) -> Sequence[object]:
    if isinstance(history, str):
        text = re.sub(r"(?i)(go under \w+), *(\w+),", r"\1 \2 ", short_text(history, "history"))
        parts = text.replace("\n", ",").split(",")
        return [part.strip() for part in parts if part.strip()]
    if isinstance(history, bytes | Set | Mapping) or not isinstance(history, Iterable):
        raise wrong_type("history", "text or a list of actions", history)
    return short_list(history, "actions")


def _action_at(course: Course, entry: object, viewer: int | None) -> Action:
    stage, named = course.stage, None
    if isinstance(entry, tuple | list) and len(entry) == 2:
        named, entry = as_seat(entry[0], stage.rules), entry[1]
    action = stage.hears(entry, stage.bare_card_for(course.turn == viewer))
    if isinstance(action, Misreading):
        raise action.error()
    if course.turn is None:
        raise IllegalAction("the hand is over", Reason.HAND_OVER, named, action)
    if named not in (None, seat := actor(action, course.turn)):
        message = f"seat {named} is out of turn: seat {seat} is to act"
        raise IllegalAction(message, Reason.OUT_OF_TURN, named, action)
    return action


def view_moved(view: View, action: Action) -> View:
    """The view after an action by any seat, if some deal allows it."""
    course = course_of(view)
    if course.turn == view.seat:
        if broken := objection(course, action, holding_in(view)):
            raise refusal(course, action, holding_in(view), broken)
        if not isinstance(action, Renege) or action.partner is None:
            move = move_from(course, action)
            return _view_after(view, move, _holding_after(view, move))

    past = moves_of(view)
    follower = Follower(past[0].before if past else course, view.seat, past)
    move = follower.follow(action)
    cards = _holding_after(view, move)
    if len(cards) != mask_of(cards).bit_count() or not follower.fits(mask_of(cards)):
        mine = [card for card in cards_of(action) if card in view.holding]
        broken = not_held(mine[0], f"seat {view.seat} holds it") if mine else why_impossible(move)
        raise refused(move.seat, action, broken)
    return _view_after(view, move, cards)


def _view_after(view: View, move: Move, cards: Sequence[Card]) -> View:
    laid = view._seen_laid
    if isinstance(hidden := move.after.action, Hidden):
        laid += (move.action if sees_cards(view.seat, move) else hidden,)
    return scored(view_at(move.after, view.seat, mask_of(cards), laid, view._taken))


def _holding_after(view: View, move: Move) -> list[Card]:
    if (seat := view.seat) is None:
        return []
    if not sees_holding(move.before, seat):
        raise _unknown(seat, "now looks at its cards")
    if from_kitty(move, seat):
        raise _unknown(seat, "now takes cards from the kitty")
    if isinstance(move.action, Hidden) and sees_cards(seat, move):
        raise _unknown(seat, f"is given a card that '{move.action}' does not name")
    return [*without(view.holding, parted_with(move, seat)), *handed(move, seat, ())]


def _unknown(seat: int, why: str) -> Unsupported:
    return Unsupported(
        f"seat {seat} {why}, so this view cannot tell its holding: "
        "make another with new_view, from the holding and the history"
    )
