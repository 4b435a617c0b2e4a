"""Best play with every card seen. All that comes before the first lead is played by the core."""

from .._actions import Action
from .._arguments import instance
from .._contract import makers
from .._errors import Unsupported
from .._hand import HandState, moved
from .._moves import legal_actions
from .._seats import teams
from .._stage import Phase
from .._table import Table
from .._tricks import TrickPlay
from ._endgame import Endgame


def solve(hand: HandState) -> tuple[int, ...]:
    """By seat, the points when both sides play their best with every card seen.

    It is exact once trump is made. During the bidding it is :exc:`~euchre.Unsupported` for
    three players, Bid Euchre, ``go_under`` and ``partners_best``.

    >>> solve(apply(new_hand(seed=1), "pass", "order"))
    (2, 0, 2, 0)
    """
    if instance(hand, HandState, "hand").turn is not None and type(hand._stage) is TrickPlay:
        return Endgame(hand).points(hand._layout[0])
    _check_solvable(hand)
    return _best_points(hand)


def action_values(hand: HandState) -> dict[Action, int]:
    """For each legal action, the mover's points less the other side's, as :func:`solve` finds them.

    >>> action_values(apply(new_hand(seed=1), "pass"))
    {Pass(): 2, OrderUp(): 2, OrderUp(alone=True): 1}
    """
    _check_solvable(instance(hand, HandState, "hand"))
    values = {}
    for action in legal_actions(hand):
        after = moved(hand, action)
        assert hand.turn is not None
        values[action] = margin(_best_points(after), hand.turn, after)
    return values


def _check_solvable(hand: HandState) -> None:
    rules = hand.rules
    obstacles = {
        "three players": len(teams(rules)) > 2,
        "an auction": rules.auction,
        "go_under": rules.go_under,
        "partners_best": rules.partners_best,
    }
    for name, is_present in obstacles.items():
        if is_present and hand.phase is Phase.BIDDING:
            raise Unsupported(f"the bidding cannot be solved with {name}: make trump first")


def _best_points(hand: HandState) -> tuple[int, ...]:
    if hand.turn is None:
        assert hand.points
        return hand.points
    if type(hand._stage) is TrickPlay:
        return Endgame(hand).points(hand._layout[0])
    results = [(_best_points(after := moved(hand, a)), after) for a in legal_actions(hand)]
    seat = hand.turn
    return max(results, key=lambda result: margin(result[0], seat, result[1]))[0]


def margin(points: tuple[int, ...], seat: int, table: Table) -> int:
    """A seat's points less those of the other side at this table."""
    rules, contract = table._stage.setting.rules, table._stage.contract
    opponent = (seat + 1) % rules.players
    if contract and seat not in makers(contract, rules):
        opponent = contract.maker
    return points[seat] - points[opponent]
