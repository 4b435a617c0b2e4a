"""Some new weights against the shipped ones: python -m tests.benchmarks.weights FILE [DEALS]

Both play in batches, so this is far quicker than a duel of bots.
"""

import sys
from math import sqrt
from pathlib import Path

import numpy as np

from euchre import PRESETS
from euchre.bots._model.network import load, shipped
from euchre.bots._training.room import Lineup, Networks, Room


def gains(room, network, other, deals, rng):
    """By deal, the points a hand that one network gains, playing that deal from every side."""
    dealt = room.deal(deals, rng)
    found = []
    for side in room.form.sides:
        hands = dealt.take(np.arange(deals))
        is_other = np.ones((deals, room.form.players), bool)
        is_other[:, side] = False
        lineup = Lineup(is_past=is_other, is_erring=np.zeros_like(is_other))
        room.finish(hands, lineup, Networks(network, other), rng)
        found.append(room.gains(hands, np.full(deals, side[0])))
    return np.mean(found, axis=0)


if __name__ == "__main__":
    with Path(sys.argv[1]).open("rb") as file:
        network = load(file)
    deals = int(sys.argv[2]) if sys.argv[2:] else 10_000
    for name, rules in PRESETS.items():
        found = gains(Room(rules), network, shipped(), deals, np.random.default_rng(0))
        print(f"{name}: {found.mean():+.3f} +/-{1.96 * found.std() / sqrt(deals):.3f}", flush=True)
