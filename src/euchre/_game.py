"""A game: hands in a row, and the score."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Generic, cast, final

import attrs

from ._actions import Action
from ._arguments import instance
from ._dealing import Deal
from ._errors import IllegalAction, Reason
from ._facts import Unchanging
from ._hand import HandState, dealt_hand, script
from ._rules import STANDARD, Rules
from ._scoresheet import HandOrView, Scoresheet, as_scores, leaders
from ._seats import as_seat
from ._showing import Printed
from ._view import View, view_of_hand


@attrs.frozen(eq=False, repr=False)
class GameFacts(Printed, Unchanging, Generic[HandOrView]):
    """What a game and a view of it both tell."""

    _sheet: Scoresheet[HandOrView]
    _live: HandOrView | None  # the hand in play

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._sheet.rules

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat, its side's score."""
        return self._sheet.scores

    @property
    def dealer(self) -> int:
        """The dealer of the hand in play, or else of the next."""
        return self._sheet.dealer

    @property
    def hand(self) -> HandOrView | None:
        """The hand in play, or else the last one; ``None`` before the first deal."""
        return self._live or self._sheet.hand

    @property
    def hands(self) -> tuple[HandOrView, ...]:
        """The finished hands, those thrown in and redealt included."""
        return self._sheet.unrolled()[1]

    @property
    def needs_deal(self) -> bool:
        """Whether the game waits for :func:`next_hand`."""
        return self._live is None and not self._sheet.is_over

    @property
    def turn(self) -> int | None:
        """The seat to act; ``None`` between hands and after the end."""
        return self._live.turn if self._live else None

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._sheet.is_over

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the side that won; empty while the game runs, and after a tie."""
        side, margin = leaders(self.scores, self.rules)
        return side if self.is_over and margin else ()

    def _parts(self) -> tuple[object, ...]:
        return type(self), *outline(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def __reduce__(self) -> tuple[object, ...]:
        return assemble, self._parts()


@final
class Game(GameFacts[HandState]):
    """A whole game with every card known. :func:`new_game` makes one.

    It holds no seed, so not even a saved game can reveal a later deal.

    >>> game = apply(next_hand(new_game(), seed=1), *["pass"] * 8)
    >>> game.scores, game.dealer, game.needs_deal
    ((0, 0, 0, 0), 1, True)
    """

    __slots__ = ()

    def __repr__(self) -> str:
        rules, dealer, scores, hands = outline(self)
        if len(hands) > _LONGEST_SCRIPT:
            return f"<Game scores={self.scores} after {len(self.hands)} hands>"
        arguments = [repr(rules)] * (rules != STANDARD) + [f"dealer={dealer}"] * bool(dealer)
        text = f"new_game({', '.join(arguments + [f'scores={scores}'] * any(scores))})"
        for hand in hands:
            text = script(f"next_hand({text}, {hand.deal!r})", hand)
        return text


_LONGEST_SCRIPT = 30  # in hands; Python parses only so many nested calls


@final
@attrs.frozen(eq=False, repr=False)
class GameView(GameFacts[View]):
    """What one seat knows of a game: the same facts, with a :class:`View` for each hand.

    >>> seen = view(next_hand(new_game(), seed=1), 2)
    >>> seen.seat, seen.turn, len(seen.hand.holding)
    (2, 1, 5)
    """

    seat: int | None
    """Whose view this is; ``None`` for a spectator's."""

    def _parts(self) -> tuple[object, ...]:
        return GameView, *outline(self), self.seat

    def __repr__(self) -> str:
        return f"<GameView seat={self.seat} scores={self.scores} hand={self.hand!r}>"


def outline(
    game: GameFacts[HandOrView],
) -> tuple[Rules, int, tuple[int, ...], tuple[HandOrView, ...]]:
    """All there is to a game: its rules, first dealer, first scores and every hand dealt."""
    start, hands = game._sheet.unrolled()
    return start.rules, start.dealer, start.scores, (*hands, game._live) if game._live else hands


def entered(
    sheet: Scoresheet[HandOrView], hand: HandOrView
) -> tuple[Scoresheet[HandOrView], HandOrView | None]:
    """The sheet and the hand in play, given the latest hand."""
    return (sheet.after(hand), None) if hand.is_over else (sheet, hand)


def assemble(
    kind: type[GameFacts[HandOrView]],
    rules: Rules,
    dealer: int,
    scores: tuple[int, ...],
    hands: Iterable[HandOrView],
    *seat: int | None,
) -> GameFacts[HandOrView]:
    """The game, or with a seat the view of a game, that an outline describes."""
    sheet: Scoresheet[HandOrView] = Scoresheet(rules, dealer, scores)
    live = None
    for hand in hands:
        sheet, live = entered(sheet, hand)
    return kind(sheet, live, *seat)


def new_game(
    rules: Rules = STANDARD, *, dealer: int = 0, scores: Iterable[int] | None = None
) -> Game:
    """A game that waits for its first deal, or is over if ``scores``, given by seat, decide it.

    >>> new_game().needs_deal, new_game(scores=(10, 7, 10, 7)).winners
    (True, (0, 2))
    """
    dealer = as_seat(dealer, instance(rules, Rules, "rules"), "dealer")
    return Game(Scoresheet(rules, dealer, as_scores(scores, rules)), None)


def next_hand(game: Game, deal: Deal | None = None, *, seed: int | None = None) -> Game:
    """The game with its next hand dealt, from either a deal or a seed.

    One seed serves a whole game, because each hand is shuffled with its own ``number``.
    Use a new seed for each game: a reused one repeats its deals.

    >>> next_hand(new_game(), seed=7).hand == new_hand(seed=7)
    True
    """
    sheet = instance(game, Game, "game")._sheet
    check_ready_to_deal(sheet, game._live)
    return Game(sheet, dealt_hand(deal, seed, sheet.length, sheet.dealer, sheet.rules))


def check_ready_to_deal(sheet: Scoresheet[HandOrView], live: HandOrView | None) -> None:
    if sheet.is_over:
        raise between_hands(sheet, None, None)
    if live:
        message = f"a hand is still in play: seat {live.turn} is to act"
        raise IllegalAction(message, Reason.HAND_IN_PLAY)


def between_hands(
    sheet: Scoresheet[HandOrView], seat: int | None, action: Action | None
) -> IllegalAction:
    if sheet.is_over:
        return IllegalAction("the game is over", Reason.GAME_OVER, seat, action)
    message = "no hand is in play: deal one with next_hand"
    return IllegalAction(message, Reason.NEEDS_DEAL, seat, action)


def view_of_game(game: Game, seat: int | None) -> GameView:
    # Each sheet keeps its copies, so only the hands since the seat last looked cost anything.
    sheet, new = game._sheet, []
    while seat not in sheet.copies and sheet.before:
        new.append(sheet)
        sheet = sheet.before
    if seat not in sheet.copies:
        sheet.copies[seat] = Scoresheet(sheet.rules, sheet.dealer, sheet.scores)
    copy = cast("Scoresheet[View]", sheet.copies[seat])
    for sheet in reversed(new):
        assert sheet.hand
        copy = sheet.copies[seat] = copy.after(view_of_hand(sheet.hand, seat))
    return GameView(copy, view_of_hand(game._live, seat) if game._live else None, seat)
