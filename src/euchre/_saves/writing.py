"""Writing saves."""

import json
from typing import Any

import attrs

from .._base.arguments import wrong_type
from .._base.errors import Unsupported
from .._base.wording import listed
from .._game.game import GameView, live_hand, sheet_of
from .._rules.options import Options, changes
from .._rules.rules import Rules
from .schema import BODIES, FORMAT, LONGEST, OPTIONS, RULES, VERSION, VIEW
from .types import TYPES, Saveable

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def as_dict(value: Saveable, **ready: object) -> dict[str, Any]:
    name = next((name for name, kind in TYPES.items() if isinstance(value, kind)), None)
    if name is None:
        raise wrong_type("value", "a hand, a game, a view or rules", value)
    rules = value if isinstance(value, Rules) else value.rules
    _check_nothing_is_lost(rules)
    head = {"format": FORMAT, "version": VERSION, "type": name, "rules": RULES.write(rules)}
    return head | BODIES[name].write(value, **ready)


def as_json(value: Saveable) -> str:
    if isinstance(value, GameView):
        hands = f'"hands":[{",".join(_hands_as_json(value))}]'
        text = _encode(as_dict(value, hands=[])).replace('"hands":[]', hands)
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
        sheet.hand_as_json = sheet.hand_as_json or _encode(VIEW.write(sheet.hand))
        texts.append(sheet.hand_as_json)
        sheet = sheet.before
    return texts[::-1]


def _check_nothing_is_lost(options: Any) -> None:
    """Loading gives the library's own class, with the default of any option that is not saved."""
    kind = next(kind for kind in OPTIONS if isinstance(options, kind))
    changed = changes(options)
    lost = attrs.fields_dict(type(options)).keys() - attrs.fields_dict(kind).keys()
    if lost := lost | changed.keys() - OPTIONS[kind].keys.keys():
        raise Unsupported(
            f"a save has no place for {listed(sorted(lost), 'and')} of {type(options).__name__}: "
            f"save a plain {kind.__name__}, and keep your own settings beside it"
        )
    for value in changed.values():
        if isinstance(value, Options):
            _check_nothing_is_lost(value)
