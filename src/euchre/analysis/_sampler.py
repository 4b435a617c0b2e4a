"""Drawing the hidden cards uniformly.

First every hidden card is put in the place where it lies now, each layout that fits being as
likely as any other. Then the hand is run backwards to its deal, choosing at random which card
was given or taken. Each layout has equally many ways back, so discarding those that break a
rule leaves every pair of a deal and hidden choices equally likely.
"""

from bisect import bisect
from collections.abc import Iterable
from functools import reduce
from itertools import accumulate
from math import factorial
from random import Random
from typing import NamedTuple

from .._actions import UNDER, Action, Discard, Give, GoUnder, Hidden, cards_of, face_down
from .._arguments import instance, integer
from .._errors import EuchreError
from .._hand import HandState, moved
from .._masks import Mask, cards_in, deck_mask, mask_of
from .._refusals import demand
from .._seats import partner_of
from .._table import first_stage, moves, table_at
from .._view import View
from .._whereabouts import whereabouts_in


def sample(view: View, seed: int) -> HandState:
    """A hand drawn uniformly from the pairs of a deal and hidden choices that fit a view.

    It honours voids, the up-card and every exchange, and takes no hint from the bidding beyond
    what the rules demand. The same view and seed give the same hand.

    >>> seen = view(apply(new_hand(seed=1), "order", "TS", "KH"), 2)
    >>> guess = sample(seen, seed=5)
    >>> view(guess, 2) == seen, guess == sample(seen, seed=6)
    (True, False)
    """
    sampler = Sampler(instance(view, View, "view"))
    return sampler.hand(sampler.guess(Random(f"{integer(seed, 'seed'):x}")))


class Guess(NamedTuple):
    held: list[Mask]  # by seat, now
    dealt: list[Mask]
    kitty: list[Mask]
    steps: list[tuple[Mask, Action]]  # for each move: its seat's holding, and its cards named


class Sampler:
    """Many guesses from one view, sharing the counting between them."""

    def __init__(self, view: View) -> None:
        where = whereabouts_in(view)
        self._setting = view._table._stage.setting
        if (view.upcard is None and not view.rules.auction) or not where.is_possible():
            raise EuchreError("no deal fits this view")
        self._layouts = _Layouts(where.possible, where.sizes)
        self._moves = [
            (
                seat,
                action,
                mask_of(cards_of(action)),
                kind.kind if isinstance(kind := face_down(action), Hidden) else None,
                demand(before, action),
                after._stage.picks_up,
            )
            for before, seat, action, after in reversed(moves(view._table))
        ]

    def guess(self, rng: Random) -> Guess:
        while not (guess := self._run_back(self._layouts.draw(rng), rng)):
            pass
        return guess

    def hand(self, guess: Guess) -> HandState:
        stage, layout = first_stage(*self._setting), (guess.dealt, guess.dealt, guess.kitty)
        start = table_at(HandState, stage, None, None, deck_mask(self._setting.rules), layout)
        return reduce(moved, [action for _, action in guess.steps], start)

    def _run_back(self, places: list[Mask], rng: Random) -> Guess | None:
        rules, dealer, upcard = self._setting
        held = places[: rules.players]
        top, rest, *discards = places[rules.players :]
        steps = []
        for seat, action, cards, kind, shown, is_picked_up in self._moves:
            if is_picked_up:
                if not (upcard and held[dealer] & upcard._bit):
                    return None
                held[dealer] ^= upcard._bit
            if kind == "discard" and not cards:
                cards = discards.pop()
                action = Discard(cards_in(cards)[0])
            elif kind == "give":
                if not cards:
                    action = Give(rng.choice(cards_in(held[partner_of(seat)])))
                    cards = action.card._bit
                held[partner_of(seat)] ^= cards
            elif kind == "go under":
                cards, top = cards or top, mask_of(rng.sample(cards_in(held[seat]), UNDER))
                action = GoUnder(cards_in(cards))
                held[seat] ^= top
            held[seat] |= cards
            if shown and not shown.is_met(held[seat]):
                return None
            steps.append((held[seat], action))

        kitty = [bit for part in (top, rest) for bit in _shuffled(part, rng)]
        return Guess(places[: rules.players], held, kitty, steps[::-1])


def _shuffled(cards: Mask, rng: Random) -> list[Mask]:
    bits = [card._bit for card in cards_in(cards)]
    rng.shuffle(bits)
    return bits


_Room = tuple[tuple[Mask, int], ...]  # kinds of place: the cards each accepts, and how many


class _Layouts:
    """Ways to fill places of given sizes, each from the cards that it accepts."""

    def __init__(self, possible: list[Mask], sizes: list[int]) -> None:
        self._possible = [cards if size else 0 for cards, size in zip(possible, sizes, strict=True)]
        self._sizes = tuple(sizes)
        homes = {
            card._bit: [place for place, cards in enumerate(self._possible) if cards & card._bit]
            for card in cards_in(reduce(int.__or__, self._possible))
        }
        # The fussiest cards go first, and alike ones together, so that places soon become alike.
        self._cards = sorted(homes, key=lambda card: (len(homes[card]), homes[card]))
        self._left = [sum(self._cards[index:]) for index in range(len(self._cards) + 1)]
        self._counts: dict[_Room, int] = {}
        self._odds: dict[tuple[int, ...], tuple[list[int], list[tuple[int, ...]]]] = {}

    def draw(self, rng: Random) -> list[Mask]:
        places, sizes = [0] * len(self._sizes), self._sizes
        for card in self._cards:
            if sizes not in self._odds:
                self._odds[sizes] = self._weigh(card, sizes)
            bounds, following = self._odds[sizes]
            place = bisect(bounds, rng.randrange(bounds[-1]))
            places[place] |= card
            sizes = following[place]
        return places

    def _weigh(self, card: Mask, sizes: tuple[int, ...]) -> tuple[list[int], list[tuple[int, ...]]]:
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
