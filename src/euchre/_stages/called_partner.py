"""Calling a card, whose holder is the maker's partner for the hand."""

from collections.abc import Iterable

import attrs

from .._actions.actions import Action, CallPartner
from .._actions.on_cards import PARTNER_CALLS
from .._actions.refusal import Reason
from .._cards.masks import Mask, bit_of, cards_in, mask_of
from .._cards.ranking import is_trump
from .._cards.tables import Standing
from .contract import Contract
from .stage import Decision, Demand, Objection, Phase, Setting, Stage, not_in_rules
from .trick_play import first_lead


class CallingPartner(Stage):
    """The maker names a card that may be in another's holding, as far as he knows."""

    phase = Phase.PREPARING
    decision = Decision.CALL_PARTNER
    task = "call a card for a partner"
    bare_card = CallPartner
    minds_laid = True

    def __init__(self, setting: Setting, contract: Contract) -> None:
        super().__init__(setting, contract.maker, contract)
        self.is_turned_down = setting.turned not in (None, contract.trump)
        self.callable = self.form.deck
        if self.rules.called_partner == "not_trump":
            self.callable = mask_of(
                c for c in cards_in(self.callable) if not is_trump(c, contract.trump)
            )

    def sayable(self) -> Iterable[Action]:
        return PARTNER_CALLS.of(self.callable)

    def objection(self, action: Action) -> Objection | None:
        if not isinstance(action, CallPartner):
            return super().objection(action)
        if not bit_of(action.card) & self.form.deck:
            return not_in_rules(
                action, f"it is not in this deck of {self.form.deck.bit_count()} cards"
            )
        if not bit_of(action.card) & self.callable:
            return Objection(
                Reason.CANNOT_BE_PARTNER, f"cannot call {action.card}, which is a trump"
            )
        return None

    def barred(self, upcard: Mask) -> Mask:
        return upcard * self.is_turned_down

    def why_barred(self, action: Action) -> Objection:
        return Objection(Reason.CANNOT_BE_PARTNER, "cannot call the up-card, which was turned down")

    def demand(self, action: Action, led: Standing | None = None) -> Demand | None:
        if not isinstance(action, CallPartner):
            return None
        words = f"cannot call {action.card}, which it holds or has laid away"
        return Demand(Objection(Reason.CANNOT_BE_PARTNER, words), none_of=bit_of(action.card))

    def choices(self, holding: Mask, upcard: Mask, led: Standing | None) -> tuple[Action, ...]:
        return PARTNER_CALLS.of(self.callable & ~holding & ~self.barred(upcard))

    def after(self, action: Action) -> Stage:
        assert self.contract and isinstance(action, CallPartner)
        contract = attrs.evolve(self.contract, called=action.card)
        return first_lead(self.setting, contract, left_of=self.setting.dealer)
