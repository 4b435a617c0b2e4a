"""Grow RuleBot's exceptions for the tricks: python -m tests.benchmarks.fit_play [KIND...]

RuleBot bids many hands. At every choice in their play, each way is tried and the hand is played
out. A regression tree of the gains is then pruned to the departures that are clearly worth making.
This is done twice, first with the tree that is in `bots/_rule/fitted/` in every seat, and then with
the new one, which replaces it. To start from nothing, put `"usual"` in that file and run it twice.
"""

import json
import sys
from pathlib import Path

import numba
import numpy as np

from euchre import (
    BID_EUCHRE,
    BRITISH,
    PEPPER,
    THREE_HANDED,
    THREE_HANDED_DUMMY,
    TWO_HANDED,
    Phase,
    Rules,
    new_hand,
)
from euchre._kernel import course_of, holdings_of, margin, moved, score_makers_tricks
from euchre.analysis._card_bits import FEET, beating, lane_of
from euchre.analysis._compiling import compiled
from euchre.bots._rule import exceptions
from euchre.bots._rule.before_play import before_play
from euchre.bots._rule.card_play import FORCED
from euchre.bots._rule.choosing import choose, situation
from euchre.bots._rule.exceptions import WAYS, Situation, packed
from euchre.bots._rule.playout import Playout, play_out
from euchre.bots._rule.stakes import Stakes

FITTED = Path(exceptions.__file__).with_name("fitted")
STUCK = Rules(stick_the_dealer=True)
TABLES = {
    "four": (700_000, [STUCK] * 5 + [Rules(), Rules(), BRITISH]),
    "two": (150_000, [TWO_HANDED]),
    "three": (150_000, [THREE_HANDED] * 3 + [THREE_HANDED_DUMMY]),
    "auction": (150_000, [BID_EUCHRE, PEPPER]),
}
ROUNDS, DEEPEST, FEWEST = 2, 26, 100
SLIPS = 0.06  # how often a player in the samples takes any way at all, as real players might
DOUBT, LEAF_COST = 1.5, 12.0  # a departure must gain so many standard errors, and so many points
QUESTIONS, COUNT = len(Situation._fields), len(WAYS)
ONLY = b"".join(map(packed, WAYS))  # trees that always take one way


def first_leads(count, tables):
    """For each hand: the cards, teams and notes of its playout, and its results by player."""
    starts, results, known = np.zeros((count, 30), np.int64), np.zeros((count, 4, 7)), {}
    seed = row = 0
    while row < count:
        hand, seed = new_hand(seed=-seed - 1, rules=tables[seed % len(tables)]), seed + 1
        while hand.phase in (Phase.BIDDING, Phase.PREPARING):
            hand = moved(
                hand, before_play(course_of(hand), holdings_of(hand)[hand.turn], Stakes()).action
            )
        if hand.is_over:
            continue
        if (key := (course_of(hand).stage, hand.upcard)) not in known:
            playout = Playout(course_of(hand))
            contract, form, seats = playout.contract, playout.form, playout.terms.seats
            table = np.zeros((4, 7))
            for won in range(form.tricks + 1):
                points = score_makers_tricks(won, contract, form)
                table[: len(seats), won] = [margin(points, seat, form) for seat in seats]
            known[key] = playout, table
        playout, results[row] = known[key]
        starts[row] = (
            *playout.terms.hands(holdings_of(hand))[2],
            *playout.terms.teams,
            *playout.notes,
        )
        row += 1
    return starts, results


# The places in a start. The notes begin at 12, in the order in which `choose` takes them.
UNPLAYED, UPCARD, WARY, VOIDS, SUITS_LED, NEEDED, MAKER, MAY_MARCH = 12, 14, 15, 16, 17, 18, 19, 20
LEFT, MAKERS, PLAYERS, TRUMPS, TURN, PLAYED, LED, BEST, WINNER = range(21, 30)


@numba.njit
def notes(s):
    return (s[12], s[13], s[14], s[15], s[16], s[17], s[18], s[19], s[20],
            s[21], s[22], s[23], s[24], s[25], s[26], s[27], s[28], s[29])  # fmt: skip


@numba.njit
def play(s, card):
    """One step of `play_out`, in place. The result is 1 if the makers take a trick by it."""
    s[s[TURN]] ^= card
    s[UNPLAYED] &= ~card
    if not s[PLAYED]:
        s[LED], s[BEST], s[WINNER] = lane_of(card), card, s[TURN]
        s[SUITS_LED] |= s[LED]
    elif card & beating(s[BEST], s[TRUMPS]):
        s[BEST], s[WINNER] = card, s[TURN]
    if not card & s[LED]:
        s[VOIDS] |= (s[LED] & FEET) << s[TURN]
    s[PLAYED], s[TURN] = s[PLAYED] + 1, (s[TURN] + 1) % s[PLAYERS]
    if s[PLAYED] < s[PLAYERS]:
        return 0
    won = s[MAKERS] >> s[WINNER] & 1
    s[LEFT], s[TURN], s[PLAYED] = s[LEFT] - 1, s[WINNER], 0
    s[NEEDED], s[MAY_MARCH] = s[NEEDED] - won, s[MAY_MARCH] & won
    return won


