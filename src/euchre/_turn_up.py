"""Making trump over an up-card, in two rounds."""

from __future__ import annotations

from itertools import combinations

import attrs

from ._actions import UNDER, Action, Call, GoUnder, Hidden, OrderUp, Pass, Redeal, face_down
from ._cards import JOKER, Suit, Trump, trump_name
from ._contract import Contract
from ._errors import Reason
from ._masks import ABOVE_TEN, PRINTED, Mask, cards_in
from ._preparing import after_calling, after_ordering
from ._rules import has_partners
from ._scoring import tricks_needed
from ._seats import left_of, partner_of
from ._stage import (
    STUCK,
    Demand,
    Objection,
    Phase,
    Setting,
    Stage,
    ThrownIn,
    not_in_rules,
    objection_to_trump,
)

_GOING_UNDER = Hidden("go under")


def turned_suit(setting: Setting) -> Suit:
    """The suit that the up-card offers. A joker stands for the one that the rules name."""
    assert setting.upcard
    return setting.upcard.suit or Suit(setting.rules.joker_upcard)


def is_called_blind(setting: Setting) -> bool:
    return setting.upcard == JOKER and setting.rules.joker_upcard == "blind"


class _Round(Stage):
    phase = Phase.BIDDING

    def _objection_to_alone(self, action: OrderUp | Call) -> Objection | None:
        if action.alone and not has_partners(self.setting.rules):
            return not_in_rules(action, "without partners nobody goes alone")
        return None

    def _demand_to_make(self, trump: Trump) -> Demand | None:
        if self.setting.rules.must_hold_trump and isinstance(trump, Suit):
            words = f"must hold a card printed with {trump_name(trump)} to make them trump"
            return Demand(PRINTED[trump], True, Objection(Reason.MUST_HOLD_TRUMP, words))
        return None

    def _contract(self, trump: Trump, alone: bool) -> Contract:
        return Contract(self.seat, trump, tricks_needed(alone, self.setting.rules), alone)


@attrs.define(unsafe_hash=True, repr=False)
class RoundOne(_Round):
    """Each seat may order the up-card, or first trade or throw in a poor holding."""

    gone_under: bool = False
    barred: Mask = attrs.field(default=ABOVE_TEN, kw_only=True)

    task = "speak in round one"
    shows_upcard = True

    def objection(self, action: Action) -> Objection | None:
        rules, dealer, _ = self.setting
        match action:
            case Pass():
                return None
            case OrderUp(alone=False) if rules.canadian_loner and self.seat == partner_of(dealer):
                words = "is the dealer's partner and may order only alone (Canadian loner)"
                return Objection(Reason.MUST_GO_ALONE, words)
            case OrderUp():
                return self._objection_to_alone(action)
            case Redeal():
                return None if rules.farmers_hand else not_in_rules(action, "farmers_hand is off")
            case _ if face_down(action) == _GOING_UNDER:
                return self._objection_to_going_under(action)
        return super().objection(action)

    def _objection_to_going_under(self, action: Action) -> Objection | None:
        if not self.setting.rules.go_under:
            return not_in_rules(action, "go_under is off")
        if self.gone_under:
            words = "cannot go under, which is allowed once a deal for the whole table"
            return Objection(Reason.ALREADY_GONE_UNDER, words)
        if isinstance(action, GoUnder) and any(card._bit & self.barred for card in action.cards):
            return Objection(Reason.CARDS_TOO_HIGH, "may go under only with tens and lower")
        return None

    def demand(self, action: Action) -> Demand | None:
        if isinstance(action, Redeal):
            words = "may ask for a redeal only with five tens or lower (a farmer's hand)"
            return Demand(ABOVE_TEN, False, Objection(Reason.CARDS_TOO_HIGH, words))
        if isinstance(action, OrderUp):
            return self._demand_to_make(turned_suit(self.setting))
        return None

    def choices(self, holding: Mask) -> tuple[Action, ...]:
        if self.objection(_GOING_UNDER):
            return super().choices(holding)
        ways_under = combinations(cards_in(holding & ~self.barred), UNDER)
        return self._spoken_with(holding) + tuple(map(GoUnder, ways_under))

    def after(self, action: Action) -> Stage:
        setting, following = self.setting, left_of(self.seat, self.setting.rules)
        match action:
            case OrderUp(alone):
                return after_ordering(setting, self._contract(turned_suit(setting), alone))
            case Redeal():
                return ThrownIn(setting, self.seat, None)
            case Hidden():
                return RoundOne(setting, self.seat, None, gone_under=True)
        if self.seat == setting.dealer:
            return RoundTwo(setting, following, None)
        return RoundOne(setting, following, None, self.gone_under)


class RoundTwo(_Round):
    """The up-card is turned down, and each seat may call any other trump."""

    task = "speak in round two"

    @property
    def _is_stuck(self) -> bool:
        return self.setting.rules.stick_the_dealer and self.seat == self.setting.dealer

    def objection(self, action: Action) -> Objection | None:
        match action:
            case Pass():
                return STUCK if self._is_stuck else None
            case Call(trump) if trump is turned_suit(self.setting):
                words = f"cannot call {trump_name(trump)}, which were turned down"
                return Objection(Reason.TURNED_DOWN, words)
            case Call():
                rules = self.setting.rules
                return objection_to_trump(action, rules) or self._objection_to_alone(action)
        return super().objection(action)

    def demand(self, action: Action) -> Demand | None:
        if isinstance(action, Call) and not self._is_stuck:
            return self._demand_to_make(action.trump)
        return None

    def after(self, action: Action) -> Stage:
        if isinstance(action, Call):
            return after_calling(self.setting, self._contract(action.trump, action.alone))
        if self.seat == self.setting.dealer:
            return ThrownIn(self.setting, self.seat, None)
        return RoundTwo(self.setting, left_of(self.seat, self.setting.rules), None)
