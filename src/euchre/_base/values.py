"""What the public types have in common: how they answer when another program asks about them.

`print`, a notebook and pydantic each call a method of the value. The code that answers must know
every type, so it stands above them all, and `_answerer` finds it by name when it is first needed.
"""

import sys
from collections.abc import Iterator, Mapping
from enum import Enum
from importlib import import_module
from typing import Any, Self, TypeVar

T = TypeVar("T")


def _answerer(module: str) -> Any:
    return import_module(f"..{module}", __package__)


class Named(Enum):
    """An enum whose repr pastes back."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class FrozenMap(Mapping[str, T]):
    """A read-only mapping. Unlike the standard library's, it pickles and copies."""

    def __init__(self, items: Mapping[str, T]) -> None:
        self._items = dict(items)

    def __getitem__(self, name: str) -> T:
        return self._items[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return repr(self._items)


class Value:
    """A public type. Hypothesis, IPython and rich print its repr, and do not list its fields."""

    __slots__ = ()

    def _repr_pretty_(self, printer: Any, is_cycle: bool) -> None:
        printer.text(repr(self))

    def __rich__(self) -> object:
        # Only rich calls this. It would read the brackets of a plain string as markup.
        return import_module("rich.highlighter").ReprHighlighter()(repr(self))


class PydanticField(Value):
    """A value that serves as the field of a pydantic model."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        return _answerer("_pydantic").field_schema(cls)

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: object, handler: object) -> Any:
        return _answerer("_pydantic").field_json_schema(cls)

    @property
    def __pydantic_serializer__(self) -> Any:
        """What pydantic asks a value for where no annotation says how to dump it."""
        if "pydantic_core" not in sys.modules:  # then it is a debugger or the like that asks
            raise AttributeError("pydantic is not in use")
        return _answerer("_pydantic").UNANNOTATED


class Worded(PydanticField):
    """A value that f-strings pad and align as its text."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Pictured(Value):
    """A value that notebooks show as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        picture: str = _answerer("_display.pictures").draw(self)
        return picture


class AnyState(Pictured, PydanticField):
    """A hand, a game or a view, whose table ``print`` shows.

    Like a `fractions.Fraction`, it keeps private slots behind properties that cannot be set.
    """

    __slots__ = ("__weakref__",)

    def __str__(self) -> str:
        text: str = _answerer("_display.text").draw(self)
        return text

    # A state is its own copy, so code that copies before each move pays nothing for it.
    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self
