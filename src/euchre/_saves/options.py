"""The rules in a save. Each field is a key, and a key that a save lacks takes the field's default.

So a new option is saved without a word here, and leaves every older save as it was.
"""

from collections.abc import Mapping
from importlib import import_module
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs

from .._base.errors import Unsupported
from .._base.json_reading import Node
from .._base.values import Named
from .._base.wording import listed, quoted
from .._cards.card import Suit
from .._house.rule import HouseRule
from .._rules.house_settings import DEEPEST, Accepted, fields_of
from .._rules.options import Options
from .._rules.rules import Rules
from .shapes import AMOUNT, FLAG, ListOf, Object, OrNull, Refer, Shape, Text, added

Classes = Mapping[str, type[HouseRule]]  # those that a loader was given, by name

_SHIPPED = "euchre.house"

SUIT = Text("Suit", Suit)


class _House(Shape):
    """A house rule, by the name of its class."""

    name = "HouseRule"

    def __init__(self) -> None:
        super().__init__("object")

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        parts = {"rule": {"type": "string"}, "fields": {"type": "object"}}
        return {"type": "object", "properties": parts, "required": [*parts]}

    def write(self, value: Any) -> Any:
        # A rule that ships is marked, so that a user's class may have the same name.
        kind = type(value)
        name = f"{_SHIPPED}.{kind.__name__}" if kind.__module__ == _SHIPPED else kind.__name__
        return {"rule": name, "fields": {k: _field(v) for k, v in fields_of(value).items()}}


def _field(value: object) -> object:
    if isinstance(value, Named):  # such as a suit, which must come back as one
        return {type(value).__name__: value.name}
    if type(value) is int and value not in AMOUNT.EXACT:
        return {"int": AMOUNT.write(value)}
    return list(map(_field, value)) if isinstance(value, tuple) else value


def _shape(option: str, hint: Any) -> Shape:
    if option == "house":
        return ListOf(_House())
    parts = get_args(hint)
    if NoneType in parts:
        (present,) = set(parts) - {NoneType}
        return OrNull(_shape(option, present))
    if get_origin(hint) is tuple:
        return ListOf(_shape(option, parts[0]))
    if hint is Suit:
        return SUIT
    if get_origin(hint) in (Literal, Union, UnionType):
        return Text(option.title().replace("_", ""), _words(hint))
    if issubclass(hint, Options):
        return _Group(hint.__name__, hint)
    return {bool: FLAG, int: AMOUNT}[hint]


def _words(hint: Any) -> list[str]:
    if isinstance(hint, str):
        return [hint]
    return [*Suit] if hint is Suit else [word for part in get_args(hint) for word in _words(part)]


class _Group(Object):
    """One class of options."""

    def __init__(self, name: str, options: type[Any]) -> None:
        self.options = options
        hints = get_type_hints(options)
        keys = {key: added(_shape(key, hints[key])) for key in attrs.fields_dict(options)}
        super().__init__(name, **keys)

    def write(self, value: Any) -> dict[str, Any]:
        if lost := attrs.fields_dict(type(value)).keys() - self.keys.keys():
            raise Unsupported(
                f"a save has no place for {listed(sorted(lost), 'and')} of {type(value).__name__}: "
                f"save a plain {self.options.__name__}, and keep your own settings beside it"
            )
        return super().write(value)


RULES = _Group("Options", Rules)


def read_rules(node: Node, classes: Classes) -> Rules:
    rules: Rules = _read(node, RULES, classes)
    return rules


def _read(node: Node, shape: Shape, classes: Classes) -> Any:
    """Plain values are left for their options to check."""
    if isinstance(shape, OrNull):
        return _read(node, shape.present, classes) if node else None
    if isinstance(shape, ListOf):
        items = [_read(item, shape.item, classes) for item in node]
        return Accepted(items) if isinstance(shape.item, _House) else items
    if shape is AMOUNT:
        return AMOUNT.read(node)
    if isinstance(shape, _House):
        return _read_house_rule(node, classes)
    if not isinstance(shape, _Group):
        return node.scalar()
    node.allow_only(shape.keys)
    given = {name: _read(node[name], shape.keys[name].shape, classes) for name in node.expect(dict)}
    with node.blamed():
        return shape.options(**given)


def _read_house_rule(node: Node, classes: Classes) -> HouseRule:
    name = node["rule"].expect(str)
    kind = classes.get(name)
    if name.startswith(f"{_SHIPPED}."):  # the one module that loading imports, whatever a save says
        shipped = import_module(_SHIPPED)
        short = name.removeprefix(f"{_SHIPPED}.")
        kind = getattr(shipped, short) if short in shipped.__all__ else None
    if kind is None:
        raise node.error(
            f"the house rule {quoted(name)} is not known: give its class in house=[...]"
        )
    fields = {key: _read_field(node["fields"][key], DEEPEST) for key in node["fields"].expect(dict)}
    try:
        return kind(**fields)
    except Exception as error:
        raise node.error(f"the house rule {name} does not take these fields: {error}") from error


def _read_field(node: Node, depth: int) -> object:
    if isinstance(node.value, list) and depth:
        return tuple(_read_field(item, depth - 1) for item in node)
    if not isinstance(node.value, dict):
        return node.value
    if digits := node.get("int"):
        return AMOUNT.read(digits)
    for kind in Named.__subclasses__():
        if (name := node.get(kind.__name__)) and name.expect(str) in kind.__members__:
            return kind[name.expect(str)]
    raise node.error("a house rule has no such value")
