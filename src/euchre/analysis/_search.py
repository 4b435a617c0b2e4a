"""The search of trick play, on integers alone, so that numba can compile it if it is installed.

Each suit has a lane of 12 bits, in which a higher bit is a better card. Trumps have the top lane.
Players are numbered in order of play, leaving out those who sit out, and two masks say who
holds what: `odd` has the cards of players 1 and 3, and `late` those of players 2 and 3.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

WIDTH = 12
LANE = (1 << WIDTH - 1) - 1  # the spare bit stops a carry from reaching the next lane
LANES = LANE | LANE << WIDTH | LANE << 2 * WIDTH | LANE << 3 * WIDTH
TOP_LANE = LANE << 3 * WIDTH


def _compiled(function: F) -> F:
    try:
        import numba
    except ImportError:
        return function
    signature = (numba.int64,) * function.__code__.co_argcount
    try:
        return cast(F, numba.njit(signature, cache=True, nogil=True)(function))
    except RuntimeError:  # there is nowhere to write the cache
        return cast(F, numba.njit(signature, nogil=True)(function))


@_compiled
def _holding(cards: int, odd: int, late: int, player: int) -> int:
    return cards & (odd ^ (player & 1) - 1) & (late ^ (player >> 1) - 1)


@_compiled
def _lane(card: int) -> int:
    return LANE << WIDTH * ((card >> WIDTH > 0) + (card >> 2 * WIDTH > 0) + (card >> 3 * WIDTH > 0))


@_compiled
def _sure_tricks(mine: int, theirs: int) -> int:
    """The tricks that one player's trumps win however anybody plays: each higher one stops one."""
    sure = 0
    while mine:
        card = mine & -mine
        mine ^= card
        higher = theirs & -card
        if higher:
            theirs ^= higher & -higher
        else:
            sure += 1
    return sure


@_compiled
def _outcomes(left: int, trumps: int, odd: int, late: int, makers: int) -> int:
    """A bit for each count of the tricks left that the makers might yet take."""
    fewest, most = 0, left
    if trumps:
        ours = 0
        for player in range(4):
            if makers >> player & 1:
                ours |= _holding(trumps, odd, late, player)
        for player in range(4):
            held = _holding(trumps, odd, late, player)
            if makers >> player & 1:
                fewest = max(fewest, _sure_tricks(held, trumps ^ ours))
            else:
                most = min(most, left - _sure_tricks(held, ours))
    return (2 << most) - (1 << fewest)


@_compiled
def _masters(mine: int, others: int) -> int:
    """Those of one player's cards that nobody else can beat in their suit."""
    masters = 0
    while mine:
        card = mine & -mine
        mine ^= card
        if card > others & _lane(card):
            masters |= card
    return masters


@_compiled
def can_force(
    goal: int,  # bit n is set if the makers are content with n of the tricks that are left
    left: int,  # the tricks left, this one included
    cards: int,
    odd: int,
    late: int,
    makers: int,  # a bit for each player on their side
    players: int,
    trumps: int,  # their lane, or 0
    turn: int,
    played: int,  # how many cards this trick has
    led: int,  # its lane
    best: int,  # the card that is winning it
    winner: int,
) -> int:
    """1 if the makers can force a result that is in their goal, and 0 if not.

    It keeps its own stack, because numba cannot load a recursive function from its cache.
    """
    stack = [(goal, left, cards, turn, played, led, best, winner, 0, 0)] * (left * players)
    depth = 0
    while True:
        outcomes = 0 if played else _outcomes(left, cards & trumps, odd, late, makers)
        if outcomes and (goal & outcomes == outcomes or goal & outcomes == 0):
            # Decided. Go back to the last player who dislikes this and has another card to try.
            found = 1 if goal & outcomes else 0
            while depth and makers >> stack[depth - 1][3] & 1 == found:
                depth -= 1
            if depth == 0:
                return found
            depth -= 1
            goal, left, cards, turn, played, led, best, winner, untried, likely = stack[depth]
        else:
            holding = _holding(cards, odd, late, turn)
            untried = holding & led or holding
            # Of cards that touch, with no live card between them, only the lowest need be tried.
            gaps = LANES & ~(cards | best)
            untried &= ~((gaps + (untried << 1)) & ~gaps)
            if played == 0:  # lead masters first
                likely = _masters(untried, cards ^ holding)
                likely = likely & trumps or likely
            else:  # try the cheapest winner first, unless this side is winning already
                likely = untried & -best & (_lane(best) | trumps)
                if makers >> winner & 1 == makers >> turn & 1:
                    likely ^= untried

        card = likely & -likely or untried & -untried
        if untried != card:
            rest = untried ^ card, likely & ~card
            stack[depth] = goal, left, cards, turn, played, led, best, winner, rest[0], rest[1]
            depth += 1

        cards ^= card
        if played == 0:
            led, best, winner = _lane(card), card, turn
        elif card > best and card & (_lane(best) | trumps):
            best, winner = card, turn
        if played + 1 < players:
            played, turn = played + 1, turn + 1 if turn + 1 < players else 0
        else:
            goal >>= makers >> winner & 1
            left, turn, played, led, best = left - 1, winner, 0, 0, 0
