"""Drawing the hidden cards many times at once, as uniformly as `analysis.sample` draws them once.

The sampler lays the cards out a few times. Those layouts are copied, and every copy then has its
cards swapped about, which keeps each layout that fits as likely as any other. Last, all are run
backwards to their deals, and those that break a rule on the way are dropped.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

import attrs
import numpy as np
from numpy.random import RandomState

from ... import View
from ..._actions.actions import cards_of
from ..._cards.masks import FIRST_COPIES, TWIN, Mask, bit_of, bits_in, cards_in, mask_of
from ..._course.course import Move
from ..._stages.stage import Demand, Pile, Transfer
from ...analysis._judging import Guess
from ...analysis._sampler import Sampler
from .._batch.arrays import Bools, Ints, each_row
from .._batch.hands import counts_of
from .._batch.table import Table

_FIRST_LAYOUTS = 40
_SWEEPS = 3  # in each of which every card is offered one swap


class Guesses(NamedTuple):
    """Each array is first by guess. Seats have the numbers that they have at the table."""

    held: Ints  # by seat, its cards now
    kitty_top: Ints  # as it was dealt
    holdings: list[Ints]  # for each move before play, its seat's cards before it
    named: list[Ints]  # for each of those moves, the cards that it laid face down

    def take(self, rows: Ints) -> Guesses:
        holdings = [each[rows] for each in self.holdings]
        named = [each[rows] for each in self.named]
        return Guesses(self.held[rows], self.kitty_top[rows], holdings, named)


def counts_in(masks: Iterable[Mask], table: Table) -> Ints:
    """By mask and card."""
    bits = np.array([*map(bit_of, table.numbering.cards), 0])
    halves = np.array([(mask & FIRST_COPIES, mask >> TWIN) for mask in masks])
    return np.asarray((halves[..., None] & bits > 0).sum(axis=1, dtype=np.int8))


def as_arrays(drawn: Sequence[Guess], table: Table) -> Guesses:
    """Guesses that the sampler drew one by one."""
    by_seat = zip(*(guess.held for guess in drawn), strict=True)
    by_move = list(zip(*(guess.steps for guess in drawn), strict=True))
    return Guesses(
        held=np.stack([counts_in(masks, table) for masks in by_seat], axis=1),
        kitty_top=counts_in((guess.kitty.top for guess in drawn), table),
        holdings=[counts_in((held for held, _ in steps), table) for steps in by_move],
        named=[counts_in((mask_of(cards_of(a)) for _, a in steps), table) for steps in by_move],
    )


@attrs.define
class _Piles:
    """The cards that no seat holds, as they change while a hand is run backwards."""

    kitty_top: Ints
    discards: list[Ints]  # those that the viewer did not see, in their order


class BulkSampler:
    """It cannot ask a house rule or judge a claim, so those are left to the sampler itself."""

    def __init__(self, view: View, sampler: Sampler, table: Table, rng: Random) -> None:
        self._view = view
        self._sampler = sampler
        self._table = table
        self._rng = rng
        # NumPy promises never to change the numbers of this older generator.
        self._luck = RandomState(rng.getrandbits(32))
        self._bits = bits_in(table.form.deck)  # each twin has a bit of its own
        sizes = sampler.where.sizes
        self._place_of_slot = np.repeat(np.arange(len(sizes)), sizes)

    def draw(self, count: int) -> Guesses:
        """At most so many."""
        layouts = self._layouts(count)
        numbers = self._table.numbering.card_numbers
        card_of_bit = np.array([numbers[cards_in(bit)[0]] for bit in self._bits])
        places = np.zeros((count, len(self._sampler.where.sizes), len(self._table.deck)), np.int8)
        for place, bits in zip(self._place_of_slot, layouts, strict=True):
            places[np.arange(count), place, card_of_bit[bits]] += 1
        guesses, fits = self._run_back(places)
        return guesses.take(np.flatnonzero(fits & self._is_kept_for_twins(layouts)))

    def _layouts(self, count: int) -> Ints:
        """By slot and guess, the number of the bit that lies there."""
        sampler = self._sampler
        number_of = {bit: number for number, bit in enumerate(self._bits)}
        firsts = [sampler.layouts.draw(self._rng) for _ in range(min(count, _FIRST_LAYOUTS))]
        slots = [[number_of[bit] for cards in each for bit in bits_in(cards)] for each in firsts]
        layouts = np.array(slots, np.int8)[np.arange(count) % len(slots)].T.copy()

        possible = [sampler.where.possible[place] for place in self._place_of_slot]
        accepts = np.array([[bool(bit & cards) for bit in self._bits] for cards in possible])
        accepts = accepts.reshape(len(possible), len(self._bits))  # there may be no slot at all
        sizes = np.array(sampler.where.sizes)[self._place_of_slot]
        loose = np.flatnonzero(accepts.sum(axis=1) > sizes)
        guesses = np.arange(count)
        for slot in np.tile(loose, _SWEEPS):
            others = loose[self._luck.randint(len(loose), size=count, dtype=np.int8)]
            ours = layouts[slot].copy()
            theirs = layouts[others, guesses]
            may_swap = accepts[slot, theirs] & accepts[others, ours]
            layouts[slot] = np.where(may_swap, theirs, ours)
            layouts[others, guesses] = np.where(may_swap, ours, theirs)
        return layouts

    def _is_kept_for_twins(self, layouts: Ints) -> Bools:
        """Half of some layouts are dropped, for the reason that the sampler's own method gives."""
        is_kept = np.ones(layouts.shape[1], bool)
        for twin, homes in self._sampler.where.doubtful_twins:
            at_home = layouts[np.isin(self._place_of_slot, homes)] == self._bits.index(twin)
            is_kept &= at_home.any(axis=0) | (self._luck.random_sample(len(is_kept)) < 0.5)
        return is_kept

    def _run_back(self, places: Ints) -> tuple[Guesses, Bools]:
        """The guesses, and whether each breaks no rule."""
        sampler = self._sampler
        players = self._table.form.players
        now = places[:, :players]
        fits = np.ones(len(places), bool)
        for seat, demand in sampler.last_demands:
            fits &= self._meets(now[:, seat], demand)
        held = list((now + counts_in(sampler.played, self._table)).swapaxes(0, 1))
        # After the seats come the top of the kitty, the rest of it, and each unseen discard.
        top, _, *discards = places[:, players:].swapaxes(0, 1)
        piles = _Piles(top, discards)
        holdings = []
        named = []
        for move, known, demands in reversed(sampler.steps):
            laid = np.zeros_like(held[0]) + counts_in([known], self._table)
            if move.after.transfers:
                laid = self._take_back(move, laid, held, piles)
                for holding in held:
                    fits &= (holding >= 0).all(axis=1)
            for demand in demands:
                fits &= self._meets(held[move.seat], demand)
            holdings.append(held[move.seat])
            named.append(laid)
        return Guesses(now, piles.kitty_top, holdings[::-1], named[::-1]), fits

    def _take_back(self, move: Move, laid: Ints, held: list[Ints], piles: _Piles) -> Ints:
        """Undo a move's transfers in ``held`` and ``piles``, and give the cards that it laid.

        Where a seat lacks a card that it must have taken, its count falls below 0.
        """
        is_known = laid.any()
        top = piles.kitty_top
        for transfer in move.after.transfers:
            target = transfer.target
            if not isinstance(target, int):
                if not is_known:
                    laid = top if target is Pile.KITTY else piles.discards.pop()
                continue
            if transfer.source is Pile.UPCARD:
                cards = counts_in([self._sampler.where.upcard], self._table)
            elif transfer.source is Pile.KITTY:
                cards = self._from_the_kitty(transfer, held[target])
                piles.kitty_top = cards
            else:
                cards = laid if is_known else self._any_of(held[target], 1)
                laid = cards
            held[target] = held[target] - cards
        held[move.seat] = held[move.seat] + laid
        return laid

    def _from_the_kitty(self, transfer: Transfer, holdings: Ints) -> Ints:
        view = self._view
        if transfer.target == view.seat and view.taken:
            return np.asarray(np.zeros_like(holdings) + counts_of(view.taken, self._table))
        return self._any_of(holdings, transfer.count)

    def _any_of(self, holdings: Ints, count: int) -> Ints:
        """So many cards of each holding, at random."""
        chosen = np.zeros_like(holdings)
        for _ in range(count):
            so_far = (holdings - chosen).cumsum(axis=1, dtype=np.int8)
            lots = self._luck.random_sample(len(so_far)) * so_far[:, -1]
            chosen[each_row(chosen), (so_far > lots[:, None]).argmax(axis=1)] += 1
        return chosen

    def _meets(self, holdings: Ints, demand: Demand) -> Bools:
        def count_of(cards: Mask) -> Ints:
            is_wanted = counts_in([cards], self._table)[0] > 0
            return np.asarray(holdings[:, is_wanted].sum(axis=1))

        meets: Bools = count_of(demand.none_of) == 0
        for count, cards in demand.at_least:
            meets &= count_of(cards) >= count
        return meets
