"""Making trump by bidding for tricks, as in Bid Euchre and Pepper."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from .._actions.actions import Action, Bid, Call, Moon, Pass
from .._actions.refusal import Reason
from .._base.wording import counted
from .._cards.card import Trump
from .._rules.form import Form
from .._rules.groups import MOST_CALLS, MOST_TRICKS, Auction
from .calling_cards import after_auction
from .contract import Contract, seated
from .stage import (
    STUCK,
    Decision,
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
        self, setting: Setting, seat: int, bid: Bid | Moon | None = None, bidder: int | None = None
    ) -> None:
        super().__init__(setting, seat)
        self.bid = bid  # the highest so far
        self.bidder = bidder

    @property
    def auction(self) -> Auction:
        assert self.rules.auction
        return self.rules.auction

    def sayable(self) -> Iterable[Action]:
        trumps = self.form.trumps if self.auction.names_trump else (None,)
        return _all_bids(self.form.tricks, len(self.auction.call_points), trumps)

    def objection(self, action: Action) -> Objection | None:
        if isinstance(action, Pass):
            is_last_chance = self.seat == self.setting.dealer and self.bidder is None
            return STUCK if self.rules.stick_the_dealer and is_last_chance else None
        if isinstance(action, Bid | Moon):
            return self._objection_to_kind(action) or self._objection_to_level(action)
        return super().objection(action)

    def _objection_to_kind(self, bid: Bid | Moon) -> Objection | None:
        auction, most_calls = self.auction, len(self.auction.call_points)
        if isinstance(bid, Bid) and bid.tricks > self.form.tricks:
            return not_in_rules(bid, f"a hand has {self.form.tricks} tricks")
        if isinstance(bid, Moon) and bid.calls > most_calls:
            most = f"{counted(most_calls, 'card')} at most" if most_calls else "no cards"
            return not_in_rules(bid, f"a moon may call for {most} at this table")
        if bid.trump is None:
            why = f"every bid names its trump, as in '{bid} H'"
            return not_in_rules(bid, why) if auction.names_trump else None
        if not auction.names_trump:
            return not_in_rules(bid, "trump is named after the auction")
        return objection_to_trump(bid, bid.trump, self.form)

    def _objection_to_level(self, bid: Bid | Moon) -> Objection | None:
        if level(bid) <= level(self.bid):
            words = f"must beat the bid of {str(self.bid).removeprefix('bid ')}"
            return Objection(Reason.BID_TOO_LOW, words + _why_no_higher(bid, self.bid))
        if level(bid) < self.auction.minimum:
            return Objection(Reason.BID_TOO_LOW, f"must bid at least {self.auction.minimum}")
        return None

    def after(self, action: Action) -> Stage:
        setting, bid, bidder = self.setting, self.bid, self.bidder
        if isinstance(action, Bid | Moon):
            bid, bidder = action, self.seat

        following = self.form.left_of(self.seat)
        goes_round = self.auction.repeat and bidder is not None
        has_gone_round = following == bidder if goes_round else self.seat == setting.dealer
        is_highest = isinstance(bid, Moon) and not bid.calls
        if not (has_gone_round or is_highest):
            return _shared(Bidding, setting, following, bid, bidder)
        if bid is None:
            return Unplayed(setting, self.seat)
        if bid.trump:
            return _shared(_won, setting, bidder, bid, bid.trump)
        return _shared(Naming, setting, bidder, bid)


@lru_cache(maxsize=16)
def _all_bids(tricks: int, calls: int, trumps: tuple[Trump | None, ...]) -> tuple[Action, ...]:
    numbers = [Bid(number, trump) for number in range(1, tricks + 1) for trump in trumps]
    moons = [Moon(number, trump) for number in range(calls, -1, -1) for trump in trumps]
    return Pass(), *numbers, *moons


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
    assert form.rules.auction
    return form.has_partners and (form.rules.auction.moon_alone or moon.calls > 0)


def _won(setting: Setting, maker: int, bid: Bid | Moon, trump: Trump) -> Stage:
    form = setting.form
    if isinstance(bid, Bid):
        return after_auction(setting, Contract(maker, trump, bid.tricks))
    alone = moon_is_alone(bid, form)
    contract = Contract(maker, trump, form.tricks, alone, moon=True, calls=bid.calls)
    return after_auction(setting, seated(contract, form))


@lru_cache(maxsize=4096)
def _shared(kind: Callable[..., Stage], *arguments: object) -> Stage:
    """One copy of each stage of an auction, to which very many series of bids may lead."""
    return kind(*arguments)
