"""The kinds of value that a save is made of. `schema` puts them together."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from .._base.json_reading import Node
from .._base.wording import quoted


class Shape:
    """A number or a flag, which JSON has too. The other shapes say how to write their values."""

    def write(self, value: Any) -> Any:
        return value

    def check(self, saved: Node, value: Any) -> None:
        """Refuse a saved fact that is not this one."""
        if saved.value != (fact := self.write(value)):
            raise saved.error(f"this disagrees with the play, which gives {quoted(fact)}")


class Text(Shape):
    """A card, an action or a word, as `str` writes it."""

    def write(self, value: Any) -> Any:
        return str(value)


NUMBER, FLAG, TEXT = Shape(), Shape(), Text()


class ListOf(Shape):
    def __init__(self, item: Shape) -> None:
        self.item = item

    def write(self, value: Any) -> Any:
        if type(self.item) is Shape:
            return list(value)
        return list(map(str if self.item is TEXT else self.item.write, value))


class Pair(Shape):
    """A seat and its action."""

    def write(self, value: Any) -> Any:
        return [value[0], str(value[1])]


class OrNull(Shape):
    def __init__(self, present: Shape) -> None:
        self.present = present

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
    usual: object = None  # the value that an added key has when it is left out


def added(shape: Shape, usual: object) -> Key:
    """A key that saves did not have at first. It is written only when it is not ``usual``."""
    return Key(shape, is_added=True, usual=usual)


class Object(Shape):
    """These keys in this order, and no others, whatever fields a class may gain."""

    def __init__(self, **keys: Shape | Key) -> None:
        self.keys = {name: k if isinstance(k, Key) else Key(k) for name, k in keys.items()}
        self._parts = [
            (name, key.get or attrgetter(name), key.shape.write, key)
            for name, key in self.keys.items()
        ]

    def write(self, value: Any, **ready: object) -> dict[str, Any]:
        """The object, with any keys that are ``ready`` taken as they are."""
        written = {}
        for name, get, write, key in self._parts:
            if name in ready:
                written[name] = ready[name]
            elif not key.is_added or get(value) != key.usual:
                written[name] = write(get(value))
        return written

    def check(self, saved: Node, value: Any) -> None:
        for name, get, _, key in self._parts:
            if not key.is_added or name in saved.expect(dict):
                key.shape.check(saved[name], get(value))
