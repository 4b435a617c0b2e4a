"""Filling places with cards so that every layout that fits is equally likely."""

from bisect import bisect
from collections.abc import Iterable
from functools import reduce
from itertools import accumulate
from math import factorial
from random import Random

from .._cards.masks import Mask, bits_in

_Sizes = tuple[int, ...]
_Room = tuple[tuple[Mask, int], ...]  # kinds of place: the cards each accepts, and how many


class Layouts:
    """Ways to fill places of given sizes, each from the cards that it accepts.

    It counts the ways to finish from each choice, so it never guesses wrong and starts again.
    """

    def __init__(self, possible: list[Mask], sizes: list[int]) -> None:
        # A place with no choice, such as the viewer's own holding, is filled at once.
        self._fixed = [c if c.bit_count() == n else 0 for c, n in zip(possible, sizes, strict=True)]
        self._sizes = tuple(0 if c else n for c, n in zip(self._fixed, sizes, strict=True))
        loose = ~sum(self._fixed)
        self._possible = [c & loose if n else 0 for c, n in zip(possible, self._sizes, strict=True)]

        homes = {
            card: [place for place, cards in enumerate(self._possible) if cards & card]
            for card in bits_in(reduce(int.__or__, self._possible))
        }
        # The fussiest cards go first, and alike ones together, so that places soon become alike.
        self._cards = sorted(homes, key=lambda card: (len(homes[card]), homes[card]))
        self._fussy = sum(len(places) < sum(map(bool, self._sizes)) for places in homes.values())
        self._left = [sum(self._cards[index:]) for index in range(len(self._cards) + 1)]
        self._counts: dict[_Room, int] = {}
        self._odds: dict[_Sizes, tuple[list[int], list[_Sizes]]] = {}

    def draw(self, rng: Random) -> list[Mask]:
        places, sizes = self._fixed.copy(), self._sizes
        for card in self._cards[: self._fussy]:
            if sizes not in self._odds:
                self._odds[sizes] = self._weigh(card, sizes)
            bounds, following = self._odds[sizes]
            place = bisect(bounds, rng.randrange(bounds[-1]))
            places[place] |= card
            sizes = following[place]

        slots = [place for place, size in enumerate(sizes) for _ in range(size)]
        order = rng.randrange(factorial(len(slots)))
        for card in self._cards[self._fussy :]:
            order, slot = divmod(order, len(slots))
            places[slots.pop(slot)] |= card
        return places

    def _weigh(self, card: Mask, sizes: _Sizes) -> tuple[list[int], list[_Sizes]]:
        """Running totals of the layouts with the card in each place, and the sizes that leaves."""
        following = [(*sizes[:p], size - 1, *sizes[p + 1 :]) for p, size in enumerate(sizes)]
        weights = [
            size * self._count(zip(self._possible, after, strict=True))
            if size and cards & card
            else 0
            for cards, size, after in zip(self._possible, sizes, following, strict=True)
        ]
        return list(accumulate(weights)), following

    def _count(self, places: Iterable[tuple[Mask, int]]) -> int:
        """The ways to put the last cards into all the room that is left, slot by slot."""
        places = list(places)
        slots = sum(size for _, size in places)
        left = self._left[-slots - 1]
        kinds: dict[Mask, int] = {}
        for cards, size in places:
            if size:
                kinds[cards & left] = kinds.get(cards & left, 0) + size
        if len(kinds) <= 1:
            return factorial(slots) if left in kinds or not slots else 0
        room = tuple(sorted(kinds.items()))
        if room not in self._counts:
            card = self._cards[-slots]
            self._counts[room] = sum(
                size * self._count((other, n - (other == cards)) for other, n in room)
                for cards, size in room
                if cards & card
            )
        return self._counts[room]
