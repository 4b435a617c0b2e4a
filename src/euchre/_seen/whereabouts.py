"""Where the hidden cards can be, given what is known of a hand.

Loading a view, refereeing a transcript and sampling a deal all rest on this. An unknown card
is never a `Card`: it is room in a place, and each place has the cards that might fill it.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .._actions.actions import Hidden, cards_of
from .._cards.card import Card
from .._cards.masks import Mask, bit_of, cards_in, mask_of
from .._course.course import Course, Move
from .._course.facts import course_of, moves_of
from .._course.legality import demand
from .._stages.transfer import Pile, Transfer
from .view import View, holding_in, sees_holding


class Need(NamedTuple):
    """At least one of these cards lies in one of these places."""

    cards: Mask
    places: tuple[int, ...]


class Whereabouts:
    """The places are the seats, the top of the kitty, the rest of it, then each unseen discard."""

    def __init__(
        self,
        start: Course,
        dealt: Sequence[Iterable[Card]] = (),
        kitty: Sequence[Card | None] = (),
    ) -> None:
        """Start at the deal, with whichever cards of each seat and of the kitty are known."""
        form = start.stage.form
        top = form.kitty_top
        known = [mask_of(dealt[seat]) if dealt else 0 for seat in form.seats]
        known += [mask_of(filter(None, part)) for part in (kitty[:top], kitty[top:])]
        unknown = form.deck & ~start.upcard & ~sum(known)

        self.kitty = form.players
        self.sizes = [form.tricks] * form.players + [top, form.kitty_size - top]
        self.possible = [
            sure if sure.bit_count() == size else sure | unknown
            for sure, size in zip(known, self.sizes, strict=True)
        ]
        self.needs: list[Need] = []

    def follow(self, move: Move) -> None:
        """Take in one legal move, whose named cards the seat could have held."""
        if shown := demand(move.before, move.action):
            if shown.some:
                self.needs.append(Need(shown.cards & self.possible[move.seat], (move.seat,)))
            else:
                self.possible[move.seat] &= ~shown.cards
        self.move(move)

    def move(self, move: Move) -> None:
        """Move the cards, and infer nothing about the rest of the holding."""
        named = mask_of(cards_of(move.action))
        self._reveal(move.seat, named)
        if named and not isinstance(move.after.action, Hidden):  # it is played
            self.sizes[move.seat] -= 1
        leaving = [self._take(transfer, move, named) for transfer in move.after.transfers]
        for transfer, cards in zip(move.after.transfers, leaving, strict=True):
            if isinstance(transfer.target, int):
                self._put(transfer.target, cards, transfer.count)
            elif not named:  # a known card that nobody will take again needs no place
                self._bury(transfer, move.seat, cards)

    def could_hold(self, seat: int, cards: Iterable[Card]) -> bool:
        return not mask_of(cards) & ~self.possible[seat]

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
            if _can_fill(self.possible, self.sizes, [Need(bit_of(card), (place,)), *self.needs])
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

    def _take(self, transfer: Transfer, move: Move, named: Mask) -> Mask:
        """Make room at the source of a transfer, and give the cards that may be leaving it."""
        if transfer.source is Pile.UPCARD:
            return move.before.upcard
        if transfer.source is Pile.KITTY:
            cards, self.possible[self.kitty], self.sizes[self.kitty] = (
                self.possible[self.kitty],
                0,
                0,
            )
            return cards
        self.sizes[move.seat] -= transfer.count
        return named or self.possible[move.seat] & ~move.before.barred

    def _put(self, place: int, cards: Mask, count: int) -> None:
        self.possible[place] |= cards
        self.sizes[place] += count

    def _bury(self, transfer: Transfer, seat: int, cards: Mask) -> None:
        pile = self.kitty
        if transfer.target is Pile.DISCARDS:
            pile = len(self.sizes)
            self.possible.append(0)
            self.sizes.append(0)
        self._put(pile, cards, transfer.count)
        self.needs = [
            Need(need.cards, (*need.places, pile)) if seat in need.places else need
            for need in self.needs
        ]


def _can_fill(possible: list[Mask], sizes: list[int], needs: list[Need]) -> bool:
    if needs:
        return any(
            _can_fill(
                [cards & ~bit_of(card) for cards in possible],
                [size - (other == place) for other, size in enumerate(sizes)],
                [n for n in needs if not (n.cards & bit_of(card) and place in n.places)],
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
    course = course_of(view)
    where = Whereabouts(course)
    for move in moves_of(view):
        where.follow(move)
    if view.seat is not None and sees_holding(course, view.seat):
        where.fix_holding(view.seat, holding_in(view))
    return where
