"""Random choices that a seed fixes for good.

Only ``Random.random`` is promised to give the same numbers on every version of Python, so these
stand in for ``shuffle`` and ``choice``.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    return sorted(items, key=lambda _: chance.random())


def any_of(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]
