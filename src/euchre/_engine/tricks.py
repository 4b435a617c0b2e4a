"""The two rules of a trick, on integers.

Each suit has a lane of bits, and trumps have a fifth lane above them. Within a lane a better card
has a higher bit, and the best has the highest. Twins have the same bit.
"""

from collections.abc import Sequence

from .. import Card, Suit, Trump, beats, effective_suit, is_trump
from .compiling import compilable, length

SUITS = tuple(Suit)
WIDTH = 11
LANE = (1 << WIDTH - 1) - 1  # the spare bit stops a carry from reaching the next lane
TRUMPS = LANE << len(SUITS) * WIDTH
LANES = sum(LANE << lane * WIDTH for lane in range(len(SUITS) + 1))


def bits_for(cards: Sequence[Card], trump: Trump) -> list[int]:
    """The bit of each of a deck's different cards, as the core ranks them."""
    suits, bits = {card: effective_suit(card, trump) for card in cards}, []
    for card, suit in suits.items():
        lane = len(SUITS) if is_trump(card, trump) else SUITS.index(suit)
        better = sum(suits[other] is suit and beats(other, card, trump) for other in cards)
        bits.append(1 << (lane + 1) * WIDTH - 2 - better)
    return bits


@compilable
def highest(cards: int) -> int:
    return 1 << length(cards) >> 1


@compilable
def lane_of(card: int) -> int:
    return LANE << length(card) // WIDTH * WIDTH


@compilable
def beating(best: int) -> int:
    """Every card that would beat the one that is winning a trick."""
    return -(best << 1) & (lane_of(best) | TRUMPS)


@compilable
def legal(holding: int, led: int) -> int:
    """The cards that may be played to a lead in this lane, which is 0 when leading."""
    return holding & led or holding


@compilable
def play(
    card: int, seat: int, count: int, led: int, best: int, winner: int, order: int
) -> tuple[int, int, int, int, int]:
    """The turn, the cards in the trick, its lane, its best card and its winner after a card.

    A finished trick has no cards, and its winner has the turn. `order` has four bits for the seat
    that plays after each seat, below the size of a trick.
    """
    if not count:
        led, best, winner = lane_of(card), card, seat
    elif card & beating(best):
        best, winner = card, seat
    if count + 1 < order >> SIZE_SHIFT:
        return order >> 4 * seat & 15, count + 1, led, best, winner
    return winner, 0, 0, 0, winner


SIZE_SHIFT = 32


def order_of(left: Sequence[int]) -> int:
    """From the seat that plays after each seat."""
    return sum(seat << 4 * place for place, seat in enumerate(left)) | len(set(left)) << SIZE_SHIFT
