"""How time and memory grow with long games and records: python -m tests.benchmarks.growth"""

import copy
import json
import pickle
import time
import tracemalloc

from euchre import Rules, from_json, to_json
from euchre.records import loads, replay
from tests.records.samples import LOG, document
from tests.support import random_game


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def long_game(hands):
    games = [random_game(Rules(hands_per_game=hands), seed=1) for _ in range(2)]
    text = to_json(games[0])
    jobs = {
        "compare": lambda: games[0] == games[1],
        "hash": lambda: hash(games[0]),
        "pickle and unpickle": lambda: pickle.loads(pickle.dumps(games[0])),
        "deep copy": lambda: copy.deepcopy(games[0]),
        "save": lambda: to_json(games[0]),
        "load": lambda: from_json(text),
        "free": games.pop,
    }
    times = ", ".join(f"{name} {seconds(job):.2f}" for name, job in jobs.items())
    print(f"a game of {hands:,} hands, {len(text) / 1e6:.1f} MB, in seconds: {times}")


def long_record(hands):
    rules = Rules(hands_per_game=100)
    found = document(random_game(rules, seed=1), shown=False)
    found["deals"] *= hands // 100
    found["metadata"]["ruleset"]["num_deals"] = hands
    for name, text in ("notation", json.dumps(found, indent=2)), ("logs", LOG * hands):
        assert not replay(loads(text)).problems
        taken = min(seconds(lambda text=text: replay(loads(text))) for _ in range(3))
        tracemalloc.start()
        replay(loads(text))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"{name}, {hands:,} hands: {taken:.3f} s and {peak / 1e6:.1f} MB to read and replay")


if __name__ == "__main__":
    long_record(100)
    long_record(1000)
    long_game(1000)
    long_game(10_000)
