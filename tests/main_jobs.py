"""The main job of the library or of one extra, as a user runs it: python main_jobs.py [EXTRA]

`.ci/release` copies this away from the checkout, beside a copy of the examples and a packed record.
"""

import subprocess
import sys

import euchre
from euchre import analysis, bots, records


def example(*command):
    return subprocess.check_output([sys.executable, *command], text=True)


def alone():
    game = euchre.new_game()
    while not game.is_over:
        game = euchre.next_hand(game, seed=1) if game.needs_deal else game
        game = euchre.apply(game, bots.RuleBot()(euchre.view(game, game.turn)))
    assert euchre.from_json(euchre.to_json(game)) == game
    assert records.replay(records.loads(records.dumps(game))).winners == game.winners
    assert example("examples/quickstart.py")


def fast():
    assert sum(analysis.solve(euchre.apply(euchre.new_hand(seed=1), "order", "TS"))) > 0
    assert "numba" in sys.modules


def learning():
    from euchre import learning

    learning.env().reset(seed=1)
    batch = learning.new_batch(8, seed=1)
    assert (learning.step(batch, batch.masks.argmax(axis=1)).turn == 2).all()


def packed():
    assert records.replay(records.load("game.egnb")).scores == (1, 0, 1, 0)


def testing():
    from hypothesis import find
    from hypothesis import strategies as st

    assert find(st.from_type(euchre.HandState), lambda hand: hand.is_over).points


def examples():
    assert "Order" in example("examples/should_i_order.py", "JH JD AH KH AS", "QH", "--deals", "5")
    assert "--tables" in example("examples/web/server.py", "--help")


if __name__ == "__main__":
    assert "site-packages" in euchre.__file__
    globals()[job := (*sys.argv, "alone")[1]]()
    print(f"euchre {euchre.__version__}, {job}: done")
