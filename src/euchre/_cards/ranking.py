"""The bowers, and how the cards rank under each trump."""

from .._base.errors import EuchreError
from .card import (
    JOKER,
    Card,
    CardLike,
    CardsLike,
    NoTrump,
    Rank,
    Suit,
    Trump,
    as_card,
    as_cards,
    as_trump,
    in_deck_order,
)

SAME_COLOUR = {
    Suit.SPADES: Suit.CLUBS,
    Suit.CLUBS: Suit.SPADES,
    Suit.HEARTS: Suit.DIAMONDS,
    Suit.DIAMONDS: Suit.HEARTS,
}


def is_right_bower(card: Card, trump: Trump) -> bool:
    return card.rank is Rank.JACK and card.suit is trump


def is_left_bower(card: Card, trump: Trump) -> bool:
    return card.rank is Rank.JACK and isinstance(trump, Suit) and card.suit is SAME_COLOUR[trump]


def effective_suit(card: CardLike, trump: Trump | str) -> Suit:
    """The suit that a card follows: trump for the left bower and the joker, else its own.

    >>> effective_suit("JD", "hearts"), effective_suit("JD", "spades")
    (Suit.HEARTS, Suit.DIAMONDS)
    """
    card, trump = as_card(card), as_trump(trump)
    if card.suit and not is_left_bower(card, trump):
        return card.suit
    if isinstance(trump, NoTrump):
        raise EuchreError("the joker is a trump, so it has no suit at no-trump")
    return trump


def height(card: Card, trump: Trump) -> int:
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


def sort_cards(cards: CardsLike, trump: Trump | str | None) -> tuple[Card, ...]:
    """Trumps first, then suit by suit, each from its best card down.

    ``trump`` may be ``None`` during the bidding. At low no-trump the best card is the lowest.

    >>> print(*sort_cards("9H AS JD JH KD", "hearts"))
    JH JD 9H AS KD
    """
    if trump is None:
        return tuple(sorted(in_deck_order(cards), key=lambda card: card != JOKER))
    made = as_trump(trump)

    def place(card: Card) -> tuple[bool, int, int]:
        suit = effective_suit(card, made)
        return suit is not made, _SUITS.index(suit), -height(card, made)

    return tuple(sorted(as_cards(cards), key=place))


_SUITS = tuple(Suit)


def trump_note(cards: tuple[Card, ...], trump: Trump) -> str:
    """A reminder about those of the cards that are trumps without looking it."""
    notes = [f"{card} is the left bower" for card in cards if is_left_bower(card, trump)]
    if JOKER in cards:
        notes.append("the joker is a trump")
    return f" ({' and '.join(notes)})" if notes else ""
