"""The core's stages, ranking and scoring, written down as numbers for `moves` to look up.

A big auction has hundreds of stages, so each is written only when a hand comes near it.
"""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from threading import RLock

import attrs

from .. import Action, CallPartner, Card, Contract, GoUnder, Play, Rules, Suit
from .._actions.actions import cards_of, face_down
from .._cards.masks import Mask, cards_in
from .._course.course import Course, Opening, first_course, transfers_between
from .._course.scoring import result_if
from .._house.asking import as_ruled
from .._moving.legality import demand_of
from .._rules.form import form_of
from .._stages.auction import likely_contract
from .._stages.contract import team_of
from .._stages.exchanging import Preparing
from .._stages.stage import Pile, Stage, offer_of
from .._stages.trick_play import TrickPlay, partner_shown
from . import columns as at
from .numbering import DECISIONS, EVERY_TRUMP, numbering
from .tricks import bits_for, order_of

_PILES = {Pile.UPCARD: at.UPCARD, Pile.KITTY: at.KITTY, Pile.DISCARDS: at.DISCARDS}


class Tables:
    def __init__(self, rules: Rules, opening: Opening | None = None) -> None:
        """A house rule on the target must be shown a real hand, so its tables serve one opening."""
        self._opening = opening
        self._courses: dict[int, Course] = {}  # by node, a way there from that opening
        self.form = form = form_of(rules)
        self.numbering = numbering(rules)
        cards = self.numbering.cards
        self.pack = array("b", [self.numbering.card_numbers[c] for c in cards_in(form.deck)])
        bits = [bits_for(cards, trump) if trump in form.trumps else [] for trump in EVERY_TRUMP]
        bits.append([1 << number for number in range(len(cards))])
        self.bits = [dict(zip(cards, each, strict=False)) for each in bits]  # by trump and card
        self.cells = [form.players, form.tricks, len(cards), form.has_upcard, form.has_twins]
        self.cells += [form.bids_name_trump, form.calls_partner, *map(sum, bits)]
        for each in bits:
            self.cells += each + [0] * (64 - len(each))
        for each in bits:
            numbers = {bit.bit_length(): number for number, bit in enumerate(each)}
            self.cells += [numbers.get(length, 0) for length in range(64)]

        self.terms: list[Contract | None] = [None]  # the contracts met so far
        self._nodes: dict[object, int] = {}
        self._unopened: dict[int, Stage] = {}
        self._edges: dict[int, dict[Action, int]] = {}
        self._lock, self._copy = RLock(), array("q")

    def start(self, upcard: Card | None) -> int:
        node = self.node(first_course(Opening(self.form, 0, upcard)).stage)
        if self._opening:
            self._courses[node] = first_course(self._opening)
        return node

    def node(self, stage: Stage) -> int:
        with self._lock:
            if (identity := _identity(stage)) not in self._nodes:
                row = self._row(stage)
                node = self._nodes[identity] = len(self.cells)
                self.cells += row
                self._unopened[node] = stage
            return self._nodes[identity]

    def open(self, node: int) -> dict[Action, int]:
        """The edge for each action at a node, which must be asked for before a hand moves on."""
        if node not in self._edges:
            with self._lock:
                if stage := self._unopened.pop(node, None):
                    self._edges[node] = self._write_edges(node, stage)
        return self._edges[node]

    def open_from(self, nodes: Iterable[int]) -> int:
        """Open all that can follow some nodes. The result is the most edges that lie on one way."""
        nodes, depth = set(nodes), -1
        while nodes:
            edges = [edge for node in nodes for edge in self.open(node).values()]
            nodes, depth = {self.cells[edge + at.NEXT] for edge in edges}, depth + 1
        return depth

    def frozen(self) -> "array[int]":
        """The cells so far, in a buffer that will not move while compiled code reads it."""
        with self._lock:
            if len(self._copy) < len(self.cells):
                self._copy = array("q", self.cells)
            return self._copy

    def written(self) -> tuple["array[int]", list[int]]:
        """The cells so far, and the nodes among them in order."""
        with self._lock:
            return self.frozen(), list(self._nodes.values())

    def points(self) -> list[int]:
        """By terms, seat and the tricks of its team, which are all that its points depend on."""
        form, counts = self.form, range(self.form.tricks + 1)

        cases = product(self.terms, form.seats, counts)
        return [result_if(s, won, c, form).points[s] if c else 0 for c, s, won in cases]

    def mask(self, cards: Iterable[Card] | Mask) -> int:
        cards = cards_in(cards) if isinstance(cards, int) else cards
        return sum(self.bits[at.UNRANKED].get(card, 0) for card in set(cards))

    def _row(self, stage: Stage) -> list[int]:
        row, form = [0] * at.NODE_LENGTH, self.form
        row[at.SEAT], row[at.IS_BLIND], row[at.MAKER] = stage.turn or 0, stage.is_blind, -1
        row[at.TRUMP] = EVERY_TRUMP.index(stage.contract.trump) if stage.contract else at.UNRANKED
        if contract := likely_contract(stage):
            # Only a house rule's points can depend on the trump.
            trump = contract.trump if form.house.points else Suit.SPADES
            if (terms := attrs.evolve(contract, trump=trump, called=None)) not in self.terms:
                self.terms.append(terms)
            row[at.TERMS], row[at.BID_TRUMP] = (
                self.terms.index(terms),
                EVERY_TRUMP.index(contract.trump),
            )
            row[at.MAKER], row[at.TARGET] = contract.maker, contract.target
            row[at.ALONE], row[at.OUT] = contract.alone, sum(1 << s for s in contract.sitting_out)
            row[at.MOON] = contract.moon + contract.calls
        elif stage.turned:
            row[at.BID_TRUMP] = EVERY_TRUMP.index(stage.turned)
        for seat in form.seats:
            team = team_of(seat, stage.contract, form) if stage.contract else form.side_of(seat)
            row[at.TEAM + seat] = sum(1 << 8 * each for each in team)
        if stage.decision is None:
            row[at.KIND] = at.OVER
            return row
        row[at.DECISION] = DECISIONS.index(stage.decision)
        if isinstance(stage, TrickPlay):
            row[at.KIND], row[at.ORDER] = at.PLAYING, order_of(stage.terms.left_of)
            for seat, counts in enumerate(stage.terms.counted_with):
                row[at.CREDIT + seat] = sum(1 << 8 * each for each in counts)
                if stage.terms.secret and seat != row[at.MAKER]:
                    shown = attrs.evolve(stage, terms=partner_shown(stage.terms, seat))
                    row[at.SHOWN + seat] = self.node(shown)
        elif stage.bare_card is not Play:
            row[at.KIND], row[at.BARS_UPCARD] = at.PARTING, _bars_upcard(stage)
            if stage.bare_card is CallPartner:
                calls = [
                    call.card for call in offer_of(stage).spoken if isinstance(call, CallPartner)
                ]
                row[at.KIND], row[at.CALLABLE] = (
                    at.CALLING,
                    sum(map(self.bits[row[at.TRUMP]].__getitem__, calls)),
                )
        return row

    def _write_edges(self, node: int, stage: Stage) -> dict[Action, int]:
        """Where a card is chosen, one edge stands for them all, with the number of the first."""
        actions: list[Action] = []
        if stage.bare_card is not Play:
            actions = [stage.bare_card(self.numbering.cards[0])]
        elif self.cells[node + at.KIND] == at.SPEAKING:
            actions = sorted(offer_of(stage).spoken, key=self.numbering.numbers.__getitem__)
            if stage.face_down:
                actions += [a for a in self.numbering.actions if isinstance(a, GoUnder)]
        rows = [self._edge(node, stage, action) for action in actions]
        self.cells[node + at.FIRST_EDGE] = len(self.cells)
        edges = {}
        for action, row in zip(actions, rows, strict=True):
            edges[action] = edges[face_down(action)] = len(self.cells)
            self.cells += row
        self.cells[node + at.END_EDGE] = len(self.cells)
        return edges

    def _edge(self, node: int, stage: Stage, action: Action) -> list[int]:
        taken = offer_of(stage).spoken[0] if isinstance(action, CallPartner) else face_down(action)
        following = stage.after(taken)
        if node in self._courses:
            course = as_ruled(self._courses[node].after(taken))
            if following.contract and course.contract and following.decision:
                target = course.contract.target
                following = following.with_contract(attrs.evolve(following.contract, target=target))
            self._courses.setdefault(self.node(following), course)
        transfers = transfers_between(stage, taken, following)
        edge = [0] * at.EDGE_LENGTH
        edge[at.ACTION], edge[at.NEXT] = self.numbering.numbers[action], self.node(following)
        edge[at.CARDS] = self.mask(cards_of(action))
        if demand := demand_of(stage, action):
            edge[at.NONE_OF] = self.mask(demand.none_of)
            needs = [n for count, cards in demand.at_least for n in (count, self.mask(cards))]
            needs = [1, 0] if demand.test else needs  # only the core can ask a house rule
            edge[at.AT_LEAST : at.AT_LEAST + len(needs)] = needs
        seers = {seat for each in transfers if each.source == stage.turn for seat in each.seen_by}
        edge[at.SEEN_BY], edge[at.TRANSFER_COUNT] = sum(1 << s for s in seers), len(transfers)
        for number, transfer in enumerate(transfers):
            ends = [
                _PILES[e] if isinstance(e, Pile) else e for e in (transfer.source, transfer.target)
            ]
            edge[at.TRANSFERS + 3 * number : at.TRANSFERS + 3 * number + 3] = *ends, transfer.count
        assert len(edge) == at.EDGE_LENGTH
        return edge


def _bars_upcard(stage: Stage) -> bool:
    any_card = cards_in(stage.form.deck)[0]
    return bool(stage.barred(any_card))


def _identity(stage: Stage) -> object:
    """What tells nodes apart. Once trump is made, the suit that was turned up hardly matters."""
    if isinstance(stage, Preparing):
        setting = stage.setting._replace(turned=None)
        return attrs.evolve(stage, setting=setting), _bars_upcard(stage)
    return stage


tables_for = lru_cache(maxsize=32)(Tables)
