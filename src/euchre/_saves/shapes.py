"""The kinds of value that a save is made of. `schema` puts them together."""

import re
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from .._base.json_reading import Node
from .._base.wording import quoted

Refer: TypeAlias = Callable[["Shape"], dict[str, Any]]  # gives the JSON Schema of a part


class Shape:
    """A number or a flag, which JSON has too. The other shapes say how to write their values."""

    name = ""  # what the JSON Schema calls it, unless it is too plain to have a name

    def __init__(self, kind: str) -> None:
        self.kind = kind  # its type in JSON Schema

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        return {"type": self.kind}

    def write(self, value: Any) -> Any:
        return value

    def check(self, saved: Node, value: Any) -> None:
        """Refuse a saved fact that is not this one."""
        if saved.value != (fact := self.write(value)):
            raise saved.error(f"this disagrees with the play, which gives {quoted(fact)}")


class Text(Shape):
    """A card, an action or a word, as `str` writes it."""

    def __init__(self, name: str = "", values: Iterable[object] = ()) -> None:
        self.name = name
        self.values = list(map(str, values))  # all that it can be, if they are few

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        return {"type": "string", "enum": [*self.values]} if self.values else {"type": "string"}

    def write(self, value: Any) -> Any:
        return str(value)


NUMBER = Shape("integer")
FLAG = Shape("boolean")
TEXT = Text()


class ListOf(Shape):
    def __init__(self, item: Shape) -> None:
        self.item = item

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        return {"type": "array", "items": refer(self.item)}

    def write(self, value: Any) -> Any:
        return list(map(self.item.write, value))


class Amount(Shape):
    """A whole number of any size. One that JavaScript would round is written as its digits."""

    name = "Amount"
    EXACT = range(1 - 2**53, 2**53)
    _DIGITS = "^-?[0-9]{16,999}$"

    def __init__(self) -> None:
        super().__init__("integer")

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        return {"anyOf": [super().json_schema(refer), {"type": "string", "pattern": self._DIGITS}]}

    def write(self, value: Any) -> Any:
        return value if value in self.EXACT else str(value)

    def read(self, saved: Node) -> int:
        is_digits = isinstance(saved.value, str) and re.match(self._DIGITS, saved.value)
        return saved.read(str, int) if is_digits else saved.expect(int)


AMOUNT = Amount()


class Amounts(ListOf):
    def __init__(self) -> None:
        super().__init__(AMOUNT)

    def check(self, saved: Node, value: Any) -> None:
        if saved.value != list(value):  # which is how releases up to 0.2.0 wrote them all
            super().check(saved, value)


class SeatAndAction(Shape):
    """A seat and its action."""

    name = "Move"

    def __init__(self) -> None:
        self.parts = NUMBER, TEXT

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        parts = [refer(part) for part in self.parts]
        return {"type": "array", "prefixItems": parts, "minItems": 2, "maxItems": 2}

    def write(self, value: Any) -> Any:
        return [value[0], str(value[1])]


class OrNull(Shape):
    def __init__(self, present: Shape) -> None:
        self.present = present

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        return {"anyOf": [refer(self.present), {"type": "null"}]}

    def write(self, value: Any) -> Any:
        return None if value is None else self.present.write(value)

    def check(self, saved: Node, value: Any) -> None:
        if value is None or not saved:
            super().check(saved, value)
        else:
            self.present.check(saved, value)


class Key(NamedTuple):
    """One key of an object, with more to say than its shape."""

    shape: Shape
    get: Callable[[Any], Any] | None = None  # if it is not the attribute of the same name
    is_added: bool = False  # it is newer than the format's version, so a save may lack it


def added(shape: Shape) -> Key:
    """A key that saves did not have at first."""
    return Key(shape, is_added=True)


class Object(Shape):
    """These keys in this order, and no others, whatever fields a class may gain."""

    def __init__(self, name: str, /, **keys: Shape | Key) -> None:
        self.name = name
        self.keys = {key: k if isinstance(k, Key) else Key(k) for key, k in keys.items()}
        self._parts = [
            (name, key.get or attrgetter(name), key.shape.write, key)
            for name, key in self.keys.items()
        ]

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {name: refer(key.shape) for name, key in self.keys.items()},
            "required": [name for name, key in self.keys.items() if not key.is_added],
        }

    def write(self, value: Any) -> dict[str, Any]:
        return {name: write(get(value)) for name, get, write, _ in self._parts}

    def check(self, saved: Node, value: Any) -> None:
        for name, get, _, key in self._parts:
            if not key.is_added or name in saved.expect(dict):
                key.shape.check(saved[name], get(value))
