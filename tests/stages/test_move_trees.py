"""Counts of the positions at each depth, which any change to the rules would disturb."""

import pytest

from euchre import PRESETS, apply, legal_actions, new_hand

COUNTS = {
    "STANDARD": [3, 15, 74, 227, 725, 2785, 8785, 23462],
    "BID_EUCHRE": [6, 25, 105, 386, 1650, 6485, 15525, 44519],
    "BRITISH": [3, 14, 29, 106, 256, 700, 1913, 5800],
    "PEPPER": [8, 40, 177, 701, 2841, 10118, 25645, 74407],
    "THREE_HANDED": [2, 8, 38, 106, 225, 653, 1370, 2981],
    "TOURNAMENT": [3, 15, 74, 227, 725, 2785, 8785, 23461],
    "TWO_HANDED": [2, 8, 40, 139, 522, 1589, 4692, 12232],
    "DOUBLE_DECK": [46, 1016, 14829],
    "SIX_HANDED": [11, 71, 383, 1901, 8361, 31096],
    "THREE_HANDED_DUMMY": [3, 15, 105, 715, 5178, 36056],
    "BUCK": [2, 8, 20, 44, 95, 307, 885, 2927, 9673],
    "FIVE_HANDED": [3, 15, 183, 933, 2517, 7507],
}


def positions(hand, depth):
    level, counts = [hand], []
    for _ in range(depth):
        level = [apply(state, action) for state in level for action in legal_actions(state)]
        counts.append(len(level))
    return counts


@pytest.mark.parametrize("name", PRESETS)
def test_move_tree(name):
    assert positions(new_hand(seed=1, rules=PRESETS[name]), len(COUNTS[name])) == COUNTS[name]
