"""Making trump over an up-card: in two rounds, or blind over a joker. `auction` has Bid Euchre."""

from __future__ import annotations

import attrs

from .._actions.actions import (
    GOING_UNDER,
    Action,
    Call,
    GoAlone,
    GoUnder,
    Hidden,
    OrderUp,
    Pass,
    Redeal,
)
from .._actions.choices import Choices, Laid, ways_to_lay
from .._actions.refusal import Reason
from .._base.wording import listed
from .._cards.card import Card, Suit, Trump, trump_name
from .._cards.masks import ABOVE_TEN, ACES, PRINTED, TEN_OR_LOWER, Mask
from .._rules.form import Form
from .._rules.rules import Rules
from .._rules.sizes import UNDER
from .contract import UNCHOSEN_TARGET, Contract, seated, tricks_needed
from .exchanging import PickingUp
from .preparing import AloneOrNot, after_calling, after_ordering
from .stage import (
    STUCK,
    BeforePlay,
    Decision,
    Demand,
    Objection,
    Phase,
    Pile,
    Setting,
    Stage,
    Transfer,
    Unplayed,
    hopeless,
    not_in_rules,
    objection_to_trump,
    remembered,
)
from .trick_play import first_lead


def turned_suit(upcard: Card | None, rules: Rules) -> Suit | None:
    """The suit that an up-card offers. A joker stands for one, or else is called blind."""
    if upcard is None:
        return None
    if upcard.suit:
        return upcard.suit
    return None if rules.joker_upcard == "blind" else rules.joker_upcard


def first_to_speak(setting: Setting) -> Stage:
    form, dealer, turned = setting
    if turned is None:
        return BlindCall(setting, dealer)
    if turned is form.forced_suit:
        return _everybody_plays(setting, turned)
    return RoundOne(setting, form.left_of(dealer))


def _everybody_plays(setting: Setting, trump: Trump) -> Stage:
    """A hand of Buck Euchre whose trump nobody chose."""
    contract = Contract(setting.dealer, trump, UNCHOSEN_TARGET)
    return first_lead(setting.form, contract, after_seat=setting.dealer)


def _contract(maker: int, trump: Trump, alone: bool, form: Form) -> Contract:
    return seated(Contract(maker, trump, tricks_needed(alone, form.rules), alone), form)


def _objection_to_alone(action: OrderUp | Call, form: Form) -> Objection | None:
    if action.alone and not form.offers_alone:
        return not_in_rules(action, "without partners nobody goes alone")
    return None


def _demand_to_make(trump: Trump | None, rules: Rules) -> Demand | None:
    if rules.must_hold_trump and isinstance(trump, Suit):
        words = f"must hold a card printed with {trump_name(trump)} to make them trump"
        return Demand(Objection(Reason.MUST_HOLD_TRUMP, words), at_least=((1, PRINTED[trump]),))
    return None


def demand_to_redeal(form: Form) -> Demand:
    """The holdings that the options let a seat throw in. A house rule may allow more."""
    rules = form.rules
    kinds = []
    if rules.farmers_hand:
        kinds.append("five tens or lower (a farmer's hand)")
    if rules.ace_no_face:
        kinds.append("one ace and four tens or lower (ace, no face)")
    kinds += [f"cards that {type(rule).__name__} allows it for" for rule in form.house.redeals]
    objection = Objection(Reason.CARDS_TOO_HIGH, f"may ask for a redeal only with {listed(kinds)}")

    face_cards = ABOVE_TEN ^ ACES
    if rules.farmers_hand and rules.ace_no_face:
        return Demand(objection, none_of=face_cards, at_least=((4, TEN_OR_LOWER),))
    if rules.ace_no_face:
        return Demand(objection, none_of=face_cards, at_least=((1, ACES), (4, TEN_OR_LOWER)))
    if rules.farmers_hand:
        return Demand(objection, none_of=ABOVE_TEN)
    return hopeless(objection)


