"""Reading the words that Euchre Game Notation has for calls and cards."""

import re

from ... import JOKER, Call, Card, NoTrump, OrderUp, Pass, Rank, Suit, Unsupported
from ..._base.json_reading import Node
from ..._base.wording import plain, quoted
from ..._cards.card import TRUMP_WORDS, find_card
from .._record import UNKNOWN_CARD, Said, Written
from .spelling import items_of

_TRUMP_CALLS: dict[str, Said] = {
    word: Call(trump) for word, trump in TRUMP_WORDS.items() if trump is not NoTrump.LOW
}
_CALLS: dict[str, Said] = _TRUMP_CALLS | {
    "n": Call(NoTrump.HIGH),
    "pass": Pass(),
    "p": Pass(),
    "order": OrderUp(),
    "o": OrderUp(),
    "x": None,  # a call that is not known
}

# An x stands for a rank or a suit that is not known.
_RANK_AND_SUIT = re.compile(r"(10|[789ntjqkax])([shdcxtng])")
_OTHER_RANK_SPELLINGS = {"10": "t", "n": "9"}
_RELATIVE_SUITS = {"t": "trump", "n": "next", "g": "green"}
_RIGHT_BOWER = "r"
_LEFT_BOWER = "l"
_JOKER = "b"  # for "Benny"


def read_call(node: Node) -> Said:
    word = plain(node.expect(str))
    if word in _CALLS:
        return _CALLS[word]
    hint = "Pass, Order, s, h, d, c or n"
    if "alone" in word:
        hint += ', with "isAlone": true beside the calls'
    raise node.error(f"{quoted(node.value)} is not a call: write {hint}")


def read_cards(node: Node, trump: Suit | None) -> tuple[Written, ...]:
    return tuple(read_card(card, trump) for card in items_of(node))


def read_card(node: Node, trump: Suit | None) -> Written:
    """A card, or else its text if it is not identified. Trump says which cards the bowers are."""
    word = plain(node.expect(str))
    if not word:
        return UNKNOWN_CARD
    if word in (_RIGHT_BOWER, _LEFT_BOWER):
        return _bower(word, trump)
    if word == _JOKER:
        return JOKER
    if parts := _RANK_AND_SUIT.fullmatch(word):
        rank, suit = parts.groups()
        _refuse_relative_suit(node, suit)
        return _card_of(rank, suit)
    if card := find_card(word):
        return card
    raise node.error(f"{quoted(node.value)} is not a card: write a rank and a suit, such as Jd")


def _bower(word: str, trump: Suit | None) -> Written:
    if trump is None:
        return word.upper()
    suit = trump if word == _RIGHT_BOWER else trump.next
    return Card(Rank.JACK, suit)


def _refuse_relative_suit(node: Node, suit: str) -> None:
    if suit in _RELATIVE_SUITS:
        raise Unsupported(
            f"{node.path}: {quoted(node.value)} has the relative suit '{suit}' "
            f"({_RELATIVE_SUITS[suit]}) of a teaching example: write the real suit"
        )


def _card_of(rank: str, suit: str) -> Written:
    rank = _OTHER_RANK_SPELLINGS.get(rank, rank)
    if card := find_card(rank + suit):
        return card
    return rank.upper() + suit
