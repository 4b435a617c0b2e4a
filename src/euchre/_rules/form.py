"""The shape of a game: its seats, sides and deck, worked out once from its rules."""

from collections.abc import Container
from enum import Enum, auto
from functools import cached_property, lru_cache

from .._base.arguments import instance, within
from .._base.digests import digest
from .._cards.card import NoTrump, Suit, Trump
from .rules import STANDARD, Rules
from .sizes import Sizes

UNDER = 3  # how many cards go under


class Making(Enum):
    """How trump is made, and so which stage a hand begins with."""

    TURN_UP = auto()
    AUCTION = auto()
    BUCK = auto()


class Form:
    """Whatever needs a number of seats, cards or tricks asks here, and assumes none."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.making = (
            Making.AUCTION if rules.auction else Making.BUCK if rules.buck else Making.TURN_UP
        )
        sizes = Sizes(rules)

        self.players = rules.players
        self.seats = range(rules.players)
        self.sides = tuple(tuple(self.seats[first :: sizes.sides]) for first in range(sizes.sides))
        self.has_partners = sizes.has_partners
        is_turn_up = self.making is Making.TURN_UP
        # In a turn-up game all the defenders are allies for the hand, partners or not.
        self.scores_apart = sizes.sides > 2 and not is_turn_up
        # Without partners, to go alone is to do without the dummy.
        self.offers_alone = is_turn_up and (self.has_partners or rules.widow > 0)

        self.deck = sizes.deck
        self.has_twins = rules.copies > 1
        self.has_upcard = self.making is not Making.AUCTION
        self.tricks = sizes.tricks  # and so the cards dealt to each seat
        self.kitty_size = sizes.kitty
        self.kitty_top = rules.widow or min(sizes.kitty, UNDER)  # as much as anybody can take

        no_trumps = {NoTrump.HIGH: rules.no_trump, NoTrump.LOW: rules.low_no_trump}
        self.trumps: tuple[Trump, ...] = (*Suit, *(kind for kind, on in no_trumps.items() if on))

    @cached_property
    def digest(self) -> str:
        """Stands for the rules in the key of a view."""
        return digest(repr(self.rules))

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


def side_of(seat: int, rules: Rules = STANDARD) -> tuple[int, ...]:
    """The seats that share a seat's score, itself included, lowest first.

    >>> side_of(3), side_of(3, SIX_HANDED), side_of(3, BUCK)
    ((1, 3), (1, 3, 5), (3,))
    """
    return form_of(instance(rules, Rules, "rules")).side_of(as_seat(seat, rules))
