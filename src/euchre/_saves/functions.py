"""The public functions that save and load."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any, TypeVar, overload

from .._base.arguments import instance, wrong_type
from .._base.errors import Unsupported
from .._house.rule import HouseRule
from .._rules.rules import Rules
from .._states.game import GameView
from .json_schemas import schema_of_all
from .options import RULES
from .reading import load_dict, load_json
from .schema import BODIES, FORMAT, LONGEST, TYPES, VERSION, Saveable

SameSave = TypeVar("SameSave", bound=Saveable)


def to_dict(value: Saveable, *, past: bool = True) -> dict[str, Any]:
    """Save a value as plain dicts and lists, in :doc:`the format of a save </saving>`.

    :param value: A hand, a game, a view or rules.
    :param past: ``False`` writes a view of a game without its earlier hands, so that it does not
        grow. That is :ref:`a table <table>`, which is for clients and cannot be loaded.
    :returns: What `from_dict` loads, in this release and every later one.

    >>> to_dict(view(new_hand(seed=1), 1))["legal_actions"]
    ['pass', 'order', 'order alone']
    >>> to_dict(view(next_hand(new_game(), seed=1), 1), past=False)["hand"]["upcard"]
    'JD'
    """
    instance(past, bool, "past")
    name = _type_of(value, past)
    rules = value if isinstance(value, Rules) else value.rules
    head = {"format": FORMAT, "version": VERSION, "type": name, "rules": RULES.write(rules)}
    return head | BODIES[name].write(value)


def _type_of(value: Saveable, past: bool) -> str:
    """What a save of this value has under the key ``type``."""
    if not past:
        if not isinstance(value, GameView):
            raise wrong_type("with past=False, the value", "a view of a game", value)
        return "table"
    for name, kind in TYPES.items():
        if isinstance(value, kind):
            return name
    raise wrong_type("value", "a hand, a game, a view or rules", value)


def to_json(value: Saveable, *, past: bool = True) -> str:
    """Save a value as JSON, in :doc:`the format of a save </saving>`.

    :param value: A hand, a game, a view or rules.
    :param past: ``False`` writes a view of a game without its earlier hands, so that it does not
        grow. That is :ref:`a table <table>`, which is for clients and cannot be loaded.
    :returns: What `from_json` loads, in this release and every later one.
    :raises Unsupported: If the save would be over the size limit.

    >>> to_json(new_game())[:47]
    '{"format":"euchre","version":1,"type":"game","r'
    """
    text = json.dumps(to_dict(value, past=past), separators=(",", ":"))
    if len(text) > LONGEST:
        raise Unsupported(
            f"this save would be over the {LONGEST:,} characters that from_json reads"
        )
    return text


@overload
def from_json(text: str | bytes, *, house: Iterable[type[HouseRule]] = ()) -> Saveable: ...
@overload
def from_json(
    text: str | bytes, expect: type[SameSave], *, house: Iterable[type[HouseRule]] = ()
) -> SameSave: ...
def from_json(
    text: str | bytes, expect: type[Any] | None = None, *, house: Iterable[type[HouseRule]] = ()
) -> Saveable:
    """Load what `to_json` saved, checking all of it again.

    :param text: The save.
    :param expect: The type that the save must have. Type checkers then know the result.
    :param house: The classes of any house rules of your own that the save may name.
    :returns: The hand, game, view or rules that were saved.
    :raises ParseError: If it is no sound save of that type, is over the size limit, or has a
        format that only a later release can read.

    >>> game = next_hand(new_game(), seed=1)
    >>> from_json(to_json(game), Game) == game
    True
    >>> from_json(to_json(game)[:40])
    Traceback (most recent call last):
    euchre.ParseError: line 1, column 39: the JSON is cut short
    """
    if not isinstance(text, str | bytes):
        raise wrong_type("a save", "text or bytes", text)
    return load_json(text, expect, house)


@overload
def from_dict(data: dict[str, Any], *, house: Iterable[type[HouseRule]] = ()) -> Saveable: ...
@overload
def from_dict(
    data: dict[str, Any], expect: type[SameSave], *, house: Iterable[type[HouseRule]] = ()
) -> SameSave: ...
def from_dict(
    data: dict[str, Any], expect: type[Any] | None = None, *, house: Iterable[type[HouseRule]] = ()
) -> Saveable:
    """Load what `to_dict` saved, checking all of it again.

    :param data: The save.
    :param expect: The type that the save must have. Type checkers then know the result.
    :param house: The classes of any house rules of your own that the save may name.
    :returns: The hand, game, view or rules that were saved.
    :raises ParseError: If it is no sound save of that type, is over the size limit, or has a
        format that only a later release can read.

    >>> from_dict(to_dict(TOURNAMENT))
    TOURNAMENT
    """
    if not isinstance(data, dict):
        raise wrong_type("a save", "a dict", data)
    return load_dict(data, expect, house)


def json_schema() -> dict[str, Any]:
    """The JSON Schema of everything that `to_dict` writes.

    :returns: A schema of draft 2020-12. It allows keys that it does not name, because a later
        release may add some.

    >>> [kind["title"] for kind in json_schema()["oneOf"]]
    ['Rules', 'HandState', 'View', 'Game', 'GameView', 'Table']
    """
    return schema_of_all()
