"""Euchre nights at which partners change each round: who sits where, and who has won."""

from ._schedule import Round, schedule
from ._standings import Standing, standings

__all__ = ["Round", "Standing", "schedule", "standings"]
