"""One hand as one seat knows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import final

import attrs

from .._actions.actions import Action, Give, Hidden, cards_of, face_down
from .._actions.parsing import parse_action
from .._actions.speech import NO_ACTIONS
from .._base.digests import digest
from .._cards.card import Card, Suit, spell
from .._cards.masks import Mask, cards_in, mask_of, tidy
from .._course.course import Course, Move, opening
from .._course.facts import PublicFacts
from .._course.legality import choices
from .._course.trick_history import voids
from .._hand.state import HandState, as_keywords
from .._rules.form import form_of
from .._rules.rules import STANDARD, Rules
from .._stages.stage import Midway


@final
@attrs.frozen(init=False, eq=False, repr=False)
class View(PublicFacts):
    """What one seat knows of a hand. `view` and `new_view` make one.

    It holds no hidden card and no reference to the hand, so it is safe to send to that player.

    >>> seen = view(apply(new_hand(seed=1), "order", "TS"), 1)
    >>> seen.history
    ((1, OrderUp()), (0, Hidden('discard')))
    """

    _course: Course
    seat: int | None
    """Whose view this is; ``None`` for a spectator's."""
    _holding: Mask
    _seen_laid: tuple[Action, ...]  # the latest face-down actions; any before them were not seen
    _taken: Mask

    _how_to_make = "make a view with view(hand, seat) or new_view()"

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
        return key_after("", 0, self._course, self.seat, self._holding, self._seen_laid)

    @property
    def allies(self) -> tuple[int, ...]:
        """The other seats that this one knows to win or lose the hand with it.

        They are its partners, and once trump is made any who defend with it or were called.
        """
        form, seat = self._course.stage.form, self.seat
        if seat is None:
            return ()
        team = form.side_of(seat)
        if self.contract and not form.scores_apart:
            team = self.makers if seat in self.makers else self.defenders
        return tuple([other for other in team if other != seat])

    @property
    def voids(self) -> tuple[tuple[Suit, ...], ...]:
        """By seat, the suits that it has failed to follow."""
        return voids(self._course)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that this seat has never seen, in deck order.

        In a double deck, a card that it has seen once is still listed once.
        """
        seen, given = [*cards_in(self._course.upcard), *self.holding], []
        if midway := self._course.stage.midway:
            seen += midway.trick + midway.played
        for seat, action in self.history:
            if isinstance(action, Give):  # a gift to this seat is counted where it is now
                given += [action.card] * (seat == self.seat)
                continue
            seen += cards_of(action)
            if given and self.contract and seat == self.contract.maker:
                given = without(given, cards_of(action))  # the same card again, not its twin
        return cards_in(self._course.stage.form.deck & ~mask_of(seen + given))

    def _laid(self) -> tuple[Action, ...]:
        return self._seen_laid

    def _place_of(self, card: Card) -> dict[int, bool]:
        if self.seat is None:
            return {}
        if card._bit & (self._holding | _laid_by(self)):
            return {s: s == self.seat and card in self.holding for s in range(self.rules.players)}
        return {self.seat: False}

    def _start(self) -> tuple[object, ...]:
        return self.rules, self.dealer, self.upcard, self._course.stage.midway

    def _parts(self) -> tuple[object, ...]:
        return *self._start(), self.seat, self._holding, self.history

    def __eq__(self, other: object) -> bool:
        return self._parts() == other._parts() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts())

    def __reduce__(self) -> tuple[object, ...]:
        # As text, because a pickle also records which objects are the same one.
        actions = ",".join(str(action) for _, action in self.history)
        cards = self._holding, self._taken
        return _unpickled, (*self._start(), self.seat, *cards, actions)

    def __repr__(self) -> str:
        history = ", ".join(str(action) for _, action in self.history)
        facts = [f"'{spell(self.holding)}'", f"seat={self.seat}", f"dealer={self.dealer}"]
        facts += [f"upcard='{self.upcard}'"] * bool(self.upcard)
        if midway := self._course.stage.midway:
            facts.append(as_keywords(midway))
            if any(midway.holding_sizes[seat] for seat in midway.contract.sitting_out):
                facts.append(f"holding_sizes={midway.holding_sizes}")
        facts += [f"rules={self.rules!r}"] * (self.rules != STANDARD)
        facts += [f"history='{history}'"] * bool(history)
        facts += [f"taken='{spell(self.taken)}'"] * bool(self._taken)
        return f"new_view({', '.join(facts)})"


def without(cards: Iterable[Card], others: Iterable[Card]) -> list[Card]:
    return list((Counter(cards) - Counter(others)).elements())


@lru_cache(maxsize=1024)  # a server makes each key for a client, and again to check its move
def key_after(
    past: str, steps: int, course: Course, seat: int | None, holding: Mask, laid: tuple[Action, ...]
) -> str:
    """The key of a view, after a past of so many steps. `step_in` reads the step back."""
    told = course.told or course.transcript()
    known = f"{past} {told} {seat} {holding}"
    for action in laid:
        if type(action) is not Hidden:
            known += action._text
    return f"{steps + told.count(',')}-{digest(known)}"


def step_in(key: str) -> int | None:
    """The step at which a key was made, if the text is a key at all."""
    step = key[:20].partition("-")[0]
    return int(step) if step.isdecimal() else None


def view_at(
    course: Course, seat: int | None, holding: Mask, laid: tuple[Action, ...], taken: Mask
) -> View:
    view = object.__new__(View)
    view.__attrs_init__(course, seat, holding, laid, taken)
    return view


def view_of_hand(hand: HandState, seat: int | None) -> View:
    """The public course, and of the hidden cards only those that the seat holds or has handled."""
    holding, laid, taken = known_of(hand, seat)
    return view_at(hand._course, seat, holding, laid, taken)


def known_of(hand: HandState, seat: int | None) -> tuple[Mask, tuple[Action, ...], Mask]:
    """What a seat holds, the face-down actions as it saw them, and what it took from the kitty."""
    course, layout = hand._course, hand._layout
    if seat is None or (course.stage.is_blind and not sees_holding(course, seat)):
        return 0, (), 0
    laid: tuple[Action, ...] = ()
    for action, went in layout.laid:
        if seat in went.seen_by:
            laid += (action,)
        elif laid:
            laid += (face_down(action),)
    holding, taken = layout.held[seat] & hand._unplayed, layout.taken if layout.taker == seat else 0
    if course.stage.form.has_twins:
        return tidy(holding), laid, tidy(taken)
    return holding, laid, taken


def view_after(
    start: Course, past: Iterable[Move], seat: int | None, holding: Mask, taken: Mask = 0
) -> View:
    """A seat's view of some moves that come from no hand, but from a save or a record."""
    course, laid = start, []
    for move in past:
        course = move.after
        if isinstance(course.action, Hidden):
            laid.append(move.action if sees_cards(seat, move) else course.action)
    return view_at(course, seat, holding, tuple(laid), taken)


