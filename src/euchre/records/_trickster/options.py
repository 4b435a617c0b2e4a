"""From Trickster's options to `Rules`.

A log leaves out the options that have their default, and an unknown option's default may be on.
So every key and every value that is not explained here is refused, even a false one.
"""

from collections.abc import Container
from typing import Any

from ... import Auction, EuchreError, InvalidRules, Rules, Unsupported
from ..._base.json_reading import parse_json
from ..._base.wording import quoted
from .._refusals import FileOption, why_unplayable
from .notation import SEATS, read_holdings, read_undealt
from .pbn import Log, Tag, error_at, refusal_at

# Each of these gives the keyword of the library for a key of Trickster's.
_FLAGS_OF_BOTH_GAMES = {
    "stickTheDealer": "stick_the_dealer",
    "allowNotrump": "no_trump",
    "allowLowNotrump": "low_no_trump",
}
_FLAGS_OF_UPCARD_GAME = {
    "goUnder": "go_under",
    "aloneTake5": "alone_must_take_five",
    "withJoker": "joker",
}
# These keys are not simply copied. They are listed so that a refusal can name them.
_OTHER_KEYS = {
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
_KEYWORDS = _FLAGS_OF_BOTH_GAMES | _FLAGS_OF_UPCARD_GAME | _OTHER_KEYS
_NOT_RULES = {"nowatching", "nosuggestions"}
_MOST_KEYS_IN_A_REFUSAL = 12

_ANY_NUMBER = range(-(2**64), 2**64)  # `Rules` decides which of these make sense.
_USUAL_PLAYERS = 4
_PLAYERS_WITH_PARTNERS = (4, 6)
_USUAL_DECK_SIZE = 24
_LOWEST_RANKS = {16: 11, 20: 10, 24: 9, 28: 8, 32: 7}  # by the size of one deck
# A log does not say what a moon is worth if it calls for cards. These points stand to the usual
# stake as they do in DOUBLE_DECK.
_POINTS_CALLING_ONE = 9
_POINTS_CALLING_TWO = 6


class LoggedOptions:
    """The options of one log, by their keys in any case. Each is crossed off as it is read."""

    def __init__(self, log: Log) -> None:
        self._tag = _options_tag(log)
        self._given = _parse_options(self._tag)
        self._unread = set(self._given) - _NOT_RULES

    def given(self, key: str) -> FileOption | None:
        """An option as the log writes it. This does not cross it off."""
        return self._given.get(key.lower())

    def is_on(self, key: str, default: bool = False) -> bool:
        """A flag, which may be written as true or false, or as 1 or 0."""
        option = self._cross_off(key)
        if option is None:
            return default
        if option.value not in (False, True):
            raise self._unknown_value(option)
        return bool(option.value)

    def require_off(self, key: str) -> None:
        option = self.given(key)
        if option and self.is_on(key):
            raise self._unknown_value(option)

    def number(self, key: str, default: int, allowed: Container[int]) -> int:
        option = self._cross_off(key)
        if option is None:
            return default
        if type(option.value) is not int or option.value not in allowed:
            raise self._unknown_value(option)
        return option.value

    def refuse_the_rest(self) -> None:
        """Refuse any option that has not been read."""
        keys = [quoted(option.key) for key, option in self._given.items() if key in self._unread]
        if keys:
            named = ", ".join(keys[:_MOST_KEYS_IN_A_REFUSAL])
            raise self.refusal(f"this library has no rules for {named}")

    def refusal(self, cause: str) -> Unsupported:
        return refusal_at(self._tag, cause)

    def _cross_off(self, key: str) -> FileOption | None:
        self._unread.discard(key.lower())
        return self.given(key)

    def _unknown_value(self, option: FileOption) -> Unsupported:
        return self.refusal(f"this library has no rules for {option.key} {quoted(option.value)}")


def _options_tag(log: Log) -> Tag:
    """A log with no options gets an empty tag, so that a refusal can point at its first line."""
    if tag := log.get("GameOptionsJson"):
        return tag
    return log.tags[0]._replace(value="")


def _parse_options(tag: Tag) -> dict[str, FileOption]:
    """The options, by their keys in lower case."""
    text = tag.value.strip()
    if not text:
        return {}
    try:
        node, _ = parse_json(text)
        keys = node.expect(dict)
    except EuchreError as error:
        raise error_at(tag, f"{tag.name} cannot be read ({error})") from None
    return {key.lower(): FileOption(key, node[key].scalar()) for key in keys}


def rules_of(options: LoggedOptions, log: Log) -> Rules:
    keywords = _flags(options, _FLAGS_OF_BOTH_GAMES)
    keywords["target_score"] = options.number("gameOverScore", Rules().target_score, _ANY_NUMBER)
    is_bid_euchre = options.is_on("variation")
    try:
        if is_bid_euchre:
            keywords |= _keywords_of_bid_euchre(options, log)
        else:
            keywords |= _keywords_of_upcard_game(options)
        return Rules(**keywords)
    except InvalidRules as error:
        raise options.refusal(why_unplayable(error, _options_by_keyword(options))) from None


def _options_by_keyword(options: LoggedOptions) -> dict[str, FileOption]:
    by_keyword = {}
    for key, keyword in _KEYWORDS.items():
        if option := options.given(key):
            by_keyword[keyword] = option
    return by_keyword


def _flags(options: LoggedOptions, keywords_by_key: dict[str, str]) -> dict[str, Any]:
    return {keyword: options.is_on(key) for key, keyword in keywords_by_key.items()}


def _keywords_of_upcard_game(options: LoggedOptions) -> dict[str, Any]:
    if _decks(options) > 1:
        raise options.refusal("a double deck (numDecks) has rules here only in Bid Euchre")
    keywords = _flags(options, _FLAGS_OF_UPCARD_GAME)
    keywords["partners_best"] = options.is_on("callForBest")
    keywords["defend_alone"] = "against_loner" if options.is_on("defendAlone") else "never"
    keywords |= _keywords_of_table(options)
    options.refuse_the_rest()
    return keywords


def _keywords_of_bid_euchre(options: LoggedOptions, log: Log) -> dict[str, Any]:
    for key in _FLAGS_OF_UPCARD_GAME:
        options.require_off(key)
    options.require_off("defendAlone")
    decks = _decks(options)
    has_kitty = options.is_on("withKitty")
    auction = _auction(options)
    # No keyword has this option. It is only checked here, and the reader of the auction obeys it.
    options.is_on("noAlone")
    keywords = _keywords_of_table(options)
    options.refuse_the_rest()

    cards = decks * _deck_size(options)
    keywords["copies"] = decks
    keywords["auction"] = auction
    keywords["widow"] = _widow(options, log, cards, keywords["players"], has_kitty)
    return keywords


def _decks(options: LoggedOptions) -> int:
    return options.number("numDecks", default=1, allowed=(1, 2))


def _deck_size(options: LoggedOptions) -> int:
    return options.number("deckSize", default=_USUAL_DECK_SIZE, allowed=_LOWEST_RANKS)


def _auction(options: LoggedOptions) -> Auction:
    call_points = _call_points(options)
    return Auction(
        minimum=options.number("minBid", default=1, allowed=_ANY_NUMBER),
        repeat=options.is_on("biddingStyle"),
        names_trump=options.is_on("bidType"),
        maker_leads=options.is_on("makerLeadsFirst"),
        call_points=call_points,
    )


def _call_points(options: LoggedOptions) -> tuple[int, ...]:
    """The library cannot offer a call for two cards without a call for one.

    So both are offered, and the reader of the auction objects to the one that is off.
    """
    may_call_one = options.is_on("callForBest")
    may_call_two = options.is_on("offerAloneCall2")
    if may_call_two:
        return (_POINTS_CALLING_ONE, _POINTS_CALLING_TWO)
    if may_call_one:
        return (_POINTS_CALLING_ONE,)
    return ()


def _keywords_of_table(options: LoggedOptions) -> dict[str, Any]:
    players = options.number("players", default=_USUAL_PLAYERS, allowed=SEATS)
    lowest_rank = _LOWEST_RANKS[_deck_size(options)]
    return {"players": players, "sides": _sides(options, players), "lowest_rank": lowest_rank}


def _sides(options: LoggedOptions, players: int) -> int:
    has_partners = options.is_on("isPartnership", default=True)
    is_two_teams = options.is_on("isTwoTeams")
    # Trickster's default for partners is known only for the usual table.
    if players != _USUAL_PLAYERS and not options.given("isPartnership"):
        raise options.refusal(f"isPartnership is missing for a table of {players} players")
    if has_partners and players not in _PLAYERS_WITH_PARTNERS:
        raise options.refusal(f"isPartnership is on, but {players} players have no partners")
    if is_two_teams and not has_partners:
        raise options.refusal("isTwoTeams is on, but isPartnership is off")
    if is_two_teams:
        return 2
    if has_partners:
        return players // 2
    return players


def _widow(options: LoggedOptions, log: Log, cards: int, players: int, has_kitty: bool) -> int:
    """How many cards were not dealt, which shows in the Undealt tag or in the size of a holding."""
    undealt = read_undealt(log.get("Undealt"))
    if not has_kitty:
        if undealt or cards % players != 0:
            raise options.refusal("cards are left over after the deal, but withKitty is off")
        return 0
    holdings = read_holdings(log.need("Deal"), players)
    holding_size = max(len(holding) for holding in holdings)
    if undealt:
        return len(undealt)
    if holding_size:
        return cards - players * holding_size
    raise options.refusal("withKitty is on, but the log does not show how big the kitty is")
