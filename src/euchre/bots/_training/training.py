"""A training, which is saved as it goes so that it can be run in stages."""

from __future__ import annotations

from concurrent.futures import Executor
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .._model.network import Layers, Network
from . import learner
from .learner import Learner
from .lessons import lessons_at
from .room import Networks, Room
from .tables import SHARES

_BATCHES_A_STEP = 4  # each is at a table of its own
_CARDS_A_BATCH = 3000  # in all its hands
_WARMING = 100  # steps in which the rate of learning rises
_SNAPSHOTS = 20  # of the weights over a whole training, the last of which is the past player

_room = lru_cache(maxsize=len(SHARES))(Room)


class Plan(NamedTuple):
    seed: int
    steps: int
    rate: float  # of learning, at its highest

    def rate_at(self, step: int) -> float:
        warmth = min(1, (step + 1) / min(_WARMING, self.steps / 4))
        return self.rate * warmth * (1 - step / self.steps)


class Training:
    def __init__(self, plan: Plan, start: Network | None = None) -> None:
        """Begin with a network, or else from nothing."""
        self.plan = plan
        self.step = 0
        rng = np.random.default_rng(plan.seed)
        weights = learner.unrounded(start) if start else learner.at_random(rng)
        self._learner = Learner(weights, learner.zeros(), learner.zeros())
        self._past = learner.rounded(weights)

    @property
    def network(self) -> Network:
        return learner.rounded(self._learner.weights)

    def take_a_step(self, executor: Executor) -> None:
        weights = self._learner.weights
        seeds = [(self.plan.seed, self.step, batch) for batch in range(_BATCHES_A_STEP)]
        halves = seeds[::2], seeds[1::2]
        jobs = [executor.submit(_slopes, weights, self._past, half) for half in halves]
        ones, others = [job.result() for job in jobs]
        self._learner.learn(Layers(*map(np.add, ones, others)), self.plan.rate_at(self.step))
        self.step += 1
        if self.step % max(1, self.plan.steps // _SNAPSHOTS) == 0:
            self._past = self.network

    def save(self, path: Path) -> None:
        """The file is replaced whole, so a stage that is cut off spoils nothing."""
        parts = {**self._learner._asdict(), "past": self._past.weights}
        arrays: dict[str, Any] = {"plan": self.plan, "step": self.step}
        for part, layers in parts.items():
            arrays |= {f"{part}_{name}": layer for name, layer in layers._asdict().items()}
        unfinished = path.with_suffix(".part")
        with unfinished.open("wb") as file:
            np.savez(file, **arrays)
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        with np.load(path) as saved:
            if tuple(saved["plan"]) != self.plan:
                raise ValueError(f"{path} is of a training with another seed, length or rate")

            def layers_of(part: str) -> Layers:
                return Layers(*[saved[f"{part}_{name}"] for name in Layers._fields])

            self.step = int(saved["step"])
            self._learner = Learner(*map(layers_of, Learner._fields))
            self._past = Network(*layers_of("past"))


def _slopes(weights: Layers, past: Network, seeds: list[tuple[int, int, int]]) -> Layers:
    """From a batch of hands for each seed."""
    networks = Networks(learner.rounded(weights), past)
    shares = np.array(list(SHARES.values()))
    lessons = []
    for seed in seeds:
        rng = np.random.default_rng(seed)
        table_number = rng.choice(len(shares), p=shares / shares.sum())
        room = _room(list(SHARES)[table_number])
        count = _CARDS_A_BATCH // (room.form.players * room.form.tricks)
        lessons += lessons_at(room, count, networks, rng)
    return learner.slopes_of(weights, lessons)
