"""Check random hands under random valid rules: python -m tests.benchmarks.soak [HANDS]"""

import random
import sys

import attrs
from hypothesis import HealthCheck, Phase, given, settings

from euchre import (
    PRESETS,
    IllegalAction,
    Pass,
    Play,
    Reason,
    apply,
    from_json,
    legal_actions,
    new_hand,
    renege,
    testing,
    to_json,
    undo,
    view,
)
from tests import invariants


def many_rules(count):
    found = []

    @given(testing.rules())
    @settings(
        max_examples=count,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        deadline=None,
    )
    def collect(rules):
        found.append(rules)

    collect()
    return found


def rules_without_house(count):
    """The presets and then random rules, so many in all."""
    return [*PRESETS.values(), *(attrs.evolve(r, house=()) for r in many_rules(count))][:count]


def fails_to_follow(hand, card):
    try:
        apply(hand, Play(card))
    except IllegalAction as refusal:
        return refusal.reason is Reason.MUST_FOLLOW_SUIT  # to break a house rule is no renege
    return False


def soak(rules, rng, is_thorough):
    hand = new_hand(seed=rng.getrandbits(64), dealer=rng.randrange(rules.players), rules=rules)
    timidity, states = rng.random(), [hand]
    while actions := legal_actions(hand):
        assert len(states) < invariants.LONGEST_HAND
        if not hand.contract and actions[0] == Pass() and rng.random() < timidity:
            actions = actions[:1]
        wrong = []
        if rng.random() < 0.003 and hand.trick:
            wrong = [card for card in hand.holdings[hand.turn] if fails_to_follow(hand, card)]
        hand = renege(hand, wrong[0]) if wrong else apply(hand, rng.choice(actions))
        assert not is_thorough or undo(hand) == states[-1]
        states.append(hand)
    for state in states if is_thorough else (rng.choice(states), hand):
        invariants.check(state)
    seen = view(rng.choice(states), rng.choice([None, *range(rules.players)]))
    invariants.check_view(seen, view(hand, seen.seat))
    if is_thorough:
        state = rng.choice(states)
        for value in state, view(state, rng.randrange(rules.players)):
            assert from_json(to_json(value)) == value


if __name__ == "__main__":
    hands, rng = int(sys.argv[1]) if sys.argv[1:] else 1_000_000, random.Random(0)
    tables = many_rules(hands // 200 + 1)
    for number in range(hands):
        soak(tables[number // 200 % len(tables)], rng, is_thorough=number % 50 == 0)
    print(f"{hands:,} hands under {len(set(tables)):,} different rules: no invariant was broken")
