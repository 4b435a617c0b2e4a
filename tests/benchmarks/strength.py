"""The bots' strength: python -m tests.benchmarks.strength rule|skill|games|search|stakes|hints

The bots were tuned on other seeds than these.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean, stdev

import attrs
from rich.progress import Progress

from euchre import (
    FIVE_HANDED,
    HouseRule,
    Outcome,
    Rules,
    apply,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    view,
)
from euchre.bots import RandomBot, RuleBot, SearchBot, duel, evaluate
from tests.benchmarks.baseline import baseline

SEED = 20261230
SUSPECT = 0.15  # a hint that seems to lose so many points gets a second look
STUCK = Rules(stick_the_dealer=True)


def match(name, a, b, deals, rules=STUCK):
    with ProcessPoolExecutor() as pool, Progress(transient=True) as bar:
        task = bar.add_task(name, total=deals)
        result = duel(
            a,
            b,
            deals=deals,
            seed=SEED,
            rules=rules,
            executor=pool,
            progress=lambda done, _: bar.update(task, completed=done),
        )
    print(f"{name}: {result}", flush=True)


def rule():
    match("RuleBot against the baseline", RuleBot(), baseline, 4000)
    match("The same at FIVE_HANDED", RuleBot(), baseline, 1000, FIVE_HANDED)


def skill():
    for level in 0, 0.25, 0.5, 0.75:
        match(f"skill={level} against RuleBot", RuleBot(skill=level), RuleBot(), 2000)
    match("skill=0 against RandomBot", RuleBot(skill=0), RandomBot(), 1000)


def without_the_score(seen):
    return RuleBot()(seen.hand)


def games():
    with ProcessPoolExecutor() as pool:
        bots = RuleBot(), without_the_score
        result = duel(*bots, games=700, seed=SEED, rules=STUCK, executor=pool)
    print(f"RuleBot with the score against itself without: {result}")


def search():
    match("SearchBot against RuleBot", SearchBot(), RuleBot(), 1200)
    match("The same at FIVE_HANDED", SearchBot(), RuleBot(), 200, FIVE_HANDED)


class DearEuchres(HouseRule):
    """A euchre is worth 5 points."""

    def points(self, hand, usual):
        is_euchre = hand.outcome is Outcome.EUCHRED
        return [5 if is_euchre and each else each for each in usual]


def gain_by_knowing(start, number):
    """On one deal, for a bot that is shown a game, against one shown a plain hand like it."""
    seed, margins = SEED * 10**6 + number, []
    for side in 0, 1:
        game = next_hand(start, seed=seed)
        plain = new_hand(game.hand.deal, dealer=game.dealer, rules=STUCK)
        while (seat := plain.turn) is not None:
            knowing = game if start.rules.hands_per_game else game.hand
            action = RuleBot()(view(knowing if seat % 2 == side else plain, seat))
            game, plain = apply(game, action), apply(plain, action)
        margins.append(game.hand.points[side] - game.hand.points[1 - side])
    return fmean(margins)


def stakes(deals=1500):
    starts = {
        "In a game that is decided": new_game(attrs.evolve(STUCK, hands_per_game=1), scores=(6, 1)),
        "Where a euchre is worth 5": new_game(attrs.evolve(STUCK, house=[DearEuchres()])),
    }
    for name, start in starts.items():
        with ProcessPoolExecutor() as pool:
            gains = list(pool.map(partial(gain_by_knowing, start), range(deals), chunksize=50))
        print(f"{name}: {fmean(gains):+.3f} +/-{1.96 * stdev(gains) / sqrt(deals):.3f}", flush=True)


def losses_of_hints(number):
    """For each hint of one standard hand, its loss as `evaluate` says it, and on a second look.

    The best of several noisy means looks better than it is. So the second look is at that one
    action, in new and more guesses.
    """
    hand, losses = new_hand(seed=SEED * 10**6 + number), []
    while hand.turn is not None:
        seen = view(hand, hand.turn)
        action = RuleBot()(seen)
        if len(legal_actions(seen)) > 1:
            means = {row.action: row.mean for row in evaluate(seen)}
            best = max(means, key=means.get)
            first = second = means[best] - means[action]
            if first > SUSPECT:
                means = {row.action: row.mean for row in evaluate(seen, samples=2000, seed=1)}
                second = means[best] - means[action]
            losses.append((first, second))
        hand = apply(hand, action)
    return losses


def hints(hands=120):
    with ProcessPoolExecutor() as pool:
        losses = [loss for each in pool.map(losses_of_hints, range(hands)) for loss in each]
    first, second = (sum(loss >= 0.25 for loss in look) for look in zip(*losses, strict=True))
    print(f"Of {len(losses):,} hints, {first} lose 0.25 or more; on a second look, {second}")


if __name__ == "__main__":
    matches = rule, skill, games, search, stakes, hints
    {each.__name__: each for each in matches}[sys.argv[1]]()
