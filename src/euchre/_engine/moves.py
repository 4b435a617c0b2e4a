"""Moving a hand through its table. Every place is trusted, and no choice is checked.

A choice is a card's bit where a card is played or parted with, and elsewhere an edge.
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
            add(hand, at.HELD + 2 * seat, 1 << deal[place])
    _enter(table, hand, node, at.UNRANKED)


@compilable
def _enter(table: Ints, hand: Ints, node: int, last_trump: int) -> None:
    hand[at.NODE], trump = node, table[node + at.TRUMP]
    hand[at.TURN] = -1 if table[node + at.KIND] == at.OVER else table[node + at.SEAT]
    if trump != last_trump:
        for place in range(at.HELD, at.HELD + 2 * table[at.PLAYERS]):
            hand[place] = ranked(table, trump, hand[place])


@compilable
def cards_allowed(table: Ints, hand: Ints, deal: Bytes) -> int:
    """The cards that the seat to act may play, or part with."""
    node, held = hand[at.NODE], hand[at.HELD + 2 * hand[at.TURN]]
    if table[node + at.KEEPS_UPCARD]:
        held &= ~bit_of(table, table[node + at.TRUMP], deal[0])
    return legal(held, hand[at.LED])


@compilable
def is_open(table: Ints, hand: Ints, edge: int) -> bool:
    """Whether the seat to act has the cards to take an edge."""
    held = hand[at.HELD + 2 * hand[at.TURN]]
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
    else:
        _cross(table, hand, deal, choice, table[choice + at.CARDS])


@compilable
def _cross(table: Ints, hand: Ints, deal: Bytes, edge: int, named: int) -> None:
    trump, first = table[hand[at.NODE] + at.TRUMP], edge + at.TRANSFERS
    for transfer in range(first, first + 3 * table[edge + at.TRANSFER_COUNT], 3):
        source, target = table[transfer], table[transfer + 1]
        if source >= 0:
            remove(hand, at.HELD + 2 * source, named)
            if target >= 0:
                add(hand, at.HELD + 2 * target, named)
        else:
            top = 0 if source == at.UPCARD else 1 + table[at.PLAYERS] * table[at.TRICKS]
            for place in range(top, top + table[transfer + 2]):
                add(hand, at.HELD + 2 * target, bit_of(table, trump, deal[place]))
    _enter(table, hand, table[edge + at.NEXT], trump)


@compilable
def play_card(table: Ints, hand: Ints, card: int) -> None:
    node, seat, order = hand[at.NODE], hand[at.TURN], table[hand[at.NODE] + at.ORDER]
    remove(hand, at.HELD + 2 * seat, card)
    hand[at.TURN], hand[at.COUNT], hand[at.LED], hand[at.BEST], hand[at.WINNER] = play(
        card, seat, hand[at.COUNT], hand[at.LED], hand[at.BEST], hand[at.WINNER], order
    )
    if not hand[at.COUNT]:
        hand[at.WON] += table[node + at.TEAM + hand[at.WINNER]]
        hand[at.LEFT] -= 1
        if not hand[at.LEFT]:
            hand[at.TURN] = -1


@compilable
def tricks_of(won: int, seat: int) -> int:
    """The tricks of a seat's team, from a hand's WON."""
    return won >> 8 * seat & 0xFF
