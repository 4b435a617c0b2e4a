"""How long a default call of each adviser takes: python -m tests.benchmarks.answers [HANDS]

Each preset's hands are played by RuleBot, in games at nil and near the end in turn. RuleBot is
timed as it plays, once it has met the table, and the others at every third choice.
"""

import resource
import subprocess
import sys
import time
from statistics import fmean

from euchre import PRESETS, apply, legal_actions, new_game, next_hand, view
from euchre.bots import RuleBot, SearchBot, card_odds, evaluate

ADVISERS = {"SearchBot": SearchBot(), "evaluate": evaluate, "card_odds": card_odds}


FIRST_ANSWER = (
    "from euchre import *; from euchre.bots import *\nevaluate(view(new_hand(seed=1), 1))"
)


def choices(rules, seeds):
    """Each view in which there was a choice, and the seconds that RuleBot took over it."""
    for seed in seeds:
        scores = [(rules.target_score - 2) * (seed % 2)] * rules.players
        game = next_hand(new_game(rules, scores=scores), seed=seed)
        while game.turn is not None:
            seen = view(game, game.turn)
            if len(legal_actions(seen)) > 1:
                yield seen, seconds(RuleBot(), seen)
            game = apply(game, RuleBot()(seen))


def seconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


if __name__ == "__main__":
    first = seconds(subprocess.check_call, [sys.executable, "-c", FIRST_ANSWER])
    print(f"A new process, to the end of its first evaluate: {first:.2f} s")
    hands = int((*sys.argv, 2)[1])
    for name, rules in PRESETS.items():
        list(choices(rules, range(100, 110)))
        rule = [1000 * took for _, took in choices(rules, range(200, 210))]
        figures = [f"RuleBot {fmean(rule):.2f} ms"]
        views = [seen for seen, _ in choices(rules, range(hands))][::3]
        for title, adviser in ADVISERS.items():
            times = [seconds(adviser, seen) for seen in views]
            figures.append(f"{title} {fmean(times):.2f} s, at most {max(times):.2f}")
        print(f"{name}: {'; '.join(figures)}", flush=True)
    print(f"The most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
