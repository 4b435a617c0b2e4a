"""Digests of seeded play. The bots' line may change when a bot does; the others never may.

python -m tests.promises.fingerprint > tests/promises/fingerprint.txt
"""

from hashlib import sha256

import euchre
from euchre import events
from euchre.analysis import sample
from euchre.bots import RandomBot, RuleBot, SearchBot
from tests.support import as_first_written

EXCHANGES = euchre.Rules(lowest_rank=7, go_under=True, partners_best=True, low_no_trump=True)
FIRST_PRESETS = list(euchre.PRESETS.values())[:7]


def newer():
    """The same for what release 0.2.0 added: its presets, its saved facts and its events."""
    digest = sha256()
    for rules in list(euchre.PRESETS.values())[:11]:
        game = euchre.new_game(rules)
        for _ in range(3):
            game = game if game.is_over else euchre.next_hand(game, seed=2026)
            while actions := euchre.legal_actions(game):
                digest.update(str(actions).encode())
                game = euchre.apply(game, actions[game.step % 3 % len(actions)])
        seen = euchre.view(game, 1)
        told = [events.to_dict(event) for event in events.since(seen)]
        digest.update(f"{euchre.to_json(game)}{euchre.to_json(seen)}{told}".encode())
    return digest.hexdigest()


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
    print("newer", newer())
    print("bots", bots.hexdigest())
