"""The settings of a house rule, which must be fixed and must survive a save."""

from math import isfinite
from typing import Any

import attrs

from .._base.values import Named
from .._base.wording import quoted

METHODS = "forbids", "redeals", "points", "next_dealer", "counts", "winners", "describe"
DEEPEST = 8  # tuples within tuples
MOST_DIGITS = 999  # of a whole number
_TOO_LARGE: int = 10**MOST_DIGITS


def fields_of(rule: Any) -> dict[str, Any]:
    """The keywords that make the rule again."""
    if attrs.has(type(rule)):
        return {f.alias: getattr(rule, f.name) for f in attrs.fields(type(rule)) if f.init}
    if not hasattr(rule, "__dataclass_fields__"):
        return {}
    import dataclasses  # here, to keep `import euchre` quick

    return {f.name: getattr(rule, f.name) for f in dataclasses.fields(rule) if f.init}


def fault_in(rule: Any) -> str | None:
    """Why this cannot be part of some `Rules`, if it cannot."""
    fields = fields_of(rule)
    if not _is_frozen(rule, fields):
        return "is mutable: give it its settings as the fields of a frozen attrs class or dataclass"
    if hidden := [name for name in METHODS if not callable(getattr(rule, name))]:
        return f"has a field named {hidden[0]}, which hides that method: give it another name"
    for name, value in fields.items():
        if not _is_plain(value, DEEPEST):
            return (
                f"has {name}={quoted(value)}, which cannot be saved or could change: "
                f"use numbers of up to {MOST_DIGITS} digits, text, True, False, None, "
                "and tuples of those"
            )
    try:
        is_same = len({rule, type(rule)(**fields)}) == 1
    except Exception as error:
        return f"cannot be made again from its fields, as loading a save does: {error}"
    return None if is_same else "differs from another with the same fields, so it cannot be saved"


def _is_frozen(rule: Any, fields: dict[str, Any]) -> bool:
    kind = type(rule)
    if options := getattr(kind, "__dataclass_params__", None):
        has_more = "__dataclass_params__" not in vars(kind) and vars(rule).keys() - fields.keys()
        return options.frozen and kind.__hash__ is not None and not has_more
    if attrs.has(kind):
        # attrs freezes a class by refusing, even on a blank instance, to set a field.
        try:
            setattr(object.__new__(kind), next(iter(fields), "field"), None)
        except AttributeError as error:
            return type(error).__name__ == "FrozenInstanceError" and kind.__hash__ is not None
        except Exception:  # it got as far as a validator
            return False
        return False
    has_slots = any(getattr(base, "__slots__", ()) for base in kind.__mro__)
    return not (has_slots or getattr(rule, "__dict__", None) or kind.__hash__ is None)


def _is_plain(value: object, depth: int) -> bool:
    if type(value) is tuple:
        return depth > 0 and all(_is_plain(each, depth - 1) for each in value)
    if type(value) is float:
        return isfinite(value)
    if type(value) is int:
        return abs(value) < _TOO_LARGE
    return value is None or type(value) in (bool, str) or isinstance(value, Named)
