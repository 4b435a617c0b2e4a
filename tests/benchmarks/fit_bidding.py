"""Fit the network behind RuleBot's bidding: python -m tests.benchmarks.fit_bidding [DEALS STEPS]

Each deal is played out once for every bid that any seat could make. The network then bids those
deals against itself, a little at random, and learns how the hand ends after each of its choices.
So it learns what the passes before it mean, and what its own pass is worth.
"""

import json
import sys
from itertools import combinations

import numba
import numpy as np

from euchre import STANDARD, Call, OrderUp, Pass, Suit, apply, deck, legal_actions, new_hand
from euchre._kernel import bit_of, course_of, form_of, margin
from euchre.analysis._compiling import compiled
from euchre.bots._rule import prospects as net
from euchre.bots._rule.exceptions import tree_named
from euchre.bots._rule.exchanging import by_value
from euchre.bots._rule.playout import Playout, play_out
from tests.benchmarks.fit_play import FITTED, makers_tricks

HIDDEN, BATCH, RATE = 48, 512, 0.01
UNSURE = 0.12  # in points: a bid that is worse by so much is made 1/e times as often
FORM, SUITS = form_of(STANDARD), list(Suit)
CARDS = deck()  # seat 0 deals, and turns up a spade: the first six cards
BITS = np.array([bit_of(card) for card in CARDS])
# Every turn at which trump can be made, with its suit. Seat (turn + 1) % 4 is to act.
CHOICES = [(turn, 0) for turn in range(4)] + [(turn, s) for turn in range(4, 8) for s in (1, 2, 3)]


def start(turn, suit, alone, upcard):
    """The playout of a bid, less its cards: its seats, each card as its bit, and the rest."""
    hand = next(h for seed in range(999) if (h := new_hand(seed=seed)).upcard == CARDS[upcard])
    hand = apply(hand, *[Pass()] * turn, Call(SUITS[suit], alone) if suit else OrderUp(alone))
    hand = apply(hand, legal_actions(hand)[0]) if hand.decision == "discard" else hand
    playout = Playout(course_of(hand))
    seats = [*playout.terms.seats, -1][:4]
    return [*seats, *map(playout.terms.bits, BITS.tolist()), *playout.terms.teams, *playout.notes]


@numba.njit
def endings(deals, discards, starts, tree):
    """By deal, choice and going alone: 0 if the makers fall short, 1 if not, and 2 for a march."""
    found, s = np.zeros((len(deals), starts.shape[1], 2), np.int8), np.zeros(30, np.int64)
    for row, choice, alone in np.ndindex(found.shape):
        upcard = deals[row, 20]
        begun = starts[upcard, choice, alone]
        s[:6], s[6:] = 0, begun[28:]
        for player in range(4):
            seat = begun[player]
            for card in deals[row, 5 * seat : 5 * seat + 5] if seat >= 0 else deals[row, :0]:
                s[player] |= begun[4 + card]
            if seat == 0 and choice < 4:
                s[player] ^= begun[4 + upcard] ^ begun[4 + discards[row]]
        won = makers_tricks(s, tree)
        found[row, choice, alone] = (won >= 3) + (won == 5)
    return found


def dealt(count, rng):
    """The deals, how each bid ends, and the inputs of each holding from each suit."""
    deals = rng.permuted(np.tile(np.arange(24, dtype=np.int8), (count * 4, 1)), axis=1)
    deals = deals[deals[:, 20] < 6]
    holdings = BITS[deals[:, :20]].reshape(-1, 4, 5).sum(axis=2)
    sixes, which = np.unique(holdings[:, 0] | BITS[deals[:, 20]], return_inverse=True)
    spare = [
        BITS.tolist().index(by_value(six, SUITS[0], FORM.deck)[0][-1]) for six in sixes.tolist()
    ]
    starts = [
        [[start(*c, alone, up) for alone in (False, True)] for c in CHOICES] for up in range(6)
    ]
    results = endings(deals, np.array(spare)[which], np.array(starts), tree_named("four"))

    fives = sorted(map(sum, combinations(BITS.tolist(), 5)))
    inputs = np.zeros((len(fives), 4, net.INPUTS), np.int8)
    for row, five in enumerate(fives):
        for number, suit in enumerate(SUITS):
            inputs[row, number] = np.bincount(
                net.inputs_of_holding(five, suit), minlength=net.INPUTS
            )
    return deals[:, 20], np.searchsorted(fives, holdings), results, inputs


