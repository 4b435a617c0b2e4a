"""One hand as one seat knows it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from .._actions.actions import Action, Claim, Give, Hidden, cards_of, face_down
from .._actions.choices import NO_CHOICES, Choices, Laid, cards_laid
from .._actions.parsing import as_text, from_text
from .._cards.card import Card, Suit, spell
from .._cards.masks import Mask, bit_of, cards_in, mask_of, tidy, without
from .._course.course import Course, Move
from .._course.history import voids
from .._rules.form import Form
from .._rules.rules import STANDARD, Rules
from .facts import PublicFacts, as_keywords, moves_of
from .hand import HandState


class View(PublicFacts):
    """What one seat knows of a hand. `view` and `new_view` make one.

    It holds no hidden card and no reference to the hand, so it is safe to send to that player.

    >>> seen = view(apply(new_hand(seed=1), "order", "TS"), 1)
    >>> seen.history
    ((1, OrderUp()), (0, Hidden('discard')))
    """

    __slots__ = ("_holding", "_laid", "_seat", "_taken")

    _seat: int | None
    _holding: Mask
    _laid: Laid  # the face-down actions as the seat saw them; a spectator's may lack the first
    _taken: Mask

    def __init__(
        self,
        course: Course | None = None,
        seat: int | None = None,
        holding: Mask = 0,
        laid: Laid = (),
        taken: Mask = 0,
    ) -> None:
        if not isinstance(course, Course):
            raise TypeError("make a view with view(hand, seat) or new_view()")
        self._course = course
        self._seat = seat
        self._holding = holding
        self._laid = laid
        self._taken = taken

    @property
    def seat(self) -> int | None:
        """Whose view this is; ``None`` for a spectator's."""
        return self._seat

    @property
    def holding(self) -> tuple[Card, ...]:
        """The seat's cards, in deck order. A spectator has none, and a blind dealer sees none."""
        return cards_in(self._holding)

    @property
    def taken(self) -> tuple[Card, ...]:
        """The cards that the seat took from the kitty, unless `new_view` was not told them.

        They say what it held before, and so let `undo` go back that far. The position is
        the same whichever they were, so they take no part in comparisons.
        """
        return cards_in(self._taken)

    @property
    def key(self) -> str:
        """Short text that stands for this position as this seat knows it.

        Equal views have equal keys, in any process, and unequal views have different ones.
        `submit` and `euchre.events.since` take it.
        """
        return str(key_of(self))

    @property
    def allies(self) -> tuple[int, ...]:
        """The other seats that this one knows to win or lose the hand with it.

        They are its partners, and once trump is made any who defend with it or were called.
        """
        seat = self._seat
        if seat is None:
            return ()
        form = self._course.form
        team = form.side_of(seat)
        if self.contract and not form.scores_apart:
            team = self.makers if seat in self.makers else self.defenders
        return tuple(other for other in team if other != seat)

    @property
    def voids(self) -> tuple[tuple[Suit, ...], ...]:
        """By seat, the suits that it has failed to follow."""
        return voids(self._course)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that this seat has never seen, in deck order.

        In a double deck, a card that it has seen once is still listed once.
        """
        seen = list(cards_in(self._holding))
        if self.upcard:
            seen.append(self.upcard)
        if midway := self._course.opening.midway:
            seen += midway.trick + midway.played
        given: list[Card] = []  # the seat's gifts that have not been seen since
        for seat, action in self.history:
            if isinstance(action, Give):  # a gift to this seat is counted where it is now
                if seat == self._seat:
                    given.append(action.card)
                continue
            shown = cards_of(action)
            if isinstance(action, Claim) and seat != self._seat:
                shown = action.cards
            seen += shown
            if given and self.contract and seat == self.contract.maker:
                given = without(given, shown)  # the same card again, not its twin
        return cards_in(self._course.form.deck & ~mask_of(seen + given))

    @property
    def _choices(self) -> Choices:
        """What the seat may do, before any house rule has its say."""
        course = self._course
        if self._seat is None or self._seat != course.stage.turn:
            return NO_CHOICES
        return course.stage.choices(self._holding, self._laid, course.opening.upcard)

    def _who_holds(self, card: Card) -> dict[int, bool]:
        if self._seat is None:
            return {}
        is_held = bool(bit_of(card) & self._holding)
        if is_held or bit_of(card) & cards_laid(self._laid):
            return dict.fromkeys(self._course.form.seats, False) | {self._seat: is_held}
        return {self._seat: False}

    def _parts(self) -> tuple[object, ...]:
        return self._course.opening, self._seat, self._holding, self.history

    def __eq__(self, other: object) -> bool:
        return self._parts() == other._parts() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts())

    def __reduce__(self) -> tuple[object, ...]:
        laid = [move.action for move in moves_of(self) if isinstance(move.after.action, Hidden)]
        return _unpickled, (self._course, self._seat, self._holding, as_text(laid), self._taken)

    def __repr__(self) -> str:
        return f"new_view({as_arguments(self, self.rules)})"


def as_arguments(view: View, rules: Rules) -> str:
    """The arguments for `new_view` that make a view, as code."""
    cards = spell(cards_in(view._holding))
    facts = [f"'{cards}'", f"seat={view._seat}", f"dealer={view.dealer}"]
    if view.upcard:
        facts.append(f"upcard='{view.upcard}'")
    if midway := view._course.opening.midway:
        facts.append(as_keywords(midway))
        if any(midway.holding_sizes[seat] for seat in midway.contract.sitting_out):
            facts.append(f"holding_sizes={midway.holding_sizes}")
    if rules != STANDARD:
        facts.append(f"rules={rules!r}")
    if view.step:
        facts.append(f"history='{', '.join(str(action) for _, action in view.history)}'")
    if view._taken:
        facts.append(f"taken='{spell(view.taken)}'")
    return ", ".join(facts)


def _unpickled(course: Course, seat: int | None, holding: Mask, laid: str, taken: Mask) -> View:
    return View(course, seat, holding, from_text(laid), taken)


def view_of_hand(hand: HandState, seat: int | None) -> View:
    """The public course, and of the hidden cards only those that the seat holds or has handled."""
    course = hand._course
    if seat is None or not sees_holding(course, seat):
        return View(course, seat)
    layout = hand._layout
    holding = tidy(layout.held[seat] & hand._unplayed)
    return View(course, seat, holding, layout.laid_as_seen[seat], layout.taken[seat])


def view_of_moves(
    start: Course, past: Sequence[Move], seat: int | None, holding: Mask, taken: Mask = 0
) -> View:
    """A seat's view of some moves that come from no hand, but from a save or a record."""
    laid = tuple(as_seen_by(seat, move) for move in past if isinstance(move.after.action, Hidden))
    return View(past[-1].after if past else start, seat, holding, laid, taken)


