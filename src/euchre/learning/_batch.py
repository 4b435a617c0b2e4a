"""Many hands at once. This file checks what users give, and `_loops` does the work."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Any, final

import attrs
import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import (
    STANDARD,
    Deal,
    EuchreError,
    Game,
    HandState,
    IllegalAction,
    Rules,
    Unsupported,
    apply,
    new_hand,
)
from .._actions.actions import cards_of
from .._base.arguments import as_seed, instance, within
from .._base.values import Value
from .._engine import columns as at
from .._engine.running import compiled
from .._engine.tables import tables_for
from .._rules.form import form_of
from .._states.facts import course_of
from ..analysis._states import hand_in
from . import _loops
from ._encoding import read_only
from ._layout import action_numbered, observation_length, slices
from ._observing import observe

MOST_HANDS, MOST_PLAYOUTS = 10**7, 10**8
_ON_A_HAND = "forbids", "forbids_with", "target", "points"  # what compiled code cannot ask


class _Table:
    """All of the engine's table for some rules, and what the loops need beside it."""

    def __init__(self, rules: Rules) -> None:
        tables = tables_for(rules)
        self.form, self.numbering, self.pack = form, numbers, _ = (
            tables.form,
            tables.numbering,
            tables.pack,
        )
        self.starts = np.array(
            [tables.start(c if form.has_upcard else None) for c in numbers.cards], np.int64
        )
        self.longest = tables.open_from(self.starts.tolist()) + form.players * form.tricks
        self.cells = np.array(tables.frozen())
        try:
            self.points = np.array(tables.points(), np.int64).reshape(
                -1, form.players, form.tricks + 1
            )
        except OverflowError:
            raise Unsupported("these rules score more than an array of int64 can hold") from None
        self.named = np.array(
            [tables.mask(cards_of(action)) for action in numbers.actions], np.int64
        )
        self.parts = np.array([part.start for part in slices(rules).values()], np.int64)
        self.hand, self.deal = (
            at.HELD + 3 * form.players + 1,
            len(self.pack) + (not form.has_upcard),
        )
        self.observation = observation_length(rules)

    def run(self, loop: Callable[..., Any], rows: int, *arguments: Any) -> Any:
        sizes = self.hand, self.deal, self.longest, len(self.named), self.observation, rows
        given = self.cells, np.array(sizes, np.int64), *arguments
        return compiled(loop)(*[a.ravel().data if isinstance(a, np.ndarray) else a for a in given])


_table_for = lru_cache(maxsize=16)(_Table)


def _key(seed: int | str, purpose: bytes) -> int:
    digest = sha256(b"euchre %b %x" % (purpose, as_seed(seed))).digest()
    return int.from_bytes(digest[:8], signed=True)


@final
@attrs.frozen(init=False, eq=False, repr=False)
class Batch(Value):
    """Many hands under the same rules, with a row in each array for each of them.

    `new_batch` makes one, and `step` gives the next. Seat 0 deals every hand.
    """

    _tables: _Table
    _deals: NDArray[np.int8]
    _hands: NDArray[np.int64]
    _pasts: NDArray[np.int32]

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError("make a batch with new_batch()")

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._tables.form.rules

    @cached_property
    def turn(self) -> NDArray[np.int64]:
        """The seat to act in each hand, or -1 when it is over."""
        return read_only(self._hands[:, at.TURN].copy())

    @cached_property
    def is_over(self) -> NDArray[np.bool_]:
        """Whether each hand has ended."""
        return read_only(self._hands[:, at.TURN] < 0)

    @cached_property
    def points(self) -> NDArray[np.int64]:
        """Each hand's points by seat, which are all 0 until it is over."""
        seats = np.arange(self.rules.players)
        won = self._hands[:, [at.WON]] >> 8 * seats & 0xFF
        if self._tables.form.calls_partner:  # each seat has counted its own
            teams = self._tables.cells[self._hands[:, [at.NODE]] + at.TEAM + seats]
            won = ((teams[:, :, None] >> 8 * seats & 1) * won[:, None, :]).sum(axis=2)
        terms = self._tables.cells[self._hands[:, [at.NODE]] + at.TERMS]
        points: NDArray[np.int64] = self._tables.points[terms, seats, won]
        return read_only(points * (self._hands[:, [at.TURN]] < 0))

    @cached_property
    def masks(self) -> NDArray[np.bool_]:
        """The `action_mask` of each seat to act. A finished hand's is all false."""
        t = self._tables
        masks = np.zeros((len(self), len(t.numbering.actions)), np.bool_)
        t.run(_loops.fill_masks, len(self), self._hands, self._deals, masks.view(np.int8))
        return read_only(masks)

    @cached_property
    def observations(self) -> NDArray[np.int8]:
        """What `encode` gives for each seat to act. A finished hand's is all 0."""
        t = self._tables
        seen = np.empty((len(self), t.observation), np.int8)
        t.run(observe, len(self), self._hands, self._deals, self._pasts, t.named, t.parts, seen)
        return read_only(seen)

    def __len__(self) -> int:
        return len(self._hands)

    def _identity(self) -> tuple[Rules, bytes, bytes]:
        return self.rules, self._deals.tobytes(), self._pasts.astype("<i4").tobytes()

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Batch) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.rules, self._deals, self._pasts, self._hands[:, -1].copy())

    def __repr__(self) -> str:
        return f"<Batch hands={len(self)} over={self.is_over.sum()} rules={self.rules!r}>"


