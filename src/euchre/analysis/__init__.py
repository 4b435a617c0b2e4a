"""Guessing the hidden cards fairly, and solving a hand with every card seen."""

from ._claims import can_claim, claim
from ._sampler import sample
from ._solver import action_values, solve

__all__ = ["action_values", "can_claim", "claim", "sample", "solve"]
