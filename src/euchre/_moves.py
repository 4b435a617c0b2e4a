"""The functions that take a hand or a game from one state to the next."""

from collections.abc import Callable
from inspect import signature
from typing import Any, TypeVar, overload

from ._actions import Action, ActionLike, Discard, Play, Renege
from ._arguments import wrong_type
from ._cards import Card, CardLike, find_card
from ._errors import IllegalAction, ParseError, Reason
from ._game import Game, GameFacts, GameView, between_hands, entered, view_of_game
from ._hand import HandState, checked, moved_to, movers_holding
from ._menus import PLAYS
from ._notation import parse_action
from ._preparing import Discarding
from ._refusals import advice, choices
from ._seats import as_seat
from ._table import play
from ._view import View, view_of_hand

State = TypeVar("State", HandState, Game)

_NOTHING: Any = object()
_LOW, _HIGH = PLAYS.low, PLAYS.high


def legal_actions(state: HandState | Game | View | GameView) -> tuple[Action, ...]:
    """Everything that the seat to act may do, in a stable order.

    It is empty when nobody is to act, and for a view when it is not its seat's turn.

    >>> legal_actions(new_hand(seed=1))
    (Pass(), OrderUp(), OrderUp(alone=True))
    """
    if type(state) is HandState:
        if cards := state._playable:
            try:  # `PLAYS.of`, without the call
                return _LOW[cards & 0xFFFF] + _HIGH[cards >> 16]  # type: ignore[no-any-return]
            except (IndexError, TypeError):
                return PLAYS.of(cards)
        if state.turn is None:
            return ()
        return state._stage.always or state._stage.choices(state._layout[0][state.turn])
    if isinstance(state, View):
        is_its_turn = state.seat is not None and state.seat == state.turn
        return choices(state._table, state._holding) if is_its_turn else ()
    if isinstance(state, GameFacts):
        return legal_actions(state._live) if state._live else ()
    raise wrong_type("state", "a hand, a game or a view", state)


def apply(
    state: State, _first: ActionLike = _NOTHING, *actions: ActionLike, seat: int | None = None
) -> State:
    """The hand or game after the actions, which may be text, or bare cards where one is asked for.

    An action is accepted exactly when :func:`legal_actions` lists it. A server should pass
    ``seat``, which refuses a move out of turn before any message can name the mover's cards.

    >>> apply(new_hand(seed=1), "pass", OrderUp(alone=True)).contract.maker
    2
    >>> apply(new_hand(seed=1), "pass", seat=3)
    Traceback (most recent call last):
    euchre.IllegalAction: seat 3 is out of turn: seat 1 is to act
    """
    if seat is None and type(state) is HandState and not actions:
        # The common case, tuned: one legal action on a hand. Anything else falls through.
        action = _first
        if type(action) is Play:
            if action.card._bit & state._playable:
                return play(state, action)
        elif following := state._stage.shortcuts.get(id(action)):
            return moved_to(state, action, following)  # type: ignore[arg-type]
        elif type(action) is Discard and isinstance(stage := state._stage, Discarding):
            bit = action.card._bit
            if bit & state._layout[0][stage.seat] and not bit & stage.barred:
                return moved_to(state, action, stage.then)

    seat = _checked_seat(state, seat)
    for given in actions if _first is _NOTHING else (_first, *actions):
        state = _act(state, given, seat)
    return state


# `_first` is only the first of the actions, taken apart to save a tuple a move.
_whole = signature(apply)
vars(apply)["__signature__"] = _whole.replace(
    parameters=[each for name, each in _whole.parameters.items() if name != "_first"]
)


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
    if isinstance(state, Game):
        sheet, hand = state._sheet, state._live
        if hand:
            return Game(sheet, undo(hand) if hand._before else None)
        if sheet.before and sheet.hand:
            return Game(sheet.before, undo(sheet.hand))
    elif isinstance(state._before, HandState):
        return state._before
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


def _act(state: State, given: ActionLike, seat: int | None) -> State:
    hand = _hand_to_act(state, seat, given, None)
    try:
        action = _read(given, hand._stage.bare_card)
    except ParseError as error:  # here there is better advice than how to write any action
        cause = str(error).rsplit(": write", 1)[0]
        raise ParseError(f"{cause}: {advice(hand, movers_holding(hand))}") from None
    if isinstance(action, Renege):
        message = "apply takes only legal actions: record a renege with renege()"
        raise IllegalAction(message, Reason.NOT_IN_RULES, hand.turn, action)
    return _with_hand(state, checked(hand, action))


def _read(given: ActionLike, bare_card: Callable[[Card], Action]) -> Action:
    if isinstance(given, str):
        card = find_card(given)
        return bare_card(card) if card else parse_action(given)
    if isinstance(given, Card):
        return bare_card(given)
    if not isinstance(given, Action):
        raise wrong_type("an action", "an action, a card or text", given)
    return given


def _hand_to_act(
    state: HandState | Game, seat: int | None, given: ActionLike, bare_card: type[Renege] | None
) -> HandState:
    """The hand in play, if the seat may act in it. No refusal here names a hidden card."""
    hand = state._live if isinstance(state, Game) else state
    if hand and hand.turn is not None and seat in (None, hand.turn):
        return hand
    try:
        action = _read(given, bare_card or (hand._stage.bare_card if hand else Play))
    except ParseError:
        action = None
    if hand is None:
        assert isinstance(state, Game)
        raise between_hands(state._sheet, seat, action)
    if hand.turn is None:
        raise IllegalAction("the hand is over", Reason.HAND_OVER, seat, action)
    message = f"seat {seat} is out of turn: seat {hand.turn} is to act"
    raise IllegalAction(message, Reason.OUT_OF_TURN, seat, action)


def _with_hand(state: State, hand: HandState) -> State:
    if isinstance(state, Game):
        return Game(*entered(state._sheet, hand))
    return hand
