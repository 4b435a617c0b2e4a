"""Comparing two bots on the same cards."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, as_completed
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias, TypeVar

from .. import (
    STANDARD,
    ActionLike,
    EuchreError,
    Game,
    GameView,
    HandState,
    Rules,
    View,
    apply,
    deal_cards,
    new_game,
    new_hand,
    next_hand,
    shuffle,
    view,
)
from .._base.arguments import as_seed, instance, within, wrong_type
from .._course.scoring import margin
from .._rules.form import form_of
from ..analysis._states import most_hands, winners_when_stopped
from ..stats import Tally, tally_of
from ._duel_result import DuelResult, Trial, summed_up

Bot: TypeAlias = Callable[[View | GameView], ActionLike]
S = TypeVar("S", HandState, Game)

_LARGEST_BATCH = 50  # deals to a task


class BotError(EuchreError):
    """A bot raised an exception or played illegally. The message has a hand that pastes back."""

    __module__ = "euchre.bots"


def duel(
    a: Callable[[View], ActionLike] | Callable[[GameView], ActionLike],
    b: Callable[[View], ActionLike] | Callable[[GameView], ActionLike],
    *,
    deals: int | None = None,
    games: int | None = None,
    seed: int | str,
    rules: Rules = STANDARD,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> DuelResult:
    """Compare two bots fairly, by playing each deal or game with the first on each side in turn.

    :param a: The bot that is measured.
    :param b: The bot in all the other seats.
    :param deals: How many single hands to play. The bots are given a `View`.
    :param games: How many whole games to play instead. The bots are given a `GameView`. Unless it
        has a fixed length, a game stops after 200 hands, and whoever is ahead wins.
    :param seed: It decides the deals.
    :param rules: The table's rules.
    :param executor: An executor or a Dask client to share the work, which leaves the result the
        same. For other processes, the bots must pickle.
    :param progress: It is called in this thread, with the number that are done and the total.
    :returns: The margin of ``a``, with its interval and each bot's tally.
    :raises BotError: If a bot raises an exception or plays illegally.

    >>> duel(RuleBot(), RandomBot(), deals=50, seed=1).interval[0] > 0
    True
    >>> duel(RuleBot(), RandomBot(), games=5, seed=1).win_share
    1.0
    """
    for name, bot in ("a", a), ("b", b):
        if not callable(bot) or isinstance(bot, type):
            raise wrong_type(f"bot {name}", "a function or an instance such as RuleBot()", bot)
    if (deals is None) == (games is None):
        raise TypeError("give either deals or games")
    count = within(deals, "deals", 1) if games is None else within(games, "games", 1)
    task = _Task(a, b, as_seed(seed), instance(rules, Rules, "rules"), games is not None)
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise wrong_type("executor", "a concurrent.futures.Executor", executor)
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function", progress)
    if get_executor := getattr(executor, "get_executor", None):  # a Dask client has other futures
        executor = get_executor()

    size = min(_LARGEST_BATCH, 1 + count // 100)
    batches = [range(start, min(start + size, count)) for start in range(0, count, size)]
    trials: list[Trial] = []
    for batch in _run(executor, batches, task):
        trials += batch
        if progress:
            progress(len(trials), count)
    return summed_up(trials, task.is_of_games)


def _run(executor: Executor | None, batches: list[range], task: _Task) -> Iterator[list[Trial]]:
    if executor is None:
        yield from map(task.play, batches)
        return
    futures = [executor.submit(task.play, batch) for batch in batches]
    try:
        yield from (future.result() for future in as_completed(futures))
    finally:
        for future in futures:
            future.cancel()


class _Task(NamedTuple):
    a: Callable[[Any], ActionLike]
    b: Callable[[Any], ActionLike]
    seed: int
    rules: Rules
    is_of_games: bool

    def play(self, numbers: range) -> list[Trial]:
        return list(map(self._trial, numbers))

    def _trial(self, number: int) -> Trial:
        form, margins, shares = form_of(self.rules), [], []
        ours = theirs = Tally()
        for side in form.sides:
            if self.is_of_games:
                game = self._game(number, side)
                hands, winners, ahead = game.hands, game.winners, winners_when_stopped(game)
                shares.append(len(side) / len(ahead) * (side[0] in ahead))
            else:
                hands, winners = (self._finished(self._hand(number), side),), None
            margins += [margin(hand.points or (), side[0], form) for hand in hands]
            ours += tally_of(side, hands, winners)
            theirs += tally_of([seat for seat in form.seats if seat not in side], hands, winners)
        return Trial(sum(margins), fmean(shares or [0]), (ours, theirs))

    def _hand(self, number: int) -> HandState:
        rules, dealer = self.rules, number % self.rules.players
        deal = deal_cards(
            shuffle(self.seed, rules=rules, number=number), dealer=dealer, rules=rules
        )
        return new_hand(deal, dealer=dealer, rules=rules)

    def _game(self, number: int, side: tuple[int, ...]) -> Game:
        game = new_game(self.rules, dealer=number % self.rules.players)
        for _ in range(most_hands(self.rules)):
            game = self._finished(next_hand(game, seed=self.seed << 64 | number), side)
            if game.is_over:
                break
        return game

    def _finished(self, state: S, side: tuple[int, ...]) -> S:
        """The state at the end of its hand."""
        while (seat := state.turn) is not None:
            name, bot = ("a", self.a) if seat in side else ("b", self.b)
            try:
                state = apply(state, bot(view(state, seat)))
            except Exception as error:
                hand = state.hand if isinstance(state, Game) else state
                score = f"The scores were: {state.scores}\n" if isinstance(state, Game) else ""
                raise BotError(
                    f"bot {name}, {bot!r}, failed in seat {seat} with "
                    f"{type(error).__name__}: {error}\n{score}The hand was: {hand!r}"
                ) from error
        return state
