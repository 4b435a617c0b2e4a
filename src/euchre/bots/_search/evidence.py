"""How well each guess explains what the other seats have done."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.random import RandomState

from ... import Decision, Hidden, Phase, Play
from ..._actions.actions import cards_of, is_face_up
from ..._course.course import Move
from ..._engine.rows import SPEAKING
from ..._states.facts import moves_of
from .._batch.arrays import Floats, Ints, each_row
from .._batch.hands import Hands, counts_of
from .._batch.moves import kind_of
from .._model.position import Position, choice_of
from .guesses import Guesses
from .people import STYLES, chance_of_moves, chances_by_style, kind_of_choice
from .ranked import Ranked

AT_ONCE = 2048  # hands in a batch, which keeps the memory small
_THINNING = 2  # a seat is asked of so many times more guesses than the mean of those after it
_TINY = 1e-300  # the chance of very many moves could otherwise come out as 0


def work_of(decision: Decision | None) -> int:
    """What it costs to judge, counted in cards played. Every trump and many bids may be options."""
    if decision is Decision.BID:
        return 5
    return 3 if decision in (Decision.CALL, Decision.NAME_TRUMP) else 1


class Testimony:
    """One seat's moves. Guesses that give it the same cards are one group, and judged once.

    Its ``work`` is what that costs for one group, as `work_of` counts it.
    """

    def __init__(self, position: Position, guesses: Guesses, seat: int) -> None:
        self._position = position
        self._guesses = guesses
        self._seat = seat
        decisions = [move.before.stage.decision for move, _ in position.past if self._tells(move)]
        self.work = sum(work_of(decision) for decision in decisions)
        own_cards = [guesses.held[:, seat]]
        for (move, _), holding in zip(position.past, guesses.holdings, strict=False):
            if move.seat == seat:
                own_cards.append(holding)
        own_cards.append(laid_by(seat, position.past, guesses))
        _, self._firsts, self._groups = np.unique(
            _fingerprints(np.concatenate(own_cards, axis=1)), return_index=True, return_inverse=True
        )

    def _tells(self, move: Move) -> bool:
        # A card that a house rule forced would look like an odd choice.
        may_be_forced = self._position.form.house.forbidders and isinstance(move.action, Play)
        return move.seat == self._seat and not may_be_forced

    def affordable(self, rows: Ints, budget: float) -> int:
        """How many of some guesses, from the first, can be judged with so much work."""
        _, first_places = np.unique(self._groups[rows], return_index=True)
        if len(first_places) * self.work <= max(budget, self.work):
            return len(rows)
        groups = max(1, int(budget / self.work))
        return int(np.sort(first_places)[groups])

    def work_for(self, rows: Ints) -> int:
        return len(np.unique(self._groups[rows])) * self.work

    def chances(self, rows: Ints) -> Floats:
        """Of the seat's moves, in each of some guesses."""
        by_group = np.zeros(len(self._firsts))
        needed = np.unique(self._groups[rows])
        for start in range(0, len(needed), AT_ONCE):
            groups = needed[start : start + AT_ONCE]
            by_group[groups] = self._chances_in(self._guesses.take(self._firsts[groups]))
        return np.asarray(by_group[self._groups[rows]])

    def _chances_in(self, guesses: Guesses) -> Floats:
        model = self._position.model
        count = len(guesses.held)
        by_style = {kind: np.ones((count, len(styles))) for kind, styles in STYLES.items()}
        for hands, choices in self._as_guessed(guesses):
            kind = kind_of_choice(model.table, hands)
            by_style[kind] *= chances_by_style(model, hands, choices, STYLES[kind])
        chances = [chance_of_moves(by_style[kind], styles) for kind, styles in STYLES.items()]
        return np.asarray(np.prod(chances, axis=0))

    def _as_guessed(self, guesses: Guesses) -> Iterator[tuple[Hands, Ints]]:
        """For each of the seat's moves, the hands in which it was made, and its choice in each."""
        position = self._position
        table = position.model.table
        count = len(guesses.held)
        unplayed = guesses.held[:, self._seat] + self._played()
        for number, (move, public) in enumerate(position.past):
            if move.seat != self._seat:
                continue
            is_play = move.before.phase is Phase.PLAYING
            if self._tells(move):
                hands = public.repeated(count)
                hands.held[:, public.turn[0]] = unplayed if is_play else guesses.holdings[number]
                hands.laid[:, public.turn[0]] = laid_by(self._seat, position.past[:number], guesses)
                if not isinstance(move.action, Hidden):
                    yield hands, np.full(count, choice_of(table, move.action))
                elif kind_of(table, hands) == SPEAKING:  # the action that names most of the cards
                    yield hands, (guesses.named[number] @ table.named.T).argmax(axis=1)
                else:
                    yield hands, guesses.named[number].argmax(axis=1)
            if is_play:
                unplayed = unplayed - counts_of(cards_of(move.action), table)

    def _played(self) -> Ints:
        view = self._position.view
        moves = [move for move in moves_of(view) if move.before.phase is Phase.PLAYING]
        cards = [
            card for move in moves if move.seat == self._seat for card in cards_of(move.action)
        ]
        return counts_of(cards, self._position.model.table)


def _fingerprints(rows: Ints) -> Ints:
    """A number for each row, which is all but sure to differ where the rows do."""
    keys = RandomState(0).randint(2**48, size=rows.shape[1], dtype=np.int64)
    return np.asarray(np.einsum("rc,c->r", rows, keys))


def laid_by(seat: int, past: list[tuple[Move, Hands]], guesses: Guesses) -> Ints:
    """By guess, the cards that a seat of the table has laid face down in the first moves."""
    laid = np.zeros_like(guesses.kitty_top)
    for (move, _), named in zip(past, guesses.named, strict=False):
        if move.seat == seat and not is_face_up(move.action):
            laid += named
    return laid


def weighed(position: Position, guesses: Guesses, most_work: int | None, rng: Random) -> Ranked:
    """The guesses that can be weighed with so much work, or else all.

    The seats are heard in turn, and a guess that one has made unlikely is seldom put to the next.
    """
    unheard = [Testimony(position, guesses, seat) for seat in _most_telling_first(position)]
    work_left = math.inf if most_work is None else most_work
    rows = each_row(guesses.held)
    ranked = Ranked.of(rows, np.ones(len(rows)), rng)
    while unheard:
        testimony = unheard.pop(0)
        if not testimony.work:
            continue
        later_work = sum(each.work for each in unheard)
        share = testimony.work / (testimony.work + later_work / _THINNING)
        count = testimony.affordable(ranked.rows, share * work_left)
        rows = ranked.rows[:count]
        work_left -= testimony.work_for(rows)
        ranked = Ranked.of(rows, (ranked.weights(count) * testimony.chances(rows)).clip(_TINY), rng)
    return ranked


def _most_telling_first(position: Position) -> list[int]:
    """The other seats. A bid says more than a pass, and a high bid more than a low one."""
    bids = position.public.bid[0]
    others = [seat for seat in position.form.seats if seat != position.view.seat]
    return sorted(others, key=lambda seat: -bids[position.seat(seat)])
