"""Digests of seeded play. The bots' line may change when a bot does; the other never may.

python -m tests.promises.fingerprint > tests/promises/fingerprint.txt
"""

from hashlib import sha256
from importlib.util import find_spec

import attrs

import euchre
from euchre.analysis import sample

HAS_BOTS = find_spec("numpy") is not None  # a browser's Python comes without it
if HAS_BOTS:
    from euchre.bots import RandomBot, RuleBot, SearchBot

TABLES = [
    *(
        attrs.evolve(rules, loner_lead="left_of_loner") if rules == euchre.BRITISH else rules
        for rules in list(euchre.PRESETS.values())[:11]
    ),
    euchre.Rules(lowest_rank=7, go_under=True, partners_best=True, low_no_trump=True),
]

if __name__ == "__main__":
    core, bots = sha256(), sha256()
    for rules in TABLES:
        game = euchre.new_game(rules)
        for number in range(3):
            game = game if game.is_over else euchre.next_hand(game, seed=2026)
            while actions := euchre.legal_actions(game):
                seen = euchre.view(game.hand, game.turn)
                facts = game.hand.holdings, actions, seen.voids, seen.unseen, game.scores
                core.update(str(facts).encode())
                if number == 0 and HAS_BOTS:
                    choices = [bot(seen) for bot in (RandomBot(), RuleBot(), SearchBot(samples=3))]
                    bots.update(f"{choices}{sample(seen, 0)!r}".encode())
                game = euchre.apply(game, actions[game.step % 3 % len(actions)])
    print("core", core.hexdigest())
    if HAS_BOTS:
        print("bots", bots.hexdigest())
