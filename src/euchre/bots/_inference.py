"""How well a guess at the hidden cards explains what the other seats did."""

from math import prod, sqrt

from .._actions import Action, Call, Discard, OrderUp, Pass, Play, cards_of
from .._masks import Mask, deck_mask, mask_of
from .._rules import has_partners
from .._stage import Phase, Stage
from .._table import moves
from .._view import View
from ..analysis._sampler import Guess
from ._bidding import TO_GO_ALONE, best_trump, outlook, tricks_to_make, trump_of
from ._exchanging import by_value
from ._playout import Playout

# Other players are not this library's bots, so nothing legal is ruled out.
_LEAST = 0.03
_ODD_PLAY = 0.15  # a card that the rules of thumb would not have played
_SPREAD = 0.2  # in tricks: how far players differ on where to draw a line


class Reader:
    """Reads the other seats' moves as those of a sensible player."""

    def __init__(self, view: View) -> None:
        self._steps: list[tuple[int, Stage]] = []
        # By seat, each card played: the table, its cards from then on, and this one.
        self._plays: dict[int, list[tuple[Playout, Mask, int]]] = {}
        self._known: dict[tuple[int, ...], float] = {}
        past = moves(view._table)
        for step, (before, seat, action, _) in enumerate(past):
            if seat == view.seat or before._stage.is_blind:
                continue
            if isinstance(action, Play):
                since = mask_of(c for _, s, a, _ in past[step:] if s == seat for c in cards_of(a))
                playout = Playout(before)
                card = playout.terms.bits(action.card._bit)
                self._plays.setdefault(seat, []).append((playout, since, card))
            else:
                self._steps.append((step, before._stage))
        self.has_bids, self.has_plays = bool(self._steps), bool(self._plays)

    def of_play(self, guess: Guess) -> float:
        """How likely the cards played are, with 1 for just what the rules of thumb would play."""
        chance = 1.0
        for seat, plays in self._plays.items():
            key = seat, guess.held[seat]
            if key not in self._known:
                odd_ones = sum(at.choice(key[1] | since)[0] != card for at, since, card in plays)
                self._known[key] = prod([_ODD_PLAY] * odd_ones)
            chance *= self._known[key]
        return chance

    def of_bidding(self, guess: Guess) -> float:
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
    trump = trump_of(action, stage)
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
