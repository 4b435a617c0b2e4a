"""Writing saves."""

import json
from typing import Any

from .._base.arguments import wrong_type
from .._base.errors import Unsupported
from .._game.game import GameView, live_hand, sheet_of
from .._rules.rules import Rules
from .options import RULES
from .schema import BODIES, FORMAT, LONGEST, VERSION, VIEW
from .types import TYPES, Saveable

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def as_dict(value: Saveable, **ready: object) -> dict[str, Any]:
    name = next((name for name, kind in TYPES.items() if isinstance(value, kind)), None)
    if name is None:
        raise wrong_type("value", "a hand, a game, a view or rules", value)
    rules = value if isinstance(value, Rules) else value.rules
    head = {"format": FORMAT, "version": VERSION, "type": name, "rules": RULES.write(rules)}
    return head | BODIES[name].write(value, **ready)


def as_json(value: Saveable) -> str:
    if isinstance(value, GameView):
        # The last such key is the game's own, whatever the fields of a house rule are called.
        head, _, tail = _encode(as_dict(value, hands=[])).rpartition('"hands":[]')
        text = f'{head}"hands":[{",".join(_hands_as_json(value))}]{tail}'
    else:
        text = _encode(as_dict(value))
    if len(text) > LONGEST:
        raise Unsupported(
            f"this save would be over the {LONGEST:,} characters that from_json reads"
        )
    return text


def _hands_as_json(game: GameView) -> list[str]:
    """A server sends a seat its view after every move, so each finished hand is written once."""
    sheet, live = sheet_of(game), live_hand(game)
    texts = [_encode(VIEW.write(live))] if live else []
    while sheet.before:
        if sheet.hand and not sheet.goes_on:
            sheet.hand_as_json = sheet.hand_as_json or _encode(VIEW.write(sheet.hand))
            texts.append(sheet.hand_as_json)
        sheet = sheet.before
    return texts[::-1]
