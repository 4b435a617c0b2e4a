"""Euchre nights: who sits where in each round, and who has won.

People are numbered from 0, and each table lists four of them by seat. :doc:`The guide
</tournaments>` runs a whole night, with people who come and go.

>>> from euchre import tournament
>>> rounds = tournament.schedule(8, 1)
>>> tournament.standings(rounds, [[(10, 7), (4, 6)]])[0].points
10
"""

from ._round import Round
from ._schedule import next_round, schedule
from ._standings import Standing, standings

__all__ = ["Round", "Standing", "next_round", "schedule", "standings"]
