"""The finished hands of a game, as the table has them and as each seat has."""

from __future__ import annotations

from typing import Generic, TypeVar

from .._base.digests import digest
from .._course.facts import PublicFacts, course_of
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

    __slots__ = ("before", "copies", "dealt", "hand", "hand_as_json", "key", "score", "steps")

    def __init__(
        self,
        score: Score,
        key: str = "",
        before: Scoresheet[HandOrView] | None = None,
        hand: HandOrView | None = None,
    ) -> None:
        self.score = score
        self.key = key  # on a seat's sheet, that of its view of the game at this moment
        self.before = before
        self.hand = hand
        self.dealt: int = before.dealt + 1 if before else 0
        self.steps: int = (
            before.steps + 1 + hand.step if before and hand else 0
        )  # deals and actions
        self.hand_as_json = ""  # kept here by `to_json`, once it has written the hand
        self.copies: dict[int | None, Scoresheet[View]] = {}

    def after(self, hand: HandOrView) -> Scoresheet[HandOrView]:
        """The sheet with a finished hand entered."""
        return self._entered(hand, self.score.after(result(course_of(hand))))

    def _entered(self, hand: HandOrView, score: Score) -> Scoresheet[HandOrView]:
        if isinstance(hand, View):
            return Scoresheet(score, self.key_with(hand), self, hand)
        assert isinstance(hand, HandState)
        sheet = Scoresheet(score, "", self, hand)
        sheet.copies = {
            seat: copy._entered(view_of_hand(hand, seat), score)
            for seat, copy in self.copies.items()
        }
        return sheet

    def key_with(self, hand: View) -> str:
        """The key of a seat's view of the game, once this hand has come so far."""
        return key_after(self.key, self.steps + 1, hand)

    def unrolled(self) -> tuple[Score, tuple[HandOrView, ...]]:
        """The score before the first hand, and the hands since."""
        sheet, hands = self, []
        while sheet.before and sheet.hand:
            hands.append(sheet.hand)
            sheet = sheet.before
        return sheet.score, tuple(hands[::-1])


def seats_first_sheet(score: Score, seat: int | None) -> Scoresheet[View]:
    start = f"{form_of(score.rules).digest} {score.dealer} {score.scores} {seat}"
    return Scoresheet(score, f"0-{digest(start)}")


def tables_first_sheet(score: Score) -> Scoresheet[HandState]:
    sheet: Scoresheet[HandState] = Scoresheet(score)
    sheet.copies = {s: seats_first_sheet(score, s) for s in (*range(score.rules.players), None)}
    return sheet
