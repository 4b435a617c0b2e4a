"""Moving a hand through its table. Every place is trusted, and no choice is checked.

A choice is a card's bit where a card is played, parted with or called, and elsewhere an edge.
"""

from . import columns as at
from .compiling import Bytes, Ints, compilable, length, ones
from .tricks import legal, play


@compilable
def bit_of(table: Ints, trump: int, number: int) -> int:
    bit: int = table[at.BITS + 64 * trump + number]
    return bit


@compilable
def number_of(table: Ints, trump: int, card: int) -> int:
    number: int = table[at.NUMBERS + 64 * trump + length(card)]
    return number


@compilable
def ranked(table: Ints, trump: int, cards: int) -> int:
    """Unranked cards, in the lanes of a trump."""
    found = 0
    while cards:
        found |= table[at.BITS - 1 + 64 * trump + length(cards & -cards)]
        cards &= cards - 1
    return found


@compilable
def add(hand: Ints, pair: int, cards: int) -> None:
    """Put cards in a pair of masks, whose second has those that are there twice."""
    hand[pair + 1] |= hand[pair] & cards
    hand[pair] |= cards


@compilable
def remove(hand: Ints, pair: int, cards: int) -> None:
    twins = hand[pair + 1] & cards
    hand[pair + 1] ^= twins
    hand[pair] &= ~cards | twins


@compilable
def begin(table: Ints, hand: Ints, deal: Bytes, node: int) -> None:
    """Deal into a hand that is all zeros."""
    tricks = hand[at.LEFT] = table[at.TRICKS]
    for seat in range(table[at.PLAYERS]):
        for place in range(1 + seat * tricks, 1 + (seat + 1) * tricks):
            add(hand, at.HELD + 3 * seat, 1 << deal[place])
    _enter(table, hand, node, at.UNRANKED)


@compilable
def _enter(table: Ints, hand: Ints, node: int, last_trump: int) -> None:
    hand[at.NODE], trump = node, table[node + at.TRUMP]
    hand[at.TURN] = -1 if table[node + at.KIND] == at.OVER else table[node + at.SEAT]
    if trump != last_trump:
        for place in range(at.HELD, at.HELD + 3 * table[at.PLAYERS]):
            hand[place] = ranked(table, trump, hand[place])


@compilable
def cards_allowed(table: Ints, hand: Ints, deal: Bytes) -> int:
    """The cards that the seat to act may play, part with or call."""
    node, held = hand[at.NODE], hand[at.HELD + 3 * hand[at.TURN]]
    if table[node + at.KIND] == at.CALLING:
        held = table[node + at.CALLABLE] & ~held & ~hand[at.HELD + 3 * hand[at.TURN] + 2]
    if table[node + at.BARS_UPCARD]:
        held &= ~bit_of(table, table[node + at.TRUMP], deal[0])
    return legal(held, hand[at.LED])


@compilable
def is_open(table: Ints, hand: Ints, edge: int) -> bool:
    """Whether the seat to act has the cards to take an edge."""
    held = hand[at.HELD + 3 * hand[at.TURN]]
    return bool(
        not (table[edge + at.CARDS] & ~held or table[edge + at.NONE_OF] & held)
        and ones(held & table[edge + at.AT_LEAST + 1]) >= table[edge + at.AT_LEAST]
        and ones(held & table[edge + at.AT_LEAST + 3]) >= table[edge + at.AT_LEAST + 2]
    )


@compilable
def move(table: Ints, hand: Ints, deal: Bytes, choice: int) -> None:
    node = hand[at.NODE]
    if table[node + at.KIND] == at.PLAYING:
        play_card(table, hand, choice)
    elif table[node + at.KIND] == at.PARTING:
        _cross(table, hand, deal, table[node + at.FIRST_EDGE], choice)
    elif table[node + at.KIND] == at.CALLING:
        hand[at.CALLED] = choice
        _cross(table, hand, deal, table[node + at.FIRST_EDGE], 0)
    else:
        _cross(table, hand, deal, choice, table[choice + at.CARDS])


@compilable
def _cross(table: Ints, hand: Ints, deal: Bytes, edge: int, named: int) -> None:
    trump, first = table[hand[at.NODE] + at.TRUMP], edge + at.TRANSFERS
    for transfer in range(first, first + 3 * table[edge + at.TRANSFER_COUNT], 3):
        source, target = table[transfer], table[transfer + 1]
        if source >= 0:
            remove(hand, at.HELD + 3 * source, named)
            hand[at.HELD + 3 * source + 2] |= named
            if target >= 0:
                add(hand, at.HELD + 3 * target, named)
        else:
            top = 0 if source == at.UPCARD else 1 + table[at.PLAYERS] * table[at.TRICKS]
            for place in range(top, top + table[transfer + 2]):
                add(hand, at.HELD + 3 * target, bit_of(table, trump, deal[place]))
    _enter(table, hand, table[edge + at.NEXT], trump)


@compilable
def play_card(table: Ints, hand: Ints, card: int) -> None:
    node, seat, order = hand[at.NODE], hand[at.TURN], table[hand[at.NODE] + at.ORDER]
    remove(hand, at.HELD + 3 * seat, card)
    hand[at.TURN], hand[at.COUNT], hand[at.LED], hand[at.BEST], hand[at.WINNER] = play(
        card, seat, hand[at.COUNT], hand[at.LED], hand[at.BEST], hand[at.WINNER], order
    )
    if card == hand[at.CALLED]:
        hand[at.NODE] = table[node + at.SHOWN + seat] or node
    if not hand[at.COUNT]:
        hand[at.WON] += table[node + at.CREDIT + hand[at.WINNER]]
        hand[at.LEFT] -= 1
        if not hand[at.LEFT]:
            hand[at.TURN] = -1


@compilable
def tricks_of(won: int, seat: int) -> int:
    """A seat's byte of a hand's WON, or of a team."""
    return won >> 8 * seat & 0xFF


@compilable
def team_tricks(table: Ints, node: int, won: int, seat: int) -> int:
    if not table[at.CALLS_PARTNER]:
        return tricks_of(won, seat)
    return tricks_of((won & 0xFF * table[node + at.TEAM + seat]) * 0x010101010101, 5)  # their sum


@compilable
def known_node(table: Ints, hand: Ints, seat: int) -> int:
    """The node as a seat knows it, which may hold the called card."""
    is_partner = hand[at.CALLED] & hand[at.HELD + 3 * seat]
    return int(table[hand[at.NODE] + at.SHOWN + seat] if is_partner else 0) or int(hand[at.NODE])


@compilable
def knows_teams(table: Ints, hand: Ints, seat: int) -> bool:
    """Whether a seat knows who plays with whom, once trump is made."""
    node = known_node(table, hand, seat)
    has_partner = ones(table[node + at.TEAM + table[node + at.MAKER]]) > 1
    has_laid_it = hand[at.CALLED] & hand[at.HELD + 3 * seat + 2] > 0
    return bool(not table[at.CALLS_PARTNER] or table[node + at.ALONE] or has_partner or has_laid_it)
