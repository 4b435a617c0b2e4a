"""What trained agents depend on. Lines are only ever added:

python -m tests.learning.pins > tests/promises/learning.txt
"""

from hashlib import sha256

from euchre import PRESETS, Auction, Rules
from euchre.learning import all_actions, layout, new_batch, step

EVERYTHING = "go_under partners_best farmers_hand no_trump low_no_trump"
TABLES = [
    *list(PRESETS.values())[:11],
    Rules(lowest_rank=8, defend_alone="always", **dict.fromkeys(EVERYTHING.split(), True)),
    Rules(auction=Auction(call_points=[9], repeat=True), widow=4),
]


def pins():
    for rules in TABLES:
        batch, digest = new_batch(200, seed=2026, rules=rules), sha256()
        while not batch.is_over.all():
            digest.update(batch.observations.tobytes() + batch.masks.tobytes())
            places = batch.masks.cumsum(axis=1)
            wanted = (batch.observations != 0).sum(axis=1) % places[:, -1].clip(1)
            batch = step(batch, (places > wanted[:, None]).argmax(axis=1))
        yield f"{rules!r} actions: {', '.join(map(str, all_actions(rules)))}"
        ends = " ".join(f"{name} {at.stop}" for name, at in layout(rules).items())
        yield f"{rules!r} layout: {ends}"
        yield f"{rules!r} seeded play: {digest.hexdigest()}"


if __name__ == "__main__":
    print(*pins(), sep="\n")
