"""The rules of Euchre, as immutable values and pure functions.

`new_hand` and `new_game` start play, `legal_actions` lists the moves, and `apply` makes one. `view`
gives what one seat knows, `Rules` sets the table's options, and `to_json` saves any of them.
Bots, words, events, pictures, records and the rest are modules to import, such as `euchre.bots`.

>>> hand = new_hand(seed=1)
>>> while not hand.is_over:
...     hand = apply(hand, legal_actions(hand)[-1])
>>> hand.points
(2, 0, 2, 0)
"""

from ._actions.actions import (
    Action,
    ActionLike,
    Bid,
    Call,
    CallPartner,
    Concede,
    Discard,
    Drop,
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
    Stay,
)
from ._actions.parsing import parse_action
from ._actions.refusal import IllegalAction, Reason
from ._base.errors import EuchreError, InvalidDeal, InvalidRules, ParseError, Unsupported
from ._cards.card import JOKER, Card, CardLike, CardsLike, NoTrump, Rank, Suit, Trump, parse_cards
from ._cards.ranking import (
    beats,
    card_strength,
    effective_suit,
    is_trump,
    left_bower,
    right_bower,
    sort_cards,
)
from ._cards.tricks import legal_cards, trick_winner
from ._course.outcome import Outcome
from ._course.score_keeping import score_contract
from ._course.scoring import score_hand
from ._course.trick_history import Trick
from ._game.game import Game, GameView, new_game, next_hand
from ._game.own_game import History, new_view
from ._hand.deal import Deal, deal_cards
from ._hand.dealing import new_hand
from ._hand.setting_up import deal_with, new_endgame
from ._hand.shuffling import cut, deck, new_seed, shuffle, trumps
from ._hand.state import HandState
from ._rules.form import side_of
from ._rules.groups import Auction, Buck, Scoring
from ._rules.house import HouseRule
from ._rules.rules import (
    BID_EUCHRE,
    BRITISH,
    BUCK,
    DOUBLE_DECK,
    FIVE_HANDED,
    PEPPER,
    PRESETS,
    SIX_HANDED,
    STANDARD,
    THREE_HANDED,
    THREE_HANDED_DUMMY,
    TOURNAMENT,
    TWO_HANDED,
    CalledPartner,
    DefendAlone,
    LonerLead,
    Rules,
)
from ._rulings import SameGame, adjust, concede, forfeit, renege, void_hand
from ._saves.functions import SameSave, from_dict, from_json, json_schema, to_dict, to_json
from ._saves.types import Saveable
from ._seen.view import View
from ._stages.contract import Contract
from ._stages.stage import Decision, Phase
from ._verbs import SameState, State, apply, hand_of, legal_actions, submit, undo, view

__version__ = "0.3.0"

__all__ = [
    "BID_EUCHRE",
    "BRITISH",
    "BUCK",
    "DOUBLE_DECK",
    "FIVE_HANDED",
    "JOKER",
    "PEPPER",
    "PRESETS",
    "SIX_HANDED",
    "STANDARD",
    "THREE_HANDED",
    "THREE_HANDED_DUMMY",
    "TOURNAMENT",
    "TWO_HANDED",
    "Action",
    "ActionLike",
    "Auction",
    "Bid",
    "Buck",
    "Call",
    "CallPartner",
    "CalledPartner",
    "Card",
    "CardLike",
    "CardsLike",
    "Concede",
    "Contract",
    "Deal",
    "Decision",
    "DefendAlone",
    "Discard",
    "Drop",
    "EuchreError",
    "Game",
    "GameView",
    "Give",
    "GoAlone",
    "GoUnder",
    "HandState",
    "Hidden",
    "History",
    "HouseRule",
    "IllegalAction",
    "InvalidDeal",
    "InvalidRules",
    "LonerLead",
    "Moon",
    "NoTrump",
    "OrderUp",
    "Outcome",
    "ParseError",
    "Pass",
    "Phase",
    "Play",
    "Rank",
    "Reason",
    "Redeal",
    "Renege",
    "Rules",
    "SameGame",
    "SameSave",
    "SameState",
    "Saveable",
    "Scoring",
    "State",
    "Stay",
    "Suit",
    "Trick",
    "Trump",
    "Unsupported",
    "View",
    "adjust",
    "apply",
    "beats",
    "card_strength",
    "concede",
    "cut",
    "deal_cards",
    "deal_with",
    "deck",
    "effective_suit",
    "forfeit",
    "from_dict",
    "from_json",
    "hand_of",
    "is_trump",
    "json_schema",
    "left_bower",
    "legal_actions",
    "legal_cards",
    "new_endgame",
    "new_game",
    "new_hand",
    "new_seed",
    "new_view",
    "next_hand",
    "parse_action",
    "parse_cards",
    "renege",
    "right_bower",
    "score_contract",
    "score_hand",
    "shuffle",
    "side_of",
    "sort_cards",
    "submit",
    "to_dict",
    "to_json",
    "trick_winner",
    "trumps",
    "undo",
    "view",
    "void_hand",
]
