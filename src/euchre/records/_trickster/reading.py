"""Reading the hand logs that Trickster Cards exports."""

import attrs

from ... import (
    JOKER,
    Bid,
    Call,
    Card,
    Contract,
    Moon,
    OrderUp,
    Rules,
    Suit,
    trick_winner,
)
from ..._base.wording import plain, quoted
from ..._rules.form import form_of
from ..._stages.bidding import turned_suit
from ..._stages.contract import seated
from .._record import Calls, Dispute, Record, RecordedHand, Tricks, Written
from .auction import ENTRIES, Auctioneer, exchanges_in, widow_in
from .notation import CARDS, LOST, SEATS, TRUMPS, cards_in, holdings_in, seat_in, spelt_out
from .options import LoggedOptions, rules_of
from .pbn import NOBODY, Log, Tag, grid, read_tags, refusal_at
from .turn_up import read_calls

_MOVES = "gameoptionsjson dealer deal undealt auction play cardsadded cardsremoved cardspassed"
_PLAYS = {NOBODY, *CARDS}
_NOT_STATED = "", NOBODY, LOST


def read_logs(text: str) -> Record:
    logs = map(Log, read_tags(text))
    first = next(logs)
    hands = [_hand(first)]
    rules = hands[0].rules
    for log in logs:
        hands.append(_hand(log))
        if (players := hands[-1].rules.players) != rules.players:
            cause = f"this log has {players} players and the first has {rules.players}"
            raise refusal_at(log.need("Deal"), f"{cause}: keep them in two files")
    date = f"{first.value('UTCDate')} {first.value('UTCTime')}".strip()
    return Record(
        rules=rules,
        hands=tuple(hands),
        players=hands[0].players,
        initial_scores=(0,) * rules.players,
        title=first.value("Event"),
        date=date or first.value("LocalDateTime"),
        is_game=False,
    )


def _hand(log: Log) -> RecordedHand:
    if plain(game := log.value("GameCode")) not in ("euchre", ""):
        raise refusal_at(log.need("GameCode"), f"{quoted(game)} is not Euchre")
    options = LoggedOptions(log)
    rules = rules_of(options, log)
    dealing = log.get("Dealer") or log.need("Deal")  # the deal is written from the dealer
    hand = RecordedHand(
        rules=rules,
        dealer=seat_in(dealing, dealing.value.partition(":")[0], rules.players),
        players=tuple(log.value(spelt_out(seat)) for seat in SEATS[rules.players]),
        tags=tuple((t.name, t.value) for t in log.tags if t.name.lower() not in _MOVES.split()),
        upcard=None,
        holdings=holdings_in(log.need("Deal"), rules.players),
    )
    return (
        _with_upcard(hand, log) if form_of(rules).has_upcard else _with_auction(hand, log, options)
    )


def _with_upcard(hand: RecordedHand, log: Log) -> RecordedHand:
    rules, undealt = hand.rules, log.need("Undealt")
    upcard, *kitty = cards_in(undealt, undealt.value)
    turned = turned_suit(upcard, rules)
    assert turned  # no log has a blind call
    calls = read_calls(log, hand.dealer, turned, rules.players)
    maker, last = (hand.dealer + len(calls.calls)) % rules.players, (None, *calls.calls)[-1]
    contract = Contract(maker, last.trump if isinstance(last, Call) else turned, 0, calls.alone)
    tricks = Tricks()
    if play := log.get("Play"):
        if calls.alone and rules.defend_alone != "never":
            calls = calls._replace(lone_defender=_lone_defender(play, maker, rules))
        defended = attrs.evolve(contract, lone_defender=calls.lone_defender)
        tricks = _tricks(play, seated(defended, form_of(rules)), rules)
    dispute = _dispute(log, contract if isinstance(last, Call | OrderUp) else None, rules)
    return attrs.evolve(
        hand, upcard=upcard, kitty=tuple(kitty), calls=calls, tricks=tricks, dispute=dispute
    )


