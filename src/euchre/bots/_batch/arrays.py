"""The names of the kinds of array, and the few things that are done to all of them."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[Any]
Bools: TypeAlias = NDArray[Any]
Floats: TypeAlias = NDArray[Any]

_STEPS = 1024  # of `decay`, from one whole number to the next
_DECAYS = np.cumprod([1.0, *np.full(30 * _STEPS, 1 - 1 / _STEPS)])


def each_row(array: NDArray[Any]) -> Ints:
    """The number of each row. As an index beside another, it picks one entry of each."""
    return np.arange(len(array))


def decay(gaps: Floats) -> Floats:
    """Very nearly e to the power of minus each gap.

    It is looked up, because the last digits of NumPy's `exp` differ from one processor to another.
    """
    steps = np.minimum(gaps * _STEPS, len(_DECAYS) - 1)
    found: Floats = _DECAYS[steps.astype(np.intp)]
    return found


def shares_of(scores: Floats) -> Floats:
    """Chances that add up to 1 along the last axis, in which a score of 1 more counts e times."""
    odds = decay(scores.max(axis=-1, keepdims=True) - scores)
    shares: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return shares
