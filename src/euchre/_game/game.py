"""A game: hands in a row, and the score."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, final

import attrs

from .._actions.actions import Action
from .._actions.refusal import IllegalAction, Reason
from .._base.arguments import instance
from .._base.errors import EuchreError
from .._base.values import AnyState
from .._hand.deal import Deal
from .._hand.dealing import dealt_hand
from .._hand.moving import hand_at_step
from .._hand.state import HandState, script
from .._rules.form import as_seat
from .._rules.rules import STANDARD, Rules
from .._seen.past import view_at_step
from .._seen.view import View, view_of_hand
from .._stages.stage import Phase
from .rulings import Ruling
from .score import Score, as_scores, first_score
from .scoresheet import HandOrView, Scoresheet, seats_first_sheet, tables_first_sheet


@attrs.frozen(init=False, eq=False, repr=False)
class GameFacts(AnyState, Generic[HandOrView]):
    """What a game and a view of it both tell."""

    _sheet: Scoresheet[HandOrView]
    _live: HandOrView | None  # the hand in play

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._sheet.score.rules

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat, its side's score."""
        return self._sheet.score.scores

    @property
    def dealer(self) -> int:
        """The dealer of the hand in play, or else of the next."""
        return self._sheet.score.dealer

    @property
    def hand(self) -> HandOrView | None:
        """The hand in play, or else the last finished one; ``None`` if there is neither."""
        return self._live or self._sheet.last

    @property
    def hands(self) -> tuple[HandOrView, ...]:
        """The finished hands, those thrown in and redealt included, but not those voided."""
        sheets = self._sheet.unrolled()
        return tuple([sheet.hand for sheet in sheets if sheet.hand and not sheet.ruling])

    @property
    def hand_number(self) -> int:
        """Which hand `hand` is, from 1. One that is dealt again keeps its number."""
        sheet = self._sheet
        while not self._live and sheet.before and (sheet.ruling or not sheet.hand):
            sheet = sheet.before
        before = sheet if self._live else sheet.before
        return before.score.hands + 1 if before else 0

    @property
    def needs_deal(self) -> bool:
        """Whether the game waits for `next_hand`."""
        return self._live is None and not self.is_over

    @property
    def turn(self) -> int | None:
        """The seat to act; ``None`` between hands and after the end."""
        return self._live._course.turn if self._live else None

    @property
    def step(self) -> int:
        """How many deals, actions and rulings there have been. The events count by it."""
        return self._sheet.hand_offset + (1 + self._live.step if self._live else 0)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._sheet.score.winners is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the side that won; empty while the game runs, and after a tie."""
        return self._sheet.score.winners or ()

    def _parts(self) -> tuple[object, ...]:
        start, hands, rulings = outline(self)
        return type(self), start.rules, start.dealer, start.scores, hands, rulings

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, self._parts()


@final
class Game(GameFacts[HandState]):
    """A whole game with every card known. `new_game` makes one.

    It holds no seed, so not even a saved game can reveal a later deal.

    >>> game = apply(next_hand(new_game(), seed=1), *["pass"] * 8)
    >>> game.scores, game.dealer, game.needs_deal
    ((0, 0, 0, 0), 1, True)
    """

    __slots__ = ()
    _how_to_make = "make a game with new_game()"

    def __repr__(self) -> str:
        rules, dealer, scores, *_ = outline(self)[0]
        if len(entries := entries_since(self, -1)) > _LONGEST_SCRIPT:
            return f"<Game scores={self.scores} after {len(self.hands)} hands>"
        arguments = [repr(rules)] * (rules != STANDARD) + [f"dealer={dealer}"] * bool(dealer)
        text = f"new_game({', '.join(arguments + [f'scores={scores}'] * any(scores))})"
        for first, after, hand, ruling, _ in entries:
            if hand:
                text = f"next_hand({text}, {hand.deal!r})" if first > after else text
                text = script(text, hand, max(0, after - first))
            text = ruling.as_code(text) if ruling else text
        return text


_LONGEST_SCRIPT = 30  # in hands and rulings; Python parses only so many nested calls


@final
class GameView(GameFacts[View]):
    """What one seat knows of a game: the same facts, with a `View` for each hand.

    >>> seen = view(next_hand(new_game(), seed=1), 2)
    >>> seen.seat, seen.turn, len(seen.hand.holding)
    (2, 1, 5)
    """

    __slots__ = ()
    _how_to_make = "make a view of a game with view(game, seat)"

    @property
    def seat(self) -> int | None:
        """Whose view this is; ``None`` for a spectator's."""
        return self._sheet.seat

    @property
    def key(self) -> str:
        """Short text that stands for this position of the game as this seat knows it.

        Equal views have equal keys, in any process, and unequal views have different ones.
        `submit` and `euchre.events.since` take it.
        """
        return self._sheet.key_with(self._live) if self._live else self._sheet.key

    def _parts(self) -> tuple[object, ...]:
        return *super()._parts(), self.seat

    def __repr__(self) -> str:
        start, hands, _ = outline(self)
        entries = entries_since(self, -1)
        known = entries[0].hand if len(hands) == 1 and len(entries) <= _LONGEST_SCRIPT else None
        if not known or _sees_new_cards(known, hands[0]):
            return f"<GameView seat={self.seat} scores={self.scores} hand={self.hand!r}>"
        text = f"{repr(known).removesuffix(')')}, scores={start.scores})"
        for first, after, hand, ruling, _ in entries:
            text = script(text, hand, after - first) if hand and first <= after else text
            text = ruling.as_code(text) if ruling else text
        return text


