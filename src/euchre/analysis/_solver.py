"""Best play with every card seen. All that comes before the first lead is played by the core."""

from __future__ import annotations

from typing import Any, TypeAlias

from .. import Action, Game, HandState, Phase, Unsupported, legal_actions
from .._cards.masks import Mask
from .._moving.moves import moved
from .._stages.exchanging import Parting
from .._stages.stage import Stage
from .._states.facts import course_of
from .._states.hand import holdings_of
from ._endgame import solved_points, team_margin
from ._states import hand_in

MOST_SOLVED_CARDS = 24  # still to be played
MOST_SOLVED_TRICKS = 8
MOST_EXCHANGES = 2000  # ways to make the gifts and discards that are still to come

_Known: TypeAlias = dict[tuple[Stage, tuple[Mask, ...]], tuple[int, ...]]


def solve(hand: HandState | Game) -> tuple[int, ...]:
    """Find the result when both sides play their best with every card seen.

    Once trump is made, it is exact for up to 24 cards and 8 tricks still to be played, and 2,000
    ways to make the gifts and discards that remain. It solves the bidding too, except with more
    than two sides, an auction, a ``widow``, ``go_under`` or ``partners_best``.

    :param hand: A hand, or a game with one.
    :returns: The points by seat.
    :raises Unsupported: Past those limits, where three or more sides score apart as in Buck Euchre,
        before a partner has been called, and under a house rule on what is legal or on the points.

    >>> solve(apply(new_hand(seed=1), "pass", "order"))
    (2, 0, 2, 0)
    """
    return _best_points(_solvable(hand))


def action_values(hand: HandState | Game) -> dict[Action | Any, int]:
    """Solve every legal action, with every card seen.

    :param hand: A hand, or a game with one.
    :returns: For each action, the mover's points less the other side's, as `solve` finds them.
        An action's text serves as its key.
    :raises Unsupported: If the hand is past the limits of `solve`.

    >>> action_values(apply(new_hand(seed=1), "pass"))
    {Pass(): 2, OrderUp(): 2, OrderUp(alone=True): 1}
    """
    hand, values = _solvable(hand), {}
    known: _Known = {}
    for action in legal_actions(hand):
        after = moved(hand, action)
        assert hand.turn is not None
        values[action] = _margin(_best_points(after, known), hand.turn, after)
    return values


def _solvable(state: HandState | Game) -> HandState:
    hand = hand_in(state, HandState, "hand")
    if hand.is_over:
        return hand
    form = course_of(hand).form
    form.house.refuse("the solver", "forbids", "forbids_with", "points")
    if hand.contract is None:
        form.house.refuse("the solver", "redeals")
    if form.scores_apart:
        why = "no play is best for one of them whatever the others do"
        raise Unsupported(f"{len(form.sides)} sides that score apart cannot be solved: {why}")
    is_big = form.tricks > MOST_SOLVED_TRICKS or form.players * form.tricks > MOST_SOLVED_CARDS
    if (phase := hand.phase) is Phase.BIDDING:
        _check_bidding(hand)
    elif phase is Phase.PREPARING and not hand.defenders:
        raise Unsupported("nobody has a team until the partner is called: solve a later position")
    elif is_big or phase is Phase.PREPARING:
        _check_size(hand)
    return hand


def _check_bidding(hand: HandState) -> None:
    rules, form = hand.rules, course_of(hand).form
    obstacles = {
        "an auction": not form.has_upcard,
        f"{len(form.sides)} sides": len(form.sides) > 2,
        f"{rules.players} players": rules.players * form.tricks > MOST_SOLVED_CARDS,
        "a widow": rules.widow,
        "go_under": rules.go_under,
        "partners_best": rules.partners_best,
    }
    for name, is_present in obstacles.items():
        if is_present:
            raise Unsupported(f"the bidding cannot be solved with {name}: make trump first")


def _check_size(hand: HandState) -> None:
    ways = orders = 1
    while hand.phase is Phase.PREPARING:
        if isinstance(stage := course_of(hand).stage, Parting):
            ways, orders = ways * hand.holding_sizes[stage.turn], orders * stage.count
        hand = moved(hand, legal_actions(hand)[0])
    out = hand.contract.sitting_out if hand.contract else ()
    sizes = [size for seat, size in enumerate(hand.holding_sizes) if seat not in out]
    for size, most, name in (
        (sum(sizes), MOST_SOLVED_CARDS, "cards to play"),
        (max(sizes), MOST_SOLVED_TRICKS, "tricks to play"),
        (ways // orders, MOST_EXCHANGES, "ways to give and discard"),
    ):
        if size > most:
            raise Unsupported(
                f"this hand has {size:,} {name}, and the solver takes {most:,} at most: "
                "solve a later position"
            )


def _best_points(hand: HandState, known: _Known | None = None) -> tuple[int, ...]:
    if (seat := hand.turn) is None:
        assert hand.points
        return hand.points
    course, holdings = course_of(hand), holdings_of(hand)
    if known is None and course.phase is Phase.PLAYING:
        return solved_points(course, holdings)
    known = {} if known is None else known
    # Before the first lead, discards in any order come to the same position.
    if points := known.get(key := (course.stage, tuple(holdings))):
        return points
    if hand.phase is Phase.PLAYING:
        points = solved_points(course, holdings)
    else:
        results = [
            (_best_points(after := moved(hand, a), known), after) for a in legal_actions(hand)
        ]
        points = max(results, key=lambda result: _margin(result[0], seat, result[1]))[0]
    known[key] = points
    return points


def _margin(points: tuple[int, ...], seat: int, hand: HandState) -> int:
    team = next((team for team in (hand.makers, hand.defenders) if seat in team), (seat,))
    return int(team_margin(points, seat, team))
