"""Putting a view to the engine and the model, and reading their answer as actions."""

from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple

import attrs

from ... import (
    Action,
    Call,
    CallPartner,
    Card,
    Concede,
    Discard,
    GameView,
    Give,
    OrderUp,
    Play,
    Redeal,
    Renege,
    View,
    hand_of,
    legal_actions,
)
from ..._engine import columns as at
from ..._engine.moves import add
from ..._engine.tables import tables_for
from ..._kernel import TrickPlay, course_of
from .._stakes import Stakes, stakes_in
from . import mind as m
from . import notes
from .endings import LONE_MARCH, MARCH, UNIT, outlook_for, worths_at
from .network import shipped
from .notes import noted_move
from .weighing import odds_of, weigh_cards, weigh_words

MOST_PLACES = 65  # in a deal: the up-card's, and those of a double deck from the sevens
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
        self.tables = tables = tables_for(view.rules)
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
            if not isinstance(action, Renege | Concede | Redeal):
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
        hand, tables, stage = [0] * notes.LENGTH, self.tables, course_of(self.view).stage
        hand[at.LEFT] = tables.form.tricks
        if not (midway := stage.midway):
            node = hand[at.NODE] = tables.start(self.view.upcard)
            hand[at.TURN] = tables.cells[node + at.SEAT]
            return hand
        contract, lone, partner = (
            midway.contract,
            midway.contract.lone_defender,
            midway.contract.partner,
        )
        contract = attrs.evolve(
            contract,
            maker=self.seat(contract.maker),
            lone_defender=None if lone is None else self.seat(lone),
            sitting_out=map(self.seat, contract.sitting_out),
            partner=None if partner is None else self.seat(partner),
        )
        hand[at.NODE] = tables.node(
            TrickPlay(stage.setting._replace(dealer=0), contract.maker, contract)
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
        return found or {legal[0]: Option(0, [0] * m.OUTPUTS)}  # house rules forbid all the rest

    def own_options(self) -> dict[Action, Option]:
        """The viewer's, without going alone by choice where a lone march would gain no more."""
        options = self.options(self.hand, self.deal, legal_actions(self.view))
        for action in [a for a in options if isinstance(a, OrderUp | Call) and a.alone]:
            if (partnered := attrs.evolve(action, alone=False)) in options:
                following = self.tables.cells[self.choice(self.hand, partnered) + at.NEXT]
                worths = worths_at(self.tables.cells, following, self.hand[at.TURN])
                if (
                    self.outlook[worths + LONE_MARCH]
                    < self.outlook[worths + MARCH] + self.unit / 10
                ):
                    del options[action]
        return options

    @staticmethod
    def best(options: dict[Action, Option]) -> Action:
        return max(options, key=lambda action: options[action].value)
