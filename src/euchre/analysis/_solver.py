"""Best play with every card seen. All that comes before the first lead is played by the core."""

from .. import Action, Game, HandState, Phase, Unsupported, legal_actions
from .._kernel import course_of, form_of, holdings_of, moved
from ._endgame import Endgame
from ._states import hand_in


def solve(hand: HandState | Game) -> tuple[int, ...]:
    """By seat, the points when both sides play their best with every card seen.

    It is exact once trump is made. During the bidding it is :exc:`~euchre.Unsupported` for
    three players, Bid Euchre, ``go_under`` and ``partners_best``. Of a game, it solves
    :attr:`~euchre.Game.hand`.

    >>> solve(apply(new_hand(seed=1), "pass", "order"))
    (2, 0, 2, 0)
    """
    return _best_points(_solvable(hand))


def action_values(hand: HandState | Game) -> dict[Action, int]:
    """For each legal action, the mover's points less the other side's, as :func:`solve` finds them.

    >>> action_values(apply(new_hand(seed=1), "pass"))
    {Pass(): 2, OrderUp(): 2, OrderUp(alone=True): 1}
    """
    hand, values = _solvable(hand), {}
    for action in legal_actions(hand):
        after = moved(hand, action)
        assert hand.turn is not None
        values[action] = _margin(_best_points(after), hand.turn, after)
    return values


def _solvable(state: HandState | Game) -> HandState:
    hand = hand_in(state, HandState, "hand")
    if hand.phase is not Phase.BIDDING:
        return hand
    rules = hand.rules
    obstacles = {
        "three players": len(form_of(rules).sides) > 2,
        "an auction": rules.auction,
        "go_under": rules.go_under,
        "partners_best": rules.partners_best,
    }
    for name, is_present in obstacles.items():
        if is_present:
            raise Unsupported(f"the bidding cannot be solved with {name}: make trump first")
    return hand


def _best_points(hand: HandState) -> tuple[int, ...]:
    if hand.turn is None:
        assert hand.points
        return hand.points
    if hand.phase is Phase.PLAYING:
        return Endgame(course_of(hand)).points(holdings_of(hand))
    results = [(_best_points(after := moved(hand, a)), after) for a in legal_actions(hand)]
    seat = hand.turn
    return max(results, key=lambda result: _margin(result[0], seat, result[1]))[0]


def _margin(points: tuple[int, ...], seat: int, hand: HandState) -> int:
    """A seat's points less those of the other side in this hand."""
    rules, contract = hand.rules, hand.contract
    opponent = (seat + 1) % rules.players
    if contract and seat not in form_of(rules).side_of(contract.maker):
        opponent = contract.maker
    return points[seat] - points[opponent]
