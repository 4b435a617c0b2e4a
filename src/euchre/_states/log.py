"""The log of a game: an entry for each finished hand and each ruling, with the score after it."""

from __future__ import annotations

from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

import attrs

from .._rules.form import form_of
from .._rules.rules import Rules
from .facts import PublicFacts
from .view import NO_PAST, KeyParts, View, digest, digest_of, key_of

HandOrView = TypeVar("HandOrView", bound=PublicFacts)
RulingKind: TypeAlias = Literal["adjust", "void_hand", "forfeit"]


class Score(NamedTuple):
    """How a game stands before a deal. All of it is public."""

    rules: Rules
    dealer: int  # of the next hand
    scores: tuple[int, ...]
    hands: int  # those that have counted
    winners: tuple[int, ...] | None  # None while the game goes on, and empty for a draw

    @property
    def hands_left(self) -> int | None:
        """In a game of a fixed length, the hands that are still to be finished."""
        length = self.rules.hands_per_game
        return None if length is None else max(0, length - self.hands)


class Ruling(NamedTuple):
    """What a table decides about its game outside the turn order. Each ruling is one step."""

    kind: RulingKind  # its verb
    points: tuple[int, ...] | None = None
    dealer: int | None = None
    seat: int | None = None

    def as_code(self, game: str) -> str:
        terms = {"points": self.points, "dealer": self.dealer, "seat": self.seat}
        given = [f"{name}={value}" for name, value in terms.items() if value is not None]
        return f"{self.kind}({', '.join([game, *given])})"


@attrs.frozen(eq=False, repr=False)
class Entry(Generic[HandOrView]):
    """One entry, linked to the one before, so that a long game costs no more than a short one.

    The first entry of a log has only the score.
    """

    score: Score
    before: Entry[HandOrView] | None = None
    hand: HandOrView | None = None  # the one that ended here, or that was in play at the ruling
    ruling: Ruling | None = None
    # The rest follows from the entries so far.
    goes_on: bool = False  # whether its hand is still in play
    settled_steps: int = 0  # of the rulings, and of the hands that have ended
    deals: int = 0  # the hands that have ended or been voided
    last: HandOrView | None = None  # the last finished hand
    key: KeyParts = NO_PAST  # in a seat's log, that of its view of the game at this moment

    def followed_by(
        self, hand: HandOrView | None, ruling: Ruling | None, score: Score, key: KeyParts = NO_PAST
    ) -> Entry[HandOrView]:
        """The next entry: a finished hand, or else a ruling and any hand then in play."""
        is_adjusted = ruling is not None and ruling.kind == "adjust" and score.winners is None
        goes_on = hand is not None and is_adjusted
        steps = self.settled_steps + 1 if ruling else self.settled_steps
        deals = self.deals
        if hand and not goes_on:
            steps += steps_of(hand)
            deals += 1
        last = self.last if ruling else hand
        return Entry(score, self, hand, ruling, goes_on, steps, deals, last, key)

    @property
    def step(self) -> int:
        """The step of the game at which this was entered, counting any hand that goes on."""
        return self.settled_steps + steps_of(self.hand) if self.goes_on else self.settled_steps

    def so_far(self) -> list[Entry[HandOrView]]:
        """Every entry from the first to this one."""
        entries = [self]
        while before := entries[-1].before:
            entries.append(before)
        entries.reverse()
        return entries


def steps_of(hand: PublicFacts | None) -> int:
    """In a game, a hand takes one step for its deal and one for each action."""
    return 1 + hand.step if hand else 0


def first_seen(score: Score, seat: int | None) -> Entry[View]:
    """The first entry of a seat's log, which has views in place of hands."""
    start = f"{digest_of(form_of(score.rules))} {score.dealer} {score.scores}"
    return Entry(score, key=KeyParts(0, digest(start), digest(str(seat))))


def next_seen(
    log: Entry[View], hand: View | None, ruling: Ruling | None, score: Score
) -> Entry[View]:
    key = key_in_game(log, hand)
    if ruling:
        key = KeyParts(key.step + 1, digest(ruling.as_code(key.public)), key.own)
    return log.followed_by(hand, ruling, score, key)


def key_in_game(log: Entry[View], hand: View | None) -> KeyParts:
    """The key of a seat's view of a game, with this hand in play."""
    if hand is None:
        return log.key
    # After a ruling in the middle of the hand, the log's own step has some of the hand's in it.
    return key_of(hand, KeyParts(log.settled_steps, log.key.public, log.key.own))
