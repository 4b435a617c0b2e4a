"""Measure real tricks against solved ones: python -m tests.benchmarks.calibrate

RuleBot plays, but bids more loosely than it would, to take in the contracts that a search weighs.
Paste the output into `src/euchre/bots/_search/calibration.py`.
"""

import random
from collections import Counter

from euchre import Phase, Rules, apply, legal_actions, new_hand, view
from euchre._kernel import course_of, holdings_of
from euchre.analysis._endgame import Endgame
from euchre.bots import RuleBot
from euchre.bots._rule.prospects import bid_values
from euchre.bots._rule.stakes import Stakes


def played_until(phase, hand):
    while hand.phase is not phase:
        hand = apply(hand, RuleBot()(view(hand, hand.turn)))
    return hand


def bid_loosely(hand, rng):
    while hand.phase is Phase.BIDDING:
        holding, legal = holdings_of(hand)[hand.turn], legal_actions(hand)
        values = bid_values(course_of(hand), holding, legal, Stakes())
        hand = apply(hand, max(values, key=lambda bid: values[bid] + rng.gauss(0, 0.25)))
    return hand


if __name__ == "__main__":
    rng, counts = random.Random(0), Counter()
    for seed in range(20_000):
        hand = bid_loosely(new_hand(seed=seed, rules=Rules(stick_the_dealer=True)), rng)
        hand = played_until(Phase.PLAYING, hand)
        endgame = Endgame(course_of(hand))
        solved = endgame.solved_tricks(endgame.terms.hands(holdings_of(hand)))
        real = played_until(Phase.OVER, hand).tricks_won[hand.contract.maker]
        counts[hand.contract.alone, solved, real] += 1
    for alone, name in enumerate(["WITH_PARTNER", "WITHOUT_PARTNER"]):
        # One more of each solved result keeps a row that never came up from being empty.
        rows = [[counts[alone, s, r] + (s == r) for r in range(6)] for s in range(6)]
        print(name, "=", tuple(tuple(round(100 * n / sum(row)) for n in row) for row in rows))