def _sees_new_cards(earlier: HandState | View, later: View) -> bool:
    """Whether `apply` could not bring the one view to the other, for want of those cards."""
    assert isinstance(earlier, View)
    was_blind = earlier.phase is Phase.BIDDING and not earlier.holding
    return earlier.taken != later.taken or (was_blind and bool(later.holding))


Rulings: TypeAlias = tuple[tuple[int, Ruling], ...]  # each after its step


def outline(game: GameFacts[HandOrView]) -> tuple[Score, tuple[HandOrView, ...], Rulings]:
    """All there is to a game: how it stood at the start, every hand dealt, and every ruling."""
    sheets = game._sheet.unrolled()
    hands = [sheet.hand for sheet in sheets if sheet.hand and not sheet.goes_on]
    rulings = tuple([(sheet.step, sheet.ruling) for sheet in sheets if sheet.ruling])
    return sheets[0].score, (*hands, game._live) if game._live else tuple(hands), rulings


G = TypeVar("G", bound=GameFacts[Any])


def _made(kind: type[G], sheet: Scoresheet[Any], live: object) -> G:
    game = object.__new__(kind)
    game.__attrs_init__(sheet, live)
    return game


def starting(kind: type[G], score: Score, *seat: int | None) -> G:
    """A game, or with a seat the view of one, before its first deal."""
    sheet = seats_first_sheet(score, *seat) if seat else tables_first_sheet(score)
    return _made(kind, sheet, None)


def with_hand(game: G, hand: HandState | View) -> G:
    """The game with this as its latest hand, which is scored if it is over."""
    if hand._course.turn is None:
        return _made(type(game), game._sheet.after(hand), None)
    return _made(type(game), game._sheet, hand)


def with_ruling(game: G, ruling: Ruling) -> G:
    """The game after a ruling, if this is a time for it."""
    if game.is_over or (ruling.kind == "void_hand" and not game._live):
        raise between_hands(game, ruling.seat, None)
    if ruling.dealer is not None and game._live:
        message = "a hand is still in play, so its dealer cannot be changed: void it first"
        raise IllegalAction(message, Reason.HAND_IN_PLAY)
    sheet = game._sheet.after(game._live, ruling)
    return _made(type(game), sheet, game._live if sheet.goes_on else None)


def with_past(game: G, hand: HandState | View | None, rulings: deque[tuple[int, Ruling]]) -> G:
    """The game with the rulings that are due, and then a hand with those made during it."""
    while rulings and not game._live and rulings[0][0] == game.step + 1:
        game = with_ruling(game, rulings.popleft()[1])
    if hand is None:
        if rulings:
            raise EuchreError(f"the ruling at step {rulings[0][0]} does not fit the hands")
        return game
    check_ready_to_deal(game)
    if hand.dealer != game.dealer:
        raise EuchreError(f"it is the deal of seat {game.dealer}")
    while rulings and rulings[0][0] > game.step:
        moves = (
            rulings[0][0] - game._sheet.hand_offset - 2
        )  # one step is the deal, and one the ruling
        if moves > hand.step - hand.is_over:
            break
        game = with_ruling(with_hand(game, _at_step(hand, moves)), rulings.popleft()[1])
        if not game._live:
            if moves < hand.step:
                raise EuchreError("this hand goes on after the ruling that ended it")
            return game
    return with_hand(game, hand)


