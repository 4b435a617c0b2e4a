"""A game, and one seat's view of it. Each is a log and the hand in play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, Self, TypeVar, final

from .._base.values import AnyState
from .._rules.rules import STANDARD, Rules
from .._stages.stage import Phase
from .facts import script
from .hand import HandState
from .log import Entry, HandOrView, Ruling, Score, first_seen, key_in_game, next_seen, steps_of
from .view import View, as_arguments, view_of_hand

_LONGEST_SCRIPT = 30  # in hands and rulings; Python parses only so many nested calls


class GameFacts(AnyState, Generic[HandOrView]):
    """What a game and a view of it both tell."""

    __slots__ = ("_live", "_log")

    _log: Entry[HandOrView]  # the latest entry
    _live: HandOrView | None  # the hand in play

    def _with_live(self, hand: HandOrView | None) -> Self:
        """The same game with another hand in play, or none."""
        raise NotImplementedError

    def _with_entry(self, hand: HandOrView | None, ruling: Ruling | None, score: Score) -> Self:
        """The game with a finished hand entered, or else a ruling and any hand then in play."""
        raise NotImplementedError

    def _without_entry(self) -> Self:
        """The game as it was when its latest entry was about to be made."""
        raise NotImplementedError

    @property
    def rules(self) -> Rules:
        """The rules of the game. A hand has its own, where a house rule has ``before_deal``."""
        return self._log.score.rules

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat, its side's score."""
        return self._log.score.scores

    @property
    def dealer(self) -> int:
        """The dealer of the hand in play, or else of the next."""
        return self._log.score.dealer

    @property
    def hand(self) -> HandOrView | None:
        """The hand in play, or else the last finished one; ``None`` if there is neither."""
        return self._live or self._log.last

    @property
    def hands(self) -> tuple[HandOrView, ...]:
        """The finished hands, those thrown in and redealt included, but not those voided."""
        return tuple(entry.hand for entry in self._log.so_far() if entry.hand and not entry.ruling)

    @property
    def hand_number(self) -> int:
        """Which hand `hand` is, from 1. One that is dealt again keeps its number."""
        entry = self._log
        if self._live:
            return entry.score.hands + 1
        while entry.ruling and entry.before:
            entry = entry.before
        return entry.before.score.hands + 1 if entry.before else 0

    @property
    def needs_deal(self) -> bool:
        """Whether the game waits for `next_hand`."""
        return self._live is None and not self.is_over

    @property
    def turn(self) -> int | None:
        """The seat to act; ``None`` between hands and after the end."""
        return self._live._course.stage.turn if self._live else None

    @property
    def step(self) -> int:
        """How many deals, actions and rulings there have been. The events count by it."""
        return self._log.settled_steps + steps_of(self._live)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._log.score.winners is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the side that won; empty while the game runs, and after a tie."""
        return self._log.score.winners or ()

    def _parts(self) -> tuple[object, ...]:
        return outline(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())


@final
class Game(GameFacts[HandState]):
    """A whole game with every card known. `new_game` makes one.

    It holds no seed, so not even a saved game can reveal a later deal.

    >>> game = apply(next_hand(new_game(), seed=1), *["pass"] * 8)
    >>> game.scores, game.dealer, game.needs_deal
    ((0, 0, 0, 0), 1, True)
    """

    __slots__ = ("_seen",)

    # Each seat's own log, and the spectators'. So a view is ready at once, however long the game,
    # and links to no hidden card.
    _seen: Mapping[int | None, Entry[View]]

    def __init__(
        self,
        log: Entry[HandState] | None = None,
        live: HandState | None = None,
        seen: Mapping[int | None, Entry[View]] | None = None,
    ) -> None:
        if log is None or seen is None:
            raise TypeError("make a game with new_game()")
        self._log = log
        self._live = live
        self._seen = seen

    def _with_live(self, hand: HandState | None) -> Game:
        return Game(self._log, hand, self._seen)

    def _with_entry(self, hand: HandState | None, ruling: Ruling | None, score: Score) -> Game:
        log = self._log.followed_by(hand, ruling, score)
        seen = {
            seat: next_seen(own, view_of_hand(hand, seat) if hand else None, ruling, score)
            for seat, own in self._seen.items()
        }
        return Game(log, hand if log.goes_on else None, seen)

    def _without_entry(self) -> Game:
        seen = {seat: own.before for seat, own in self._seen.items() if own.before}
        return Game(self._log.before, self._log.hand, seen)

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (game_at_start, (), *_as_listed(self))

    def __repr__(self) -> str:
        stretches = stretches_since(self, -1)
        if len(stretches) > _LONGEST_SCRIPT:
            return f"<Game scores={self.scores} after {len(self.hands)} hands>"
        start = outline(self).start
        arguments = []
        if start.rules != STANDARD:
            arguments.append(repr(start.rules))
        if start.dealer:
            arguments.append(f"dealer={start.dealer}")
        if any(start.scores):
            arguments.append(f"scores={start.scores}")
        code = f"new_game({', '.join(arguments)})"
        for stretch in stretches:
            if stretch.hand and stretch.has_the_deal:
                code = f"next_hand({code}, {stretch.hand.deal!r})"
            if stretch.hand:
                code = script(code, stretch.hand, stretch.moves_before)
            if stretch.ruling:
                code = stretch.ruling.as_code(code)
        return code


class GameView(GameFacts[View]):
    """What one seat knows of a game: the same facts, with a `View` for each hand.

    >>> seen = view(next_hand(new_game(), seed=1), 2)
    >>> seen.seat, seen.turn, len(seen.hand.holding)
    (2, 1, 5)
    """

    __slots__ = ("_seat",)

    _seat: int | None

    def __init__(
        self, log: Entry[View] | None = None, live: View | None = None, seat: int | None = None
    ) -> None:
        if not isinstance(log, Entry):
            raise TypeError("make a view of a game with view(game, seat)")
        self._log = log
        self._live = live
        self._seat = seat

    @property
    def seat(self) -> int | None:
        """Whose view this is; ``None`` for a spectator's."""
        return self._seat

    @property
    def key(self) -> str:
        """Short text that stands for this position of the game as this seat knows it.

        Equal views have equal keys, in any process, and unequal views have different ones.
        `submit` and `euchre.events.since` take it.
        """
        return str(key_in_game(self._log, self._live))

    def _with_live(self, hand: View | None) -> GameView:
        return GameView(self._log, hand, self._seat)

    def _with_entry(self, hand: View | None, ruling: Ruling | None, score: Score) -> GameView:
        log = next_seen(self._log, hand, ruling, score)
        return GameView(log, hand if log.goes_on else None, self._seat)

    def _without_entry(self) -> GameView:
        return GameView(self._log.before, self._log.hand, self._seat)

    def _parts(self) -> tuple[object, ...]:
        return outline(self), self._seat

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (game_view_at_start, (self._seat,), *_as_listed(self))

    def __repr__(self) -> str:
        start, hands, _ = outline(self)
        stretches = stretches_since(self, -1)
        is_short = len(hands) == 1 and len(stretches) <= _LONGEST_SCRIPT
        first = stretches[0].hand if is_short else None
        if not first or _sees_new_cards(first, hands[0]):
            return f"<GameView seat={self.seat} scores={self.scores} hand={self.hand!r}>"
        code = f"new_view({as_arguments(first, start.rules)}, scores={start.scores})"
        for stretch in stretches:
            if stretch.hand and not stretch.has_the_deal:
                code = script(code, stretch.hand, stretch.moves_before)
            if stretch.ruling:
                code = stretch.ruling.as_code(code)
        return code


