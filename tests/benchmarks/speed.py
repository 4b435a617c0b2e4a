"""The speed and size of the core: python -m tests.benchmarks.speed [MEASURE...]"""

import os
import random
import statistics
import subprocess
import sys
import tracemalloc
from functools import partial

import attrs

import euchre
from euchre import PRESETS, Rules, apply, house, legal_actions, new_game, new_hand, next_hand, view
from tests.benchmarks.release import release
from tests.benchmarks.timing import OPENSPIEL, openspiel_hands, race
from tests.house.samples import BehindScoresDouble
from tests.openspiel import CARDS, PARTNER, RULES, dealt_like, suit_number


def walk(hand):
    nodes = 1
    for action in legal_actions(hand):
        nodes += walk(apply(hand, action))
    return nodes


def walk_openspiel(state):
    nodes = 1
    for action in state.legal_actions():
        nodes += walk_openspiel(state.child(action))
    return nodes


def move_tree():
    hand = apply(new_hand(seed=3, rules=RULES), "order")
    state = dealt_like(OPENSPIEL, hand)
    discard = legal_actions(hand)[0]
    for number in suit_number(hand.upcard.suit), CARDS.index(discard.card), PARTNER:
        state.apply_action(number)
    hand = apply(hand, discard)
    nodes = walk(hand)
    assert nodes == walk_openspiel(state)
    ours, theirs = race(lambda _: walk(hand), lambda _: walk_openspiel(state), rounds=5)
    print(f"move tree of {nodes:,} nodes: {ours:.2f} us a node, OpenSpiel {theirs:.2f}", end="")
    print(f": {theirs / ours:.2f} times as fast")


def random_hands(count, seed):
    rng, rules = random.Random(seed), RULES
    for _ in range(count):
        hand = new_hand(seed=rng.getrandbits(128), rules=rules)
        while not hand.is_over:
            hand = apply(hand, rng.choice(legal_actions(hand)))
    return count


def whole_hands():
    ours, theirs = race(partial(random_hands, 5000), partial(openspiel_hands, 5000))
    print(f"random hands: {ours:.1f} us a hand, OpenSpiel {theirs:.1f}", end="")
    print(f": {theirs / ours:.2f} times as fast")


def random_moves(rules, seed):
    rng, moves = random.Random(seed), 0
    for _ in range(3000):
        hand = new_hand(seed=rng.getrandbits(128), rules=rules)
        while actions := legal_actions(hand):
            hand = apply(hand, rng.choice(actions))
            moves += 1
    return moves


def presets():
    costs = race(*(partial(random_moves, rules) for rules in PRESETS.values()))
    for name, cost in zip(PRESETS, costs, strict=True):
        print(f"{name}: {cost:.2f} us a move, {cost / costs[0]:.2f} times STANDARD")


def served_games(seed, library=euchre, own_rules=(), is_keyed=False):
    """Whole games as a server plays them, with the deals and the scoring."""
    rng, moves = random.Random(seed), 0
    view, legal_actions, apply = library.view, library.legal_actions, library.apply
    rules = attrs.evolve(library.TOURNAMENT, house=own_rules)
    for _ in range(20):
        game = library.new_game(rules)
        while not game.is_over:
            game = library.next_hand(game, seed=rng.getrandbits(128))
            while (seat := game.turn) is not None:
                seen = view(game, seat)
                text = str(rng.choice(legal_actions(seen)))
                if is_keyed:
                    game = library.submit(game, text, seat=seat, key=seen.key)
                else:
                    game = apply(game, text, seat=seat)
                moves += 1
    return moves


def served_move():
    plain, released, keyed = race(
        served_games,
        partial(served_games, library=release("0.3.0")),
        partial(served_games, is_keyed=True),
        rounds=41,
    )
    print(f"a served move: {plain:.1f} us, {plain / released:.2f} times the time of 0.3.0")
    print(f"  through submit, with its key made and checked: {keyed / plain:.2f} times the cost")


def house_rules():
    tables = {name: [getattr(house, name)()] for name in house.__all__}
    tables["BehindScoresDouble, which is new in every hand"] = [BehindScoresDouble()]
    tables["one for each new method and TrumpMustBeBroken"] = [
        house.NoOrderingOnBareJack(),
        house.NoLonerAtNine(),
        house.StuckDealerNeedsFour(),
        house.TrumpMustBeBroken(),
    ]
    jobs = [partial(served_games, own_rules=rules) for rules in tables.values()]
    plain, *ruled = race(served_games, *jobs, rounds=21)
    for name, cost in zip(tables, ruled, strict=True):
        print(f"a served move with {name}: {cost / plain:.2f} times the cost")


def ten_hands():
    rng, game = random.Random(0), new_game(Rules(target_score=99))
    for _ in range(10):
        game = next_hand(game, seed=1)
        while actions := legal_actions(game):
            game = apply(game, rng.choice(actions))
    return game


def saved_view():
    game = ten_hands()
    table, whole = race(
        lambda _: len([euchre.to_json(view(game, 0), past=False) for _ in range(50)]),
        lambda _: len([euchre.to_json(view(game, 0)) for _ in range(50)]),
    )
    print(f"to_json of a game's view after ten hands: {table:.0f} us, with its past {whole:.0f}")


def memory():
    rng = random.Random(0)
    roots = [new_hand(seed=seed) for seed in range(5000)]
    kept = []
    tracemalloc.start()
    for hand in roots:
        while not hand.is_over:
            hand = apply(hand, rng.choice(legal_actions(hand)))
            kept.append(hand)
    print(f"a kept state: {tracemalloc.get_traced_memory()[0] / len(kept):.0f} bytes")
    tracemalloc.stop()


def import_time():
    def milliseconds(module):
        code = f"import time; t = time.process_time(); import {module}; "
        code += "print(time.process_time() - t)"
        # An installed package has its bytecode cached.
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
        return 1e3 * float(subprocess.check_output([sys.executable, "-c", code], env=environment))

    # The start of a process varies widely, so the median needs many pairs to settle.
    pairs = [(milliseconds("euchre"), milliseconds("attrs")) for _ in range(201)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    print(f"import: {ours:.1f} ms, attrs alone {theirs:.1f}: {ours / theirs:.2f} times as long")


def long_game():
    def play_on(game, seed):
        moves = 0
        for _ in range(50):
            state = next_hand(game, euchre.deal_cards(euchre.shuffle(seed)))
            while not state.needs_deal:
                seen = view(state, state.turn)
                state = euchre.submit(state, legal_actions(seen)[-1], seat=seen.seat, key=seen.key)
                moves += 1
        return moves

    for name, own_rules in ("no house rule", []), ("before_deal", [BehindScoresDouble()]):
        first = late = new_game(Rules(hands_per_game=2000, house=own_rules))
        for _ in range(1000):
            late = next_hand(late, seed=1)
            while not late.needs_deal:
                late = apply(late, legal_actions(late)[-1])
        early, later = race(partial(play_on, first), partial(play_on, late))
        print(f"a view, its key and a move, with {name}: {early:.1f} us in hand 1, ", end="")
        print(f"{later:.1f} after 1,000 hands")


if __name__ == "__main__":
    measures = (
        whole_hands,
        move_tree,
        served_move,
        house_rules,
        saved_view,
        presets,
        memory,
        import_time,
        long_game,
    )
    for measure in measures:
        if measure.__name__ in sys.argv or not sys.argv[1:]:
            measure()
