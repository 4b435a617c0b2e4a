"""What each kind of save holds, key by key. `docs/saving.md` describes the same for users.

Saves follow this file, not the classes, so a new field changes nothing until it is named here.
The keys of version 1 stay as they are for good. A new one is marked `added`, and every save
from before it still loads. A new version is needed only if a key must change its meaning.
"""

from .._game.game import outline
from .._rules.groups import Auction, Buck, Scoring
from .._rules.rules import Rules
from .._seen.view import choices_in
from .shapes import FLAG, NUMBER, TEXT, Key, ListOf, Object, OrNull, Pair, added

FORMAT = "euchre"
VERSION = 1
LONGEST = 32 * 2**20  # characters of JSON

_NUMBERS, _TEXTS, _HISTORY = ListOf(NUMBER), ListOf(TEXT), ListOf(Pair())

SCORING = Object(
    made=NUMBER,
    march=NUMBER,
    lone_march=NUMBER,
    euchre=NUMBER,
    lone_euchre=OrNull(NUMBER),
    lone_defender=OrNull(NUMBER),
    shutout=OrNull(NUMBER),
    renege=NUMBER,
    lone_renege=OrNull(NUMBER),
)
AUCTION = Object(
    minimum=NUMBER,
    repeat=FLAG,
    moon_alone=FLAG,
    moon_points=NUMBER,
    set_points=OrNull(NUMBER),
    call_points=added(_NUMBERS, ()),
    discard_first=added(FLAG, False),
    names_trump=added(FLAG, False),
    maker_leads=added(FLAG, True),
)
BUCK = Object(set_points=NUMBER, forced_suit=OrNull(TEXT))
RULES = Object(
    stick_the_dealer=FLAG,
    lowest_rank=NUMBER,
    target_score=NUMBER,
    win_by=NUMBER,
    hands_per_game=OrNull(NUMBER),
    discard_upcard=FLAG,
    loner_lead=TEXT,
    canadian_loner=FLAG,
    must_hold_trump=FLAG,
    no_trump=FLAG,
    low_no_trump=FLAG,
    joker=FLAG,
    joker_upcard=TEXT,
    defend_alone=TEXT,
    partners_best=FLAG,
    go_under=FLAG,
    farmers_hand=FLAG,
    alone_must_take_five=FLAG,
    players=NUMBER,
    scoring=SCORING,
    auction=OrNull(AUCTION),
    sides=added(OrNull(NUMBER), None),
    copies=added(NUMBER, 1),
    widow=added(NUMBER, 0),
    ace_no_face=added(FLAG, False),
    buck=added(OrNull(BUCK), None),
    makers_go_out=added(FLAG, False),
    losing_score=added(OrNull(NUMBER), None),
)
OPTIONS: dict[type, Object] = {Rules: RULES, Scoring: SCORING, Auction: AUCTION, Buck: BUCK}

HAND = Object(
    dealer=NUMBER,
    deal=Object(holdings=ListOf(_TEXTS), upcard=OrNull(TEXT), kitty=_TEXTS),
    history=_HISTORY,
)

_CONTRACT = Object(
    maker=NUMBER,
    trump=TEXT,
    target=NUMBER,
    alone=FLAG,
    lone_defender=OrNull(NUMBER),
    moon=FLAG,
    sitting_out=_NUMBERS,
    calls=added(NUMBER, 0),
)
_TRICK = Object(leader=NUMBER, seats=_NUMBERS, cards=_TEXTS, winner=NUMBER)

# Facts follow from the rest of a save. They are spelt out so that a client needs no rules, and
# loading checks them against the play.
VIEW_FACTS = Object(
    upcard_suit=OrNull(TEXT),
    phase=TEXT,
    turn=OrNull(NUMBER),
    legal_actions=Key(_TEXTS, get=choices_in),
    holding_sizes=_NUMBERS,
    contract=OrNull(_CONTRACT),
    trick=OrNull(_TRICK),
    tricks=ListOf(_TRICK),
    tricks_won=_NUMBERS,
    voids=ListOf(_TEXTS),
    points=OrNull(_NUMBERS),
)
VIEW = Object(
    dealer=NUMBER, upcard=OrNull(TEXT), holding=_TEXTS, history=_HISTORY, **VIEW_FACTS.keys
)

GAME_FACTS = Object(
    scores=_NUMBERS,
    dealer=NUMBER,
    turn=OrNull(NUMBER),
    needs_deal=FLAG,
    is_over=FLAG,
    winners=_NUMBERS,
)


_START = Key(Object(dealer=NUMBER, scores=_NUMBERS), get=lambda game: outline(game)[0])


def _game_of(hand: Object) -> dict[str, Key]:
    hands = Key(ListOf(hand), get=lambda game: outline(game)[1])
    return {"start": _START, "hands": hands, **GAME_FACTS.keys}


# What follows `format`, `version`, `type` and `rules`, by type.
BODIES = {
    "rules": Object(),
    "hand": HAND,
    "view": Object(seat=OrNull(NUMBER), **VIEW.keys),
    "game": Object(**_game_of(HAND)),
    "game_view": Object(seat=OrNull(NUMBER), **_game_of(VIEW)),
}
