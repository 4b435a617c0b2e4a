"""Where the hidden cards can be, given what is known of a hand.

Following a view, refereeing a transcript and sampling a deal all rest on this. An unknown card
is never a `Card`: it is room in a place, and each place has the cards that might fill it.
Twins are two cards here, and either may be the one that a move names.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .._actions.actions import Claim, Hidden, Renege, cards_of
from .._cards.card import Card
from .._cards.masks import (
    TWIN,
    Mask,
    apart,
    bit_of,
    bits_in,
    both_copies,
    cards_in,
    doubled,
    faces,
    mask_of,
    tidy,
)
from .._course.course import Move, Opening, followed_at_start
from .._stages.stage import Pile, Transfer
from .._states.facts import course_of, moves_of
from .._states.view import View, sees_holding
from .legality import demands


class Need(NamedTuple):
    """At least so many of these cards lie in these places."""

    number: int
    cards: Mask
    places: tuple[int, ...]


def _needs_after(needs: Iterable[Need], cards: Mask, place: int) -> list[Need]:
    """What is still needed once some cards are found in a place."""
    left = []
    for number, wanted, places in needs:
        if place in places:
            number -= (wanted & cards).bit_count()
        if number > 0:
            left.append(Need(number, wanted & ~cards, places))
    return left


class Whereabouts:
    """The places are the seats, the top of the kitty, the rest of it, then each unseen discard."""

    def __init__(
        self,
        opening: Opening,
        dealt: Sequence[Iterable[Card]] = (),
        kitty: Sequence[Card | None] = (),
    ) -> None:
        """Start where the hand did, with whichever cards of the seats and the kitty are known."""
        form = opening.form
        midway = opening.midway
        top = form.kitty_top
        parts = [*(dealt or [()] * form.players), kitty[:top], kitty[top:]]
        known = apart(mask_of(card for card in part if card) for part in parts)
        self.upcard = bit_of(opening.upcard) if opening.upcard else 0
        unknown = form.deck & ~self.upcard & ~sum(known)

        self.kitty = form.players  # the place of its top
        self.sizes = [form.tricks] * form.players + [top, form.kitty_size - top]  # by place
        if midway:
            unknown &= ~mask_of(midway.trick + midway.played)
            held = midway.holding_sizes
            self.sizes = [*held, 0, unknown.bit_count() - sum(held)]
        self.possible = [  # by place, the cards that may be there
            sure if sure.bit_count() == size else sure | unknown
            for sure, size in zip(known, self.sizes, strict=True)
        ]
        if midway and midway.contract.called:
            is_played = midway.contract.partner is not None
            for seat in form.seats if is_played else [midway.contract.maker]:
                self.possible[seat] &= ~bit_of(midway.contract.called)
        for move in followed_at_start(opening):
            for demand in demands(move.before, move.action):
                self.possible[move.seat] &= ~demand.none_of
        self.needs: list[Need] = []
        self.piles: list[tuple[int, int]] = []  # each seat that laid cards away unseen, and where
        self.named: list[Mask] = []  # by move, the cards that it was taken to name
        # When a seat shows a card like one that it was given, that is taken to be the gift, though
        # it may be the twin. For the sampler, each such choice notes the twin, and the places where
        # the gift could have been.
        self.doubtful_twins: list[tuple[Mask, list[int]]] = []

    def follow(self, move: Move) -> None:
        """Take in one legal move, whose named cards the seat could have held."""
        for demand in demands(move.before, move.action):
            self.possible[move.seat] &= ~demand.none_of
            for seat, pile in self.piles:
                if seat == move.seat:
                    self.possible[pile] &= ~demand.none_laid
            for number, cards in demand.at_least:
                self.needs.append(Need(number, cards & self.possible[move.seat], (move.seat,)))
        self.move(move)
        if isinstance(move.action, Renege) and move.action.partner is not None:
            self._show_partner(move)
        if isinstance(move.action, Claim):
            self.fix_holding(move.seat, mask_of(move.action.cards))

    def _show_partner(self, move: Move) -> None:
        """The called card is with the partner, or else in no seat."""
        contract = move.after.contract
        assert contract and contract.called
        places = move.after.form.seats if contract.partner is None else range(len(self.possible))
        for place in places:
            if place != contract.partner:
                self.possible[place] &= ~bit_of(contract.called)

    def move(self, move: Move) -> None:
        """Move the cards, and infer nothing about the rest of the holding."""
        named = self._choose_copies(move.seat, mask_of(cards_of(move.action)))
        self.named.append(named)
        self._reveal(move.seat, named)
        if named and not isinstance(move.after.action, Hidden):  # it is played
            self.sizes[move.seat] -= 1
        transfers = move.after.transfers
        leaving = [self._take(transfer, move, named) for transfer in transfers]
        for transfer, cards in zip(transfers, leaving, strict=True):
            if isinstance(transfer.target, int):
                self._put(transfer.target, cards, transfer.count)
            elif not named:  # a known card that nobody will take again needs no place
                self._bury(transfer, move.seat, cards)

    def could_hold(self, seat: int, cards: Iterable[Card]) -> bool:
        return not mask_of(cards) & ~tidy(self.possible[seat])

    def could_hold_all(self, seat: int, *groups: tuple[int, Mask]) -> bool:
        """Whether some layout gives a seat so many cards of each group, with none counted twice."""
        sizes = [*self.sizes, *(count for count, _ in groups)]
        possible = [*self.possible, *(cards & self.possible[seat] for _, cards in groups)]
        sizes[seat] -= sum(sizes[len(self.sizes) :])  # each group is a part of the seat's place
        parts = range(len(self.sizes), len(sizes))
        needs = [
            need._replace(places=(*need.places, *parts)) if seat in need.places else need
            for need in self.needs
        ]
        return sizes[seat] >= 0 and _can_fill(possible, sizes, needs)

    def fix_holding(self, seat: int, holding: Mask) -> None:
        holding = self._choose_copies(seat, holding)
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
            for card in cards_in(faces(self.possible[place]))
            for copies in (1, 2)
            if self.could_hold_all(place, (copies, both_copies(bit_of(card))))
        ]
        return mask_of(fitting) if len(fitting) == self.sizes[place] else None

    def is_possible(self) -> bool:
        """Whether any layout of the hidden cards fits all that is known."""
        return _can_fill(self.possible, self.sizes, self.needs)

    def _homes(self, card: Mask) -> list[int]:
        return [place for place, cards in enumerate(self.possible) if cards & card]

    def _choose_copies(self, seat: int, cards: Mask) -> Mask:
        """Choose a copy of each card that a seat is seen to have, and note any `doubtful_twins`.

        A copy that is known to have come to it is taken first, which leaves its twin the freest.
        """
        possible = self.possible[seat]
        if not possible >> TWIN:
            return cards
        chosen = both_copies(doubled(cards))
        for first in bits_in(faces(cards) & ~chosen):
            copies = [copy for copy in (first, first << TWIN) if copy & possible] or [first]
            copy, *others = sorted(copies, key=lambda copy: len(self._homes(copy)))
            if others and self._homes(copy) != self._homes(others[0]):
                self.doubtful_twins.append((others[0], self._homes(copy)))
            chosen |= copy
        return chosen

    def _reveal(self, seat: int, cards: Mask) -> None:
        self.possible = [possible & ~cards for possible in self.possible]
        self.needs = _needs_after(self.needs, cards, seat)

    def _take(self, transfer: Transfer, move: Move, named: Mask) -> Mask:
        """Make room at the source of a transfer, and give the cards that may be leaving it."""
        if transfer.source is Pile.UPCARD:
            return self.upcard
        if transfer.source is Pile.KITTY:
            cards = self.possible[self.kitty]
            self.possible[self.kitty] = 0
            self.sizes[self.kitty] = 0
            return cards
        self.sizes[move.seat] -= transfer.count
        if named:
            return named
        return self.possible[move.seat] & ~move.before.stage.barred(move.before.opening.upcard)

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
        self.piles.append((seat, pile))
        self.needs = [
            need._replace(places=(*need.places, pile)) if seat in need.places else need
            for need in self.needs
        ]


def _can_fill(possible: list[Mask], sizes: list[int], needs: list[Need]) -> bool:
    if not _has_room_for_all(possible, sizes):
        return False
    if not needs:
        return True
    first, *others = needs
    for place in first.places:
        if not sizes[place]:
            continue
        less_room = sizes.copy()
        less_room[place] -= 1
        for card in bits_in(first.cards & possible[place]):
            # Take this to be the lowest card that meets the need, so that no set is tried twice.
            higher = first._replace(cards=first.cards & ~(card - 1))
            rest = [cards & ~card for cards in possible]
            if _can_fill(rest, less_room, _needs_after([higher, *others], card, place)):
                return True
    return False


def _has_room_for_all(possible: list[Mask], sizes: list[int]) -> bool:
    """Hall's theorem: every group of places must have as many candidates as it has room."""
    kinds: dict[Mask, int] = {}  # places that accept the same cards are as good as one
    for cards, size in zip(possible, sizes, strict=True):
        if size:
            kinds[cards] = kinds.get(cards, 0) + size
    groups = [(0, 0)]
    for cards, size in kinds.items():
        groups += [(union | cards, room + size) for union, room in groups]
    return all(union.bit_count() >= room for union, room in groups)


def whereabouts_in(view: View) -> Whereabouts:
    course = course_of(view)
    where = Whereabouts(course.opening)
    for move in moves_of(view):
        where.follow(move)
    if view.seat is not None and sees_holding(course, view.seat):
        where.fix_holding(view.seat, mask_of(view.holding))
    return where
