"""The bots' strength: python -m tests.benchmarks.strength rule|games|search

The bots were tuned on other seeds than these.
"""

import sys
from concurrent.futures import ProcessPoolExecutor

from rich.progress import Progress

from euchre import PRESETS, Rules
from euchre.bots import RandomBot, RuleBot, SearchBot, duel
from tests.benchmarks.baseline import baseline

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


if __name__ == "__main__":
    {"rule": rule, "games": games, "search": search}[sys.argv[1]]()
