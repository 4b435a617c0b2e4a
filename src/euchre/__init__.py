"""The rules of Euchre, as immutable values and pure functions.

>>> hand = new_hand(seed=1)
>>> while not hand.is_over:
...     hand = apply(hand, legal_actions(hand)[-1])
>>> hand.points
(2, 0, 2, 0)
"""

from ._actions import (
    Action,
    Bid,
    Call,
    Discard,
    Give,
    GoAlone,
    GoUnder,
    Hidden,
    Moon,
    OrderUp,
    Pass,
    Play,
    Redeal,
    Renege,
)
from ._cards import JOKER, Card, NoTrump, Rank, Suit, parse_cards
from ._contract import Contract
from ._dealing import Deal, deal_cards
from ._errors import (
    EuchreError,
    IllegalAction,
    InvalidDeal,
    InvalidRules,
    ParseError,
    Reason,
    Unsupported,
)
from ._game import Game, GameView, new_game, next_hand
from ._hand import HandState, new_hand
from ._loading import from_dict, from_json
from ._moves import apply, legal_actions, renege, undo, view
from ._notation import parse_action
from ._ranking import effective_suit, legal_cards, sort_cards, trick_winner
from ._rules import (
    BID_EUCHRE,
    BRITISH,
    PEPPER,
    PRESETS,
    STANDARD,
    THREE_HANDED,
    TOURNAMENT,
    TWO_HANDED,
    Auction,
    Rules,
    Scoring,
)
from ._saving import to_dict, to_json
from ._scoring import score_hand
from ._shuffling import cut, deck, new_seed, shuffle
from ._stage import Phase
from ._tricks import Trick
from ._view import View

__version__ = "0.1.0"

__all__ = [
    "BID_EUCHRE",
    "BRITISH",
    "JOKER",
    "PEPPER",
    "PRESETS",
    "STANDARD",
    "THREE_HANDED",
    "TOURNAMENT",
    "TWO_HANDED",
    "Action",
    "Auction",
    "Bid",
    "Call",
    "Card",
    "Contract",
    "Deal",
    "Discard",
    "EuchreError",
    "Game",
    "GameView",
    "Give",
    "GoAlone",
    "GoUnder",
    "HandState",
    "Hidden",
    "IllegalAction",
    "InvalidDeal",
    "InvalidRules",
    "Moon",
    "NoTrump",
    "OrderUp",
    "ParseError",
    "Pass",
    "Phase",
    "Play",
    "Rank",
    "Reason",
    "Redeal",
    "Renege",
    "Rules",
    "Scoring",
    "Suit",
    "Trick",
    "Unsupported",
    "View",
    "apply",
    "cut",
    "deal_cards",
    "deck",
    "effective_suit",
    "from_dict",
    "from_json",
    "legal_actions",
    "legal_cards",
    "new_game",
    "new_hand",
    "new_seed",
    "next_hand",
    "parse_action",
    "parse_cards",
    "renege",
    "score_hand",
    "shuffle",
    "sort_cards",
    "to_dict",
    "to_json",
    "trick_winner",
    "undo",
    "view",
]
