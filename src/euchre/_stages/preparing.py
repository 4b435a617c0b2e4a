"""From making trump to the first lead, in a turn-up game.

The order is: the dealer's discard; the call for a partner, the dummy or the lone maker's card from
his partner; the defenders' choice; the lone defender's card; and the lead. Each stage is given the
one that follows it as `then`, so the functions here make the later stages first.
"""

import attrs

from .._actions.actions import Action, GoAlone, Pass
from .._rules.form import Form
from .buck import Staying
from .called_partner import CallingPartner
from .contract import Contract, seated
from .exchanging import Discarding, Giving, PickingUp, with_widow
from .stage import Decision, Objection, Phase, Setting, Stage
from .teams import is_unpartnered, makers
from .trick_play import first_lead


def after_ordering(setting: Setting, contract: Contract) -> Stage:
    then = after_calling(setting, contract)
    # A dealer who sits out has no use for the up-card, unless he can pass it on.
    if setting.dealer in contract.sitting_out and not isinstance(then, Giving):
        return then
    return PickingUp(setting, setting.dealer, contract, then)


def after_calling(setting: Setting, contract: Contract) -> Stage:
    if setting.form.offers_drop:
        return Staying(setting, setting.form.left_of(contract.maker), contract)
    if is_unpartnered(contract, setting.form):
        return CallingPartner(setting, contract)
    then = _defence(setting, contract, _defenders_to_ask(setting, contract))
    if contract.alone:
        return _partners_best(setting, contract, contract.maker, then)
    return with_widow(setting, contract, then)


def _partners_best(setting: Setting, contract: Contract, loner: int, then: Stage) -> Stage:
    if not setting.form.rules.partners_best:
        return then
    (partner,) = setting.form.partners_of(loner)
    return Giving(setting, partner, contract, Discarding(setting, loner, contract, then))


def may_defend_alone(contract: Contract, form: Form) -> bool:
    return {"never": False, "against_loner": contract.alone, "always": True}[
        form.rules.defend_alone
    ]


def _defenders_to_ask(setting: Setting, contract: Contract) -> tuple[int, ...]:
    form, dealer, _ = setting
    if not may_defend_alone(contract, form):
        return ()
    return tuple(seat for seat in form.round_from(dealer) if seat not in makers(contract, form))


def _defence(setting: Setting, contract: Contract, to_ask: tuple[int, ...]) -> Stage:
    if to_ask:
        return Defending(setting, contract, to_ask)
    return _first_lead(setting, contract)


def _first_lead(setting: Setting, contract: Contract) -> Stage:
    form, dealer, _ = setting
    after, rule = dealer, form.rules.loner_lead
    if contract.alone and rule != "left_of_dealer":
        after = contract.maker  # so when both are alone, the defender leads
    elif contract.lone_defender is not None and rule == "left_of_any_loner":
        after = contract.lone_defender
    return first_lead(setting, contract, left_of=after)


class AloneOrNot(Stage):
    phase = Phase.PREPARING
    decision = Decision.GO_ALONE
    task = "choose whether to play alone"

    def objection(self, action: Action) -> Objection | None:
        return None if isinstance(action, GoAlone | Pass) else super().objection(action)


class Defending(AloneOrNot):
    """Each defender may go alone, until one does."""

    decision = Decision.DEFEND_ALONE

    def __init__(self, setting: Setting, contract: Contract, to_ask: tuple[int, ...]) -> None:
        super().__init__(setting, to_ask[0], contract)
        self.to_ask_later = to_ask[1:]

    def after(self, action: Action) -> Stage:
        assert self.contract
        if isinstance(action, Pass):
            return _defence(self.setting, self.contract, self.to_ask_later)
        contract = seated(attrs.evolve(self.contract, lone_defender=self.seat), self.form)
        then = _first_lead(self.setting, contract)
        return _partners_best(self.setting, contract, self.seat, then)
