"""The kinds of value that a save is made of. `schema` puts them together."""

import re
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from .._base.json_reading import Node
from .._base.wording import quoted

Refer: TypeAlias = Callable[["Shape"], dict[str, Any]]  # gives the JSON Schema of a part


class Shape:
    """A kind of value: how it is written, how a saved one is checked, and its JSON Schema.

    A plain shape is a number or a flag, which JSON has too, so it is written as it is.
    """

    name = ""  # what the JSON Schema calls it, unless it is too plain to have a name

    def __init__(self, kind: str) -> None:
        self.kind = kind  # its type in JSON Schema

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        return {"type": self.kind}

    def write(self, value: Any) -> Any:
        return value

    def check(self, saved: Node, value: Any) -> None:
        """Refuse a saved fact that is not this one."""
        fact = self.write(value)
        if saved.value != fact:
            raise saved.error(f"this disagrees with the play, which gives {quoted(fact)}")


class Text(Shape):
    """A card, an action or a word, as `str` writes it."""

    def __init__(self, name: str = "", values: Iterable[object] = ()) -> None:
        self.name = name
        self.values = [str(value) for value in values]  # all that it can be, if they are few

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        if self.values:
            return {"type": "string", "enum": self.values.copy()}
        return {"type": "string"}

    def write(self, value: Any) -> Any:
        return str(value)


NUMBER = Shape("integer")
FLAG = Shape("boolean")
TEXT = Text()


class ListOf(Shape):
    """Any number of values of one shape."""

    def __init__(self, item: Shape) -> None:
        self.item = item

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        return {"type": "array", "items": refer(self.item)}

    def write(self, value: Any) -> Any:
        return [self.item.write(item) for item in value]


class Amount(Shape):
    """A whole number of any size. One that JavaScript would round is written as its digits."""

    name = "Amount"
    EXACT = range(1 - 2**53, 2**53)  # the whole numbers that JavaScript can tell apart
    _DIGITS = "^-?[0-9]{16,999}$"  # every number outside that range has 16 digits or more

    def __init__(self) -> None:
        super().__init__("integer")

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        as_number = super().json_schema(refer)
        as_digits = {"type": "string", "pattern": self._DIGITS}
        return {"anyOf": [as_number, as_digits]}

    def write(self, value: Any) -> Any:
        return value if value in self.EXACT else str(value)

    def read(self, saved: Node) -> int:
        if isinstance(saved.value, str) and re.match(self._DIGITS, saved.value):
            return saved.read(str, int)
        return saved.expect(int)


AMOUNT = Amount()


class Amounts(ListOf):
    """Points or scores, by seat."""

    def __init__(self) -> None:
        super().__init__(AMOUNT)

    def check(self, saved: Node, value: Any) -> None:
        # A save from release 0.2.0 or earlier has plain numbers here, however large they are.
        if saved.value != list(value):
            super().check(saved, value)


class SeatAndAction(Shape):
    """A seat and its action, as a list of two."""

    name = "Move"

    def __init__(self) -> None:
        super().__init__("array")

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        parts = [refer(NUMBER), refer(TEXT)]
        return {"type": "array", "prefixItems": parts, "minItems": 2, "maxItems": 2}

    def write(self, value: Any) -> Any:
        seat, action = value
        return [seat, str(action)]


class OrNull(Shape):
    """A value of some shape, or else null for None."""

    def __init__(self, present: Shape) -> None:
        self.present = present

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        return {"anyOf": [refer(self.present), {"type": "null"}]}

    def write(self, value: Any) -> Any:
        return None if value is None else self.present.write(value)

    def check(self, saved: Node, value: Any) -> None:
        if value is not None and saved.value is not None:
            self.present.check(saved, value)
        else:
            super().check(saved, value)


class Key(NamedTuple):
    """One key of an object, with more to say than its shape."""

    shape: Shape
    get: Callable[[Any], Any] | None = None  # if it is not the attribute of the same name
    is_added: bool = False  # it is newer than the format's version, so a save may lack it


def added(shape: Shape) -> Key:
    """A key that older saves lack."""
    return Key(shape, is_added=True)


class Object(Shape):
    """These keys in this order, and no others, whatever fields a class may gain."""

    def __init__(self, name: str, /, **keys: Shape | Key) -> None:
        self.name = name
        self.keys: dict[str, Key] = {}
        self._getters: dict[str, Callable[[Any], Any]] = {}
        for key_name, given in keys.items():
            key = given if isinstance(given, Key) else Key(given)
            self.keys[key_name] = key
            self._getters[key_name] = attrgetter(key_name) if key.get is None else key.get

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {name: refer(key.shape) for name, key in self.keys.items()},
            "required": [name for name, key in self.keys.items() if not key.is_added],
        }

    def write(self, value: Any) -> dict[str, Any]:
        written = {}
        for name, key in self.keys.items():
            part = self._getters[name](value)
            written[name] = key.shape.write(part)
        return written

    def check(self, saved: Node, value: Any) -> None:
        for name, key in self.keys.items():
            if key.is_added and name not in saved.expect(dict):
                continue
            saved_part = saved[name]
            part = self._getters[name](value)
            key.shape.check(saved_part, part)
