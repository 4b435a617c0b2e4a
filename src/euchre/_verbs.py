"""The functions that take any state: a hand, a game, or a view of either."""

from __future__ import annotations

from collections.abc import Callable
from types import EllipsisType
from typing import Any, overload

from ._actions.actions import Action, ActionLike, Play
from ._actions.base import EarlyEnd, verb_of
from ._actions.choices import heard
from ._actions.parsing import Misreading, action_or_misreading
from ._actions.refusal import IllegalAction, Reason
from ._base.arguments import LARGEST, instance, within, wrong_type
from ._base.errors import EuchreError, ParseError
from ._cards.card import Card, CardLike
from ._moving.games import between_hands, with_hand
from ._moving.legality import advice, legal_actions, movers_view
from ._moving.moves import check_action, moved
from ._rules.form import as_seat
from ._states.any_state import SameState, State, as_seen, at_step, check_state, hand_in_play
from ._states.game import Game, GameView, view_of_game
from ._states.hand import HandState
from ._states.view import View, view_of_hand


def apply(
    state: SameState, *actions: ActionLike, seat: int | EllipsisType | None = ...
) -> SameState:
    """Make one move, or several in a row.

    A hand or a game accepts an action exactly when `legal_actions` lists it. A view also accepts
    another seat's move, if some deal allows it.

    :param state: A hand, a game or a view of either.
    :param actions: Actions, their text, or bare cards where one is asked for. Text may be what
        players say where the position makes it plain: ``alone`` or the turned suit's name in round
        one, ``next`` in round two, ``right bower``, ``the king of hearts``.
    :param seat: Who is moving, with ``None`` for a spectator. Leave it out to move for whoever is
        to act.
    :returns: A new state of the same kind.
    :raises IllegalAction: If a move is against the rules, or it is not the turn of ``seat``.
    :raises ParseError: If some text is no action.
    :raises Unsupported: If a move hands a view's own seat unknown cards, such as a widow. Go on
        with `new_view`.

    >>> apply(new_hand(seed=1), "pass", OrderUp(alone=True)).contract.maker
    2
    >>> apply(new_hand(seed=1), "pass", seat=3)
    Traceback (most recent call last):
    euchre.IllegalAction: seat 3 is out of turn: seat 1 is to act
    """
    if seat is not ... or not actions:
        seat = checked_seat(state, seat)
    for given in actions:
        hand: Any = state if isinstance(state, (HandState, View)) else hand_in_play(state)
        if hand is None or (seat is not ... and seat != hand._course.stage.turn):
            raise _cannot_act(state, seat, given)
        action = given if isinstance(given, Action) else _action_heard(hand, given, seat)
        if action not in legal_actions(hand):
            _check_unlisted(hand, action, seat)
        after = moved(hand, action)
        state = after if hand is state else with_hand(state, after)  # type: ignore[type-var]
    return state


def submit(state: SameState, action: ActionLike, *, seat: int | None, key: str) -> SameState:
    """Make a move that a client chose some time ago, if the position is still the same.

    So a double tap moves only once. A position that `undo` brings back has its old key again.
    No refusal tells what the seat may not know.

    :param state: The hand or game as it is now.
    :param action: The client's move, as for `apply`.
    :param seat: Who the server knows the client to be, with ``None`` for a spectator.
    :param key: The ``key`` of the view from which the client chose.
    :returns: A new state of the same kind.
    :raises IllegalAction: With `Reason.STALE` if the key is that of another position. Next, with
        `Reason.OUT_OF_TURN` if the seat is not to act, and then as for `apply`.
    :raises ParseError: If the text is no action.

    >>> hand = new_hand(seed=1)
    >>> key = view(hand, 1).key
    >>> hand = submit(hand, "pass", seat=1, key=key)
    >>> submit(hand, "pass", seat=1, key=key)
    Traceback (most recent call last):
    euchre.IllegalAction: this move was chosen in another position: choose again from a new view
    """
    check_state(state)
    instance(key, str, "key")
    seat = None if seat is None else within(seat, "seat", -LARGEST)
    is_seated = seat in range(state.rules.players)
    if is_seated and key != as_seen(state, seat).key:
        message = "this move was chosen in another position: choose again from a new view"
        raise IllegalAction(message, Reason.STALE, seat, _readable(state, action))
    if not is_seated or seat != state.turn:
        raise out_of_turn(state, seat, _readable(state, action))
    return apply(state, action)


def undo(state: SameState, *, to: int | None = None) -> SameState:
    """Take back the last action, deal or ruling, or all of them since some step.

    :param state: A hand, a game or a view of either.
    :param to: The ``step`` to go back to, from 0 to the state's own.
    :returns: The state as it was at that step, or else one step earlier.
    :raises IllegalAction: If there is nothing to undo.
    :raises Unsupported: If a view must give back cards from the kitty, and lacks `View.taken`.

    >>> hand = new_hand(seed=1)
    >>> undo(apply(hand, "order")) == hand
    True
    >>> undo(apply(hand, "pass", "order", "TS"), to=1).history
    ((1, Pass()),)
    """
    check_state(state)
    if to is not None:
        return at_step(state, within(to, "to", 0, state.step))
    if not state.step:
        raise IllegalAction("there is nothing to undo", Reason.NOTHING_TO_UNDO)
    return at_step(state, state.step - 1)


