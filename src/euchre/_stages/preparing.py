"""From making trump to the first lead, in a game with an up-card.

The order is: the dealer's discard; the call for a partner, the dummy or the lone maker's card from
their partner; the defenders' choice; the lone defender's card; and the lead. In Buck Euchre the
others stay or drop instead.
"""

from collections.abc import Iterable

import attrs

from .._actions.actions import Action, CallPartner, Drop, GoAlone, Pass, Stay
from .._actions.choices import Choices, Laid, cards_laid, on_cards
from .._actions.refusal import Reason
from .._cards.card import Card
from .._cards.masks import Mask, bit_of, mask_of
from .._cards.ranking import is_trump
from .._rules.form import Form
from .contract import Contract, all_dropped, is_unpartnered, makers, seated
from .exchanging import Discarding, Giving, PickingUp, Preparing, take_widow
from .stage import (
    Decision,
    Demand,
    Objection,
    Setting,
    Stage,
    Unplayed,
    not_in_rules,
    offer_of,
    remembered,
)
from .trick_play import first_lead


def after_ordering(setting: Setting, contract: Contract) -> Stage:
    # A dealer who sits out has no use for the up-card, unless they can pass it on.
    if setting.dealer in contract.sitting_out and not setting.form.rules.partners_best:
        return after_calling(setting, contract)
    return PickingUp(setting, setting.dealer, contract, then=after_calling)


def after_calling(setting: Setting, contract: Contract) -> Stage:
    form = setting.form
    if form.offers_drop:
        return Staying(setting, form.left_of(contract.maker), contract)
    if is_unpartnered(contract, form):
        return CallingPartner(setting, contract.maker, contract)
    if not contract.alone:
        return take_widow(setting, contract, then=_ask_defenders)
    if form.rules.partners_best:
        (partner,) = form.partners_of(contract.maker)
        return Giving(setting, partner, contract, then=_lone_maker_discards)
    return _ask_defenders(setting, contract)


def _lone_maker_discards(setting: Setting, contract: Contract) -> Stage:
    return Discarding(setting, contract.maker, contract, then=_ask_defenders)


def _ask_defenders(setting: Setting, contract: Contract) -> Stage:
    if may_defend_alone(contract, setting.form):
        return Defending(setting, _defenders(setting, contract)[0], contract)
    return _lead(setting, contract)


def may_defend_alone(contract: Contract, form: Form) -> bool:
    if form.rules.defend_alone == "against_loner":
        return contract.alone
    return form.rules.defend_alone == "always"


def _defenders(setting: Setting, contract: Contract) -> list[int]:
    """From the dealer's left."""
    making = makers(contract, setting.form)
    return [seat for seat in setting.form.round_from(setting.dealer) if seat not in making]


def _lone_defender_discards(setting: Setting, contract: Contract) -> Stage:
    assert contract.lone_defender is not None
    return Discarding(setting, contract.lone_defender, contract, then=_lead)


def _lead(setting: Setting, contract: Contract) -> Stage:
    form = setting.form
    rule = form.rules.loner_lead
    if contract.alone and rule != "left_of_dealer":
        # If a defender is alone too, they are the next who plays, and so they lead.
        return first_lead(form, contract, after_seat=contract.maker)
    if contract.lone_defender is not None and rule == "left_of_any_loner":
        return first_lead(form, contract, after_seat=contract.lone_defender)
    return first_lead(form, contract, after_seat=setting.dealer)


class AloneOrNot(Preparing):
    """A seat goes alone or passes, when trump is already made."""

    __slots__ = ()

    task = "choose whether to play alone"

    def objection(self, action: Action) -> Objection | None:
        if isinstance(action, GoAlone | Pass):
            return None
        return super().objection(action)


class Defending(AloneOrNot):
    """Each defender may go alone, until one does."""

    __slots__ = ()

    decision = Decision.DEFEND_ALONE
    answers = "defend alone", "keep my partner"

    @remembered
    def after(self, action: Action) -> Stage:
        if isinstance(action, Pass):
            defenders = _defenders(self.setting, self.contract)
            later = defenders[defenders.index(self.turn) + 1 :]
            if later:
                return Defending(self.setting, later[0], self.contract)
            return _lead(self.setting, self.contract)
        contract = seated(attrs.evolve(self.contract, lone_defender=self.turn), self.form)
        if self.form.rules.partners_best:
            (partner,) = self.form.partners_of(self.turn)
            return Giving(self.setting, partner, contract, then=_lone_defender_discards)
        return _lead(self.setting, contract)


class Staying(Preparing):
    """In Buck Euchre, clockwise from the maker, each other seat says whether it will play."""

    __slots__ = ()

    decision = Decision.STAY
    task = "stay or drop"

    def objection(self, action: Action) -> Objection | None:
        if isinstance(action, Stay | Drop):
            return None
        return super().objection(action)

    @remembered
    def after(self, action: Action) -> Stage:
        contract = self.contract
        if isinstance(action, Drop):
            contract = attrs.evolve(contract, sitting_out=(*contract.sitting_out, self.turn))
        next_seat = self.form.left_of(self.turn)
        if next_seat != contract.maker:
            return Staying(self.setting, next_seat, contract)
        if all_dropped(contract, self.form):
            return Unplayed(self.form, contract)
        return _lead(self.setting, contract)


class CallingPartner(Preparing):
    """The maker names a card that may be in another's holding, as far as they know."""

    __slots__ = ()

    decision = Decision.CALL_PARTNER
    task = "call a card for a partner"
    bare_card = CallPartner

    def sayable(self) -> Iterable[Action]:
        return on_cards(CallPartner, self.form.deck)

    def objection(self, action: Action) -> Objection | None:
        if not isinstance(action, CallPartner):
            return super().objection(action)
        deck = self.form.deck
        if not bit_of(action.card) & deck:
            return not_in_rules(action, f"it is not in this deck of {deck.bit_count()} cards")
        bars_trumps = self.form.rules.called_partner == "not_trump"
        if bars_trumps and is_trump(action.card, self.contract.trump):
            words = f"cannot call {action.card}, which is a trump"
            return Objection(Reason.CANNOT_BE_PARTNER, words)
        return None

    def demand(self, action: Action) -> Demand | None:
        if not isinstance(action, CallPartner):
            return None
        words = f"cannot call {action.card}, which it holds or has laid away"
        card = bit_of(action.card)
        return Demand(Objection(Reason.CANNOT_BE_PARTNER, words), none_of=card, none_laid=card)

    def barred(self, upcard: Card | None) -> Mask:
        is_turned_down = self.turned not in (None, self.contract.trump)
        if upcard and is_turned_down:
            return bit_of(upcard)
        return 0

    def why_barred(self, action: Action) -> Objection:
        return Objection(Reason.CANNOT_BE_PARTNER, "cannot call the up-card, which was turned down")

    def choices(self, holding: Mask, laid: Laid, upcard: Card | None) -> Choices:
        calls = offer_of(self).spoken
        cards = mask_of(call.card for call in calls if isinstance(call, CallPartner))
        known = holding | cards_laid(laid) | self.barred(upcard)
        return on_cards(CallPartner, cards & ~known)

    def after(self, action: Action) -> Stage:
        assert isinstance(action, CallPartner)
        return _lead(self.setting, attrs.evolve(self.contract, called=action.card))
