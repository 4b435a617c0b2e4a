"""The exact search of trick play between two teams.

Twins have the same bit, so `cards` has the first copies that are unplayed and `twins` the second.
`held` says whose each is: for every seat, its first copies and then its second.
"""

from .compiling import Ints, compilable, length
from .tricks import LANES, TRUMPS, beating, lane_of, legal, play

# The terms of a search: the seats, a bit for each maker, `tricks.order_of`, how many goals there
# are, the lane bit for each `length` of a core bit, and the goals from the easiest.
SEATS, MAKERS, ORDER, GOAL_COUNT, BITS = range(5)
GOALS = BITS + 64

_UNDECIDED = -1


@compilable
def hardest_goal(
    terms: Ints,
    held: Ints,
    won: int,
    left: int,
    turn: int,
    count: int,
    led: int,
    best: int,
    winner: int,
) -> int:
    """The last goal that the makers can force. Here the cards come as the core has them."""
    for place in range(2 * terms[SEATS]):
        cards, held[place] = held[place], 0
        while cards:
            held[place] |= terms[BITS + length(cards & -cards)]
            cards &= cards - 1
    led, best = lane_of(terms[BITS + length(led)]) * (count > 0), terms[BITS + length(best)]
    worst, most = 0, terms[GOAL_COUNT] - 1
    while worst < most:
        middle = (worst + most + 1) // 2
        goal = terms[GOALS + middle] >> won
        if _can_force(terms, held, goal, left, turn, count, led, best, winner) == 1:
            worst = middle
        else:
            most = middle - 1
    return worst


@compilable
def _sure_tricks(mine: int, my_twins: int, theirs: int, their_twins: int) -> int:
    """The tricks that one player's trumps win however anybody plays: each as high stops one."""
    sure = 0
    while mine | my_twins:
        card = (mine | my_twins) & -(mine | my_twins)
        mine, my_twins = mine & ~card, my_twins & (~card | mine)
        stoppers = (theirs | their_twins) & -card
        card, sure = stoppers & -stoppers, sure + (not stoppers)
        theirs, their_twins = theirs & ~card, their_twins & (~card | theirs)
    return sure


@compilable
def _outcomes(
    terms: Ints, held: Ints, left: int, trumps: int, twins: int, ours: int, our_twins: int
) -> int:
    """A bit for each count of the tricks left that the makers might yet take."""
    fewest, most = 0, left
    for seat in range(terms[SEATS] if trumps | twins else 0):
        mine, my_twins = trumps & held[2 * seat], twins & held[2 * seat + 1]
        if not mine | my_twins:
            continue
        if terms[MAKERS] >> seat & 1:
            fewest = max(fewest, _sure_tricks(mine, my_twins, trumps & ~ours, twins & ~our_twins))
        else:
            most = min(most, left - _sure_tricks(mine, my_twins, trumps & ours, twins & our_twins))
    return (2 << most) - (1 << fewest)


@compilable
def _masters(mine: int, others: int) -> int:
    """Those of one player's cards that none of the others beats in their suit. A twin does not."""
    found = 0
    while mine:
        card = mine & -mine
        mine ^= card
        found |= card * (card << 1 > others & lane_of(card))
    return found


@compilable
def _can_force(
    terms: Ints,
    held: Ints,
    goal: int,  # bit n is set if the makers are content with n of the tricks that are left
    left: int,  # those tricks, this one included
    turn: int,
    count: int,
    led: int,
    best: int,
    winner: int,
) -> int:
    """It keeps its own stack, because numba cannot load a recursive function from its cache."""
    makers, order = terms[MAKERS], terms[ORDER]
    cards = twins = ours = our_twins = depth = 0
    for seat in range(terms[SEATS]):
        cards, twins = cards | held[2 * seat], twins | held[2 * seat + 1]
        if makers >> seat & 1:
            ours, our_twins = ours | held[2 * seat], our_twins | held[2 * seat + 1]
    size = left * (terms[SEATS] + 1)
    stack = [(turn, goal, left, cards, twins, count, led, best, winner, 0, 0)] * size
    # Two tricks played in either order can lead to the same position, so its answer is kept.
    known, last_known = {(0, 0, 0): 0}, left - 2
    while True:
        found = _UNDECIDED
        if not count:
            outcomes = _outcomes(terms, held, left, cards & TRUMPS, twins & TRUMPS, ours, our_twins)
            if goal & outcomes == outcomes or goal & outcomes == 0:
                found = 1 if goal & outcomes else 0
            elif 2 <= left <= last_known:
                found = known.get((goal << 3 | turn, cards, twins), _UNDECIDED)
                if found == _UNDECIDED:  # leave a mark, with no card to try
                    stack[depth] = turn, goal, left, cards, twins, 0, 0, 0, 0, 0, 0
                    depth += 1

        untried = likely = 0
        # Go back to the last player who dislikes the answer and has another card to try.
        while found != _UNDECIDED:
            if depth == 0:
                return found
            depth -= 1
            turn, goal, left, cards, twins, count, led, best, winner, untried, likely = stack[depth]
            if not untried:
                known[goal << 3 | turn, cards, twins] = found
            elif makers >> turn & 1 != found:
                found = _UNDECIDED
        firsts, seconds = cards & held[2 * turn], twins & held[2 * turn + 1]
        if not untried:
            untried, others = legal(firsts | seconds, led), cards ^ firsts | twins ^ seconds | best
            # Of cards that touch, with no live card between them and no twin elsewhere, only the
            # lowest need be tried.
            gaps, unshared = LANES & ~(cards | twins | best), untried & ~others
            untried &= ~(gaps + (unshared << 1) & unshared)
            if not untried & untried - 1:
                likely = untried
            elif not count:  # lead masters first
                likely = _masters(untried, others)
                likely = likely & TRUMPS or likely
            else:  # try the cheapest winner first, unless this side is winning already
                likely = untried & beating(best)
                if makers >> winner & 1 == makers >> turn & 1:
                    likely ^= untried

        card = likely & -likely or untried & -untried
        if untried != card:
            untried, likely = untried ^ card, likely & ~card
            stack[depth] = turn, goal, left, cards, twins, count, led, best, winner, untried, likely
            depth += 1
        cards, twins = (cards ^ card, twins) if card & firsts else (cards, twins ^ card)
        turn, count, led, best, winner = play(card, turn, count, led, best, winner, order)
        if not count:
            goal, left = goal >> (makers >> winner & 1), left - 1
