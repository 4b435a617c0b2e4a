"""What every kind of action has: a text of its own."""

from typing import Any, ClassVar

import attrs

from .._base.values import Worded


@attrs.frozen(eq=False)
class Action(Worded):
    """Anything that a player can do. Each action has a text of its own, which it equals."""

    __module__ = "euchre"

    _text: str = attrs.field(init=False, repr=False)

    # What the table sees in its place, if it lays cards face down.
    _face_down: ClassVar[Any] = None

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_text", self._written())

    def _written(self) -> str:
        raise TypeError("make one kind of action, such as Pass(), or use parse_action")

    def __str__(self) -> str:
        return self._text

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Action):
            return self._text == other._text
        return self._text == other if isinstance(other, str) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)


class EarlyEnd:
    """An action that ends a hand before its last trick.

    It is outside the turn order, so `legal_actions` never lists it and `apply` refuses it. Each
    has a verb of its own, which is named after its class.
    """

    __slots__ = ()

    def _arguments(self, seat: int) -> str:
        """What follows the state in the call of its verb, if this seat makes it."""
        raise NotImplementedError


def verb_of(ending: EarlyEnd) -> str:
    return type(ending).__name__.lower()


def ending_as_code(ending: EarlyEnd, seat: int, state: str) -> str:
    return f"{verb_of(ending)}({state}, {ending._arguments(seat)})"
