"""The files that people keep of real games.

This module reads Euchre Game Notation, its matches and Trickster's logs, and referees them even
where they show no holdings. :doc:`The guide </records>` gives the formats and their limits.

>>> from euchre import apply, new_hand, records
>>> text = records.dumps(apply(new_hand(seed=1), "pass", "order"))
>>> records.replay(records.loads(text)).problems
()
"""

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
