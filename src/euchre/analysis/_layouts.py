"""Filling places with cards so that every layout that fits is equally likely.

A place is somewhere that hidden cards lie, such as a holding or the kitty. It has a slot for each
of its cards, and it accepts only some cards. A card is fussy if a place with room refuses it.
"""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from math import factorial
from random import Random
from typing import TypeAlias

from .._cards.masks import Mask, bits_in

_Room: TypeAlias = tuple[int, ...]  # by place, how many slots are still empty


class Layouts:
    """Ways to fill places of given sizes, each from the cards that it accepts.

    It counts the ways to finish from each choice, so it never guesses wrong and starts again.
    """

    def __init__(self, possible: list[Mask], sizes: list[int]) -> None:
        # A place with no choice, such as the viewer's own holding, is filled at once.
        self._fixed = [0] * len(sizes)
        room = sizes.copy()
        for place, cards in enumerate(possible):
            if cards.bit_count() == sizes[place]:
                self._fixed[place] = cards
                room[place] = 0
        self._room = tuple(room)

        fixed_cards = sum(self._fixed)
        open_places = [place for place, slots in enumerate(room) if slots]
        self._accepted = [0] * len(sizes)
        for place in open_places:
            self._accepted[place] = possible[place] & ~fixed_cards

        # The fussiest cards go first, and alike ones together, so that places soon become alike.
        homes = _homes_of_cards(self._accepted)
        self._cards = sorted(homes, key=lambda card: (len(homes[card]), homes[card]))
        self._fussy_cards = [card for card in self._cards if homes[card] != open_places]
        self._easy_cards = [card for card in self._cards if homes[card] == open_places]
        # Cards are placed in that order, so those that are left are always the last ones.
        self._last_cards = list(accumulate(reversed(self._cards), initial=0))  # by how many

        self._known_counts: dict[frozenset[tuple[Mask, int]], int] = {}
        self._running_totals: dict[_Room, list[int]] = {}

    def draw(self, rng: Random) -> list[Mask]:
        """The cards in each place, in one layout that is chosen at random."""
        places = self._fixed.copy()
        room = self._room
        for card in self._fussy_cards:
            place = self._choose_place(card, room, rng)
            places[place] |= card
            room = _with_slot_filled(room, place)
        self._scatter_easy_cards(places, room, rng)
        return places

    def _choose_place(self, card: Mask, room: _Room, rng: Random) -> int:
        """Each place is chosen in proportion to the layouts that have the card there."""
        if room not in self._running_totals:  # the room that is left tells which card is next
            counts = self._counts_by_place(card, self._accepted, room)
            self._running_totals[room] = list(accumulate(counts))
        totals = self._running_totals[room]
        return bisect(totals, rng.randrange(totals[-1]))

    def _scatter_easy_cards(self, places: list[Mask], room: _Room, rng: Random) -> None:
        """Add the cards that may lie anywhere. One random number decides the order of them all."""
        empty_slots = []  # the place of each
        for place, slots in enumerate(room):
            empty_slots += [place] * slots
        order = rng.randrange(factorial(len(empty_slots)))
        for card in self._easy_cards:
            order, slot = divmod(order, len(empty_slots))
            place = empty_slots.pop(slot)
            places[place] |= card

    def _counts_by_place(self, card: Mask, accepted: Sequence[Mask], room: _Room) -> list[int]:
        """For each place, the ways to finish with the next card in one of its slots."""
        counts = [0] * len(room)
        for place, slots in enumerate(room):
            if slots and accepted[place] & card:
                counts[place] = slots * self._count(accepted, _with_slot_filled(room, place))
        return counts

    def _count(self, accepted: Sequence[Mask], room: _Room) -> int:
        """The ways to put the last cards into all the room that is left, slot by slot."""
        slots = sum(room)
        if slots == 0:
            return 1
        cards_left = self._last_cards[slots]
        kinds = _room_by_kind(accepted, room, cards_left)
        if len(kinds) == 1:
            return factorial(slots) if cards_left in kinds else 0

        key = frozenset(kinds.items())
        if key not in self._known_counts:
            next_card = self._cards[-slots]
            counts = self._counts_by_place(next_card, tuple(kinds), tuple(kinds.values()))
            self._known_counts[key] = sum(counts)
        return self._known_counts[key]


def _homes_of_cards(accepted: Sequence[Mask]) -> dict[Mask, list[int]]:
    """For each card in deck order, the places that accept it."""
    all_cards = 0
    for cards in accepted:
        all_cards |= cards
    homes = {}
    for card in bits_in(all_cards):
        homes[card] = [place for place, cards in enumerate(accepted) if cards & card]
    return homes


def _room_by_kind(accepted: Sequence[Mask], room: _Room, cards_left: Mask) -> dict[Mask, int]:
    """Places that accept the same ones of the cards that are left are as good as one place."""
    kinds: dict[Mask, int] = {}
    for cards, slots in zip(accepted, room, strict=True):
        if slots:
            kind = cards & cards_left
            kinds[kind] = kinds.get(kind, 0) + slots
    return kinds


def _with_slot_filled(room: _Room, place: int) -> _Room:
    after = list(room)
    after[place] -= 1
    return tuple(after)
