"""How a Trickster log writes seats, cards and trumps."""

import re
from typing import NamedTuple

from ... import JOKER, Card, NoTrump, Trump
from ..._base.wording import listed, plain, quoted
from ..._cards.card import TRUMP_WORDS
from .pbn import Tag, error_at

BLANK = "-"  # A log writes this for a seat that makes no move, or whose cards are not known.

# The points of the compass name the seats from 0, at a table of so many players.
SEATS = {
    2: ("n", "s"),
    3: ("e", "s", "w"),
    4: ("n", "e", "s", "w"),
    5: ("ne", "se", "s", "sw", "nw"),
    6: ("n", "ne", "se", "s", "sw", "nw"),
}
_COMPASS_POINTS = {"n": "north", "e": "east", "s": "south", "w": "west"}

LOST_SYMBOL = "?"  # A suit's symbol becomes this when a log is saved as Windows-1252.
SYMBOL_IS_LOST = "the suit symbol has become '?': save the log as UTF-8"

_SUIT_LETTERS = "shdc"  # in the order in which a holding lists its suits
_SUIT_SYMBOLS = "♠♥♦♣"
_RANKS = ("7", "8", "9", "t", "j", "q", "k", "a", "10")
# A log writes the suit first, and gives the jokers a suit of their own. The one here is the high.
_JOKER_SUIT = "j"
_HIGH_JOKER = "jh"


def _trumps_by_word() -> dict[str, Trump]:
    arrows = {"nt↑": NoTrump.HIGH, "nt↓": NoTrump.LOW}
    trumps: dict[str, Trump] = TRUMP_WORDS | arrows
    # The symbols are also known by what they become when UTF-8 is taken for Windows-1252.
    for symbol in [*_SUIT_SYMBOLS, *arrows]:
        garbled = symbol.encode("utf-8").decode("cp1252")
        trumps[plain(garbled)] = trumps[symbol]
    return trumps


def _cards_by_word() -> dict[str, Card]:
    cards = {}
    for suit in _SUIT_LETTERS + _SUIT_SYMBOLS:
        for rank in _RANKS:
            cards[suit + rank] = Card(rank, suit)
    cards[_HIGH_JOKER] = JOKER
    return cards


TRUMPS = _trumps_by_word()
CARDS = _cards_by_word()
_CARD = re.compile("|".join(CARDS))


class MovedCards(NamedTuple):
    """What a CardsAdded, a CardsRemoved or a CardsPassed tag says."""

    seats: list[int]  # one seat, or else the sender and the receiver
    cards: tuple[Card, ...]


def run_together(text: str) -> str:
    """Text in lower case, with no spaces."""
    return plain(text).replace(" ", "")


def spelt_out(point: str) -> str:
    """The full name of a point of the compass, such as "northeast" for "ne"."""
    return "".join(_COMPASS_POINTS[letter] for letter in point)


def names_seat(text: str, seat: int, players: int) -> bool:
    point = SEATS[players][seat]
    return plain(text) in (point, spelt_out(point))


def read_seat(place: Tag, text: str, players: int) -> int:
    for seat in range(players):
        if names_seat(text, seat, players):
            return seat
    points = [point.upper() for point in SEATS[players]]
    raise error_at(place, f"{quoted(text)} is not a seat: write {listed(points)}")


def read_cards(place: Tag, text: str) -> tuple[Card, ...]:
    """Cards that are run together, as in HJS9."""
    letters = run_together(text)
    stray_letters = _CARD.sub("", letters)
    if not letters or stray_letters:
        raise error_at(place, f"{quoted(text)} is not a run of cards, each suit first as in HJ")
    return tuple(CARDS[word] for word in _CARD.findall(letters))


def read_undealt(undealt: Tag | None) -> tuple[Card, ...]:
    """The cards of an Undealt tag, which Bid Euchre may leave out or leave empty."""
    if undealt is None or not undealt.value.strip():
        return ()
    return read_cards(undealt, undealt.value)


def read_holdings(deal: Tag, players: int) -> tuple[tuple[Card, ...], ...]:
    """The holdings by seat. The tag names a seat, and lists them clockwise from that one."""
    point, _, rest = deal.value.partition(":")
    first_seat = read_seat(deal, point, players)
    words = plain(rest).replace("10", "t").split()
    if len(words) != players:
        raise error_at(deal, f"the deal has {len(words)} hands, not {players}")
    clockwise = [_holding(deal, word) for word in words]
    return tuple(clockwise[(seat - first_seat) % players] for seat in range(players))


def _holding(deal: Tag, word: str) -> tuple[Card, ...]:
    """A holding is the ranks in each suit, with dots between. A fifth group has the joker."""
    if word == BLANK:
        return ()
    groups = word.split(".")
    suits = _SUIT_LETTERS
    if len(groups) > len(suits):
        suits += _JOKER_SUIT
    if len(groups) != len(suits):
        raise error_at(deal, f"{quoted(word)} is not spades.hearts.diamonds.clubs")
    run = ""
    for suit, ranks in zip(suits, groups, strict=True):
        for rank in ranks:
            run += suit + rank
    return read_cards(deal, run) if run else ()


def read_moved_cards(tag: Tag, players: int) -> MovedCards:
    """The value of such a tag is its seats and then its cards, with colons between."""
    shape = "seat:seat:cards" if tag.is_named("CardsPassed") else "seat:cards"
    if tag.value.count(":") != shape.count(":"):
        raise error_at(tag, f"{tag.name} should read {shape}")
    *points, run = tag.value.split(":")
    seats = [read_seat(tag, point, players) for point in points]
    return MovedCards(seats, read_cards(tag, run))
