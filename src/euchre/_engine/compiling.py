"""Marking the functions that numba may compile, and what they may use.

The functions themselves stay plain Python, so a program that never solves never loads numba.
"""

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

# Flat runs of numbers. Compiled, they are bare pointers into any buffer, with no length or checks.
Ints: TypeAlias = Annotated[Any, "int64"]
Words: TypeAlias = Annotated[Any, "int32"]
Bytes: TypeAlias = Annotated[Any, "int8"]

MARKED: set[Callable[..., Any]] = set()


def compilable(function: F) -> F:
    """Mark a function as one that compiled code may call."""
    MARKED.add(function)
    return function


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
