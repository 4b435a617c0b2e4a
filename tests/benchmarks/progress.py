"""One of today's bots against the RuleBot of an earlier release.

python -m tests.benchmarks.progress BOT RELEASE DEALS [PRESET...]

BOT is RuleBot or SearchBot. Each deal is played from every side, in both libraries at once, so each
bot sees its own library's views. With no preset, the dealer is stuck. SEED picks other deals.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from multiprocessing import get_context
from statistics import fmean, stdev

import euchre
import euchre.bots
from euchre._course.scoring import margin
from euchre._rules.form import form_of
from tests.benchmarks.release import release

SEED = int(os.environ.get("SEED", 20261231))  # nothing was tuned on these deals


def play(name, rules, number):
    """The new bot's margin on one deal."""
    libraries, form = (euchre, OLD), form_of(rules)
    bots, margins = (getattr(euchre.bots, name)(), OLD.bots.RuleBot()), []
    deal = {"seed": SEED * 10**6 + number, "dealer": number % rules.players}
    old_rules = eval(repr(rules), vars(OLD))
    for side in form.sides:
        hands = euchre.new_hand(**deal, rules=rules), OLD.new_hand(**deal, rules=old_rules)
        while (seat := hands[0].turn) is not None:
            who = int(seat not in side)
            action = str(bots[who](libraries[who].view(hands[who], seat)))
            hands = [each.apply(hand, action) for each, hand in zip(libraries, hands, strict=True)]
        margins.append(margin(hands[0].points, side[0], form))
    return fmean(margins)


def margins_of(name, deals, rules):
    with ProcessPoolExecutor(int(os.environ.get("WORKERS", 2)), get_context("fork")) as pool:
        return list(pool.map(partial(play, name, rules), range(deals), chunksize=10))


def report(title, margins):
    error = 1.96 * stdev(margins) / sqrt(len(margins))
    print(f"{title}: {fmean(margins):+.3f} +/-{error:.3f} in {len(margins):,} deals", flush=True)


def match(name, deals, rules):
    margins = margins_of(name, deals, rules)
    report(f"{name}, {rules!r}", margins)
    if name != "RuleBot":
        pairs = zip(margins, margins_of("RuleBot", deals, rules), strict=True)
        report("Beyond what RuleBot gains on those deals", [ours - its for ours, its in pairs])


if __name__ == "__main__":
    name, version, deals, *presets = sys.argv[1:]
    OLD = release(version)
    for rules in [euchre.PRESETS[p] for p in presets] or [euchre.Rules(stick_the_dealer=True)]:
        match(name, int(deals), rules)
