"""The same turns, legal actions and points as OpenSpiel. OPENSPIEL_HANDS sets how many hands."""

import os
import random

import attrs
import pytest

from euchre import Pass, Phase, apply, legal_actions, new_hand
from tests.openspiel import ALONE, PARTNER, RULES, dealt_like, number_of

pyspiel = pytest.importorskip("pyspiel", reason="open-spiel is not installed")
HANDS = int(os.environ.get("OPENSPIEL_HANDS", "2000"))


def compare_one_hand(game, rules, rng):
    hand = new_hand(seed=rng.getrandbits(64), dealer=rng.randrange(4), rules=rules)
    state = dealt_like(game, hand)
    while not hand.is_over:
        if (
            hand.contract
            and state.legal_actions() == [ALONE, PARTNER]
            and state.current_player() == hand.contract.maker
        ):
            state.apply_action(ALONE if hand.contract.alone else PARTNER)
        actions = legal_actions(hand)
        assert state.current_player() == hand.turn, repr(hand)
        assert set(state.legal_actions()) == {number_of(a, hand) for a in actions}, repr(hand)

        action = Pass() if Pass() in actions and rng.random() < 0.6 else rng.choice(actions)
        state.apply_action(number_of(action, hand))
        before, hand = hand, apply(hand, action)
        if str(action) == "order alone" and hand.dealer in hand.contract.sitting_out:
            assert before.phase is Phase.BIDDING
            state.apply_action(state.legal_actions()[0])  # there, a dealer who sits out discards
    assert state.is_terminal()
    margins = [hand.points[seat] - hand.points[seat - 1] for seat in range(4)]
    assert state.returns() == margins, repr(hand)


@pytest.mark.parametrize("lone_defender", [False, True])
def test_random_hands_agree(lone_defender):
    game = pyspiel.load_game("euchre", {"allow_lone_defender": lone_defender})
    rules = attrs.evolve(RULES, defend_alone="always" if lone_defender else "never")
    rng = random.Random(lone_defender)
    for _ in range(HANDS):
        compare_one_hand(game, rules, rng)