def _with_auction(hand: RecordedHand, log: Log, options: LoggedOptions) -> RecordedHand:
    rules, undealt, play = hand.rules, log.get("Undealt"), log.get("Play")
    auctioneer = Auctioneer(rules, hand.dealer, options)
    auctioneer.read(log)
    calls, contract = Calls(tuple(auctioneer.calls)), auctioneer.course.stage.contract
    if auctioneer.is_spoilt:
        return attrs.evolve(hand, calls=calls)
    kitty = widow_in(log, contract, rules)
    if undealt and undealt.value.strip():
        listed = tuple(cards_in(undealt, undealt.value))
        if kitty and sorted(map(str, kitty)) != sorted(map(str, listed)):
            raise refusal_at(undealt, "the maker's CardsAdded are not the Undealt cards")
        kitty = listed
    return attrs.evolve(
        hand,
        kitty=kitty,
        calls=calls._replace(exchanges=tuple(exchanges_in(log, contract, rules))),
        # With no contract, any trump serves to carry the cards to the referee's complaint.
        tricks=_tricks(play, contract or Contract(0, Suit.SPADES, 0), rules) if play else Tricks(),
        dispute=auctioneer.dispute or _dispute(log, contract, rules),
    )


def _dispute(log: Log, contract: Contract | None, rules: Rules) -> Dispute | None:
    """Whether the Declarer or the Contract tag says otherwise than the auction."""
    declarer, stated = log.value("Declarer"), plain(log.value("Contract")).replace(" ", "")
    if contract is None and stated == "pass":
        return None
    if plain(declarer) not in _NOT_STATED:
        maker = SEATS[rules.players][contract.maker] if contract else ""
        if plain(declarer) not in (maker, spelt_out(maker)):
            return Dispute(f"the Declarer is {quoted(declarer)}, which disagrees with the auction")
    if stated not in _NOT_STATED and not (contract and _is_stated(stated, contract, rules)):
        said = quoted(log.value("Contract"))
        return Dispute(f"the Contract is {said}, which disagrees with the auction")
    return None


def _is_stated(stated: str, contract: Contract, rules: Rules) -> bool:
    if form_of(rules).has_upcard:
        word = stated.removesuffix("alone")
        trumps = {key.replace(" ", ""): trump for key, trump in TRUMPS.items()}
        is_trump = word == LOST or trumps.get(word) is contract.trump
        return is_trump and (word != stated) == contract.alone
    entry = ENTRIES.get(stated)
    bid = Moon(contract.calls) if contract.moon else Bid(contract.target)
    return entry in ((bid, contract.trump), (bid, LOST))


def _rows(play: Tag, rules: Rules) -> tuple[int, list[dict[int, Card]]]:
    """The seat of the first column, and each trick's cards by seat."""
    first, players = seat_in(play, play.value, rules.players), rules.players
    return first, [
        {(first + n) % players: CARDS[word] for n, word in enumerate(words) if word != NOBODY}
        for _, words in grid(play, _PLAYS, players)
    ]


def _lone_defender(play: Tag, maker: int, rules: Rules) -> int | None:
    """No tag names one, but his partner is sitting out if the play has gone past him."""
    (first, rows), form = _rows(play, rules), form_of(rules)
    if not (rows and rows[0]):
        return None
    order = form.round_from(first - 1)
    reached = len(order) if any(rows[1:2]) else max(map(order.index, rows[0]))
    absent = [s for s in order[:reached] if s not in rows[0] and s not in form.side_of(maker)]
    return form.partners_of(absent[-1])[0] if absent else None


def _tricks(play: Tag, contract: Contract, rules: Rules) -> Tricks:
    """Turn columns of seats into the order of play."""
    (first, rows), form, out = _rows(play, rules), form_of(rules), contract.sitting_out
    leader = first = form.left_of(first - 1, skipping=out)
    tricks: list[tuple[Written, ...]] = []
    for row in filter(None, rows):
        seats = [seat for seat in form.round_from(leader - 1) if seat in row or seat not in out]
        while seats[-1] not in row:
            seats.pop()
        tricks.append(tuple(row.get(seat, "Xx") for seat in seats))
        played = [seat for seat in seats if seat in row]
        if isinstance(contract.trump, Suit) or JOKER not in row.values():  # else replay objects
            leader = played[trick_winner([row[seat] for seat in played], contract.trump)]
    return Tricks(tuple(tricks), leader=first)
