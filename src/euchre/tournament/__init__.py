"""Euchre nights: who sits where in each round, and who has won."""

from ._round import Round
from ._schedule import next_round, schedule
from ._standings import Standing, standings

__all__ = ["Round", "Standing", "next_round", "schedule", "standings"]
