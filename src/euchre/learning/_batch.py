"""Many hands at once. This file checks what users give, and the compiled loops do the work."""

from __future__ import annotations

from functools import cached_property
from hashlib import sha256
from typing import final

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
from .._base.arguments import as_seed, instance, within
from .._base.values import Value
from .._engine.rows import NOBODY, Rows
from .._rules.form import form_of
from .._rules.house_settings import HAND_METHODS
from .._states.facts import course_of
from ..analysis._states import hand_in
from . import _moves
from ._encoding import read_only
from ._layout import action_numbered
from ._observing import observe
from ._rows import HAND, MOVE, Tabulated, tabulated

MOST_HANDS = 10**7
MOST_PLAYOUTS = 10**8
_ACTION_BITS = 0xFFF  # a move in a pickle of release 0.3.0 has its seat above these


def _key(seed: int | str, purpose: bytes) -> np.uint64:
    digest = sha256(b"euchre %b %x" % (purpose, as_seed(seed))).digest()
    return np.uint64(int.from_bytes(digest[:8]))


@final
@attrs.frozen(init=False, eq=False, repr=False)
class Batch(Value):
    """Many hands under the same rules, with a row in each array for each of them.

    `new_batch` makes one, and `step` gives the next. Seat 0 deals every hand.
    """

    _tables: Tabulated
    _deals: NDArray[np.int8]
    _hands: Rows
    _pasts: Rows  # by hand, its moves

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError("make a batch with new_batch()")

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._tables.form.rules

    @cached_property
    def turn(self) -> NDArray[np.int64]:
        """The seat to act in each hand, or -1 when it is over."""
        return read_only(self._hands["turn"].astype(np.int64))

    @cached_property
    def is_over(self) -> NDArray[np.bool_]:
        """Whether each hand has ended."""
        return read_only(np.asarray(self._hands["turn"] == NOBODY))

    @cached_property
    def points(self) -> NDArray[np.int64]:
        """Each hand's points by seat, which are all 0 until it is over."""
        players = self.rules.players
        stages = self._tables.stages
        stage = self._hands["stage"]
        teams = stages["team"][stage, :players]
        # For each hand (h) and seat (s), add up the tricks of every seat (o) in its team.
        won = np.einsum("hso,ho->hs", teams, self._hands["tricks_taken"])
        points = self._tables.points[stages["terms"][stage, None], np.arange(players), won]
        return read_only(np.where(self.is_over[:, None], points, 0))

    @cached_property
    def masks(self) -> NDArray[np.bool_]:
        """The `action_mask` of each seat to act. A finished hand's is all false."""
        tables = self._tables
        masks = np.zeros((len(self), len(tables.numbering.actions)), np.bool_)
        _moves.fill_masks(tables.stages, tables.edges, tables.rankings, self._hands, masks)
        return read_only(masks)

    @cached_property
    def observations(self) -> NDArray[np.int8]:
        """What `encode` gives for each seat to act. A finished hand's is all 0."""
        tables = self._tables
        observations = np.empty((len(self), tables.observation_length), np.int8)
        of_the_rules = tables.starts, tables.sizes, tables.stages, tables.rankings, tables.named
        observe(*of_the_rules, self._hands, self._pasts, observations)
        return read_only(observations)

    def __len__(self) -> int:
        return len(self._hands)

    def _identity(self) -> tuple[Rules, bytes, bytes]:
        return self.rules, self._deals.tobytes(), self._pasts.tobytes()

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Batch) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.rules, self._deals, self._pasts["action"], self._hands["moves"])

    def __repr__(self) -> str:
        return f"<Batch hands={len(self)} over={self.is_over.sum()} rules={self.rules!r}>"


def _made(tables: Tabulated, deals: NDArray[np.int8], hands: Rows, pasts: Rows) -> Batch:
    batch = object.__new__(Batch)
    batch.__attrs_init__(tables, deals, hands, pasts)
    return batch


def _dealt(tables: Tabulated, deals: NDArray[np.int8]) -> Batch:
    hands = np.zeros(len(deals), HAND)
    _moves.deal(tables.sizes, tables.stages, tables.first_stages, deals, hands)
    return _made(tables, deals, hands, np.zeros((len(deals), tables.most_moves), MOVE))


