"""The finished hands of a game, as the table has them and as each seat has."""

from __future__ import annotations

from typing import Generic, TypeVar

from .._base.digests import digest
from .._course.facts import PublicFacts
from .._course.scoring import result
from .._hand.state import HandState
from .._rules.form import form_of
from .._seen.view import View, key_after, view_of_hand
from .score import Score

HandOrView = TypeVar("HandOrView", bound=PublicFacts)


class Scoresheet(Generic[HandOrView]):
    """A game between two hands, linked to the sheet before so that a long game costs no more.

    A sheet of whole hands comes with a copy for each seat, and one for spectators, that has
    views in their place. So a view of a game is ready at once, and links to no hidden card.
    """

    __slots__ = (
        "before",
        "copies",
        "dealt",
        "hand",
        "hand_as_json",
        "key",
        "score",
        "seat",
        "steps",
    )

    def __init__(
        self,
        score: Score,
        before: Scoresheet[HandOrView] | None = None,
        hand: HandOrView | None = None,
        steps: int = 0,
    ) -> None:
        self.score = score
        self.before = before
        self.hand = hand
        self.dealt: int = before.dealt + 1 if before else 0
        self.steps = steps  # the deals and actions so far
        self.hand_as_json = ""  # kept here by `to_json`, once it has written the hand
        self.copies: dict[int | None, Scoresheet[View]] = {}
        # On a seat's sheet: that seat, and the key of its view of the game at this moment.
        self.seat: int | None = before.seat if before else None
        self.key = before.key_with(hand) if before and type(hand) is View else ""

    def after(self, hand: HandOrView) -> Scoresheet[HandOrView]:
        """The sheet with a finished hand entered."""
        score, steps = self.score.after(result(hand._course)), self.steps + 1 + hand.step
        sheet = Scoresheet(score, self, hand, steps)
        if isinstance(hand, HandState):
            for seat, copy in self.copies.items():
                sheet.copies[seat] = Scoresheet(score, copy, view_of_hand(hand, seat), steps)
        return sheet

    def key_with(self, hand: View) -> str:
        """The key of a seat's view of the game, once this hand has come so far."""
        return key_after(
            self.key, self.steps + 1, hand._course, hand.seat, hand._holding, hand._seen_laid
        )

    def unrolled(self) -> tuple[Score, tuple[HandOrView, ...]]:
        """The score before the first hand, and the hands since."""
        sheet, hands = self, []
        while sheet.before and sheet.hand:
            hands.append(sheet.hand)
            sheet = sheet.before
        return sheet.score, tuple(hands[::-1])


def seats_first_sheet(score: Score, seat: int | None) -> Scoresheet[View]:
    start = f"{form_of(score.rules).digest} {score.dealer} {score.scores} {seat}"
    sheet: Scoresheet[View] = Scoresheet(score)
    sheet.seat, sheet.key = seat, f"0-{digest(start)}"
    return sheet


def tables_first_sheet(score: Score) -> Scoresheet[HandState]:
    sheet: Scoresheet[HandState] = Scoresheet(score)
    sheet.copies = {s: seats_first_sheet(score, s) for s in (*range(score.rules.players), None)}
    return sheet
