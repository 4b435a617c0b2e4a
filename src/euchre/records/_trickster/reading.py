"""Reading the hand logs that Trickster Cards exports."""

import attrs

from ... import Call, Contract, OrderUp, Rules, Suit
from ..._base.wording import plain, quoted
from ..._rules.form import form_of
from ..._stages.bidding import turned_suit
from ..._stages.contract import seated
from .._record import Calls, Record, RecordedHand, Tricks
from .auction import Auctioneer
from .disputes import dispute_in
from .exchanges import read_exchanges, read_kitty
from .notation import SEATS, read_cards, read_holdings, read_seat, spelt_out
from .options import LoggedOptions, rules_of
from .pbn import Log, logs_in, refusal_at
from .play import in_order_of_play, lone_defender, read_play
from .turn_up import dispute_over_picking_up, read_calls

# These tags give the rules, the deal and the moves. Any other is kept as it is written.
_TAGS_OF_THE_HAND = {
    "gameoptionsjson",
    "dealer",
    "deal",
    "undealt",
    "auction",
    "play",
    "cardsadded",
    "cardsremoved",
    "cardspassed",
}
_ANY_TARGET = 0  # The order of the cards does not depend on how many tricks the maker needs.
# Cards that are played with no contract must be put in some order, for the referee to report them.
_ANY_CONTRACT = Contract(maker=0, trump=Suit.SPADES, target=_ANY_TARGET)


def read_logs(text: str) -> Record:
    logs = logs_in(text)
    first_log = next(logs)
    first_hand = _hand(first_log)
    rules = first_hand.rules
    hands = [first_hand]
    for log in logs:
        hand = _hand(log)
        if hand.rules.players != rules.players:
            cause = f"this log has {hand.rules.players} players and the first has {rules.players}"
            raise refusal_at(log.need("Deal"), f"{cause}: keep them in two files")
        hands.append(hand)
    return Record(
        rules=rules,
        hands=tuple(hands),
        players=first_hand.players,
        initial_scores=(0,) * rules.players,
        title=first_log.value("Event"),
        date=_date(first_log),
        is_game=False,
    )


def _date(log: Log) -> str:
    in_utc = f"{log.value('UTCDate')} {log.value('UTCTime')}".strip()
    if in_utc:
        return in_utc
    return log.value("LocalDateTime")


def _hand(log: Log) -> RecordedHand:
    game = log.value("GameCode")
    if plain(game) not in ("euchre", ""):
        raise refusal_at(log.need("GameCode"), f"{quoted(game)} is not Euchre")
    options = LoggedOptions(log)
    rules = rules_of(options, log)
    other_tags = [tag for tag in log.tags if tag.name.lower() not in _TAGS_OF_THE_HAND]
    dealt = RecordedHand(
        rules=rules,
        dealer=_dealer(log, rules),
        players=tuple(log.value(spelt_out(point)) for point in SEATS[rules.players]),
        tags=tuple((tag.name, tag.value) for tag in other_tags),
        upcard=None,
        holdings=read_holdings(log.need("Deal"), rules.players),
    )
    if form_of(rules).has_upcard:
        return _with_moves_of_upcard_game(dealt, log)
    return _with_moves_of_bid_euchre(dealt, log, options)


def _dealer(log: Log, rules: Rules) -> int:
    tag = log.get("Dealer")
    if tag is None:
        tag = log.need("Deal")  # This begins with the dealer's seat.
    point, _, _ = tag.value.partition(":")
    return read_seat(tag, point, rules.players)


def _with_moves_of_upcard_game(hand: RecordedHand, log: Log) -> RecordedHand:
    rules = hand.rules
    form = form_of(rules)
    undealt = log.need("Undealt")
    upcard, *kitty = read_cards(undealt, undealt.value)
    turned = turned_suit(upcard, rules)
    assert turned  # No option of a log has a joker called blind.
    calls = read_calls(log, hand.dealer, turned, rules.players)
    contract = _contract_of_last_call(calls, hand, turned)

    tricks = Tricks()
    if play_tag := log.get("Play"):
        play = read_play(play_tag, rules.players)
        if calls.alone and rules.defend_alone != "never":
            defender = lone_defender(play, contract.maker, form)
            calls = calls._replace(lone_defender=defender)
            contract = attrs.evolve(contract, lone_defender=defender)
        tricks = in_order_of_play(play, seated(contract, form), form)

    made = contract if _ends_by_making_trump(calls) else None
    dispute = dispute_in(log, made, rules)
    if dispute is None:
        dispute = dispute_over_picking_up(log, hand.dealer, upcard, rules.players)
    return attrs.evolve(
        hand,
        upcard=upcard,
        kitty=tuple(kitty),
        calls=calls,
        tricks=tricks,
        dispute=dispute,
    )


def _ends_by_making_trump(bidding: Calls) -> bool:
    return bool(bidding.calls) and isinstance(bidding.calls[-1], Call | OrderUp)


def _contract_of_last_call(bidding: Calls, hand: RecordedHand, turned: Suit) -> Contract:
    """The contract that the last call makes. If it makes none, this still puts cards in order."""
    last_speaker = (hand.dealer + len(bidding.calls)) % hand.rules.players
    last_call = bidding.calls[-1] if bidding.calls else None
    trump = last_call.trump if isinstance(last_call, Call) else turned
    return Contract(last_speaker, trump, _ANY_TARGET, bidding.alone)


def _with_moves_of_bid_euchre(hand: RecordedHand, log: Log, options: LoggedOptions) -> RecordedHand:
    rules = hand.rules
    undealt = log.get("Undealt")
    play_tag = log.get("Play")
    auctioneer = Auctioneer(rules, hand.dealer, options)
    auctioneer.read(log)
    calls = Calls(tuple(auctioneer.calls))
    if auctioneer.has_illegal_call:  # The referee stops there, so the rest is not needed.
        return attrs.evolve(hand, calls=calls)

    contract = auctioneer.contract
    kitty = read_kitty(log, undealt, contract, rules)
    calls = calls._replace(exchanges=read_exchanges(log, contract, rules))
    tricks = Tricks()
    if play_tag:
        play = read_play(play_tag, rules.players)
        played_under = contract if contract else _ANY_CONTRACT
        tricks = in_order_of_play(play, played_under, form_of(rules))
    dispute = auctioneer.dispute
    if dispute is None:
        dispute = dispute_in(log, contract, rules)
    return attrs.evolve(hand, kitty=kitty, calls=calls, tricks=tricks, dispute=dispute)
