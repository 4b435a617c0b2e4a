"""The shape of a game: its seats, sides and deck, worked out once from its rules."""

from collections.abc import Container
from enum import Enum, auto
from functools import lru_cache

from .._base.arguments import within
from .._cards.card import ALL_CARDS, NoTrump, Suit, Trump
from .._cards.masks import mask_of
from .rules import MOST_TRICKS, Rules

UNDER = 3  # how many cards go under


class Making(Enum):
    """How trump is made, and so which stage a hand begins with."""

    TURN_UP = auto()
    AUCTION = auto()


class Form:
    """Whatever needs a number of seats, cards or tricks asks here, and assumes none."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.making = Making.AUCTION if rules.auction else Making.TURN_UP

        self.players = players = rules.players
        self.seats = range(players)
        sides = 2 if players == 4 else players
        self.sides = tuple(tuple(self.seats[first::sides]) for first in range(sides))
        self.has_partners = sides < players

        self.deck = mask_of(
            card
            for card in ALL_CARDS
            if (card.rank >= rules.lowest_rank if card.rank else rules.joker)
        )
        self.has_upcard = self.making is Making.TURN_UP
        self.tricks = MOST_TRICKS if rules.auction else 5  # and so the cards dealt to each seat
        self.kitty_size = self.deck.bit_count() - players * self.tricks - self.has_upcard
        self.kitty_top = min(self.kitty_size, UNDER)  # as much of it as anybody can take

        no_trumps = {NoTrump.HIGH: rules.no_trump, NoTrump.LOW: rules.low_no_trump}
        self.trumps: tuple[Trump, ...] = (*Suit, *(kind for kind, on in no_trumps.items() if on))

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that share this seat's score."""
        return self.sides[seat % len(self.sides)]

    def partners_of(self, seat: int) -> tuple[int, ...]:
        """The rest of its side, clockwise from it."""
        return tuple(other for other in self.round_from(seat)[:-1] if other in self.side_of(seat))

    def left_of(self, seat: int, skipping: Container[int] = ()) -> int:
        """The next seat clockwise that is not being skipped."""
        seat = (seat + 1) % self.players
        return self.left_of(seat, skipping) if seat in skipping else seat

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Every seat, from the left of this one round to itself."""
        return (*self.seats[seat + 1 :], *self.seats[: seat + 1])


@lru_cache(maxsize=64)
def form_of(rules: Rules) -> Form:
    return Form(rules)


def as_seat(seat: object, rules: Rules, name: str = "seat") -> int:
    return within(seat, name, 0, rules.players - 1)
