"""From making trump to the first lead, in a turn-up game.

The order is: the dealer's discard, the lone maker's card from his partner, the defenders'
choice, the lone defender's card from his partner, and the lead.
"""

import attrs

from ._actions import Action, Discard, Give, GoAlone, Hidden, Pass, face_down
from ._contract import Contract, makers
from ._errors import Reason
from ._masks import Mask
from ._menus import DISCARDS, GIFTS
from ._seats import clockwise_after, left_of, partner_of
from ._stage import Objection, Phase, Setting, Stage
from ._tricks import TrickPlay


def after_ordering(setting: Setting, contract: Contract) -> Stage:
    then = after_calling(setting, contract)
    # A dealer who sits out has no use for the up-card, unless he can pass it on.
    if setting.dealer in contract.sitting_out and not isinstance(then, Giving):
        return then
    return picking_up(setting, contract, then)


def picking_up(setting: Setting, contract: Contract, then: Stage) -> Stage:
    rules, dealer, upcard = setting
    barred = upcard._bit if upcard and not rules.discard_upcard else 0
    return PickingUp(setting, dealer, contract, then, barred=barred)


def after_calling(setting: Setting, contract: Contract) -> Stage:
    then = _defence(setting, contract, _may_defend_alone(setting, contract))
    return _partners_best(setting, contract, contract.maker, then) if contract.alone else then


def _partners_best(setting: Setting, contract: Contract, loner: int, then: Stage) -> Stage:
    if not setting.rules.partners_best:
        return then
    return Giving(setting, partner_of(loner), contract, Discarding(setting, loner, contract, then))


def _may_defend_alone(setting: Setting, contract: Contract) -> tuple[int, ...]:
    rules = setting.rules
    if not {"never": False, "against_loner": contract.alone, "always": True}[rules.defend_alone]:
        return ()
    seats = clockwise_after(setting.dealer, rules)
    return tuple(seat for seat in seats if seat not in makers(contract, rules))


def _defence(setting: Setting, contract: Contract, to_ask: tuple[int, ...]) -> Stage:
    if to_ask:
        return Defending(setting, to_ask[0], contract, to_ask[1:])
    return _first_lead(setting, contract)


def _first_lead(setting: Setting, contract: Contract) -> Stage:
    from_loner = contract.alone and setting.rules.loner_lead == "left_of_loner"
    seat = contract.maker if from_loner else setting.dealer
    return TrickPlay(setting, left_of(seat, setting.rules, contract.sitting_out), contract)


@attrs.define(unsafe_hash=True, repr=False)
class _Parting(Stage):
    """A seat parts with one card, face down."""

    then: Stage

    phase = Phase.PREPARING

    def objection(self, action: Action) -> Objection | None:
        if face_down(action) == Hidden(self.bare_card.__name__.lower()):
            return None
        return super().objection(action)

    def following(self, action: Action) -> Stage:
        return self.then


class Giving(_Parting):
    task = "give partner a card"
    bare_card = Give

    def choices(self, holding: Mask) -> tuple[Action, ...]:
        return GIFTS.of(holding)


class Discarding(_Parting):
    task = "lay a card away"
    bare_card = Discard

    def choices(self, holding: Mask) -> tuple[Action, ...]:
        return DISCARDS.of(holding & ~self.barred)


class PickingUp(Discarding):
    """The dealer has taken the up-card, and discards."""

    picks_up = True

    def objection(self, action: Action) -> Objection | None:
        if isinstance(action, Discard) and action.card._bit & self.barred:
            return Objection(Reason.MUST_KEEP_UPCARD, f"must keep the up-card, {action.card}")
        return super().objection(action)


class AloneOrNot(Stage):
    phase = Phase.PREPARING
    task = "choose whether to play alone"

    def objection(self, action: Action) -> Objection | None:
        return None if isinstance(action, GoAlone | Pass) else super().objection(action)


@attrs.define(unsafe_hash=True, repr=False)
class Defending(AloneOrNot):
    """Each defender may go alone, until one does."""

    to_ask: tuple[int, ...]

    def after(self, action: Action) -> Stage:
        assert self.contract
        if isinstance(action, Pass):
            return _defence(self.setting, self.contract, self.to_ask)
        contract = attrs.evolve(self.contract, lone_defender=self.seat)
        then = _first_lead(self.setting, contract)
        return _partners_best(self.setting, contract, self.seat, then)
