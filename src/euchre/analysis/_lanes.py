"""Trick play on integers alone, so that numba can compile it if it is installed.

Each suit has a lane of 12 bits, in which a higher bit is a better card. Trumps have the top lane.
Players are numbered in order of play, leaving out those who sit out, and two masks say who
holds what: `odd` has the cards of players 1 and 3, and `late` those of players 2 and 3.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast
from zlib import crc32

F = TypeVar("F", bound=Callable[..., Any])

WIDTH = 12
LANE = (1 << WIDTH - 1) - 1  # the spare bit stops a carry from reaching the next lane
FEET = 1 | 1 << WIDTH | 1 << 2 * WIDTH | 1 << 3 * WIDTH  # the lowest bit of each lane
LANES = LANE * FEET
TOP_LANE = LANE << 3 * WIDTH


def _checksum(function: Callable[..., Any]) -> int:
    """Of a function's code, the constants that it reads and the names of those that it calls."""
    code = function.__code__
    used = [
        getattr(each, "__qualname__", each) for each in map(function.__globals__.get, code.co_names)
    ]
    return crc32(repr((code.co_code, code.co_consts, used)).encode())


def compiled(function: F) -> F:
    """Compile a function of ints now, or load it from the last time."""
    try:
        import numba
    except ImportError:
        return function
    # The cache would not notice a change in another file, but it does go by name.
    function.__qualname__ += f"_{_checksum(function):08x}"
    signature = (numba.int64,) * function.__code__.co_argcount
    try:
        return cast(F, numba.njit(signature, cache=True, nogil=True)(function))
    except RuntimeError:  # there is nowhere to write the cache
        return cast(F, numba.njit(signature, nogil=True)(function))


@compiled
def held_by(cards: int, odd: int, late: int, player: int) -> int:
    return cards & (odd ^ (player & 1) - 1) & (late ^ (player >> 1) - 1)


@compiled
def lane_of(card: int) -> int:
    return LANE << WIDTH * ((card >> WIDTH > 0) + (card >> 2 * WIDTH > 0) + (card >> 3 * WIDTH > 0))


@compiled
def beating(best: int, trumps: int) -> int:
    """Every card that would beat the one that is winning a trick."""
    return -(best << 1) & (lane_of(best) | trumps)


@compiled
def masters(mine: int, others: int) -> int:
    """Those of one player's cards that none of the others beats in their suit."""
    found = 0
    while mine:
        card = mine & -mine
        mine ^= card
        if card > others & lane_of(card):
            found |= card
    return found
