"""`RuleBot`, and its advice."""

from typing import final

import attrs

from ... import Action, Discard, GameView, Phase, View
from ..._base.values import Value
from ..._kernel import course_of, holding_in
from .._advice import Advice
from .._turn import hand_to_act_in
from .before_play import before_play
from .playout import Playout
from .stakes import stakes_in


def advise(view: View | GameView) -> Advice:
    """What :class:`RuleBot` would do for the seat to act, and why.

    >>> advise(view(new_hand(seed=1), 1))
    Advice(action=Pass(), reason='your side would make diamonds hardly ever, ...')
    """
    hand = hand_to_act_in(view)
    if hand.phase is not Phase.PLAYING:
        return before_play(course_of(hand), holding_in(hand), stakes_in(view))
    laid_away = [action.card for _, action in hand.history if isinstance(action, Discard)]
    return Playout(course_of(hand), laid_away).advice(holding_in(hand))


@final
@attrs.frozen
class RuleBot(Value):
    """Plays by rules of thumb, at once. Given a :class:`~euchre.GameView`, it minds the score.

    >>> RuleBot()(view(new_hand(seed=1), 1))
    Pass()
    """

    def __call__(self, view: View | GameView) -> Action:
        return advise(view).action
