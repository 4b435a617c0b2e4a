"""The public course of a hand: what anybody at the table can follow.

Hands, views and transcripts all move on through `advance`. It checks nothing: its callers do.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias, TypeVar

from ._actions import Action, Play, Renege
from ._auction import Bidding
from ._blind import BlindCall
from ._cards import Card
from ._masks import Lead, Mask, deck_mask
from ._rules import Rules
from ._seats import left_of
from ._stage import Setting, Stage, ThrownIn
from ._tricks import TrickPlay
from ._turn_up import RoundOne, is_called_blind

# By seat, the cards that it holds or has played; by seat, those it was dealt; and the kitty as
# dealt, a card to a mask. One layout lasts through all the tricks.
Layout: TypeAlias = tuple[Sequence[Mask], Sequence[Mask], Sequence[Mask]]

NO_CARDS: Layout = ((0, 0, 0, 0), (), ())  # for a table whose cards are not known


class Table:
    """One moment of a hand, linked to the one before, and never changed once it is handed out.

    A move builds one of these and nothing else, so it is a bare record, and a `HandState` is
    a table itself: one whose layout is known.
    """

    __slots__ = (
        "_action",
        "_before",
        "_best",
        "_layout",
        "_lead",
        "_leader",
        "_playable",
        "_stage",
        "_unplayed",
        "_winner",
        "is_over",
        "turn",
    )

    turn: int | None
    """The seat to act; ``None`` when the hand is over."""
    is_over: bool
    """Whether the hand has ended."""

    _stage: Stage
    _before: Table | None
    _action: Action | None  # the one that led here
    _unplayed: Mask
    _lead: Lead | None  # None between tricks

    # Of the trick in progress, or else of the last. They are unset until a card is played.
    _leader: int
    _winner: int
    _best: int  # the strength of the winner's card

    _layout: Layout
    _playable: Mask  # the cards that may be played now


@lru_cache(maxsize=512)
def first_stage(rules: Rules, dealer: int, upcard: Card | None) -> Stage:
    setting, eldest = Setting(rules, dealer, upcard), left_of(dealer, rules)
    if rules.auction:
        return Bidding(setting, eldest, None, rules.auction)
    if is_called_blind(setting):
        return BlindCall(setting, dealer, None)
    return RoundOne(setting, eldest, None)


T = TypeVar("T", bound=Table)


def opening(rules: Rules, dealer: int, upcard: Card | None) -> Table:
    stage = first_stage(rules, dealer, upcard)
    return table_at(Table, stage, None, None, deck_mask(rules), NO_CARDS)


def table_at(
    kind: type[T],
    stage: Stage,
    before: Table | None,
    action: Action | None,
    unplayed: Mask,
    layout: Layout,
    is_over: bool = False,
) -> T:
    """A table at the start of a stage."""
    table = Table()
    table._stage = stage
    table._before = before
    table._action = action
    table._unplayed = unplayed
    table._layout = layout
    table._lead = None
    if is_over or type(stage) is ThrownIn:
        table.turn, table.is_over, table._playable = None, True, 0
    else:
        table.turn = turn = stage.seat
        table.is_over = False
        table._playable = layout[0][turn] if type(stage) is TrickPlay else 0
    table.__class__ = kind  # freezing a hand last is far quicker than building it frozen
    return table  # type: ignore[return-value]


def advance(table: T, action: Action) -> T:
    """The table after an action, with the same layout."""
    if type(action) is Play:
        return play(table, action)
    kind, stage, unplayed, layout = type(table), table._stage, table._unplayed, table._layout
    if type(action) is Renege:
        unplayed ^= action.card._bit
        return table_at(kind, stage, table, action, unplayed, layout, is_over=True)
    return table_at(kind, stage.following(action), table, action, unplayed, layout)


def play(table: T, action: Play) -> T:
    """The strongest card wins a trick, and its seat leads to the next."""
    stage: TrickPlay = table._stage  # type: ignore[assignment]
    seat: int = table.turn  # type: ignore[assignment]
    card, lead = action.card, table._lead

    after = Table()
    after._stage = stage
    after._before = table
    after._action = action
    after._layout = layout = table._layout
    after._unplayed = unplayed = table._unplayed ^ card._bit
    after.is_over = False

    if lead is None:
        after._lead = lead = stage.leads[card._index]
        after._leader = after._winner = seat
        after._best = lead.strengths[card._index]
        after.turn = turn = stage.left[seat]
    else:
        if lead.strengths[card._index] > table._best:
            after._winner = seat
            after._best = lead.strengths[card._index]
        else:
            after._winner = table._winner
            after._best = table._best
        turn = stage.left[seat]
        if turn == table._leader:
            after._lead = None
            if unplayed.bit_count() > stage.never_played:
                after.turn = after._winner
                after._playable = layout[0][after._winner] & unplayed
            else:
                after.turn, after.is_over, after._playable = None, True, 0
            after.__class__ = type(table)
            return after  # type: ignore[return-value]
        after.turn = turn
        after._lead = lead
        after._leader = table._leader

    holding = layout[0][turn] & unplayed
    after._playable = holding & lead.cards or holding  # `legal_cards`, on masks
    after.__class__ = type(table)
    return after  # type: ignore[return-value]


def moves(table: Table) -> list[tuple[Table, int, Action, Table]]:
    """Each move so far: the table before it, its seat, its action and the table after it."""
    found = []
    while before := table._before:
        assert before.turn is not None and table._action
        found.append((before, before.turn, table._action, table))
        table = before
    return found[::-1]
