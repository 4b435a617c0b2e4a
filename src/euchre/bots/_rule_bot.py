"""`RuleBot`, which takes the model's word, or at a lower skill falls into a beginner's habits."""

from __future__ import annotations

from numbers import Real
from random import Random
from typing import final

import attrs

from .. import (
    Action,
    Card,
    EuchreError,
    GameView,
    Play,
    Trump,
    View,
    beats,
    card_strength,
    is_trump,
    legal_actions,
)
from .._base.arguments import as_seed, wrong_type
from .._base.values import Value
from ._judgement import best_of, own_options
from ._model.options import Undertaking, is_daring
from ._model.position import Position
from ._turn import hand_to_act_in, rng_for

# A beginner's leanings, in ordinary points.
_MISJUDGEMENT = 0.9  # how far their idea of a bid is out
_FEAR_OF_BIDDING = 0.6
_FEAR_OF_DARING = 1.5
_HOARDING = 3  # against leading a trump
_FOR_WINNING = 1
_FOR_HEIGHT = 0.3  # for each card that they hold below the one that they lead or win with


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
    trumps, and takes every trick that they can, even from a partner. In between, the skill is the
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
        options = own_options(Position(view))
        if self.skill == 1:
            return best_of(options)
        rng = rng_for(hand, self.seed)
        if rng.random() < self.skill:
            return best_of(options)
        return max(options, key=lambda action: options[action].value + _leaning(hand, action, rng))


def _leaning(hand: View, action: Action, rng: Random) -> float:
    """How much a beginner likes an option beyond its worth, which keeps them from the absurd."""
    if isinstance(action, Play) and hand.trump:
        return _leaning_to_play(hand, action.card, hand.trump)
    leaning = rng.gauss(0, _MISJUDGEMENT)
    if isinstance(action, Undertaking):
        leaning -= _FEAR_OF_BIDDING
    if is_daring(action):
        leaning -= _FEAR_OF_DARING
    return leaning


def _leaning_to_play(hand: View, card: Card, trump: Trump) -> float:
    strength = card_strength(card, trump)
    lower_cards = [other for other in hand.holding if card_strength(other, trump) < strength]
    height = _FOR_HEIGHT * len(lower_cards)
    if not hand.trick:
        return height - _HOARDING if is_trump(card, trump) else height
    if beats(card, hand.trick.winning_card, trump):
        return _FOR_WINNING + height
    return -height
