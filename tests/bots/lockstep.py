"""The bots' batches beside the core, move by move: python -m tests.bots.lockstep [HANDS]"""

import random
import sys

import numpy as np

from euchre import Pass, apply, legal_actions, new_hand, view
from euchre.bots._batch.hands import counts_of, joined
from euchre.bots._batch.moves import legal, play_out
from euchre.bots._model.endings import results_in
from euchre.bots._model.position import Position, choice_of

SIZE = 2000  # of a batch in the long run


def as_a_batch(hand, position):
    table = position.model.table
    hands = position.public.repeated(1)
    for seat, holding in enumerate(hand.holdings):
        hands.held[0, position.seat(seat)] = counts_of(holding, table)
    hands.kitty_top[0] = counts_of(hand.deal.kitty[: position.form.kitty_top], table)
    return hands


def check(dealt, rng, observed=1):
    """Play deals of one dealer at random in both. Holdings are compared in every so many rows."""
    states = list(dealt)
    positions = [Position(view(hand, None)) for hand in states]
    for position in positions:  # each deal may add stages to the one table
        table = position.model_to_the_end().table
    batch = joined(list(map(as_a_batch, states, positions)))
    timidity = [rng.random() for _ in states]  # without it, few hands would reach round two

    def compare_holdings(hand, held):
        for seat, holding in enumerate(hand.holdings):
            assert (held[position.seat(seat)] == counts_of(holding, table)).all(), repr(hand)

    def compare_and_move(row, turn, held, allowed):
        hand = states[row]
        assert turn == position.seat(hand.turn), repr(hand)
        if row % observed == 0:
            compare_holdings(hand, held)
        actions = legal_actions(hand)
        choices = sorted(choice_of(table, action) for action in actions)
        assert allowed.nonzero()[0].tolist() == choices, repr(hand)
        is_passing = actions[0] == Pass() and rng.random() < timidity[row]
        action = Pass() if is_passing else rng.choice(actions)
        states[row] = apply(hand, action)
        return choice_of(table, action)

    def choose(hands, rows):
        found = rows.tolist(), hands.turn.tolist(), hands.held, legal(table, hands)
        return np.array(list(map(compare_and_move, *found)))

    play_out(table, batch, choose)
    for hand, held in zip(states[::observed], batch.held[::observed], strict=True):
        compare_holdings(hand, held)
    results, places = results_in(table, batch, position.outlook)
    assert [results[place].points for place in places] == [hand.points for hand in states]


if __name__ == "__main__":
    from tests.benchmarks.soak import rules_without_house

    count = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    tables, rng = rules_without_house(count // SIZE), random.Random(0)
    for rules in tables:
        deal = {"rules": rules, "dealer": rng.randrange(rules.players)}
        check([new_hand(seed=rng.getrandbits(64), **deal) for _ in range(SIZE)], rng, observed=20)
    print(f"{len(tables) * SIZE:,} hands under {len(set(tables))} sets of rules agree")
