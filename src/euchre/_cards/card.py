"""Suits, ranks and cards, and how they are written."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import TYPE_CHECKING, Literal, TypeAlias, final

import attrs

from .._base.arguments import integer, short_list, short_text, wrong_type
from .._base.errors import EuchreError, ParseError
from .._base.values import Named, Pictured, Worded
from .._base.wording import plain, quoted


class Suit(Named, StrEnum):
    """One of the four suits. It reads its letter, its name or its symbol.

    >>> Suit("♥"), str(Suit("spades"))
    (Suit.HEARTS, 'S')
    """

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        """One of ♠, ♥, ♦ and ♣."""
        return _SYMBOLS[self]

    @property
    def color(self) -> Literal["red", "black"]:
        """``"red"`` for hearts and diamonds, and ``"black"`` for spades and clubs."""
        return "red" if self in "HD" else "black"

    @property
    def next(self) -> Suit:
        """The other suit of the same colour, whose jack is the left bower."""
        return _NEXT[self]

    @classmethod
    def _missing_(cls, value: object) -> Suit:
        if suit := _SUITS.get(plain(short_text(value, "a suit", "a Suit or text"))):
            return suit
        raise ParseError(f"{quoted(value)} is not a suit: write S, H, D or C")


class NoTrump(Named, StrEnum):
    """Stands where a trump suit does when there is none.

    >>> [str(kind) for kind in NoTrump]
    ['NT', 'LOW']
    """

    HIGH = "NT"
    """The highest card of the suit led wins."""
    LOW = "LOW"
    """The lowest card of the suit led wins."""

    @classmethod
    def _missing_(cls, value: object) -> NoTrump:
        text = short_text(value, "a kind of no-trump", "a NoTrump or text")
        if isinstance(kind := TRUMP_WORDS.get(plain(text)), NoTrump):
            return kind
        raise ParseError(f"{quoted(value)} is not a kind of no-trump: write NT or LOW")


class Rank(Named, IntEnum):
    """A card's printed rank, from 7 to 14 for the ace.

    >>> Rank("J"), Rank(9) < Rank.ACE
    (Rank.JACK, True)
    """

    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    if TYPE_CHECKING:  # a type checker would otherwise take only a number

        def __new__(cls, value: int | str) -> Rank: ...

    @classmethod
    def _missing_(cls, value: object) -> Rank:
        if not isinstance(value, str):
            integer(value, "a rank")
            raise EuchreError("a rank must be from 7 to 14")
        if rank := _RANKS.get(plain(short_text(value, "a rank"))):
            return rank
        raise ParseError(f"{quoted(value)} is not a rank: write 7, 8, 9, T, J, Q, K or A")


Trump: TypeAlias = Suit | NoTrump

RANK_LETTERS = dict(zip(Rank, "789TJQKA", strict=True))
_SYMBOLS = dict(zip(Suit, "♠♥♦♣", strict=True))
_NEXT = {a: b for a in Suit for b in Suit if a is not b and a.color == b.color}

_RANKS = {
    word.lower(): rank
    for rank, letter in RANK_LETTERS.items()
    for word in (letter, rank.name, str(rank.value) if rank <= Rank.TEN else letter)
}
_SUITS = {
    word.lower(): suit
    for suit, outline in zip(Suit, "♤♡♢♧", strict=True)
    for word in (suit.value, suit.name, suit.name[:-1], suit.symbol, outline)
}
TRUMP_WORDS: dict[str, Trump] = {
    **_SUITS,
    **dict.fromkeys(["nt", "no trump", "no-trump", "notrump", "high"], NoTrump.HIGH),
    **dict.fromkeys(["low", "low no trump", "low no-trump", "low notrump"], NoTrump.LOW),
}


def _rank_or_none(rank: Rank | int | str | None) -> Rank | None:
    return None if rank is None else Rank(rank)


def _suit_or_none(suit: Suit | str | None) -> Suit | None:
    return None if suit is None else Suit(suit)


@final
@attrs.frozen(repr=False, eq=False)
class Card(Worded, Pictured):
    """A playing card. Cards have no order of their own, because it depends on trump.

    A card equals the text that ``str`` gives. It also formats as a ``symbol`` or a ``name``,
    after any width.

    >>> card = Card(Rank.TEN, Suit.HEARTS)
    >>> card, str(card), card == "TH"
    (Card.parse('TH'), 'TH', True)
    >>> f"{card:symbol}, {card:>15name}"
    '10♥,   ten of hearts'
    """

    rank: Rank | None = attrs.field(converter=_rank_or_none)
    """The printed rank; ``None`` for the joker."""
    suit: Suit | None = attrs.field(converter=_suit_or_none)
    """The printed suit; ``None`` for the joker. See `effective_suit`."""
    _text: str = attrs.field(init=False, repr=False)
    _index: int = attrs.field(init=False, repr=False)  # its place in ALL_CARDS
    _bit: int = attrs.field(init=False, repr=False)  # its bit in a mask

    @_text.default
    def _written(self) -> str:
        if self.rank and self.suit:
            return RANK_LETTERS[self.rank] + self.suit
        if self.rank or self.suit:
            raise EuchreError("a card has both a rank and a suit; only the joker has neither")
        return "JK"

    @_index.default
    def _place_in_deck(self) -> int:
        if self.rank and self.suit:
            return len(Rank) * list(Suit).index(self.suit) + Rank.ACE - self.rank
        return len(Rank) * len(Suit)

    @_bit.default
    def _bit_in_mask(self) -> int:
        return 1 << self._index

    @property
    def name(self) -> str:
        """The card as it is spoken, such as ``jack of hearts`` or ``joker``."""
        if self.rank and self.suit:
            return f"{self.rank.name} of {self.suit.name}".lower()
        return "joker"

    @staticmethod
    def parse(text: str) -> Card:
        """Read a card, written in any case and with rank or suit first.

        :param text: Its letters, its symbols or its name.
        :returns: The card.
        :raises ParseError: If the text names no card.

        >>> {str(Card.parse(text)) for text in ["th", "10♥", "HT", "ten of hearts"]}
        {'TH'}
        """
        if card := find_card(short_text(text, "the name of a card")):
            return card
        raise ParseError(f"{quoted(text)} is not a card: {HOW_TO_WRITE_A_CARD}")

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Card.parse('{self}')" if self.rank else "JOKER"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Card):
            return self._index == other._index
        return self._text == other if isinstance(other, str) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)

    def __format__(self, spec: str) -> str:
        symbol = face_of(self) + self.suit.symbol if self.suit else face_of(self)
        for style, text in ("symbol", symbol), ("name", self.name):
            if style in spec:
                return format(text, spec.replace(style, "").strip(":"))
        return format(self._text, spec)

    def __reduce__(self) -> tuple[object, ...]:
        return Card.parse, (str(self),)


class Cards(tuple[Card, ...], Pictured):
    """Cards as the library gives them: a tuple whose ``in`` reads any spelling of a card."""

    __slots__ = ()

    def __contains__(self, card: object) -> bool:
        return super().__contains__(Card.parse(card) if isinstance(card, str) else card)


def face_of(card: Card) -> str:
    """What is printed in a card's corner, above its suit."""
    return "JK" if card.rank is None else RANK_LETTERS[card.rank].replace("T", "10")


