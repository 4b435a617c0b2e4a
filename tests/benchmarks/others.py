"""Hands of players who are not the model, each as the views of a seat that knew its own cards."""

from contextlib import suppress

import euchre
from euchre import EuchreError, Rules, apply, new_hand, records, view
from euchre.bots import RuleBot
from tests.benchmarks.baseline import baseline
from tests.benchmarks.release import release
from tests.support import ROOT, course

REAL_GAMES = ROOT.parent / "shared" / "data"


def by_bot(library, seeds, bot=None):
    """For each hand, and for each seat in it, its view at every step."""
    bot = bot or library.bots.RuleBot()
    for seed in seeds:
        is_stuck = seed % 2 == 0
        theirs = library.new_hand(seed=seed, rules=library.Rules(stick_the_dealer=is_stuck))
        while not theirs.is_over:
            theirs = library.apply(theirs, bot(library.view(theirs, theirs.turn)))
        start = new_hand(seed=seed, rules=Rules(stick_the_dealer=is_stuck))
        end = apply(start, *(str(action) for _, action in theirs.history))
        yield [[view(state, seat) for state in course(end)] for seat in range(4)]


def by_people():
    """The same for each different hand of the real games, with the seats whose cards are known."""
    met = set()
    for path in sorted(REAL_GAMES.glob("egn*/*.e[gm]n")):
        for record in games_in(path):
            for number in range(len(record.hands)):
                seats = []
                for seat in range(4):
                    with suppress(EuchreError):
                        seats.append(records.positions(record, number, seat=seat))
                if seats and (identity := (seats[0][0].holding, seats[0][0].upcard)) not in met:
                    met.add(identity)
                    yield seats


def games_in(path):
    return records.load_match(path) if path.suffix == ".emn" else [records.load(path)]


def everybody(seeds):
    """The hands of each kind of player, by its name."""
    found = {
        "the bots of 0.1.0": by_bot(release("0.1.0"), seeds),
        "the bots of 0.2.0": by_bot(release("0.2.0"), seeds),
        "beginners": by_bot(euchre, seeds, RuleBot(skill=0)),
        "the baseline": by_bot(euchre, seeds, baseline),
    }
    return {"people": by_people(), **found} if REAL_GAMES.exists() else found
