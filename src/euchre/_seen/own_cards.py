"""Making a view from one's own cards, and taking it on by a move."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set

from .._actions.actions import Action, ActionLike, Hidden, Play, cards_of
from .._actions.parsing import as_action
from .._actions.refusal import IllegalAction, Reason
from .._base.arguments import instance, short_list, short_text, wrong_type
from .._base.errors import ParseError, Unsupported
from .._cards.card import Card, CardLike, CardsLike, as_card, as_cards
from .._cards.masks import mask_of
from .._course.course import Course, Move, move_from, opening
from .._course.facts import course_of, moves_of, scored
from .._course.legality import objection, refusal
from .._hand.deal import check_upcard
from .._rules.form import as_seat, form_of
from .._rules.rules import STANDARD, Rules
from .following import Follower, not_held, refused, why_impossible
from .past import from_kitty, handed, having_taken, parted_with
from .view import View, holding_in, sees_cards, sees_holding, view_at, without


def new_view(
    holding: CardsLike,
    *,
    seat: int | None,
    dealer: int = 0,
    upcard: CardLike | None = None,
    rules: Rules = STANDARD,
    history: Iterable[ActionLike | tuple[int, ActionLike]] | str = (),
    taken: CardsLike = (),
) -> View:
    """A view made from one's own cards, when the rest of the deal is unknown.

    ``holding`` is what the seat holds now. ``history`` has the actions so far, each alone or after
    its seat, in a list or as text with commas between them. Write ``discard ?``, ``give ?`` or
    ``go under ?`` for a move whose cards the seat did not see. If it took cards from the kitty,
    name them as ``taken``, so that :func:`undo` and a review can go back past that moment.

    If no deal could have led here, an impossible move raises :exc:`IllegalAction` and impossible
    cards raise :exc:`InvalidDeal`.

    >>> seen = new_view("JH AH 9H AS KC", seat=2, upcard="TH", history="pass")
    >>> legal_actions(seen)
    (Pass(), OrderUp(), OrderUp(alone=True))
    >>> new_view("JH AH TH AS KC", seat=2, upcard="TH")
    Traceback (most recent call last):
    euchre.InvalidDeal: seat 2 cannot hold TH: it is the up-card, which nobody has taken
    """
    cards, form = as_cards(holding), form_of(instance(rules, Rules, "rules"))
    seat = None if seat is None else as_seat(seat, rules)
    turned = None if upcard is None else as_card(upcard)
    check_upcard(turned, form)
    follower = Follower(opening(form, as_seat(dealer, rules, "dealer"), turned), seat)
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
    seat = course.turn
    if isinstance(entry, tuple | list) and len(entry) == 2:
        seat, entry = as_seat(entry[0], course.stage.rules), entry[1]
    action = as_action(entry, course.stage.bare_card if course.turn == viewer else Play)
    if course.turn is None:
        raise IllegalAction("the hand is over", Reason.HAND_OVER, seat, action)
    if seat != course.turn:
        message = f"seat {seat} is out of turn: seat {course.turn} is to act"
        raise IllegalAction(message, Reason.OUT_OF_TURN, seat, action)
    return action


def view_moved(view: View, action: Action) -> View:
    """The view after an action by any seat, if some deal allows it."""
    course = course_of(view)
    if course.turn == view.seat:
        if broken := objection(course, action, holding_in(view)):
            raise refusal(course, action, holding_in(view), broken)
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
