"""Guessing the hidden cards fairly, and solving a hand with every card seen.

Together they are the start of a search of your own. A claim rests on neither, because it must hold
however the hidden cards lie.

>>> from euchre import analysis, apply, new_hand, view
>>> seen = view(apply(new_hand(seed=1), "pass", "order", "TS"), 1)
>>> guess = analysis.sample(seen, seed=1)
>>> view(guess, 1) == seen, len(analysis.solve(guess))
(True, 4)
"""

from .. import claim
from ._claims import can_claim
from ._sampler import sample
from ._solver import action_values, solve

__all__ = ["action_values", "can_claim", "claim", "sample", "solve"]
