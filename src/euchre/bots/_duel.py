"""Comparing two bots on the same cards."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, as_completed
from math import inf, sqrt
from statistics import fmean, stdev
from typing import TypeAlias, final

import attrs

from .. import (
    STANDARD,
    EuchreError,
    GameView,
    HandState,
    Rules,
    View,
    apply,
    deal_cards,
    new_hand,
    shuffle,
    view,
)
from .._base.arguments import instance, integer, within, wrong_type
from .._base.values import Value
from .._kernel import ActionLike, form_of, margin

Bot: TypeAlias = Callable[[View | GameView], ActionLike]
HandBot: TypeAlias = Callable[[View], ActionLike]  # a duel shows a bot single hands only

_LARGEST_BATCH = 50  # deals to a task


class BotError(EuchreError):
    """A bot raised an exception or played illegally. The message has a hand that pastes back."""

    __module__ = "euchre.bots"


@final
@attrs.frozen
class DuelResult(Value):
    """How the first bot of a :func:`duel` fared."""

    mean: float
    """Its points less the other sides' mean, a hand."""
    interval: tuple[float, float]
    """The 95% confidence interval of the mean, by the normal approximation over deals."""
    deals: int
    """How many deals were played."""

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.mean:+.3f} points a hand ({low:+.3f} to {high:+.3f}) in {self.deals:,} deals"


def duel(
    a: HandBot,
    b: HandBot,
    *,
    deals: int,
    seed: int,
    rules: Rules = STANDARD,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> DuelResult:
    """Play each deal with ``a`` on each side in turn and ``b`` in the other seats.

    The result is the same with any ``executor`` or none. For one that uses other processes, the
    bots must pickle. ``progress(done, total)`` is called in this thread as deals are finished.

    >>> duel(RuleBot(), RandomBot(), deals=50, seed=1).interval[0] > 0
    True
    """
    for name, bot in ("a", a), ("b", b):
        if not callable(bot) or isinstance(bot, type):
            raise wrong_type(f"bot {name}", "a function or an instance such as RuleBot()", bot)
    deals, seed = within(deals, "deals", 1), integer(seed, "seed")
    instance(rules, Rules, "rules")
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise wrong_type("executor", "a concurrent.futures.Executor", executor)

    size = min(_LARGEST_BATCH, 1 + deals // 100)
    batches = [range(start, min(start + size, deals)) for start in range(0, deals, size)]
    margins: list[float] = []
    for batch in _run(executor, batches, a, b, seed, rules):
        margins += batch
        if progress:
            progress(len(margins), deals)

    # Both of these sum exactly, so the order in which the batches came back does not matter.
    mean, error = fmean(margins), 1.96 * stdev(margins) / sqrt(deals) if deals > 1 else inf
    return DuelResult(mean, (mean - error, mean + error), deals)


def _run(
    executor: Executor | None, batches: list[range], a: HandBot, b: HandBot, seed: int, rules: Rules
) -> Iterator[list[float]]:
    if executor is None:
        yield from (_play_deals(batch, a, b, seed, rules) for batch in batches)
        return
    futures = [executor.submit(_play_deals, batch, a, b, seed, rules) for batch in batches]
    try:
        yield from (future.result() for future in as_completed(futures))
    finally:
        for future in futures:
            future.cancel()


def _play_deals(numbers: range, a: HandBot, b: HandBot, seed: int, rules: Rules) -> list[float]:
    sides, margins = form_of(rules).sides, []
    for number in numbers:
        dealer, cards = number % rules.players, shuffle(seed, rules=rules, number=number)
        start = new_hand(deal_cards(cards, dealer=dealer, rules=rules), dealer=dealer, rules=rules)
        results = []
        for side in sides:
            points = _play_hand(start, side, a, b)
            results.append(margin(points, side[0], form_of(rules)))
        margins.append(fmean(results))
    return margins


def _play_hand(hand: HandState, side: tuple[int, ...], a: HandBot, b: HandBot) -> tuple[int, ...]:
    while (seat := hand.turn) is not None:
        name, bot = ("a", a) if seat in side else ("b", b)
        try:
            hand = apply(hand, bot(view(hand, seat)))
        except Exception as error:
            raise BotError(
                f"bot {name}, {bot!r}, failed in seat {seat} with {type(error).__name__}: {error}\n"
                f"The hand was: {hand!r}"
            ) from error
    assert hand.points
    return hand.points
