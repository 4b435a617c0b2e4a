"""The bidding of a log with an up-card, and the cards that change hands around it."""

from collections.abc import Iterator

from ... import Call, Card, OrderUp, Pass, Suit
from ..._rules.sizes import UNDER
from .._record import Calls, Dispute, Exchange, Said
from .grid import grid
from .notation import (
    BLANK,
    LOST_SYMBOL,
    SYMBOL_IS_LOST,
    TRUMPS,
    MovedCards,
    read_moved_cards,
    read_seat,
)
from .pbn import Line, Log, Tag, error_at

_TRUMP_WORDS = {*TRUMPS, LOST_SYMBOL}
_LONE_CALLS = {f"{word}alone" for word in _TRUMP_WORDS}
_VOCABULARY = {BLANK, "pass"} | _TRUMP_WORDS | _LONE_CALLS


def read_calls(log: Log, dealer: int, turned: Suit, players: int) -> Calls:
    """All that a log says of a hand before the first lead, but for a lone defender."""
    auction = _auction_tag(log)
    calls = _calls(auction, dealer, turned, players) if auction else Calls()
    return _with_exchanges(calls, log, dealer, players)


def _auction_tag(log: Log) -> Tag | None:
    """A log may stop before the bidding, but it may not skip it."""
    if log.get("Contract") or log.get("Play"):
        return log.need("Auction")
    return log.get("Auction")


def _calls(auction: Tag, dealer: int, turned: Suit, players: int) -> Calls:
    rows = grid(auction, _VOCABULARY, players)
    left_of_dealer = (dealer + 1) % players
    if read_seat(auction, auction.value, players) != left_of_dealer:
        raise error_at(auction, "the auction does not start on the dealer's left")
    calls: list[Said] = []
    is_trump_made = False
    is_last_call_alone = False
    for row in rows:
        for column, entry in enumerate(row.entries):
            if entry == BLANK:
                continue
            # Calls are kept without their seats, so one after a blank would go to the wrong seat.
            # Once trump is made no seat has a turn, and the referee reports any further call.
            column_to_speak = len(calls) % players
            if column != column_to_speak and not is_trump_made:
                skipped = (left_of_dealer + column_to_speak) % players
                raise error_at(row.place, f"the auction skips the turn of seat {skipped}")
            is_round_one = len(calls) < players
            call = _call(row.place, entry.removesuffix("alone"), turned, is_round_one)
            calls.append(call)
            if call != Pass():
                is_trump_made = True
            is_last_call_alone = entry.endswith("alone")
    return Calls(tuple(calls), alone=is_last_call_alone)


def _call(place: Line, word: str, turned: Suit, is_round_one: bool) -> Said:
    """A log writes an order as the suit of the up-card."""
    if word == "pass":
        return Pass()
    if word == LOST_SYMBOL:
        if is_round_one:  # Only the suit of the up-card can be made trump then.
            return OrderUp()
        raise error_at(place, SYMBOL_IS_LOST)
    trump = TRUMPS[word]
    if is_round_one and trump is turned:
        return OrderUp()
    return Call(trump)


def _with_exchanges(calls: Calls, log: Log, dealer: int, players: int) -> Calls:
    """Three cards that are added or removed are a going under. One is a pick-up or its discard."""
    exchanges = []
    discard: Card | None = None
    for tag in log.all("CardsAdded"):
        (seat,), cards = _one_card_or_three(tag, players)
        if len(cards) == UNDER:
            exchanges.append(Exchange(sender=None, receiver=seat, cards=cards))
    for tag in log.all("CardsRemoved"):
        (seat,), cards = _one_card_or_three(tag, players)
        if len(cards) == UNDER:
            exchanges.append(Exchange(sender=seat, receiver=seat, cards=cards))
        elif seat == dealer:
            discard = cards[0]
    for tag in log.all("CardsPassed"):
        (sender, receiver), cards = read_moved_cards(tag, players)
        exchanges.append(Exchange(sender, receiver, cards))
    return calls._replace(exchanges=tuple(exchanges), discard=discard)


def dispute_over_picking_up(log: Log, dealer: int, upcard: Card, players: int) -> Dispute | None:
    """The dispute if single cards move other than as the dealer's pick-up and one discard."""
    for seat, card in _single_cards(log, "CardsAdded", players):
        if seat != dealer:
            return Dispute(f"seat {seat} picks up {card}, but only the dealer may", seat)
        if card != upcard:
            return Dispute(f"seat {seat} picks up {card}, but the up-card is {upcard}", seat)
    discards = set()
    for seat, card in _single_cards(log, "CardsRemoved", players):
        if seat != dealer:
            return Dispute(f"seat {seat} discards {card}, but only the dealer may", seat)
        discards.add(card)
    if len(discards) > 1:
        return Dispute(f"seat {dealer} discards more than one card", dealer)
    return None


def _single_cards(log: Log, name: str, players: int) -> Iterator[tuple[int, Card]]:
    """The seat and the card of each tag with this name that lists just one."""
    for tag in log.all(name):
        (seat,), cards = read_moved_cards(tag, players)
        if len(cards) == 1:
            yield seat, cards[0]


def _one_card_or_three(tag: Tag, players: int) -> MovedCards:
    moved = read_moved_cards(tag, players)
    if len(moved.cards) not in (1, UNDER):
        raise error_at(tag, f"{tag.name} should list one card or three")
    return moved
