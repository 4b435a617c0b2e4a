"""Trick play on integers alone, so that numba can compile it if it is installed.

Each suit has a lane of 12 bits, in which a higher bit is a better card. Trumps have the top lane.
`_endgame` places the cards by the core's tables, so that the two rules of a trick become the bit
operations `playable` and `beating`.

Players are numbered in order of play, leaving out those who sit out. Twins have the same bit, so
a double deck takes two masks: `cards` has the first copies that are unplayed and `twins` the
second, while `firsts` and `seconds` say to which player each belongs.
"""

from ._compiling import compilable

WIDTH = 12
LANE = (1 << WIDTH - 1) - 1  # the spare bit stops a carry from reaching the next lane
FEET = 1 | 1 << WIDTH | 1 << 2 * WIDTH | 1 << 3 * WIDTH  # the lowest bit of each lane
LANES = LANE * FEET
TOP_LANE = LANE << 3 * WIDTH


@compilable
def without(card: int, cards: int, twins: int, firsts: int) -> tuple[int, int]:
    """Two masks with one copy of a card taken out: the first, if it is among these firsts."""
    return (cards ^ card, twins) if card & cards & firsts else (cards, twins ^ card)


@compilable
def lane_of(card: int) -> int:
    return LANE << WIDTH * ((card >> WIDTH > 0) + (card >> 2 * WIDTH > 0) + (card >> 3 * WIDTH > 0))


@compilable
def playable(holding: int, led: int) -> int:
    """The cards that may be played to a lead in this lane, which is 0 when leading."""
    return holding & led or holding


@compilable
def beating(best: int, trumps: int) -> int:
    """Every card that would beat the one that is winning a trick."""
    return -(best << 1) & (lane_of(best) | trumps)


@compilable
def masters(mine: int, others: int) -> int:
    """Those of one player's cards that none of the others beats in their suit. A twin does not."""
    found = 0
    while mine:
        card = mine & -mine
        mine ^= card
        if card << 1 > others & lane_of(card):
            found |= card
    return found
