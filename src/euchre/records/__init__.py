"""Real game records: read and referee them, and write Euchre Game Notation."""

from ._egn_writer import dumps
from ._files import load, loads
from ._positions import positions, states
from ._record import Record, RecordedHand
from ._replay import Problem, Replay, replay

__all__ = [
    "Problem",
    "Record",
    "RecordedHand",
    "Replay",
    "dumps",
    "load",
    "loads",
    "positions",
    "replay",
    "states",
]