def _sees_new_cards(earlier: View, later: View) -> bool:
    """Whether `apply` could not bring the one view to the other, for want of those cards."""
    was_blind = earlier.phase is Phase.BIDDING and not earlier.holding
    return earlier.taken != later.taken or (was_blind and bool(later.holding))


AnyGame = TypeVar("AnyGame", bound=GameFacts[Any])


def game_at_start(score: Score) -> Game:
    viewers = *range(score.rules.players), None
    return Game(Entry(score), None, {seat: first_seen(score, seat) for seat in viewers})


def game_view_at_start(score: Score, seat: int | None) -> GameView:
    return GameView(first_seen(score, seat), None, seat)


def view_of_game(game: Game, seat: int | None) -> GameView:
    live = view_of_hand(game._live, seat) if game._live else None
    return GameView(game._seen[seat], live, seat)


def score_of(game: GameFacts[Any]) -> Score:
    """How the game stood before the hand in play, or else how it stands."""
    return game._log.score


class Outline(NamedTuple, Generic[HandOrView]):
    """All there is to a game."""

    start: Score
    hands: tuple[HandOrView, ...]  # every one that was dealt
    rulings: tuple[tuple[int, Ruling], ...]  # each after its step


def outline(game: GameFacts[HandOrView]) -> Outline[HandOrView]:
    entries = game._log.so_far()
    hands = [entry.hand for entry in entries if entry.hand and not entry.goes_on]
    if game._live:
        hands.append(game._live)
    rulings = [(entry.step, entry.ruling) for entry in entries if entry.ruling]
    return Outline(entries[0].score, tuple(hands), tuple(rulings))


class Stretch(NamedTuple):
    """What a game went through after some step: more of a hand, and then any ruling."""

    since: int  # that step
    hand: Any  # a hand or a view, if there was one
    offset: int  # add this to a step of the hand to get the step of the game
    ruling: Ruling | None
    last: int  # the step at which it ends

    @property
    def has_the_deal(self) -> bool:
        return self.offset > self.since

    @property
    def moves_before(self) -> int:
        """How many of the hand's moves were made before this stretch."""
        return max(0, self.since - self.offset)


def stretches_since(game: GameFacts[Any], step: int) -> list[Stretch]:
    entry = game._log
    found = []
    if game._live:
        since = max(step, entry.step)
        found.append(Stretch(since, game._live, entry.settled_steps + 1, None, game.step))
    while (before := entry.before) and entry.step > step:
        since = max(step, before.step)
        found.append(Stretch(since, entry.hand, before.settled_steps + 1, entry.ruling, entry.step))
        entry = before
    found.reverse()
    return found


def _as_listed(game: GameFacts[Any]) -> tuple[object, ...]:
    """A game for a pickle, which could not follow a long chain of entries."""
    first, *entries = game._log.so_far()
    return first.score, [(entry.hand, entry.ruling, entry.score) for entry in entries], game._live


def _unpickled(
    at_start: Callable[..., AnyGame],
    viewer: tuple[int | None, ...],
    score: Score,
    entries: Iterable[tuple[Any, Ruling | None, Score]],
    live: Any,
) -> AnyGame:
    game = at_start(score, *viewer)
    for entry in entries:
        game = game._with_entry(*entry)
    return game._with_live(live)
