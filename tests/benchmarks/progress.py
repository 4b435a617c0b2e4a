"""Today's bots against those of release 0.1.0.

python -m tests.benchmarks.progress BOT DEALS [PRESET...]

BOT is RuleBot or SearchBot. Each deal is played from every side, in both libraries at once, so each
bot sees its own library's views. With no preset, the dealer is stuck. SEED picks other deals.
"""

import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from multiprocessing import get_context
from statistics import fmean, stdev

import euchre
import euchre.bots
from euchre._kernel import form_of, margin
from tests.benchmarks.release import first_release

SEED = int(os.environ.get("SEED", 20261226))  # the bots were tuned on others


def play(name, rules, number):
    """The new bot's margin on one deal, and the seconds of each bot's real choices."""
    libraries, form = (euchre, OLD), form_of(rules)
    bots, margins, seconds = [getattr(each.bots, name)() for each in libraries], [], ([], [])
    seed = SEED * 10**6 + number
    start = euchre.new_hand(seed=seed, dealer=number % rules.players, rules=rules)
    for side in form.sides:
        hands = (
            start,
            OLD.new_hand(seed=seed, dealer=start.dealer, rules=eval(repr(rules), vars(OLD))),
        )
        while (seat := hands[0].turn) is not None:
            who, began = int(seat not in side), time.process_time()
            action = str(bots[who](libraries[who].view(hands[who], seat)))
            if len(euchre.legal_actions(hands[0])) > 1:
                seconds[who].append(time.process_time() - began)
            hands = [each.apply(hand, action) for each, hand in zip(libraries, hands, strict=True)]
        margins.append(margin(hands[0].points, side[0], form))
    return fmean(margins), *seconds


def match(name, deals, rules):
    for number in range(-3, 0):  # compile before forking
        play(name, rules, number)
    with ProcessPoolExecutor(int(os.environ.get("WORKERS", 2)), get_context("fork")) as pool:
        margins, *times = zip(
            *pool.map(partial(play, name, rules), range(deals), chunksize=20), strict=True
        )
    error = 1.96 * stdev(margins) / sqrt(deals)
    print(f"{name}, {rules!r}: {fmean(margins):+.3f} +/-{error:.3f} a hand in {deals:,} deals")
    for whose, found in zip(("now", "0.1.0"), times, strict=True):
        found = sorted(1000 * seconds for deal in found for seconds in deal)
        slow = found[-len(found) // 1000]
        print(
            f"  {whose}: {fmean(found):.2f} ms a choice, 99.9% within {slow:.1f}",
            flush=True,
        )


if __name__ == "__main__":
    name, deals, *presets = sys.argv[1:]
    OLD = first_release(is_compiled=name == "SearchBot")
    for rules in [euchre.PRESETS[p] for p in presets] or [euchre.Rules(stick_the_dealer=True)]:
        match(name, int(deals), rules)
