"""What a duel found, and how sure that is."""

from __future__ import annotations

from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple, final

import attrs

from .._base.values import Value
from ..stats import Tally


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


class Trial(NamedTuple):
    """One deal or one game, played from every side."""

    margin: float  # in all, over the sides
    share: float
    tallies: tuple[Tally, Tally]


def summed_up(trials: list[Trial], is_of_games: bool) -> DuelResult:
    """Every sum here is exact, so the order in which the trials came back does not matter."""

    def interval(middle: float, values: list[float]) -> tuple[float, float]:
        error = 1.96 * stdev(values) / sqrt(len(values)) if len(values) > 1 else inf
        return middle - error, middle + error

    tally_a, tally_b = (sum((t.tallies[bot] for t in trials), Tally()) for bot in (0, 1))
    hands = tally_a.hands
    each = hands / len(trials)
    mean = fmean(t.margin / each for t in trials)
    points = (
        mean,
        interval(mean, [(t.margin - mean * (t.tallies[0].hands - each)) / each for t in trials]),
    )
    if not is_of_games:
        return DuelResult(*points, len(trials), tallies=(tally_a, tally_b))
    share = fmean(shares := [t.share for t in trials])
    # One more win and one more loss keep a short run of equal results from looking certain.
    low, high = interval(share, [*shares, 0, 1])
    return DuelResult(
        *points,
        hands,
        games=len(trials),
        win_share=share,
        win_interval=(max(0.0, low), min(1.0, high)),
        tallies=(tally_a, tally_b),
    )
