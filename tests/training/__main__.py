"""Train the bots' model from nothing: python -m tests.training [--steps N] [--seed N] [--out FILE]

In each step two threads play some hands with the weights so far. At each decision they try a few
options to the end of the hand, on the same cards, and the network learns how far apart those came
out. Some seats are played by earlier weights and some by erring players, so that it learns nothing
that works only against itself. A seed gives the same weights on the same kind of processor.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy is loaded: the threads here are our own

import argparse
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from tests.support import ROOT
from tests.training import learner, self_play
from tests.training.tables import SHARES

STEPS, RATE, DECAY = 50_000, 0.003, 0.05
TABLES_A_STEP, LESSONS_A_TABLE = 8, 200  # for each thread
SNAPSHOTS, KEPT = 40, 8  # of the weights, over the whole training, as past players


class Training:
    def __init__(self, steps, seed):
        self.steps, self.seed = steps, seed
        self.tables = list(map(self_play.Table, SHARES))
        self.shares = np.array(list(SHARES.values())) / sum(SHARES.values())
        self.weights = learner.first_weights(seed)
        self.played = learner.rounded(self.weights)
        self.pasts = [self.played.copy()]
        self.moments = np.zeros((4, len(self.weights)), np.float32)  # each thread's slopes first

    def play(self, step, thread):
        rng, count, used = np.random.default_rng([self.seed, step, thread]), 0, 0
        lessons = np.empty((TABLES_A_STEP * (LESSONS_A_TABLE + 300), self_play.LESSON), np.int64)
        features = np.empty(100 * len(lessons), np.int32)
        for table in rng.choice(self.tables, TABLES_A_STEP, p=self.shares):
            players = (
                self.played,
                self.pasts[rng.integers(len(self.pasts))],
                int(rng.integers(2**62)),
            )
            more, used = table.run(
                self_play.learn, *players, lessons[count:], features, LESSONS_A_TABLE, used
            )
            lessons[count : count + more, self_play.DECISION] += count
            count += more
        learner.gradient(self.weights, lessons[:count], features, self.moments[thread])

    def learn(self, step, thread):
        half = slice(thread * len(self.weights) // 2, (thread + 1) * len(self.weights) // 2)
        rate = RATE * min(1, (step + 1) / min(200, self.steps / 4)) * (1 - step / self.steps)
        parts = self.weights[half], self.played[half], *self.moments[:, half]
        learner.adam(*parts, np.float32(rate), np.float32(DECAY))

    def run(self, report=lambda step: None):
        with ThreadPoolExecutor(2) as pool:
            for step in range(self.steps):
                for job in self.play, self.learn:
                    list(pool.map(job, [step] * 2, [0, 1]))
                if (step + 1) % max(1, self.steps // SNAPSHOTS) == 0:
                    report(step + 1)
                    self.pasts = [*self.pasts[1 - KEPT :], self.played.copy()]
        return zlib.compress(self.played.astype(np.int8).tobytes(), 9)

    def gain(self, deals):
        """Points a hand against the oldest of the past players, at the standard table."""
        return self.tables[0].run(self_play.match, self.played, self.pasts[0], 0, deals)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=ROOT / "src/euchre/bots/_model/weights.zlib")
    arguments, began = parser.parse_args(), time.monotonic()
    training = Training(arguments.steps, arguments.seed)

    def report(step):
        minutes, gain = (time.monotonic() - began) / 60, training.gain(5000)
        print(f"step {step:,} after {minutes:.1f} min: {gain:+.3f} against a past self", flush=True)

    arguments.out.write_bytes(training.run(report))
