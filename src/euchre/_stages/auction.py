"""Making trump by bidding for tricks, as in Bid Euchre and Pepper, and on to the first lead."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

import attrs

from .._actions.actions import Action, Bid, Call, Moon, Pass, Redeal
from .._actions.refusal import Reason
from .._base.wording import counted
from .._cards.card import Suit, Trump
from .._rules.form import Form
from .._rules.sizes import MOST_CALLS, MOST_TRICKS
from .bidding import demand_to_redeal
from .contract import Contract, seated
from .exchanging import Discarding, Giving, Then, take_widow
from .stage import (
    STUCK,
    BeforePlay,
    Decision,
    Demand,
    Objection,
    Phase,
    Setting,
    Stage,
    Unplayed,
    not_in_rules,
    objection_to_trump,
    remembered,
)
from .trick_play import first_lead, lead_by, terms_of


def level(bid: Bid | Moon | None) -> int:
    """Bids rise through the numbers, and then through moons that call for fewer and fewer cards."""
    if isinstance(bid, Moon):
        return MOST_TRICKS + 1 + MOST_CALLS - bid.calls
    return bid.tricks if bid else 0


def _is_top(bid: Bid | Moon | None) -> bool:
    return isinstance(bid, Moon) and not bid.calls


@attrs.frozen(cache_hash=True)
class Bidding(BeforePlay):
    """Each seat passes or beats the last bid."""

    phase = Phase.BIDDING
    decision = Decision.BID
    task = "bid for tricks"

    bid: Bid | Moon | None = None  # the highest so far
    bidder: int | None = None
    may_redeal: bool = False  # as a seat may on its first turn, if the table offers it
    raises: int = 0  # how often the moon has been taken over

    def sayable(self) -> Iterable[Action]:
        trumps = self.form.trumps if self.form.bids_name_trump else (None,)
        return _all_bids(self.form.tricks, self.form.most_calls, trumps)

    def objection(self, action: Action) -> Objection | None:
        if isinstance(action, Pass):
            is_last_chance = self.turn == self.setting.dealer and self.bidder is None
            return STUCK if self.form.rules.stick_the_dealer and is_last_chance else None
        if isinstance(action, Bid | Moon):
            return self._objection_to_kind(action) or self._objection_to_level(action)
        if isinstance(action, Redeal) and self.may_redeal:
            return None
        return super().objection(action)

    def _objection_to_kind(self, bid: Bid | Moon) -> Objection | None:
        form = self.form
        if isinstance(bid, Bid) and bid.tricks > form.tricks:
            return not_in_rules(bid, f"a hand has {form.tricks} tricks")
        if isinstance(bid, Moon) and bid.calls > form.most_calls:
            most = f"{counted(form.most_calls, 'card')} at most" if form.most_calls else "no cards"
            return not_in_rules(bid, f"a moon may call for {most} at this table")
        if bid.trump is None and form.bids_name_trump:
            return not_in_rules(bid, f"every bid names its trump, as in '{bid} H'")
        if bid.trump is None:
            return None
        if not form.bids_name_trump:
            return not_in_rules(bid, "trump is named after the auction")
        return objection_to_trump(bid, bid.trump, form)

    def _objection_to_level(self, bid: Bid | Moon) -> Objection | None:
        if _is_top(bid) and _is_top(self.bid):  # the auction would be over if no raise were left
            return None
        if level(bid) <= level(self.bid):
            words = f"must beat the bid of {str(self.bid).removeprefix('bid ')}"
            return Objection(Reason.BID_TOO_LOW, words + _why_no_higher(bid, self.bid))
        minimum = self.form.bids[0]
        if level(bid) < minimum:
            return Objection(Reason.BID_TOO_LOW, f"must bid at least {minimum}")
        return None

    def demand(self, action: Action) -> Demand | None:
        return demand_to_redeal(self.form) if isinstance(action, Redeal) else None

    @remembered
    def after(self, action: Action) -> Stage:
        if isinstance(action, Redeal):
            return Unplayed(self.form)
        next_stage = attrs.evolve(
            self,
            turn=self.form.left_of(self.turn),
            may_redeal=self.may_redeal and self.turn != self.setting.dealer,
        )
        if isinstance(action, Bid | Moon):
            next_stage = attrs.evolve(
                next_stage, bid=action, bidder=self.turn, raises=self.next_raise
            )
        if next_stage._is_settled():
            return next_stage._settled()
        return next_stage

    @property
    def next_raise(self) -> int:
        """How often the moon will have been taken over, if this seat bids."""
        return self.raises + 1 if _is_top(self.bid) else 0

    def _is_settled(self) -> bool:
        """Whether the auction ends before this seat speaks."""
        if _is_top(self.bid) and self.raises == len(self.form.moon_raises):
            return True
        if self.form.bidding_repeats and self.bidder is not None:
            return self.turn == self.bidder
        return self.turn == self.form.left_of(self.setting.dealer)

    def _settled(self) -> Stage:
        if self.bid is None or self.bidder is None:
            return Unplayed(self.form)
        naming = Naming(self.setting, self.bidder, self.bid, self.raises)
        if self.bid.trump:
            return naming.after(Call(self.bid.trump))
        return naming


@lru_cache(maxsize=16)
def _all_bids(tricks: int, calls: int, trumps: tuple[Trump | None, ...]) -> tuple[Action, ...]:
    numbers = [Bid(number, trump) for number in range(1, tricks + 1) for trump in trumps]
    moons = [Moon(number, trump) for number in range(calls, -1, -1) for trump in trumps]
    return Pass(), *numbers, *moons, Redeal()


def _why_no_higher(bid: Bid | Moon, highest: Bid | Moon | None) -> str:
    if level(bid) == level(highest) and bid != highest:
        return " (suits have no rank)"
    if isinstance(bid, Moon):
        return " (calling for fewer cards is higher)"
    return ""


@attrs.frozen(cache_hash=True)
class Naming(BeforePlay):
    """The high bidder names trump."""

    phase = Phase.BIDDING
    decision = Decision.NAME_TRUMP
    task = "name trump as the high bidder"

    bid: Bid | Moon
    raises: int

    def objection(self, action: Action) -> Objection | None:
        if not isinstance(action, Call):
            return super().objection(action)
        if action.alone:
            return not_in_rules(action, "in Bid Euchre the bid decides who plays alone")
        return objection_to_trump(action, action.trump, self.form)

    @remembered
    def after(self, action: Action) -> Stage:
        assert isinstance(action, Call)
        contract = contract_for(self.bid, self.raises, self.turn, action.trump, self.form)
        return take_widow(self.setting, contract, then=_call_for_cards)


def moon_is_alone(calls: int, form: Form) -> bool:
    return form.has_partners and (form.moon_alone or calls > 0)


def contract_for(bid: Bid | Moon, raises: int, maker: int, trump: Trump, form: Form) -> Contract:
    if isinstance(bid, Bid):
        return Contract(maker, trump, bid.tricks)
    alone = moon_is_alone(bid.calls, form)
    moon = Contract(maker, trump, form.tricks, alone, moon=True, calls=bid.calls, raises=raises)
    return seated(moon, form)


def likely_contract(stage: Stage) -> Contract | None:
    """The contract, or else that of the highest bid, in spades if it names no trump."""
    if isinstance(stage, Naming):
        return contract_for(stage.bid, stage.raises, stage.turn, Suit.SPADES, stage.form)
    if isinstance(stage, Bidding) and stage.bid and stage.bidder is not None:
        trump = stage.bid.trump or Suit.SPADES
        return contract_for(stage.bid, stage.raises, stage.bidder, trump, stage.form)
    return stage.contract


def _call_for_cards(setting: Setting, contract: Contract) -> Stage:
    """The maker of a moon takes cards from each partner and discards as many, in either order."""
    if not contract.calls:
        return _lead(setting, contract)
    if setting.form.discards_first:
        return _discards(setting, contract, then=_gifts)
    return _gifts(setting, contract, then=_discards)


def _lead(setting: Setting, contract: Contract) -> Stage:
    form = setting.form
    if form.maker_leads:
        return lead_by(contract.maker, terms_of(contract, form), form.tricks)
    return first_lead(form, contract, after_seat=setting.dealer)


def _gifts(setting: Setting, contract: Contract, then: Then = _lead) -> Stage:
    first_partner = setting.form.partners_of(contract.maker)[0]
    return Giving(setting, first_partner, contract, then, contract.calls)


def _discards(setting: Setting, contract: Contract, then: Then = _lead) -> Stage:
    called = contract.calls * len(setting.form.partners_of(contract.maker))
    return Discarding(setting, contract.maker, contract, then, called)
