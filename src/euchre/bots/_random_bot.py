"""A bot that plays at random, to measure others against."""

from __future__ import annotations

from typing import final

import attrs

from .. import Action, GameView, View, legal_actions
from .._base.arguments import as_seed
from .._base.values import Value
from ._turn import hand_to_act_in, rng_for


@final
@attrs.frozen
class RandomBot(Value):
    """Picks any legal action. The same seed and view give the same one.

    >>> seen = view(new_hand(seed=1), 1)
    >>> RandomBot(seed=5)(seen) in legal_actions(seen)
    True
    """

    seed: int = attrs.field(default=0, converter=as_seed)

    def __call__(self, view: View | GameView) -> Action:
        hand = hand_to_act_in(view)
        rng = rng_for(hand, self.seed)
        return rng.choice(legal_actions(hand))