class Entry(NamedTuple):
    """A stretch of a game: some of a hand, and then any ruling."""

    first: int  # its hand's moves are counted from this step, as if that were its deal
    after: int  # the step after which the stretch begins
    hand: Any
    ruling: Ruling | None
    step: int  # of the ruling


def entries_since(game: GameFacts[Any], step: int) -> list[Entry]:
    sheet = game._sheet
    entries = [Entry(sheet.hand_offset + 1, max(step, sheet.step), game._live, None, 0)] * bool(
        game._live
    )
    while (before := sheet.before) and sheet.step > step:
        entries.append(
            Entry(
                before.hand_offset + 1, max(step, before.step), sheet.hand, sheet.ruling, sheet.step
            )
        )
        sheet = before
    return entries[::-1]


def score_of(game: GameFacts[Any]) -> Score:
    """How the game stood before the hand in play, or else how it stands."""
    return game._sheet.score


def _unpickled(
    kind: type[G],
    rules: Rules,
    dealer: int,
    scores: tuple[int, ...],
    hands: Iterable[HandState | View],
    rulings: Rulings,
    *seat: int | None,
) -> G:
    game, waiting = starting(kind, first_score(rules, dealer, scores), *seat), deque(rulings)
    for hand in *hands, None:
        game = with_past(game, hand, waiting)
    return game


def new_game(
    rules: Rules = STANDARD, *, dealer: int = 0, scores: Iterable[int] | None = None
) -> Game:
    """Start a game.

    :param rules: The table's rules.
    :param dealer: The seat that deals first.
    :param scores: The scores to start from, by seat or by side.
    :returns: A game that waits for `next_hand`, or is over if the scores decide it.
    :raises EuchreError: If the dealer or the scores do not fit the table.

    >>> new_game().needs_deal, new_game(scores=(10, 7)).winners
    (True, (0, 2))
    """
    dealer = as_seat(dealer, instance(rules, Rules, "rules"), "dealer")
    return starting(Game, first_score(rules, dealer, as_scores(scores, rules)))


def next_hand(game: Game, deal: Deal | None = None, *, seed: int | str | None = None) -> Game:
    """Deal a game's next hand. It is freshly shuffled, unless you give a deal or a seed.

    :param game: A game that needs a deal.
    :param deal: Where the cards lie.
    :param seed: A number for tests and replays. One serves a whole game, and gives each hand its
        own deal.
    :returns: The game, ready for the hand's first bid.
    :raises IllegalAction: If a hand is in play, or the game is over.
    :raises InvalidDeal: If the deal does not fit the rules.

    >>> next_hand(new_game(), seed=7).hand == new_hand(seed=7)
    True
    """
    if isinstance(game, GameView):
        raise TypeError("a view cannot deal: for the next hand, call new_view with these scores")
    check_ready_to_deal(instance(game, Game, "game"))
    score = game._sheet.score
    return with_hand(game, dealt_hand(deal, seed, game._sheet.dealt, score.dealer, score.rules))


def check_ready_to_deal(game: GameFacts[Any]) -> None:
    if game.is_over:
        raise between_hands(game, None, None)
    if game._live:
        message = f"a hand is still in play: seat {game.turn} is to act"
        raise IllegalAction(message, Reason.HAND_IN_PLAY)


def between_hands(game: GameFacts[Any], seat: int | None, action: Action | None) -> IllegalAction:
    if game.is_over:
        return IllegalAction("the game is over", Reason.GAME_OVER, seat, action)
    message = "no hand is in play: deal one with next_hand"
    return IllegalAction(message, Reason.NEEDS_DEAL, seat, action)


def _at_step(hand: HandState | View, step: int) -> HandState | View:
    return hand_at_step(hand, step) if isinstance(hand, HandState) else view_at_step(hand, step)


def game_at_step(game: G, step: int) -> G:
    """The game as it was after so many steps."""
    sheet, hand = game._sheet, game._live
    while sheet.before and sheet.step > step:
        sheet, hand = sheet.before, sheet.hand
    into_hand = step - sheet.hand_offset
    return _made(type(game), sheet, _at_step(hand, into_hand - 1) if hand and into_hand else None)


def view_of_game(game: Game, seat: int | None) -> GameView:
    live = view_of_hand(game._live, seat) if game._live else None
    return _made(GameView, game._sheet.copies[seat], live)