ROWS = CHOICES + [(turn, 0) for turn in range(4, 8)]  # the last four are only for their passes
PASSES = [0, 1, 2, 3, 16, 17, 18, 19]
TURNS, FOCUS = map(np.array, zip(*ROWS, strict=True))
UPCARDS = np.array(
    [[net.input_of_upcard(bit, SUITS[s], t < 4) for t, s in ROWS] for bit in BITS[:6].tolist()]
)
WORTHS = np.array(
    [*(margin(r.points, 0, FORM) for r in net.results_of_endings(FORM, 0)), 0], np.float32
)
SWAPPED = [*range(6, 12), *range(6), 12]  # the same endings, as the other side sees them


def softmax(scores):
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def slopes(first, second, x, results, is_stuck):
    """How to change the weights, after bidding a batch of deals with them."""
    hidden = np.maximum(x.reshape(-1, net.INPUTS) @ first, 0)
    scores = (hidden @ second).reshape(len(x), len(ROWS), -1)
    making, passing = (
        softmax(scores[:, :16, :6].reshape(len(x), 16, 2, 3)),
        softmax(scores[:, PASSES, 6:]),
    )
    values, real = (
        (making * WORTHS[:6].reshape(2, 3)).sum(axis=3),
        np.eye(3, dtype=np.float32)[results],
    )

    # Backwards through the turns: how the hand ends after a pass, and how often each seat passes.
    after, passes = np.zeros_like(passing), np.zeros((len(x), 8), np.float32)
    onward = np.eye(13, dtype=np.float32)[[12] * len(x)]
    for turn in reversed(range(8)):
        rows = np.flatnonzero(TURNS[:16] == turn)
        after[:, turn] = onward[:, SWAPPED]
        to_pass = passing[:, turn] @ WORTHS - 99 * is_stuck * (turn == 7)
        shares = softmax(np.column_stack([to_pass, values[:, rows].reshape(len(x), -1)]) / UNSURE)
        passes[:, turn], onward = shares[:, 0], shares[:, :1] * after[:, turn]
        made = shares[:, 1:].reshape(len(x), -1, 2, 1) * real[:, rows]
        onward[:, :6] += made.sum(axis=1).reshape(-1, 6)
    reached = np.cumprod(np.column_stack([np.ones(len(x), np.float32), passes[:, :-1]]), axis=1)
    reached *= (reached.mean(axis=0) ** -0.5)[None]  # so that round two is learnt too

    # Mistakes matter most near a decision, so hopeless bids count for less.
    near = 0.1 + (values[..., None] > (passing @ WORTHS)[:, TURNS[:16], None, None] - 1.0)
    errors = np.zeros_like(scores)
    errors[:, :16, :6] = ((real - making) * near * reached[:, TURNS[:16], None, None]).reshape(
        -1, 16, 6
    )
    errors[:, PASSES, 6:] = (after - passing) * reached[..., None]
    errors = errors.reshape(len(hidden), -1)
    return x.reshape(-1, net.INPUTS).T @ (errors @ second.T * (hidden > 0)), hidden.T @ errors


def fit(count=1_000_000, steps=12_000):
    rng = np.random.default_rng(0)
    upcards, holdings, results, inputs = dealt(count, rng)
    weights = [rng.normal(0, 0.2, (net.INPUTS, HIDDEN)), np.zeros((HIDDEN, 19))]
    weights = [each.astype(np.float32) for each in weights]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    batch, rows = np.arange(BATCH)[:, None], np.arange(len(ROWS))
    for step in range(steps):
        picked, is_stuck = rng.integers(len(upcards), size=BATCH), rng.random(BATCH) < 0.6
        x = inputs[holdings[picked][:, (TURNS + 1) % 4], FOCUS].astype(np.float32)
        x[:, rows, net.TURNS + TURNS] = x[batch, rows, UPCARDS[upcards[picked]]] = 1
        x[:, :, net.STUCK] = is_stuck[:, None]
        found = slopes(*weights, x, results[picked], is_stuck.astype(np.float32))
        for each, mean, square, slope in zip(weights, means, squares, found, strict=True):
            mean += 0.1 * (slope - mean)  # Adam
            square += 0.01 * (slope**2 - square)
            each += RATE * (1 - step / steps) * mean / (np.sqrt(square) + 1e-3)
    rounded = [
        (each * net.SCALE).round().astype(int).tolist() for each in (weights[0], weights[1].T)
    ]
    (FITTED / "bidding.json").write_text(json.dumps(rounded, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    compiled(play_out)  # this makes the bots' functions known to numba
    fit(*map(int, sys.argv[1:]))
