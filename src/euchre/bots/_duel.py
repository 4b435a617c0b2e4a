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
from ._duel_result import Board, DuelResult, summed_up

Bot: TypeAlias = Callable[[View | GameView], ActionLike]
HandOrGame = TypeVar("HandOrGame", HandState, Game)

# The boards are shared out in batches. There are about so many, unless they would be too large.
_BATCHES = 100
_LARGEST_BATCH = 50

_NUMBER_BITS = 64  # the seed of one game is that of the duel, followed by the game's number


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
    _check_bot(a, "bot a")
    _check_bot(b, "bot b")
    count = _number_of_boards(deals, games)
    task = _Task(a, b, as_seed(seed), instance(rules, Rules, "rules"), games is not None)
    _check_executor(executor)
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function", progress)

    boards: list[Board] = []
    for finished in _run(task, _batches(count), executor):
        boards += finished
        if progress:
            progress(len(boards), count)
    return summed_up(boards, task.is_of_games)


def _check_bot(bot: object, name: str) -> None:
    """A class can be called too, but it is a slip for one of its instances."""
    if not callable(bot) or isinstance(bot, type):
        raise wrong_type(name, "a function or an instance such as RuleBot()", bot)


def _check_executor(executor: object) -> None:
    if executor is None:
        return
    if isinstance(executor, type) or not hasattr(executor, "submit"):
        raise wrong_type("executor", "a concurrent.futures.Executor", executor)


def _number_of_boards(deals: int | None, games: int | None) -> int:
    if deals is not None and games is None:
        return within(deals, "deals", 1)
    if games is not None and deals is None:
        return within(games, "games", 1)
    raise TypeError("give either deals or games")


def _batches(count: int) -> list[range]:
    """The numbers of the boards, in runs."""
    size = min(_LARGEST_BATCH, 1 + count // _BATCHES)
    return [range(start, min(start + size, count)) for start in range(0, count, size)]


def _run(task: _Task, batches: list[range], executor: Executor | None) -> Iterator[list[Board]]:
    """The boards of each batch, in the order in which the batches finish."""
    if executor is None:
        for batch in batches:
            yield task.play(batch)
        return
    workers = _with_standard_futures(executor)
    futures = [workers.submit(task.play, batch) for batch in batches]
    try:
        for future in as_completed(futures):
            yield future.result()
    finally:  # if a bot fails, the batches that have not begun are not needed
        for future in futures:
            future.cancel()


def _with_standard_futures(executor: Executor) -> Executor:
    """A Dask client has futures of its own, but it offers an executor that has the usual ones."""
    get_executor: Callable[[], Executor] | None = getattr(executor, "get_executor", None)
    return get_executor() if get_executor else executor


class _Played(NamedTuple):
    """One deal or one game, played with the first bot on one side."""

    hands: tuple[HandState, ...]
    winners: tuple[int, ...] | None  # None for a single hand, or a game that had to be stopped
    win_share: float


class _Task(NamedTuple):
    """All that a worker needs in order to play any board of a duel."""

    bot_a: Callable[[Any], ActionLike]
    bot_b: Callable[[Any], ActionLike]
    seed: int
    rules: Rules
    is_of_games: bool

    def play(self, numbers: range) -> list[Board]:
        return [self._board(number) for number in numbers]

    def _board(self, number: int) -> Board:
        """Play the same cards once with the first bot on each side."""
        form = form_of(self.rules)
        margins = []
        win_shares = []
        tally_a = Tally()
        tally_b = Tally()
        for side in form.sides:
            if self.is_of_games:
                played = self._play_game(number, side)
            else:
                played = self._play_deal(number, side)
            for hand in played.hands:
                assert hand.points
                margins.append(margin(hand.points, side[0], form))
            win_shares.append(played.win_share)
            other_seats = [seat for seat in form.seats if seat not in side]
            tally_a += tally_of(side, played.hands, played.winners)
            tally_b += tally_of(other_seats, played.hands, played.winners)
        return Board(sum(margins), fmean(win_shares), tally_a, tally_b)

    def _play_deal(self, number: int, side: tuple[int, ...]) -> _Played:
        dealer = number % self.rules.players
        cards = shuffle(self.seed, rules=self.rules, number=number)
        deal = deal_cards(cards, dealer=dealer, rules=self.rules)
        hand = new_hand(deal, dealer=dealer, rules=self.rules)
        hand = self._play_out(hand, side)
        return _Played(hands=(hand,), winners=None, win_share=0.0)

    def _play_game(self, number: int, side: tuple[int, ...]) -> _Played:
        game = new_game(self.rules, dealer=number % self.rules.players)
        game_seed = (self.seed << _NUMBER_BITS) | number
        for _ in range(most_hands(self.rules)):
            game = next_hand(game, seed=game_seed)
            game = self._play_out(game, side)
            if game.is_over:
                break
        return _Played(game.hands, game.winners, _win_share(game, side))

    def _play_out(self, state: HandOrGame, side: tuple[int, ...]) -> HandOrGame:
        """The state at the end of its hand, with the first bot in the seats of one side."""
        while state.turn is not None:
            if state.turn in side:
                state = _after_turn(state, self.bot_a, "a")
            else:
                state = _after_turn(state, self.bot_b, "b")
        return state


def _after_turn(state: HandOrGame, bot: Callable[[Any], ActionLike], name: str) -> HandOrGame:
    """Let a bot make one move, and blame it for anything that goes wrong."""
    seat = state.turn
    try:
        action = bot(view(state, seat))
        return apply(state, action)
    except Exception as error:
        raise BotError(
            f"bot {name}, {bot!r}, failed in seat {seat} with {type(error).__name__}: {error}\n"
            f"{_position_in_words(state)}"
        ) from error


def _position_in_words(state: HandState | Game) -> str:
    if isinstance(state, Game):
        return f"The scores were: {state.scores}\nThe hand was: {state.hand!r}"
    return f"The hand was: {state!r}"


def _win_share(game: Game, side: tuple[int, ...]) -> float:
    """A side's part of one win, which is divided among all the sides that tie."""
    winners = winners_when_stopped(game)
    if side[0] not in winners:
        return 0.0
    return len(side) / len(winners)
