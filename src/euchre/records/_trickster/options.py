"""From Trickster's options to `Rules`.

A log leaves out the options that have their default, and an unknown option's default may be on.
So every key and every value that is not explained here is refused, even a false one.
"""

from collections.abc import Container
from typing import Any

from ... import Auction, EuchreError, InvalidRules, Rules
from ..._base.json_reading import parse_json
from ..._base.wording import quoted
from .._record import unplayable
from .notation import SEATS, cards_in, holdings_in
from .pbn import Log, Tag, error_at, refusal_at

_FLAG, _OFF = (False, True), (False,)
_SCORES = range(-(2**64), 2**64)
_SAME = {
    "stickTheDealer": "stick_the_dealer",
    "allowNotrump": "no_trump",
    "allowLowNotrump": "low_no_trump",
}
_TURN_UP_ONLY = {
    "goUnder": "go_under",
    "aloneTake5": "alone_must_take_five",
    "withJoker": "joker",
}
_OTHERS = {  # which keyword each key bears on
    "gameOverScore": "target_score",
    "players": "players",
    "isPartnership": "sides",
    "deckSize": "lowest_rank",
    "numDecks": "copies",
    "withKitty": "widow",
    "minBid": "minimum",
    "defendAlone": "defend_alone",
    "callForBest": "partners_best",
    "offerAloneCall2": "call_points",
}
_LOWEST_RANKS = {16: 11, 20: 10, 24: 9, 28: 8, 32: 7}  # by the size of one deck
# A log does not say what a moon is worth. These stand to the usual stake as in DOUBLE_DECK.
_CALL_POINTS = 9, 6


class LoggedOptions:
    """The options of one log. Each is crossed off as it is read."""

    def __init__(self, log: Log) -> None:
        self.tag: Tag = log.get("GameOptionsJson") or log.tags[0]._replace(value="")
        try:
            node = parse_json(self.tag.value.strip() or "{}")[0]
            self.given: dict[str, tuple[str, Any]] = {
                key.lower(): (key, node[key].scalar()) for key in node.expect(dict)
            }
        except EuchreError as error:
            raise error_at(self.tag, f"{self.tag.name} cannot be read ({error})") from None
        self.unread = set(self.given) - {"nowatching", "nosuggestions"}  # those are no rules

    def get(self, name: str, default: Any = False, known: Container[object] = _FLAG) -> Any:
        if name.lower() not in self.given:
            return default
        key, value = self.given[name.lower()]
        is_number = type(value) is int or (type(value) is bool and known in (_FLAG, _OFF))
        if not is_number or value not in known:
            raise refusal_at(self.tag, f"this library has no rules for {key} {quoted(value)}")
        self.unread.discard(name.lower())
        return bool(value) if known is _FLAG else value

    def refuse_the_rest(self) -> None:
        if names := [quoted(key) for low, (key, _) in self.given.items() if low in self.unread]:
            raise refusal_at(self.tag, f"this library has no rules for {', '.join(names[:12])}")


def rules_of(options: LoggedOptions, log: Log) -> Rules:
    keywords = {name: options.get(key) for key, name in _SAME.items()}
    keywords["target_score"] = options.get("gameOverScore", Rules().target_score, _SCORES)
    try:
        if options.get("variation", 0, (0, 1)):
            return Rules(**keywords, **_bid_euchre(options, log))
        return Rules(**keywords, **_turn_up(options))
    except InvalidRules as error:
        settings = {
            name: options.given[key.lower()]
            for key, name in (_SAME | _TURN_UP_ONLY | _OTHERS).items()
            if key.lower() in options.given
        }
        raise refusal_at(options.tag, unplayable(error, settings)) from None


def _turn_up(options: LoggedOptions) -> dict[str, Any]:
    if options.get("numDecks", 1, (1, 2)) == 2:
        raise refusal_at(options.tag, "a double deck (numDecks) has rules here only in Bid Euchre")
    keywords = {name: options.get(key) for key, name in _TURN_UP_ONLY.items()}
    keywords["partners_best"] = options.get("callForBest")
    keywords["defend_alone"] = "against_loner" if options.get("defendAlone") else "never"
    keywords |= _table(options)
    options.refuse_the_rest()
    return keywords


def _bid_euchre(options: LoggedOptions, log: Log) -> dict[str, Any]:
    for key in *_TURN_UP_ONLY, "defendAlone":
        options.get(key, known=_OFF)
    copies, has_kitty = options.get("numDecks", 1, (1, 2)), options.get("withKitty")
    calls = max(options.get("callForBest"), 2 * options.get("offerAloneCall2"))
    auction = Auction(
        minimum=options.get("minBid", 1, _SCORES),
        repeat=options.get("biddingStyle"),
        names_trump=options.get("bidType"),
        maker_leads=options.get("makerLeadsFirst"),
        call_points=_CALL_POINTS[:calls],
    )
    options.get("noAlone")  # no keyword has it, so the reader of the auction looks for it
    table = _table(options)
    options.refuse_the_rest()
    cards = copies * options.get("deckSize", 24, _LOWEST_RANKS)
    widow = _widow(log, options.tag, cards, table["players"], has_kitty)
    return table | {"copies": copies, "widow": widow, "auction": auction}


def _table(options: LoggedOptions) -> dict[str, Any]:
    players, size = options.get("players", 4, SEATS), options.get("deckSize", 24, _LOWEST_RANKS)
    sides = _sides(options, players)
    return {"players": players, "sides": sides, "lowest_rank": _LOWEST_RANKS[size]}


def _sides(options: LoggedOptions, players: int) -> int:
    has_partners = options.get("isPartnership", True if players == 4 else None)
    is_two_teams = options.get("isTwoTeams")
    if has_partners is None:
        raise refusal_at(options.tag, f"isPartnership is missing for a table of {players} players")
    if has_partners and players not in (4, 6):
        raise refusal_at(
            options.tag, f"isPartnership is on, but {players} players have no partners"
        )
    if is_two_teams and not has_partners:
        raise refusal_at(options.tag, "isTwoTeams is on, but isPartnership is off")
    return 2 if is_two_teams else players // 2 if has_partners else players


def _widow(log: Log, place: Tag, cards: int, players: int, has_kitty: bool) -> int:
    """How many cards were not dealt, which shows in the Undealt tag or in the size of a holding."""
    undealt = log.get("Undealt")
    shown = len(cards_in(undealt, undealt.value)) if undealt and undealt.value.strip() else 0
    if not has_kitty:
        if shown or cards % players:
            raise refusal_at(place, "cards are left over after the deal, but withKitty is off")
        return 0
    each = max(map(len, holdings_in(log.need("Deal"), players)))
    if not (shown or each):
        raise refusal_at(place, "withKitty is on, but the log does not show how big the kitty is")
    return shown or cards - players * each
