"""`advise`."""

from __future__ import annotations

from ... import GameView, View, legal_actions
from ..._moving.legality import house_objections
from .._model.position import Position
from .._stakes import Stakes
from .._turn import hand_to_act_in
from .advice import Advice, AdviceKind
from .for_cards import reason_for_card
from .for_words import reason_for_word


def advise(view: View | GameView) -> Advice:
    """Give a hint to a player.

    :param view: The view of the seat to act. That of a game makes the hint mind the score.
    :returns: What `RuleBot` would do, and why.
    :raises EuchreError: If it is not that seat's turn.

    >>> advise(view(new_hand(seed=1), 1))
    Advice(action=Pass(), reason='your side would make diamonds ...', kind=AdviceKind.TOO_WEAK)
    """
    hand = hand_to_act_in(view)
    forbidden = house_objections(hand)
    if len(legal := legal_actions(hand)) == 1:
        if forbidden:
            return Advice(legal[0], "the house rules forbid everything else", AdviceKind.FORCED)
        what = "card that you may choose" if hasattr(legal[0], "card") else "thing that you may say"
        return Advice(legal[0], f"it is the only {what}", AdviceKind.FORCED)
    position = Position(view)
    action = position.best(options := position.own_options())
    if card := getattr(action, "card", None):
        kind, reason = reason_for_card(position, position.bit(position.hand, card))
    else:
        kind, reason = reason_for_word(position, action, options)
        if view is not hand and action != position.best(Position(hand, Stakes()).own_options()):
            reason += ", and at this score that is the best chance to win the game"
    if (
        forbidden
        and position.best(position.options(position.hand, position.deal, [*legal, *forbidden]))
        in forbidden
    ):
        reason = f"{reason} (the house rules forbid the usual choice)"
    return Advice(action, reason, kind)
