"""Trick play, which knows the contract and nothing of how it came about."""

from .._actions.actions import Action, Play, Renege
from .._actions.on_cards import PLAYS
from .._cards.masks import Mask
from .._cards.tables import standings
from .contract import Contract
from .stage import Decision, Objection, Phase, Setting, Stage


class TrickPlay(Stage):
    """The last stage, which lasts through all the tricks. Its `seat` leads to the first."""

    __slots__ = ("left", "length", "standings", "trick_size")

    phase = Phase.PLAYING
    decision = Decision.LEAD
    task = "play a card"

    def __init__(self, setting: Setting, seat: int, contract: Contract) -> None:
        super().__init__(setting, seat, contract)
        form, out = setting.form, contract.sitting_out
        self.standings = standings(contract.trump, form.rules.copies)
        self.left = tuple(form.left_of(each, out) for each in form.seats)  # the next that plays
        self.trick_size = form.players - len(out)
        self.length = self.trick_size * form.tricks  # how many cards are played in all

    def choices(self, holding: Mask, upcard: Mask) -> tuple[Action, ...]:
        return PLAYS.of(holding)

    def objection(self, action: Action) -> Objection | None:
        return None if isinstance(action, Play | Renege) else super().objection(action)


def first_lead(setting: Setting, contract: Contract, left_of: int) -> TrickPlay:
    """Trick play, led by the first seat that plays on the left of this one."""
    return TrickPlay(setting, setting.form.left_of(left_of, contract.sitting_out), contract)
