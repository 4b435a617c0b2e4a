"""The bidding of a Bid Euchre log, and the cards that change hands after it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import attrs

from ... import Bid, Call, Card, Contract, Decision, Moon, Pass, Rules, Trump
from ..._base.wording import plain, quoted
from ..._course.course import Opening, first_course
from ..._rules.form import form_of
from ..._rules.sizes import MOST_TRICKS
from ..._stages.auction import Bidding, Naming, level
from .._record import Dispute, Exchange, Said
from .notation import LOST, TRUMPS, WAS_LOST, exchange_in, seat_in
from .options import LoggedOptions
from .pbn import NOBODY, Log, Row, Tag, error_at, grid, refusal_at


class LoggedBid(NamedTuple):
    """A bid as a log writes it, with any trump that is joined to it."""

    bid: Bid | Moon
    trump: Trump | str | None  # LOST if its symbol is


_TRUMPS: dict[str, Trump | str | None] = {"": None, LOST: LOST, f"nt{LOST}": LOST, **TRUMPS}
_MOONS = {"alone": Moon(), "call1": Moon(1), "call2": Moon(2)}
ENTRIES = {
    **{
        f"{n}{word}": LoggedBid(Bid(n), t)
        for n in range(1, MOST_TRICKS + 1)
        for word, t in _TRUMPS.items()
    },
    **{
        word + name: LoggedBid(moon, t)
        for name, moon in _MOONS.items()
        for word, t in _TRUMPS.items()
    },
}
_WORDS = {NOBODY, "pass", *ENTRIES}


class Auctioneer:
    """Turns entries into our calls, by following the course of the hand while they are legal."""

    def __init__(self, rules: Rules, dealer: int, options: LoggedOptions) -> None:
        self.course = first_course(Opening(form_of(rules), dealer, None))
        self.options = options
        self.calls: list[Said] = []
        self.is_spoilt = False  # by an illegal call, which the referee will report
        self.high: Bid | Moon | None = None
        self.dispute: Dispute | None = None

    def read(self, log: Log) -> None:
        players = self.course.form.rules.players
        if auction := log.get("Auction"):
            first, rows = seat_in(auction, auction.value, players), grid(auction, _WORDS, players)
            if first != self.course.turn:
                raise error_at(auction, "the auction does not start on the dealer's left")
            for row, words in rows:
                for column, word in enumerate(words):
                    if word != NOBODY and not self.is_spoilt:
                        self._hear(row, (first + column) % players, ENTRIES.get(word))
        elif log.value("Contract").strip() or log.get("Play"):
            self._assume(log.need("Declarer"), log.need("Contract"))

    def _assume(self, declarer: Tag, contract: Tag) -> None:
        """With no auction in the log, the declarer bid the contract and the rest passed."""
        maker = seat_in(declarer, declarer.value, self.course.form.rules.players)
        entry = ENTRIES.get(plain(contract.value).replace(" ", ""))
        if entry is None or entry.trump is None:
            raise error_at(contract, f"{quoted(contract.value)} is not a bid with its trump")
        while (seat := self.course.turn) is not None and not self._is_settled:
            is_bid = isinstance(self.course.stage, Bidding)
            said = entry if self._names_trump or not is_bid else entry._replace(trump=None)
            self._hear(contract, seat, said if seat == maker else None)

    @property
    def _is_settled(self) -> bool:
        return self.is_spoilt or self.course.stage.contract is not None

    @property
    def _names_trump(self) -> bool:
        return self.course.stage.form.bids_name_trump

    def _hear(self, place: Row | Tag, seat: int, entry: LoggedBid | None) -> None:
        """Take in one entry, which is None for a pass."""
        if entry and entry.trump == LOST:
            raise error_at(place, WAS_LOST)
        stage, contract = self.course.stage, self.course.stage.contract
        if stage.decision is Decision.BID:
            self._check_turn(place, seat)
            self._say(self._bid(place, seat, entry) if entry else Pass())
        elif entry is None:
            return  # at Trickster the others still pass after a bid that ends our auction
        elif (
            isinstance(stage, Naming)
            and entry.trump
            and (seat, entry.bid) == (stage.turn, stage.bid)
        ):
            self._say(Call(entry.trump))
        elif not (contract and (seat, entry) == (contract.maker, (self.high, contract.trump))):
            self._check_turn(place, None)
            self._say(entry.bid)

    def _check_turn(self, place: Row | Tag, seat: int | None) -> None:
        if seat != self.course.turn and self.course.stage.form.bidding_repeats:
            raise refusal_at(place, "these turns do not fit the rules here for biddingStyle 1")
        if seat not in (None, self.course.turn):
            raise error_at(place, f"the auction skips the turn of seat {self.course.turn}")

    def _bid(self, place: Row | Tag, seat: int, entry: LoggedBid) -> Bid | Moon:
        bid, contested = attrs.evolve(entry.bid, trump=entry.trump), self.course.stage
        assert isinstance(contested, Bidding)
        if self._names_trump and level(bid) == level(contested.bid) and bid != contested.bid:
            raise refusal_at(
                place, "only its suit raises this bid (bidType 1), and no suit ranks here"
            )
        why = "noAlone is on" * (entry.bid == Moon() and self.options.get("noAlone"))
        why += "callForBest is off" * (entry.bid == Moon(1) and not self.options.get("callForBest"))
        if why and not self.dispute:
            self.dispute = Dispute(f"seat {seat} cannot {entry.bid} ({why})", seat)
        self.high = entry.bid
        return bid

    def _say(self, action: Pass | Call | Bid | Moon) -> None:
        self.calls.append(action)
        self.is_spoilt = self.course.turn is None or bool(self.course.stage.objection(action))
        if not self.is_spoilt:
            self.course = self.course.after(action)


def widow_in(log: Log, contract: Contract | None, rules: Rules) -> tuple[Card, ...]:
    """The cards that the log says the maker took."""
    widow: tuple[Card, ...] = ()
    for tag in log.all("CardsAdded"):
        (seat,), cards = exchange_in(tag, 1, rules.players)
        if widow or not contract or (seat, len(cards)) != (contract.maker, rules.widow):
            raise refusal_at(
                tag, f"{tag.name} is not the maker taking a widow, as the rules have it"
            )
        widow = cards
    return widow


def exchanges_in(log: Log, contract: Contract | None, rules: Rules) -> Iterator[Exchange]:
    """Each card that was discarded or given to the maker, by itself."""
    room: Counter[int] = Counter()
    if contract:
        partners = form_of(rules).partners_of(contract.maker)
        room.update(dict.fromkeys(partners, contract.calls))
        room[contract.maker] = rules.widow + room.total()
    for tag in log.tags:
        if (name := tag.name.lower()) in ("cardsremoved", "cardspassed"):
            seats, cards = exchange_in(tag, 1 if name == "cardsremoved" else 2, rules.players)
            room[seats[0]] -= len(cards)
            if (
                not contract
                or contract.maker not in seats
                or room[seats[0]] < 0
                or seats[-1] not in room
            ):
                raise refusal_at(tag, f"{tag.name} is no discard or gift that the rules here allow")
            yield from (Exchange(seats[0], contract.maker, (card,)) for card in cards)