@overload
def view(state: HandState, seat: int | None) -> View: ...
@overload
def view(state: Game, seat: int | None) -> GameView: ...
def view(state: HandState | Game, seat: int | None) -> View | GameView:
    """What one seat knows, which is safe to send to that player.

    :param state: A hand or a game.
    :param seat: The viewer, or ``None`` for a spectator.
    :returns: A `View` of a hand, or a `GameView` of a game.
    :raises EuchreError: If the table has no such seat.

    >>> hand = new_hand(seed=1)
    >>> view(hand, 2).holding == hand.holdings[2], view(hand, None).holding
    (True, ())
    """
    if not isinstance(state, (Game, HandState)):
        raise wrong_type("state", "a HandState or a Game", state)
    if seat is not None:
        seat = as_seat(seat, state.rules)
    return view_of_game(state, seat) if isinstance(state, Game) else view_of_hand(state, seat)


@overload
def hand_of(state: HandState | Game) -> HandState: ...
@overload
def hand_of(state: View | GameView) -> View: ...
def hand_of(state: State) -> HandState | View:
    """The hand in any state, so that code which takes hands and games alike needs no test.

    :param state: A hand, a game or a view of either.
    :returns: The ``hand`` of a game or of its view, and otherwise the state itself.
    :raises EuchreError: If the game has no hand yet.

    >>> hand_of(view(next_hand(new_game(), seed=1), 1)).decision
    Decision.ORDER
    """
    check_state(state)
    hand = state.hand if isinstance(state, (Game, GameView)) else state
    if hand is None and state.is_over:
        raise EuchreError("this game has no hand: it ended before one was finished")
    if hand is None:
        raise EuchreError("this game has no hand yet: deal one with next_hand")
    return hand


def checked_seat(state: State, seat: int | EllipsisType | None) -> int | EllipsisType | None:
    check_state(state)
    if seat is ... or seat is None:
        return seat
    return as_seat(seat, state.rules)


def hand_to_act(
    state: State,
    seat: int | EllipsisType | None,
    given: ActionLike,
    bare_card: Callable[[CardLike], Action] | None = None,
    *,
    in_any_turn: bool = False,
) -> HandState | View:
    """The hand in play, if the seat may act in it."""
    hand = hand_in_play(state)
    if hand is None or hand.is_over or not (in_any_turn or seat in (..., hand.turn)):
        raise _cannot_act(state, seat, given, bare_card)
    return hand


def _cannot_act(
    state: State,
    seat: int | EllipsisType | None,
    given: ActionLike,
    bare_card: Callable[[CardLike], Action] | None = None,
) -> IllegalAction:
    """Why it is not this seat's turn, or anybody's. No refusal here names a hidden card."""
    hand = hand_in_play(state)
    action = _readable(state, given, bare_card)
    if seat is None:
        return out_of_turn(state, seat, action)
    seat = None if seat is ... else seat
    if hand is None:
        assert isinstance(state, Game | GameView)
        return between_hands(state, seat, action)
    if hand.is_over:
        return IllegalAction("the hand is over", Reason.HAND_OVER, seat, action)
    return out_of_turn(state, seat, action)


def out_of_turn(state: State, seat: int | None, action: Action | None) -> IllegalAction:
    who = "a spectator" if seat is None else f"seat {seat}"
    mover = "nobody" if state.turn is None else f"seat {state.turn}"
    return IllegalAction(
        f"{who} is out of turn: {mover} is to act", Reason.OUT_OF_TURN, seat, action
    )


def _readable(
    state: State, given: ActionLike, bare_card: Callable[[CardLike], Action] | None = None
) -> Action | None:
    """The action for a refusal to carry, if it can be read."""
    hand = hand_in_play(state)
    try:
        if hand:
            stage = hand._course.stage
            read = heard(given, bare_card or stage.bare_card, stage)
        else:
            read = action_or_misreading(given, bare_card or Play)
    except ParseError:  # it is too long to read
        return None
    return None if isinstance(read, Misreading) else read


def _action_heard(
    hand: HandState | View, given: Card | str, seat: int | EllipsisType | None
) -> Action:
    stage = hand._course.stage
    if stage.turn is None:
        raise _cannot_act(hand, seat, given)
    is_own = isinstance(hand, HandState) or hand.seat == stage.turn
    action = heard(given, stage.bare_card_for(is_own), stage)
    if not isinstance(action, Misreading):
        return action
    if not is_own:
        raise action.error()
    # With the mover's cards known, there is better advice than how to write any action.
    raise Misreading(action.cause, advice(movers_view(hand))).error()


def _check_unlisted(
    hand: HandState | View, action: Action, seat: int | EllipsisType | None
) -> None:
    """Say why an action is not among the legal ones, unless it is another seat's in a view."""
    if hand.is_over:
        raise _cannot_act(hand, seat, action)
    if isinstance(action, EarlyEnd):
        message = f"apply takes only legal actions: to end a hand so, call {verb_of(action)}()"
        raise IllegalAction(message, Reason.NOT_IN_RULES, hand.turn, action)
    check_action(hand, action)
