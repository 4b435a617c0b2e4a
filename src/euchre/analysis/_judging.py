"""Whether a guess at the hidden cards lets each seat have done what it did.

This is for what no mask of cards can say: what a house rule asks of a holding, and a claim.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .. import Action, CallPartner, Claim, Hidden, Phase, View
from .._actions.actions import cards_of, is_face_up
from .._actions.choices import Laid
from .._cards.masks import Mask, cards_in, mask_of, tidy
from .._course.course import Course, Move, Opening, followed_at_start
from .._moving.claims import NOT_SURE, is_sure_of_the_rest
from .._moving.legality import demands, objection
from .._stages.stage import Objection
from .._states.view import as_seen_by


class Guess(NamedTuple):
    places: list[Mask]  # the cards in each place of a `Whereabouts`
    held: list[Mask]  # by seat, now
    dealt: list[Mask]
    kitty: tuple[Mask, Mask]  # its top as dealt, and the rest
    steps: list[tuple[Mask, Action]]  # for each move before play: its seat's holding, and itself


class Breach(NamedTuple):
    """A move that the cards of a guess would not have allowed."""

    seat: int
    objection: Objection


class Judge:
    def __init__(self, opening: Opening, past: Sequence[Move], named: Sequence[Mask]) -> None:
        """``named`` has the cards that each move is taken to name."""
        self._on_the_table = followed_at_start(opening)
        self._before_play = [move for move in past if move.before.phase is not Phase.PLAYING]
        self._in_play = list(zip(past, named, strict=True))[len(self._before_play) :]
        self._doubted = {move.before for move in (*self._on_the_table, *past) if _is_doubted(move)}
        self._verdicts: dict[tuple[Course, Mask, Action, Laid], Objection | None] = {}

    @property
    def has_doubts(self) -> bool:
        return bool(self._doubted)

    def faults(self, guess: Guess) -> Iterator[Breach]:
        if not self._doubted:
            return
        for move, holding, action in self._as_guessed(guess):
            if move.before not in self._doubted:
                continue
            laid = self._laid(guess, move.seat) if isinstance(action, CallPartner | Claim) else ()
            case = move.before, holding, action, laid
            if case not in self._verdicts:
                self._verdicts[case] = _verdict(*case)
            if broken := self._verdicts[case]:
                yield Breach(move.seat, broken)

    def _as_guessed(self, guess: Guess) -> Iterator[tuple[Move, Mask, Action]]:
        """Each move, with the holding that it was made from and with its cards named."""
        held = guess.held.copy()
        for move, cards in reversed(self._in_play):
            held[move.seat] |= cards
            yield move, held[move.seat], move.action
        for move in self._on_the_table:
            yield move, mask_of(cards_in(held[move.seat]) + cards_of(move.action)), move.action
        for move, (holding, action) in zip(self._before_play, guess.steps, strict=True):
            yield move, holding, action

    def _laid(self, guess: Guess, seat: int) -> Laid:
        """The face-down actions of a guess, as a seat saw them."""
        return tuple(
            as_seen_by(seat, move._replace(action=action))
            for move, (_, action) in zip(self._before_play, guess.steps, strict=True)
            if not is_face_up(action)
        )


def _is_doubted(move: Move) -> bool:
    if isinstance(move.action, Claim):
        return True
    if isinstance(move.action, Hidden):
        return bool(move.before.form.house.forbids_with)
    return any(demand.test for demand in demands(move.before, move.action))


def _verdict(course: Course, holding: Mask, action: Action, laid: Laid) -> Objection | None:
    seen = View(course, course.turn, 0 if course.stage.is_blind else tidy(holding), laid)
    if isinstance(action, Claim):
        return None if is_sure_of_the_rest(seen) else NOT_SURE
    return objection(seen, action)
