"""The finished hands of a game, as the table has them and as each seat has."""

from __future__ import annotations

from typing import Generic, TypeVar

from .._base.digests import digest
from .._course.facts import PublicFacts
from .._course.scoring import result
from .._hand.state import HandState
from .._rules.form import form_of
from .._seen.view import View, key_after, view_of_hand
from .rulings import Ruling
from .score import Score

HandOrView = TypeVar("HandOrView", bound=PublicFacts)


class Scoresheet(Generic[HandOrView]):
    """A game after a hand or a ruling, linked to the one before so a long game costs no more.

    A sheet of whole hands comes with a copy for each seat, and one for spectators, that has
    views in their place. So a view of a game is ready at once, and links to no hidden card.
    """

    __slots__ = (
        *("before", "score", "hand", "ruling", "step", "hand_offset", "dealt", "last"),
        *("copies", "key", "seat"),
    )

    def __init__(
        self,
        score: Score,
        before: Scoresheet[HandOrView] | None = None,
        hand: HandOrView | None = None,
        ruling: Ruling | None = None,
        step: int = 0,
    ) -> None:
        self.score = score
        self.before = before
        self.hand = hand  # the one that ended here, or else the one in play at the ruling
        self.ruling = ruling
        self.step = step  # of the game, as this sheet was written
        self.hand_offset = step  # the same, less the steps of a hand that goes on
        self.dealt = 0  # the hands that have ended, or been voided
        self.last = None if ruling else hand  # the last finished hand
        self.copies: dict[int | None, Scoresheet[View]] = {}
        # On a seat's sheet: that seat, and what stands for its view of the game at this moment.
        self.seat: int | None = None
        self.key = ""
        if before is None:
            return
        self.dealt, self.seat = before.dealt + bool(hand), before.seat
        if before.key:
            self.key = before.key_with(hand) if isinstance(hand, View) else before.key
        if ruling:
            self.last = before.last
            self.key = self.key and f"{step}-{digest(ruling.as_code(self.key))}"
            if hand and ruling.kind == "adjust" and score.winners is None:
                self.hand_offset, self.dealt = before.hand_offset + 1, before.dealt

    @property
    def goes_on(self) -> bool:
        """Whether its hand is still in play."""
        return self.hand_offset < self.step

    def after(
        self, hand: HandOrView | None, ruling: Ruling | None = None
    ) -> Scoresheet[HandOrView]:
        """The sheet with a finished hand entered, or else a ruling and any hand then in play."""
        if ruling:
            score = ruling.applied_to(self.score, self.last._course if self.last else None)
        else:
            assert hand
            score = self.score.after(result(hand._course))
        step = self.hand_offset + (1 + hand.step if hand else 0) + bool(ruling)
        sheet = Scoresheet(score, self, hand, ruling, step)
        for seat, copy in self.copies.items():
            seen = view_of_hand(hand, seat) if isinstance(hand, HandState) else None
            sheet.copies[seat] = Scoresheet(score, copy, seen, ruling, step)
        return sheet

    def key_with(self, hand: View) -> str:
        """The key of a seat's view of the game, once this hand has come so far."""
        return key_after(
            self.key, self.hand_offset + 1, hand._course, hand.seat, hand._holding, hand._seen_laid
        )

    def unrolled(self) -> list[Scoresheet[HandOrView]]:
        """Every sheet so far, from the blank one."""
        sheets = [self]
        while before := sheets[-1].before:
            sheets.append(before)
        return sheets[::-1]


def seats_first_sheet(score: Score, seat: int | None) -> Scoresheet[View]:
    start = f"{form_of(score.rules).digest} {score.dealer} {score.scores} {seat}"
    sheet: Scoresheet[View] = Scoresheet(score)
    sheet.seat, sheet.key = seat, f"0-{digest(start)}"
    return sheet


def tables_first_sheet(score: Score) -> Scoresheet[HandState]:
    sheet: Scoresheet[HandState] = Scoresheet(score)
    sheet.copies = {s: seats_first_sheet(score, s) for s in (*range(score.rules.players), None)}
    return sheet
