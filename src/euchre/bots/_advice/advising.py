"""Giving a hint: the choice of `RuleBot`, with its reason."""

from __future__ import annotations

import attrs

from ... import Action, GameView, OrderUp, View, legal_actions
from ..._moving.legality import house_objections
from .._judgement import best_of, own_options
from .._model.position import Position
from .._stakes import Stakes
from .._turn import hand_to_act_in
from .advice import Advice, AdviceKind
from .for_cards import reason_for_card
from .for_words import is_donation, reason_for_word


def advise(view: View | GameView) -> Advice:
    """Give a hint to a player.

    :param view: The view of the seat to act. That of a game makes the hint mind the score.
    :returns: What `RuleBot` would do, and why.
    :raises EuchreError: If it is not that seat's turn.

    >>> advise(view(new_hand(seed=1), 1))
    Advice(action=Pass(), reason='your side would make diamonds ...', kind=AdviceKind.TOO_WEAK,
           chance=...)
    """
    hand = hand_to_act_in(view)
    forbidden = house_objections(hand)
    if len(legal := legal_actions(hand)) == 1:
        if forbidden:
            return Advice(legal[0], "the house rules forbid everything else", AdviceKind.FORCED)
        what = "card that you may choose" if hasattr(legal[0], "card") else "thing that you may say"
        return Advice(legal[0], f"it is the only {what}", AdviceKind.FORCED)
    position = Position(view)
    options = own_options(position)
    action = best_of(options)
    if card := getattr(action, "card", None):
        kind, reason = reason_for_card(position, card)
        advice = Advice(action, reason, kind)
    else:
        advice = Advice(action, *reason_for_word(position, action, options))
        if isinstance(view, GameView) and _is_for_the_score(hand, action):
            advice = _adding(advice, _of_the_score(view, action))
    if forbidden and best_of(position.options([*legal, *forbidden])) in forbidden:
        return _adding(advice, " (the house rules forbid the usual choice)")
    return advice


def _is_for_the_score(hand: View, action: Action) -> bool:
    """Whether another action would be chosen in a single hand."""
    return action != best_of(own_options(Position(hand, Stakes())))


def _of_the_score(game: GameView, action: Action) -> str:
    if action == OrderUp() and is_donation(game):
        return (
            ", and at this score it is a donation: a euchre does not lose the game, and their lone"
            " march would"
        )
    return ", and at this score that is the best chance to win the game"


def _adding(advice: Advice, words: str) -> Advice:
    return attrs.evolve(advice, reason=advice.reason + words)
