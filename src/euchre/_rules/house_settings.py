"""What `Rules` knows of a house rule: its settings, which must be fixed and must survive a save.

`HouseRule` itself stands above the views, because its methods are shown one.
"""

import dataclasses
from difflib import get_close_matches
from functools import cached_property, partialmethod
from inspect import getmembers_static, isfunction
from itertools import takewhile
from math import isfinite
from typing import Any, NamedTuple

import attrs

from .._base.errors import Unsupported
from .._base.values import Named, Value
from .._base.wording import listed, quoted

# The methods of a house rule, with how many arguments each takes besides the rule itself.
METHODS = {
    "forbids": 2,
    "forbids_with": 3,
    "redeals": 1,
    "target": 2,
    "points": 2,
    "next_dealer": 2,
    "counts": 2,
    "winners": 4,
    "before_deal": 1,
}
# Those by which it bears on a hand, and on the game around it.
HAND_METHODS = ("forbids", "forbids_with", "redeals", "target", "points")
GAME_METHODS = ("next_dealer", "counts", "winners")
DEEPEST = 8  # tuples within tuples
MOST_DIGITS = 999  # of a whole number
_TOO_LARGE: int = 10**MOST_DIGITS


class HouseSettings(Value):
    """The base of `HouseRule`. It compares, hashes and prints by its fields."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and fields_of(other) == fields_of(self)

    def __hash__(self) -> int:
        return hash((type(self), *fields_of(self).values()))

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in fields_of(self).items())
        return f"{type(self).__name__}({', '.join(fields)})"


class Accepted(tuple[Any, ...]):
    """House rules as a `Rules` holds them, or a save.

    They are not asked again whether they decide anything, since an old save may have one that does
    not, and must still load.
    """

    @cached_property
    def identities(self) -> tuple[tuple[type, str], ...]:
        """Tables are the same only if they would save the same, whatever a class's ``==`` says."""
        return tuple(map(identity_of, self))

    def __reduce__(self) -> tuple[object, ...]:
        return Accepted, (tuple(self),)


def identity_of(rule: HouseSettings) -> tuple[type, str]:
    return type(rule), HouseSettings.__repr__(rule)


class Forbidder(NamedTuple):
    """A rule that forbids actions, and by which of the two methods."""

    rule: Any
    reads_table: bool  # it has `forbids`
    reads_cards: bool  # it has `forbids_with`


class HouseRules:
    """A table's house rules, grouped by the methods that they override."""

    def __init__(self, rules: Any) -> None:
        def overriding(method: str) -> tuple[Any, ...]:
            return tuple(rule for rule in rules.house if overrides(rule, method))

        self.forbids = overriding("forbids")
        self.forbids_with = overriding("forbids_with")
        self.redeals = overriding("redeals")
        self.target = () if rules.auction else overriding("target")  # there the bid is the target
        self.points = overriding("points")
        self.next_dealer = overriding("next_dealer")
        self.counts = overriding("counts")
        self.winners = overriding("winners")
        self.before_deal = overriding("before_deal")

        self.forbidders = tuple(
            Forbidder(rule, overrides(rule, "forbids"), overrides(rule, "forbids_with"))
            for rule in rules.house
            if overrides(rule, "forbids") or overrides(rule, "forbids_with")
        )
        # Once one rule has read the cards, nobody else can tell what it left for the next.
        self.open_forbidders = tuple(takewhile(lambda each: not each.reads_cards, self.forbidders))
        self.bears_on_course = bool(self.target or self.points)
        self.bears_on_game = bool(self.next_dealer or self.counts or self.winners)

    def refuse(self, who: str, *methods: str) -> None:
        """For what is compiled or exact, and so cannot ask a rule."""
        unheard = [
            f"{type(rule).__name__}.{method}"
            for method in methods
            for rule in getattr(self, method)
        ]
        if unheard:
            raise Unsupported(f"{who} cannot follow the house rule {listed(unheard)}")


def named(rule: object, method: str) -> str:
    return f"the house rule {type(rule).__name__}.{method}"


def overrides(rule: HouseSettings, method: str) -> bool:
    """Whether a rule has this method from any class besides `HouseRule`, which has them all."""
    owners = [kind for kind in type(rule).__mro__ if _is_method(vars(kind).get(method))]
    return len(owners) > 1


def _is_method(value: object) -> bool:
    return callable(value) or isinstance(value, classmethod | partialmethod)


def fields_of(rule: Any) -> dict[str, Any]:
    """The keywords that make the rule again."""
    if attrs.has(type(rule)):
        fields = [field for field in attrs.fields(type(rule)) if field.init]
        return {field.alias: getattr(rule, field.name) for field in fields}
    if dataclasses.is_dataclass(rule):
        names = [field.name for field in dataclasses.fields(rule) if field.init]
        return {name: getattr(rule, name) for name in names}
    return {}


def fault_in(rule: Any) -> str | None:
    """Why this cannot be part of some `Rules`, if it cannot."""
    fields = fields_of(rule)
    if not _is_frozen(rule, fields):
        return "is mutable: give it its settings as the fields of a frozen attrs class or dataclass"
    for name in *METHODS, "describe":
        # A rule that has no use for the method may well call its score to reach a target.
        is_spare = name == "target" and not overrides(rule, name)
        if not (callable(getattr(rule, name)) or is_spare):
            return f"has a field named {name}, which hides that method: give it another name"
    for name, value in fields.items():
        if not _is_plain(value, DEEPEST):
            return (
                f"has {name}={quoted(value)}, which cannot be saved or could change: "
                f"use numbers of up to {MOST_DIGITS} digits, text, suits, ranks, True, False, "
                "None, and tuples of those"
            )
    try:
        is_same = len({rule, type(rule)(**fields)}) == 1
    except Exception as error:
        return f"cannot be made again from its fields, as loading a save does: {error}"
    return None if is_same else "differs from another with the same fields, so it cannot be saved"


def why_dead(rule: HouseSettings) -> str | None:
    """Why a rule, or a part of it, would never be asked anything, if that is so."""
    unused = [method for method in METHODS if not overrides(rule, method)]
    is_idle = len(unused) == len(METHODS)
    for name, function in getmembers_static(type(rule), isfunction):
        if name in METHODS or name.startswith("_"):
            continue
        for meant in get_close_matches(name, unused, n=1, cutoff=0.75):
            if is_idle or function.__code__.co_argcount - 1 == METHODS[meant]:
                return (
                    f"has a method {name}, which is never asked: name it {meant}, or else _{name}"
                )
    if is_idle:
        return f"decides nothing: give it one of the methods {listed(METHODS)}"
    return None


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
