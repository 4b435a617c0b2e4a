"""Keeping score from hand to hand, and deciding when a game ends."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Generic, TypeVar

from ._arguments import LARGEST, in_seat_order, within
from ._errors import EuchreError
from ._facts import PublicFacts, was_redealt
from ._rules import Rules
from ._seats import left_of, teams

HandOrView = TypeVar("HandOrView", bound=PublicFacts)


def as_scores(scores: Iterable[int] | None, rules: Rules) -> tuple[int, ...]:
    if scores is None:
        return (0,) * rules.players
    given = tuple(within(score, "a score", -LARGEST) for score in in_seat_order(scores, "scores"))
    if len(given) != rules.players:
        raise EuchreError(f"scores are by seat: give {rules.players}, not {len(given)}")
    if any(given[team[0]] != given[team[-1]] for team in teams(rules)):
        raise EuchreError(f"partners share a score, but these differ: {given}")
    return given


def leaders(scores: tuple[int, ...], rules: Rules) -> tuple[tuple[int, ...], int]:
    """The leading side, and how far it is ahead of the next."""
    first, second, *_ = sorted(teams(rules), key=lambda team: -scores[team[0]])
    return first, scores[first[0]] - scores[second[0]]


def is_decided(scores: tuple[int, ...], hands: int, rules: Rules) -> bool:
    """Whether a game ends at these scores, after this many hands that count."""
    if rules.hands_per_game is not None:
        return hands >= rules.hands_per_game
    return max(scores) >= rules.target_score and leaders(scores, rules)[1] >= rules.win_by


class Scoresheet(Generic[HandOrView]):
    """A game between two hands, linked to the sheet before so that a long game costs no more."""

    __slots__ = (
        "before",
        "copies",
        "counted",
        "dealer",
        "hand",
        "is_over",
        "length",
        "rules",
        "scores",
    )

    def __init__(
        self, rules: Rules, dealer: int, scores: tuple[int, ...], counted: int = 0
    ) -> None:
        self.rules = rules
        self.dealer = dealer  # of the next hand
        self.scores = scores
        self.counted = counted  # the hands so far, less redeals
        self.is_over = is_decided(scores, counted, rules)
        self.length = 0
        self.before: Scoresheet[HandOrView] | None = None
        self.hand: HandOrView | None = None
        # A cache: by seat, this sheet with that seat's view of each hand.
        self.copies: dict[int | None, object] = {}

    def after(self, hand: HandOrView) -> Scoresheet[HandOrView]:
        """The sheet with a finished hand entered."""
        points = hand.points
        assert points
        counts = not was_redealt(hand)
        sheet: Scoresheet[HandOrView] = Scoresheet(
            self.rules,
            left_of(self.dealer, self.rules) if counts else self.dealer,
            tuple(map(sum, zip(self.scores, points, strict=True))),
            self.counted + counts,
        )
        sheet.before, sheet.hand, sheet.length = self, hand, self.length + 1
        return sheet

    def unrolled(self) -> tuple[Scoresheet[HandOrView], tuple[HandOrView, ...]]:
        """The sheet before the first hand, and the hands since."""
        sheet, hands = self, []
        while sheet.before and sheet.hand:
            hands.append(sheet.hand)
            sheet = sheet.before
        return sheet, tuple(hands[::-1])