JOKER = Card(None, None)

# Seeded deals start from this order, so it can never change. It also keeps a mask of the
# standard deck within the 30 bits on which CPython's arithmetic is quickest.
ALL_CARDS = (*(Card(rank, suit) for suit in Suit for rank in reversed(Rank)), JOKER)

CardLike: TypeAlias = Card | str
CardsLike: TypeAlias = Iterable[Card | str] | str

HOW_TO_WRITE_A_CARD = (
    "write a rank (7 8 9 T J Q K A) and a suit (S H D C), such as JH, or JK for the joker"
)

_BY_NAME = {str(card): card for card in ALL_CARDS}
_BY_FACE = {(card.rank, card.suit): card for card in ALL_CARDS}


def find_card(text: str) -> Card | None:
    if text in _BY_NAME:
        return _BY_NAME[text]
    text = plain(text).removeprefix("the ")
    if text in ("jk", "joker"):
        return JOKER
    rank_first = text[:-1], text[-1:]
    suit_first = text[1:], text[:1]
    spoken = text.partition(" of ")[::2]
    for rank, suit in rank_first, suit_first, spoken:
        if rank in _RANKS and suit in _SUITS:
            return _BY_FACE[_RANKS[rank], _SUITS[suit]]
    return None


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read several cards from text.

    :param text: Cards in any spelling that `Card.parse` reads, with spaces or commas between them.
    :returns: The cards, in that order.
    :raises ParseError: If any part names no card.

    >>> print(*parse_cards("J♥ 10d, ace of spades"))
    JH TD AS
    """
    return Cards(map(Card.parse, card_names(short_text(text, "cards"))))


def card_names(text: str) -> list[str]:
    return re.findall(r"(?:the\s+)?[^\s,]+(?:\s+of\s+[^\s,]+)?", text, re.IGNORECASE)


def as_card(card: CardLike) -> Card:
    if isinstance(card, Card):
        return card
    return Card.parse(short_text(card, "a card", "a Card or text"))


def as_cards(cards: CardsLike) -> tuple[Card, ...]:
    if type(cards) is Cards:
        return cards
    if isinstance(cards, str):
        return parse_cards(cards)
    if not isinstance(cards, Iterable):
        raise wrong_type("cards", "text or a collection of cards", cards)
    return Cards(map(as_card, short_list(cards, "cards")))


def as_trump(trump: Trump | str) -> Trump:
    if isinstance(trump, (Suit, NoTrump)):
        return trump
    if found := TRUMP_WORDS.get(plain(short_text(trump, "trump", "a Suit, a NoTrump or text"))):
        return found
    raise ParseError(f"{quoted(trump)} is not a trump: write S, H, D, C, NT or LOW")


def trump_or_none(trump: Trump | str | None) -> Trump | None:
    return None if trump is None else as_trump(trump)


def index_of(card: Card) -> int:
    """A card's place in `ALL_CARDS`."""
    return card._index


def in_deck_order(cards: CardsLike) -> tuple[Card, ...]:
    return Cards(sorted(as_cards(cards), key=index_of))


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def trump_name(trump: Trump) -> str:
    if isinstance(trump, Suit):
        return trump.name.lower()
    return "no-trump" if trump is NoTrump.HIGH else "low no-trump"
