"""The bidding of a Bid Euchre log."""

from typing import NamedTuple

import attrs

from ... import Bid, Call, Contract, Decision, Moon, Pass, Rules, Trump, Unsupported
from ..._base.wording import quoted
from ..._course.course import Opening, first_course
from ..._rules.form import form_of
from ..._rules.sizes import MOST_TRICKS
from ..._stages.auction import Bidding, Naming, level
from .._record import Dispute, Said
from .grid import grid
from .notation import BLANK, LOST_SYMBOL, SYMBOL_IS_LOST, TRUMPS, read_seat, run_together
from .options import LoggedOptions
from .pbn import Line, Log, Tag, error_at, refusal_at


class LoggedBid(NamedTuple):
    """A bid as a log writes it, with any trump that is joined to it."""

    bid: Bid | Moon  # This never has a trump of its own.
    trump: Trump | str | None  # This is LOST_SYMBOL if there was one that cannot be read.


_MOON_ALONE = Moon()
_MOON_CALLING_ONE = Moon(1)
_MOONS = {"alone": _MOON_ALONE, "call1": _MOON_CALLING_ONE, "call2": Moon(2)}


def _bids_by_word() -> dict[str, LoggedBid]:
    """A log writes a trump after a number of tricks, as in 3♣, but before a moon, as in ♣Call2."""
    trumps: dict[str, Trump | str | None] = dict(TRUMPS)
    trumps[""] = None
    trumps[LOST_SYMBOL] = LOST_SYMBOL
    trumps[f"nt{LOST_SYMBOL}"] = LOST_SYMBOL  # The arrow for high or low is lost.
    bids = {}
    for trump_word, trump in trumps.items():
        for tricks in range(1, MOST_TRICKS + 1):
            bids[f"{tricks}{trump_word}"] = LoggedBid(Bid(tricks), trump)
        for moon_word, moon in _MOONS.items():
            bids[trump_word + moon_word] = LoggedBid(moon, trump)
    return bids


BIDS = _bids_by_word()
_VOCABULARY = {BLANK, "pass", *BIDS}


