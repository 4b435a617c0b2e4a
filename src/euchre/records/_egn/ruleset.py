"""Euchre Game Notation's ruleset, to and from `Rules`."""

from typing import Any, NamedTuple, TypeVar

from ... import InvalidRules, Rules, Scoring, Unsupported
from ..._base.json_reading import Node
from .._refusals import FileOption, why_unplayable
from .spelling import Json

T = TypeVar("T")


class _RenamedOption(NamedTuple):
    """An option that the format and the library both have, with the same values."""

    key: str  # in the format
    keyword: str  # in `Rules`
    default: bool | int  # the format's, which need not be the library's


_RENAMED = [
    _RenamedOption("std", "stick_the_dealer", True),
    _RenamedOption("min_rank", "lowest_rank", 9),
    _RenamedOption("canadian", "canadian_loner", False),
    _RenamedOption("farmers", "farmers_hand", False),
    _RenamedOption("partners_best", "partners_best", False),
    _RenamedOption("go_under", "go_under", False),
    _RenamedOption("joker", "joker", False),
    _RenamedOption("num_players", "players", 4),
    _RenamedOption("allow_no_trump", "no_trump", False),
]
# A refusal names the key that each keyword of the library came from.
_KEYS_BY_KEYWORD = {option.keyword: option.key for option in _RENAMED} | {
    "loner_lead": "loner_lead",
    "defend_alone": "defend_alone",
    "target_score": "winning_score",
    "hands_per_game": "num_deals",
    "lone_march": "loner_march_score",
    "lone_euchre": "loner_euchred_score",
}
_UNSUPPORTED_KEYS = ("fast_break", "four_trick_tokens")
_USUAL_WINNING_SCORE = 10
_USUAL_SCORING = Scoring()


def read_ruleset(ruleset: Node, deals: int) -> Rules:
    """The rules of a game that has so many deals. The ruleset, or any key, may be left out."""
    for key in _UNSUPPORTED_KEYS:
        if _value(ruleset, key, default=False):
            raise _no_option_for(ruleset, f"{key} is on")
    keywords = _keywords_of_play(ruleset)
    keywords |= _keywords_of_ending(ruleset, deals)
    try:
        return Rules(**keywords, scoring=_scoring(ruleset))
    except InvalidRules as error:
        why = why_unplayable(error, _options_by_keyword(ruleset))
        raise Unsupported(f"{ruleset.path}: {why}") from None


def _value(ruleset: Node, key: str, default: T) -> T:
    """The value under a key, which must be of the same type as the default."""
    if not ruleset or not ruleset.get(key):
        return default
    return ruleset[key].expect(type(default))


def _no_option_for(ruleset: Node, cause: str) -> Unsupported:
    return Unsupported(f"{ruleset.path}: {cause}, which this library has no option for")


def _keywords_of_play(ruleset: Node) -> dict[str, Any]:
    keywords: dict[str, Any] = {}
    for option in _RENAMED:
        keywords[option.keyword] = _value(ruleset, option.key, option.default)
    keywords["loner_lead"] = _value(ruleset, "loner_lead", default="LEFT_OF_DEALER").lower()
    may_defend_alone = _value(ruleset, "defend_alone", default=False)
    keywords["defend_alone"] = "against_loner" if may_defend_alone else "never"
    return keywords


def _keywords_of_ending(ruleset: Node, deals: int) -> dict[str, Any]:
    """A game ends at a score or after a number of deals. Zero turns either of those off."""
    deal_limit = _value(ruleset, "num_deals", default=0)
    if deal_limit:
        if _value(ruleset, "winning_score", default=0):
            raise _no_option_for(ruleset, "the game ends by both num_deals and winning_score")
        return {"hands_per_game": deal_limit}
    winning_score = _value(ruleset, "winning_score", default=_USUAL_WINNING_SCORE)
    if winning_score:
        return {"target_score": winning_score}
    # With both turned off, the game is as long as its record.
    return {"hands_per_game": max(deals, 1)}


def _scoring(ruleset: Node) -> Scoring:
    lone_march = _value(ruleset, "loner_march_score", default=_USUAL_SCORING.lone_march)
    lone_euchre = _value(ruleset, "loner_euchred_score", default=_USUAL_SCORING.euchre)
    if lone_euchre < _USUAL_SCORING.euchre:
        raise _no_option_for(ruleset, "loner_euchred_score is less than an ordinary euchre")
    if lone_euchre == _USUAL_SCORING.euchre:
        return Scoring(lone_march=lone_march, lone_euchre=None)
    return Scoring(lone_march=lone_march, lone_euchre=lone_euchre)


def _options_by_keyword(ruleset: Node) -> dict[str, FileOption]:
    given = ruleset.expect(dict)
    options = {}
    for keyword, key in _KEYS_BY_KEYWORD.items():
        if key in given:
            options[keyword] = FileOption(key, given[key])
    return options


def write_ruleset(rules: Rules) -> Json:
    """As much of the rules as the format can say."""
    ruleset = {option.key: getattr(rules, option.keyword) for option in _RENAMED}
    if rules.hands_per_game:
        ruleset["num_deals"] = rules.hands_per_game
    else:
        ruleset["winning_score"] = rules.target_score
    if rules.loner_lead == "left_of_dealer":
        ruleset["loner_lead"] = "LEFT_OF_DEALER"
    else:
        ruleset["loner_lead"] = "LEFT_OF_LONER"
    ruleset["defend_alone"] = rules.defend_alone != "never"
    ruleset["loner_march_score"] = rules.scoring.lone_march
    ruleset["loner_euchred_score"] = _loner_euchred_score(rules.scoring)
    return ruleset


def _loner_euchred_score(scoring: Scoring) -> int:
    """The most that euchring a lone maker pays, but never so little that the reader refuses it."""
    points = max(scoring.euchre, _USUAL_SCORING.euchre)
    if scoring.lone_euchre is None:
        return points
    return max(points, scoring.lone_euchre)
