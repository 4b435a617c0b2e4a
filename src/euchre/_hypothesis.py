"""What Hypothesis runs as it is imported, so that ``st.from_type`` knows the public types.

It stands outside `euchre.testing`, which may itself be what is importing Hypothesis.
"""

from typing import Any, get_args

from . import (
    Action,
    Auction,
    Buck,
    Card,
    Contract,
    Deal,
    Game,
    GameView,
    HandState,
    HouseRule,
    Rules,
    Scoring,
    Trick,
    View,
)
from ._kernel import AnyAction


def register() -> None:
    from hypothesis import strategies

    def strategy(kind: type) -> Any:
        from .testing._by_type import strategy_for

        return strategy_for(kind)

    values: Any = Card, Deal, Contract, Trick, Rules, Scoring, Auction, Buck, HouseRule
    moving: Any = HandState, View, Game, GameView, Action, *get_args(AnyAction)
    for kind in values + moving:
        strategies.register_type_strategy(kind, strategy)
