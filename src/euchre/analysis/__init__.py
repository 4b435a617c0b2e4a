"""Guessing the hidden cards fairly, and solving a hand with every card seen."""

from ._sampler import sample
from ._solver import action_values, solve

__all__ = ["action_values", "sample", "solve"]
