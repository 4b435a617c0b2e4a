"""The types that can be saved, by the names that saves give them."""

from typing import TypeAlias

from .._game.game import Game, GameView
from .._hand.state import HandState
from .._rules.rules import Rules
from .._seen.view import View

Saveable: TypeAlias = HandState | Game | View | GameView | Rules

TYPES: dict[str, type[Saveable]] = {
    "rules": Rules,
    "hand": HandState,
    "view": View,
    "game": Game,
    "game_view": GameView,
}
