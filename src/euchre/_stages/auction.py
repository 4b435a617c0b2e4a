"""Making trump by bidding for tricks, as in Bid Euchre and Pepper."""

from collections.abc import Callable
from functools import lru_cache

from .._actions.actions import Action, Bid, Call, Moon, Pass
from .._actions.refusal import Reason
from .._rules.rules import Auction
from .contract import Contract
from .stage import (
    STUCK,
    Decision,
    Objection,
    Phase,
    Setting,
    Stage,
    ThrownIn,
    not_in_rules,
    objection_to_trump,
)
from .trick_play import TrickPlay


class Bidding(Stage):
    """Each seat passes or beats the last bid."""

    phase = Phase.BIDDING
    decision = Decision.BID
    task = "bid for tricks"

    def __init__(
        self, setting: Setting, seat: int, high_bid: int = 0, bidder: int | None = None
    ) -> None:
        super().__init__(setting, seat)
        self.high_bid = high_bid
        self.bidder = bidder

    @property
    def auction(self) -> Auction:
        assert self.rules.auction
        return self.rules.auction

    def objection(self, action: Action) -> Objection | None:
        match action:
            case Pass():
                is_last_chance = self.seat == self.setting.dealer and self.bidder is None
                return STUCK if self.rules.stick_the_dealer and is_last_chance else None
            case Bid(tricks) if tricks <= self.high_bid:
                return Objection(Reason.BID_TOO_LOW, f"must beat the bid of {self.high_bid}")
            case Bid(tricks) if tricks < self.auction.minimum:
                return Objection(Reason.BID_TOO_LOW, f"must bid at least {self.auction.minimum}")
            case Bid() | Moon():
                return None
        return super().objection(action)

    def after(self, action: Action) -> Stage:
        setting, high_bid, bidder = self.setting, self.high_bid, self.bidder
        if isinstance(action, Moon):
            return _shared(Naming, setting, self.seat, self.form.tricks, True)
        if isinstance(action, Bid):
            high_bid, bidder = action.tricks, self.seat

        following = self.form.left_of(self.seat)
        goes_round = self.auction.repeat and bidder is not None
        has_ended = following == bidder if goes_round else self.seat == setting.dealer
        if not has_ended:
            return _shared(Bidding, setting, following, high_bid, bidder)
        if bidder is None:
            return ThrownIn(setting, self.seat)
        return _shared(Naming, setting, bidder, high_bid, False)


class Naming(Stage):
    """The high bidder names trump, and leads."""

    phase = Phase.BIDDING
    decision = Decision.NAME_TRUMP
    task = "name trump as the high bidder"

    def __init__(self, setting: Setting, seat: int, target: int, moon: bool) -> None:
        super().__init__(setting, seat)
        self.target = target
        self.moon = moon

    def objection(self, action: Action) -> Objection | None:
        if not isinstance(action, Call):
            return super().objection(action)
        if action.alone:
            return not_in_rules(action, "in Bid Euchre the bid decides who plays alone")
        return objection_to_trump(action, self.form)

    def after(self, action: Action) -> Stage:
        assert isinstance(action, Call)
        assert self.rules.auction
        alone = self.moon and self.rules.auction.moon_alone
        contract = Contract(self.seat, action.trump, self.target, alone, moon=self.moon)
        return TrickPlay(self.setting, self.seat, contract)


@lru_cache(maxsize=4096)
def _shared(kind: Callable[..., Stage], *arguments: object) -> Stage:
    """One copy of each stage of an auction, to which very many series of bids may lead."""
    return kind(*arguments)
