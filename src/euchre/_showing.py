"""Mixins through which values show themselves.

The drawing code lives at the edge of the library, and is imported only when called for.
"""

from enum import Enum


class Named(Enum):
    """An enum whose repr pastes back."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Worded:
    """A value that f-strings pad and align as its text."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Pictured:
    """A value that notebooks show as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        from .svg import draw

        return draw(self)  # type: ignore[arg-type]


class Printed(Pictured):
    """A value that ``print`` shows as a table."""

    __slots__ = ()

    def __str__(self) -> str:
        from ._text import draw

        return draw(self)  # type: ignore[arg-type]
