"""A strategy for each public type, under any rules."""

from typing import Any, get_args

from hypothesis import strategies as st

from .. import (
    JOKER,
    Auction,
    Bid,
    Buck,
    Call,
    CallPartner,
    Card,
    Claim,
    Concede,
    Contract,
    Deal,
    Discard,
    Game,
    GameView,
    Give,
    GoUnder,
    HandState,
    Hidden,
    HouseRule,
    Moon,
    NoTrump,
    OrderUp,
    Play,
    Renege,
    Rules,
    Scoring,
    Suit,
    Trick,
    View,
    deck,
    view,
)
from .._actions.actions import AnyAction
from .._rules.sizes import MOST_CALLS, MOST_PLAYERS, MOST_TRICKS, UNDER
from ._rule_strategies import BUCKS, HOUSE_RULES, SCORINGS, auctions
from ._strategies import deals, games, hands, rules

_KINDS_OF_ACTION = get_args(AnyAction)
_MOST_CARDS_CLAIMED = 5


def strategy_for(kind: type) -> st.SearchStrategy[Any]:
    if kind in _KINDS_OF_ACTION:
        arguments = _ARGUMENTS_OF_ACTION.get(kind, ())
        return st.builds(kind, *arguments)
    if kind in _STRATEGY_OF_TYPE:
        return _STRATEGY_OF_TYPE[kind]
    return _ANY_ACTION  # The only type that is left is `Action` itself.


def _views_of(state: HandState | Game) -> st.SearchStrategy[View | GameView]:
    viewers = st.sampled_from([*range(state.rules.players), None])
    return viewers.map(lambda seat: view(state, seat))


def _any_trick_of(hand: HandState) -> Trick | None:
    """The trick on the table, or else the first that was played, if there is either."""
    if hand.trick:
        return hand.trick
    if hand.tricks:
        return hand.tricks[0]
    return None


_CARD = st.sampled_from([*deck(Rules(lowest_rank=7)), JOKER])
_TRUMP = st.sampled_from([*Suit, *NoTrump])
_SEAT = st.integers(0, MOST_PLAYERS - 1)
_ALONE = st.booleans()

# A kind of action that is not listed takes no arguments.
_ARGUMENTS_OF_ACTION: dict[type, tuple[st.SearchStrategy[Any], ...]] = {
    Play: (_CARD,),
    Discard: (_CARD,),
    Give: (_CARD,),
    CallPartner: (_CARD,),
    Renege: (_CARD,),
    OrderUp: (_ALONE,),
    Call: (_TRUMP, _ALONE),
    GoUnder: (st.lists(_CARD, min_size=UNDER, max_size=UNDER, unique=True),),
    Bid: (st.integers(1, MOST_TRICKS), st.none() | _TRUMP),
    Moon: (st.integers(0, MOST_CALLS), st.none() | _TRUMP),
    Concede: (_SEAT,),
    Claim: (st.lists(_CARD, min_size=1, max_size=_MOST_CARDS_CLAIMED, unique=True),),
    Hidden: (st.sampled_from(["discard", "give", "go under"]),),
}
_ANY_ACTION = st.sampled_from(_KINDS_OF_ACTION).flatmap(strategy_for)

_HAND_IN_PLAY = hands(rules(), phase="playing")
_STRATEGY_OF_TYPE: dict[type, st.SearchStrategy[Any]] = {
    Card: _CARD,
    Rules: rules(),
    Scoring: SCORINGS,
    Auction: auctions(MOST_TRICKS, MOST_CALLS),
    Buck: BUCKS,
    HouseRule: HOUSE_RULES,
    Deal: deals(rules()),
    HandState: hands(rules()),
    View: hands(rules()).flatmap(_views_of),
    Game: games(rules()),
    GameView: games(rules()).flatmap(_views_of),
    Contract: _HAND_IN_PLAY.map(lambda hand: hand.contract),
    Trick: _HAND_IN_PLAY.map(_any_trick_of).filter(bool),
}
