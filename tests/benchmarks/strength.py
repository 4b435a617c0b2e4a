"""The bots' strength and speed: python -m tests.benchmarks.strength rule|games|search|time

The bots were tuned on other seeds than these.
"""

import gc
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from rich.progress import Progress

from euchre import PRESETS, Rules, apply, legal_actions, new_hand, view
from euchre.bots import RandomBot, RuleBot, SearchBot, duel
from tests.benchmarks.baseline import baseline
from tests.benchmarks.timing import openspiel_hands, race

SEED = 20261225
STUCK = Rules(stick_the_dealer=True)


def match(name, a, b, deals, rules=STUCK):
    with ProcessPoolExecutor() as pool, Progress(transient=True) as bar:
        task = bar.add_task(name, total=deals)
        result = duel(
            a,
            b,
            deals=deals,
            seed=SEED,
            rules=rules,
            executor=pool,
            progress=lambda done, _: bar.update(task, completed=done),
        )
    print(f"{name}: {result}")


def rule():
    match("RuleBot against the baseline", RuleBot(), baseline, 4000)
    for name, rules in PRESETS.items():
        match(f"RuleBot against RandomBot, {name}", RuleBot(), RandomBot(), 300, rules)


def without_the_score(seen):
    return RuleBot()(seen.hand)


def games():
    tables = {"games to 10": (STUCK, 2500), "TOURNAMENT": (PRESETS["TOURNAMENT"], 600)}
    tables["BID_EUCHRE"] = PRESETS["BID_EUCHRE"], 600
    for name, (rules, count) in tables.items():
        with ProcessPoolExecutor() as pool:
            result = duel(
                RuleBot(), without_the_score, games=count, seed=SEED, rules=rules, executor=pool
            )
        print(f"RuleBot with the score against itself without, {name}: {result}", flush=True)


def search():
    match("SearchBot against RuleBot", SearchBot(), RuleBot(), 2500)


def decision_times():
    gc.freeze()  # or a full collection, over all that numba has loaded, lands in some decision
    for name, rules in PRESETS.items():
        costs, seconds = [], []
        for seed in range(15):
            hand = new_hand(seed=seed, rules=rules)
            (unit,) = race(lambda number: openspiel_hands(300, number), rounds=3)
            while not hand.is_over:
                seen, start = view(hand, hand.turn), time.process_time()
                action = SearchBot()(seen)
                if len(legal_actions(hand)) > 1:
                    seconds.append(time.process_time() - start)
                    costs.append(seconds[-1] * 1e6 / unit)
                hand = apply(hand, action)
        print(
            f"{name}: a decision takes {fmean(seconds):.3f} s, at most {max(seconds):.3f}", end=""
        )
        print(f", or {fmean(costs):.0f} OpenSpiel hands, at most {max(costs):.0f}")


if __name__ == "__main__":
    {"rule": rule, "games": games, "search": search, "time": decision_times}[sys.argv[1]]()
