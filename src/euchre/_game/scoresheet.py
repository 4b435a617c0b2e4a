"""The finished hands of a game, as the table has them and as each seat has."""

from __future__ import annotations

from typing import Generic, TypeVar

from .._course.facts import PublicFacts
from .._hand.state import HandState
from .._seen.view import View, view_of_hand
from .score import Score

HandOrView = TypeVar("HandOrView", bound=PublicFacts)


class Scoresheet(Generic[HandOrView]):
    """A game between two hands, linked to the sheet before so that a long game costs no more.

    A sheet of whole hands comes with a copy for each seat, and one for spectators, that has
    views in their place. So a view of a game is ready at once, and links to no hidden card.
    """

    __slots__ = ("before", "copies", "hand", "hand_as_json", "score")

    def __init__(
        self,
        score: Score,
        before: Scoresheet[HandOrView] | None = None,
        hand: HandOrView | None = None,
    ) -> None:
        self.score = score
        self.before = before
        self.hand = hand
        self.hand_as_json = ""  # kept here by `to_json`, once it has written the hand
        self.copies: tuple[Scoresheet[View], ...] = ()

    def after(self, hand: HandOrView) -> Scoresheet[HandOrView]:
        """The sheet with a finished hand entered."""
        sheet = Scoresheet(self.score.after(hand), self, hand)
        if isinstance(hand, HandState):
            sheet.copies = tuple(
                Scoresheet(sheet.score, self.copy_for(seat), view_of_hand(hand, seat))
                for seat in (*range(hand.rules.players), None)
            )
        return sheet

    def copy_for(self, seat: int | None) -> Scoresheet[View]:
        if self.before is None:
            return Scoresheet(self.score)
        return self.copies[-1 if seat is None else seat]

    def unrolled(self) -> tuple[Score, tuple[HandOrView, ...]]:
        """The score before the first hand, and the hands since."""
        sheet, hands = self, []
        while sheet.before and sheet.hand:
            hands.append(sheet.hand)
            sheet = sheet.before
        return sheet.score, tuple(hands[::-1])
