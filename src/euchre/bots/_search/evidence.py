"""How well each guess explains what the other seats have done."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.random import RandomState

from ... import Decision, Hidden, Phase, Play
from ..._actions.actions import cards_of, is_face_up
from ..._course.course import Move
from ..._engine.rows import SPEAKING
from ..._states.facts import moves_of
from .._batch.arrays import Floats, Ints
from .._batch.hands import Hands, counts_of
from .._batch.moves import kind_of
from .._model.position import Position, choice_of
from .guesses import Guesses
from .people import STYLES, chance_of_moves, chances_by_style, kind_of_choice

AT_ONCE = 2048  # hands in a batch, which keeps the memory small
_TINY = 1e-300  # the chance of very many moves could otherwise come out as 0


def work_of(decision: Decision | None) -> int:
    """What it costs to judge, counted in cards played. Every trump and many bids may be options."""
    if decision is Decision.BID:
        return 5
    return 3 if decision in (Decision.CALL, Decision.NAME_TRUMP) else 1


class Testimony:
    """One seat's moves. Guesses that give it the same cards are alike, so only one is judged."""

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
        _, self.firsts, self._kinds = np.unique(
            _fingerprints(np.concatenate(own_cards, axis=1)), return_index=True, return_inverse=True
        )

    def _tells(self, move: Move) -> bool:
        # A card that a house rule forced would look like an odd choice.
        may_be_forced = self._position.form.house.forbidders and isinstance(move.action, Play)
        return move.seat == self._seat and not may_be_forced

    def chances(self, count: int) -> Floats:
        """Of the seat's moves, in each of the first so many guesses."""
        by_kind = np.zeros(len(self.firsts))
        needed = np.flatnonzero(self.firsts < count)
        for start in range(0, len(needed), AT_ONCE):
            kinds = needed[start : start + AT_ONCE]
            by_kind[kinds] = self._chances_in(self._guesses.take(self.firsts[kinds]))
        return np.asarray(by_kind[self._kinds[:count]])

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


def likelihoods(position: Position, guesses: Guesses, most_moves: int | None) -> Floats:
    """For the first guesses, as many as can be weighed by judging so many moves, or else all."""
    others = [seat for seat in position.form.seats if seat != position.view.seat]
    testimonies = [Testimony(position, guesses, seat) for seat in others]
    count = len(guesses.held)
    if most_moves is not None:
        moves = np.zeros(count, int)
        for testimony in testimonies:
            moves[testimony.firsts] += testimony.work
        count = max(1, int((moves.cumsum() <= most_moves).sum()))
    found = np.ones(count)
    for testimony in testimonies:
        found *= testimony.chances(count)
    return found.clip(_TINY)
