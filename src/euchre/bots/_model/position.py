"""Putting a view to the engine and the model, and reading their answer as actions."""

from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple

import attrs

from ... import (
    Action,
    Bid,
    Call,
    CallPartner,
    Card,
    Discard,
    GameView,
    Give,
    OrderUp,
    Play,
    Redeal,
    View,
    beats,
    hand_of,
    legal_actions,
)
from ..._actions.base import EarlyEnd
from ..._engine import columns as at
from ..._engine.moves import add
from ..._engine.tables import tables_for
from ..._stages.trick_play import lead_by, terms_of
from ..._states.facts import course_of
from .._stakes import Stakes, stakes_in
from . import mind as m
from . import notes
from .endings import LONE_MARCH, MARCH, THROWN_IN, UNIT, outlook_for, turned_by, worths_at
from .network import shipped
from .notes import noted_move
from .weighing import BID, odds_of, weigh_cards, weigh_words

MOST_PLACES = 65  # in a deal: the up-card's, and those of a double deck from the sevens
_OVERTAKING = 0.03  # in ordinary points, what it must gain to take a trick that is already won
_NO_CARD = 63  # a number that has no bit


class Option(NamedTuple):
    value: float  # in ordinary points
    answer: Sequence[int]

    @property
    def chances(self) -> list[float]:
        """Of each of the endings."""
        odds = [odds_of(output) for output in self.answer[: m.ENDINGS]]
        return [each / sum(odds) for each in odds]


