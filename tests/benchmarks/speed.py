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
from euchre import PRESETS, Rules, apply, legal_actions, new_game, new_hand, next_hand, view
from euchre.house import TrumpMustBeBroken
from tests.benchmarks.release import release
from tests.benchmarks.timing import OPENSPIEL, openspiel_hands, race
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


def random_hands(library, count, seed):
    new_hand, apply, legal_actions = library.new_hand, library.apply, library.legal_actions
    rng, rules = random.Random(seed), library.Rules(stick_the_dealer=True, discard_upcard=False)
    for _ in range(count):
        hand = new_hand(seed=rng.getrandbits(128), rules=rules)
        while not hand.is_over:
            hand = apply(hand, rng.choice(legal_actions(hand)))
    return count


def whole_hands():
    jobs = [partial(random_hands, library, 5000) for library in (euchre, release("0.1.0"))]
    ours, before, theirs = race(*jobs, partial(openspiel_hands, 5000))
    print(f"random hands: {ours:.1f} us a hand, OpenSpiel {theirs:.1f}", end="")
    print(f": {theirs / ours:.2f} times as fast (release 0.1.0: {theirs / before:.2f})")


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


def served_games(library, seed, rules=None):
    """Whole games as a server plays them, with the deals and the scoring."""
    rng, moves = random.Random(seed), 0
    for _ in range(20):
        game = library.new_game(rules or library.TOURNAMENT)
        while not game.is_over:
            game = library.next_hand(game, seed=seed)
            while (seat := game.turn) is not None:
                offered = library.legal_actions(library.view(game, seat))
                game = library.apply(game, str(rng.choice(offered)), seat=seat)
                moves += 1
    return moves


def beside_the_first_release(work, job):
    ours, theirs = race(job(euchre), job(release("0.1.0")))
    print(f"{work}: {ours:.1f} us, release 0.1.0 {theirs:.1f}: {theirs / ours:.2f} times as fast")


def served_move():
    beside_the_first_release("a served move", lambda library: partial(served_games, library))


def house_rule():
    rules = attrs.evolve(euchre.TOURNAMENT, house=[TrumpMustBeBroken()])
    ours, plain = race(partial(served_games, euchre, rules=rules), partial(served_games, euchre))
    print(f"a served move with TrumpMustBeBroken: {ours:.1f} us, without {plain:.1f}", end="")
    print(f": {ours / plain:.2f} times the cost")


def submitted_games(is_keyed, seed):
    rng, moves = random.Random(seed), 0
    for _ in range(20):
        game = new_game(euchre.TOURNAMENT)
        while not game.is_over:
            game = next_hand(game, seed=seed)
            while (seat := game.turn) is not None:
                seen = view(game, seat)
                text = str(rng.choice(legal_actions(seen)))
                if is_keyed:
                    game = euchre.submit(game, text, seat=seat, key=seen.key)
                else:
                    game = apply(game, text, seat=seat)
                moves += 1
    return moves


def submitted_move():
    keyed, plain = race(partial(submitted_games, True), partial(submitted_games, False))
    print(f"a served move through submit, with its key made and checked: {keyed:.1f} us, ", end="")
    print(f"through apply {plain:.1f}: {keyed / plain:.2f} times the cost")


def ten_hands(library):
    rng, game = random.Random(0), library.new_game(library.Rules(target_score=99))
    for _ in range(10):
        game = library.next_hand(game, seed=1)
        while actions := library.legal_actions(game):
            game = library.apply(game, rng.choice(actions))
    return game


def saved_view():
    def again(library):
        game = ten_hands(library)
        return lambda _: len([library.to_json(library.view(game, 0)) for _ in range(50)])

    def first_time(library):
        rounds = [[ten_hands(library) for _ in range(20)] for _ in range(11)]
        return lambda n: len([library.to_json(library.view(game, 0)) for game in rounds[n]])

    beside_the_first_release("to_json of a game's view after ten hands", again)
    beside_the_first_release("the same, if that seat was sent none of the hands before", first_time)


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

    first = late = new_game(Rules(hands_per_game=2000))
    for _ in range(1000):
        late = next_hand(late, seed=1)
        while not late.needs_deal:
            late = apply(late, legal_actions(late)[-1])
    early, later = race(partial(play_on, first), partial(play_on, late))
    print(f"a view, its key and a move: {early:.1f} us in hand 1, {later:.1f} after 1,000 hands")


if __name__ == "__main__":
    measures = (
        whole_hands,
        move_tree,
        served_move,
        submitted_move,
        house_rule,
        saved_view,
        presets,
        memory,
        import_time,
        long_game,
    )
    for measure in measures:
        if measure.__name__ in sys.argv or not sys.argv[1:]:
            measure()
