"""The batch engine beside OpenSpiel: python -m tests.benchmarks.learning"""

import random
import statistics
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pyspiel

from euchre import Rules, new_hand
from euchre.learning import new_batch, playouts, step
from tests.benchmarks.timing import OPENSPIEL, race
from tests.openspiel import dealt_like

RULES, SIZE = Rules(stick_the_dealer=True), 4096


def random_actions(size, seed):
    """Random legal actions for a whole batch, drawn beforehand so that only the engine is timed."""
    rng, batch, script = np.random.default_rng(seed), new_batch(size, seed=seed, rules=RULES), []
    moves = 0
    while not batch.is_over.all():
        moves += (~batch.is_over).sum()
        script.append((rng.random(batch.masks.shape) * batch.masks).argmax(axis=1))
        batch = step(batch, script[-1])
    return script, moves


SCRIPT, MOVES = random_actions(SIZE, seed=1)


def batch_moves(_, times=5):
    for _ in range(times):
        batch = new_batch(SIZE, seed=1, rules=RULES)
        for actions in SCRIPT:
            assert len(batch.masks) == len(batch.observations)
            batch = step(batch, actions)
    return times * MOVES  # the moves of finished hands are not counted


def openspiel_script(seed):
    rng, state, actions = random.Random(seed), OPENSPIEL.new_initial_state(), []
    while not state.is_terminal():
        actions.append((state.is_chance_node(), rng.choice(state.legal_actions())))
        state.apply_action(actions[-1][1])
    return actions


OPENSPIEL_SCRIPTS = list(map(openspiel_script, range(200)))


def openspiel_moves(_):
    moves = 0
    for script in OPENSPIEL_SCRIPTS:
        state = OPENSPIEL.new_initial_state()
        for is_dealt, action in script:
            if not is_dealt:
                state.information_state_tensor(), state.legal_actions_mask()
                moves += 1
            state.apply_action(action)
    return moves


HANDS = [new_hand(seed=seed, rules=RULES) for seed in range(20)]
STATES = [dealt_like(OPENSPIEL, hand) for hand in HANDS]


def our_playouts(seed, count=20_000):
    return sum(len(playouts(hand, count, seed=seed)) for hand in HANDS)


def openspiel_playouts(seed):
    bots = [pyspiel.make_uniform_random_bot(seat, seed) for seat in range(4)]
    copies = [state.clone() for state in STATES for _ in range(500)]
    start = time.process_time()  # cloning is left out, in OpenSpiel's favour
    for state in copies:
        pyspiel.evaluate_bots(state, bots, seed)
    return (time.process_time() - start) / len(copies) * 1e6


def two_threads(job):
    def wall(threads):
        with ThreadPoolExecutor(threads) as pool:
            start = time.perf_counter()
            list(pool.map(job, range(4)))
            return time.perf_counter() - start

    return statistics.median(wall(1) / wall(2) for _ in range(7))


def bytes_a_hand(size):
    tracemalloc.start()
    batch = new_batch(size, seed=1, rules=RULES)
    step(batch, batch.masks.argmax(axis=1)).observations  # noqa: B018
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / size


def report(work, ours, theirs, job):
    print(f"{work}: {ours * 1000:.0f} ns, OpenSpiel {theirs:.1f} us: {theirs / ours:.0f} times")
    print(f"  two threads do {two_threads(job):.2f} times as much as one")


if __name__ == "__main__":
    batch_moves(0), our_playouts(0)
    report("a move in a batch", *race(batch_moves, openspiel_moves), batch_moves)
    pairs = [(race(our_playouts, rounds=1)[0], openspiel_playouts(seed)) for seed in range(11)]
    report("a playout", *map(statistics.median, zip(*pairs, strict=True)), our_playouts)
    print("bytes a hand at the peak of a step:", [round(bytes_a_hand(10**n)) for n in (3, 4, 5, 6)])
