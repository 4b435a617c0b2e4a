"""Measure real tricks against solved ones: python -m tests.benchmarks.calibrate

RuleBot plays, but bids more loosely than it would, to take in the contracts that a search weighs.
Paste the output into `src/euchre/bots/_search/calibration.py`.
"""

import random
from collections import Counter

from euchre import Phase, Rules, apply, new_hand, view
from euchre._kernel import course_of, holdings_of
from euchre.analysis._endgame import Endgame
from euchre.bots import RuleBot
from euchre.bots._rule import making


def played_until(phase, hand):
    while hand.phase is not phase:
        hand = apply(hand, RuleBot()(view(hand, hand.turn)))
    return hand


if __name__ == "__main__":
    rng, counts = random.Random(0), Counter()
    to_order, to_go_alone = dict(making.TO_ORDER), making.TO_GO_ALONE
    for seed in range(30_000):
        slack = rng.uniform(0, 0.5)
        making.TO_ORDER = {seat: tricks - slack for seat, tricks in to_order.items()}
        making.TO_GO_ALONE = to_go_alone - rng.uniform(0, 0.8)
        hand = played_until(Phase.PLAYING, new_hand(seed=seed, rules=Rules(stick_the_dealer=True)))
        endgame = Endgame(course_of(hand))
        solved = endgame.solved_tricks(endgame.terms.hands(holdings_of(hand)))
        real = played_until(Phase.OVER, hand).tricks_won[hand.contract.maker]
        counts[hand.contract.alone, solved, real] += 1
    for alone, name in enumerate(["WITH_PARTNER", "WITHOUT_PARTNER"]):
        # One more of each solved result keeps a row that never came up from being empty.
        rows = [[counts[alone, s, r] + (s == r) for r in range(6)] for s in range(6)]
        print(name, "=", tuple(tuple(round(100 * n / sum(row)) for n in row) for row in rows))
