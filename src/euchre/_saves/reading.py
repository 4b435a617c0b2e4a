"""Reading saves. Nothing in one is trusted: every action is played again."""

from collections.abc import Iterable
from typing import Any

from .._base.arguments import short_list, within, wrong_type
from .._base.errors import EuchreError, ParseError
from .._base.json_reading import Node, parse_json
from .._base.wording import quoted
from .._house.rule import HouseRule
from .._rules.rules import Rules
from .._states.game import Game
from .._states.hand import HandState
from .._states.view import View
from .options import Classes, read_rules
from .reading_games import read_game, read_game_view
from .reading_hands import read_hand, read_view, seat_or_none
from .schema import FORMAT, LONGEST, TYPES, VERSION, Saveable

_BLANKS = "\ufeff \t\r\n"  # these may come before a save: a byte order mark, and white space


def load_json(
    saved: str | bytes, expect: type[Saveable] | None, house: Iterable[type[HouseRule]]
) -> Saveable:
    if len(saved) > LONGEST:
        raise ParseError(f"the save is over the limit of {LONGEST:,} characters")
    text = _decoded(saved) if isinstance(saved, bytes) else saved
    start = len(text) - len(text.lstrip(_BLANKS))
    save, end = parse_json(text, start)
    if text[end:].strip():
        raise ParseError(f"character {end}: there is more text after the save")
    return _load(save, expect, house)


def _decoded(saved: bytes) -> str:
    try:
        return saved.decode()
    except UnicodeDecodeError as error:
        raise ParseError(f"byte {error.start}: the save is not UTF-8") from None


def load_dict(
    data: dict[str, Any], expect: type[Saveable] | None, house: Iterable[type[HouseRule]]
) -> Saveable:
    return _load(Node(data), expect, house)


def _load(save: Node, expect: type[Saveable] | None, house: Iterable[type[HouseRule]]) -> Saveable:
    _check_format(save)
    kind = _type_of_save(save["type"])
    _check_expected(kind, expect)
    rules = read_rules(save["rules"], _classes_by_name(house))
    if kind is Rules:
        return rules
    if kind is HandState:
        return read_hand(save, rules)
    if kind is Game:
        return read_game(save, rules)
    seat = seat_or_none(save["seat"], rules)
    if kind is View:
        return read_view(save, rules, seat)
    return read_game_view(save, rules, seat)


def _check_format(save: Node) -> None:
    """Refuse what is no save of this library's, or is too new for this release."""
    if not isinstance(save.value, dict) or save.get("format").value != FORMAT:
        raise ParseError(f'this is not a save: it lacks "format": "{FORMAT}"')
    version = save["version"].read(int, lambda number: within(number, "the version", 1))
    if version > VERSION:
        raise ParseError(
            f"this save has format version {version}, newer than the {VERSION} that this "
            "release reads: upgrade euchre"
        )


def _type_of_save(node: Node) -> type[Saveable]:
    name = node.expect(str)
    if name == "table":
        raise node.error(
            "a 'table' has no past, so it cannot be loaded: save the game, or leave out past=False"
        )
    if name not in TYPES:
        raise node.error(f"{quoted(name)} is no type of save")
    return TYPES[name]


def _check_expected(kind: type[Saveable], expect: type[Saveable] | None) -> None:
    if expect is None or expect is kind:
        return
    if expect not in TYPES.values():
        raise wrong_type("expect", "one of the classes that can be saved", expect)
    raise ParseError(f"the save holds a {kind.__name__}, not a {expect.__name__}")


def _classes_by_name(house: Iterable[type[HouseRule]]) -> Classes:
    classes: dict[str, type[HouseRule]] = {}
    for kind in short_list(house, "house"):
        if not (isinstance(kind, type) and issubclass(kind, HouseRule)):
            raise wrong_type("each of house", "a subclass of HouseRule, without its brackets", kind)
        name = kind.__name__
        if name in classes and classes[name] is not kind:
            raise EuchreError(f"house has two classes named {name}")
        classes[name] = kind
    return classes
