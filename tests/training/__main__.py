import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"
import sys
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np

from euchre import *
from tests.training import learner
from tests.training import self_play as sp
from tests.training.self_play import Table

T = SimpleNamespace(
    each=1.0,
    card=0.02,
    word=0.3,
    rate=2e-3,
    decay=0.02,
    size=1500,
    steps=3000,
    std=0.5,
    name="a",
    threads=2,
)
for a in sys.argv[1:]:
    k, v = a.split("=")
    setattr(T, k, type(getattr(T, k))(v))
STUCK = Rules(stick_the_dealer=True)
others = [r for n, r in PRESETS.items() if n not in ("STANDARD", "TOURNAMENT")]
tabs = [Table(r) for r in [STUCK, STANDARD, *others]]
p = np.array([T.std * 0.7, T.std * 0.3] + [(1 - T.std) / len(others)] * len(others))
w = learner.first_weights(0)
played = learner.rounded(w)
pasts = [played.copy()]
g = [np.zeros_like(w) for _ in range(4)]


def work(step, half):
    rng = np.random.default_rng([0, step, half])
    lessons = np.empty((T.size + 2000, sp.LESSON), np.int64)
    features = np.empty(len(lessons) * 130, np.int32)
    count = used = 0
    t0 = time.thread_time()
    for t in rng.choice(len(tabs), 6, p=p):
        n, used = tabs[t].run(
            sp.learn,
            played,
            pasts[rng.integers(len(pasts))],
            int(rng.integers(2**62)),
            lessons[count:],
            features,
            T.size // 6,
            used,
            0,
        )
        lessons[count : count + n, sp.DECISION] += count
        count += n
    t1 = time.thread_time()
    return (
        learner.gradient(w, lessons[:count], features, g[half], T),
        t1 - t0,
        time.thread_time() - t1,
        count,
    )


def opt(step, half):
    s = slice(half * len(w) // 2, (half + 1) * len(w) // 2)
    rate = T.rate * min(1, (step + 1) / 200) * (1 - step / T.steps)
    learner.adam(w[s], played[s], *(x[s] for x in g), np.float32(rate), np.float32(T.decay))


t = time.time()
work(0, 0)
print("compile", time.time() - t, len(w))
t = time.time()
log = []
with ThreadPoolExecutor(T.threads) as pool:
    for step in range(T.steps):
        log += pool.map(work, [step] * 2, [0, 1])
        list(pool.map(opt, [step] * 2, [0, 1]))
        if (step + 1) % (T.steps // 40) == 0:
            pasts = [*pasts[-7:], played.copy()]
        if (step + 1) % (T.steps // 4) == 0:
            print(step, f"{time.time() - t:.0f}s", np.mean(log, axis=0).round(4), flush=True)
            log = []
np.save(f"/tmp/w_{T.name}.npy", played)
data = zlib.compress(played.astype(np.int8).tobytes(), 9)
open(f"/tmp/w_{T.name}.zlib", "wb").write(data)
print(len(data))
if os.path.exists("/tmp/w_ref.npy"):
    ref = np.load("/tmp/w_ref.npy")
    print(
        sys.argv[1:],
        [
            round(tb.run(sp.match, played, ref, 1, 60000 if i == 0 else 4000), 3)
            for i, tb in enumerate(tabs)
            if i != 1
        ],
    )
