"""Which suit a card follows, which cards may be played, and which wins."""

from ._cards import (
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
from ._errors import EuchreError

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


def strength(card: Card, led: Suit, trump: Trump) -> int:
    """Trumps beat the suit led, and no other suit can win."""
    suit = effective_suit(card, trump)
    if suit is trump:
        return 100 + height(card, trump)
    return height(card, trump) if suit is led else 0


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


def legal_cards(cards: CardsLike, led: CardLike | None, trump: Trump | str) -> tuple[Card, ...]:
    """Those of ``cards`` that may be played to the card ``led``, which is ``None`` when leading.

    A player follows suit if able, and otherwise plays any card.

    >>> print(*legal_cards("JD AD AC", "9H", "hearts"))
    JD
    """
    held, trump = as_cards(cards), as_trump(trump)
    if led is None:
        return held
    suit = effective_suit(led, trump)
    return tuple(card for card in held if effective_suit(card, trump) is suit) or held


def trick_winner(cards: CardsLike, trump: Trump | str) -> int:
    """The index of the card that wins a trick, or leads it so far. The first card is the lead.

    >>> trick_winner("QD 9H TD JD", "hearts")
    3
    """
    trick, trump = as_cards(cards), as_trump(trump)
    if not trick:
        raise EuchreError("a trick with no cards has no winner")
    led = effective_suit(trick[0], trump)
    strengths = [strength(card, led, trump) for card in trick]
    return strengths.index(max(strengths))


def trump_note(cards: tuple[Card, ...], trump: Trump) -> str:
    """A reminder about those of the cards that are trumps without looking it."""
    notes = [f"{card} is the left bower" for card in cards if is_left_bower(card, trump)]
    if JOKER in cards:
        notes.append("the joker is a trump")
    return f" ({' and '.join(notes)})" if notes else ""
