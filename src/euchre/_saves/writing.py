"""Writing saves."""

import json
from typing import Any

from .._base.arguments import instance, wrong_type
from .._base.errors import Unsupported
from .._game.game import GameView
from .._rules.rules import Rules
from .options import RULES
from .schema import BODIES, FORMAT, LONGEST, VERSION
from .types import TYPES, Saveable


def as_dict(value: Saveable, past: bool) -> dict[str, Any]:
    name = _type_of(value, instance(past, bool, "past"))
    rules = value if isinstance(value, Rules) else value.rules
    head = {"format": FORMAT, "version": VERSION, "type": name, "rules": RULES.write(rules)}
    return head | BODIES[name].write(value)


def _type_of(value: Saveable, past: bool) -> str:
    if not past:
        if not isinstance(value, GameView):
            raise wrong_type("with past=False, the value", "a view of a game", value)
        return "table"
    for name, kind in TYPES.items():
        if isinstance(value, kind):
            return name
    raise wrong_type("value", "a hand, a game, a view or rules", value)


def as_json(value: Saveable, past: bool) -> str:
    text = json.dumps(as_dict(value, past), separators=(",", ":"))
    if len(text) > LONGEST:
        raise Unsupported(
            f"this save would be over the {LONGEST:,} characters that from_json reads"
        )
    return text
