"""The speed of the solver: python -m tests.benchmarks.solver

Set NUMBA_DISABLE_JIT=1 for the figure in plain Python.
"""

import os
import random
from functools import partial

from euchre import Phase, apply, legal_actions, new_hand
from euchre.analysis import solve
from tests.benchmarks.timing import openspiel_hands, race


def at_the_first_lead(rng):
    """A random deal, with a random seat making a random suit and all four playing."""
    hand = new_hand(seed=rng.getrandbits(128), dealer=rng.randrange(4))
    hand = apply(hand, *["pass"] * rng.randrange(8))
    while hand.phase is not Phase.PLAYING:
        actions = [a for a in legal_actions(hand) if str(a) != "pass" and "alone" not in str(a)]
        hand = apply(hand, rng.choice(actions))
    return hand


if __name__ == "__main__":
    is_plain = os.environ.get("NUMBA_DISABLE_JIT") == "1"
    rng = random.Random(0)
    rounds = [[at_the_first_lead(rng) for _ in range(300 if is_plain else 5000)] for _ in range(11)]
    ours, theirs = race(lambda n: len(list(map(solve, rounds[n]))), partial(openspiel_hands, 5000))
    print(f"{'plain Python' if is_plain else 'compiled'}: {ours:.1f} us a solve, ", end="")
    print(f"OpenSpiel {theirs:.1f} us a hand: {theirs / ours:.3f} solves to a hand")
