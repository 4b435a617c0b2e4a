"""Finding the options of the seat to act, and what the model thinks that each is worth."""

from math import exp
from typing import Any

from ..._engine import columns as at
from ..._engine.compiling import Bytes, Ints, compilable
from ..._engine.moves import cards_allowed, is_open, known_node, ranked
from ..._engine.numbering import DECISIONS
from ..._engine.tricks import beating, highest, lane_of
from . import features
from . import mind as m
from .endings import ACTION_HEADS, BEFORE_PLAY, IN_PLAY, UNIT, worths_at
from .features import BIDDING, CALLING, DARING, FOLLOWING, LEADING, MAKING, PARTING, Known
from .mind import best_option, option, put
from .network import OUTPUT_SCALE, answer, settle
from .notes import known_cards

REST = 8  # the last output counts so many times less, so that rounding hardly moves it
BID, _DISCARD = DECISIONS.index("bid"), DECISIONS.index("discard")

Model = tuple[Any, Ints, Ints, Ints]  # the network, the table, the outlook and the mind


@compilable
def _see(model: Model, hand: Ints, deal: Bytes, trump: int) -> Known:
    """Show the network the position, as it would be with this trump."""
    network, table, outlook, mind = model
    cards, is_playing = (
        known_cards(table, hand, deal, trump),
        table[hand[at.NODE] + at.KIND] == at.PLAYING,
    )
    mind[m.SHARED_START], first = mind[m.FEATURE_COUNT], IN_PLAY if is_playing else BEFORE_PLAY
    for place in range(first + 1, first + 1 + outlook[first]):
        put(mind, (outlook[place],))
    features.of_holding(mind, cards, trump, is_playing)
    if is_playing:
        features.in_play(mind, table, hand, deal, cards, trump)
    else:
        features.before_play(mind, table, hand, deal, cards, trump)
    settle(network, mind)
    mind[m.SHARED_END] = mind[m.FEATURE_COUNT]
    mind[m.WORK] += 3
    return cards


@compilable
def _judge(model: Model, choice: int, head: int, worths: int, start: int) -> int:
    """Add an option, whose own features have been put from some place on. It gives the value."""
    network, _, outlook, mind = model
    place = option(mind[m.OPTION_COUNT])
    mind[place + m.CHOICE], mind[place + m.HEAD], mind[place + m.WORTHS] = choice, head, worths
    mind[place + m.FROM_SHARED], mind[place + m.TO_SHARED] = (
        mind[m.SHARED_START],
        mind[m.SHARED_END],
    )
    mind[place + m.FROM_OWN], mind[place + m.TO_OWN] = start, mind[m.FEATURE_COUNT]
    answer(network, mind, place)
    total = value = 0.0
    for ending in range(m.ENDINGS):
        odds = odds_of(mind[place + m.ANSWER + ending])
        total, value = total + odds, value + odds * outlook[worths + ending]
    rest = mind[place + m.ANSWER + m.ENDINGS] * outlook[UNIT] // (REST * OUTPUT_SCALE)
    mind[place + m.VALUE] = found = int(value / total) + int(rest)
    mind[m.OPTION_COUNT] += 1
    mind[m.WORK] += 2
    return found


@compilable
def odds_of(output: int) -> float:
    return exp(max(-500.0, min(output / OUTPUT_SCALE, 500.0)))


@compilable
def stand_in(table: Ints, hand: Ints, card: int, allowed: int, out: int) -> int:
    """The card that is played for this one, by the habits of a good player.

    He leads the top of a sequence and wins with the bottom of one. When he does not win he plays
    the lowest of the suit, as he does when he discards, and he gives or calls the highest.
    """
    node, suit, best = hand[at.NODE], allowed & lane_of(card), hand[at.BEST]
    if table[node + at.KIND] != at.PLAYING:
        return suit & -suit if table[node + at.DECISION] == _DISCARD else highest(suit)
    if card == hand[at.CALLED]:  # it has no equal, because it shows the partner
        return card
    if not best:
        higher = out & -card
        return highest(suit & (higher & -higher) - 1 | card)
    if card & beating(best):
        suit = suit & -max(1, highest((out | best) & (card << 1) - 1) << 1) | card
    return suit & -suit


