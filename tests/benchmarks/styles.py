"""Fit the styles by which the search reads other seats: python -m tests.benchmarks.styles

It finds the few styles, and their shares, under which the moves of some players who are not the
model are likeliest. Real people count as much as all the bots together. The result is the code for
`bots/_search/people.py`.
"""

from itertools import pairwise, product

import numpy as np

from euchre import legal_actions
from euchre._engine.rows import PARTING, PLAYING, SPEAKING
from euchre.bots._model.position import Position, choice_of
from euchre.bots._search.people import Style, chances_by_style, kind_of_choice
from tests.benchmarks.others import everybody

HANDS = 300  # of each kind of bot
# These discard almost at random, even the trump that they have picked up, as people do not.
ODD_DISCARDERS = "beginners", "the baseline"
WORD_STYLES = [
    Style(0, error, boldness=boldness, daring=daring)
    for error, boldness, daring in product(
        (0.06, 0.12, 0.25, 0.5), (-0.9, -0.6, -0.3, 0, 0.3), (-1.0, -0.4, 0)
    )
]
CARD_STYLES = [
    Style(0, error, oddness=oddness)
    for error, oddness in product((0.02, 0.04, 0.08, 0.16, 0.4), (0.05, 0.15, 0.4))
]


# By the kind of choice: its name, the styles to choose from, and how many to keep.
KINDS = {
    SPEAKING: ("SPEAKING", WORD_STYLES, 6),
    PARTING: ("PARTING", CARD_STYLES, 2),
    PLAYING: ("PLAYING", CARD_STYLES, 3),
}


def chances_of(views):
    """By the kind of choice and by style, the chance of one seat's moves in a hand."""
    chances = {kind: np.ones(len(styles)) for kind, (_, styles, _) in KINDS.items()}
    for before, after in pairwise(views):
        action = after.history[-1][1]
        legal = legal_actions(before)
        if len(legal) > 1 and action in legal:
            position = Position(before)
            model, hands = position.model, position.hands()
            kind = kind_of_choice(model.table, hands)
            choice = np.array([choice_of(model.table, action)])
            chances[kind] *= chances_by_style(model, hands, choice, KINDS[kind][1])[0]
    return chances


def shares_for(chances, weights):
    """By expectation and maximisation."""
    shares = np.full(chances.shape[1], 1 / chances.shape[1])
    for _ in range(300):
        belief = chances * shares
        shares = weights @ (belief / belief.sum(axis=1, keepdims=True))
    return shares


def fitted(styles, chances, weights, count):
    """Drop the rarest style, and fit again, until so many are left."""
    kept = list(range(len(styles)))
    while len(kept) > count:
        shares = shares_for(chances[:, kept], weights)
        bold = [place for place, number in enumerate(kept) if styles[number].boldness > 0]
        if len(bold) == 1:  # few of these players are bold, but some tables are
            shares[bold] = np.inf
        del kept[shares.argmin()]
    shares = shares_for(chances[:, kept], weights).round(2).tolist()
    return [
        styles[number]._replace(share=share) for number, share in zip(kept, shares, strict=True)
    ]


if __name__ == "__main__":
    holdings, weights = [], []
    for name, hands in everybody(range(HANDS)).items():
        found = [chances_of(views) for seats in hands for views in seats]
        if name in ODD_DISCARDERS:
            found = [each | {PARTING: np.ones(len(CARD_STYLES))} for each in found]
        print(f"# {len(found):,} holdings of {name}")
        holdings += found
        weights += [(4 if name == "people" else 1) / len(found)] * len(found)
    weights = np.array(weights) / sum(weights)
    for kind, (name, styles, count) in KINDS.items():
        chances = np.array([each[kind] for each in holdings])
        has_moves = chances.min(axis=1) < 1
        their_weights = weights[has_moves] / weights[has_moves].sum()
        print(f"{name}: {tuple(fitted(styles, chances[has_moves], their_weights, count))},")
