"""A move in a hand, or in a view of one."""

from collections.abc import Sequence
from typing import overload

from .._actions.actions import Action, Claim, Concede, Hidden, Renege, cards_of
from .._actions.refusal import IllegalAction, Reason
from .._base.errors import Unsupported
from .._cards.card import Card
from .._cards.masks import cards_in, mask_of, without
from .._course.course import Move, start_of
from .._house.asking import as_ruled, move_from
from .._states.any_state import from_kitty, handed, parted_with
from .._states.facts import moves_of, partner_or_maker
from .._states.hand import HandState, hand_after
from .._states.view import View, as_seen_by, sees_cards, sees_holding
from .claims import NOT_SURE, is_sure_of_the_rest
from .following import Follower, not_held, plain_refusal, why_belied, why_impossible
from .legality import movers_view, objection, refusal_with_advice


def check_action(hand: HandState | View, action: Action) -> None:
    """Refuse an action that breaks a rule, and let a sound early end through.

    Another seat's move in a view cannot be judged here, so `moved` checks that some deal allows it.
    """
    seen = movers_view(hand)
    if seen.seat != seen.turn:
        return
    if broken := objection(seen, action):
        if isinstance(action, Concede):  # It need not come from the seat to act.
            raise plain_refusal(action.seat, action, broken)
        raise refusal_with_advice(seen, action, broken)
    if isinstance(action, Claim) and not is_sure_of_the_rest(seen):
        raise plain_refusal(seen.seat or 0, action, NOT_SURE)
    if isinstance(hand, HandState) and isinstance(action, Renege):
        _check_partner(hand, action)


def _check_partner(hand: HandState, action: Renege) -> None:
    if action.partner not in (None, partner_or_maker(hand)):
        message = f"seat {action.partner} is not the maker's partner"
        raise IllegalAction(message, Reason.NOT_IN_RULES, hand.turn, action)


@overload
def moved(hand: HandState, action: Action) -> HandState: ...
@overload
def moved(hand: View, action: Action) -> View: ...
def moved(hand: HandState | View, action: Action) -> HandState | View:
    """A hand or a view after an action that has been checked."""
    if not isinstance(hand, HandState):
        return _view_moved(hand, action)
    course = hand._course.after(action)
    if course.opening.form.house.bears_on_course:
        course = as_ruled(course)
    return hand_after(hand, action, course)


def _view_moved(view: View, action: Action) -> View:
    # A renege that names the partner also tells where another seat's card is.
    names_partner = isinstance(action, Renege) and action.partner is not None
    if view.turn != view.seat or names_partner:
        return _followed(view, action)
    move = move_from(view._course, action)
    return _view_after(view, move, _holding_after(view, move))


def _followed(view: View, action: Action) -> View:
    """The view after a move that shows something of the unseen cards, if some deal allows it."""
    follower = Follower(start_of(view._course), view.seat, moves_of(view))
    move = follower.follow(action)
    cards = _holding_after(view, move)
    holding = mask_of(cards)
    if len(cards) == holding.bit_count():
        follower.end_with(holding)
        if follower.is_possible():
            _check_earlier_moves(follower, move)
            return _view_after(view, move, cards)
    shown = action.cards if isinstance(action, Claim) else cards_of(action)
    if own := [card for card in shown if card in cards_in(view._holding)]:
        raise plain_refusal(move.seat, action, not_held(own[0], f"seat {view.seat} holds it"))
    raise plain_refusal(move.seat, action, why_impossible(move))


def _check_earlier_moves(follower: Follower, move: Move) -> None:
    if belied := follower.belied_move():
        broken = why_belied(belied)
        words = f"cannot {move.action}, or {broken.words}"
        raise plain_refusal(move.seat, move.action, broken._replace(words=words))


def _view_after(view: View, move: Move, cards: Sequence[Card]) -> View:
    laid = view._laid
    if isinstance(move.after.action, Hidden):
        laid += (as_seen_by(view.seat, move),)
    return View(move.after, view.seat, mask_of(cards), laid, view._taken)


def _holding_after(view: View, move: Move) -> list[Card]:
    seat = view.seat
    if seat is None:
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
