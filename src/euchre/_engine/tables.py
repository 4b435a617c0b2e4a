"""The core's stages and scoring, written down as rows for an engine to look up.

A big auction has hundreds of stages, so each is written only when a hand comes near it.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from threading import RLock
from typing import NamedTuple

import attrs
import numpy as np

from .. import Action, CallPartner, Card, Contract, GoUnder, Play, Rules, Suit
from .._actions.actions import cards_of, face_down
from .._cards.masks import cards_in
from .._course.course import Course, Opening, first_course, transfers_between
from .._course.scoring import result_if
from .._house.asking import as_ruled
from .._moving.legality import demand_of
from .._rules.form import form_of
from .._stages.auction import likely_contract
from .._stages.contract import team_of
from .._stages.exchanging import Preparing
from .._stages.stage import Demand, Pile, Stage, Transfer, offer_of
from .._stages.trick_play import TrickPlay, partner_shown
from . import rows
from .numbering import DECISIONS, EVERY_TRUMP, numbering
from .rows import EDGE, NO_TRUMP_YET, NOBODY, STAGE, Row, Rows, blank


class StagesAndEdges(NamedTuple):
    stages: Rows
    edges: Rows


class Tables:
    """Stages and edges are known by their numbers, which stay the same as more are added."""

    def __init__(self, rules: Rules, opening: Opening | None = None) -> None:
        """A house rule on the target must be shown a real hand, so its tables serve one opening."""
        self.form = form_of(rules)
        self.numbering = numbering(rules)
        # The contracts met so far, with only what bears on the points. Number 0 stands for none.
        self.terms: list[Contract | None] = [None]
        self._opening = opening
        self._courses: dict[int, Course] = {}  # by stage, a way there from that opening
        self._numbers: dict[object, int] = {}  # of each stage, by its identity
        self._stages: list[Stage] = []
        self._stage_rows: list[Row] = []
        self._edge_rows: list[Row] = []
        self._edges_of: dict[int, range] = {}  # by stage, once it has been opened
        self._next_stages: dict[int, set[int]] = {}  # where those edges lead
        self._written = StagesAndEdges(np.zeros(0, STAGE), np.zeros(0, EDGE))
        self._lock = RLock()

    def start(self, upcard: Card | None) -> int:
        number = self.number_of(first_course(Opening(self.form, 0, upcard)).stage)
        if self._opening:
            self._courses[number] = first_course(self._opening)
        return number

    def number_of(self, stage: Stage) -> int:
        identity = _identity(stage)
        with self._lock:
            if identity not in self._numbers:
                row = self._stage_row(stage)  # which may number other stages first
                number = len(self._stages)
                # Where a seat cannot be shown to be the partner, the stage stays this one.
                row.if_partner[row.if_partner == NOBODY] = number
                self._numbers[identity] = number
                self._stages.append(stage)
                self._stage_rows.append(row)
            return self._numbers[identity]

    def open(self, stage: int) -> set[int]:
        """Write the edges of a stage, before a hand moves on from it. Give where they lead."""
        with self._lock:
            if stage not in self._edges_of:
                edges = [self._edge_row(stage, action) for action in self._actions_at(stage)]
                first = len(self._edge_rows)
                self._edge_rows += edges
                self._edges_of[stage] = range(first, len(self._edge_rows))
                self._next_stages[stage] = {int(edge.leads_to) for edge in edges}
            return self._next_stages[stage]

    def open_from(self, stages: Iterable[int]) -> int:
        """Open all that can follow some stages, and give the most edges that lie on one way."""
        reached = set(stages)
        length = -1  # the last round of stages leads nowhere
        while reached:
            reached = {following for stage in reached for following in self.open(stage)}
            length += 1
        return length

    def size(self) -> tuple[int, int]:
        """How many stages and edges there are so far."""
        return len(self._stage_rows), len(self._edge_rows)

    def written(self) -> StagesAndEdges:
        """All the rows so far, in arrays that will not change."""
        with self._lock:
            stages = _extended(self._written.stages, self._stage_rows)
            edges = _extended(self._written.edges, self._edge_rows)
            opened = list(self._edges_of)
            stages["first_edge"][opened] = [each.start for each in self._edges_of.values()]
            stages["edge_count"][opened] = [len(each) for each in self._edges_of.values()]
            self._written = StagesAndEdges(stages, edges)
            return self._written

    def points(self) -> Rows:
        """By terms, seat and the tricks of its team, which are all that its points depend on."""
        form = self.form
        points = np.zeros((len(self.terms), form.players, form.tricks + 1), np.int64)
        for number, contract in enumerate(self.terms):
            if contract:
                for seat, won in product(form.seats, range(form.tricks + 1)):
                    points[number, seat, won] = result_if(seat, won, contract, form).points[seat]
        return points

    def mask(self, cards: Iterable[Card]) -> int:
        """Cards that are not in the deck are left out."""
        numbers = self.numbering.card_numbers
        return sum(1 << numbers[card] for card in set(cards) if card in numbers)

    def _stage_row(self, stage: Stage) -> Row:
        row = blank(STAGE)
        row.kind = _kind_of(stage)
        row.seat = NOBODY if stage.turn is None else stage.turn
        row.trump = EVERY_TRUMP.index(stage.contract.trump) if stage.contract else NO_TRUMP_YET
        row.is_blind = stage.is_blind
        row.maker = NOBODY
        row.if_partner = NOBODY
        if stage.decision:
            row.decision = DECISIONS.index(stage.decision)
        if contract := likely_contract(stage):
            self._write_contract(row, contract)
        elif stage.turned:
            row.likely_trump = EVERY_TRUMP.index(stage.turned)
        form = self.form
        for seat in form.seats:
            team = team_of(seat, stage.contract, form) if stage.contract else form.side_of(seat)
            row.team[seat, list(team)] = 1

        if isinstance(stage, TrickPlay):
            self._write_trick_play(row, stage)
        if row.kind in (rows.PARTING, rows.CALLING):
            row.bars_upcard = _bars_upcard(stage)
        if row.kind == rows.CALLING:
            calls = offer_of(stage).spoken
            row.may_be_called = self.mask(c.card for c in calls if isinstance(c, CallPartner))
        return row

    def _write_contract(self, row: Row, contract: Contract) -> None:
        # Only a house rule's points can depend on the trump.
        trump = contract.trump if self.form.house.points else Suit.SPADES
        terms = attrs.evolve(contract, trump=trump, called=None)
        if terms not in self.terms:
            self.terms.append(terms)
        row.terms = self.terms.index(terms)
        row.maker = contract.maker
        row.target = contract.target
        row.is_alone = contract.alone
        row.moon = 1 + contract.calls if contract.moon else 0
        row.likely_trump = EVERY_TRUMP.index(contract.trump)
        row.sits_out[list(contract.sitting_out)] = 1

    def _write_trick_play(self, row: Row, stage: TrickPlay) -> None:
        terms = stage.terms
        row.trick_size = terms.trick_size
        for seat in self.form.seats:
            row.next_seat[seat] = terms.next_seat[seat]
            row.credit[seat, list(terms.counted_with[seat])] = 1
            if terms.secret and seat != terms.contract.maker:
                shown = attrs.evolve(stage, terms=partner_shown(terms, seat))
                row.if_partner[seat] = self.number_of(shown)

    def _actions_at(self, number: int) -> list[Action]:
        """One for each edge."""
        stage = self._stages[number]
        kind = _kind_of(stage)
        if kind in (rows.PARTING, rows.CALLING):
            return [stage.bare_card(self.numbering.cards[0])]
        if kind != rows.SPEAKING:
            return []
        actions = sorted(offer_of(stage).spoken, key=self.numbering.numbers.__getitem__)
        if stage.hidden_action:
            actions += [each for each in self.numbering.actions if isinstance(each, GoUnder)]
        return actions

    def _edge_row(self, number: int, action: Action) -> Row:
        stage = self._stages[number]
        # The deck's first card may be one that cannot be called, so any that can stands for it.
        taken = offer_of(stage).spoken[0] if isinstance(action, CallPartner) else face_down(action)
        following = self._stage_after(number, taken)
        row = blank(EDGE)
        row.action = self.numbering.numbers[action]
        row.leads_to = self.number_of(following)
        row.all_of = self.mask(cards_of(action))
        if demand := demand_of(stage, action):
            self._write_demand(row, demand)
        _write_transfers(row, transfers_between(stage, taken, following))
        return row

    def _stage_after(self, number: int, action: Action) -> Stage:
        """With the target that a house rule gives it, if there is one."""
        following = self._stages[number].after(action)
        if number not in self._courses:
            return following
        course = as_ruled(self._courses[number].after(action))
        if following.contract and course.contract and following.decision:
            ruled = attrs.evolve(following.contract, target=course.contract.target)
            following = following.with_contract(ruled)
        self._courses.setdefault(self.number_of(following), course)
        return following

    def _write_demand(self, row: Row, demand: Demand) -> None:
        row.none_of = self.mask(cards_in(demand.none_of))
        if demand.test:  # only the core can ask a house rule, so no holding meets this
            row.so_many[0] = 1
            return
        for place, (count, cards) in enumerate(demand.at_least):
            row.so_many[place] = count
            row.of_these[place] = self.mask(cards_in(cards))


tables_for = lru_cache(maxsize=32)(Tables)


def _write_transfers(row: Row, transfers: Iterable[Transfer]) -> None:
    row.upcard_to = NOBODY
    row.kitty_to = NOBODY
    row.gift_to = NOBODY
    for transfer in transfers:
        if transfer.source is Pile.UPCARD:
            row.upcard_to = transfer.target
        elif transfer.source is Pile.KITTY:
            row.kitty_to = transfer.target
        else:
            row.seen_by = sum(1 << seat for seat in set(transfer.seen_by))
            if isinstance(transfer.target, int):
                row.gift_to = transfer.target


def _kind_of(stage: Stage) -> int:
    if stage.decision is None:
        return rows.OVER
    if isinstance(stage, TrickPlay):
        return rows.PLAYING
    if stage.bare_card is Play:
        return rows.SPEAKING
    return rows.CALLING if stage.bare_card is CallPartner else rows.PARTING


def _bars_upcard(stage: Stage) -> bool:
    any_card = cards_in(stage.form.deck)[0]
    return bool(stage.barred(any_card))


def _identity(stage: Stage) -> object:
    """What tells stages apart. Once trump is made, the suit that was turned up hardly matters."""
    if isinstance(stage, Preparing):
        setting = stage.setting._replace(turned=None)
        return attrs.evolve(stage, setting=setting), _bars_upcard(stage)
    return stage


def _extended(array: Rows, all_rows: list[Row]) -> Rows:
    """A copy, with the rows that it lacks."""
    extended = np.zeros(len(all_rows), array.dtype)
    extended[: len(array)] = array
    extended[len(array) :] = np.array(all_rows[len(array) :], array.dtype)
    return extended
