"""How well a guess at the hidden cards explains what the other seats did before play."""

from math import sqrt

from .._actions import Action, Call, Discard, OrderUp, Pass
from .._masks import Mask, deck_mask
from .._rules import has_partners
from .._stage import Phase, Stage
from .._table import moves
from .._turn_up import turned_suit
from .._view import View
from ..analysis._sampler import Guess
from ._bidding import TO_GO_ALONE, best_trump, outlook, tricks_to_make
from ._exchanging import by_value

# Other players are not this library's bots, so nothing legal is ruled out.
_LEAST = 0.03
_SPREAD = 0.2  # in tricks: how far players differ on where to draw a line


class Reader:
    """Reads the other seats' calls and discards as those of a sensible player."""

    def __init__(self, view: View) -> None:
        self._steps = [
            (step, before._stage)
            for step, (before, seat, _, _) in enumerate(moves(view._table))
            if seat != view.seat
            and before._stage.phase is not Phase.PLAYING
            and not before._stage.is_blind
        ]
        self._known: dict[tuple[int, Mask, Mask], float] = {}

    def __bool__(self) -> bool:
        return bool(self._steps)

    def likelihood(self, guess: Guess) -> float:
        chance = 1.0
        for step, stage in self._steps:
            holding, action = guess.steps[step]
            key = step, holding, action.card._bit if isinstance(action, Discard) else 0
            if key not in self._known:
                self._known[key] = max(_LEAST, _chance(stage, holding, action))
            chance *= self._known[key]
        return chance


def _chance(stage: Stage, holding: Mask, action: Action) -> float:
    rules = stage.setting.rules
    if isinstance(action, Discard) and stage.contract:
        spare = [card for *_, card in by_value(holding, stage.contract.trump, deck_mask(rules))]
        return 1 / (1, 3, 9, 27, 81, 243)[spare.index(action.card._bit)]
    if rules.auction:
        if isinstance(action, Call):
            tricks = best_trump(stage, holding, stage.choices(holding))[0]
            return _above(outlook(stage, holding, action.trump) - tricks + _SPREAD)
        return 1.0
    if stage.phase is not Phase.BIDDING or not isinstance(action, Pass | OrderUp | Call):
        return 1.0

    legal = stage.always or stage.choices(holding)
    tricks, _ = best_trump(stage, holding, legal)
    if isinstance(action, Pass):
        return _above(tricks_to_make(stage) - tricks)
    trump = action.trump if isinstance(action, Call) else turned_suit(stage.setting)
    named = outlook(stage, holding, trump)
    chance = _above(named - tricks + 2 * _SPREAD)
    if Pass() in legal:
        chance *= _above(named - tricks_to_make(stage))
    if has_partners(rules):
        surplus = outlook(stage, holding, trump, alone=True) - TO_GO_ALONE
        chance *= _above(surplus if action.alone else -surplus)
    return chance


def _above(tricks: float) -> float:
    """A smooth step from 0 to 1. It avoids `exp`, whose last digit may differ between machines."""
    x = tricks / _SPREAD / 2
    return 0.5 + 0.5 * x / sqrt(1 + x * x)
