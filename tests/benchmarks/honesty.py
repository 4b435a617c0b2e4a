"""Whether the odds and the means come true: python -m tests.benchmarks.honesty [HANDS]

At one random choice in each hand, the seat to act asks for `card_odds` and `evaluate`. The players
are RuleBot, and then the RuleBot of release 0.2.0, which bids and plays otherwise.
"""

import random
import sys
from collections import defaultdict
from math import sqrt
from statistics import fmean, stdev

import euchre
from euchre import Rules, apply, legal_actions, new_hand, view
from euchre.analysis import sample
from euchre.bots import card_odds, evaluate
from tests.benchmarks.release import release
from tests.support import course


def played(library, seed):
    hand = library.new_hand(seed=seed, rules=library.Rules(stick_the_dealer=True))
    while not hand.is_over:
        hand = library.apply(hand, library.bots.RuleBot()(library.view(hand, hand.turn)))
    start = new_hand(seed=seed, rules=Rules(stick_the_dealer=True))
    return apply(start, *(str(action) for _, action in hand.history))


def measure(library, hands):
    rng, odds, means, misses = random.Random(0), defaultdict(list), defaultdict(list), ([], [])
    for seed in range(10**9, 10**9 + hands):
        end = played(library, seed)
        hand = rng.choice([each for each in course(end) if len(legal_actions(each)) > 1])
        seen, seat = view(hand, hand.turn), hand.turn
        uniform = [sample(seen, seed=n).holdings for n in range(40 * (seed % 10 == 0))]
        for card, chances in card_odds(seen, samples=400).items():
            for other in (other for other in range(4) if other != seat):
                is_held = card in hand.holdings[other]
                odds[min(9, int(chances[other] * 10))].append((chances[other], is_held))
                if uniform:  # less what so few samples add to the squared error
                    share = fmean(card in holdings[other] for holdings in uniform)
                    misses[0].append((chances[other] - is_held) ** 2)
                    misses[1].append((share - is_held) ** 2 - share * (1 - share) / 39)
        (mean,) = (
            e.mean for e in evaluate(seen, samples=120) if e.action == end.history[hand.step][1]
        )
        means[max(-2, min(2, round(mean)))].append((mean, end.points[seat] - end.points[seat - 1]))
    for name, bins in ("odds", odds), ("means", means):
        for _, pairs in sorted(bins.items()):
            said, found = zip(*pairs, strict=True)
            error = 1.96 * stdev(a - b for a, b in pairs) / sqrt(len(pairs))
            print(f"  {name}: said {fmean(said):+.3f}, found {fmean(found):+.3f}", end=" ")
            print(f"+/-{error:.3f} in {len(pairs):,}")
    ours, plain = map(fmean, misses)
    print(f"  squared error of the odds {ours:.4f}, and of uniform ones {plain:.4f}")


if __name__ == "__main__":
    for name, library in ("today's", euchre), ("release 0.2.0's", release("0.2.0")):
        print(f"Among {name} RuleBots:")
        measure(library, int(sys.argv[1]) if sys.argv[1:] else 1500)
