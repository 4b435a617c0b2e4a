"""What each player did, over any number of games and records.

It serves a league's season as well as a single game. A duel of bots gives the same `Tally`.

>>> from euchre import apply, new_game, next_hand, stats
>>> game = apply(next_hand(new_game(), seed=1), *["pass"] * 8)
>>> stats.tally([game], names=["Ann", "Bob", "Cy", "Di"])["Ann"].hands
1
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, final

import attrs

from . import EuchreError, Game, GameView, HandState, Outcome, View
from ._base.arguments import as_names, in_seat_order, wrong_type
from ._base.values import Value
from ._base.wording import plain
from ._course.history import is_unchosen
from ._rules.form import form_of
from ._states.facts import course_of

if TYPE_CHECKING:
    from .records import Record

__all__ = ["Tally", "tally"]


@final
@attrs.frozen
class Tally(Value):
    """What one player, or one bot of a duel, has done. ``+`` adds two tallies.

    >>> both = Tally(hands=9, games=1, wins=1) + Tally(hands=12, games=1)
    >>> both.hands, both.games, both.wins
    (21, 2, 1)
    """

    hands: int = 0
    """The hands that were finished, those thrown in included."""
    made_trump: int = 0
    """Those in which the player made trump."""
    went_alone: int = 0
    """Those in which they made trump and played alone."""
    marched: int = 0
    """Those in which they made trump and their team took every trick."""
    euchred: int = 0
    """Those in which they made trump and fell short."""
    lone_marches: int = attrs.field(default=0, kw_only=True)
    """Those in which they went alone and took every trick. They count in `marched` too."""
    games: int = attrs.field(default=0, kw_only=True)
    """The games that they sat in, finished or not."""
    wins: int = attrs.field(default=0, kw_only=True)
    """Those that their side won. A draw is no win."""
    points: int = attrs.field(default=0, kw_only=True)
    """What their side scored in the hands. A starting score and adjustments are left out."""

    def __add__(self, other: Tally) -> Tally:
        if not isinstance(other, Tally):
            return NotImplemented
        sums = {}
        for name in attrs.fields_dict(Tally):
            sums[name] = getattr(self, name) + getattr(other, name)
        return Tally(**sums)

    def __str__(self) -> str:
        made_trump = _percentage(self.made_trump, of=self.hands)
        went_alone = _percentage(self.went_alone, of=self.made_trump)
        marched = _percentage(self.marched, of=self.made_trump)
        marched_alone = _percentage(self.lone_marches, of=self.made_trump)
        euchred = _percentage(self.euchred, of=self.made_trump)
        return (
            f"made trump in {made_trump} of {self.hands:,} hands, "
            f"and then went alone in {went_alone}, "
            f"marched in {marched} (alone in {marched_alone}) "
            f"and was euchred in {euchred}"
        )


def _percentage(count: int, of: int) -> str:
    share = count / max(1, of)  # An empty tally shows 0%, and does not divide by zero.
    return f"{share:.1%}"


def tally(
    games: Iterable[Game | GameView | Record],
    names: Iterable[str] | Iterable[Iterable[str] | None] | None = None,
) -> dict[str | int, Tally]:
    """Count what each player did.

    :param games: Games, views of games and records. The faulty hands of a record are left out.
        In a file of logs, the hands of each table count as one game.
    :param names: The names by seat, or a list of them for each game if people change seats. A
        record that is given none has its own. Names that differ only in letter case or spacing are
        one player's, under the first spelling. Seats of one game that share a name, such as a
        team's, share a tally in which that game counts once.
    :returns: A tally for each player, under their name or else under their seat.
    :raises EuchreError: If the names do not fit the games.

    >>> game = next_hand(new_game(), seed=1)
    >>> game = concede(apply(game, "pass", "order", "discard TS"), seat=1)
    >>> cy = tally([game, game], names=["Ann", "Bob", "Cy", "Di"])["Cy"]
    >>> cy.made_trump, cy.marched, cy.lone_marches, cy.points
    (2, 2, 0, 4)
    """
    if not isinstance(games, Iterable):
        raise wrong_type("games", "a list of games or records", games)
    played = list(games)
    roster = _Roster()
    tallies: dict[str | int, Tally] = {}
    for game, given_names in zip(played, _names_by_game(names, len(played)), strict=True):
        sessions = _sessions(game)
        checked_names = as_names(given_names, game.rules.players)
        for session in sessions:
            names_by_seat = checked_names if checked_names else session.names
            for player, seats in roster.seats_by_player(names_by_seat, game.rules.players).items():
                so_far = tallies.get(player, Tally())
                tallies[player] = so_far + tally_of(seats, session.hands, session.winners)
    return tallies


def _names_by_game(
    names: Iterable[str] | Iterable[Iterable[str] | None] | None, games: int
) -> Sequence[Iterable[str] | None]:
    """The names that were given for each game. One list of names by seat serves for them all."""
    if names is None:
        return [None] * games
    entries = in_seat_order(names, "names")
    single_names = [entry for entry in entries if isinstance(entry, str)]
    if len(single_names) == len(entries):
        return [single_names] * games
    if len(entries) != games:
        raise EuchreError(f"there are names for {len(entries)} games, but {games} were played")
    return entries


def _however_written(name: str) -> str:
    """What all the spellings of a name have in common. An accent may be typed in two ways."""
    return plain(unicodedata.normalize("NFC", name))


class _Roster:
    """Knows a player again when their name is written in another letter case or spacing."""

    def __init__(self) -> None:
        self._first_spellings: dict[str, str] = {}

    def seats_by_player(
        self, names_by_seat: Sequence[str], players: int
    ) -> dict[str | int, list[int]]:
        seats: dict[str | int, list[int]] = {}
        for seat in range(players):
            player = self._player_in(seat, names_by_seat)
            seats.setdefault(player, []).append(seat)
        return seats

    def _player_in(self, seat: int, names_by_seat: Sequence[str]) -> str | int:
        """The first spelling of the name in a seat, or the seat itself if it has no name."""
        if seat >= len(names_by_seat):
            return seat
        name = " ".join(names_by_seat[seat].split())
        first_spelling = self._first_spellings.setdefault(_however_written(name), name)
        if not first_spelling:
            return seat
        return first_spelling


class _Session(NamedTuple):
    """The finished hands that one table of people played, which count as one game."""

    names: tuple[str, ...]  # by seat, as far as a record gives them
    hands: list[HandState | View]
    winners: Sequence[int]


def _sessions(game: object) -> list[_Session]:
    """A game is one session. A record has several if its hands were played by different people."""
    if isinstance(game, Game | GameView):
        return [_Session((), list(game.hands), game.winners)]

    # This import waits, because the bots use this module and need no reader of files.
    from .records import Record, replay

    if not isinstance(game, Record):
        raise wrong_type("a game", "a Game, a GameView or a Record", game)
    replayed = replay(game)
    sessions: dict[tuple[str, ...], _Session] = {}

    def session_of(names: tuple[str, ...]) -> _Session:
        table = tuple(map(_however_written, names))
        return sessions.setdefault(table, _Session(names, [], replayed.winners))

    session_of(game.players)  # A record with no hands is still a game that they sat in.
    for recorded, hand in zip(game.hands, replayed.hands, strict=True):
        session = session_of(recorded.players if recorded.players else game.players)
        if hand.is_over:
            session.hands.append(hand)
    return list(sessions.values())


def tally_of(
    seats: Sequence[int], hands: Iterable[HandState | View], winners: Sequence[int] | None
) -> Tally:
    """What some seats did in all. `winners` is None if the hands were no game."""
    finished = list(hands)
    made = [hand for hand in finished if _made_trump(seats, hand)]
    alone = [hand for hand in made if hand.contract and hand.contract.alone]
    was_a_game = winners is not None
    has_won = winners is not None and _overlap(seats, winners)
    return Tally(
        hands=len(finished),
        made_trump=len(made),
        went_alone=len(alone),
        marched=_count_ending_in(Outcome.MARCH, made),
        euchred=_count_ending_in(Outcome.EUCHRED, made),
        lone_marches=_count_ending_in(Outcome.MARCH, alone),
        games=1 if was_a_game else 0,
        wins=1 if has_won else 0,
        points=sum(_points_scored(seats, hand) for hand in finished),
    )


def _made_trump(seats: Sequence[int], hand: HandState | View) -> bool:
    """Whether one of the seats chose trump. In Buck Euchre it can be made with nobody choosing."""
    if hand.contract is None or hand.contract.maker not in seats:
        return False
    return not is_unchosen(course_of(hand))


def _count_ending_in(outcome: Outcome, hands: Iterable[HandState | View]) -> int:
    outcomes = [hand.outcome for hand in hands]
    return outcomes.count(outcome)


def _points_scored(seats: Sequence[int], hand: HandState | View) -> int:
    """Partners share their points, so each side counts once however many of the seats are in it."""
    points_by_seat = hand.points
    assert points_by_seat
    total = 0
    for side in form_of(hand.rules).sides:
        if _overlap(seats, side):
            total += points_by_seat[side[0]]
    return total


def _overlap(seats: Sequence[int], others: Sequence[int]) -> bool:
    return not set(seats).isdisjoint(others)
