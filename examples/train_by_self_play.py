"""Train a small neural network to play Euchre against itself, and measure it against RandomBot.

It needs the learning and examples extras, takes a few minutes on a CPU, and plots how it improves.
"""

import argparse
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track

import euchre
from euchre import learning
from euchre.bots import RandomBot, duel

Array: TypeAlias = NDArray[Any]

RULES = euchre.Rules(stick_the_dealer=True)
ACTIONS, PARTS = learning.all_actions(RULES), learning.layout(RULES)
HANDS, HIDDEN, RATE, CURIOSITY = 1024, 192, 0.003, 0.02


class Policy:
    """One hidden layer. It gives a score for each action, and last the points that it expects."""

    def __init__(self, rng: np.random.Generator) -> None:
        inputs = max(part.stop for part in PARTS.values())
        first, second = rng.normal(0, 0.15, (inputs, HIDDEN)), np.zeros((HIDDEN, len(ACTIONS) + 1))
        self.weights = [first.astype(np.float32), second.astype(np.float32)]
        self.means = [np.zeros_like(each) for each in self.weights]  # Adam's running averages
        self.squares = [np.zeros_like(each) for each in self.weights]

    def think(self, observations: Array, masks: Array) -> tuple[Array, Array, Array, Array]:
        inputs = observations.astype(np.float32)
        inputs[:, PARTS["order"]] = 0  # these are card numbers, and the other parts say enough
        hidden = np.maximum(inputs @ self.weights[0], 0)
        outputs = hidden @ self.weights[1]
        scores = np.where(masks, outputs[:, :-1], -1e9)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return inputs, hidden, odds / odds.sum(axis=1, keepdims=True), outputs[:, -1]

    def __call__(self, seen: euchre.View | euchre.GameView) -> euchre.Action:
        """This makes the policy a bot."""
        hand = seen.hand if isinstance(seen, euchre.GameView) else seen
        assert hand
        chances = self.think(learning.encode(hand)[None], learning.action_mask(hand)[None])[2]
        return ACTIONS[chances.argmax()]

    def learn(self, moves: list[Array], rate: float) -> None:
        """Make each action likelier if its hand went better than expected (actor-critic)."""
        inputs, hidden, chances, expected, chosen, results = moves
        surprise, logs = results - expected, np.log(chances + 1e-9)
        wish = -chances * surprise[:, None]
        wish[np.arange(len(chosen)), chosen] += surprise
        # A small reward for staying unsure keeps it trying other actions.
        wish -= CURIOSITY * chances * (logs - (chances * logs).sum(axis=1, keepdims=True))
        wish = np.column_stack([wish, 0.5 * surprise]).astype(np.float32)
        slopes = inputs.T @ (wish @ self.weights[1].T * (hidden > 0)), hidden.T @ wish
        for weights, mean, square, slope in zip(
            self.weights, self.means, self.squares, slopes, strict=True
        ):
            mean += 0.2 * (slope - mean)
            square += 0.02 * (slope**2 - square)
            weights += rate * mean / (np.sqrt(square) + 1e-3)


def play(policy: Policy, rng: np.random.Generator) -> list[Array]:
    """A batch of hands with the policy in every seat. Each real choice, and how its hand ended."""
    batch, moves = learning.new_batch(HANDS, seed=int(rng.integers(2**62)), rules=RULES), []
    while not batch.is_over.all():
        actions, rows = batch.masks.argmax(axis=1), np.flatnonzero(batch.masks.sum(axis=1) > 1)
        thought = policy.think(batch.observations[rows], batch.masks[rows])
        running = thought[2].cumsum(axis=1)
        actions[rows] = (running > rng.random((len(rows), 1)) * running[:, -1:]).argmax(axis=1)
        moves.append((*thought, actions[rows], rows, batch.turn[rows]))
        batch = learning.step(batch, actions)
    *kept, rows, seats = map(np.concatenate, zip(*moves, strict=True))
    return [*kept, batch.points[rows, seats] - batch.points[rows, seats - 1]]


def against_chance(policy: Policy, rng: np.random.Generator) -> float:
    """A quick measure for the curve: its lead a hand over random play, on either side."""
    batch, sides = learning.new_batch(4000, seed=0, rules=RULES), np.arange(4000) % 2
    while not batch.is_over.all():
        best = policy.think(batch.observations, batch.masks)[2].argmax(axis=1)
        any_legal = (rng.random(batch.masks.shape) + batch.masks).argmax(axis=1)
        batch = learning.step(batch, np.where(batch.turn % 2 == sides, best, any_legal))
    return float(((batch.points[:, 0] - batch.points[:, 1]) * (1 - 2 * sides)).mean())


def plot(curve: dict[int, float], path: Path) -> None:
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([hands / 1000 for hands in curve], list(curve.values()))
    axes.set(xlabel="Thousands of hands of self-play", ylabel="Points a hand over random play")
    axes.grid(alpha=0.3)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1500, help=f"of {HANDS} hands each")
    parser.add_argument("--deals", type=int, default=3000, help="in the final duel")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", type=Path, default=Path("learning-curve.png"), metavar="FILE")
    options = parser.parse_args()
    if (
        min(options.rounds, options.deals) < 1
        or options.seed < 0
        or not options.plot.parent.is_dir()
    ):
        parser.error("give positive numbers, and a plot in a folder that exists")
    rng = np.random.default_rng(options.seed)
    policy = Policy(rng)
    curve = {0: against_chance(policy, rng)}
    for done in track(range(1, options.rounds + 1), "Training", console=Console(stderr=True)):
        policy.learn(play(policy, rng), RATE * (1.05 - done / options.rounds))
        if done % 50 == 0 or done == options.rounds:
            curve[done * HANDS] = against_chance(policy, rng)
    result = duel(policy, RandomBot(), deals=options.deals, seed=1, rules=RULES)
    print(f"Against RandomBot: {result}")
    plot(curve, options.plot)
    print(f"The learning curve is in {options.plot}.")


if __name__ == "__main__":
    main()
