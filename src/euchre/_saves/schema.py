"""What each kind of save holds, key by key. `docs/saving.md` describes the same for users.

The options take their keys from their fields, in `options`. The rest follows this file and not the
classes, so a new field of a state changes nothing until it is named here. The keys of version 1
stay as they are for good. A new one is marked `added`, and every save from before it still loads.
A new version is needed only if a key must change its meaning.
"""

from typing import Any, NamedTuple, TypeAlias, get_args

from .._cards.card import ALL_CARDS, NoTrump, Suit
from .._cards.masks import cards_in
from .._course.history import Outcome, Trick
from .._moving.legality import legal_actions
from .._rules.rules import Rules
from .._stages.contract import Contract
from .._stages.stage import Decision, Phase
from .._states.facts import course_of
from .._states.game import Game, GameFacts, GameView, outline
from .._states.hand import HandState
from .._states.log import RulingKind
from .._states.view import View
from .options import SUIT
from .shapes import (
    FLAG,
    NUMBER,
    TEXT,
    Amounts,
    Key,
    ListOf,
    Object,
    OrNull,
    SeatAndAction,
    Text,
    added,
)

FORMAT = "euchre"
VERSION = 1
LONGEST = 32 * 2**20  # characters of JSON

Saveable: TypeAlias = HandState | Game | View | GameView | Rules

TYPES: dict[str, type[Saveable]] = {
    "rules": Rules,
    "hand": HandState,
    "view": View,
    "game": Game,
    "game_view": GameView,
}

CARD = Text("Card", ALL_CARDS)
ACTION = TEXT
_NUMBERS = ListOf(NUMBER)
_CARDS = ListOf(CARD)
_HISTORY = ListOf(SeatAndAction())
_POINTS = Amounts()

CONTRACT = Object(
    "Contract",
    maker=NUMBER,
    trump=Text("Trump", [*Suit, *NoTrump]),
    target=NUMBER,
    alone=FLAG,
    lone_defender=OrNull(NUMBER),
    moon=FLAG,
    sitting_out=_NUMBERS,
    calls=added(NUMBER),
    called=added(OrNull(CARD)),
    partner=added(OrNull(NUMBER)),
    raises=added(NUMBER),
)
TRICK = Object("Trick", leader=NUMBER, seats=_NUMBERS, cards=_CARDS, winner=NUMBER)


def as_saved(part: Contract | Trick) -> object:
    """A contract or a trick, as a save has it."""
    if isinstance(part, Contract):
        return CONTRACT.write(part)
    return TRICK.write(part)


_MIDWAY = Object(
    "Endgame",
    contract=CONTRACT,
    leader=NUMBER,
    tricks_won=_NUMBERS,
    trick=_CARDS,
    played=_CARDS,
    holding_sizes=_NUMBERS,
)
_ENDGAME = Key(OrNull(_MIDWAY), get=lambda hand: course_of(hand).opening.midway, is_added=True)

HAND = Object(
    "DealtHand",
    dealer=NUMBER,
    deal=Object("Deal", holdings=ListOf(_CARDS), upcard=OrNull(CARD), kitty=_CARDS),
    endgame=_ENDGAME,
    history=_HISTORY,
)

# Facts follow from the rest of a save. They are spelt out so that a client needs no rules, and
# loading checks them against the play.
VIEW_FACTS = Object(
    "ViewFacts",
    upcard_suit=OrNull(SUIT),
    phase=Text("Phase", Phase),
    turn=OrNull(NUMBER),
    legal_actions=Key(ListOf(ACTION), get=legal_actions),
    holding_sizes=_NUMBERS,
    contract=OrNull(CONTRACT),
    trick=OrNull(TRICK),
    tricks=ListOf(TRICK),
    tricks_won=_NUMBERS,
    voids=ListOf(ListOf(SUIT)),
    points=OrNull(_POINTS),
    decision=added(OrNull(Text("Decision", Decision))),
    high_bid=added(OrNull(SeatAndAction())),
    makers=added(_NUMBERS),
    defenders=added(_NUMBERS),
    outcome=added(OrNull(Text("Outcome", Outcome))),
    step=added(NUMBER),
    conceded_by=added(OrNull(NUMBER)),
    claimed_by=added(OrNull(NUMBER)),
)
VIEW = Object(
    "SeenHand",
    dealer=NUMBER,
    upcard=OrNull(CARD),
    holding=Key(_CARDS, get=lambda view: cards_in(view._holding)),
    taken=added(_CARDS),
    endgame=_ENDGAME,
    history=_HISTORY,
    **VIEW_FACTS.keys,
)

GAME_FACTS = Object(
    "GameFacts",
    scores=_POINTS,
    dealer=NUMBER,
    turn=OrNull(NUMBER),
    needs_deal=FLAG,
    is_over=FLAG,
    winners=_NUMBERS,
)
GAME_VIEW_FACTS = Object("GameViewFacts", **GAME_FACTS.keys, step=added(NUMBER))


class _SavedRuling(NamedTuple):
    """A ruling and the step that it was made at, with a field for each key of a saved one."""

    step: int
    ruling: RulingKind
    points: tuple[int, ...] | None
    dealer: int | None
    seat: int | None


def _saved_rulings(game: GameFacts[Any]) -> list[_SavedRuling]:
    return [
        _SavedRuling(step, ruling.kind, ruling.points, ruling.dealer, ruling.seat)
        for step, ruling in outline(game).rulings
    ]


_START = Object("Start", dealer=NUMBER, scores=_POINTS)
_RULING = Object(
    "Ruling",
    step=NUMBER,
    ruling=Text("RulingKind", get_args(RulingKind)),
    points=OrNull(_POINTS),
    dealer=OrNull(NUMBER),
    seat=OrNull(NUMBER),
)


def _keys_of_game(hand: Object, facts: Object) -> dict[str, Key]:
    """A game and a view of one are saved alike, but each has its own kind of hand and of facts."""
    log = {
        "start": Key(_START, get=lambda game: outline(game).start),
        "hands": Key(ListOf(hand), get=lambda game: outline(game).hands),
        "rulings": Key(ListOf(_RULING), get=_saved_rulings, is_added=True),
    }
    return log | facts.keys


# Loading ignores a view's `key`, so that a later release is free to make keys in another way.
_VIEWER = {"seat": Key(OrNull(NUMBER)), "key": added(TEXT)}

# For each type of save, these are the keys that follow `format`, `version`, `type` and `rules`.
BODIES = {
    "rules": Object("Rules"),
    "hand": Object("HandState", **HAND.keys),
    "view": Object("View", **_VIEWER, **VIEW.keys),
    "game": Object("Game", **_keys_of_game(HAND, GAME_FACTS)),
    "game_view": Object("GameView", **_VIEWER, **_keys_of_game(VIEW, GAME_VIEW_FACTS)),
    # A table is a game's view without its past. It is for clients, and cannot be loaded.
    "table": Object(
        "Table", **_VIEWER, **GAME_VIEW_FACTS.keys, hand_number=NUMBER, hand=OrNull(VIEW)
    ),
}
