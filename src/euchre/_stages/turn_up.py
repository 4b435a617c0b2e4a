"""Making trump over an up-card, in two rounds."""

from __future__ import annotations

from .._actions.actions import (
    GOING_UNDER,
    Action,
    Call,
    Hidden,
    OrderUp,
    Pass,
    Redeal,
    face_down,
)
from .._actions.refusal import Reason
from .._cards.card import Card, Suit, Trump, trump_name
from .._cards.masks import ABOVE_TEN, PRINTED, Mask
from .._cards.tables import Standing
from .._rules.rules import Rules
from .._rules.sizes import UNDER
from . import buck
from .contract import Contract, seated, tricks_needed
from .preparing import after_calling, after_ordering
from .redeals import poor_enough_to_redeal
from .stage import (
    STUCK,
    Decision,
    Demand,
    Objection,
    Phase,
    Setting,
    Stage,
    Unplayed,
    not_in_rules,
    objection_to_trump,
)
from .transfer import Pile, Transfer


def turned_suit(upcard: Card, rules: Rules) -> Suit | None:
    """The suit that an up-card offers. A joker stands for one, or else is called blind."""
    return upcard.suit or (None if rules.joker_upcard == "blind" else rules.joker_upcard)


class _Round(Stage):
    phase = Phase.BIDDING

    @property
    def turned(self) -> Suit:
        assert self.setting.turned
        return self.setting.turned

    def _objection_to_alone(self, action: OrderUp | Call) -> Objection | None:
        if action.alone and not self.form.offers_alone:
            return not_in_rules(action, "without partners nobody goes alone")
        return None

    def _demand_to_make(self, trump: Trump) -> Demand | None:
        if self.rules.must_hold_trump and isinstance(trump, Suit):
            words = f"must hold a card printed with {trump_name(trump)} to make them trump"
            return Demand(Objection(Reason.MUST_HOLD_TRUMP, words), at_least=((1, PRINTED[trump]),))
        return None

    def _contract(self, trump: Trump, alone: bool) -> Contract:
        return seated(
            Contract(self.seat, trump, tricks_needed(alone, self.rules), alone), self.form
        )


class RoundOne(_Round):
    """Each seat may order the up-card, or first trade or throw in a poor holding."""

    decision = Decision.ORDER
    task = "speak in round one"
    shows_upcard = True

    def __init__(self, setting: Setting, seat: int, gone_under: bool = False) -> None:
        super().__init__(setting, seat)
        self.gone_under = gone_under

    def objection(self, action: Action) -> Objection | None:
        rules, dealers_partners = self.rules, self.form.partners_of(self.setting.dealer)
        match action:
            case Pass():
                return None
            case OrderUp(alone=False) if rules.canadian_loner and self.seat in dealers_partners:
                words = "is the dealer's partner and may order only alone (Canadian loner)"
                return Objection(Reason.MUST_GO_ALONE, words)
            case OrderUp():
                return self._objection_to_alone(action)
            case Redeal():
                is_offered = self.form.offers_redeal
                return None if is_offered else not_in_rules(action, "farmers_hand is off")
            case _ if face_down(action) == GOING_UNDER:
                return self._objection_to_going_under(action)
        return super().objection(action)

    def _objection_to_going_under(self, action: Action) -> Objection | None:
        if not self.rules.go_under:
            return not_in_rules(action, "go_under is off")
        if self.gone_under:
            words = "cannot go under, which is allowed once a deal for the whole table"
            return Objection(Reason.ALREADY_GONE_UNDER, words)
        return None

    def barred(self, upcard: Mask) -> Mask:
        return ABOVE_TEN

    def why_barred(self, action: Action) -> Objection:
        return Objection(Reason.CARDS_TOO_HIGH, "may go under only with tens and lower")

    def demand(self, action: Action, led: Standing | None = None) -> Demand | None:
        if isinstance(action, Redeal):
            return poor_enough_to_redeal(self.form)
        if isinstance(action, OrderUp):
            return self._demand_to_make(self.turned)
        return None

    def transfers(self, action: Action) -> tuple[Transfer, ...]:
        if action != GOING_UNDER:
            return ()
        laid = Transfer(self.seat, Pile.KITTY, UNDER, seen_by=(self.seat,))
        return laid, Transfer(Pile.KITTY, self.seat, UNDER, seen_by=(self.seat,))

    def after(self, action: Action) -> Stage:
        setting, following = self.setting, self.form.left_of(self.seat)
        match action:
            case OrderUp(alone):
                return after_ordering(setting, self._contract(self.turned, alone))
            case Redeal():
                return Unplayed(setting, self.seat)
            case Hidden():
                return RoundOne(setting, self.seat, gone_under=True)
        if self.seat == setting.dealer:
            return RoundTwo(setting, following)
        return RoundOne(setting, following, self.gone_under)


class RoundTwo(_Round):
    """The up-card is turned down, and each seat may call any other trump."""

    decision = Decision.CALL
    task = "speak in round two"

    @property
    def _is_stuck(self) -> bool:
        return self.rules.stick_the_dealer and self.seat == self.setting.dealer

    def objection(self, action: Action) -> Objection | None:
        match action:
            case Pass():
                return STUCK if self._is_stuck else None
            case Call(trump) if trump is self.turned:
                words = f"cannot call {trump_name(trump)}, which were turned down"
                return Objection(Reason.TURNED_DOWN, words)
            case Call(trump):
                not_played = objection_to_trump(action, trump, self.form)
                return not_played or self._objection_to_alone(action)
        return super().objection(action)

    def demand(self, action: Action, led: Standing | None = None) -> Demand | None:
        if isinstance(action, Call) and not self._is_stuck:
            return self._demand_to_make(action.trump)
        return None

    def after(self, action: Action) -> Stage:
        if isinstance(action, Call):
            return after_calling(self.setting, self._contract(action.trump, action.alone))
        if self.seat == self.setting.dealer:
            return buck.after_all_pass(self.setting) or Unplayed(self.setting, self.seat)
        return RoundTwo(self.setting, self.form.left_of(self.seat))
