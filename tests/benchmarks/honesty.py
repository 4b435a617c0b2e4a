"""Whether the odds and the means come true: python -m tests.benchmarks.honesty [HANDS]

At one random choice in each hand, the seat to act asks for `card_odds` and `evaluate`. Real hands
are few, so there it asks at every choice. The bots' deals are not those that the styles were fitted
on, but the real hands are the same.
"""

import random
import sys
from math import sqrt
from statistics import fmean, stdev

import euchre
from euchre import legal_actions
from euchre.analysis import sample
from euchre.bots import card_odds, evaluate
from tests.benchmarks.others import by_bot, everybody

UNIFORM_SAMPLES = 40
HIGH = 0.6


class Findings:
    def __init__(self):
        self.high = []  # what was said and what was found, wherever the odds were high
        self.ours = []  # the squared errors
        self.uniform = []
        self.means = []  # what was said and what was found

    def ask(self, seen, holdings, end):
        guesses = [sample(seen, seed=seed).holdings for seed in range(UNIFORM_SAMPLES)]
        for card, chances in card_odds(seen).items():
            for seat, holding in holdings.items():
                if seat != seen.seat:
                    is_held = card in holding
                    share = fmean(card in guess[seat] for guess in guesses)
                    noise = share * (1 - share) / (UNIFORM_SAMPLES - 1)  # of so few samples
                    self.ours.append((chances[seat] - is_held) ** 2)
                    self.uniform.append((share - is_held) ** 2 - noise)
                    if chances[seat] >= HIGH and share < 1:
                        self.high.append((chances[seat], is_held))
        if end.is_over:
            taken = end.history[seen.step][1]
            means = {row.action: row.mean for row in evaluate(seen, samples=40)}
            margin = end.points[seen.seat] - end.points[seen.seat - 1]
            self.means += [(means[taken], margin)] if taken in means else []

    def __str__(self):
        ratio = fmean(self.ours) / fmean(self.uniform)
        good = [pair for pair in self.means if pair[0] > 0]
        return (
            f"high odds {compared(self.high)}; squared error {ratio:.3f} of the uniform sampler's;"
            f" means above 0 {compared(good)}"
        )


def compared(pairs):
    said, found = zip(*pairs, strict=True)
    error = 1.96 * stdev(a - b for a, b in pairs) / sqrt(len(pairs))
    return f"said {fmean(said):.3f}, found {fmean(found):.3f} +/-{error:.3f}"


def measure(hands, asks_at_every_choice):
    rng, findings = random.Random(0), Findings()
    for seats in hands:
        choices = [(seen, views[-1]) for views in seats for seen in views[:-1] if has_choice(seen)]
        for seen, end in choices if asks_at_every_choice else [rng.choice(choices)]:
            known = [views[seen.step] for views in seats if seen.step < len(views)]
            findings.ask(seen, {each.seat: each.holding for each in known}, end)
    return findings


def has_choice(seen):
    return len(legal_actions(seen)) > 1


if __name__ == "__main__":
    seeds = range(10**9, 10**9 + (int(sys.argv[1]) if sys.argv[1:] else 1000))
    for name, hands in {**everybody(seeds), "today's bots": by_bot(euchre, seeds)}.items():
        print(f"Among {name}: {measure(hands, name == 'people')}", flush=True)
