"""The shape of a game: its seats, sides and deck, worked out once from its rules."""

from __future__ import annotations

from collections.abc import Container
from functools import lru_cache

import attrs

from .._base.arguments import instance, within
from .._cards.card import NoTrump, Suit, Trump
from .house_settings import Accepted, HouseRules
from .rules import STANDARD, Rules
from .sizes import UNDER, Sizes


class Form:
    """Whatever needs to know how this table differs from another asks here, and assumes nothing."""

    def __init__(self, rules: Rules) -> None:
        auction = rules.auction
        buck = rules.buck
        sizes = Sizes(rules)
        self.rules = rules
        self.house = HouseRules(rules)
        # The stages know of no house rule but those on redeals. So tables that differ only in the
        # others go through equal stages, even if a rule has new settings in every hand.
        self.for_stages: Form = self
        if len(self.house.redeals) < len(rules.house):
            self.for_stages = form_of(attrs.evolve(rules, house=Accepted(self.house.redeals)))

        # The seats.
        self.players = rules.players
        self.seats = range(rules.players)
        self.sides = tuple(tuple(self.seats[first :: sizes.sides]) for first in range(sizes.sides))
        self.has_partners = sizes.has_partners

        # The cards.
        self.deck = sizes.deck
        self.has_twins = rules.copies > 1
        self.has_upcard = not auction
        self.tricks = sizes.tricks  # and so the cards dealt to each seat
        self.kitty_size = sizes.kitty
        self.kitty_top = rules.widow or min(sizes.kitty, UNDER)  # as much as anybody can take

        # Making trump.
        self.trumps = _trumps(rules)
        self.forced_suit = buck.forced_suit if buck else None  # turned up, it is trump at once
        self.trump_if_all_pass = NoTrump.HIGH if buck and rules.no_trump else None
        self.unchosen_trumps = tuple(filter(None, (self.forced_suit, self.trump_if_all_pass)))
        self.offers_redeal = rules.farmers_hand or rules.ace_no_face or bool(self.house.redeals)
        self.offers_drop = bool(buck)
        self.has_dummy = self.has_upcard and rules.widow > 0
        self.calls_partner = rules.called_partner != "never"
        # Without fixed partners, to go alone is to do without the dummy, or to call nobody.
        has_help = self.has_partners or self.has_dummy or self.calls_partner
        self.offers_alone = self.has_upcard and has_help

        # The auction.
        self.bids = tuple(range(auction.minimum, self.tricks + 1)) if auction else ()
        # What a moon wins or loses, by the cards that it calls for from each partner.
        self.moon_stakes = (auction.moon_points, *auction.call_points) if auction else ()
        self.moon_raises = auction.moon_raises if auction else ()
        self.most_calls = len(auction.call_points) if auction else 0
        gifts_from_each = 1 if rules.partners_best else self.most_calls
        self.most_gifts = gifts_from_each * len(self.partners_of(0))
        self.bids_name_trump = bool(auction and auction.names_trump)
        self.bidding_repeats = bool(auction and auction.repeat)
        self.moon_alone = bool(auction and auction.moon_alone)
        self.discards_first = bool(auction and auction.discard_first)
        self.maker_leads = bool(auction and auction.maker_leads)

        # The points. In a turn-up game the result scores, and the defenders all score together.
        stakes = auction or buck
        self.scores_tricks = stakes is not None
        self.scores_apart = self.scores_tricks and sizes.sides > 2
        self.set_points = stakes.set_points if stakes else None

    def __reduce__(self) -> tuple[object, ...]:
        return form_of, (self.rules,)

    def moon_stake(self, calls: int, raises: int) -> int:
        """What a moon wins or loses, if it calls for so many cards or was raised so often."""
        return self.moon_raises[raises - 1] if raises else self.moon_stakes[calls]

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that share this seat's score. Who plays together in a hand is a `team_of`."""
        return self.sides[seat % len(self.sides)]

    def partners_of(self, seat: int) -> tuple[int, ...]:
        """The rest of its side, clockwise from it."""
        return tuple(other for other in self.round_from(seat)[:-1] if other in self.side_of(seat))

    def spread(self, figures: tuple[int, ...]) -> tuple[int, ...]:
        """Figures by seat, if they were given with one for each side."""
        if len(figures) != len(self.sides):
            return figures
        return tuple(figures[seat % len(self.sides)] for seat in self.seats)

    def partners_agree(self, figures: tuple[int, ...]) -> bool:
        """Whether some figures by seat are the same for all who share a score."""
        return all(figures[seat] == figures[side[0]] for side in self.sides for seat in side)

    def left_of(self, seat: int, skipping: Container[int] = ()) -> int:
        """The next seat clockwise that is not being skipped."""
        seat = (seat + 1) % self.players
        while seat in skipping:
            seat = (seat + 1) % self.players
        return seat

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Every seat, from the left of this one round to itself."""
        return (*self.seats[seat + 1 :], *self.seats[: seat + 1])


def _trumps(rules: Rules) -> tuple[Trump, ...]:
    trumps: list[Trump] = list(Suit)
    if rules.no_trump:
        trumps.append(NoTrump.HIGH)
    if rules.low_no_trump:
        trumps.append(NoTrump.LOW)
    return tuple(trumps)


@lru_cache(maxsize=256)
def form_of(rules: Rules) -> Form:
    return Form(rules)


def as_seat(seat: object, rules: Rules, name: str = "seat") -> int:
    if type(seat) is int and 0 <= seat < rules.players:
        return seat
    return within(seat, name, 0, rules.players - 1)  # another type of integer, or an error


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