@numba.njit
def makers_tricks(s, tree):
    """How many more the makers take, if everybody plays by the tree."""
    firsts, teams = (s[0], s[1], s[2], s[3], s[4], s[5]), (s[6], s[7], s[8], s[9], s[10], s[11])
    tally = play_out(tree, s[:6].sum(), 0, firsts, (0, 0, 0, 0, 0, 0), teams, *notes(s))
    return sum([(tally >> 5 * p & 31) * (s[MAKERS] >> p & 1) for p in range(s[PLAYERS])])


@numba.njit
def trials(starts, results, tree, only, nothing, seed):
    """At each real choice: the situation, and what each way gains over the usual card."""
    np.random.seed(seed)
    asked = np.zeros((len(starts) * 14, QUESTIONS), np.uint8)
    gains, count = np.zeros((len(asked), COUNT), np.float32), 0
    cards, values = np.zeros(COUNT, np.int64), np.zeros(COUNT)
    for row in range(len(starts)):
        s, won = starts[row].copy(), 0
        while s[LEFT] and count < len(asked):
            turn = s[TURN]
            mine, side = s[turn], s[6 + turn]
            card, reason = choose(nothing, mine, 0, side, *notes(s))
            if reason != FORCED:
                for way in range(COUNT):
                    cards[way] = choose(only[4 * way : 4 * way + 4], mine, 0, side, *notes(s))[0]
                for way in range(COUNT if (cards != card).any() else 0):
                    same = (cards == cards[way]).argmax()
                    if same == way:
                        then = s.copy()
                        taken = won + play(then, cards[way]) + makers_tricks(then, tree)
                        values[way] = results[row, turn, taken]
                    gains[count, way] = values[same] - values[0]
                if (cards != card).any():
                    out = s[UNPLAYED] & ~mine & ~(0 if s[WARY] & side else s[UPCARD])
                    at = situation(
                        card, mine, side, out, s[UPCARD] & s[UNPLAYED], s[WARY], s[VOIDS],
                        s[SUITS_LED], s[NEEDED], s[MAKER], s[MAY_MARCH], s[LEFT], s[PLAYERS],
                        s[TRUMPS], turn, s[PLAYED], s[LED], s[BEST], s[WINNER],
                    )  # fmt: skip
                    for question in range(QUESTIONS):
                        asked[count, question] = at[question]
                    count += 1
                card = choose(tree, mine, 0, side, *notes(s))[0]
                card = cards[np.random.randint(COUNT)] if np.random.random() < SLIPS else card
            won += play(s, card)
    return asked[:count], gains[:count]


@numba.njit(fastmath=True)
def best_question(asked, gains):
    """The question and limit that explain the gains best, with most weight on those above 0."""
    sums, counts = np.zeros((QUESTIONS, 24, COUNT), np.float32), np.zeros((QUESTIONS, 24))
    for row in range(len(asked)):
        for question in range(QUESTIONS):
            answer = asked[row, question]
            counts[question, answer] += 1
            for way in range(COUNT):
                sums[question, answer, way] += gains[row, way]
    total, best = sums[0].sum(axis=0), (0.0, -1, 0)
    for question in range(QUESTIONS):
        low, below = np.zeros(COUNT), 0.0
        for limit in range(23):
            low, below = low + sums[question, limit], below + counts[question, limit]
            above = len(asked) - below
            if counts[question, limit] and min(below, above) >= FEWEST:
                apart = (
                    ((low / below - (total - low) / above) ** 2).sum() * below * above / len(asked)
                )
                decided = low.max() + (total - low).max() - total.max()
                if apart + 3 * decided > best[0]:
                    best = apart + 3 * decided, question, limit
    return best


def grown(asked, gains, depth=0):
    """A pruned tree, and what it is worth beyond doubt."""
    sure = gains.sum(axis=0, dtype=float) - DOUBT * np.sqrt(np.einsum("ij,ij->j", gains, gains))
    leaf = WAYS[sure.argmax()], sure.max()
    merit, question, limit = best_question(asked, gains)
    if depth == DEEPEST or merit < 5:
        return leaf
    is_low = asked[:, question] <= limit
    (low, one), (high, other) = (
        grown(asked[part], gains[part], depth + 1) for part in (is_low, ~is_low)
    )
    if one + other - LEAF_COST <= leaf[1]:
        return leaf
    return [Situation._fields[question], limit, low, high], one + other - LEAF_COST


def fit(kind):
    starts, results = first_leads(*TABLES[kind])
    tree = exceptions.fitted(f"play_{kind}")
    for number in range(ROUNDS):
        tree, worth = grown(*trials(starts, results, packed(tree), ONLY, b"", number))
        leaves = len(packed(tree)) // 8 + 1
        print(f"{kind}: {leaves} leaves, for {worth / len(starts):.4f} a hand", flush=True)
    (FITTED / f"play_{kind}.json").write_text(json.dumps(tree, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    compiled(play_out)  # this makes the bots' functions known to numba
    for kind in sys.argv[1:] or TABLES:
        fit(kind)
