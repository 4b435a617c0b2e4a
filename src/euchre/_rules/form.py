"""The shape of a game: its seats, sides and deck, worked out once from its rules."""

from __future__ import annotations

from collections.abc import Container
from enum import Enum, auto
from functools import cached_property, lru_cache

from .._base.arguments import instance, within
from .._base.digests import digest
from .._cards.card import NoTrump, Suit, Trump
from .house import Answerers
from .rules import STANDARD, Rules
from .sizes import UNDER, Sizes


class Making(Enum):
    """How trump is made, and so which stages a hand goes through and how it is scored."""

    TURN_UP = auto()
    AUCTION = auto()
    BUCK = auto()


class Form:
    """Whatever needs to know how this table differs from another asks here, and assumes nothing."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        auction, buck, sizes = rules.auction, rules.buck, Sizes(rules)
        self.making = Making.AUCTION if auction else Making.BUCK if buck else Making.TURN_UP
        self.house = Answerers(rules.house)

        self.players = rules.players
        self.seats = range(rules.players)
        self.sides = tuple(tuple(self.seats[first :: sizes.sides]) for first in range(sizes.sides))
        self.has_partners = sizes.has_partners

        self.deck = sizes.deck
        self.has_twins = rules.copies > 1
        self.has_upcard = not auction  # without one there is an auction
        self.tricks = sizes.tricks  # and so the cards dealt to each seat
        self.kitty_size = sizes.kitty
        self.kitty_top = rules.widow or min(sizes.kitty, UNDER)  # as much as anybody can take

        no_trumps = {NoTrump.HIGH: rules.no_trump, NoTrump.LOW: rules.low_no_trump}
        self.trumps: tuple[Trump, ...] = (*Suit, *(kind for kind, on in no_trumps.items() if on))
        self.forced_suit = buck.forced_suit if buck else None  # turned up, it is trump at once
        self.trump_if_all_pass = NoTrump.HIGH if buck and rules.no_trump else None
        self.offers_redeal = rules.farmers_hand or rules.ace_no_face or bool(self.house.redeals)
        self.offers_drop = bool(buck)
        self.has_dummy = self.has_upcard and rules.widow > 0
        self.calls_partner = rules.called_partner != "never"
        # Without fixed partners, to go alone is to do without the dummy, or to call nobody.
        self.offers_alone = self.has_upcard and (
            self.has_partners or self.has_dummy or self.calls_partner
        )

        self.bids: tuple[int, ...] = (
            tuple(range(auction.minimum, self.tricks + 1)) if auction else ()
        )
        # What a moon wins or loses, by the cards that it calls for from each partner.
        self.moon_stakes = (auction.moon_points, *auction.call_points) if auction else ()
        self.most_calls = len(self.moon_stakes[1:])
        self.most_gifts = (self.most_calls or rules.partners_best) * len(self.partners_of(0))
        self.bids_name_trump = bool(auction and auction.names_trump)
        self.bidding_repeats = bool(auction and auction.repeat)
        self.moon_alone = bool(auction and auction.moon_alone)
        self.discards_first = bool(auction and auction.discard_first)
        self.maker_leads = bool(auction and auction.maker_leads)

        # In a turn-up game the result scores, and all the defenders are allies for the hand.
        self.scores_tricks = self.making is not Making.TURN_UP
        self.scores_apart = self.scores_tricks and sizes.sides > 2
        self.set_points = auction.set_points if auction else buck.set_points if buck else None

        # Following suit is all that bears on a card, so play may take its short cut. An option that
        # adds to what `TrickPlay` demands must turn this off, and a property test says so. A house
        # rule on points does too, since the short cut does not score the last card at once.
        self.has_plain_tricks = not self.house.bears_on_play

    @cached_property
    def digest(self) -> str:
        """Stands for the rules in the key of a view."""
        return digest(repr(self.rules))

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that share this seat's score. Who plays together in a hand is a `team_of`."""
        return self.sides[seat % len(self.sides)]

    def partners_of(self, seat: int) -> tuple[int, ...]:
        """The rest of its side, clockwise from it."""
        return tuple(other for other in self.round_from(seat)[:-1] if other in self.side_of(seat))

    def spread(self, figures: tuple[int, ...]) -> tuple[int, ...]:
        """Figures by seat, if they were given with one for each side."""
        is_by_side = len(figures) == len(self.sides)
        return figures * (self.players // len(self.sides)) if is_by_side else figures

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
    """The seats that share a score.

    :param seat: Any one of them.
    :param rules: The table's rules.
    :returns: The seats of that side, lowest first. A called partner is not among them.
    :raises EuchreError: If the table has no such seat.

    >>> side_of(3), side_of(3, SIX_HANDED), side_of(3, BUCK)
    ((1, 3), (1, 3, 5), (3,))
    """
    return form_of(instance(rules, Rules, "rules")).side_of(as_seat(seat, rules))
