"""Checks on arguments, and the wording of messages about them."""

import operator
from collections.abc import Iterable, Mapping, Set
from typing import Any, TypeVar

from ._errors import EuchreError

T = TypeVar("T")

# Far beyond any real score, and far below the size at which Python refuses to print an int.
LARGEST = 2**64


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    found = (
        f"the class {value.__name__} itself" if isinstance(value, type) else type(value).__name__
    )
    return TypeError(f"{name} must be {expected}, not {found}")


def instance(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, f"of type {kind.__name__}", value)
    return value


def in_seat_order(values: Iterable[T], name: str) -> Iterable[T]:
    """A set has no order, and a mapping would give its keys."""
    if isinstance(values, str | Set | Mapping) or not isinstance(values, Iterable):
        raise wrong_type(name, "a list with one entry for each seat", values)
    return values


def integer(value: Any, name: str) -> int:
    """Any whole number, NumPy's included, but not a bool."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, "an int", value)
    return operator.index(value)


def within(
    value: object, name: str, low: int, high: int = LARGEST, error: type[EuchreError] = EuchreError
) -> int:
    number = integer(value, name)
    if abs(number) > LARGEST:
        raise error(f"{name} is too far from zero")
    if not low <= number <= high:
        bounds = f"at least {low}" if high == LARGEST else f"from {low} to {high}"
        raise error(f"{name} must be {bounds}, not {number}")
    return number


def quoted(value: object) -> str:
    """A user's text, made safe and short enough for a message."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def listed(items: Iterable[object], conjunction: str = "or") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if abs(number) == 1 else 's'}"
