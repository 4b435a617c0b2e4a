"""How long a default call of each adviser takes: python -m tests.benchmarks.answers [HANDS]

Set NUMBA_DISABLE_JIT=1 for plain Python. Each preset's hands are played by RuleBot, in games at
nil and near the end in turn, and every choice in them is timed.
"""

import gc
import sys
import time
from statistics import fmean

from euchre import PRESETS, apply, legal_actions, new_game, next_hand, view
from euchre.bots import RuleBot, SearchBot, card_odds, evaluate

ADVISERS = {"SearchBot": SearchBot(), "evaluate": evaluate, "card_odds": card_odds}


def choices(rules, hands):
    for seed in range(hands):
        scores = [(rules.target_score - 2) * (seed % 2)] * rules.players
        game = next_hand(new_game(rules, scores=scores), seed=seed)
        while game.turn is not None:
            seen = view(game, game.turn)
            if len(legal_actions(seen)) > 1:
                yield seen
            game = apply(game, RuleBot()(seen))


def seconds(adviser, seen):
    start = time.process_time()
    adviser(seen)
    return time.process_time() - start


if __name__ == "__main__":
    for seen in choices(PRESETS["STANDARD"], 1):  # so that compiling is not timed
        SearchBot()(seen)
    gc.freeze()  # or a full collection, over all that numba has loaded, lands in some decision
    for name, rules in PRESETS.items():
        views, figures = list(choices(rules, int((*sys.argv, 4)[1]))), []
        rule = [1000 * seconds(RuleBot(), seen) for seen in views]
        figures.append(f"RuleBot {fmean(rule):.2f} ms, at most {max(rule):.2f}")
        for title, adviser in ADVISERS.items():
            times = [seconds(adviser, seen) for seen in views]
            figures.append(f"{title} {fmean(times):.2f} s, at most {max(times):.2f}")
        print(f"{name}: {'; '.join(figures)}", flush=True)
