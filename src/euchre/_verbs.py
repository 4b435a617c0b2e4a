"""The functions that take any state: a hand, a game, or a view of either."""

from __future__ import annotations

from collections.abc import Callable
from types import EllipsisType
from typing import TypeAlias, TypeVar, cast, overload

from ._actions.actions import Action, ActionLike, EarlyEnd, Play, verb_of
from ._actions.on_cards import PLAYS
from ._actions.parsing import Misreading, action_or_misreading
from ._actions.refusal import IllegalAction, Reason
from ._actions.speech import NO_ACTIONS
from ._base.arguments import LARGEST, instance, within, wrong_type
from ._base.errors import EuchreError, ParseError
from ._cards.card import CardLike
from ._course.facts import course_of
from ._course.legality import advice, choices
from ._game.game import (
    Game,
    GameFacts,
    GameView,
    between_hands,
    game_at_step,
    view_of_game,
    with_hand,
)
from ._hand.moving import checked, hand_at_step
from ._hand.state import HandState, movers_holding
from ._rules.form import as_seat
from ._seen.own_cards import view_moved
from ._seen.past import view_at_step
from ._seen.view import View, choices_in, holding_in, view_of_hand
from ._short_cuts import is_movers_key, with_short_cut

State: TypeAlias = HandState | Game | View | GameView
SameState = TypeVar("SameState", bound=State)

_KNOWN_PLAYS = PLAYS.known


def legal_actions(state: State) -> tuple[Action, ...]:
    """Everything that the seat to act may do.

    :param state: A hand, a game or a view of either.
    :returns: The actions, in a stable order. There are none when nobody is to act, or for a view
        whose seat is not. The tuple's ``in`` reads any spelling of an action or a card, and raises
        `ParseError` for text that is neither. Name a bower by `left_bower` or `right_bower`.

    >>> legal_actions(new_hand(seed=1))
    (Pass(), OrderUp(), OrderUp(alone=True))
    >>> "order it up" in legal_actions(new_hand(seed=1))
    True
    """
    if type(state) is HandState:
        if cards := state._playable:
            return _KNOWN_PLAYS.get(cards) or PLAYS.of(cards)
        course = state._course
        if (turn := course.turn) is None:
            return NO_ACTIONS
        if course.stage.minds_laid:
            return choices(course, movers_holding(state))
        return choices(course, state._layout.held[turn] & state._unplayed)
    if type(state) is GameView:
        return choices_in(state._live) if state._live else NO_ACTIONS
    if type(state) is View:
        return choices_in(state)
    check_state(state)
    return legal_actions(hand) if (hand := hand_in_play(state)) else NO_ACTIONS


@with_short_cut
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
    seat = checked_seat(state, seat)
    for given in actions:
        hand = hand_to_act(state, seat, given, None)
        state = after_action(state, hand, _action_in(hand, given))
    return state


def submit(state: SameState, action: ActionLike, *, seat: int | None, key: str) -> SameState:
    """Make a move that a client chose some time ago, if the position is still the same.

    So a double tap moves only once. No refusal tells what the seat may not know.

    :param state: The hand or game as it is now.
    :param action: The client's move, as for `apply`.
    :param seat: Who the server knows the client to be, with ``None`` for a spectator.
    :param key: The ``key`` of the view from which the client chose.
    :returns: A new state of the same kind.
    :raises IllegalAction: With `Reason.STALE` after another move, an undo or a new game. Next, with
        `Reason.OUT_OF_TURN` if the seat is not to act, and then as for `apply`.
    :raises ParseError: If the text is no action.

    >>> hand = new_hand(seed=1)
    >>> key = view(hand, 1).key
    >>> hand = submit(hand, "pass", seat=1, key=key)
    >>> submit(hand, "pass", seat=1, key=key)
    Traceback (most recent call last):
    euchre.IllegalAction: this move was chosen in another position: choose again from a new view
    """
    if is_movers_key(state, seat, key):
        return apply(state, action)
    check_state(state)
    instance(key, str, "key")
    seat = None if seat is None else within(seat, "seat", -LARGEST)
    if seat is not None and 0 <= seat < state.rules.players:
        if key != as_seen(state, seat).key:
            message = "this move was chosen in another position: choose again from a new view"
            raise IllegalAction(message, Reason.STALE, seat, _readable(state, action, None))
        if seat == state.turn:
            return apply(state, action)
    raise out_of_turn(state, seat, _readable(state, action, None))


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


