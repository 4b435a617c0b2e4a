"""Making trump over a turned-up joker, without looking."""

import attrs

from ._actions import Action, Call, GoAlone
from ._contract import Contract
from ._preparing import AloneOrNot, after_calling, picking_up
from ._rules import has_partners
from ._scoring import tricks_needed
from ._stage import Objection, Phase, Stage, not_in_rules, objection_to_trump


class BlindCall(Stage):
    """The dealer names a suit before he sees his cards, then takes the joker."""

    phase = Phase.BIDDING
    task = "call a suit blind, the joker being turned up"
    shows_upcard = is_blind = True

    def objection(self, action: Action) -> Objection | None:
        if not isinstance(action, Call):
            return super().objection(action)
        if action.alone:
            return not_in_rules(action, "a blind dealer decides on going alone after his discard")
        return objection_to_trump(action, self.setting.rules)

    def after(self, action: Action) -> Stage:
        assert isinstance(action, Call)
        setting, rules = self.setting, self.setting.rules
        contract = Contract(self.seat, action.trump, tricks_needed(False, rules))
        if has_partners(rules):
            return picking_up(setting, contract, BlindAlone(setting, self.seat, contract))
        return picking_up(setting, contract, after_calling(setting, contract))


class BlindAlone(AloneOrNot):
    """Having seen his cards, the dealer may go alone."""

    def after(self, action: Action) -> Stage:
        assert self.contract
        alone = isinstance(action, GoAlone)
        target = tricks_needed(alone, self.setting.rules)
        return after_calling(self.setting, attrs.evolve(self.contract, alone=alone, target=target))
