"""Reading actions from text, in the library's spelling or as players say them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import attrs

from .._base.arguments import short_text, wrong_type
from .._base.errors import EuchreError, ParseError
from .._base.wording import NUMBERS, plain, quoted
from .._cards.card import (
    HOW_TO_WRITE_A_CARD,
    TRUMP_WORDS,
    Card,
    CardLike,
    NoTrump,
    Suit,
    card_names,
    find_card,
)
from .._rules.sizes import MOST_CALLS, MOST_TRICKS
from .actions import (
    DISCARDING,
    GIVING,
    GOING_UNDER,
    ON_EACH_CARD,
    Action,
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
    Moon,
    OrderUp,
    Pass,
    Play,
    Redeal,
    Renege,
    Stay,
)

_WITH_CARDS: dict[str, Callable[[str], Action]] = {
    "play ": Play,
    "lead ": Play,
    "discard ": Discard,
    "give ": Give,
    "renege ": Renege,
    "partner ": CallPartner,
    "go under ": GoUnder,
    "claim ": Claim,
}
# These mean their action only when a seat is asked whether to play alone. In the bidding, "take the
# dummy" must not pass, nor "defend alone" order.
ANSWERS: dict[str, Action] = {
    "defend alone": GoAlone(),
    "keep my partner": Pass(),
    "take the dummy": Pass(),
    "call a partner": Pass(),
}
_WORDS = "the words of an action"
_FILLERS = "the", "with", "and"
_FOR_CLARITY = re.compile(r" tricks?\b| for \d+ points?$")  # what a bid may add for its hearers
_HOW_TO_WRITE_A_BID = "write, for instance, 'bid 4', 'bid 4 H', 'bid moon' or 'bid moon 2 NT'"
_HOW_TO_WRITE_AN_ACTION = (
    "write, for instance, 'pass', 'order alone', 'call S', 'discard 9C' or 'play JH'"
)


class Misreading(NamedTuple):
    """Why some text is not an action. The parts are apart so that a hand can give better advice."""

    cause: str
    advice: str = ""

    def error(self) -> ParseError:
        return ParseError(f"{self.cause}: {self.advice}" if self.advice else self.cause)


@lru_cache(maxsize=1)
def phrases() -> dict[str, Action]:
    """What players say in lower case, and each action of at most one card as `str` writes it."""
    fixed: list[Action] = [Pass(), GoAlone(), Redeal(), Stay(), Drop()]
    fixed += [DISCARDING, GIVING, GOING_UNDER]
    fixed += [action for actions in ON_EACH_CARD.values() for action in actions]
    for trump in None, *Suit, *NoTrump:
        fixed += [Bid(tricks, trump) for tricks in range(1, MOST_TRICKS + 1)]
        fixed += [Moon(calls, trump) for calls in range(MOST_CALLS + 1)]
    known = {str(action): action for action in fixed}
    known |= ANSWERS
    known |= dict.fromkeys(["go alone", "going alone"], GoAlone())
    known |= dict.fromkeys(["moon", "shoot the moon", "big pepper"], Moon())
    known |= {"assist": OrderUp(), "i assist": OrderUp()}
    known |= {"i pass": Pass(), "turn it down": Pass(), "little pepper": Bid(6)}
    known["ask for a new deal"] = Redeal()
    known |= {"stay in": Stay(), "drop out": Drop(), "fold": Drop()}
    for number, word in enumerate(NUMBERS, 1):
        known[f"bid {word}"] = Bid(number)
        if number <= MOST_CALLS:
            for verb in "bid moon", "moon", "call", "call for":
                known[f"{verb} {word}"] = known[f"{verb} {number}"] = Moon(number)
    for alone, suffix in (False, ""), (True, " alone"):
        for order in "order", "order it", "order up", "order it up", "pick up", "pick it up":
            known[order + suffix] = OrderUp(alone)
        for word, trump in TRUMP_WORDS.items():
            call = Call(trump, alone)
            known |= {verb + word + suffix: call for verb in ("", "call ", "make it ")}
            known[str(call)] = call
    return known


def parse_action(text: str) -> Action:
    """Read an action from text.

    :param text: What ``str`` writes, the label of a legal action, or players' words. Those include
        ``pick it up``, ``turn it down``, ``make it spades``, ``spades, alone``, ``no trump``,
        ``lead JH``, ``bid four hearts``, ``call two``, ``call the ace of hearts``,
        ``shoot the moon`` and ``fold``.
    :returns: The action.
    :raises ParseError: If the text is no action.

    >>> parse_action("play jh"), parse_action("pick it up"), parse_action("spades alone")
    (Play('JH'), OrderUp(), Call('S', alone=True))
    """
    found = phrases().get(short_text(text, _WORDS)) or _read_words(text)
    if isinstance(found, Misreading):
        raise found.error()
    return found


def as_action(given: object, bare_card: Callable[[CardLike], Action]) -> Action:
    found = action_or_misreading(given, bare_card)
    if isinstance(found, Misreading):
        raise found.error()
    return found


def action_or_misreading(
    given: object, bare_card: Callable[[CardLike], Action]
) -> Action | Misreading:
    """The action that a caller means by an action, a card or text."""
    if isinstance(given, str):
        return phrases().get(given) or _read_words(given, bare_card)
    if isinstance(given, Card):
        return bare_card(given)
    if not isinstance(given, Action):
        raise wrong_type("an action", "an action, a card or text", given)
    return given


def _read_words(text: str, bare_card: Callable[[str], Action] | None = None) -> Action | Misreading:
    """Read text that is none of the `phrases`. With ``bare_card``, a card alone is that action."""
    short_text(text, _WORDS)
    if bare_card and find_card(text):
        return bare_card(text)
    words = as_phrase(text)
    if words.startswith(("bid", "shoot")):
        words = _FOR_CLARITY.sub("", words)
    if action := phrases().get(words) or _with_numbers(words) or _call_for_partner(words):
        return action
    if words in ("claim", "i claim", "claim the rest", "the rest are mine"):
        return Misreading(f"{quoted(text)} is not a move (to take the rest, call claim)")
    for verb, kind in _WITH_CARDS.items():
        if words.startswith(verb):
            names = [word for word in words.removeprefix(verb).split() if word not in _FILLERS]
            return _with_cards(kind, " ".join(names), f"cannot read {quoted(text)}")
    return _why_no_action(text, words)


def as_phrase(text: str) -> str:
    """What a player says, without the case and punctuation that the `phrases` leave out."""
    words = plain(text.replace(",", " ").rstrip(" .!"))
    return words.replace("without the dummy", "alone")


def _with_numbers(words: str) -> Action | None:
    """The actions that have too many spellings to be listed among the `phrases`."""
    if seats := re.fullmatch("concede ([0-5])(?: to ([0-5]))?", words):
        return Concede(int(seats[1]), int(seats[2]) if seats[2] else None)
    shown = re.fullmatch("renege (.+) partner ([0-5])", words)
    if shown and find_card(shown[1]):
        return Renege(shown[1], int(shown[2]))
    return _bid_with_trump(words) or _moon_that_calls(words)


def _call_for_partner(words: str) -> CallPartner | None:
    call = re.fullmatch("call (?:for )?(?:the )?(.+)", words)
    return CallPartner(call[1]) if call and find_card(call[1]) else None


def _why_no_action(text: str, words: str) -> Misreading:
    if words.startswith(("concede", "i concede")):
        return Misreading(f"{quoted(text)} is not a move (to give up, call concede)")
    if card := find_card(words):
        return Misreading(f"{quoted(text)} is a card, not an action", f"write 'play {card}'")
    if words.startswith("bid"):
        return Misreading(f"{quoted(text)} is not a bid", _HOW_TO_WRITE_A_BID)
    return Misreading(f"{quoted(text)} is not an action or a card", _HOW_TO_WRITE_AN_ACTION)


def _bid_with_trump(words: str) -> Bid | Moon | None:
    """A bid in any of its phrases, followed by a trump in any of its own."""
    for name, trump in TRUMP_WORDS.items():
        if words.endswith(name):
            bid = phrases().get(words.removesuffix(f" {name}").removesuffix(" in"))
            if isinstance(bid, Bid | Moon):
                return attrs.evolve(bid, trump=trump)
    return None


def _moon_that_calls(words: str) -> Moon | None:
    """A moon in any of its phrases, followed by "calling for two cards"."""
    bid, _, cards = words.partition(" calling for ")
    moon = phrases().get(bid) or _bid_with_trump(bid)
    call = phrases().get(f"call {cards.removesuffix('s').removesuffix(' card')}")
    if isinstance(moon, Moon) and isinstance(call, Moon):
        return attrs.evolve(moon, calls=call.calls)
    return None


def _with_cards(kind: Callable[[str], Action], cards: str, failure: str) -> Action | Misreading:
    for name in card_names(cards) if kind in (GoUnder, Claim) else [cards]:
        if not find_card(name):
            return Misreading(f"{failure}: {quoted(name)} is not a card", HOW_TO_WRITE_A_CARD)
    try:
        return kind(cards)
    except EuchreError as error:
        return Misreading(f"{failure}: {error}")


def as_text(actions: Iterable[Action]) -> str:
    """Actions for a pickle, which would otherwise record which of them are the same object."""
    return ",".join(map(str, actions))


def from_text(text: str) -> tuple[Action, ...]:
    return tuple(map(parse_action, text.split(","))) if text else ()
