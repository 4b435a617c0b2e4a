"""Where the hidden cards can be, given what is known of a hand.

Loading a view, refereeing a transcript and sampling a deal all rest on this. An unknown card
is never a `Card`: it is room in a place, and each place has the cards that might fill it.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ._actions import UNDER, Action, Hidden, cards_moved, cards_of, face_down
from ._cards import Card
from ._masks import Mask, cards_in, deck_mask, mask_of
from ._refusals import demand
from ._rules import holding_size
from ._seats import partner_of
from ._stage import Setting
from ._table import Table, moves
from ._view import View, sees_holding


class Need(NamedTuple):
    """At least one of these cards lies in one of these places."""

    cards: Mask
    places: tuple[int, ...]


class Whereabouts:
    """The places are the seats, the top of the kitty, the rest of it, then each unseen discard."""

    def __init__(
        self,
        setting: Setting,
        dealt: Sequence[Iterable[Card]] = (),
        kitty: Sequence[Card | None] = (),
    ) -> None:
        """Start at the deal, with whichever cards of each seat and of the kitty are known."""
        rules, _, upcard = setting
        cards = deck_mask(rules) & ~mask_of(filter(None, [upcard]))
        undealt = cards.bit_count() - rules.players * holding_size(rules)
        known = [mask_of(dealt[seat]) if dealt else 0 for seat in range(rules.players)]
        known += [mask_of(filter(None, part)) for part in (kitty[:UNDER], kitty[UNDER:])]
        unknown = cards & ~sum(known)

        self.kitty = rules.players
        self.sizes = [holding_size(rules)] * rules.players
        self.sizes += [min(undealt, UNDER), max(undealt - UNDER, 0)]
        self.possible = [
            sure if sure.bit_count() == size else sure | unknown
            for sure, size in zip(known, self.sizes, strict=True)
        ]
        self.needs: list[Need] = []

    def follow(self, before: Table, seat: int, action: Action, after: Table) -> None:
        """Take in one legal move, whose named cards the seat could have held."""
        if shown := demand(before, action):
            if shown.some:
                self.needs.append(Need(shown.cards & self.possible[seat], (seat,)))
            else:
                self.possible[seat] &= ~shown.cards
        self.move(before, seat, action, after)

    def move(self, before: Table, seat: int, action: Action, after: Table) -> None:
        """Move the cards, and infer nothing about the rest of the holding."""
        named = mask_of(cards_of(action))
        unnamed = self.possible[seat] & ~before._stage.barred if isinstance(action, Hidden) else 0
        self._reveal(seat, named)
        self.sizes[seat] -= cards_moved(action)
        match face_down(action):
            case Hidden("give"):
                self._receive(partner_of(seat), named | unnamed, 1)
            case Hidden("go under"):
                self._receive(seat, self.possible[self.kitty], UNDER)
                self.possible[self.kitty], self.sizes[self.kitty] = unnamed, 0 if named else UNDER
            case Hidden("discard") if not named:
                self._bury(seat, unnamed)

        _, dealer, upcard = after._stage.setting
        if after._stage.picks_up and upcard:
            self._receive(dealer, upcard._bit, 1)

    def fix_holding(self, seat: int, holding: Mask) -> None:
        self.possible = [
            cards & (holding if place == seat else ~holding)
            for place, cards in enumerate(self.possible)
        ]

    def only_in(self, place: int) -> Mask:
        """The cards for which no other place has room."""
        cards = self.possible[place]
        for other, size in enumerate(self.sizes):
            if other != place and size:
                cards &= ~self.possible[other]
        return cards

    def fixed_in(self, place: int) -> Mask | None:
        """The cards in a place, if only one set of them fits."""
        fitting = [
            card
            for card in cards_in(self.possible[place] if self.sizes[place] else 0)
            if _can_fill(self.possible, self.sizes, [Need(card._bit, (place,)), *self.needs])
        ]
        return mask_of(fitting) if len(fitting) == self.sizes[place] else None

    def is_possible(self) -> bool:
        """Whether any layout of the hidden cards fits all that is known."""
        return _can_fill(self.possible, self.sizes, self.needs)

    def _reveal(self, seat: int, cards: Mask) -> None:
        self.possible = [possible & ~cards for possible in self.possible]
        self.needs = [
            Need(need.cards & ~cards, need.places)
            for need in self.needs
            if not (need.cards & cards and seat in need.places)
        ]

    def _receive(self, seat: int, cards: Mask, count: int) -> None:
        self.possible[seat] |= cards
        self.sizes[seat] += count

    def _bury(self, seat: int, cards: Mask) -> None:
        pile = len(self.sizes)
        self.possible.append(cards)
        self.sizes.append(1)
        self.needs = [
            Need(need.cards, (*need.places, pile)) if seat in need.places else need
            for need in self.needs
        ]


def _can_fill(possible: list[Mask], sizes: list[int], needs: list[Need]) -> bool:
    if needs:
        return any(
            _can_fill(
                [cards & ~card._bit for cards in possible],
                [size - (other == place) for other, size in enumerate(sizes)],
                [n for n in needs if not (n.cards & card._bit and place in n.places)],
            )
            for place in needs[0].places
            if sizes[place]
            for card in cards_in(needs[0].cards & possible[place])
        )
    # Hall's theorem: every group of places must have as many candidates as it has room.
    groups = [(0, 0)]
    for cards, size in zip(possible, sizes, strict=True):
        if size:
            groups += [(union | cards, room + size) for union, room in groups]
    return all(union.bit_count() >= room for union, room in groups)


def whereabouts_in(view: View) -> Whereabouts:
    where = Whereabouts(view._table._stage.setting)
    for move in moves(view._table):
        where.follow(*move)
    if view.seat is not None and sees_holding(view._table, view.seat):
        where.fix_holding(view.seat, view._holding)
    return where
