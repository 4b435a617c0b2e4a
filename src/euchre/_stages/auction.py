"""Making trump by bidding for tricks, as in Bid Euchre and Pepper."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from .._actions.actions import Action, Bid, Call, Moon, Pass, Redeal
from .._actions.refusal import Reason
from .._base.wording import counted
from .._cards.card import Suit, Trump
from .._cards.tables import Standing
from .._rules.form import Form
from .._rules.groups import MOST_CALLS, MOST_TRICKS
from .calling_cards import after_auction
from .contract import Contract, seated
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


def level(bid: Bid | Moon | None) -> int:
    """Bids rise through the numbers, and then through moons that call for fewer and fewer cards."""
    if isinstance(bid, Moon):
        return MOST_TRICKS + 1 + MOST_CALLS - bid.calls
    return bid.tricks if bid else 0


class Bidding(Stage):
    """Each seat passes or beats the last bid."""

    phase = Phase.BIDDING
    decision = Decision.BID
    task = "bid for tricks"

    def __init__(
        self,
        setting: Setting,
        seat: int,
        bid: Bid | Moon | None = None,
        bidder: int | None = None,
        may_redeal: bool = False,
    ) -> None:
        super().__init__(setting, seat)
        self.bid = bid  # the highest so far
        self.bidder = bidder
        self.may_redeal = may_redeal  # as a seat may on its first turn, if the table offers it

    @property
    def likely_contract(self) -> Contract | None:
        return contract_for(self.bid, self.bidder or 0, self.form) if self.bid else None

    def sayable(self) -> Iterable[Action]:
        trumps = self.form.trumps if self.form.bids_name_trump else (None,)
        return _all_bids(self.form.tricks, self.form.most_calls, trumps)

    def objection(self, action: Action) -> Objection | None:
        if isinstance(action, Pass):
            is_last_chance = self.seat == self.setting.dealer and self.bidder is None
            return STUCK if self.rules.stick_the_dealer and is_last_chance else None
        if isinstance(action, Bid | Moon):
            return self._objection_to_kind(action) or self._objection_to_level(action)
        if isinstance(action, Redeal) and self.may_redeal:
            return None
        return super().objection(action)

    def demand(self, action: Action, led: Standing | None = None) -> Demand | None:
        return poor_enough_to_redeal(self.form) if isinstance(action, Redeal) else None

    def _objection_to_kind(self, bid: Bid | Moon) -> Objection | None:
        names_trump, most_calls = self.form.bids_name_trump, self.form.most_calls
        if isinstance(bid, Bid) and bid.tricks > self.form.tricks:
            return not_in_rules(bid, f"a hand has {self.form.tricks} tricks")
        if isinstance(bid, Moon) and bid.calls > most_calls:
            most = f"{counted(most_calls, 'card')} at most" if most_calls else "no cards"
            return not_in_rules(bid, f"a moon may call for {most} at this table")
        if bid.trump is None:
            why = f"every bid names its trump, as in '{bid} H'"
            return not_in_rules(bid, why) if names_trump else None
        if not names_trump:
            return not_in_rules(bid, "trump is named after the auction")
        return objection_to_trump(bid, bid.trump, self.form)

    def _objection_to_level(self, bid: Bid | Moon) -> Objection | None:
        if level(bid) <= level(self.bid):
            words = f"must beat the bid of {str(self.bid).removeprefix('bid ')}"
            return Objection(Reason.BID_TOO_LOW, words + _why_no_higher(bid, self.bid))
        if level(bid) < (minimum := self.form.bids[0]):
            return Objection(Reason.BID_TOO_LOW, f"must bid at least {minimum}")
        return None

    def after(self, action: Action) -> Stage:
        setting, bid, bidder = self.setting, self.bid, self.bidder
        if isinstance(action, Redeal):
            return Unplayed(setting, self.seat)
        if isinstance(action, Bid | Moon):
            bid, bidder = action, self.seat

        following = self.form.left_of(self.seat)
        goes_round = self.form.bidding_repeats and bidder is not None
        has_gone_round = following == bidder if goes_round else self.seat == setting.dealer
        is_highest = isinstance(bid, Moon) and not bid.calls
        if not (has_gone_round or is_highest):
            may_redeal = self.may_redeal and self.seat != setting.dealer
            return _shared(Bidding, setting, following, bid, bidder, may_redeal)
        if bid is None:
            return Unplayed(setting, self.seat)
        if bid.trump:
            return _shared(_won, setting, bidder, bid, bid.trump)
        return _shared(Naming, setting, bidder, bid)


@lru_cache(maxsize=16)
def _all_bids(tricks: int, calls: int, trumps: tuple[Trump | None, ...]) -> tuple[Action, ...]:
    numbers = [Bid(number, trump) for number in range(1, tricks + 1) for trump in trumps]
    moons = [Moon(number, trump) for number in range(calls, -1, -1) for trump in trumps]
    return Pass(), *numbers, *moons, Redeal()


def _why_no_higher(bid: Bid | Moon, highest: Bid | Moon | None) -> str:
    if level(bid) == level(highest) and bid != highest:
        return " (suits have no rank)"
    return " (calling for fewer cards is higher)" if isinstance(bid, Moon) else ""


class Naming(Stage):
    """The high bidder names trump."""

    phase = Phase.BIDDING
    decision = Decision.NAME_TRUMP
    task = "name trump as the high bidder"

    def __init__(self, setting: Setting, seat: int, bid: Bid | Moon) -> None:
        super().__init__(setting, seat)
        self.bid = bid

    @property
    def likely_contract(self) -> Contract:
        return contract_for(self.bid, self.seat, self.form)

    def objection(self, action: Action) -> Objection | None:
        if not isinstance(action, Call):
            return super().objection(action)
        if action.alone:
            return not_in_rules(action, "in Bid Euchre the bid decides who plays alone")
        return objection_to_trump(action, action.trump, self.form)

    def after(self, action: Action) -> Stage:
        assert isinstance(action, Call)
        return _won(self.setting, self.seat, self.bid, action.trump)


def moon_is_alone(moon: Moon, form: Form) -> bool:
    return form.has_partners and (form.moon_alone or moon.calls > 0)


def contract_for(bid: Bid | Moon, maker: int, form: Form, trump: Trump = Suit.SPADES) -> Contract:
    trump = bid.trump or trump
    if isinstance(bid, Bid):
        return Contract(maker, trump, bid.tricks)
    alone = moon_is_alone(bid, form)
    return seated(Contract(maker, trump, form.tricks, alone, moon=True, calls=bid.calls), form)


def _won(setting: Setting, maker: int, bid: Bid | Moon, trump: Trump) -> Stage:
    return after_auction(setting, contract_for(bid, maker, setting.form, trump))


@lru_cache(maxsize=4096)
def _shared(kind: Callable[..., Stage], *arguments: object) -> Stage:
    """One copy of each stage of an auction, to which very many series of bids may lead."""
    return kind(*arguments)
