"""A neural network with whole-number weights, so that it answers alike however it is run.

Each feature that is on adds its row of weights to the first hidden layer. Each kind of option has
a head of its own, with the second hidden layer and the outputs. The weights are signed bytes: the
rows, and then for each head the weights into each inner unit and into each output.
"""

import zlib
from array import array
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from operator import mul
from struct import Struct
from typing import Any

from ..._engine.compiling import Ints, Shorts, compilable, compiled_as, dot, part, shorts
from . import mind as m
from .features import HEADS, ROWS
from .mind import INNER_UNITS, OUTPUTS, UNITS

SCALE = 64  # a weight is stored as so many times itself
_SHIFT, _MOST = 4, 2**15 - 1  # an inner unit drops so many bits, and is at most so large
OUTPUT_SCALE = SCALE**3 >> _SHIFT
HEAD_LENGTH = (UNITS + OUTPUTS) * INNER_UNITS


@lru_cache(maxsize=2)
def shipped(is_compiled: bool) -> Any:
    packed = (files(__package__) / "weights.zlib").read_bytes()
    weights = array("h", array("b", zlib.decompress(packed)))
    return weights if is_compiled else Packed(weights)


class _Layer:
    """Plain Python adds a whole row of weights at once, as one long int with a field a unit.

    That is about ten times as fast as lists.
    """

    def __init__(self, rows: Sequence[Sequence[int]], code: str) -> None:
        self._fields = fields = Struct(f"<{len(rows[0])}{code}")
        width = 8 * fields.size // len(rows[0])
        self._signs = signs = sum(
            1 << place + width - 1 for place in range(0, 8 * fields.size, width)
        )
        self._width = width
        self.rows = [(int.from_bytes(fields.pack(*row), "little") ^ signs) - signs for row in rows]

    def units(self, total: int, is_rectified: bool = True) -> tuple[int, ...]:
        # Each field is raised by half its range, so that a negative one borrows from no other.
        total += self._signs
        positive = total & self._signs
        total = (
            total & positive - (positive >> self._width - 1)
            if is_rectified
            else total ^ self._signs
        )
        return self._fields.unpack(total.to_bytes(self._fields.size, "little"))


class Packed:
    def __init__(self, weights: Sequence[int]) -> None:
        self.first = _Layer([weights[n * UNITS : (n + 1) * UNITS] for n in range(ROWS)], "h")
        self.heads = []
        for head in range(HEADS):
            second = weights[ROWS * UNITS + head * HEAD_LENGTH :][:HEAD_LENGTH]
            second, third = second[: UNITS * INNER_UNITS], second[UNITS * INNER_UNITS :]
            layers = (second, UNITS), (third, INNER_UNITS)
            self.heads.append(
                [_Layer([w[n::size] for n in range(size)], "i") for w, size in layers]
            )


@compilable
def _add_rows(weights: Shorts, mind: Ints, start: int, total: Shorts) -> None:
    for place in range(m.FEATURES + start, m.FEATURES + mind[m.FEATURE_COUNT]):
        row = part(weights, mind[place] * UNITS)
        for unit in range(UNITS):
            total[unit] += row[unit]


def _settle_in_loops(weights: Shorts, mind: Ints) -> None:
    total = shorts(mind, m.SHARED)
    for unit in range(UNITS):
        total[unit] = 0
    _add_rows(weights, mind, mind[m.SHARED_START], total)


@compiled_as(_settle_in_loops)
def settle(network: Any, mind: Ints) -> None:
    """Add up the features that the next options share."""
    features = mind[m.FEATURES + mind[m.SHARED_START] : m.FEATURES + mind[m.FEATURE_COUNT]]
    mind[m.SHARED] = sum(map(network.first.rows.__getitem__, features))


def _answer_in_loops(weights: Shorts, mind: Ints, option: int) -> None:
    shared, hidden, inner = shorts(mind, m.SHARED), shorts(mind, m.HIDDEN), shorts(mind, m.INNER)
    for unit in range(UNITS):
        hidden[unit] = shared[unit]
    _add_rows(weights, mind, mind[option + m.FROM_OWN], hidden)
    for unit in range(UNITS):
        hidden[unit] = max(hidden[unit], 0)
    head = part(weights, ROWS * UNITS + mind[option + m.HEAD] * HEAD_LENGTH)
    for unit in range(INNER_UNITS):
        inner[unit] = min(max(dot(hidden, part(head, unit * UNITS), UNITS), 0) >> _SHIFT, _MOST)
    for output in range(OUTPUTS):
        onward = part(head, (UNITS + output) * INNER_UNITS)
        mind[option + m.ANSWER + output] = dot(inner, onward, INNER_UNITS)


@compiled_as(_answer_in_loops)
def answer(network: Any, mind: Ints, option: int) -> None:
    """Fill in the outputs of the latest option."""
    features = mind[m.FEATURES + mind[option + m.FROM_OWN] : m.FEATURES + mind[m.FEATURE_COUNT]]
    first, (second, third) = network.first, network.heads[mind[option + m.HEAD]]
    hidden = first.units(sum(map(first.rows.__getitem__, features), mind[m.SHARED]))
    inner = second.units(sum(map(mul, hidden, second.rows)))
    inner = [unit >> _SHIFT if unit < _MOST << _SHIFT else _MOST for unit in inner]
    outputs = third.units(sum(map(mul, inner, third.rows)), is_rectified=False)
    mind[option + m.ANSWER : option + m.ANSWER + OUTPUTS] = outputs
