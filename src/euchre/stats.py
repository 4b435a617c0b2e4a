"""What each player did, over any number of games and records.

It serves a league's season as well as a single game. A duel of bots gives the same `Tally`.

>>> from euchre import apply, new_game, next_hand, stats
>>> game = apply(next_hand(new_game(), seed=1), *["pass"] * 8)
>>> stats.tally([game], names=["Ann", "Bob", "Cy", "Di"])["Ann"].hands
1
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from operator import add
from typing import TYPE_CHECKING, final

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
        sums = map(add, attrs.astuple(self), attrs.astuple(other))
        return Tally(**dict(zip(attrs.fields_dict(Tally), sums, strict=True)))

    def __str__(self) -> str:
        made = max(1, self.made_trump)
        return (
            f"made trump in {self.made_trump / max(1, self.hands):.1%} of {self.hands:,} hands, "
            f"and then went alone in {self.went_alone / made:.1%}, "
            f"marched in {self.marched / made:.1%} (alone in {self.lone_marches / made:.1%}) "
            f"and was euchred in {self.euchred / made:.1%}"
        )


def tally(
    games: Iterable[Game | GameView | Record],
    names: Iterable[str] | Iterable[Iterable[str] | None] | None = None,
) -> dict[str | int, Tally]:
    """Count what each player did.

    :param games: Games, views of games and records. The faulty hands of a record are left out.
        In a file of logs, the hands of each table count as one game.
    :param names: The names by seat, or a list of them for each game if people change seats. A
        record that is given none has its own. Names that differ only in letter case or spacing are
        one player's, under the first spelling.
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
    played, spellings = list(games), dict[str, str]()
    tallies: dict[str | int, Tally] = {}
    for game, given in zip(played, _names_by_game(names, len(played)), strict=True):
        for own, (hands, winners) in _accounts(game).items():
            by_seat = dict(enumerate(as_names(given, game.rules.players) or own))
            for seat in range(game.rules.players):
                name = " ".join(by_seat.get(seat, "").split())
                player = spellings.setdefault(plain(name), name) or seat
                tallies[player] = tallies.get(player, Tally()) + tally_of([seat], hands, winners)
    return tallies


def tally_of(
    seats: Sequence[int], hands: Iterable[HandState | View], winners: Sequence[int] | None
) -> Tally:
    """What some seats did in all. `winners` is None if the hands were no game."""
    count = points = 0
    made: list[tuple[bool, Outcome | None]] = []
    for hand in hands:
        form, contract, scored = form_of(hand.rules), hand.contract, hand.points
        assert scored
        count += 1
        points += sum(scored[side[0]] for side in form.sides if not set(side).isdisjoint(seats))
        if contract and contract.maker in seats and not is_unchosen(course_of(hand)):
            made.append((contract.alone, hand.outcome))
    return Tally(
        hands=count,
        made_trump=len(made),
        went_alone=sum(alone for alone, _ in made),
        marched=sum(outcome is Outcome.MARCH for _, outcome in made),
        euchred=sum(outcome is Outcome.EUCHRED for _, outcome in made),
        lone_marches=sum(alone and outcome is Outcome.MARCH for alone, outcome in made),
        games=int(winners is not None),
        wins=int(not set(seats).isdisjoint(winners or ())),
        points=points,
    )


def _accounts(
    game: object,
) -> Mapping[tuple[str, ...], tuple[Sequence[HandState | View], Sequence[int]]]:
    """The finished hands and the winners, under any names that come with them."""
    if isinstance(game, Game | GameView):
        return {(): (game.hands, game.winners)}
    from .records import Record, replay  # the bots use this module, and need no reader of files

    if not isinstance(game, Record):
        raise wrong_type("a game", "a Game, a GameView or a Record", game)
    found, tables = replay(game), {game.players: list[View]()}
    for recorded, hand in zip(game.hands, found.hands, strict=True):
        tables.setdefault(recorded.players or game.players, []).extend([hand] * hand.is_over)
    return {names: (hands, found.winners) for names, hands in tables.items()}


def _names_by_game(
    names: Iterable[str] | Iterable[Iterable[str] | None] | None, games: int
) -> Sequence[Iterable[str] | None]:
    if names is None:
        return [None] * games
    given = in_seat_order(names, "names")
    if len(by_seat := [name for name in given if isinstance(name, str)]) == len(given):
        return [by_seat] * games
    if len(given) != games:
        raise EuchreError(f"there are names for {len(given)} games, but {games} were played")
    return given
