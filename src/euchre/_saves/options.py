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

_SHIPPED = "euchre.house"  # the module of the house rules that come with the library
_SHIPPED_PREFIX = f"{_SHIPPED}."

SUIT = Text("Suit", Suit)


class _House(Shape):
    """A house rule, by the name of its class."""

    name = "HouseRule"

    def __init__(self) -> None:
        super().__init__("object")

    def json_schema(self, refer: Refer) -> dict[str, Any]:
        parts = {"rule": {"type": "string"}, "fields": {"type": "object"}}
        return {"type": "object", "properties": parts, "required": list(parts)}

    def write(self, value: Any) -> Any:
        kind = type(value)
        name = kind.__name__
        if kind.__module__ == _SHIPPED:  # it is marked, so that a user's class may have its name
            name = _SHIPPED_PREFIX + name
        fields = {key: _written_field(field) for key, field in fields_of(value).items()}
        return {"rule": name, "fields": fields}


def _written_field(value: object) -> object:
    """A field of a house rule. What JSON cannot tell from text is put under its type's name."""
    if isinstance(value, Named):  # such as a suit, which must come back as one
        return {type(value).__name__: value.name}
    if type(value) is int and value not in AMOUNT.EXACT:
        return {"int": AMOUNT.write(value)}
    if isinstance(value, tuple):
        return [_written_field(item) for item in value]
    return value


def _shape_of(option: str, hint: Any) -> Shape:
    """How an option is saved, which follows from the type that its field is declared with."""
    if option == "house":
        return ListOf(_House())
    if hint is bool:
        return FLAG
    if hint is int:
        return AMOUNT
    if hint is Suit:
        return SUIT
    parts = get_args(hint)
    if NoneType in parts:
        (present,) = set(parts) - {NoneType}
        return OrNull(_shape_of(option, present))
    if get_origin(hint) is tuple:
        return ListOf(_shape_of(option, parts[0]))
    if get_origin(hint) in (Literal, Union, UnionType):
        camel_case_name = option.title().replace("_", "")
        return Text(camel_case_name, _words_in(hint))
    assert issubclass(hint, Options), f"a save has no shape for the type of {option}"
    return _Group(hint.__name__, hint)


def _words_in(hint: Any) -> list[str]:
    """All the words that a type allows, if it is made of literal words and suits."""
    if isinstance(hint, str):
        return [hint]
    if hint is Suit:
        return list(Suit)
    words = []
    for part in get_args(hint):
        words += _words_in(part)
    return words


class _Group(Object):
    """One class of options, such as `Rules` or `Scoring`."""

    def __init__(self, name: str, options: type[Any]) -> None:
        self.options = options
        hints = get_type_hints(options)
        keys = {}
        for option in attrs.fields_dict(options):
            keys[option] = added(_shape_of(option, hints[option]))
        super().__init__(name, **keys)

    def write(self, value: Any) -> dict[str, Any]:
        """A subclass with fields of its own is refused, since they would be lost."""
        lost = attrs.fields_dict(type(value)).keys() - self.keys.keys()
        if lost:
            raise Unsupported(
                f"a save has no place for {listed(sorted(lost), 'and')} of {type(value).__name__}: "
                f"save a plain {self.options.__name__}, and keep your own settings beside it"
            )
        return super().write(value)


RULES = _Group("Options", Rules)


def read_rules(node: Node, classes: Classes) -> Rules:
    rules: Rules = _read_group(node, RULES, classes)
    return rules


def _read_group(node: Node, group: _Group, classes: Classes) -> Any:
    node.allow_only(group.keys)
    given = {}
    for option in node.expect(dict):
        given[option] = _read_option(node[option], group.keys[option].shape, classes)
    with node.blamed():
        return group.options(**given)


def _read_option(node: Node, shape: Shape, classes: Classes) -> Any:
    """Plain values are left for their options to check."""
    if isinstance(shape, OrNull):
        return _read_option(node, shape.present, classes) if node else None
    if isinstance(shape, ListOf):
        items = [_read_option(item, shape.item, classes) for item in node]
        return Accepted(items) if isinstance(shape.item, _House) else items
    if isinstance(shape, _House):
        return _read_house_rule(node, classes)
    if isinstance(shape, _Group):
        return _read_group(node, shape, classes)
    if shape is AMOUNT:
        return AMOUNT.read(node)
    return node.scalar()


def _read_house_rule(node: Node, classes: Classes) -> HouseRule:
    name = node["rule"].expect(str)
    kind = _class_named(name, classes)
    if kind is None:
        raise node.error(
            f"the house rule {quoted(name)} is not known: give its class in house=[...]"
        )
    saved_fields = node["fields"]
    fields = {key: _read_field(saved_fields[key], DEEPEST) for key in saved_fields.expect(dict)}
    try:
        return kind(**fields)
    except Exception as error:  # a user's class may raise anything
        raise node.error(f"the house rule {name} does not take these fields: {error}") from error


def _class_named(name: str, classes: Classes) -> type[HouseRule] | None:
    if not name.startswith(_SHIPPED_PREFIX):
        return classes.get(name)
    shipped = import_module(_SHIPPED)  # the one module that loading imports, whatever a save says
    class_name = name.removeprefix(_SHIPPED_PREFIX)
    if class_name not in shipped.__all__:
        return None
    kind: type[HouseRule] = getattr(shipped, class_name)
    return kind


def _read_field(node: Node, levels_left: int) -> object:
    """A field of a house rule. Lists that are nested too deeply are left for `Rules` to refuse."""
    if isinstance(node.value, list) and levels_left > 0:
        return tuple(_read_field(item, levels_left - 1) for item in node)
    if isinstance(node.value, dict):
        return _read_typed_field(node)
    return node.value


def _read_typed_field(node: Node) -> int | Named:
    """A large number or a member of an enum, which is saved under the name of its type."""
    digits = node.get("int")
    if digits:
        return AMOUNT.read(digits)
    for kind in Named.__subclasses__():
        saved_member = node.get(kind.__name__)
        if saved_member:
            member = saved_member.expect(str)
            if member in kind.__members__:
                return kind[member]
    raise node.error("a house rule has no such value")