class Position:
    """A view as the engine has it, in which seat 0 deals and only the viewer holds cards."""

    def __init__(self, seen: View | GameView, stakes: Stakes | None = None) -> None:
        self.view = view = hand_of(seen)
        course = course_of(view)
        opening = course.opening if course.form.house.target else None
        self.tables = tables = tables_for(view.rules, opening)
        self.outlook = outlook_for(tables, stakes or stakes_in(seen), view.dealer)
        self.unit = self.outlook[UNIT]
        self.model = shipped(False), tables.cells, self.outlook, [0] * m.LENGTH
        self.deal = array("b", bytes(MOST_PLACES))
        if tables.form.has_upcard:
            self.deal[0] = tables.numbering.card_numbers[view.upcard] if view.upcard else _NO_CARD
        self.start = self._start()
        self.hand = hand = self.start.copy()
        self.choices = []  # so far, with 0 for a card that was not seen
        for _, action in view.history:
            if not isinstance(action, EarlyEnd | Redeal):
                self.choices.append(self.choice(hand, action))
                noted_move(tables.cells, hand, self.deal, self.choices[-1])
        tables.open(hand[at.NODE])
        mine = at.HELD + 3 * self.seat(view.seat or 0)
        hand[mine] = hand[mine + 1] = 0
        for card in view.holding:
            add(hand, mine, self.bit(hand, card))

    def seat(self, at_the_table: int) -> int:
        return (at_the_table - self.view.dealer) % self.tables.form.players

    def bit(self, hand: Any, card: Card) -> int:
        trump: int = self.tables.cells[hand[at.NODE] + at.TRUMP]
        return self.tables.bits[trump][card]

    def choice(self, hand: Any, action: Action) -> int:
        edges = self.tables.open(hand[at.NODE])
        if isinstance(action, Play | Discard | Give | CallPartner):
            return self.bit(hand, action.card)
        return edges[action] if self.tables.cells[hand[at.NODE] + at.KIND] == at.SPEAKING else 0

    def _start(self) -> list[int]:
        hand, tables = [0] * notes.LENGTH, self.tables
        hand[at.LEFT] = tables.form.tricks
        if not (midway := course_of(self.view).opening.midway):
            node = hand[at.NODE] = tables.start(self.view.upcard)
            hand[at.TURN] = tables.cells[node + at.SEAT]
            return hand
        contract = turned_by(midway.contract, -self.view.dealer, tables.form)
        hand[at.NODE] = tables.node(
            lead_by(contract.maker, terms_of(contract, tables.form.for_stages), tables.form.tricks)
        )
        hand[at.TURN], hand[at.LEFT] = (
            self.seat(midway.leader),
            midway.holding_sizes[midway.leader] + bool(midway.trick),
        )
        hand[at.WON] = sum(won << 8 * self.seat(seat) for seat, won in enumerate(midway.tricks_won))
        hand[at.CALLED] = self.bit(hand, contract.called) if contract.called else 0
        for card in midway.played:
            add(hand, notes.GONE, self.bit(hand, card))
        for card in midway.trick:
            noted_move(tables.cells, hand, self.deal, self.bit(hand, card))
        return hand

    def options(self, hand: Any, deal: Any, legal: Sequence[Action]) -> dict[Action, Option]:
        """Those of the legal actions that the model considers, in this hand or a later one."""
        choices, mind = {self.choice(hand, action): action for action in legal}, self.model[3]
        if self.tables.cells[hand[at.NODE] + at.KIND] == at.SPEAKING:
            granted = self.choice(hand, Redeal()) if Redeal() in legal else 0
            weigh_words(self.model, hand, deal, granted)
        else:
            weigh_cards(self.model, hand, deal, sum(choices))
        found = {
            choices[mind[place + m.CHOICE]]: Option(
                mind[place + m.VALUE] / self.unit, mind[place + m.ANSWER : place + m.OPTION_LENGTH]
            )
            for place in map(m.option, range(mind[m.OPTION_COUNT]))
            if mind[place + m.CHOICE] in choices
        }
        if Redeal() in found:  # to the network it looks like a pass, but its worth is known
            worths = worths_at(self.tables.cells, self._after(hand, Redeal()), hand[at.TURN])
            value = self.outlook[worths + THROWN_IN] / self.unit
            found[Redeal()] = found[Redeal()]._replace(value=value)
        return found or {legal[0]: Option(0, [0] * m.OUTPUTS)}  # house rules forbid all the rest

    def _after(self, hand: Any, word: Action) -> int:
        node: int = self.tables.cells[self.choice(hand, word) + at.NEXT]
        return node

    def own_options(self) -> dict[Action, Option]:
        """The viewer's. The model's noise is kept from favouring a pointless move."""
        options = self.options(self.hand, self.deal, legal_actions(self.view))
        return {
            action: option._replace(value=option.value - _OVERTAKING * self._overtakes(action))
            for action, option in options.items()
            if not self._risks_more_for_nothing(action, options)
        }

    def _risks_more_for_nothing(self, action: Action, options: dict[Action, Option]) -> bool:
        """Bidding more than ends the auction, or going alone where a march would do as well."""
        cells, form = self.tables.cells, self.tables.form
        if isinstance(action, Bid) and action.tricks > 1 and not form.house.points:
            lower = attrs.evolve(action, tricks=action.tricks - 1)
            return lower in options and cells[self._after(self.hand, lower) + at.DECISION] != BID
        if not (isinstance(action, OrderUp | Call) and action.alone):
            return False
        if (partnered := attrs.evolve(action, alone=False)) not in options:
            return False
        worths = worths_at(cells, self._after(self.hand, partnered), self.hand[at.TURN])
        return self.outlook[worths + LONE_MARCH] - self.outlook[worths + MARCH] < self.unit / 10

    def _overtakes(self, action: Action) -> bool:
        """Whether the last card of a trick takes it from a known ally."""
        view, trick = self.view, self.view.trick
        if not (isinstance(action, Play) and trick and view.contract):
            return False
        is_last = len(trick.cards) + 1 + len(view.contract.sitting_out) == view.rules.players
        best = trick.winning_card
        return (
            is_last
            and trick.winner in view.allies
            and beats(action.card, best, view.contract.trump)
        )

    @staticmethod
    def best(options: dict[Action, Option]) -> Action:
        return max(options, key=lambda action: options[action].value)
