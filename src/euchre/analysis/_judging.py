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


class GuessedKitty(NamedTuple):
    """The kitty as it was dealt."""

    top: Mask  # the cards that a seat may take, as a widow or by going under
    rest: Mask


class GuessedMove(NamedTuple):
    """What a guess adds to a move."""

    holding: Mask  # what the seat held before it
    action: Action  # with its cards named, even if they went face down


class Guess(NamedTuple):
    """Where every card is, where it was dealt, and how it came from there."""

    places: list[Mask]  # the cards in each place of a `Whereabouts`
    held: list[Mask]  # by seat, at the moment of the view
    dealt: list[Mask]  # by seat
    kitty: GuessedKitty
    steps: list[GuessedMove]  # one for each move before play


class Breach(NamedTuple):
    """A move that the cards of a guess would not have allowed."""

    seat: int
    objection: Objection


class _Case(NamedTuple):
    """All that a verdict on one move depends on."""

    course: Course
    holding: Mask
    action: Action
    laid: Laid


class Judge:
    """Tries the moves of one hand against guesses at its cards."""

    def __init__(self, opening: Opening, past: Sequence[Move], named: Sequence[Mask]) -> None:
        """``named`` has the cards that each move is taken to name."""
        # An endgame may begin in the middle of a trick, whose cards are not among its moves.
        self._on_the_table = followed_at_start(opening)
        self._before_play: list[Move] = []
        self._in_play: list[tuple[Move, Mask]] = []  # each move, and the card that it played
        for move, cards in zip(past, named, strict=True):
            if move.before.phase is Phase.PLAYING:
                self._in_play.append((move, cards))
            else:
                self._before_play.append(move)
        self._doubted = {move.before for move in (*self._on_the_table, *past) if _is_doubted(move)}
        self._verdicts: dict[_Case, Objection | None] = {}

    @property
    def has_doubts(self) -> bool:
        """Whether there is any move that a guess might not allow."""
        return bool(self._doubted)

    def allows(self, guess: Guess) -> bool:
        first_breach = next(self.breaches(guess), None)
        return first_breach is None

    def breaches(self, guess: Guess) -> Iterator[Breach]:
        if not self._doubted:
            return
        for move, guessed in self._as_guessed(guess):
            if move.before not in self._doubted:
                continue
            laid: Laid = ()
            if isinstance(guessed.action, CallPartner | Claim):  # only these depend on discards
                laid = self._laid(guess, move.seat)
            case = _Case(move.before, guessed.holding, guessed.action, laid)
            if case not in self._verdicts:
                self._verdicts[case] = _verdict(case)
            verdict = self._verdicts[case]
            if verdict:
                yield Breach(move.seat, verdict)

    def _as_guessed(self, guess: Guess) -> Iterator[tuple[Move, GuessedMove]]:
        """Each move, with the holding that it was made from and with its cards named."""
        held = guess.held.copy()
        for move, played in reversed(self._in_play):
            held[move.seat] |= played
            yield move, GuessedMove(held[move.seat], move.action)
        for move in self._on_the_table:
            holding = mask_of(cards_in(held[move.seat]) + cards_of(move.action))
            yield move, GuessedMove(holding, move.action)
        yield from zip(self._before_play, guess.steps, strict=True)

    def _laid(self, guess: Guess, seat: int) -> Laid:
        """The face-down actions of a guess, as a seat saw them."""
        laid = []
        for move, guessed in zip(self._before_play, guess.steps, strict=True):
            if not is_face_up(guessed.action):
                named_move = move._replace(action=guessed.action)
                laid.append(as_seen_by(seat, named_move))
        return tuple(laid)


def _is_doubted(move: Move) -> bool:
    """Whether a move asks something of the mover's cards that no mask can say."""
    if isinstance(move.action, Claim):
        return True
    if isinstance(move.action, Hidden):
        return bool(move.before.form.house.forbids_with)
    return any(demand.test for demand in demands(move.before, move.action))


def _verdict(case: _Case) -> Objection | None:
    """Why the move would have been refused, if it would."""
    course = case.course
    holding = 0 if course.stage.is_blind else tidy(case.holding)
    seen = View(course, course.turn, holding, case.laid)
    if isinstance(case.action, Claim):
        return None if is_sure_of_the_rest(seen) else NOT_SURE
    return objection(seen, case.action)
