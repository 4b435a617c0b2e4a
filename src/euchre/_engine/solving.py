"""The exact search of trick play between two teams. Without numba it runs as plain Python.

A set of cards is an integer. Each card that is still in play has a pair of bits, for itself and its
twin. The pairs lie lane by lane with the trumps last, and in a lane a better card lies higher.
An unused pair, called a fence, stands on each side of every lane.

A goal is a set of trick counts, also as an integer: bit n is set if the makers are content with n
of the tricks that are left. It is no mere minimum, because a table may pay less for more tricks.

The players are numbered in their order of play, from the one who is to act as the search begins.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

try:
    from .compiling import compiled, njit
except ImportError:

    def njit(function: Callable[P, R]) -> Callable[P, R]:
        return function

    compiled = njit

FENCE = 1 << 62  # stands for one among the core's bits for the cards
# There is room for 31 pairs: 24 cards to play, the led one, the best one and five fences.
_LOW_BITS = 0x1555_5555_5555_5555  # of every pair
_MOST_LANES = 4  # that have cards


class Players(NamedTuple):
    """What stays the same through a search."""

    held: tuple[int, ...]  # by player, as the search began
    trick_size: int
    makers: int  # a bit for each player
    makers_cards: int
    trumps: int
    fences: int


class Moment(NamedTuple):
    """What changes with every card."""

    unplayed: int
    tricks_left: int  # with the one in progress
    turn: int
    cards_down: int  # in that trick
    led: int  # its lane, or 0
    beaters: int  # the cards that would take it
    winner: int  # the player who is taking it


@njit
def _lowest(cards: int) -> int:
    return cards & -cards


@njit
def _twins_of(cards: int) -> int:
    return (cards & _LOW_BITS) << 1 | (cards >> 1) & _LOW_BITS


@njit
def _as_high_as(card: int) -> int:
    """A card, its twin, and every bit above them."""
    return -_lowest(card | _twins_of(card))


@njit
def _lane_of(card: int, fences: int) -> int:
    """The bits from the fence below a card up to the one above it."""
    end = _lowest(fences & -card)
    start = 0
    for _ in range(_MOST_LANES):
        if _lowest(fences) < card:
            start = _lowest(fences)
        fences ^= _lowest(fences)
    return end - start


@njit
def _legal(held: int, led: int) -> int:
    followers = held & led
    return followers if followers else held


@njit
def _beating(best: int, led: int, trumps: int) -> int:
    """Every card that would take a trick from the one that is winning it."""
    higher = _as_high_as(best) << 2
    return higher & (led | trumps)


@njit
def _is_maker(players: Players, player: int) -> bool:
    return (players.makers >> player) & 1 == 1


@njit
def _left_of(players: Players, player: int) -> int:
    return player + 1 if player + 1 < players.trick_size else 0


@njit
def _after(players: Players, now: Moment, card: int) -> Moment:
    led = now.led if now.cards_down else _lane_of(card, players.fences)
    beaters = now.beaters
    winner = now.winner
    if card & beaters or not now.cards_down:
        beaters = _beating(card, led, players.trumps)
        winner = now.turn
    unplayed = now.unplayed ^ card
    if now.cards_down + 1 == players.trick_size:
        return Moment(unplayed, now.tricks_left - 1, winner, 0, 0, 0, winner)
    turn = _left_of(players, now.turn)
    return Moment(unplayed, now.tricks_left, turn, now.cards_down + 1, led, beaters, winner)


@njit
def _sure_tricks(mine: int, theirs: int) -> int:
    """The tricks that one player's trumps win however anybody plays.

    Each trump of the other team can stop only one of them, and only one that is no higher.
    """
    sure = 0
    while mine:
        card = _lowest(mine)
        mine ^= card
        stoppers = theirs & _as_high_as(card)
        if stoppers:
            theirs ^= _lowest(stoppers)
        else:
            sure += 1
    return sure


@njit
def _possible_counts(players: Players, now: Moment) -> int:
    """A bit for each count of the tricks left that the makers might yet take."""
    trumps = now.unplayed & players.trumps
    of_makers = trumps & players.makers_cards
    of_defenders = trumps ^ of_makers
    fewest = 0
    most = now.tricks_left
    for cards in players.held:
        if cards & of_makers:
            fewest = max(fewest, _sure_tricks(cards & trumps, of_defenders))
        elif cards & of_defenders:
            most = min(most, now.tricks_left - _sure_tricks(cards & trumps, of_makers))
    return (2 << most) - (1 << fewest)


@njit
def _worth_trying(players: Players, now: Moment) -> int:
    """The mover's legal cards, but of several that would do the same work only the lowest."""
    allowed = _legal(now.unplayed & players.held[now.turn], now.led)
    others = now.unplayed ^ allowed
    # A card whose twin is out has no equal: it ties with that twin, where its neighbours do not.
    has_no_twin_out = allowed & ~_twins_of(others)
    # The bit above each card carries up through the cards that are gone, to the next that is not.
    gone = ~(now.unplayed | players.fences)
    next_up = gone + (has_no_twin_out << 1)
    needless = next_up & has_no_twin_out
    # The card that is winning counts as gone, but it still parts those that beat it from the rest.
    needless &= ~_lowest(allowed & now.beaters)
    return allowed ^ needless


