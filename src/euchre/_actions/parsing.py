"""Reading actions from text."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import attrs

from .._base.arguments import short_text, wrong_type
from .._base.errors import EuchreError, ParseError
from .._base.wording import NUMBERS, plain, quoted
from .._cards.card import (
    ALL_CARDS,
    HOW_TO_WRITE_A_CARD,
    TRUMP_WORDS,
    Card,
    CardLike,
    NoTrump,
    Suit,
    card_names,
    find_card,
)
from .._rules.groups import MOST_CALLS, MOST_TRICKS
from .actions import (
    DISCARDING,
    GIVING,
    GOING_UNDER,
    Action,
    Bid,
    Call,
    CallPartner,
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
}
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
    fixed += [kind(card) for kind in (Play, Discard, Give, CallPartner) for card in ALL_CARDS]
    for trump in None, *Suit, *NoTrump:
        fixed += [Bid(tricks, trump) for tricks in range(1, MOST_TRICKS + 1)]
        fixed += [Moon(calls, trump) for calls in range(MOST_CALLS + 1)]
    known = {str(action): action for action in fixed}
    known |= dict.fromkeys(["go alone", "going alone", "defend alone"], GoAlone())
    known |= dict.fromkeys(["moon", "shoot the moon", "big pepper"], Moon())
    known |= {"assist": OrderUp(), "i assist": OrderUp()}
    known |= {"i pass": Pass(), "turn it down": Pass(), "little pepper": Bid(6)}
    known |= {"keep my partner": Pass(), "take the dummy": Pass(), "ask for a new deal": Redeal()}
    known["call a partner"] = Pass()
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
    found = read_action(text)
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
        return read_action(given, bare_card)
    if isinstance(given, Card):
        return bare_card(given)
    if not isinstance(given, Action):
        raise wrong_type("an action", "an action, a card or text", given)
    return given


def read_action(text: str, bare_card: Callable[[str], Action] | None = None) -> Action | Misreading:
    """The action that some text names. With ``bare_card``, a card alone is that kind of action."""
    if action := phrases().get(short_text(text, "the words of an action")):
        return action
    if bare_card and find_card(text):
        return bare_card(text)
    words = plain(text.replace(",", " ").rstrip(" .!")).replace("without the dummy", "alone")
    words = _FOR_CLARITY.sub("", words) if words.startswith(("bid", "shoot")) else words
    if action := phrases().get(words):
        return action
    if seats := re.fullmatch("concede ([0-5])(?: to ([0-5]))?", words):
        return Concede(int(seats[1]), int(seats[2]) if seats[2] else None)
    if (shown := re.fullmatch("renege (.+) partner ([0-5])", words)) and find_card(shown[1]):
        return Renege(shown[1], int(shown[2]))
    if bid := _bid_with_trump(words) or _moon_that_calls(words):
        return bid
    if (call := re.fullmatch("call (?:for )?(?:the )?(.+)", words)) and find_card(call[1]):
        return CallPartner(call[1])
    for verb, kind in _WITH_CARDS.items():
        if words.startswith(verb):
            cards = [w for w in words.removeprefix(verb).split() if w not in ("the", "with", "and")]
            return _with_cards(kind, " ".join(cards), f"cannot read {quoted(text)}")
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
    for name in card_names(cards) if kind is GoUnder else [cards]:
        if not find_card(name):
            return Misreading(f"{failure}: {quoted(name)} is not a card", HOW_TO_WRITE_A_CARD)
    try:
        return kind(cards)
    except EuchreError as error:
        return Misreading(f"{failure}: {error}")
