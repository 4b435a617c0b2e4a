"""Digests of seeded play. The bots' line may change when a bot does; the other never may.

python -m tests.promises.fingerprint > tests/promises/fingerprint.txt
"""

from hashlib import sha256

import euchre
from euchre.analysis import sample
from euchre.bots import RandomBot, RuleBot, SearchBot
from tests.support import as_first_written

EXCHANGES = euchre.Rules(lowest_rank=7, go_under=True, partners_best=True, low_no_trump=True)
FIRST_PRESETS = list(euchre.PRESETS.values())[:7]

if __name__ == "__main__":
    core, bots = sha256(), sha256()
    for rules in *FIRST_PRESETS, EXCHANGES:
        for seed in range(3):
            hand = euchre.new_hand(seed=seed, rules=rules)
            while actions := euchre.legal_actions(hand):
                seen = euchre.view(hand, hand.turn)
                facts = hand.holdings, actions, seen.voids, seen.unseen
                saves = euchre.to_json(hand) + as_first_written(euchre.to_json(seen))
                core.update(f"{facts}{saves}".encode())
                choices = [bot(seen) for bot in (RandomBot(), RuleBot(), SearchBot(samples=3))]
                bots.update(f"{choices}{sample(seen, seed)!r}".encode())
                hand = euchre.apply(hand, actions[(seed + len(hand.history)) % len(actions)])
    print("core", core.hexdigest())
    print("bots", bots.hexdigest())
