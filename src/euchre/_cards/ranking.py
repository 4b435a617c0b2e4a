"""The bowers, and how the cards rank under each trump. The tables of play come from these."""

from __future__ import annotations

from itertools import pairwise, permutations

from .._base.arguments import instance, short_text
from .._base.errors import EuchreError, ParseError
from .._base.wording import plain, quoted
from .card import (
    JOKER,
    TRUMP_WORDS,
    Card,
    CardLike,
    Cards,
    CardsLike,
    NoTrump,
    Rank,
    Suit,
    Trump,
    as_card,
    as_cards,
    find_card,
    trump_or_none,
)

_JACKS = {suit: Card(Rank.JACK, suit) for suit in Suit}
_TRUMP = 100  # added to the height of a trump, to lift it above every other card


def right_bower(suit: Trump | str | None) -> Card:
    """The highest trump, which only a joker beats.

    :param suit: The trump suit.
    :returns: The jack of that suit.
    :raises ParseError: If the text names no suit.
    :raises EuchreError: At no-trump or before trump is made, when there are no bowers.

    >>> right_bower("hearts")
    Card.parse('JH')
    """
    return _JACKS[_suit_with_bowers(suit)]


def left_bower(suit: Trump | str | None) -> Card:
    """The trump next below the right bower.

    :param suit: The trump suit.
    :returns: The other jack of that colour.
    :raises ParseError: If the text names no suit.
    :raises EuchreError: At no-trump or before trump is made, when there are no bowers.

    >>> left_bower("hearts")
    Card.parse('JD')
    """
    return _JACKS[_suit_with_bowers(suit).next]


def _suit_with_bowers(trump: Trump | str | None) -> Suit:
    if trump is None or isinstance(trump, NoTrump):
        raise EuchreError("there are bowers only when a suit is trump")
    return Suit(trump)


def is_right_bower(card: Card, trump: Trump | None) -> bool:
    return card.rank is Rank.JACK and card.suit is trump


def is_left_bower(card: Card, trump: Trump | None) -> bool:
    return card.rank is Rank.JACK and isinstance(trump, Suit) and card.suit is trump.next


def _suit_of(card: Card, trump: Trump | None) -> Suit | None:
    """None only for the joker, before trump is made."""
    if card.suit and not is_left_bower(card, trump):
        return card.suit
    if isinstance(trump, NoTrump):
        raise EuchreError("the joker is a trump, so it has no suit at no-trump")
    return trump


def effective_suit(card: CardLike, trump: Trump | str | None) -> Suit:
    """The suit that a card follows.

    :param card: Any card.
    :param trump: The trump, or ``None`` before it is made.
    :returns: Trump for the left bower and the joker, and otherwise the card's own suit.
    :raises ParseError: If some text names no card or suit.
    :raises EuchreError: For the joker while no suit is trump, because it then has no suit.

    >>> effective_suit("JD", "hearts"), effective_suit("JD", "spades")
    (Suit.HEARTS, Suit.DIAMONDS)
    """
    suit = _suit_of(as_card(card), trump_or_none(trump))
    if suit is None:
        raise EuchreError("the joker is a trump, so it has no suit until trump is made")
    return suit


def is_trump(card: CardLike, trump: Trump | str | None) -> bool:
    """Whether a card is a trump.

    :param card: Any card.
    :param trump: The trump, or ``None`` before it is made.
    :returns: True for that suit, the left bower and the joker. No card is one at no-trump.
    :raises ParseError: If some text names no card or suit.

    >>> is_trump("JD", "hearts"), is_trump("JD", "spades")
    (True, False)
    """
    card = as_card(card)
    made = trump_or_none(trump)
    return isinstance(made, Suit) and _suit_of(card, made) is made


def height(card: Card, trump: Trump | None) -> int:
    """How a card stands within its effective suit: the higher wins."""
    if card.rank is None:  # the joker
        return Rank.ACE + 3
    if is_right_bower(card, trump):
        return Rank.ACE + 2
    if is_left_bower(card, trump):
        return Rank.ACE + 1
    if trump is NoTrump.LOW:
        return Rank.ACE + Rank.SEVEN - card.rank
    return card.rank.value