@njit
def _likely_winner(players: Players, now: Moment, card: int) -> int:
    """Who takes the trick after this card, if each player to come goes as high as they can."""
    after = _after(players, now, card)
    beaters = after.beaters
    winner = after.winner
    player = after.turn
    for _ in range(now.cards_down + 1, players.trick_size):
        allowed = _legal(now.unplayed & players.held[player], after.led)
        while allowed & beaters:
            beaters = _beating(_lowest(allowed & beaters), after.led, players.trumps)
            winner = player
        player = _left_of(players, player)
    return winner


@njit
def _first_to_try(players: Players, now: Moment, cards: int) -> int:
    """The lowest card that looks like taking the trick for the team. It only saves time."""
    lowest = _lowest(cards)
    if cards == lowest:
        return lowest
    while cards:
        card = _lowest(cards)
        if _is_maker(players, _likely_winner(players, now, card)) == _is_maker(players, now.turn):
            return card
        cards ^= card
    return lowest


@njit
def _can_force(players: Players, now: Moment, goal: int) -> bool:
    """Whether the makers can reach a goal, whatever the defenders do."""
    if not now.cards_down:
        possible = _possible_counts(players, now)
        if not possible & goal:
            return False
        if not possible & ~goal:
            return True

    is_maker = _is_maker(players, now.turn)
    untried = _worth_trying(players, now)
    card = _first_to_try(players, now, untried)
    while card:
        after = _after(players, now, card)
        makers_took_it = not after.cards_down and _is_maker(players, after.winner)
        next_goal = goal >> 1 if makers_took_it else goal
        if _can_force(players, after, next_goal) == is_maker:
            return is_maker
        untried ^= card
        card = _lowest(untried)
    return not is_maker


@njit
def _in_pairs(firsts: int, seconds: int, in_play: int, order: Sequence[int]) -> int:
    """The first and second copies of some cards, from the core's bits to those of the search."""
    cards = 0
    pair = 1
    for card in order:
        if card & firsts:
            cards |= pair
        if card & seconds:
            cards |= pair << 1
        if card & in_play:
            pair <<= 2
    return cards


@compiled
def hardest_goal(
    order: Sequence[int],
    trumps: int,
    goals: Sequence[int],
    makers: int,
    trick_size: int,
    firsts: tuple[int, ...],
    seconds: tuple[int, ...],
    tricks_won: int,
    tricks_left: int,
    cards_down: int,
    led: int,
    best: int,
    winner: int,
) -> int:
    """The place of the last goal that the makers can force. Each is harder than the one before.

    Here the cards have the core's bits. ``order`` has those of the whole deck and the fences, as
    the pairs are to lie. ``firsts`` and ``seconds`` have the copies that each of six players holds.
    """
    in_play = FENCE | best | led
    for player in range(trick_size):
        in_play |= firsts[player] | seconds[player]

    def cards_of(player: int) -> int:
        return _in_pairs(firsts[player], seconds[player], in_play, order)

    # Numba passes a tuple far faster than a list, but must know its length.
    held = cards_of(0), cards_of(1), cards_of(2), cards_of(3), cards_of(4), cards_of(5)
    unplayed = 0
    makers_cards = 0
    for player in range(trick_size):
        unplayed |= held[player]
        if (makers >> player) & 1:
            makers_cards |= held[player]
    trumps = _in_pairs(trumps & in_play, trumps & in_play, in_play, order)
    fences = _in_pairs(FENCE, 0, in_play, order)
    players = Players(held, trick_size, makers, makers_cards, trumps, fences)

    beaters = 0
    if cards_down:
        led = _lane_of(_in_pairs(led, 0, in_play, order), fences)
        beaters = _beating(_in_pairs(best, 0, in_play, order), led, trumps)
    now = Moment(unplayed, tricks_left, 0, cards_down, led, beaters, winner)
    forced = 0  # the first goal asks nothing
    while forced + 1 < len(goals):
        if not _can_force(players, now, goals[forced + 1] >> tricks_won):
            break
        forced += 1
    return forced