def sees_cards(seat: int | None, move: Move) -> bool:
    """Whether a seat sees which cards a move lays face down."""
    return any(t.source == move.seat and seat in t.seen_by for t in move.after.transfers)


def sees_holding(course: Course, seat: int) -> bool:
    return not (course.stage.is_blind and seat == course.turn)


def _laid_by(view: View) -> Mask:
    return mask_of(card for action in view._seen_laid for card in cards_of(action))


def holding_in(view: View) -> Mask:
    """The seat's cards, and with them those that it laid away if that bears on its choice now."""
    return view._holding | _laid_by(view) if view._course.stage.minds_laid else view._holding


def choices_in(view: View) -> tuple[Action, ...]:
    is_its_turn = view.seat is not None and view.seat == view._course.turn
    return choices(view._course, holding_in(view)) if is_its_turn else NO_ACTIONS


def _unpickled(
    rules: Rules,
    dealer: int,
    upcard: Card | None,
    midway: Midway | None,
    seat: int | None,
    holding: Mask,
    taken: Mask,
    history: str,
) -> View:
    course, laid = opening(form_of(rules), dealer, upcard, midway), []
    for action in map(parse_action, filter(None, history.split(","))):
        course = course.after(action)
        laid += [action] * isinstance(course.action, Hidden)
    return view_at(course, seat, holding, tuple(laid), taken)


def _as_spectator(course: Course) -> View:
    return view_at(course, None, 0, (), 0)


Course.as_spectator = _as_spectator
