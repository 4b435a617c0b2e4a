"""The bots' strength: python -m tests.benchmarks.strength rule|skill|games|search

The bots were tuned on other seeds than these.
"""

import sys
from concurrent.futures import ProcessPoolExecutor

from rich.progress import Progress

from euchre import FIVE_HANDED, Rules
from euchre.bots import RandomBot, RuleBot, SearchBot, duel
from tests.benchmarks.baseline import baseline

SEED = 20261230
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
    print(f"{name}: {result}", flush=True)


def rule():
    match("RuleBot against the baseline", RuleBot(), baseline, 4000)
    match("The same at FIVE_HANDED", RuleBot(), baseline, 1000, FIVE_HANDED)


def skill():
    for level in 0, 0.25, 0.5, 0.75:
        match(f"skill={level} against RuleBot", RuleBot(skill=level), RuleBot(), 2000)
    match("skill=0 against RandomBot", RuleBot(skill=0), RandomBot(), 1000)


def without_the_score(seen):
    return RuleBot()(seen.hand)


def games():
    with ProcessPoolExecutor() as pool:
        bots = RuleBot(), without_the_score
        result = duel(*bots, games=1500, seed=SEED, rules=STUCK, executor=pool)
    print(f"RuleBot with the score against itself without: {result}")


def search():
    match("SearchBot against RuleBot at FIVE_HANDED", SearchBot(), RuleBot(), 600, FIVE_HANDED)


if __name__ == "__main__":
    {"rule": rule, "skill": skill, "games": games, "search": search}[sys.argv[1]]()
