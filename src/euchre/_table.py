"""The public course of a hand: what anybody at the table can follow.

Hands, views and transcripts all move on through `advance`. It checks nothing: its callers do.
"""

from __future__ import annotations

from functools import lru_cache

from ._actions import Action, Play, Renege, face_down
from ._auction import Bidding
from ._blind import BlindCall
from ._cards import ALL_CARDS, Card
from ._masks import Lead, Mask
from ._rules import Rules
from ._seats import left_of
from ._stage import Phase, Setting, Stage
from ._tricks import TrickPlay
from ._turn_up import RoundOne, is_called_blind


class Table:
    """One moment of a hand, linked to the one before, and never changed once built.

    It is a bare record because one is built for every move.
    """

    __slots__ = ("action", "before", "best", "lead", "played", "stage", "turn", "winner")

    stage: Stage
    turn: int | None
    before: Table | None
    action: Action | None  # the one that led here
    played: Mask
    lead: Lead | None  # None between tricks
    winner: int  # of the trick in progress so far, else of the last
    best: int  # the strength of the winner's card


def _table_at(stage: Stage, before: Table | None, action: Action | None) -> Table:
    table = Table()
    table.stage = stage
    table.turn = None if stage.phase is _OVER else stage.seat
    table.before = before
    table.action = action
    table.lead = None
    table.played = table.winner = table.best = 0
    return table


_OVER = Phase.OVER  # reading a member from its enum is slow


def opening(rules: Rules, dealer: int, upcard: Card | None) -> Table:
    return _opening(rules, dealer, upcard and upcard._index)


@lru_cache(maxsize=2048)
def _opening(rules: Rules, dealer: int, upcard: int | None) -> Table:
    setting = Setting(rules, dealer, None if upcard is None else ALL_CARDS[upcard])
    eldest = left_of(dealer, rules)
    stage: Stage
    if rules.auction:
        stage = Bidding(setting, eldest, None, rules.auction)
    elif is_called_blind(setting):
        stage = BlindCall(setting, dealer, None)
    else:
        stage = RoundOne(setting, eldest, None)
    return _table_at(stage, None, None)


@lru_cache(maxsize=16384)
def _stage_after(stage: Stage, action: Action) -> Stage:
    # Stages hold no hidden cards, so all the hands that are bid alike can share them.
    return stage.after(action)


def advance(table: Table, action: Action) -> Table:
    if isinstance(action, Play):
        return play(table, action)
    if isinstance(action, Renege):
        ended = _table_at(table.stage, table, action)
        ended.turn = None
        ended.played = table.played | action.card._bit
        return ended
    return _table_at(_stage_after(table.stage, face_down(action)), table, action)


def play(table: Table, action: Play) -> Table:
    """The strongest card wins a trick, and its seat leads to the next."""
    stage: TrickPlay = table.stage  # type: ignore[assignment]
    card, seat = action.card, table.turn
    lead = table.lead or stage.leads[card._index]
    assert lead is not None and seat is not None

    after = Table()
    after.stage = stage
    after.before = table
    after.action = action
    after.played = played = table.played | card._bit
    strength = lead.strengths[card._index]
    if strength > table.best:
        after.winner, after.best = seat, strength
    else:
        after.winner, after.best = table.winner, table.best

    count = played.bit_count()
    if count % stage.trick_size:
        after.lead = lead
        after.turn = stage.left[seat]
    else:
        after.lead = None
        after.best = 0
        after.turn = after.winner if count < stage.length else None
    return after


def moves(table: Table) -> list[tuple[Table, int, Action, Table]]:
    """Each move so far: the table before it, its seat, its action and the table after it."""
    found = []
    while before := table.before:
        assert before.turn is not None and table.action
        found.append((before, before.turn, table.action, table))
        table = before
    return found[::-1]
