"""The exact search of trick play."""

from ._card_bits import LANES, beating, lane_of, masters, playable, without
from ._compiling import ByPlayer, compilable

_UNDECIDED = -1


@compilable
def _sure_tricks(mine: int, my_twins: int, theirs: int, their_twins: int) -> int:
    """The tricks that one player's trumps win however anybody plays: each as high stops one."""
    sure = 0
    while mine | my_twins:
        card = (mine | my_twins) & -(mine | my_twins)
        mine, my_twins = without(card, mine, my_twins, mine)
        stoppers = (theirs | their_twins) & -card
        if stoppers:
            theirs, their_twins = without(stoppers & -stoppers, theirs, their_twins, theirs)
        else:
            sure += 1
    return sure


@compilable
def _outcomes(
    left: int,
    trumps: int,
    twins: int,
    firsts: ByPlayer,
    seconds: ByPlayer,
    makers: int,
    players: int,
) -> int:
    """A bit for each count of the tricks left that the makers might yet take."""
    fewest, most = 0, left
    if trumps | twins:
        ours = our_twins = 0
        for player in range(players):
            if makers >> player & 1:
                ours |= trumps & firsts[player]
                our_twins |= twins & seconds[player]
        for player in range(players):
            mine, my_twins = trumps & firsts[player], twins & seconds[player]
            if makers >> player & 1:
                fewest = max(fewest, _sure_tricks(mine, my_twins, trumps ^ ours, twins ^ our_twins))
            else:
                most = min(most, left - _sure_tricks(mine, my_twins, ours, our_twins))
    return (2 << most) - (1 << fewest)


@compilable
def can_force(
    goal: int,  # bit n is set if the makers are content with n of the tricks that are left
    cards: int,
    twins: int,
    firsts: ByPlayer,
    seconds: ByPlayer,
    left: int,  # the tricks left, this one included
    makers: int,  # a bit for each player on their side
    players: int,
    trumps: int,  # their lane, or 0
    turn: int,
    played: int,  # how many cards this trick has
    led: int,  # its lane
    best: int,  # the card that is winning it
    winner: int,
) -> tuple[int, int]:
    """1 if the makers can force a result that is in their goal or else 0, and the cards it tried.

    It keeps its own stack, because numba cannot load a recursive function from its cache.
    """
    size = left * (players + 1)
    stack = [(turn, goal, left, cards, twins, played, led, best, winner, 0, 0)] * size
    depth = tried = 0
    # Two tricks played in either order can lead to the same position, so its answer is kept.
    known, last_known = {(0, 0, 0, 0): 0}, left - 2
    while True:
        found = _UNDECIDED
        if not played:
            outcomes = _outcomes(
                left, cards & trumps, twins & trumps, firsts, seconds, makers, players
            )
            if goal & outcomes == outcomes or goal & outcomes == 0:
                found = 1 if goal & outcomes else 0
            elif 2 <= left <= last_known:
                found = known.get((turn, goal, cards, twins), _UNDECIDED)
                if found == _UNDECIDED:  # leave a mark, with no card to try
                    stack[depth] = turn, goal, left, cards, twins, 0, 0, 0, 0, 0, 0
                    depth += 1

        untried = likely = 0
        # Go back to the last player who dislikes the answer and has another card to try.
        while found != _UNDECIDED:
            if depth == 0:
                return found, tried
            depth -= 1
            entry = stack[depth]
            turn, goal, left, cards, twins, played, led, best, winner, untried, likely = entry
            if not untried:
                known[turn, goal, cards, twins] = found
            elif makers >> turn & 1 != found:
                found = _UNDECIDED
        if not untried:
            untried = playable(cards & firsts[turn] | twins & seconds[turn], led)
            others = cards & ~firsts[turn] | twins & ~seconds[turn] | best
            # Of cards that touch, with no live card between them and no twin elsewhere, only the
            # lowest need be tried.
            gaps, unshared = LANES & ~(cards | twins | best), untried & ~others
            untried &= ~(gaps + (unshared << 1) & unshared)
            if played == 0:  # lead masters first
                likely = masters(untried, others)
                likely = likely & trumps or likely
            else:  # try the cheapest winner first, unless this side is winning already
                likely = untried & beating(best, trumps)
                if makers >> winner & 1 == makers >> turn & 1:
                    likely ^= untried

        card, tried = likely & -likely or untried & -untried, tried + 1
        if untried != card:
            untried, likely = untried ^ card, likely & ~card
            stack[depth] = (
                turn, goal, left, cards, twins, played, led, best, winner, untried, likely,
            )  # fmt: skip
            depth += 1

        cards, twins = without(card, cards, twins, firsts[turn])
        if played == 0:
            led, best, winner = lane_of(card), card, turn
        elif card & beating(best, trumps):
            best, winner = card, turn
        if played + 1 < players:
            played, turn = played + 1, turn + 1 if turn + 1 < players else 0
        else:
            goal >>= makers >> winner & 1
            left, turn, played, led, best = left - 1, winner, 0, 0, 0
