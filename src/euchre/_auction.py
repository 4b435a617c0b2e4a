"""Making trump by bidding for tricks, as in Bid Euchre and Pepper."""

import attrs

from ._actions import MOST_TRICKS, Action, Bid, Call, Moon, Pass
from ._contract import Contract
from ._errors import Reason
from ._rules import Auction
from ._seats import left_of
from ._stage import STUCK, Objection, Phase, Stage, ThrownIn, not_in_rules, objection_to_trump
from ._tricks import TrickPlay


@attrs.define(unsafe_hash=True, repr=False)
class Bidding(Stage):
    """Each seat passes or beats the last bid."""

    auction: Auction
    high_bid: int = 0
    bidder: int | None = None

    phase = Phase.BIDDING
    task = "bid for tricks"

    def objection(self, action: Action) -> Objection | None:
        rules, dealer, _ = self.setting
        match action:
            case Pass():
                is_last_chance = self.seat == dealer and self.bidder is None
                return STUCK if rules.stick_the_dealer and is_last_chance else None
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
            alone = self.auction.moon_alone
            return Naming(setting, self.seat, None, MOST_TRICKS, alone=alone, moon=True)
        if isinstance(action, Bid):
            high_bid, bidder = action.tricks, self.seat

        following = left_of(self.seat, setting.rules)
        goes_round = self.auction.repeat and bidder is not None
        has_ended = following == bidder if goes_round else self.seat == setting.dealer
        if not has_ended:
            return Bidding(setting, following, None, self.auction, high_bid, bidder)
        if bidder is None:
            return ThrownIn(setting, self.seat, None)
        return Naming(setting, bidder, None, high_bid)


@attrs.define(unsafe_hash=True, repr=False)
class Naming(Stage):
    """The high bidder names trump, and leads."""

    target: int
    alone: bool = False
    moon: bool = False

    phase = Phase.BIDDING
    task = "name trump as the high bidder"

    def objection(self, action: Action) -> Objection | None:
        if not isinstance(action, Call):
            return super().objection(action)
        if action.alone:
            return not_in_rules(action, "in Bid Euchre the bid decides who plays alone")
        return objection_to_trump(action, self.setting.rules)

    def after(self, action: Action) -> Stage:
        assert isinstance(action, Call)
        contract = Contract(self.seat, action.trump, self.target, self.alone, moon=self.moon)
        return TrickPlay(self.setting, self.seat, contract)
