"""Euchre as arrays, for training agents.

It has a PettingZoo environment and a much faster batch engine, and needs the ``learning`` extra.
Every array that these functions return is read-only.

>>> from euchre import learning
>>> batch = learning.new_batch(1000, seed=1)
>>> learning.step(batch, batch.masks.argmax(axis=1)).observations.shape
(1000, 404)
"""

from importlib.util import find_spec as _find_spec

if _missing := [name for name in ("numpy", "numba", "pettingzoo") if not _find_spec(name)]:
    raise ModuleNotFoundError(
        f"euchre.learning needs {', '.join(_missing)}: install the extra, as in "
        'pip install "euchre[learning]", or pip install ".[learning]" in a clone',
        name=_missing[0],
    )

from ._batch import Batch, hand, new_batch, playouts, step
from ._encoding import action_mask, encode
from ._environment import env
from ._layout import all_actions, layout

__all__ = [
    "Batch",
    "action_mask",
    "all_actions",
    "encode",
    "env",
    "hand",
    "layout",
    "new_batch",
    "playouts",
    "step",
]
