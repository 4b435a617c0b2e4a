"""The exact search of trick play."""

from ._card_bits import LANES, beating, held_by, lane_of, masters, playable
from ._compiling import compilable


@compilable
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


@compilable
def _outcomes(left: int, trumps: int, odd: int, late: int, makers: int) -> int:
    """A bit for each count of the tricks left that the makers might yet take."""
    fewest, most = 0, left
    if trumps:
        ours = 0
        for player in range(4):
            if makers >> player & 1:
                ours |= held_by(trumps, odd, late, player)
        for player in range(4):
            held = held_by(trumps, odd, late, player)
            if makers >> player & 1:
                fewest = max(fewest, _sure_tricks(held, trumps ^ ours))
            else:
                most = min(most, left - _sure_tricks(held, ours))
    return (2 << most) - (1 << fewest)


@compilable
def can_force(
    goal: int,  # bit n is set if the makers are content with n of the tricks that are left
    cards: int,
    odd: int,
    late: int,
    left: int,  # the tricks left, this one included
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
            holding = held_by(cards, odd, late, turn)
            untried = playable(holding, led)
            # Of cards that touch, with no live card between them, only the lowest need be tried.
            gaps = LANES & ~(cards | best)
            untried &= ~((gaps + (untried << 1)) & ~gaps)
            if played == 0:  # lead masters first
                likely = masters(untried, cards ^ holding)
                likely = likely & trumps or likely
            else:  # try the cheapest winner first, unless this side is winning already
                likely = untried & beating(best, trumps)
                if makers >> winner & 1 == makers >> turn & 1:
                    likely ^= untried

        card = likely & -likely or untried & -untried
        if untried != card:
            rest = untried ^ card, likely & ~card
            stack[depth] = goal, left, cards, turn, played, led, best, winner, rest[0], rest[1]
            depth += 1

        cards ^= card
        if played == 0:
            led, best, winner = lane_of(card), card, turn
        elif card & beating(best, trumps):
            best, winner = card, turn
        if played + 1 < players:
            played, turn = played + 1, turn + 1 if turn + 1 < players else 0
        else:
            goal >>= makers >> winner & 1
            left, turn, played, led, best = left - 1, winner, 0, 0, 0
