"""A batch beside the core, move by move: python -m tests.learning.lockstep [HANDS]"""

import sys

import numpy as np

from euchre import Pass, apply, legal_actions, view
from euchre.learning import all_actions, encode, hand, new_batch, step


def check(rules, size, seed, observed=1):
    """Play random hands in both. The observations are compared in every so many rows."""
    rng, actions = np.random.default_rng(seed), all_actions(rules)
    numbers = {action: number for number, action in enumerate(actions)}
    batch = new_batch(size, seed=seed, rules=rules)
    hands = [hand(batch, row) for row in range(size)]
    timidity = rng.random(size) * 3  # without it, few hands would reach round two
    while True:
        assert batch.turn.tolist() == [-1 if h.turn is None else h.turn for h in hands]
        masks = np.zeros_like(batch.masks)
        for row, state in enumerate(hands):
            masks[row, [numbers[action] for action in legal_actions(state)]] = True
            if row % observed == 0:
                expected = 0 if state.is_over else encode(view(state, state.turn))
                assert (batch.observations[row] == expected).all(), repr(state)
        assert (batch.masks == masks).all()
        if batch.is_over.all():
            break
        weights = rng.random(masks.shape) + 1e-9
        weights[:, numbers[Pass()]] *= timidity
        chosen = (weights * masks).argmax(axis=1)
        batch = step(batch, chosen)
        hands = [
            h if h.is_over else apply(h, actions[n]) for h, n in zip(hands, chosen, strict=True)
        ]
    assert list(map(tuple, batch.points.tolist())) == [state.points for state in hands]
    assert hand(batch, size - 1) == hands[-1]


if __name__ == "__main__":
    from tests.benchmarks.soak import rules_without_house

    count = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    tables = rules_without_house(count // 2000)
    for number, rules in enumerate(tables):
        check(rules, 2000, seed=number, observed=20)
    print(f"{len(tables) * 2000:,} hands under {len(set(tables))} sets of rules agree")
