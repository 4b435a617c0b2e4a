"""Writing one hand as a deal of Euchre Game Notation."""

from ... import JOKER, Call, NoTrump, OrderUp, Pass
from .._record import Alternative, Calls, Comments, Exchange, RecordedHand, Said, Tricks, Written
from . import limits
from .limits import cannot_express
from .spelling import BIDDING_PHASE, PLAY_PHASE, Json

_FIRST_CALL = 0  # as the index of a comment


def write_deal(number: int, hand: RecordedHand) -> Json:
    deal: Json = {
        "dealNumber": number,
        "initialState": _initial_state(hand),
        "phases": _main_line(hand),
    }
    if hand._alternatives:
        deal["alternativeLines"] = _alternative_lines(hand._alternatives)
    return deal


def _initial_state(hand: RecordedHand) -> Json:
    assert hand._upcard
    state: Json = {"dealer": hand.dealer, "upCard": _card(hand._upcard)}
    if any(hand._holdings):
        state["playerCards"] = [_cards(holding) for holding in hand._holdings]
    return state


def _main_line(hand: RecordedHand) -> list[Json]:
    # The format has no place for a log's tags, so they become comments.
    tags = tuple((_FIRST_CALL, f"{name}: {value}") for name, value in hand.tags)
    calls = hand._calls._replace(comments=tags + hand._calls.comments)
    phases = [_bidding_phase(calls)]
    if hand._tricks.tricks or hand._tricks.comments:
        phases.append(_play_phase(hand._tricks))
    return phases


def _alternative_lines(lines: tuple[Alternative, ...]) -> list[Json]:
    limits.ALTERNATIVE_LINES.check(lines)
    if not all(line.phases for line in lines):
        raise cannot_express("an alternative line with no phases")
    return [_alternative_line(line) for line in lines]


def _alternative_line(line: Alternative) -> Json:
    phases = []
    for phase in line.phases:
        if isinstance(phase, Calls):
            phases.append(_bidding_phase(phase))
        else:
            phases.append(_play_phase(phase))
    return {"branchIndex": line.branch, "phases": phases}


def _bidding_phase(bidding: Calls) -> Json:
    limits.CALLS.check(bidding.calls)
    phase: Json = {
        "phaseNumber": 0,
        "type": BIDDING_PHASE,
        "calls": [_call(call) for call in bidding.calls],
        "isAlone": bidding.alone,
    }
    if bidding.lone_defender is not None:
        phase["aloneDefender"] = bidding.lone_defender
    if bidding.discard:
        phase["discard"] = _card(bidding.discard)
    if bidding.exchanges:
        limits.EXCHANGES.check(bidding.exchanges)
        phase["cardExchanges"] = [_exchange(exchange) for exchange in bidding.exchanges]
    if bidding.comments:
        phase["callAnnotations"] = _comments(bidding.comments)
    return phase


def _play_phase(play: Tricks) -> Json:
    limits.TRICKS.check(play.tricks)
    phase: Json = {
        "phaseNumber": 1,
        "type": PLAY_PHASE,
        "tricks": [_cards(trick) for trick in play.tricks],
    }
    if play.alone:
        phase["isAlone"] = True
    if play.comments:
        phase["playAnnotations"] = _comments(play.comments)
    return phase


def _exchange(exchange: Exchange) -> Json:
    written: Json = {}
    if not exchange.is_from_kitty:
        written["sender"] = exchange.sender
    written["receiver"] = exchange.receiver
    written["cards"] = _cards(exchange.cards)
    return written


def _comments(comments: Comments) -> dict[str, list[str]]:
    by_index: dict[str, list[str]] = {}
    for index, text in comments:
        limits.COMMENT.check(text)
        texts = by_index.setdefault(str(index), [])
        texts.append(text)
        limits.COMMENTS_ON_A_MOVE.check(texts)
    return by_index


def _call(call: Said) -> str:
    match call:
        case Pass():
            return "Pass"
        case OrderUp():
            return "Order"
        case Call(NoTrump.LOW):
            raise cannot_express("a call of low_no_trump")
        case Call(trump):
            return trump[0].lower()  # This is a suit's letter, or n for no-trump.
    return "x"  # The call is not known.


def _cards(cards: tuple[Written, ...]) -> list[str]:
    limits.CARDS.check(cards)
    return [_card(card) for card in cards]


def _card(card: Written) -> str:
    if isinstance(card, str):
        return card
    if card == JOKER:
        return "B"  # for "Benny"
    return str(card).capitalize()
