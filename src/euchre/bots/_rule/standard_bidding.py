"""Bidding in the standard game: the action whose prospects are worth most, and why."""

import attrs

from ... import Action, Call, OrderUp, Pass, Suit
from ..._kernel import Course, Mask, trump_name
from .._advice import Advice
from .making import does_alone_pay, trump_of
from .prospects import bid_values, prospects
from .stakes import GameStakes, Stakes


def worthwhile(course: Course, legal: tuple[Action, ...], stakes: Stakes) -> tuple[Action, ...]:
    """The actions, less those that go alone by choice when the game makes that pointless."""
    if not isinstance(stakes, GameStakes) or does_alone_pay(course, stakes):
        return legal
    ways = [action for action in legal if isinstance(action, OrderUp | Call) and not action.alone]
    pointless = [attrs.evolve(way, alone=True) for way in ways]
    return tuple(action for action in legal if action not in pointless)


def best_bid(course: Course, holding: Mask, legal: tuple[Action, ...], stakes: Stakes) -> Action:
    values = bid_values(course, holding, worthwhile(course, legal, stakes), stakes)
    return max(values, key=values.__getitem__)


def bid_advice(course: Course, holding: Mask, legal: tuple[Action, ...], stakes: Stakes) -> Advice:
    action = best_bid(course, holding, legal, stakes)
    why = _why(course, holding, legal, action)
    if isinstance(stakes, GameStakes) and action != best_bid(course, holding, legal, Stakes()):
        why += ", and at this score that is the best chance to win the game"
    return Advice(action, why)


def _why(course: Course, holding: Mask, legal: tuple[Action, ...], action: Action) -> str:
    def chances(bid: OrderUp | Call) -> list[float]:
        trump = trump_of(bid, course)
        assert isinstance(trump, Suit)
        return prospects(course, holding, trump)[bid.alone]

    def makes(bid: OrderUp | Call) -> str:
        who, trump = "you" if bid.alone else "your side", trump_name(trump_of(bid, course))
        return f"{who} would make {trump}{' alone' * bid.alone} {_often(1 - chances(bid)[0])}"

    if isinstance(action, OrderUp | Call):
        sweeps = f", and take all five {_often(chances(action)[2])}" * action.alone
        if Pass() not in legal:
            return f"you must name trump, and {makes(action)}{sweeps}"
        return (
            makes(action) + sweeps + ", but passing would cost more" * (chances(action)[0] > 1 / 3)
        )
    bids = [bid for bid in legal if isinstance(bid, OrderUp | Call)]
    if not bids:
        return "there is no suit that you may make trump"
    safest = min([bid for bid in bids if not bid.alone] or bids, key=lambda bid: chances(bid)[0])
    only = "you may order only alone, and " * safest.alone
    if chances(safest)[0] > 1 / 3:
        return f"{only}{makes(safest)}, and passing risks less"
    hope = "the others may be euchred, or you may get to name a better suit"
    if course.stage.setting.dealer in course.stage.form.partners_of(course.stage.seat):
        hope = "your partner can still make it, perhaps alone"
    elif not course.stage.shows_upcard:
        hope = "your partner may do better, or the others may be euchred"
    return f"{only}{makes(safest)}, but you can expect more by passing: {hope}"


def _often(chance: float) -> str:
    if not 0.05 < chance < 0.95:
        return "almost always" if chance > 0.5 else "hardly ever"
    return f"about {round(chance * 20) * 5}% of the time"
