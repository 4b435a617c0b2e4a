"""Making trump over a turned-up joker, without looking."""

import attrs

from .._actions.actions import Action, Call, GoAlone
from .contract import Contract, seated, tricks_needed
from .exchanging import PickingUp
from .preparing import AloneOrNot, after_calling
from .stage import Decision, Objection, Phase, Stage, not_in_rules, objection_to_trump


class BlindCall(Stage):
    """The dealer names a suit before he sees his cards, then takes the joker."""

    phase = Phase.BIDDING
    decision = Decision.NAME_TRUMP
    task = "call a suit blind, the joker being turned up"
    shows_upcard = is_blind = True

    def objection(self, action: Action) -> Objection | None:
        if not isinstance(action, Call):
            return super().objection(action)
        if action.alone:
            return not_in_rules(action, "a blind dealer decides on going alone after his discard")
        return objection_to_trump(action, action.trump, self.form)

    def after(self, action: Action) -> Stage:
        assert isinstance(action, Call)
        setting, dealer = self.setting, self.seat
        contract = Contract(dealer, action.trump, tricks_needed(False, self.rules))
        if self.form.offers_alone:
            return PickingUp(setting, dealer, contract, BlindAlone(setting, dealer, contract))
        return PickingUp(setting, dealer, contract, after_calling(setting, contract))


class BlindAlone(AloneOrNot):
    """Having seen his cards, the dealer may go alone."""

    def after(self, action: Action) -> Stage:
        assert self.contract
        alone = isinstance(action, GoAlone)
        target = tricks_needed(alone, self.rules)
        contract = attrs.evolve(self.contract, alone=alone, target=target)
        return after_calling(self.setting, seated(contract, self.form))