def sees_holding(course: Course, seat: int) -> bool:
    """A seat sees its own cards, unless it is to call blind."""
    return not (course.stage.is_blind and seat == course.stage.turn)


def sees_cards(seat: int | None, move: Move) -> bool:
    """Whether a seat sees which cards a move lays face down."""
    return any(t.source == move.seat and seat in t.seen_by for t in move.after.transfers)


def as_seen_by(seat: int | None, move: Move) -> Action:
    return move.action if sees_cards(seat, move) else face_down(move.action)


class KeyParts(NamedTuple):
    """What a key is made of. A whole table checks only the first two, which hold no secret."""

    step: int
    public: str  # a digest of what every seat knows
    own: str  # and of what only this one does

    def __str__(self) -> str:
        return f"{self.step}-{self.public}-{self.own}"


NO_PAST = KeyParts(-1, "", "")  # so that the deal of a single hand is step 0


def key_of(view: View, past: KeyParts = NO_PAST) -> KeyParts:
    """In a game, ``past`` is the key before the deal, which is one step."""
    course = view._course
    own = f"{past.own} {view._seat} {view._holding}"
    for action in view._laid:
        if not isinstance(action, Hidden):
            own += action._text
    return KeyParts(past.step + 1 + course.step, _public_digest(course, past.public), digest(own))


@lru_cache(maxsize=64)  # the keys of all the seats have this in common
def _public_digest(course: Course, past: str) -> str:
    """Of all that is public: the past of the game, the opening, and then each action."""
    opening = course.opening
    if opening.midway:
        start = digest(repr(opening.midway))
    else:
        start = str(bit_of(opening.upcard) if opening.upcard else 0)
    actions = []
    while course.before and course.action:
        actions.append(course.action._text)
        course = course.before
    actions.reverse()
    return digest(f"{past} {digest_of(opening.form)} {opening.dealer} {start} {','.join(actions)}")


def parts_of_key(key: str) -> KeyParts | None:
    """It is None if the text is no key at all."""
    found = re.fullmatch(r"([0-9]{1,20})-([0-9a-f]{16})-([0-9a-f]{16})", key)
    return KeyParts(int(found[1]), found[2], found[3]) if found else None


def digest(text: str) -> str:
    """Sixteen hexadecimal digits that stand for some text, the same in every process."""
    return blake2b(text.encode(), digest_size=8).hexdigest()


@lru_cache(maxsize=64)
def digest_of(form: Form) -> str:
    return digest(repr(form.rules))
