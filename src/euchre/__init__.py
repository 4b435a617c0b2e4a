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
    Claim,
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
from ._course.history import Outcome, Trick
from ._house.rule import HouseRule
from ._moving.legality import legal_actions
from ._rules.form import side_of
from ._rules.options import Auction, Buck, Scoring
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
from ._rulings import SameGame, adjust, claim, concede, forfeit, renege, void_hand
from ._saves.functions import SameSave, from_dict, from_json, json_schema, to_dict, to_json
from ._saves.schema import Saveable
from ._score_keeping import score_contract, score_hand
from ._stages.contract import Contract
from ._stages.stage import Decision, Phase
from ._starting.dealing import deal_cards, deal_with, new_game, new_hand, next_hand
from ._starting.endgames import new_endgame
from ._starting.own_cards import History, new_view
from ._starting.shuffling import cut, deck, new_seed, shuffle, trumps
from ._states.any_state import SameState, State
from ._states.deal import Deal
from ._states.game import Game, GameView
from ._states.hand import HandState
from ._states.view import View
from ._verbs import apply, hand_of, submit, undo, view

__version__ = "0.4.0"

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
    "Claim",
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
    "claim",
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
