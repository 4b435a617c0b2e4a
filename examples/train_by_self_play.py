"""Train a small neural network to play Euchre against itself, and measure it against RandomBot.

It needs the learning and examples extras, takes a few minutes on a CPU, and plots how it improves.
"""

import argparse
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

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
ACTIONS = learning.all_actions(RULES)
PARTS = learning.layout(RULES)  # where each fact lies in an observation

HIDDEN_UNITS = 192
FIRST_SPREAD = 0.15  # of the random weights that the hidden layer starts with
ILLEGAL_SCORE = -1e9  # so low that the action has no chance
LEAST_CHANCE = 1e-9  # added to a chance, so that it has a logarithm

HANDS_A_ROUND = 1024
RATE = 0.003  # of learning, at the start
LAST_RATE_SHARE = 0.05  # what is left of that rate by the last round
CURIOSITY = 0.02  # the reward for staying unsure, which keeps it trying other actions
CRITIC_WEIGHT = 0.5  # how much expecting the right points matters, beside choosing well

ROUNDS_A_MEASURE = 50  # from one point of the curve to the next
HANDS_A_MEASURE = 4000


class Thought(NamedTuple):
    """What the network makes of some positions. Each array has a row for each position."""

    inputs: Array
    hidden: Array
    chances: Array  # of taking each action
    expected: Array  # the mover's points less the other side's


class Decisions(NamedTuple):
    """Choices that the policy made in a batch of hands. Each array has a row for each choice."""

    thought: Thought
    actions: Array
    hands: Array  # the number of its hand in the batch
    seats: Array


class Layer:
    """A matrix of weights, which learns by the method known as Adam."""

    MEAN_RATE = 0.2  # how fast each running average follows the latest slope
    SQUARE_RATE = 0.02
    DAMPING = 1e-3  # it keeps a weight whose slopes are tiny from taking large steps

    def __init__(self, weights: Array) -> None:
        self.weights = weights.astype(np.float32)
        self.mean_slope = np.zeros_like(self.weights)
        self.mean_square = np.zeros_like(self.weights)

    def climb(self, slope: Array, rate: float) -> None:
        self.mean_slope += self.MEAN_RATE * (slope - self.mean_slope)
        self.mean_square += self.SQUARE_RATE * (slope**2 - self.mean_square)
        self.weights += rate * self.mean_slope / (np.sqrt(self.mean_square) + self.DAMPING)


class Policy:
    """One hidden layer. It gives a score for each action, and last the points that it expects."""

    def __init__(self, rng: np.random.Generator) -> None:
        inputs = max(part.stop for part in PARTS.values())
        outputs = len(ACTIONS) + 1
        self.hidden_layer = Layer(rng.normal(0, FIRST_SPREAD, (inputs, HIDDEN_UNITS)))
        self.output_layer = Layer(np.zeros((HIDDEN_UNITS, outputs)))

    def think(self, observations: Array, masks: Array) -> Thought:
        inputs = observations.astype(np.float32)
        inputs[:, PARTS["order"]] = 0  # these are card numbers, and the other parts say enough
        hidden = np.maximum(inputs @ self.hidden_layer.weights, 0)
        outputs = hidden @ self.output_layer.weights
        scores = np.where(masks, outputs[:, :-1], ILLEGAL_SCORE)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances = odds / odds.sum(axis=1, keepdims=True)
        return Thought(inputs, hidden, chances, expected=outputs[:, -1])

    def __call__(self, seen: euchre.View | euchre.GameView) -> euchre.Action:
        """This makes the policy a bot."""
        hand = seen.hand if isinstance(seen, euchre.GameView) else seen
        assert hand
        observations = np.array([learning.encode(hand)])  # one position is a batch of one
        masks = np.array([learning.action_mask(hand)])
        thought = self.think(observations, masks)
        return ACTIONS[thought.chances.argmax()]

    def learn(self, decisions: Decisions, results: Array, rate: float) -> None:
        """Make each action likelier if its hand went better than expected (actor-critic)."""
        thought = decisions.thought
        output_slopes = slopes_of_outputs(decisions, results)
        hidden_slopes = output_slopes @ self.output_layer.weights.T
        hidden_slopes[thought.hidden <= 0] = 0  # a unit that did not fire had no effect
        self.hidden_layer.climb(thought.inputs.T @ hidden_slopes, rate)
        self.output_layer.climb(thought.hidden.T @ output_slopes, rate)


def slopes_of_outputs(decisions: Decisions, results: Array) -> Array:
    """For each decision, how much each output of the network should rise."""
    chances = decisions.thought.chances
    surprise = results - decisions.thought.expected

    # The score of the chosen action moves with the surprise, and the others move against it.
    score_slopes = -chances * surprise[:, None]
    rows = np.arange(len(chances))
    score_slopes[rows, decisions.actions] += surprise

    # Curiosity draws the scores together.
    log_chances = np.log(chances + LEAST_CHANCE)
    entropy = -(chances * log_chances).sum(axis=1, keepdims=True)
    score_slopes -= CURIOSITY * chances * (log_chances + entropy)

    expected_slopes = CRITIC_WEIGHT * surprise
    return np.column_stack([score_slopes, expected_slopes]).astype(np.float32)


