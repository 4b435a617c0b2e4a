"""Train the bots' model by self-play, from nothing or from some weights.

A run stops after some minutes and saves its state in the folder. Give the same command again to go
on. When the last step is done, the folder has the new weights.npz. A seed gives the same weights on
the same kind of processor, however the training is cut into stages. Two cores take about 35 steps a
minute.

To go on from the shipped weights, give them as --start, with a --rate of about 0.0002. At 0.001 the
rarer tables get worse.

One run does not give the shipped weights themselves. They learned from about 160 million tried
options in a compiled form of this training. This command then took 2,200 steps at a rate of 0.001,
of whose change three tenths was kept, and 560 steps at 0.0002.
"""

import argparse
import os
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from .._model.network import load
from .training import Plan, Training

_SECONDS_BETWEEN_SAVES = 60


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m euchre.bots._training",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--steps", type=int, default=15_000)
    parser.add_argument("--rate", type=float, default=0.003, help="of learning, at its highest")
    parser.add_argument("--start", type=Path, help="weights to begin with")
    parser.add_argument("--minutes", type=float, default=55, help="of this stage")
    return parser.parse_args()


def main() -> None:
    arguments = _arguments()
    start = None
    if arguments.start:
        with arguments.start.open("rb") as file:
            start = load(file)
    training = Training(Plan(arguments.seed, arguments.steps, arguments.rate), start)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    state = arguments.folder / "state.npz"
    if state.exists():
        training.resume(state)

    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the two workers, which have a core each
    deadline = time.monotonic() + 60 * arguments.minutes
    with ProcessPoolExecutor(2, get_context("spawn")) as workers:
        while training.step < arguments.steps and time.monotonic() < deadline:
            next_save = min(deadline, time.monotonic() + _SECONDS_BETWEEN_SAVES)
            while training.step < arguments.steps and time.monotonic() < next_save:
                training.take_a_step(workers)
            training.save(state)
            print(f"Step {training.step:,} of {arguments.steps:,} is saved.", flush=True)
    if training.step == arguments.steps:
        training.network.save(arguments.folder / "weights.npz")
        print(f"The weights are in {arguments.folder / 'weights.npz'}.")


if __name__ == "__main__":
    main()
