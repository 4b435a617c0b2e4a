"""Any of the four states: its hand in play, a seat's view of it, and its earlier steps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias, TypeVar, cast

from .._actions.actions import Hidden, cards_of
from .._base.arguments import wrong_type
from .._base.errors import Unsupported
from .._base.values import AnyState
from .._cards.card import Card
from .._cards.masks import mask_of, without
from .._course.course import Move
from .._stages.stage import Pile
from .facts import moves_of
from .game import AnyGame, Game, GameFacts, GameView, view_of_game
from .hand import HandState, hand_at_step
from .log import key_in_game
from .view import KeyParts, View, key_of, sees_holding, view_of_hand

State: TypeAlias = HandState | Game | View | GameView
SameState = TypeVar("SameState", bound=State)


def check_state(state: object) -> None:
    if not isinstance(state, AnyState):
        raise wrong_type("state", "a hand, a game or a view", state)


def hand_in_play(state: State) -> HandState | View | None:
    """The hand itself, or the one that a game is in the middle of."""
    if isinstance(state, GameFacts):
        return state._live
    check_state(state)
    return state


def as_seen(state: State, seat: int | None) -> View | GameView:
    """A seat's view of a hand or game. A view stays as it is."""
    if isinstance(state, Game):
        return view_of_game(state, seat)
    return view_of_hand(state, seat) if isinstance(state, HandState) else state


def key_parts(seen: View | GameView) -> KeyParts:
    return key_of(seen) if isinstance(seen, View) else key_in_game(seen._log, seen._live)


def at_step(state: SameState, step: int) -> SameState:
    """A state as it was at one of its steps."""
    earlier: State
    if isinstance(state, HandState):
        earlier = hand_at_step(state, step)
    elif isinstance(state, View):
        earlier = _view_at_step(state, step)
    else:
        earlier = _game_at_step(state, step)
    return cast(SameState, earlier)


def _game_at_step(game: AnyGame, step: int) -> AnyGame:
    while game._log.step > step:
        game = game._without_entry()
    steps_of_hand = step - game._log.settled_steps
    if game._live is None or not steps_of_hand:
        return game._with_live(None)
    return game._with_live(at_step(game._live, steps_of_hand - 1))  # one step is the deal


def _view_at_step(view: View, step: int) -> View:
    for move in reversed(moves_of(view)[step:]):
        view = view_before(view, move)
    return view


def view_before(view: View, move: Move) -> View:
    """A view as it was before its last move, worked back from what its seat holds now."""
    seat = view.seat
    if seat is None or not sees_holding(move.before, seat):
        return View(move.before, seat)
    taken = view._taken
    if from_kitty(move, seat):
        if not taken:
            raise Unsupported(
                f"this view does not say which cards seat {seat} took from the kitty, so it "
                "cannot go back further: give them to new_view as taken="
            )
        taken = 0
    cards = without(view.holding, handed(move, seat, view.taken))
    cards += parted_with(move, seat)
    laid = view._laid[:-1] if isinstance(move.after.action, Hidden) else view._laid
    return View(move.before, seat, mask_of(cards), laid, taken)


def from_kitty(move: Move, seat: int | None) -> int:
    """How many cards of the kitty a move hands to a seat."""
    return sum(t.count for t in move.after.transfers if t.source is Pile.KITTY and t.target == seat)


def handed(move: Move, seat: int, taken: Sequence[Card]) -> list[Card]:
    """The cards that a move hands to a seat, given those that it takes from the kitty."""
    cards: list[Card] = []
    for transfer in move.after.transfers:
        if transfer.target != seat:
            continue
        if transfer.source is Pile.KITTY:
            cards += taken
        elif transfer.source is Pile.UPCARD:
            assert move.before.opening.upcard
            cards.append(move.before.opening.upcard)
        else:
            cards += cards_of(move.action)
    return cards


def parted_with(move: Move, seat: int) -> tuple[Card, ...]:
    return cards_of(move.action) if move.seat == seat else ()
