"""What Buck Euchre adds to the two rounds: hands that nobody chose, and staying or dropping."""

import attrs

from .._actions.actions import Action, Drop, Stay
from .._cards.card import Trump
from .._rules.form import Form
from .contract import Contract
from .stage import Decision, Objection, Phase, Setting, Stage, Unplayed
from .trick_play import first_lead

UNCHOSEN_TARGET = 1  # the dealer counts as the maker, but needs only a trick like the rest


def forced_start(setting: Setting) -> Stage | None:
    """An up-card of the forced suit makes it trump with no bidding."""
    turned = setting.turned
    return (
        _everybody_plays(setting, turned) if turned and turned is setting.form.forced_suit else None
    )


def after_all_pass(setting: Setting) -> Stage | None:
    trump = setting.form.trump_if_all_pass
    return _everybody_plays(setting, trump) if trump else None


def _everybody_plays(setting: Setting, trump: Trump) -> Stage:
    contract = Contract(setting.dealer, trump, UNCHOSEN_TARGET)
    return first_lead(setting, contract, left_of=setting.dealer)


def is_unchosen(contract: Contract, form: Form) -> bool:
    return form.offers_drop and contract.target == UNCHOSEN_TARGET


class Staying(Stage):
    """Clockwise from the maker, each other seat says whether it will play."""

    phase = Phase.PREPARING
    decision = Decision.STAY
    task = "stay or drop"

    def objection(self, action: Action) -> Objection | None:
        return None if isinstance(action, Stay | Drop) else super().objection(action)

    def after(self, action: Action) -> Stage:
        setting, contract = self.setting, self.contract
        assert contract
        if isinstance(action, Drop):
            contract = attrs.evolve(contract, sitting_out=(*contract.sitting_out, self.seat))
        if (following := self.form.left_of(self.seat)) != contract.maker:
            return Staying(setting, following, contract)
        if all_dropped(contract, self.form.players):
            return Unplayed(setting, self.seat, contract)
        return first_lead(setting, contract, left_of=setting.dealer)


def all_dropped(contract: Contract, players: int) -> bool:
    return len(contract.sitting_out) == players - 1
