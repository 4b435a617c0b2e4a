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
    OrderUp,
    Play,
    Renege,
    Rules,
    Scoring,
    Trick,
    Trump,
    View,
    deck,
    view,
)
from .._actions.actions import AnyAction
from .._rules.sizes import MOST_CALLS, MOST_PLAYERS, MOST_TRICKS, UNDER
from ._strategies import BUCKS, HOUSE, SCORINGS, auctions, deals, games, hands, rules


def strategy_for(kind: Any) -> st.SearchStrategy[Any]:
    if kind in get_args(AnyAction):
        return st.builds(kind, *_ARGUMENTS.get(kind, ()))
    return _VALUES.get(kind, _ACTIONS)


def _seen(state: Any) -> st.SearchStrategy[Any]:
    seats = st.sampled_from([*range(state.rules.players), None])
    return seats.map(lambda seat: view(state, seat))


_CARD = st.sampled_from([*deck(Rules(lowest_rank=7)), JOKER])
_TRUMP = st.sampled_from([trump for kind in get_args(Trump) for trump in kind])
_SEAT, _FLAG = st.integers(0, MOST_PLAYERS - 1), st.booleans()
_ARGUMENTS: dict[type, tuple[st.SearchStrategy[Any], ...]] = {
    **dict.fromkeys([Play, Discard, Give, CallPartner, Renege], (_CARD,)),
    OrderUp: (_FLAG,),
    Call: (_TRUMP, _FLAG),
    GoUnder: (st.lists(_CARD, min_size=UNDER, max_size=UNDER, unique=True),),
    Bid: (st.integers(1, MOST_TRICKS), st.none() | _TRUMP),
    Moon: (st.integers(0, MOST_CALLS), st.none() | _TRUMP),
    Concede: (_SEAT,),
    Claim: (st.lists(_CARD, min_size=1, max_size=5, unique=True),),
    Hidden: (st.sampled_from(["discard", "give", "go under"]),),
}
_ACTIONS = st.sampled_from(get_args(AnyAction)).flatmap(strategy_for)
_IN_PLAY = hands(rules(), phase="playing")
_VALUES: dict[type, st.SearchStrategy[Any]] = {
    Card: _CARD,
    Rules: rules(),
    Scoring: SCORINGS,
    Auction: auctions(MOST_TRICKS, MOST_CALLS),
    Buck: BUCKS,
    HouseRule: HOUSE,
    Deal: deals(rules()),
    HandState: hands(rules()),
    View: hands(rules()).flatmap(_seen),
    Game: games(rules()),
    GameView: games(rules()).flatmap(_seen),
    Contract: _IN_PLAY.map(lambda hand: hand.contract),
    Trick: _IN_PLAY.map(lambda hand: hand.trick or next(iter(hand.tricks), None)).filter(bool),
}
