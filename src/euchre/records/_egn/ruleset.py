"""Euchre Game Notation's ruleset, to and from `Rules`."""

from typing import Any

from ... import InvalidRules, Rules, Scoring, Unsupported
from ..._base.json_reading import Node
from .._record import unplayable

# The keys that are options under another name, with the format's defaults.
_SAME: dict[str, tuple[str, bool | int]] = {
    "std": ("stick_the_dealer", True),
    "min_rank": ("lowest_rank", 9),
    "canadian": ("canadian_loner", False),
    "farmers": ("farmers_hand", False),
    "partners_best": ("partners_best", False),
    "go_under": ("go_under", False),
    "joker": ("joker", False),
    "num_players": ("players", 4),
    "allow_no_trump": ("no_trump", False),
}
_KEYS = {name: key for key, (name, _) in _SAME.items()} | {
    "loner_lead": "loner_lead",
    "defend_alone": "defend_alone",
    "target_score": "winning_score",
    "hands_per_game": "num_deals",
    "lone_march": "loner_march_score",
    "lone_euchre": "loner_euchred_score",
}
_USUAL = Scoring()


def read_ruleset(ruleset: Node, deals: int) -> Rules:
    def get(key: str, default: Any) -> Any:
        return ruleset.get(key).expect(type(default)) if ruleset and ruleset.get(key) else default

    def refuse(cause: str) -> Unsupported:
        return Unsupported(f"{ruleset.path}: {cause}, which this library has no option for")

    for key in "fast_break", "four_trick_tokens":
        if get(key, False):
            raise refuse(f"{key} is on")
    options = {name: get(key, default) for key, (name, default) in _SAME.items()}
    options["loner_lead"] = get("loner_lead", "LEFT_OF_DEALER").lower()
    options["defend_alone"] = "against_loner" if get("defend_alone", False) else "never"

    limit, target = get("num_deals", 0), get("winning_score", 0 if get("num_deals", 0) else 10)
    if limit and target:
        raise refuse("the game ends by both num_deals and winning_score")
    options |= {"target_score": target} if target else {"hands_per_game": limit or deals or 1}

    lone_march = get("loner_march_score", _USUAL.lone_march)
    lone_euchre = get("loner_euchred_score", _USUAL.euchre)
    if lone_euchre < _USUAL.euchre:
        raise refuse("loner_euchred_score is less than an ordinary euchre")
    special = lone_euchre if lone_euchre > _USUAL.euchre else None
    try:
        return Rules(**options, scoring=Scoring(lone_march=lone_march, lone_euchre=special))
    except InvalidRules as error:
        given = ruleset.expect(dict)
        settings = {name: (key, given[key]) for name, key in _KEYS.items() if key in given}
        raise Unsupported(f"{ruleset.path}: {unplayable(error, settings)}") from None


def write_ruleset(rules: Rules) -> dict[str, Any]:
    """As much of the rules as the format can say."""
    ruleset = {key: getattr(rules, name) for key, (name, _) in _SAME.items()}
    if rules.hands_per_game:
        ruleset["num_deals"] = rules.hands_per_game
    else:
        ruleset["winning_score"] = rules.target_score
    scoring = rules.scoring
    return ruleset | {
        "loner_lead": "LEFT_OF_DEALER" if rules.loner_lead == "left_of_dealer" else "LEFT_OF_LONER",
        "defend_alone": rules.defend_alone != "never",
        "loner_march_score": scoring.lone_march,
        "loner_euchred_score": max(_USUAL.euchre, scoring.euchre, scoring.lone_euchre or 0),
    }
