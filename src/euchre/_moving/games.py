"""A hand or a ruling in a game, or in a view of one."""

from __future__ import annotations

from collections import deque
from typing import Any

from .._actions.actions import Action
from .._actions.refusal import IllegalAction, Reason
from .._base.errors import EuchreError
from .._course.scoring import result
from .._states.any_state import at_step
from .._states.game import AnyGame, GameFacts, score_of
from .._states.hand import HandState
from .._states.log import Ruling
from .._states.view import View
from .winning import score_after_hand, score_after_ruling


def with_hand(game: AnyGame, hand: HandState | View) -> AnyGame:
    """The game with this as its latest hand, which is entered in the log if it is over."""
    course = hand._course
    if course.stage.turn is not None:
        return game._with_live(hand)
    return game._with_entry(hand, None, score_after_hand(score_of(game), result(course)))


def with_ruling(game: AnyGame, ruling: Ruling) -> AnyGame:
    """The game after a ruling, if this is a time for it."""
    if game.is_over or (ruling.kind == "void_hand" and not game._live):
        raise between_hands(game, ruling.seat, None)
    if ruling.dealer is not None and game._live:
        message = "a hand is still in play, so its dealer cannot be changed: void it first"
        raise IllegalAction(message, Reason.HAND_IN_PLAY)
    last = game._log.last
    score = score_after_ruling(score_of(game), ruling, last._course if last else None)
    return game._with_entry(game._live, ruling, score)


def with_rulings_due(game: AnyGame, rulings: deque[tuple[int, Ruling]]) -> AnyGame:
    """In loading a game: make those of the rulings that come before its next deal."""
    while rulings and not game._live and rulings[0][0] == game.step + 1:
        game = with_ruling(game, rulings.popleft()[1])
    return game


def with_saved_hand(
    game: AnyGame, hand: HandState | View, rulings: deque[tuple[int, Ruling]]
) -> AnyGame:
    """In loading a game: take in its next hand, with the rulings that were made during it."""
    check_ready_to_deal(game)
    if hand.dealer != game.dealer:
        raise EuchreError(f"it is the deal of seat {game.dealer}")
    most_moves = hand.step - 1 if hand.is_over else hand.step  # while it was still in play
    while rulings and rulings[0][0] > game.step:
        # One step is the deal, and one is the ruling.
        moves_made = rulings[0][0] - game._log.settled_steps - 2
        if moves_made > most_moves:
            break
        game = with_hand(game, at_step(hand, moves_made))
        game = with_ruling(game, rulings.popleft()[1])
        if not game._live:
            if moves_made < hand.step:
                raise EuchreError("this hand goes on after the ruling that ended it")
            return game
    return with_hand(game, hand)


def check_ready_to_deal(game: GameFacts[Any]) -> None:
    if game.is_over:
        raise between_hands(game, None, None)
    if game._live:
        message = f"a hand is still in play: seat {game.turn} is to act"
        raise IllegalAction(message, Reason.HAND_IN_PLAY)


def between_hands(game: GameFacts[Any], seat: int | None, action: Action | None) -> IllegalAction:
    if game.is_over:
        return IllegalAction("the game is over", Reason.GAME_OVER, seat, action)
    message = "no hand is in play: deal one with next_hand"
    return IllegalAction(message, Reason.NEEDS_DEAL, seat, action)
