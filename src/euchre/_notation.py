"""Reading actions from text."""

from collections.abc import Callable
from functools import cache

from ._actions import (
    MOST_TRICKS,
    Action,
    Bid,
    Call,
    Discard,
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
)
from ._arguments import quoted, wrong_type
from ._cards import TRUMP_WORDS, find_card, plain
from ._errors import EuchreError, ParseError

_WITH_CARDS: dict[str, Callable[[str], Action]] = {
    "play ": Play,
    "lead ": Play,
    "discard ": Discard,
    "give ": Give,
    "renege ": Renege,
    "go under ": GoUnder,
}


@cache
def _phrases() -> dict[str, Action]:
    """Everything that is said without naming a card."""
    fixed: list[Action] = [Pass(), GoAlone(), Redeal(), Moon()]
    fixed += map(Bid, range(1, MOST_TRICKS + 1))
    fixed += map(Hidden, ["discard", "give", "go under"])
    phrases = {str(action): action for action in fixed}
    phrases |= dict.fromkeys(["go alone", "going alone", "defend alone"], GoAlone())
    phrases |= dict.fromkeys(["moon", "shoot the moon", "big pepper"], Moon())
    phrases |= {"i pass": Pass(), "turn it down": Pass(), "little pepper": Bid(MOST_TRICKS)}
    for tricks, word in enumerate("one two three four five six".split(), 1):
        phrases[f"bid {word}"] = Bid(tricks)
    for alone, suffix in (False, ""), (True, " alone"):
        for order in "order", "order it", "order up", "order it up", "pick up", "pick it up":
            phrases[order + suffix] = OrderUp(alone)
        for word, trump in TRUMP_WORDS.items():
            for verb in "", "call ", "make it ":
                phrases[verb + word + suffix] = Call(trump, alone)
    return phrases


def parse_action(text: str) -> Action:
    """Read an action as ``str`` writes it, or as players say it.

    Players' words include ``pick it up``, ``order it up``, ``turn it down``, ``make it spades``,
    ``spades, alone``, ``no trump``, ``lead JH``, ``bid three`` and ``shoot the moon``.

    >>> parse_action("play jh"), parse_action("pick it up"), parse_action("spades alone")
    (Play('JH'), OrderUp(), Call('S', alone=True))
    """
    if not isinstance(text, str):
        raise wrong_type("the words of an action", "text", text)
    words = plain(text.replace(",", " ").rstrip(" .!"))
    if action := _phrases().get(words):
        return action
    for verb, kind in _WITH_CARDS.items():
        if words.startswith(verb):
            try:
                return kind(words.removeprefix(verb))
            except EuchreError as error:
                raise ParseError(f"cannot read {quoted(text)}: {error}") from None
    if card := find_card(words):
        raise ParseError(f"{quoted(text)} is a card, not an action: write 'play {card}'")
    if words.startswith("bid"):
        raise ParseError(f"{quoted(text)} is not a bid: write 'bid 1' to 'bid 6', or 'bid moon'")
    raise ParseError(
        f"{quoted(text)} is not an action or a card: write, for instance, "
        "'pass', 'order alone', 'call S', 'discard 9C' or 'play JH'"
    )
