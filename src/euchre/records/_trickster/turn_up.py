"""The bidding of a log with an up-card."""

from ... import Call, OrderUp, Pass, Suit
from ..._rules.sizes import UNDER
from .._record import Calls, Exchange, Said
from .notation import LOST, TRUMPS, WAS_LOST, exchange_in, seat_in
from .pbn import NOBODY, Log, Tag, error_at, grid

_CALLS = {NOBODY, "pass", *(word + alone for word in (*TRUMPS, LOST) for alone in ("", "alone"))}


def read_calls(log: Log, dealer: int, turned: Suit, players: int) -> Calls:
    has_begun = log.get("Contract") or log.get("Play")
    auction = log.need("Auction") if has_begun else log.get("Auction")
    return _with_exchanges(
        _calls(auction, dealer, turned, players) if auction else Calls(), log, players
    )


def _calls(tag: Tag, dealer: int, turned: Suit, players: int) -> Calls:
    rows = grid(tag, _CALLS, players)
    if seat_in(tag, tag.value, players) != (dealer + 1) % players:
        raise error_at(tag, "the auction does not start on the dealer's left")
    calls: list[Said] = []
    is_alone = False
    for row, call in ((row, call) for row, words in rows for call in words if call != NOBODY):
        word, is_alone = call.removesuffix("alone"), call.endswith("alone")
        if word == "pass":
            calls.append(Pass())
        elif len(calls) < players and TRUMPS.get(word, turned) is turned:
            calls.append(OrderUp())
        elif word in TRUMPS:
            calls.append(Call(TRUMPS[word]))
        else:
            raise error_at(row, WAS_LOST)
    return Calls(tuple(calls), is_alone)


def _with_exchanges(calls: Calls, log: Log, players: int) -> Calls:
    exchanges, discard = [], None
    for name in "CardsAdded", "CardsRemoved":
        for tag in log.all(name):
            (seat,), cards = exchange_in(tag, 1, players)
            if len(cards) == UNDER:
                exchanges.append(Exchange(seat if name == "CardsRemoved" else None, seat, cards))
            elif len(cards) != 1:
                raise error_at(tag, f"{tag.name} should list one card or three")
            elif name == "CardsRemoved":
                discard = cards[0]
    for tag in log.all("CardsPassed"):
        (sender, receiver), cards = exchange_in(tag, 2, players)
        exchanges.append(Exchange(sender, receiver, cards))
    return calls._replace(exchanges=tuple(exchanges), discard=discard)
