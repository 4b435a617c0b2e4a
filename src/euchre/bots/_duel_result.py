"""What a duel found, and how sure that is."""

from __future__ import annotations

from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple, final

import attrs

from .._base.values import Value
from ..stats import Tally

_STANDARD_ERRORS = 1.96  # on each side of a mean, for an interval of 95%


@final
@attrs.frozen
class DuelResult(Value):
    """How the first bot of a `duel` fared."""

    mean: float
    """Its points less the other sides' mean, a hand."""
    interval: tuple[float, float]
    """The 95% confidence interval of the mean, by the normal approximation over deals or games."""
    deals: int
    """How many deals were played. In a duel of games, this counts every hand."""
    games: int = attrs.field(default=0, kw_only=True)
    """How many games were played, each of them from every side."""
    win_share: float | None = attrs.field(default=None, kw_only=True)
    """The share of games that it won, with draws divided equally; ``None`` for single hands."""
    win_interval: tuple[float, float] | None = attrs.field(default=None, kw_only=True)
    """The 95% confidence interval of that share."""
    tallies: tuple[Tally, Tally] = attrs.field(default=(Tally(), Tally()), kw_only=True, eq=False)
    """What the first bot did, and what the second did in all the other seats."""

    def __str__(self) -> str:
        low, high = self.interval
        points = f"{self.mean:+.3f} points a hand ({low:+.3f} to {high:+.3f})"
        if self.win_share is None or self.win_interval is None:
            return f"{points} in {self.deals:,} deals"
        low, high = self.win_interval
        won = f"{self.win_share:.1%} won ({low:.1%} to {high:.1%})"
        return f"{won} and {points} in {self.games:,} games"


class Board(NamedTuple):
    """One deal or one game, played from every side, as in duplicate bridge."""

    margin: float  # the first bot's, added up over all its hands
    win_share: float  # the first bot's mean over the sides, or 0 for a deal
    tally_a: Tally
    tally_b: Tally


def summed_up(boards: list[Board], is_of_games: bool) -> DuelResult:
    """Every sum here is exact, so the order in which the boards came back does not matter."""
    tally_a = sum((board.tally_a for board in boards), Tally())
    tally_b = sum((board.tally_b for board in boards), Tally())
    hands_a_board = tally_a.hands / len(boards)
    mean = fmean(board.margin / hands_a_board for board in boards)
    margins = [_margin_a_hand(board, mean, hands_a_board) for board in boards]
    # One more board, which went the other way, keeps a few equal results from looking certain.
    interval = _interval(mean, [*margins, -mean]) if len(boards) > 1 else (-inf, inf)
    if not is_of_games:
        return DuelResult(mean, interval, deals=len(boards), tallies=(tally_a, tally_b))

    win_shares = [board.win_share for board in boards]
    win_share = fmean(win_shares)
    # One more win and one more loss keep a short run of equal results from looking certain.
    low, high = _interval(win_share, [*win_shares, 0, 1])
    return DuelResult(
        mean,
        interval,
        deals=tally_a.hands,
        games=len(boards),
        win_share=win_share,
        win_interval=(max(0.0, low), min(1.0, high)),
        tallies=(tally_a, tally_b),
    )


def _margin_a_hand(board: Board, mean: float, hands_a_board: float) -> float:
    """A board's margin for each hand, as if it had been of the usual length.

    Games differ in length, and that alone must not widen the interval. So each hand beyond the
    usual number is taken off at the mean margin, and each that is lacking is made up at it.
    """
    extra_hands = board.tally_a.hands - hands_a_board
    return (board.margin - mean * extra_hands) / hands_a_board


def _interval(middle: float, values: list[float]) -> tuple[float, float]:
    """The 95% confidence interval of a mean, given the spread of the values behind it."""
    error = _STANDARD_ERRORS * stdev(values) / sqrt(len(values))
    return middle - error, middle + error
