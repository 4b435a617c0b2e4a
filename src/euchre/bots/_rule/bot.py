"""`RuleBot`, and its advice."""

from collections.abc import Sequence
from typing import final

import attrs

from ... import Action, Card, Discard, GameView, Phase, Play, View
from ..._base.values import Value
from ..._kernel import (
    Course,
    Mask,
    cards_in,
    choices,
    course_of,
    holding_in,
    house_objections,
    mask_of,
)
from .._advice import Advice
from .._turn import hand_to_act_in
from .before_play import before_play, next_best
from .playout import Playout
from .prospects import is_foreseen
from .stakes import Stakes, stakes_in
from .standard_bidding import best_bid


def advise(view: View | GameView) -> Advice:
    """What :class:`RuleBot` would do for the seat to act, and why.

    >>> advise(view(new_hand(seed=1), 1))
    Advice(action=Pass(), reason='your side would make diamonds hardly ever, ...')
    """
    hand = hand_to_act_in(view)
    laid_away = [action.card for _, action in hand.history if isinstance(action, Discard)]
    return advice_at(course_of(hand), holding_in(hand), stakes_in(view), laid_away)


def advice_at(
    course: Course, holding: Mask, stakes: Stakes, laid_away: Sequence[Card] = ()
) -> Advice:
    """The rules of thumb know nothing of house rules, so what they choose is checked here."""
    playout = Playout(course, laid_away) if course.stage.phase is Phase.PLAYING else None
    advice = playout.advice(holding) if playout else before_play(course, holding, stakes)
    if not (course.stage.form.house.forbids and house_objections(course, holding)):
        return advice
    if len(legal := choices(course, holding)) == 1:
        return Advice(legal[0], "the house rules forbid everything else")
    if advice.action in legal:
        return advice
    if playout:
        allowed = mask_of(card for card in cards_in(holding) if Play(card) in legal)
        action = playout.advice(allowed).action
    else:
        action = next_best(course, holding, legal)
    return Advice(action, "the house rules forbid the usual choice, and this is the next best")


@final
@attrs.frozen
class RuleBot(Value):
    """Plays by rules of thumb, at once. Given a :class:`~euchre.GameView`, it minds the score.

    >>> RuleBot()(view(new_hand(seed=1), 1))
    Pass()
    """

    def __call__(self, view: View | GameView) -> Action:
        return advise(view).action


def usual_action(course: Course, holding: Mask, stakes: Stakes) -> Action:
    """The action of `advice_at`, without the cost of wording the reason where that is most."""
    form, legal = course.stage.form, choices(course, holding)
    if len(legal) == 1:
        return legal[0]
    is_plain = not (form.rules.go_under or form.offers_redeal or course.stage.is_blind)
    if is_plain and course.stage.phase is Phase.BIDDING and is_foreseen(form):
        return best_bid(course, holding, legal, stakes)
    return advice_at(course, holding, stakes).action
