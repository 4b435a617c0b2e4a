"""Best play with every card seen. All that comes before the first lead is played by the core."""

from __future__ import annotations

from typing import Any, TypeAlias

from .. import Action, Game, HandState, Phase, Unsupported, legal_actions, side_of
from .._cards.masks import Mask
from .._moving.moves import moved
from .._stages.exchanging import Parting
from .._stages.stage import Stage
from .._states.facts import course_of
from .._states.hand import holdings_of
from ._endgame import solved_points, team_margin
from ._states import hand_in

MOST_SOLVED_CARDS = 24  # still to be played; the search has no bits for more
MOST_SOLVED_TRICKS = 8
MOST_EXCHANGES = 2000  # ways to make the gifts and discards that are still to come

# The points of the positions that have been solved, by their stage and holdings.
_Solved: TypeAlias = dict[tuple[Stage, tuple[Mask, ...]], tuple[int, ...]]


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
    return _best_points(_solvable(hand), solved={})


def action_values(hand: HandState | Game) -> dict[Action | Any, int]:
    """Solve every legal action, with every card seen.

    :param hand: A hand, or a game with one.
    :returns: For each action, the mover's points less the other side's, as `solve` finds them.
        An action's text serves as its key.
    :raises Unsupported: If the hand is past the limits of `solve`.

    >>> action_values(apply(new_hand(seed=1), "pass"))
    {Pass(): 2, OrderUp(): 2, OrderUp(alone=True): 1}
    """
    position = _solvable(hand)
    seat = position.turn
    if seat is None:
        return {}
    solved: _Solved = {}
    values = {}
    for action in legal_actions(position):
        after = moved(position, action)
        points = _best_points(after, solved)
        values[action] = _margin(points, seat, after)
    return values


def _solvable(state: HandState | Game) -> HandState:
    """The hand of a state, if it is within the limits of the solver."""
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

    phase = hand.phase
    if phase is Phase.BIDDING:
        _check_bidding(hand)
    elif phase is Phase.PREPARING:
        if not hand.defenders:
            raise Unsupported(
                "nobody has a team until the partner is called: solve a later position"
            )
        _check_size(hand)
    elif form.tricks > MOST_SOLVED_TRICKS or form.players * form.tricks > MOST_SOLVED_CARDS:
        _check_size(hand)  # a smaller game is within the limits at every card
    return hand


def _check_bidding(hand: HandState) -> None:
    rules = hand.rules
    form = course_of(hand).form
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
    """Refuse a hand that has too much left in it, taking the first choice until play begins."""
    sequences = 1  # of the cards that are still to be given or discarded, one at a time
    orders = 1  # in which the same cards can be given or discarded
    while hand.phase is Phase.PREPARING:
        stage = course_of(hand).stage
        if isinstance(stage, Parting):
            sequences *= hand.holding_sizes[stage.turn]
            orders *= stage.count
        hand = moved(hand, legal_actions(hand)[0])

    sitting_out = hand.contract.sitting_out if hand.contract else ()
    sizes = [size for seat, size in enumerate(hand.holding_sizes) if seat not in sitting_out]
    _check_limit(sum(sizes), MOST_SOLVED_CARDS, "cards to play")
    _check_limit(max(sizes), MOST_SOLVED_TRICKS, "tricks to play")
    _check_limit(sequences // orders, MOST_EXCHANGES, "ways to give and discard")


def _check_limit(count: int, most: int, things: str) -> None:
    if count > most:
        raise Unsupported(
            f"this hand has {count:,} {things}, and the solver takes {most:,} at most: "
            "solve a later position"
        )


def _best_points(hand: HandState, solved: _Solved) -> tuple[int, ...]:
    """By seat, the points under best play. What is found is added to ``solved``."""
    seat = hand.turn
    if seat is None:
        assert hand.points
        return hand.points
    course = course_of(hand)
    holdings = holdings_of(hand)
    # Before the first lead, discards in any order come to the same position.
    key = (course.stage, tuple(holdings))
    points = solved.get(key)
    if points is None:
        if course.phase is Phase.PLAYING:
            points = solved_points(course, holdings)
        else:
            points = _points_of_best_action(hand, seat, solved)
        solved[key] = points
    return points


def _points_of_best_action(hand: HandState, seat: int, solved: _Solved) -> tuple[int, ...]:
    """Of actions that are equally good for the seat to act, the first is taken."""
    points_by_margin: dict[int, tuple[int, ...]] = {}
    for action in legal_actions(hand):
        after = moved(hand, action)
        points = _best_points(after, solved)
        points_by_margin.setdefault(_margin(points, seat, after), points)
    return points_by_margin[max(points_by_margin)]


def _margin(points: tuple[int, ...], seat: int, hand: HandState) -> int:
    """A seat's points less those of the seats that are against it."""
    return team_margin(points, seat, _team_of(seat, hand))


def _team_of(seat: int, hand: HandState) -> tuple[int, ...]:
    """Until there are makers and defenders, a seat stands with its side."""
    if seat in hand.makers:
        return hand.makers
    if seat in hand.defenders:
        return hand.defenders
    return side_of(seat, hand.rules)
