"""Marking the functions that numba may compile, and what they may use.

The functions themselves stay plain Python, so a program that never searches never loads numba.
"""

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

# Flat runs of numbers. Compiled, they are bare pointers into any buffer, with no length or checks.
Ints: TypeAlias = Annotated[Any, "int64"]
Words: TypeAlias = Annotated[Any, "int32"]
Shorts: TypeAlias = Annotated[Any, "int16"]
Bytes: TypeAlias = Annotated[Any, "int8"]

MARKED: dict[Callable[..., Any], Callable[..., Any]] = {}  # each, and what is compiled for it


def compilable(function: F) -> F:
    """Mark a function as one that compiled code may call."""
    MARKED[function] = function
    return function


def compiled_as(twin: Callable[..., Any]) -> Callable[[F], F]:
    """Mark a function whose work compiled code does with another, which gives the same results."""

    def mark(function: F) -> F:
        MARKED[function] = twin
        return function

    return mark


# Compiled, each of the rest is one instruction or none.


def ones(bits: int) -> int:
    return bits.bit_count()


def length(bits: int) -> int:
    return bits.bit_length()


def wrapped(number: int) -> int:
    """The 64 bits that a machine keeps."""
    return (number + (1 << 63) & (1 << 64) - 1) - (1 << 63)


def part(run: Any, start: int) -> Any:
    """A buffer from some place on, sharing its memory."""
    return memoryview(run)[start:]


def shorts(run: Any, start: int) -> Any:
    """A buffer from some place on, to be read as 16-bit numbers."""
    return part(run, start).cast("B").cast("h")


def dot(first: Shorts, second: Shorts, count: int) -> int:
    """The sum of so many products, which must fit in 32 bits."""
    return sum(first[place] * second[place] for place in range(count))
