"""The kinds of option that there are, each with its check."""

import operator
from typing import Any, get_args

import attrs

from .._base.arguments import LARGEST, instance, is_integer, within, wrong_type
from .._base.errors import EuchreError, InvalidRules
from .._base.values import Value
from .._base.wording import listed, quoted
from .house import HouseRule


class Options(Value):
    """Keywords with defaults. The repr gives those that differ."""

    __slots__ = ()

    def __repr__(self) -> str:
        keywords = (f"{name}={_as_code(value)}" for name, value in changes(self).items())
        return f"{type(self).__name__}({', '.join(keywords)})"


def _as_code(value: object) -> str:
    if isinstance(value, tuple) and isinstance(value[0], HouseRule):
        # A class's own repr may not paste back, or may differ between processes.
        return f"[{', '.join(map(HouseRule.__repr__, value))}]"
    return repr(str(value) if isinstance(value, str) else value)


def changes(options: Any) -> dict[str, Any]:
    """The options that differ from their defaults."""
    return {
        field.name: value
        for field in attrs.fields(type(options))
        if (value := getattr(options, field.name)) != field.default
    }


def bad_value(option: str, words: str) -> InvalidRules:
    return InvalidRules(f"{option} {words}", options=(option,))


def in_range(value: object, option: str, low: int, high: int = LARGEST) -> int:
    try:
        return within(value, option, low, high)
    except EuchreError as error:
        raise InvalidRules(str(error), options=(option,)) from None


def flag(default: bool) -> Any:
    def check(options: object, field: "attrs.Attribute[bool]", value: object) -> None:
        instance(value, bool, field.name)

    return attrs.field(default=default, validator=check)


def number(default: int | None, low: int, high: int = LARGEST, *, or_none: bool = False) -> Any:
    def check(options: object, field: "attrs.Attribute[int]", value: object) -> None:
        if not (or_none and value is None):
            in_range(value, field.name, low, high)

    converter = attrs.converters.optional(_plain_int) if or_none else _plain_int
    return attrs.field(default=default, converter=converter, validator=check)


def _plain_int(value: int) -> int:
    """What is no integer is left for the check, which knows the name of the option."""
    return operator.index(value) if is_integer(value) else value


def one_of(default: str, values: object) -> Any:
    """One of the texts of a `Literal`."""

    def check(options: object, field: "attrs.Attribute[str]", value: object) -> None:
        known = listed(map(repr, get_args(values)))
        if not isinstance(value, str):
            raise wrong_type(field.name, known, value)
        if value not in get_args(values):
            raise bad_value(field.name, f"must be {known}, not {quoted(value)}")

    return attrs.field(default=default, validator=check)
