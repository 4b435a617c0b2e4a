"""The solver beside a plain search of the core: python -m tests.analysis.lockstep [HANDS]"""

import random
import sys

from euchre import Phase, apply, legal_actions, new_hand
from euchre._rules.form import form_of
from euchre.analysis import solve

HANDS_A_TABLE = 500


def margin(points, seat, hand):
    """The seat's points less the other side's."""
    rival = (seat + 1) % hand.rules.players
    if hand.contract:
        rival = hand.defenders[0] if seat in hand.makers else hand.contract.maker
    return points[seat] - points[rival]


def best_of(results, hand):
    if len(results) == 1:
        return results[0]
    return max(dict.fromkeys(results), key=lambda points: margin(points, hand.turn, hand))


def plain_search(hand, known=None):
    """Minimax over the public functions, remembering positions between tricks."""
    known = {} if known is None else known
    if hand.is_over:
        return hand.points
    key = None
    if hand.phase is Phase.PLAYING and not hand.trick:
        key = hand.holdings, hand.turn, hand.tricks_won, hand.contract
    if key not in known or key is None:
        results = [plain_search(apply(hand, action), known) for action in legal_actions(hand)]
        known[key] = best_of(results, hand)
    return known[key]


def is_late(hand, cards):
    playing = set(range(hand.rules.players)) - set(hand.contract.sitting_out)
    return sum(hand.holding_sizes[seat] for seat in playing) <= cards


def random_ending(rules, cards, rng):
    """A hand played at random until so many cards are left. One that ends sooner is redealt."""
    while True:
        hand = new_hand(seed=rng.getrandbits(64), dealer=rng.randrange(rules.players), rules=rules)
        while not hand.is_over:
            if hand.phase is Phase.PLAYING and is_late(hand, cards):
                return hand
            hand = apply(hand, rng.choice(legal_actions(hand)))


if __name__ == "__main__":
    from tests.benchmarks.soak import rules_without_house

    count = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    wanted, rng = count // HANDS_A_TABLE, random.Random(0)
    tables = [r for r in rules_without_house(3 * wanted) if not form_of(r).scores_apart][:wanted]
    for rules in tables:
        for number in range(HANDS_A_TABLE):
            hand = random_ending(rules, 8 if number % 50 else 12, rng)
            assert solve(hand) == plain_search(hand), repr(hand)
    print(f"{len(tables) * HANDS_A_TABLE:,} endings under {len(set(tables)):,} sets of rules agree")
