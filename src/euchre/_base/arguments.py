"""Checks on the arguments of public functions, and the limits on their size."""

import operator
import re
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any, TypeVar

from .errors import EuchreError, ParseError
from .wording import quoted

T = TypeVar("T")

# Far beyond any real score, and far below the size at which Python refuses to print an int.
LARGEST = 2**64
LONGEST_TEXT = 10_000  # characters in a card, a list of cards, a suit or an action
LONGEST_LIST = 10_000  # cards, seats or packets


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    found = type(value).__name__
    if isinstance(value, type):
        found = f"the class {value.__name__} itself"
    return TypeError(f"{name} must be {expected}, not {found}")


def instance(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, f"of type {kind.__name__}", value)
    return value


def short_text(value: object, name: str, expected: str = "text") -> str:
    """Text that is short enough to be read."""
    if not isinstance(value, str):
        raise wrong_type(name, expected, value)
    if len(value) > LONGEST_TEXT:
        raise ParseError(f"{quoted(value)} is over the limit of {LONGEST_TEXT:,} characters")
    return value


def exact_text(text: str) -> str:
    """The characters of a subclass of str. For an enum's member, ``str`` may give its name."""
    return str.__str__(text)


def short_list(values: Iterable[T], name: str) -> tuple[T, ...]:
    """The values, if there are not too many. They may never end."""
    if not isinstance(values, Iterable):
        raise wrong_type(name, "a list", values)
    found = tuple(islice(values, LONGEST_LIST + 1))
    if len(found) > LONGEST_LIST:
        raise EuchreError(f"the list of {name} is over the limit of {LONGEST_LIST:,} entries")
    return found


def in_seat_order(values: Iterable[T], name: str) -> tuple[T, ...]:
    """A set has no order, and a mapping would give its keys."""
    if isinstance(values, str | bytes | Set | Mapping) or not isinstance(values, Iterable):
        raise wrong_type(name, "a list with one entry for each seat", values)
    return short_list(values, name)


def as_names(names: Iterable[str] | None, players: int | None) -> tuple[str, ...]:
    """A name for each seat, or none at all."""
    if names is None:
        return ()
    given = tuple(short_text(name, "a name") for name in in_seat_order(names, "names"))
    if players is not None and len(given) != players:
        raise EuchreError(f"names are by seat: give {players}, not {len(given)}")
    return given


def is_integer(value: object) -> bool:
    """Any type of whole number will do, NumPy's included, but not a bool."""
    is_array = getattr(value, "ndim", 0) != 0  # it has the method too, but cannot use it
    return hasattr(type(value), "__index__") and not (is_array or isinstance(value, bool))


def integer(value: Any, name: str) -> int:
    if type(value) is not int and not is_integer(value):
        raise wrong_type(name, "an int", value)
    return operator.index(value)


def as_seed(seed: int | str) -> int:
    """A seed, or the decimal text that a database or a browser has kept it as."""
    if not isinstance(seed, str):
        return integer(seed, "seed")
    if not re.fullmatch(r"[+-]?[0-9]{1,1000}", seed.strip()):
        raise ParseError(
            f"{quoted(seed)} is not a seed: write a whole number of up to 1,000 digits"
        )
    return int(seed)


def within(
    value: object, name: str, low: int, high: int = LARGEST, error: type[EuchreError] = EuchreError
) -> int:
    number = integer(value, name)
    if abs(number) > LARGEST:
        raise error(f"{name} is too far from zero")
    if not low <= number <= high:
        raise error(f"{name} must be {_bounds(low, high)}, not {number}")
    return number


def _bounds(low: int, high: int) -> str:
    if low == high:
        return str(low)
    if low == -LARGEST:
        return f"at most {high}"
    if high == LARGEST:
        return f"at least {low}"
    return f"from {low} to {high}"
