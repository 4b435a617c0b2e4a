"""Fit the bots' table of what a holding is worth: python -m tests.benchmarks.fit_worth

For each form of the game, a seat is made to name its most promising trump, RuleBot plays the
hand out, and the makers' tricks are regressed on the features of the holding. Paste the output
into `src/euchre/bots/_rule/worth.py`.
"""

import random
import sys
from unittest import mock

import attrs
import numpy

from euchre import (
    BID_EUCHRE,
    THREE_HANDED,
    TWO_HANDED,
    Call,
    OrderUp,
    Rules,
    apply,
    legal_actions,
    new_hand,
    view,
)
from euchre._kernel import course_of, holdings_of
from euchre.bots import RuleBot
from euchre.bots._rule import bidding
from euchre.bots._rule.worth import Worth

FORMS = {
    "PARTNERED": (Rules(), False),
    "ALONE": (Rules(), True),
    "TWO_HANDED": (TWO_HANDED, False),
    "THREE_HANDED": (THREE_HANDED, False),
    "AUCTION": (BID_EUCHRE, False),
}
UNITS = [Worth(*row) for row in numpy.eye(len(Worth._fields))]


def observation(rules, alone, rng):
    hand = new_hand(seed=rng.getrandbits(64), rules=rules)
    if rules.auction:
        hand = apply(hand, "bid 3", "pass", "pass", "pass")
    else:
        hand = apply(hand, *["pass"] * rng.randrange(2 * rules.players))
    course, holding = course_of(hand), holdings_of(hand)[hand.turn]
    offers = {
        getattr(action, "trump", None) or hand.upcard.suit: action
        for action in legal_actions(hand)
        if isinstance(action, Call | OrderUp) and action.alone == alone
    }
    promise = {trump: bidding.outlook(course, holding, trump, alone) for trump in offers}
    trump = max(offers, key=lambda trump: promise[trump] + rng.gauss(0, 0.3))
    if promise[trump] < (2.4 if alone else 1.9):
        return None  # too poor for anybody to think of bidding
    with mock.patch.object(bidding, "worth_for", side_effect=UNITS):
        features = [bidding.outlook(course, holding, trump, alone) for _ in UNITS]

    hand = apply(hand, offers[trump])
    while not hand.is_over:
        hand = apply(hand, RuleBot()(view(hand, hand.turn)))
    return [*features, hand.tricks_won[hand.contract.maker]]


if __name__ == "__main__":
    deals = int(sys.argv[1]) if sys.argv[1:] else 20_000
    for name, (rules, alone) in FORMS.items():
        rng, rules = random.Random(0), attrs.evolve(rules, no_trump=True)
        rows = numpy.array([row for _ in range(deals) if (row := observation(rules, alone, rng))])
        fitted = numpy.linalg.lstsq(rows[:, :-1], rows[:, -1])[0]
        print(f"{name} = Worth{tuple(round(float(value), 2) + 0 for value in fitted)}")