@compilable
def weigh_cards(model: Model, hand: Ints, deal: Bytes, allowed: int) -> None:
    _, table, _, mind = model
    node, mind[m.FEATURE_COUNT], mind[m.OPTION_COUNT] = hand[at.NODE], 0, 0
    trump, options, rest = table[node + at.TRUMP], 0, allowed
    out = known_cards(table, hand, deal, trump)[2] if allowed & allowed - 1 else 0
    while rest:
        options |= stand_in(table, hand, rest & -rest, allowed, out)
        rest &= rest - 1
    if not options & options - 1:  # one option needs no judging
        mind[m.OPTION_COUNT], mind[m.OPTIONS + m.CHOICE], mind[m.OPTIONS + m.VALUE] = 1, options, 0
        return
    cards, worths = (
        _see(model, hand, deal, trump),
        worths_at(table, known_node(table, hand, hand[at.TURN]), hand[at.TURN]),
    )
    head = (
        PARTING if table[node + at.KIND] == at.PARTING else FOLLOWING if hand[at.COUNT] else LEADING
    )
    head = CALLING if table[node + at.KIND] == at.CALLING else head
    while options:
        card, start = options & -options, mind[m.FEATURE_COUNT]
        options ^= card
        features.of_card(mind, table, hand, deal, cards, trump, card)
        _judge(model, card, head, worths, start)


@compilable
def _judge_word(
    model: Model, hand: Ints, deal: Bytes, cards: Known, trump: int, edge: int, head: int
) -> int:
    _, table, _, mind = model
    following, start = table[edge + at.NEXT], mind[m.FEATURE_COUNT]
    if head in (MAKING, BIDDING) and table[following + at.ALONE] + table[following + at.MOON]:
        head = DARING
    is_open = head != MAKING and table[following + at.DECISION] == BID
    features.of_word(mind, table, hand, following, head, is_open)
    named = ranked(table, trump, table[edge + at.CARDS])
    while named:
        features.of_card(mind, table, hand, deal, cards, trump, named & -named)
        named &= named - 1
    return _judge(model, edge, head, worths_at(table, following, hand[at.TURN]), start)


@compilable
def _favourite(model: Model, hand: Ints, deal: Bytes) -> int:
    """The trump in which the lowest bid of an auction is worth most."""
    _, table, outlook, mind = model
    edge, favourite, most = table[hand[at.NODE] + at.FIRST_EDGE], -1, 0
    while outlook[ACTION_HEADS + table[edge + at.ACTION]] != BIDDING:
        edge += at.EDGE_LENGTH
    for trump in range(at.UNRANKED):
        if table[at.DECKS + trump]:
            head = BIDDING if table[at.NAMES_TRUMP] else MAKING
            value = _judge_word(
                model, hand, deal, _see(model, hand, deal, trump), trump, edge, head
            )
            if favourite < 0 or value > most:
                favourite, most = trump, value
            if table[at.NAMES_TRUMP]:
                edge += at.EDGE_LENGTH
            else:  # it was only imagined that trump is named now
                mind[m.OPTION_COUNT] -= 1
    return favourite


@compilable
def weigh_words(model: Model, hand: Ints, deal: Bytes, granted: int) -> None:
    """Each is seen under the trump that it names, or else the one on offer, or the favourite.

    An edge that a house rule has `granted` is open whatever the table says.
    """
    _, table, outlook, mind = model
    node, mind[m.FEATURE_COUNT], mind[m.OPTION_COUNT] = hand[at.NODE], 0, 0
    is_auction, seen, cards = table[node + at.DECISION] == BID, -1, (0, 0, 0, 0)
    favourite = _favourite(model, hand, deal) if is_auction else table[node + at.BID_TRUMP]
    judged = mind[option(mind[m.OPTION_COUNT] - 1) + m.CHOICE] if mind[m.OPTION_COUNT] else 0
    for edge in range(table[node + at.FIRST_EDGE], table[node + at.END_EDGE], at.EDGE_LENGTH):
        following, head = table[edge + at.NEXT], outlook[ACTION_HEADS + table[edge + at.ACTION]]
        is_named = table[at.NAMES_TRUMP] and table[following + at.MAKER] >= 0
        trump = table[following + at.BID_TRUMP] if is_named or head == MAKING else favourite
        if head == BIDDING and (trump != favourite or edge <= judged):
            continue
        if edge == granted or is_open(table, hand, edge):
            if trump != seen:
                seen, cards = trump, _see(model, hand, deal, trump)
            _judge_word(model, hand, deal, cards, trump, edge, head)


@compilable
def weigh(model: Model, hand: Ints, deal: Bytes) -> None:
    table = model[1]
    if table[hand[at.NODE] + at.KIND] == at.SPEAKING:
        weigh_words(model, hand, deal, 0)
    else:
        weigh_cards(model, hand, deal, cards_allowed(table, hand, deal))


@compilable
def choose(model: Model, hand: Ints, deal: Bytes) -> int:
    weigh(model, hand, deal)
    model[3][m.WORK] += 1
    return int(model[3][best_option(model[3]) + m.CHOICE])
