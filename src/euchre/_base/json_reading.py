"""Reading JSON that anybody may have written, with errors that say where it is wrong."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from itertools import accumulate, chain
from typing import Any, TypeVar

from .arguments import is_integer, within
from .errors import EuchreError, ParseError
from .wording import quoted

T = TypeVar("T")
U = TypeVar("U")

DEEPEST = 32  # levels of brackets

_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'[]{}"')
_LAST_WORDS = ("true", "false", "null", "-")  # what a text may have been cut in
_KINDS: dict[type, str] = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    float: "a number that is not whole",
    bool: "true or false",
}


def parse_json(text: str, start: int = 0) -> tuple[Node, int]:
    """The JSON value that begins at ``start``, and where it ends."""
    if _depth(text[start:]) > DEEPEST:
        raise ParseError(f"the JSON is nested more than {DEEPEST} levels deep")
    try:
        value, end = json.JSONDecoder(object_pairs_hook=_object).raw_decode(text, start)
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip()
        is_cut = "Unterminated" in error.msg or any(word.startswith(rest) for word in _LAST_WORDS)
        cause = "the JSON is cut short" if is_cut else f"this is not valid JSON ({error.msg})"
        raise ParseError(f"line {error.lineno}, column {error.colno}: {cause}") from None
    except ParseError:
        raise
    except ValueError:
        raise ParseError("the JSON holds a number too long to read") from None
    return Node(value), end


def _depth(text: str) -> int:
    """Found before parsing, because the parser recurses for each level."""
    unescaped = text.replace("\\\\", "").replace('\\"', "").encode(errors="replace")
    # Only brackets and quotes are kept, and then the brackets between quotes are dropped.
    skeleton = unescaped.translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = chain.from_iterable(skeleton.split(b'"')[::2])
    return max(accumulate(map(_STEPS.__getitem__, brackets)), default=0)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise ParseError(f"the JSON gives the key {quoted(key)} twice, with different values")
        found[key] = value
    return found


class Node:
    """A JSON value that knows its path, such as ``deals[3].phases``."""

    __slots__ = ("path", "value")

    def __init__(self, value: object, path: str = "") -> None:
        self.value = value
        self.path = path

    def error(self, cause: str) -> ParseError:
        return ParseError(f"{self.path}: {cause}" if self.path else cause)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Report any refusal by the library as a fault at this place."""
        try:
            yield
        except (EuchreError, TypeError) as error:
            raise self.error(str(error)) from error

    def expect(self, kind: type[T]) -> T:
        value = self.scalar() if kind is int else self.value
        if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
            found = "null" if value is None else _KINDS.get(type(self.scalar()), "another value")
            raise self.error(f"expected {_KINDS[kind]}, found {found}")
        return value

    def scalar(self) -> object:
        """The value, as an int if it is a whole number. JSON does not tell 1.0 from 1."""
        value: Any = self.value
        is_whole = value.is_integer() if isinstance(value, float) else is_integer(value)
        return int(value) if is_whole else value

    def read(self, kind: type[T], convert: Callable[[T], U]) -> U:
        value = self.expect(kind)
        try:
            return convert(value)
        except EuchreError as error:
            raise self.error(str(error)) from error

    def seat(self, players: int) -> int:
        return self.read(int, lambda seat: within(seat, "seat", 0, players - 1))

    def get(self, key: str) -> Node:
        """The value under a key, which is null if the key is absent."""
        return Node(self.expect(dict).get(key), f"{self.path}.{key}" if self.path else key)

    def __getitem__(self, key: str) -> Node:
        if key not in self.expect(dict):
            raise self.error(f"'{key}' is missing")
        return self.get(key)

    def __iter__(self) -> Iterator[Node]:
        return (Node(item, f"{self.path}[{i}]") for i, item in enumerate(self.expect(list)))

    def __bool__(self) -> bool:
        return self.value is not None

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.expect(dict):
            if key not in keys:
                raise self.error(f"unknown key {quoted(key)}")