def _unpickled(rules: Rules, deals: Rows, pasts: Rows, moves: Rows) -> Batch:
    tables = tabulated(rules)
    is_in_range = (deals >= 0) & (deals < len(tables.numbering.cards))
    if deals.shape[1:] != (tables.deal_length,) or not is_in_range.all():
        raise EuchreError("the deals of this pickled batch do not fit its rules")
    batch = _dealt(tables, np.array(deals, np.int8, order="C"))
    for actions in pasts.T[: moves.max(initial=0)]:
        batch = step(batch, actions & _ACTION_BITS)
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
    size = within(size, "size", 0, MOST_HANDS)
    key = _key(seed, b"batch")
    instance(rules, Rules, "rules")
    form_of(rules).house.refuse("a batch", *HAND_METHODS)  # compiled code cannot ask them
    tables = tabulated(rules)
    deals = np.zeros((size, tables.deal_length), np.int8)
    with np.errstate(over="ignore"):  # luck is meant to overflow, if it runs uncompiled
        _moves.shuffle(tables.pack, key, deals)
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
    tables = instance(batch, Batch, "batch")._tables
    numbers = _legal_numbers(batch, actions)
    hands = np.empty_like(batch._hands)
    pasts = batch._pasts.view(np.uint8).copy().view(MOVE)  # bytes are copied faster than records
    of_the_rules = tables.stages, tables.edges, tables.rankings
    _moves.advance(*of_the_rules, numbers, batch._hands, hands, pasts)
    return _made(tables, batch._deals, hands, pasts)


def _legal_numbers(batch: Batch, actions: ArrayLike) -> NDArray[np.int64]:
    """A user's actions, in the only form that compiled code may be shown."""
    try:
        given = np.asarray(actions)
    except ValueError:
        raise EuchreError("actions must have one number for each hand, in one flat array") from None
    if given.dtype.kind not in "iu" and given.size:
        raise TypeError(f"actions must be an array of integers, not of {given.dtype}")
    if given.shape != (len(batch),):
        raise EuchreError(f"actions must have the shape {(len(batch),)}, not {given.shape}")
    width = batch.masks.shape[1]
    numbers = given.astype(np.int64)
    is_in_range = (numbers >= 0) & (numbers < width)
    # The masks are read as one flat array. What is read for a number out of range does not count.
    row_starts = np.arange(0, batch.masks.size, width)
    is_marked = batch.masks.take(row_starts + numbers, mode="clip")
    doubtful = np.flatnonzero(~(is_in_range & is_marked))
    is_in_play = batch._hands["turn"][doubtful] != NOBODY  # a finished hand ignores its action
    refused = doubtful[is_in_play]
    if len(refused):
        raise _refusal(batch, int(refused[0]), int(given[refused[0]]))
    return numbers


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
    row = within(row, "row", 0, len(batch) - 1)
    form = tables.form
    upcard, *cards = (tables.numbering.cards[number] for number in batch._deals[row])
    holdings = [cards[seat * form.tricks : (seat + 1) * form.tricks] for seat in form.seats]
    kitty = cards[form.players * form.tricks :]
    start = new_hand(Deal(holdings, upcard if form.has_upcard else None, kitty), rules=form.rules)
    past = batch._pasts[row, : batch._hands[row].moves]
    return apply(start, *(tables.numbering.actions[number] for number in past["action"]))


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
    start = hand_in(hand, HandState, "hand")
    key = _key(seed, b"playouts")
    count = within(count, "count", 0, MOST_PLAYOUTS)
    if start.points is not None:
        return read_only(np.tile(np.array(start.points, np.int64), (count, 1)))
    if course_of(start).opening.midway:
        raise Unsupported("playouts begin from a deal, so they cannot take an endgame: solve it")
    methods = list(HAND_METHODS)
    if start.contract:  # it is too late for a new deal
        methods.remove("redeals")
    form_of(start.rules).house.refuse("playouts", *methods)
    batch = _batch_of_one(start)
    tables = batch._tables
    of_the_rules = tables.stages, tables.edges, tables.rankings, tables.points
    points = np.empty((count, start.rules.players), np.int64)
    with np.errstate(over="ignore"):  # luck is meant to overflow, if it runs uncompiled
        _moves.play_out(*of_the_rules, batch._hands, key, points)
    if start.dealer:  # the batch counted the seats from the dealer
        points = np.roll(points, start.dealer, axis=1)
    return read_only(points)


def _batch_of_one(hand: HandState) -> Batch:
    """With the seats renumbered so that seat 0 deals, and without the house rules."""
    tables = tabulated(attrs.evolve(hand.rules, house=()) if hand.rules.house else hand.rules)
    numbering = tables.numbering
    deal = hand.deal
    cards = [deal.upcard or numbering.cards[0]]  # any card will fill the place of a missing one
    for holding in deal.holdings[hand.dealer :] + deal.holdings[: hand.dealer]:
        cards += holding
    cards += deal.kitty or ()
    batch = _dealt(tables, np.array([[numbering.card_numbers[card] for card in cards]], np.int8))
    for _, action in hand.history:
        batch = step(batch, [numbering.numbers[action]])
    return batch