def _made(tables: _Table, *arrays: NDArray[Any]) -> Batch:
    batch = object.__new__(Batch)
    batch.__attrs_init__(tables, *arrays)
    return batch


def _dealt(tables: _Table, deals: NDArray[np.int8]) -> Batch:
    hands = np.zeros((len(deals), tables.hand), np.int64)
    tables.run(_loops.start, len(deals), hands, deals, tables.starts)
    return _made(tables, deals, hands, np.zeros((len(deals), tables.longest), np.int32))


def _actions_in(pasts: NDArray[np.int32]) -> NDArray[np.int32]:
    return pasts & (1 << _loops.SEAT_SHIFT) - 1


def _unpickled(
    rules: Rules, deals: NDArray[np.int8], pasts: NDArray[np.int32], steps: NDArray[np.int64]
) -> Batch:
    batch = _dealt(_table_for(rules), np.array(deals, np.int8, order="C"))
    for actions in _actions_in(pasts).T[: steps.max(initial=0)]:
        batch = step(batch, actions)
    return batch


def new_batch(size: int, *, seed: int | str, rules: Rules = STANDARD) -> Batch:
    """Deal many hands at once. The deals are not those of `shuffle`, and are no secret.

    :param size: How many hands, up to ten million.
    :param seed: A row's deal depends on this and the row alone, so a larger batch begins with a
        smaller one.
    :param rules: The table's rules.
    :returns: The hands, ready for their first bids.
    :raises Unsupported: If a house rule bears on what is legal, the target or the points.

    >>> batch = new_batch(1000, seed=1)
    >>> batch.masks.shape, batch.observations.shape
    ((1000, 59), (1000, 404))
    """
    size, key = within(size, "size", 0, MOST_HANDS), _key(seed, b"batch")
    form_of(instance(rules, Rules, "rules")).house.refuse("a batch", *_ON_A_HAND, "redeals")
    tables = _table_for(rules)
    deals = np.zeros((size, tables.deal), np.int8)
    tables.run(_loops.deal, size, deals, tables.pack, key)
    return _dealt(tables, deals)