def card_strength(
    card: CardLike, trump: Trump | str | None, led: CardLike | Suit | None = None
) -> int:
    """A number to compare or sort cards by.

    :param card: The card to rank.
    :param trump: The trump, or ``None`` to rank the cards as printed.
    :param led: The card or the suit that was led. Without it, every card counts as following.
    :returns: A higher number for the card that wins the trick, and 0 for one that cannot win.
    :raises ParseError: If some text names no card or suit.
    :raises EuchreError: For the joker at no-trump, where it has no suit.

    >>> max(["AH", "JD", "AS"], key=lambda card: card_strength(card, "hearts"))
    'JD'
    >>> card_strength("AS", "hearts", led="9C")
    0
    """
    card = as_card(card)
    made = trump_or_none(trump)
    suit = _suit_of(card, made)
    suit_led = suit if led is None else _suit_led(led, made)
    if suit is made:
        return _TRUMP + height(card, made)
    if suit is suit_led:
        return height(card, made)
    return 0


def _suit_led(led: CardLike | Suit, trump: Trump | None) -> Suit | None:
    if isinstance(led, Card):
        return _suit_of(led, trump)
    text = short_text(led, "led", "a card, a suit or text")
    if card := find_card(text):
        return _suit_of(card, trump)
    if isinstance(suit := TRUMP_WORDS.get(plain(text)), Suit):
        return suit
    raise ParseError(f"{quoted(led)} is not a card or a suit, so it cannot have been led")


def beats(card: CardLike, other: CardLike, trump: Trump | str | None) -> bool:
    """Whether a card takes the trick from the one that is winning it.

    :param card: The card that is played.
    :param other: The card that is winning the trick.
    :param trump: The trump, or ``None`` to rank the cards as printed.
    :returns: True if it is higher in the same suit, or trumps it. Of two twins the first wins.
    :raises ParseError: If some text names no card or suit.
    :raises EuchreError: For the joker at no-trump, where it has no suit.

    >>> beats("JD", "AH", "hearts"), beats("AS", "9C", "hearts")
    (True, False)
    """
    other = as_card(other)
    return card_strength(card, trump, led=other) > card_strength(other, trump)


def sort_cards(
    cards: CardsLike, trump: Trump | str | None, *, alternate: bool = False
) -> tuple[Card, ...]:
    """Put cards in the order in which a player would hold them.

    :param cards: The cards to sort.
    :param trump: The trump, or ``None`` during the bidding.
    :param alternate: Keep suits of one colour apart where they can be.
    :returns: Trumps first, then suit by suit, each from its best card down. At low no-trump the
        best card is the lowest.
    :raises ParseError: If some text names no card or suit.
    :raises EuchreError: For the joker at no-trump, where it has no suit.

    >>> print(*sort_cards("9H AS JD JH KD", "hearts"))
    JH JD 9H AS KD
    >>> print(*sort_cards("9H AD KC AS", None, alternate=True))
    AS 9H KC AD
    """
    held = as_cards(cards)
    made = trump_or_none(trump)
    present = {_suit_of(card, made) for card in held}
    first = [suit for suit in present if suit is made]
    others = [suit for suit in Suit if suit in present and suit not in first]
    suits = [*first, *others]
    if instance(alternate, bool, "alternate"):
        orders = [[*first, *rest] for rest in permutations(others)]
        suits = min(orders, key=_colors_touching)

    def place(card: Card) -> tuple[int, int]:
        return suits.index(_suit_of(card, made)), -card_strength(card, made)

    return Cards(sorted(held, key=place))


def _colors_touching(suits: list[Suit | None]) -> int:
    """How often two suits of one colour are side by side."""
    return sum(bool(one and other and one.color == other.color) for one, other in pairwise(suits))


def trump_note(cards: tuple[Card, ...], trump: Trump) -> str:
    """A reminder about those of the cards that are trumps without looking it."""
    notes = [f"{card} is the left bower" for card in cards if is_left_bower(card, trump)]
    if JOKER in cards:
        notes.append("the joker is a trump")
    return f" ({' and '.join(notes)})" if notes else ""