class Auctioneer:
    """Turns a log's auction into the library's calls.

    What an entry means depends on the stage, so this follows the hand while the calls are legal.
    """

    def __init__(self, rules: Rules, dealer: int, options: LoggedOptions) -> None:
        self.calls: list[Said] = []
        self.has_illegal_call = False  # If so it is the last, and the referee will report it.
        self.dispute: Dispute | None = None
        self._form = form_of(rules)
        self._options = options
        self._course = first_course(Opening(self._form, dealer, None))
        self._high_bid: Bid | Moon | None = None

    @property
    def contract(self) -> Contract | None:
        return self._course.stage.contract

    def read(self, log: Log) -> None:
        if auction := log.get("Auction"):
            self._read_auction(auction)
        elif log.value("Contract").strip() or log.get("Play"):
            self._assume_auction(log.need("Declarer"), log.need("Contract"))

    def _read_auction(self, auction: Tag) -> None:
        players = self._form.players
        first_seat = read_seat(auction, auction.value, players)
        rows = grid(auction, _VOCABULARY, players)
        if first_seat != self._course.turn:
            raise error_at(auction, "the auction does not start on the dealer's left")
        for row in rows:
            for column, entry in enumerate(row.entries):
                if self.has_illegal_call:
                    return
                seat = (first_seat + column) % players
                if entry == "pass":
                    self._hear_pass(row.place, seat)
                elif entry != BLANK:
                    self._hear_bid(row.place, seat, BIDS[entry])

    def _assume_auction(self, declarer: Tag, contract: Tag) -> None:
        """With no auction in the log, the declarer bid the contract and the rest passed."""
        maker = read_seat(declarer, declarer.value, self._form.players)
        logged = BIDS.get(run_together(contract.value))
        if logged is None or logged.trump is None:
            raise error_at(contract, f"{quoted(contract.value)} is not a bid with its trump")
        while self.contract is None and not self.has_illegal_call:
            seat = self._course.turn
            if seat is None:
                return
            is_bidding = isinstance(self._course.stage, Bidding)
            if seat != maker:
                self._hear_pass(contract, seat)
            elif is_bidding and not self._form.bids_name_trump:
                # The maker will name trump at their next turn, once they have won the auction.
                self._hear_bid(contract, seat, logged._replace(trump=None))
            else:
                self._hear_bid(contract, seat, logged)

    def _hear_pass(self, place: Line | Tag, seat: int) -> None:
        # At Trickster the other seats still pass after a bid that ends the library's auction.
        if self._course.stage.decision is Decision.BID:
            self._check_turn(place, seat)
            self._say(Pass())

    def _hear_bid(self, place: Line | Tag, seat: int, logged: LoggedBid) -> None:
        """After the auction, a log writes the winning bid again with its trump."""
        if logged.trump == LOST_SYMBOL:
            raise error_at(place, SYMBOL_IS_LOST)
        if self._course.stage.decision is Decision.BID:
            self._check_turn(place, seat)
            self._make_bid(place, seat, logged)
        elif logged.trump and self._is_to_name_trump(seat, logged):
            self._say(Call(logged.trump))
        elif not self._repeats_contract(seat, logged):
            self._make_late_bid(place, logged)

    def _is_to_name_trump(self, seat: int, logged: LoggedBid) -> bool:
        """Whether a seat has won the auction with this bid, and has yet to name trump."""
        stage = self._course.stage
        return isinstance(stage, Naming) and seat == stage.turn and logged.bid == stage.bid

    def _repeats_contract(self, seat: int, logged: LoggedBid) -> bool:
        contract = self.contract
        if contract is None or seat != contract.maker:
            return False
        return logged.bid == self._high_bid and logged.trump == contract.trump

    def _check_turn(self, place: Line | Tag, seat: int) -> None:
        if seat == self._course.turn:
            return
        if self._form.bidding_repeats:
            raise _turns_do_not_fit(place)
        raise error_at(place, f"the auction skips the turn of seat {self._course.turn}")

    def _make_bid(self, place: Line | Tag, seat: int, logged: LoggedBid) -> None:
        stage = self._course.stage
        assert isinstance(stage, Bidding)
        bid = attrs.evolve(logged.bid, trump=logged.trump)
        differs_only_in_trump = level(bid) == level(stage.bid) and bid != stage.bid
        if self._form.bids_name_trump and differs_only_in_trump:
            raise refusal_at(
                place, "only its suit raises this bid (bidType 1), and no suit ranks here"
            )
        why = self._option_against(logged.bid)
        if why and self.dispute is None:
            self.dispute = Dispute(f"seat {seat} cannot {logged.bid} ({why})", seat)
        self._high_bid = logged.bid
        self._say(bid)

    def _option_against(self, bid: Bid | Moon) -> str | None:
        """The option of Trickster's that forbids a bid, where `Rules` has no way to forbid it."""
        if bid == _MOON_ALONE and self._options.is_on("noAlone"):
            return "noAlone is on"
        if bid == _MOON_CALLING_ONE and not self._options.is_on("callForBest"):
            return "callForBest is off"
        return None

    def _make_late_bid(self, place: Line | Tag, logged: LoggedBid) -> None:
        """A bid after the end of the auction is kept, for the referee to report.

        But if bidding goes round again, Trickster may simply have a longer auction than this one.
        """
        if self._form.bidding_repeats and self._course.turn is not None:
            raise _turns_do_not_fit(place)
        self._say(logged.bid)

    def _say(self, action: Pass | Call | Bid | Moon) -> None:
        self.calls.append(action)
        if self._course.turn is None or self._course.stage.objection(action):
            self.has_illegal_call = True
        else:
            self._course = self._course.after(action)


def _turns_do_not_fit(place: Line | Tag) -> Unsupported:
    return refusal_at(place, "these turns do not fit the rules here for biddingStyle 1")