def step(batch: Batch, actions: ArrayLike) -> Batch:
    """Make one move in each hand of a batch.

    :param batch: The batch.
    :param actions: The number of an action for each row. Finished hands ignore theirs.
    :returns: A new batch.
    :raises IllegalAction: If an action is illegal. The message names the first row that has one.

    >>> batch = new_batch(1000, seed=1)
    >>> while not batch.is_over.all():
    ...     batch = step(batch, batch.masks.argmax(axis=1))
    >>> step(new_batch(2, seed=1), [24, 99])
    Traceback (most recent call last):
    euchre.IllegalAction: row 1: 99 is no action: they are numbered from 0 to 58
    """
    t = instance(batch, Batch, "batch")._tables
    try:
        given = np.asarray(actions)
    except ValueError:
        raise EuchreError("actions must have one number for each hand, in one flat array") from None
    if given.dtype.kind not in "iu" and given.size:
        raise TypeError(f"actions must be an array of integers, not of {given.dtype}")
    if given.shape != (len(batch),):
        raise EuchreError(f"actions must have the shape {(len(batch),)}, not {given.shape}")
    hands, pasts, numbers = batch._hands.copy(), batch._pasts.copy(), given.astype(np.int64)
    row = t.run(_loops.advance, len(batch), hands, batch._deals, pasts, numbers)
    if row >= 0:
        raise _refusal(batch, row, int(given[row]))
    return _made(t, batch._deals, hands, pasts)


def _refusal(batch: Batch, row: int, number: int) -> IllegalAction:
    state = hand(batch, row)
    try:
        apply(state, action_numbered(number, state.rules, state.turn))
    except IllegalAction as error:
        return IllegalAction(f"row {row}: {error}", error.reason, error.seat, error.action)
    raise AssertionError(f"the core allows what the batch refused in {state!r}")


def hand(batch: Batch, row: int) -> HandState:
    """Take one hand out of a batch, to look at it or to play on.

    :param batch: The batch.
    :param row: The hand's row.
    :returns: That hand, as the core has it.
    :raises EuchreError: If the batch has no such row.

    >>> hand(step(new_batch(3, seed=1), [24, 25, 24]), 1).history
    ((1, OrderUp()),)
    """
    tables = instance(batch, Batch, "batch")._tables
    if not len(batch):
        raise EuchreError("the batch has no hands")
    row, form, numbers = within(row, "row", 0, len(batch) - 1), tables.form, tables.numbering
    upcard, *cards = (numbers.cards[number] for number in batch._deals[row])
    holdings = [cards[seat * form.tricks : (seat + 1) * form.tricks] for seat in form.seats]
    deal = Deal(holdings, upcard if form.has_upcard else None, cards[form.players * form.tricks :])
    past = _actions_in(batch._pasts[row, : batch._hands[row, -1]])
    return apply(new_hand(deal, rules=form.rules), *(numbers.actions[number] for number in past))


def playouts(hand: HandState | Game, count: int, *, seed: int | str) -> NDArray[np.int64]:
    """Finish a hand at random many times, with every legal action equally likely at each turn.

    :param hand: A hand, or a game with one.
    :param count: How many times.
    :param seed: A row depends on this and the row alone.
    :returns: A row for each time, with the points by seat.
    :raises Unsupported: For an endgame, or if a house rule bears on what is legal, the target or
        the points.

    >>> playouts(new_hand(seed=1), 10_000, seed=1).shape
    (10000, 4)
    """
    start, key = hand_in(hand, HandState, "hand"), _key(seed, b"playouts")
    count = within(count, "count", 0, MOST_PLAYOUTS)
    if start.points is not None:
        return read_only(np.tile(np.array(start.points, np.int64), (count, 1)))
    if course_of(start).opening.midway:
        raise Unsupported("playouts begin from a deal, so they cannot take an endgame: solve it")
    house = form_of(start.rules).house
    house.refuse("playouts", *_ON_A_HAND)
    if start.contract is None:
        house.refuse("playouts", "redeals")
    t = _table_for(attrs.evolve(start.rules, house=()) if start.rules.house else start.rules)
    deal, dealer, numbers = start.deal, start.dealer, t.numbering
    holdings = deal.holdings[dealer:] + deal.holdings[:dealer]  # in the tables, seat 0 deals
    cards = [deal.upcard or numbers.cards[0], *sum(holdings, ()), *(deal.kitty or ())]
    batch = _dealt(t, np.array([[numbers.card_numbers[card] for card in cards]], np.int8))
    for _, action in start.history:
        batch = step(batch, [numbers.numbers[action]])
    points = np.empty((count, t.form.players), np.int64)
    t.run(_loops.play_out, count, batch._hands.repeat(2, 0), batch._deals, t.points, points, key)
    return read_only(np.roll(points, dealer, axis=1) if dealer else points)