def at_step(state: SameState, step: int) -> SameState:
    """A state as it was at one of its steps."""
    earlier: State
    if isinstance(state, HandState):
        earlier = hand_at_step(state, step)
    elif isinstance(state, View):
        earlier = view_at_step(state, step)
    else:
        earlier = game_at_step(state, step)
    return cast(SameState, earlier)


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
    if type(state) is Game:
        if type(seat) is not int or seat not in state._sheet.copies:
            seat = None if seat is None else as_seat(seat, state.rules)
        return view_of_game(state, seat)
    if not isinstance(state, HandState):
        raise wrong_type("state", "a HandState or a Game", state)
    return view_of_hand(state, None if seat is None else as_seat(seat, state.rules))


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
    if hand is None:
        why = "it ended before one was finished" if state.is_over else "deal one with next_hand"
        raise EuchreError(f"this game has no hand{' yet' * (not state.is_over)}: {why}")
    return hand


def as_seen(state: State, seat: int | None) -> View | GameView:
    """A seat's view of a hand or game. A view stays as it is."""
    if isinstance(state, Game):
        return view_of_game(state, seat)
    return view_of_hand(state, seat) if isinstance(state, HandState) else state


def check_state(state: object) -> None:
    if not isinstance(state, (HandState, Game, View, GameView)):
        raise wrong_type("state", "a hand, a game or a view", state)


def checked_seat(state: State, seat: int | EllipsisType | None) -> int | EllipsisType | None:
    check_state(state)
    return seat if seat is None or seat is ... else as_seat(seat, state.rules)


def hand_in_play(state: State) -> HandState | View | None:
    """The hand itself, or the one that a game is in the middle of."""
    return state._live if isinstance(state, GameFacts) else state


def hand_to_act(
    state: State,
    seat: int | EllipsisType | None,
    given: ActionLike,
    bare_card: Callable[[CardLike], Action] | None,
) -> HandState | View:
    """The hand in play, if the seat may act in it. No refusal here names a hidden card."""
    hand = hand_in_play(state)
    if hand and (turn := hand._course.turn) is not None and (seat is ... or seat == turn):
        return hand
    action = _readable(state, given, bare_card)
    if seat is None:
        raise out_of_turn(state, seat, action)
    seat = None if seat is ... else seat
    if hand is None:
        assert isinstance(state, Game | GameView)
        raise between_hands(state, seat, action)
    if hand.is_over:
        raise IllegalAction("the hand is over", Reason.HAND_OVER, seat, action)
    raise out_of_turn(state, seat, action)


def out_of_turn(state: State, seat: int | None, action: Action | None) -> IllegalAction:
    who = "a spectator" if seat is None else f"seat {seat}"
    mover = "nobody" if state.turn is None else f"seat {state.turn}"
    return IllegalAction(
        f"{who} is out of turn: {mover} is to act", Reason.OUT_OF_TURN, seat, action
    )


def _readable(
    state: State, given: ActionLike, bare_card: Callable[[CardLike], Action] | None
) -> Action | None:
    """The action for a refusal to carry, if it can be read."""
    hand = hand_in_play(state)
    try:
        if hand:
            read = hand._course.stage.hears(given, bare_card or hand._course.stage.bare_card)
        else:
            read = action_or_misreading(given, bare_card or Play)
    except ParseError:  # it is too long to read
        return None
    return None if isinstance(read, Misreading) else read


def _action_in(hand: HandState | View, given: ActionLike) -> Action:
    course = course_of(hand)
    is_anothers = isinstance(hand, View) and hand.seat != hand.turn
    action = course.stage.hears(given, course.stage.bare_card_for(not is_anothers))
    if isinstance(action, Misreading):
        if is_anothers:
            raise action.error()
        # With the mover's cards known, there is better advice than how to write any action.
        holding = holding_in(hand) if isinstance(hand, View) else movers_holding(hand)
        raise Misreading(action.cause, advice(course, holding)).error()
    if isinstance(action, EarlyEnd):
        message = f"apply takes only legal actions: to end a hand so, call {verb_of(action)}()"
        raise IllegalAction(message, Reason.NOT_IN_RULES, hand.turn, action)
    return action


def after_action(state: SameState, hand: HandState | View, action: Action) -> SameState:
    after = checked(hand, action) if isinstance(hand, HandState) else view_moved(hand, action)
    return with_hand(state, after) if isinstance(state, GameFacts) else after  # type: ignore[return-value]
