"""Threads, and input at and beyond the stated limits."""

import subprocess
import sys

import pytest

from tests.support import ROOT

THREADS = """
import random, sys
from concurrent.futures import ThreadPoolExecutor
from euchre import *
from tests.support import random_game

sys.setswitchinterval(1e-6)

def explore(start, seed):
    rng, game, seen = random.Random(seed), start, []
    for _ in range(150):
        if game.needs_deal:
            game = next_hand(game, seed=seed % 2)
        seen.append((to_json(view(game, seed % 4)), legal_actions(game)))
        game = apply(game, rng.choice(legal_actions(game)))
    return seen

for rules in Rules(must_hold_trump=True, target_score=99), PEPPER:
    start = random_game(rules, seed=1, hands=1)
    with ThreadPoolExecutor(8) as pool:  # first, while every cache is cold
        together = list(pool.map(explore, [start] * 8, range(8)))
    print(together == [explore(from_json(to_json(start)), seed) for seed in range(8)])
"""


def run(code):
    return subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)


@pytest.mark.slow
def test_a_state_shared_by_eight_threads_gives_the_results_of_one():
    assert run(THREADS) == "True\nTrue\n"


CAPPED = """
import resource
import euchre, euchre.records
read, size = {reader}, {size} * 2**20 - 100
text = {text}
resource.setrlimit(resource.RLIMIT_AS, (1536 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
try:
    read(text)
except euchre.ParseError as error:
    print(len(str(error)))
"""
WORST_JSON = [
    """'{"a":' + '[' * size""",
    """'{"a":[' + '[],' * (size // 3) + '0]}'""",
    """'{"a":[' + '"[",' * (size // 4) + '0]}'""",
    """'{"a":"' + '\\\\"' * (size // 2)""",
    """'{"a":' + '9' * size + '}'""",
    """'{' * (2 * size)""",
]
WORST_LOGS = [
    """'{"a":[' + '{},' * 999_000 + '0]}'""",
    """' \\n' * (size // 2) + 'x'""",
    """'[Event "' + '\\\\' * size""",
    """'[Event ""]\\n' + 'x\\n' * 999_000""",
    """'[Event ""]\\n[Dealer "N"]\\n[Deal "N:- - - -"]\\n[Undealt "H9"]\\n[Auction "E"]\\n'"""
    """ + 'x ' * (size // 2 - 9) + '\\n- - - -'""",
]


@pytest.mark.release
@pytest.mark.skipif(sys.platform != "linux", reason="the caps need Linux")
@pytest.mark.parametrize(
    ("reader", "size", "text"),
    [("euchre.from_json", 32, text) for text in WORST_JSON]
    + [("euchre.records.loads", 16, text) for text in WORST_JSON[:2] + WORST_LOGS],
    ids=range(13),
)
def test_the_worst_input_is_refused_briefly_under_a_cap_on_memory_and_time(reader, size, text):
    assert int(run(CAPPED.format(reader=reader, size=size, text=text))) < 200


MANY_TABLES = """
import gc, random, sys, attrs
from euchre import *
from tests.support import played_out

rng = random.Random(0)
for _ in range(3):
    for _ in range(8000):
        rules = attrs.evolve(PEPPER, target_score=rng.randrange(1, 10**6))
        played_out(new_hand(seed=rng.getrandbits(64), rules=rules), rng.choice)
    gc.collect()
    print(sys.getallocatedblocks())
"""


@pytest.mark.release
def test_memory_stops_growing_in_a_process_that_meets_ever_more_rules():
    _, second, third = map(int, run(MANY_TABLES).split())
    assert third < 1.03 * second
