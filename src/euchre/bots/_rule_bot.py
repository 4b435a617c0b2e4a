"""`RuleBot`, which takes the model's word, or at a lower skill falls into a beginner's habits."""

from __future__ import annotations

from numbers import Real
from random import Random
from typing import final

import attrs

from .. import (
    Action,
    Bid,
    Call,
    EuchreError,
    GameView,
    GoAlone,
    Moon,
    OrderUp,
    Play,
    View,
    beats,
    card_strength,
    is_trump,
    legal_actions,
)
from .._base.arguments import as_seed, wrong_type
from .._base.values import Value
from ._model.position import Option, Position
from ._turn import chance_for, hand_to_act_in

_MISJUDGEMENT = 0.9  # in ordinary points, how far a beginner's idea of a bid is out


def _skill(skill: float) -> float:
    if isinstance(skill, bool) or not isinstance(skill, Real):
        raise wrong_type("skill", "a number from 0 to 1", skill)
    if not 0 <= skill <= 1:
        raise EuchreError("skill must be from 0 to 1")
    return float(skill)


@final
@attrs.frozen
class RuleBot(Value):
    """Answers at once, from a model that has learned by self-play.

    Given a `GameView`, it minds the score.

    At a ``skill`` of 0 it plays like a beginner, who bids timidly, hardly ever goes alone, hoards
    trumps, and takes every trick that he can, even from his partner. In between, the skill is the
    share of its choices that are made well, and the ``seed`` decides which those are.

    >>> RuleBot()(view(new_hand(seed=1), 1))
    Pass()
    """

    skill: float = attrs.field(default=1.0, converter=_skill)
    seed: int = attrs.field(default=0, converter=as_seed)

    def __call__(self, view: View | GameView) -> Action:
        hand = hand_to_act_in(view)
        if len(legal := legal_actions(hand)) == 1:
            return legal[0]
        options = Position(view).own_options()
        if self.skill < 1 and (rng := chance_for(hand, self.seed)).random() >= self.skill:
            return max(
                options, key=lambda action: _as_a_beginner(hand, action, options[action], rng)
            )
        return Position.best(options)


def _as_a_beginner(hand: View, action: Action, option: Option, rng: Random) -> float:
    """How much he likes an option. He sees its true worth too, so he does nothing absurd."""
    if isinstance(action, Play) and hand.trump:
        card, trick = action.card, hand.trick
        height = sum(
            card_strength(c, hand.trump) < card_strength(card, hand.trump) for c in hand.holding
        )
        if not trick:
            return option.value + 0.3 * height - 3 * is_trump(card, hand.trump)
        wins = beats(card, trick.winning_card, hand.trump)
        return option.value + (1 + 0.3 * height if wins else -0.3 * height)
    is_daring = isinstance(action, GoAlone | Moon) or getattr(action, "alone", False)
    fear = 0.6 * isinstance(action, OrderUp | Call | Bid) + 1.5 * is_daring
    return option.value - fear + rng.gauss(0, _MISJUDGEMENT)