def self_play(policy: Policy, rng: np.random.Generator) -> tuple[Decisions, Array]:
    """Play a batch of hands with the policy in every seat.

    It gives every real choice, and for each the mover's points less the other side's.
    """
    seed = int(rng.integers(2**62))
    batch = learning.new_batch(HANDS_A_ROUND, seed=seed, rules=RULES)
    turns = []
    while not batch.is_over.all():
        actions = batch.masks.argmax(axis=1)  # the first that is legal, for hands with no choice
        hands = np.flatnonzero(batch.masks.sum(axis=1) > 1)
        thought = policy.think(batch.observations[hands], batch.masks[hands])
        actions[hands] = drawn_actions(thought.chances, rng)
        turns.append(Decisions(thought, actions[hands], hands, batch.turn[hands]))
        batch = learning.step(batch, actions)

    decisions = joined(turns)
    ours = batch.points[decisions.hands, decisions.seats]
    theirs = batch.points[decisions.hands, decisions.seats - 1]  # the seat before is an opponent
    return decisions, ours - theirs


def drawn_actions(chances: Array, rng: np.random.Generator) -> Array:
    """An action for each row, drawn at random by its chances."""
    running_totals = chances.cumsum(axis=1)
    lots = rng.random((len(chances), 1)) * running_totals[:, -1:]
    return np.asarray((running_totals > lots).argmax(axis=1))


def joined(turns: list[Decisions]) -> Decisions:
    thought = Thought(
        inputs=np.concatenate([turn.thought.inputs for turn in turns]),
        hidden=np.concatenate([turn.thought.hidden for turn in turns]),
        chances=np.concatenate([turn.thought.chances for turn in turns]),
        expected=np.concatenate([turn.thought.expected for turn in turns]),
    )
    return Decisions(
        thought,
        actions=np.concatenate([turn.actions for turn in turns]),
        hands=np.concatenate([turn.hands for turn in turns]),
        seats=np.concatenate([turn.seats for turn in turns]),
    )


def lead_over_chance(policy: Policy, rng: np.random.Generator) -> float:
    """A quick measure for the curve: its lead a hand over random play, on either side."""
    batch = learning.new_batch(HANDS_A_MEASURE, seed=0, rules=RULES)
    our_side = np.arange(HANDS_A_MEASURE) % 2  # by hand
    while not batch.is_over.all():
        thought = policy.think(batch.observations, batch.masks)
        best = thought.chances.argmax(axis=1)
        lots = np.where(batch.masks, rng.random(batch.masks.shape), -1)
        any_legal = lots.argmax(axis=1)
        is_our_turn = batch.turn % 2 == our_side
        batch = learning.step(batch, np.where(is_our_turn, best, any_legal))
    lead_of_side_0 = batch.points[:, 0] - batch.points[:, 1]
    our_lead = np.where(our_side == 0, lead_of_side_0, -lead_of_side_0)
    return float(our_lead.mean())


def train(policy: Policy, rounds: int, rng: np.random.Generator) -> dict[int, float]:
    """Train the policy, and give its learning curve: its lead after so many hands."""
    curve = {0: lead_over_chance(policy, rng)}
    for done in track(range(1, rounds + 1), "Training", console=Console(stderr=True)):
        decisions, results = self_play(policy, rng)
        rate = RATE * (1 + LAST_RATE_SHARE - done / rounds)
        policy.learn(decisions, results, rate)
        if done % ROUNDS_A_MEASURE == 0 or done == rounds:
            curve[done * HANDS_A_ROUND] = lead_over_chance(policy, rng)
    return curve


def plot(curve: dict[int, float], path: Path) -> None:
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([hands / 1000 for hands in curve], list(curve.values()))
    axes.set(xlabel="Thousands of hands of self-play", ylabel="Points a hand over random play")
    axes.grid(alpha=0.3)
    figure.savefig(path)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1500, help=f"of {HANDS_A_ROUND} hands each")
    parser.add_argument("--deals", type=int, default=3000, help="in the final duel")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", type=Path, default=Path("learning-curve.png"), metavar="FILE")
    options = parser.parse_args()
    are_numbers_sound = options.rounds >= 1 and options.deals >= 1 and options.seed >= 0
    if not are_numbers_sound or not options.plot.parent.is_dir():
        parser.error("give positive numbers, and a plot in a folder that exists")
    return options


def main() -> None:
    options = read_options()
    rng = np.random.default_rng(options.seed)
    policy = Policy(rng)
    curve = train(policy, options.rounds, rng)
    result = duel(policy, RandomBot(), deals=options.deals, seed=1, rules=RULES)
    print(f"Against RandomBot: {result}")
    plot(curve, options.plot)
    print(f"The learning curve is in {options.plot}.")


if __name__ == "__main__":
    main()
