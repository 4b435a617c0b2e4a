"""The functions that take any state: a hand, a game, or a view of either."""

from typing import TypeVar, overload

from ._actions.actions import Action, ActionLike, Discard, Give, Play, Renege
from ._actions.parsing import Misreading, read_action
from ._actions.refusal import IllegalAction, Reason
from ._base.arguments import wrong_type
from ._base.errors import ParseError
from ._cards.card import Card, CardLike
from ._course.facts import course_of
from ._course.legality import advice, choices
from ._game.game import (
    Game,
    GameView,
    between_hands,
    game_before,
    live_hand,
    view_of_game,
    with_hand,
)
from ._hand.moving import checked, hand_before, tuned_apply, tuned_legal_actions
from ._hand.state import HandState, movers_holding
from ._rules.form import as_seat
from ._seen.view import View, choices_in, view_of_hand

State = TypeVar("State", HandState, Game)


@tuned_legal_actions
def legal_actions(state: HandState | Game | View | GameView) -> tuple[Action, ...]:
    """Everything that the seat to act may do, in a stable order.

    It is empty when nobody is to act, and for a view when it is not its seat's turn.

    >>> legal_actions(new_hand(seed=1))
    (Pass(), OrderUp(), OrderUp(alone=True))
    """
    if isinstance(state, View):
        return choices_in(state)
    if isinstance(state, GameView):
        return choices_in(seen) if (seen := live_hand(state)) else ()
    if not isinstance(state, (HandState, Game)):
        raise wrong_type("state", "a hand, a game or a view", state)
    hand = live_hand(state) if isinstance(state, Game) else state
    return choices(course_of(hand), movers_holding(hand)) if hand and not hand.is_over else ()


@tuned_apply
def apply(state: State, *actions: ActionLike, seat: int | None = None) -> State:
    """The hand or game after the actions, which may be text, or bare cards where one is asked for.

    An action is accepted exactly when :func:`legal_actions` lists it. A server should pass
    ``seat``, which refuses a move out of turn before any message can name the mover's cards.

    >>> apply(new_hand(seed=1), "pass", OrderUp(alone=True)).contract.maker
    2
    >>> apply(new_hand(seed=1), "pass", seat=3)
    Traceback (most recent call last):
    euchre.IllegalAction: seat 3 is out of turn: seat 1 is to act
    """
    seat = _checked_seat(state, seat)
    for given in actions:
        hand = _hand_to_act(state, seat, given, None)
        state = _with_hand(state, checked(hand, _action_in(hand, given)))
    return state


def renege(state: State, card: CardLike | Play, *, seat: int | None = None) -> State:
    """Play a card that fails to follow suit, and end the hand with the penalty.

    :func:`apply` refuses such a card. This is for refereeing a table where it was played anyway.
    ``card`` may also be the :class:`Play` that was refused.

    >>> hand = apply(new_hand(seed=1), "pass", "order alone", "TC")
    >>> renege(hand, "QD").points
    (0, 2, 0, 2)
    """
    seat = _checked_seat(state, seat)
    given = card.card if isinstance(card, Play) else card
    hand = _hand_to_act(state, seat, given, Renege)
    return _with_hand(state, checked(hand, Renege(given)))


def undo(state: State) -> State:
    """The hand or game before its last action or deal.

    Whoever saw the later state keeps what it showed, so an undo can unhide cards.

    >>> hand = new_hand(seed=1)
    >>> undo(apply(hand, "order")) == hand
    True
    """
    _checked_seat(state, None)
    if before := game_before(state) if isinstance(state, Game) else hand_before(state):
        return before
    raise IllegalAction("there is nothing to undo", Reason.NOTHING_TO_UNDO)


@overload
def view(state: HandState, seat: int | None) -> View: ...
@overload
def view(state: Game, seat: int | None) -> GameView: ...
def view(state: HandState | Game, seat: int | None) -> View | GameView:
    """What one seat knows of a hand or game. ``None`` gives a spectator's view.

    >>> hand = new_hand(seed=1)
    >>> view(hand, 2).holding == hand.holdings[2], view(hand, None).holding
    (True, ())
    """
    seat = _checked_seat(state, seat)
    return view_of_game(state, seat) if isinstance(state, Game) else view_of_hand(state, seat)


def _checked_seat(state: HandState | Game, seat: int | None) -> int | None:
    if not isinstance(state, (HandState, Game)):
        raise wrong_type("state", "a HandState or a Game", state)
    return None if seat is None else as_seat(seat, state.rules)


def _hand_to_act(
    state: HandState | Game, seat: int | None, given: ActionLike, bare_card: type[Renege] | None
) -> HandState:
    """The hand in play, if the seat may act in it. No refusal here names a hidden card."""
    hand = live_hand(state) if isinstance(state, Game) else state
    if hand and not hand.is_over and (seat is None or seat == hand.turn):
        return hand
    try:
        read = _read(given, bare_card or (course_of(hand).stage.bare_card if hand else Play))
    except ParseError:  # it is too long to read
        read = None
    action = None if isinstance(read, Misreading) else read
    if hand is None:
        assert isinstance(state, Game)
        raise between_hands(state, seat, action)
    if hand.is_over:
        raise IllegalAction("the hand is over", Reason.HAND_OVER, seat, action)
    message = f"seat {seat} is out of turn: seat {hand.turn} is to act"
    raise IllegalAction(message, Reason.OUT_OF_TURN, seat, action)


def _action_in(hand: HandState, given: ActionLike) -> Action:
    course = course_of(hand)
    action = _read(given, course.stage.bare_card)
    if isinstance(action, Misreading):  # here there is better advice than how to write any action
        raise Misreading(action.cause, advice(course, movers_holding(hand))).error()
    if isinstance(action, Renege):
        message = "apply takes only legal actions: record a renege with renege()"
        raise IllegalAction(message, Reason.NOT_IN_RULES, hand.turn, action)
    return action


def _read(
    given: ActionLike, bare_card: type[Play | Discard | Give | Renege]
) -> Action | Misreading:
    if isinstance(given, str):
        return read_action(given, bare_card)
    if isinstance(given, Card):
        return bare_card(given)
    if not isinstance(given, Action):
        raise wrong_type("an action", "an action, a card or text", given)
    return given


def _with_hand(state: State, hand: HandState) -> State:
    return with_hand(state, hand) if isinstance(state, Game) else hand
