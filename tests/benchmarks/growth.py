"""How time and memory grow with long games and records: python -m tests.benchmarks.growth"""

import copy
import json
import pickle
import time
import tracemalloc
from itertools import combinations, product

from euchre import Rules, from_json, to_json
from euchre.records import loads, loads_match, replay
from euchre.tournament import next_round, schedule
from tests.records.samples import LOG, document, match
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


def long_match(games):
    game = document(random_game(Rules(stick_the_dealer=True), seed=1), shown=False)
    text = json.dumps(match(*[game] * games), indent=2).encode()
    taken = min(seconds(lambda: loads_match(text)) for _ in range(3))
    tracemalloc.start()
    assert len(loads_match(text)) == games
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    size = f"{games:,} games, {len(text) / 1e6:.1f} MB"
    print(f"a match of {size}: {taken:.3f} s and {peak / 1e6:.1f} MB to read")


def schedules():
    taken, players = max((seconds(lambda n=n: schedule(n)), n) for n in range(4, 201))
    print(f"the slowest schedule is for {players} people: {taken:.2f} s")
    taken, rounds = max((seconds(lambda n=n: schedule(200, n)), n) for n in (6, 50, 67, 100, 200))
    print(f"for 200 people, the slowest has {rounds} rounds: {taken:.2f} s")
    played = schedule(200, 198)
    print(f"one more after 198 rounds: {seconds(lambda: next_round(played, range(200))):.2f} s")
    shares = []
    for players, rounds in product(range(20, 33), range(1, 7)):
        tables = [table for one in schedule(players, rounds) for table in one.tables]
        met = {frozenset(two) for table in tables for two in combinations(table, 2)}
        shares.append((len(met) / (6 * len(tables)), players, rounds))
    print("the fewest new meetings: {:.1%}, for {} people in {} rounds".format(*min(shares)))


if __name__ == "__main__":
    long_match(100)
    long_match(1000)
    schedules()
    long_record(100)
    long_record(1000)
    long_game(1000)
    long_game(10_000)