@attrs.frozen(cache_hash=True)
class RoundOne(BeforePlay):
    """Each seat may order the up-card, or first trade or throw in a poor holding."""

    phase = Phase.BIDDING
    decision = Decision.ORDER
    task = "speak in round one"
    is_round_one = True
    shows_upcard = True

    gone_under: bool = False

    def objection(self, action: Action) -> Objection | None:
        match action:
            case Pass():
                return None
            case OrderUp(alone=False) if self._is_canadian_loner:
                words = "is the dealer's partner and may order only alone (Canadian loner)"
                return Objection(Reason.MUST_GO_ALONE, words)
            case OrderUp():
                return _objection_to_alone(action, self.form)
            case Redeal() if self.form.offers_redeal:
                return None
            case Redeal():
                return not_in_rules(action, "farmers_hand is off")
            case GoUnder() | Hidden("go under"):
                return self._objection_to_going_under(action)
        return super().objection(action)

    @property
    def _is_canadian_loner(self) -> bool:
        form, dealer, _ = self.setting
        return form.rules.canadian_loner and self.turn in form.partners_of(dealer)

    def demand(self, action: Action) -> Demand | None:
        if isinstance(action, Redeal):
            return demand_to_redeal(self.form)
        if isinstance(action, OrderUp):
            return _demand_to_make(self.turned, self.form.rules)
        return None

    @remembered
    def after(self, action: Action) -> Stage:
        match action:
            case OrderUp(alone):
                assert self.turned
                contract = _contract(self.turn, self.turned, alone, self.form)
                return after_ordering(self.setting, contract)
            case Redeal():
                return Unplayed(self.form)
            case Hidden():
                return RoundOne(self.setting, self.turn, gone_under=True)
        next_seat = self.form.left_of(self.turn)
        if self.turn == self.setting.dealer:
            return RoundTwo(self.setting, next_seat)
        return RoundOne(self.setting, next_seat, self.gone_under)

    # The rest is about going under: three low cards are traded for the top of the kitty.

    @property
    def hidden_action(self) -> Hidden | None:
        if self.form.rules.go_under and not self.gone_under:
            return GOING_UNDER
        return None

    def _objection_to_going_under(self, action: Action) -> Objection | None:
        if self.hidden_action:
            return None
        if self.gone_under:
            words = "cannot go under, which is allowed once a deal for the whole table"
            return Objection(Reason.ALREADY_GONE_UNDER, words)
        return not_in_rules(action, "go_under is off")

    def barred(self, upcard: Card | None) -> Mask:
        return ABOVE_TEN

    def why_barred(self, action: Action) -> Objection:
        return Objection(Reason.CARDS_TOO_HIGH, "may go under only with tens and lower")

    def choices(self, holding: Mask, laid: Laid, upcard: Card | None) -> Choices:
        spoken = super().choices(holding, laid, upcard)
        if not self.hidden_action:
            return spoken
        return self.as_choices(spoken + ways_to_lay(GOING_UNDER, holding & ~self.barred(upcard)))

    def transfers(self, action: Action) -> tuple[Transfer, ...]:
        if not isinstance(action, Hidden):
            return ()
        laid = Transfer(self.turn, Pile.KITTY, UNDER, seen_by=(self.turn,))
        taken = Transfer(Pile.KITTY, self.turn, UNDER, seen_by=(self.turn,))
        return laid, taken


class RoundTwo(BeforePlay):
    """The up-card is turned down, and each seat may call any other trump."""

    __slots__ = ()

    phase = Phase.BIDDING
    decision = Decision.CALL
    task = "speak in round two"

    @property
    def _is_stuck(self) -> bool:
        return self.form.rules.stick_the_dealer and self.turn == self.setting.dealer

    def objection(self, action: Action) -> Objection | None:
        match action:
            case Pass():
                return STUCK if self._is_stuck else None
            case Call(trump) if trump is self.turned:
                words = f"cannot call {trump_name(trump)}, which were turned down"
                return Objection(Reason.TURNED_DOWN, words)
            case Call(trump):
                not_played = objection_to_trump(action, trump, self.form)
                return not_played or _objection_to_alone(action, self.form)
        return super().objection(action)

    def demand(self, action: Action) -> Demand | None:
        if isinstance(action, Call) and not self._is_stuck:
            return _demand_to_make(action.trump, self.form.rules)
        return None

    @remembered
    def after(self, action: Action) -> Stage:
        form = self.form
        if isinstance(action, Call):
            contract = _contract(self.turn, action.trump, action.alone, form)
            return after_calling(self.setting, contract)
        if self.turn != self.setting.dealer:
            return RoundTwo(self.setting, form.left_of(self.turn))
        if form.trump_if_all_pass:
            return _everybody_plays(self.setting, form.trump_if_all_pass)
        return Unplayed(form)


class BlindCall(BeforePlay):
    """A joker is turned up. The dealer names a suit without looking, and then takes the joker."""

    __slots__ = ()

    phase = Phase.BIDDING
    decision = Decision.NAME_TRUMP
    task = "call a suit blind, the joker being turned up"
    shows_upcard = True
    is_blind = True

    def objection(self, action: Action) -> Objection | None:
        if not isinstance(action, Call):
            return super().objection(action)
        if action.alone:
            return not_in_rules(action, "a blind dealer decides on going alone after the discard")
        return objection_to_trump(action, action.trump, self.form)

    def after(self, action: Action) -> Stage:
        assert isinstance(action, Call)
        contract = _contract(self.turn, action.trump, False, self.form)
        return PickingUp(self.setting, self.turn, contract, then=_after_looking)


def _after_looking(setting: Setting, contract: Contract) -> Stage:
    if setting.form.offers_alone:
        return BlindAlone(setting, setting.dealer, contract)
    return after_calling(setting, contract)


class BlindAlone(AloneOrNot):
    """Having seen their cards, the dealer may go alone."""

    __slots__ = ()

    decision = Decision.GO_ALONE
    answers = "keep my partner", "take the dummy", "call a partner"

    def after(self, action: Action) -> Stage:
        contract = self.contract
        if isinstance(action, GoAlone):
            contract = _contract(self.turn, contract.trump, True, self.form)
        return after_calling(self.setting, contract)
