"""Real game records: read and referee them, and write Euchre Game Notation."""

from ._egn.writing import dumps
from ._files import decode, load, load_match, loads, loads_match
from ._record import Record, RecordedHand
from ._refereeing.positions import positions, states
from ._refereeing.replay import Problem, Replay, replay

__all__ = [
    "Problem",
    "Record",
    "RecordedHand",
    "Replay",
    "decode",
    "dumps",
    "load",
    "load_match",
    "loads",
    "loads_match",
    "positions",
    "replay",
    "states",
]
