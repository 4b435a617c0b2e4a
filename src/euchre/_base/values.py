"""What the public types have in common: how they show themselves, and how they are made."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from functools import lru_cache, singledispatch
from typing import Any, ClassVar, Self, TypeVar

T = TypeVar("T")


# `_display` registers the drawing of each type with these two, so no type has to import it.
@singledispatch
def as_text(value: object) -> str:
    raise NotImplementedError


@singledispatch
def as_picture(value: object, names: Iterable[str] | None = None, captions: bool = True) -> str:
    raise NotImplementedError


# In the same way, `_saves` says how pydantic reads and writes a class, and gives its JSON Schema.
@singledispatch
def field_for(kind: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    raise NotImplementedError


@singledispatch
def as_plain(value: object) -> Any:
    raise NotImplementedError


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
    """A public type. Hypothesis and IPython print its repr, and do not list its fields."""

    __slots__ = ()

    def _repr_pretty_(self, printer: Any, is_cycle: bool) -> None:
        printer.text(repr(self))


class Field(Value):
    """A value that serves as the field of a pydantic model."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        return field_for.dispatch(cls)(cls)[0]

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: object, handler: object) -> Any:
        return field_for.dispatch(cls)(cls)[1]

    @property
    def __pydantic_serializer__(self) -> Any:
        """What pydantic asks a value for where no annotation says how to dump it."""
        if not (core := sys.modules.get("pydantic_core")):
            raise AttributeError("pydantic is not in use")
        return _serializer(core)


@lru_cache(maxsize=1)
def _serializer(core: Any) -> Any:
    write = core.core_schema.plain_serializer_function_ser_schema(as_plain)
    return core.SchemaSerializer(core.core_schema.any_schema(serialization=write))


class Public:
    """A view, of which ``dict`` gives the save. That is how FastAPI sends an object of any class.

    A hand or a game must not be sent to a player, so neither has this.
    """

    __slots__ = ()

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        yield from as_plain(self).items()


@Mapping.register
class Document(Field):
    """A value that reads as the mapping of its save, and so is sent to FastAPI as a body."""

    __slots__ = ()

    keys, items, values, get = Mapping.keys, Mapping.items, Mapping.values, Mapping.get

    def __getitem__(self, key: str) -> Any:
        return as_plain(self)[key]

    def __iter__(self) -> Iterator[str]:
        yield from as_plain(self)

    def __len__(self) -> int:
        return len(as_plain(self))

    def __bool__(self) -> bool:
        return True


class Worded(Field):
    """A value that f-strings pad and align as its text."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Pictured(Value):
    """A value that notebooks show as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return as_picture(self)


class Table(Pictured, Field):
    """A hand, a game or a view. Only the library makes one, and ``print`` shows its table."""

    __slots__ = ()

    _how_to_make: ClassVar[str]

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError(self._how_to_make)

    def __str__(self) -> str:
        return as_text(self)

    # A state is its own copy, so code that copies before each move pays nothing for it.
    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self
