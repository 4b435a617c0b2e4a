"""How a Trickster log writes seats, cards and trumps."""

import re

from ... import JOKER, Card, NoTrump, Trump
from ..._base.wording import listed, plain, quoted
from ..._cards.card import TRUMP_WORDS
from .pbn import NOBODY, Tag, error_at

# From seat 0, by the number of players.
SEATS = {
    2: ("n", "s"),
    3: ("e", "s", "w"),
    4: ("n", "e", "s", "w"),
    5: ("ne", "se", "s", "sw", "nw"),
    6: ("n", "ne", "se", "s", "sw", "nw"),
}
_POINTS = {"n": "north", "e": "east", "s": "south", "w": "west"}

TRUMPS: dict[str, Trump] = TRUMP_WORDS | {"nt↑": NoTrump.HIGH, "nt↓": NoTrump.LOW}
# What the symbols become when UTF-8 is taken for Windows-1252.
TRUMPS |= {
    plain(symbol.encode().decode("cp1252")): TRUMPS[symbol] for symbol in (*"♠♥♦♣", "nt↑", "nt↓")
}
LOST = "?"  # a symbol that was lost in saving as Windows-1252
WAS_LOST = "the suit symbol has become '?': save the log as UTF-8"

CARDS = {suit + rank: Card(rank, suit) for suit in "shdc♠♥♦♣" for rank in (*"789tjqka", "10")}
CARDS["jh"] = JOKER  # the high joker: the suit comes first here
_CARD = re.compile("|".join(CARDS))


def spelt_out(seat: str) -> str:
    return "".join(map(_POINTS.__getitem__, seat))


def seat_in(place: Tag, text: str, players: int) -> int:
    for number, seat in enumerate(SEATS[players]):
        if plain(text) in (seat, spelt_out(seat)):
            return number
    raise error_at(
        place, f"{quoted(text)} is not a seat: write {listed(map(str.upper, SEATS[players]))}"
    )


def cards_in(place: Tag, text: str) -> list[Card]:
    """Cards that are run together."""
    letters = plain(text).replace(" ", "")
    if not letters or _CARD.sub("", letters):
        raise error_at(place, f"{quoted(text)} is not a run of cards, each suit first as in HJ")
    return [CARDS[word] for word in _CARD.findall(letters)]


def holdings_in(deal: Tag, players: int) -> tuple[tuple[Card, ...], ...]:
    """By seat, with no cards for a hand that is unknown."""
    first, _, rest = deal.value.partition(":")
    start, hands = seat_in(deal, first, players), plain(rest).replace("10", "t").split()
    if len(hands) != players:
        raise error_at(deal, f"the deal has {len(hands)} hands, not {players}")
    holdings = []
    for hand in hands:
        groups = [] if hand == NOBODY else hand.split(".")
        if len(groups) not in (0, 4, 5):
            raise error_at(deal, f"{quoted(hand)} is not spades.hearts.diamonds.clubs")
        run = "".join(
            suit + rank for suit, ranks in zip("shdcj", groups, strict=False) for rank in ranks
        )
        holdings.append(tuple(cards_in(deal, run)) if run else ())
    return tuple(holdings[(seat - start) % players] for seat in range(players))


def exchange_in(tag: Tag, seats: int, players: int) -> tuple[list[int], tuple[Card, ...]]:
    """The seats and then the cards of one of the three tags whose names begin with Cards."""
    *names, cards = tag.value.split(":")
    if len(names) != seats:
        raise error_at(tag, f"{tag.name} should read {'seat:' * seats}cards")
    return [seat_in(tag, name, players) for name in names], tuple(cards_in(tag, cards))
