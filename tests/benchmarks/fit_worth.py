"""Fit the bots' tables of what a holding is worth: python -m tests.benchmarks.fit_worth [NAME...]

A seat is made to name its most promising trump, RuleBot plays the hand out, and the tricks taken
are regressed on the features of the holding. Paste the output into
`src/euchre/bots/_rule/tables.py`. The trumps are chosen by the tables as they stand, so after a
large change fit twice.
"""

import random
import sys
from unittest import mock

import attrs
import numpy

from euchre import (
    BID_EUCHRE,
    BUCK,
    PRESETS,
    THREE_HANDED,
    TWO_HANDED,
    Bid,
    Call,
    Moon,
    OrderUp,
    Pass,
    Phase,
    Rules,
    Stay,
    apply,
    legal_actions,
    new_hand,
)
from euchre._kernel import course_of, form_of, holdings_of, moon_is_alone
from euchre.bots._rule import making, tables
from euchre.bots._rule.before_play import before_play
from euchre.bots._rule.playout import Playout
from euchre.bots._rule.stakes import Stakes
from euchre.bots._rule.worth import Worth, expected_tricks
from tests.benchmarks.soak import many_rules

OWN_FITS = {
    "PARTNERED": (Rules(), False),
    "ALONE": (Rules(), True),
    "TWO_HANDED": (TWO_HANDED, False),
    "THREE_HANDED": (THREE_HANDED, False),
    "AUCTION": (BID_EUCHRE, False),
}
UNITS = [Worth(*row) for row in numpy.eye(len(Worth._fields))]


def advice(hand):
    return before_play(course_of(hand), holdings_of(hand)[hand.turn], Stakes()).action


def tricks_taken(hand, seat):
    while hand.phase is Phase.PREPARING:
        # Those who hold good cards always stay, so a maker may not count on anybody dropping.
        hand = apply(hand, Stay() if hand.decision == "stay" else advice(hand))
    playout = Playout(course_of(hand))
    return playout.tricks_after(playout.likely_tally(playout.terms.hands(holdings_of(hand))))[seat]


def about_to_make(rules, moon, rng):
    hand = new_hand(seed=rng.getrandbits(64), rules=rules)
    passes = rng.randrange(rules.players * (1 if rules.auction else 2))
    while passes and Pass() in legal_actions(hand):
        hand, passes = apply(hand, Pass()), passes - 1
    if rules.auction:
        hand = apply(hand, moon or Bid(rules.auction.minimum))
        while Pass() in legal_actions(hand):
            hand = apply(hand, Pass())
    return hand


def chance_to_make(rules, alone, moon, rng):
    """A hand in which the seat to act has a best trump: its promise, the action and the hand."""
    offers = {}
    while not offers:
        hand = about_to_make(rules, moon, rng)
        course = course_of(hand)
        offers = {
            making.trump_of(action, course): action
            for action in legal_actions(hand)
            if isinstance(action, Call | OrderUp) and action.alone == (alone and not moon)
        }
    holding = holdings_of(hand)[hand.turn]
    promise = {trump: making.outlook(course, holding, trump, alone) for trump in offers}
    trump = max(offers, key=lambda trump: promise[trump] + rng.gauss(0, 0.3))
    return promise[trump], offers[trump], hand


def observation(action, hand, alone, units=UNITS):
    course, holding = course_of(hand), holdings_of(hand)[hand.turn]
    trump = making.trump_of(action, course)
    with mock.patch.object(making, "worth_for") as worth_for:
        features = []
        for worth_for.return_value in units:
            features.append(making.outlook(course, holding, trump, alone))
    return features, tricks_taken(apply(hand, action), hand.turn)


def fitted(rows, ridge=0.0):
    features, tricks = map(numpy.array, zip(*rows, strict=True))
    square = features.T @ features + (ridge + 1e-9) * numpy.eye(features.shape[1])
    return numpy.linalg.solve(square, features.T @ tricks)


def own_fit(rules, alone, rng):
    rules, rows = attrs.evolve(rules, no_trump=True), []
    for _ in range(20_000):
        promise, action, hand = chance_to_make(rules, alone, None, rng)
        if promise >= (2.4 if alone else 1.9):  # else too poor for anybody to think of bidding
            rows.append(observation(action, hand, alone))
    return fitted(rows)


def staying(rng):
    rows = []
    while len(rows) < 20_000:
        hand = new_hand(seed=rng.getrandbits(64), rules=BUCK)
        while hand.phase in (Phase.BIDDING, Phase.PREPARING):
            if Stay() in legal_actions(hand):
                holding, deck = holdings_of(hand)[hand.turn], form_of(BUCK).deck
                features = [expected_tricks(holding, hand.contract.trump, deck, u) for u in UNITS]
                rows.append((features, tricks_taken(apply(hand, Stay()), hand.turn)))
            hand = apply(hand, advice(hand))
    return fitted(rows)


def blend(rng):
    """One fit over random rules, in which each feature is multiplied by each trait of the table."""
    newer = list(PRESETS.values())[7:]
    rows = []
    for rules in many_rules(700) + newer * 40 + [attrs.evolve(newer[1], sides=3)] * 20:
        form, moon = form_of(rules), None
        alone = form.offers_alone and rng.random() < 0.3
        if rules.auction:
            rules = attrs.evolve(rules, auction=attrs.evolve(rules.auction, names_trump=False))
            if rng.random() < 0.4:
                moon = Moon(rng.randint(0, len(rules.auction.call_points)))
                alone = moon_is_alone(moon, form)
        elif rules.partners_best or rules.must_hold_trump or rules.canadian_loner:
            continue
        traits = tables.traits_of(form, alone, moon.calls if moon else 0)
        units = [tables.for_length(unit, form) for unit in UNITS]
        for _ in range(40):
            # Makers hold better cards than most, and lone ones far better.
            chances = [chance_to_make(rules, alone, moon, rng) for _ in range(8 if alone else 2)]
            _, action, hand = max(chances, key=lambda chance: chance[0])
            features, tricks = observation(action, hand, alone, units)
            rows.append((numpy.outer(traits, features).ravel(), tricks))
    return fitted(rows, ridge=3.0).reshape(-1, len(UNITS))


def written(values, indent):
    numbers = [f"{round(float(value), 2) + 0}," for value in values]
    at = Worth._fields.index("no_trump_base")
    lines = ["Worth(", f"    {' '.join(numbers[:at])}", f"    {' '.join(numbers[at:])}", ")"]
    return f"\n{indent}".join(lines)


if __name__ == "__main__":
    for name in sys.argv[1:] or [*OWN_FITS, "STAYING", "BLEND"]:
        rng = random.Random(0)
        if name == "BLEND":
            print(
                "BLEND = (", *(f"    {written(row, '    ')}," for row in blend(rng)), ")", sep="\n"
            )
        else:
            values = staying(rng) if name == "STAYING" else own_fit(*OWN_FITS[name], rng)
            print(f"{name} = {written(values, '')}")
