"""Putting a view to the model as a batch of one, and reading its answer as actions."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ... import Action, GameView, Hidden, Redeal, View, hand_of
from ..._actions.actions import cards_of, face_down, is_face_up
from ..._actions.base import EarlyEnd
from ..._course.course import Move, Opening
from ..._course.scoring import Result
from ..._engine.rows import NO_CARD, SPEAKING
from ..._engine.tables import Tables, tables_for
from ..._stages.trick_play import lead_by, terms_of
from ..._states.facts import course_of, moves_of
from .._batch.arrays import Bools
from .._batch.hands import Hands, counts_of, undealt
from .._batch.moves import kind_of, step
from .._batch.table import Table, table_of
from .._stakes import Stakes, stakes_in
from .endings import outlook_for, turned_by
from .network import shipped
from .options import Model


class Option(NamedTuple):
    value: float  # in ordinary points
    chances: list[float]  # by ending; empty if it was the only option


class Position:
    """A view as a batch has it, in which seat 0 deals and only the viewer holds cards."""

    def __init__(self, seen: View | GameView, stakes: Stakes | None = None) -> None:
        self.view = view = hand_of(seen)
        opening = course_of(view).opening
        self.form = opening.form
        self.tables = tables_for(view.rules, opening if self.form.house.target else None)
        self.outlook = outlook_for(self.tables, stakes or stakes_in(seen), view.dealer)

        self.past: list[tuple[Move, Hands]] = []  # each move, and what was public before it
        public = _at_the_start(self.tables, opening)
        for move in moves_of(view):
            if not isinstance(move.action, EarlyEnd | Redeal):
                self.past.append((move, public))
                public = _after(self.tables, public, move.after.action)
        self.public = public
        self.model = Model(shipped(), _opened(self.tables, public), self.outlook)

    def seat(self, at_the_table: int) -> int:
        return (at_the_table - self.view.dealer) % self.form.players

    def worth(self, result: Result) -> float:
        """To the viewer, in ordinary points."""
        return self.outlook.worth(result, self.seat(self.view.seat or 0))

    def hands(self) -> Hands:
        """The batch of one, with the viewer's own cards."""
        view = self.view
        table = self.model.table
        hands = self.public.repeated(1)
        seat = self.seat(view.seat or 0)
        hands.held[0, seat] = counts_of(view.holding, table)
        for move, _ in self.past:
            if move.seat == view.seat and not is_face_up(move.action):
                hands.laid[0, seat] += counts_of(cards_of(move.action), table)
        return hands

    def model_to_the_end(self) -> Model:
        """The model, with a table that has every stage to which this hand can come."""
        self.tables.open_from([int(self.public.stage[0])])
        return self.model._replace(table=table_of(self.tables))

    def options(self, legal: Iterable[Action]) -> dict[Action, Option]:
        """Those of some actions that the model considers."""
        hands = self.hands()
        table = self.model.table
        actions = {choice_of(table, action): action for action in legal}
        options = self.model.options(hands, allowing(table, hands, [actions]))
        if (judged := options.judged) is None:
            return {actions[int(options.best[0])]: Option(0.0, [])}
        found = zip(judged.values.tolist(), judged.chances.tolist(), strict=True)
        return {
            actions[choice]: Option(value, chances)
            for choice, (value, chances) in zip(judged.choices.tolist(), found, strict=True)
        }


def choice_of(table: Table, action: Action) -> int:
    if card := getattr(action, "card", None):
        return table.numbering.card_numbers[card]
    return table.numbering.numbers[action]


def allowing(table: Table, hands: Hands, choices: Iterable[Iterable[int]]) -> Bools:
    """Some choices for each hand, in the form that `legal` gives."""
    is_speaking = kind_of(table, hands) == SPEAKING
    width = len(table.numbering.actions) if is_speaking else len(table.deck)
    allowed = np.zeros((len(hands), width), bool)
    for row, some in zip(allowed, choices, strict=True):
        row[list(some)] = True
    return allowed


def _opened(tables: Tables, hands: Hands) -> Table:
    """The table, once the moves from the stage of a batch of one are in it."""
    tables.open(int(hands.stage[0]))
    return table_of(tables)


@lru_cache(maxsize=1024)  # a bot is asked about one hand again and again as it goes on
def _after(tables: Tables, public: Hands, action: Action) -> Hands:
    """What is public after a move, with any cards that it laid face down left unknown."""
    table = _opened(tables, public)
    hands = public.repeated(1)
    if isinstance(action, Hidden):
        action = _any_way_of(action, table, int(hands.stage[0]))
    step(table, hands, np.array([choice_of(table, action)]))
    hands.held[:] = 0
    hands.laid[:] = 0
    return hands


def _any_way_of(hidden: Hidden, table: Table, stage: int) -> Action:
    """Whichever cards are laid face down, the same stage follows."""
    first = table.stages.first_edge[stage]
    numbers = table.edges.action[first : first + table.stages.edge_count[stage]]
    actions: list[Action] = [table.numbering.actions[number] for number in numbers]
    return next(action for action in actions if face_down(action) == hidden)


@lru_cache(maxsize=256)
def _at_the_start(tables: Tables, opening: Opening) -> Hands:
    form = opening.form
    numbers = tables.numbering.card_numbers
    upcard = np.array([numbers[opening.upcard] if opening.upcard else NO_CARD])
    if not (midway := opening.midway):
        stage = tables.start(opening.upcard)
        return undealt(table_of(tables), np.array([stage]), upcard)

    contract = turned_by(midway.contract, -opening.dealer, form)
    first_lead = lead_by(contract.maker, terms_of(contract, form.for_stages), form.tricks)
    stage = tables.number_of(first_lead)
    table = table_of(tables)
    hands = undealt(table, np.array([stage]), upcard)
    hands.turn[0] = (midway.leader - opening.dealer) % form.players
    hands.tricks_left[0] = midway.holding_sizes[midway.leader]
    if midway.trick:  # the leader has already played to it
        hands.tricks_left[0] += 1
    hands.won[0] = np.roll(midway.tricks_won, -opening.dealer)
    hands.called[0] = numbers[contract.called] if contract.called else NO_CARD
    hands.gone[0] = counts_of(midway.played, table)
    for card in midway.trick:
        step(table, hands, np.array([numbers[card]]))
    hands.held[:] = 0
    return hands
