"""The core's stages, ranking and scoring, run once for every case and written down as arrays.

`_loops` only looks things up in these, so it knows no rule. Here seat 0 always deals, and a set of
cards is a mask with a bit for each card's number.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from .. import Action, Card, Rules, Trump, Unsupported, beats, deck, effective_suit, legal_cards
from .._kernel import (
    Mask,
    Parting,
    Pile,
    Stage,
    TrickPlay,
    Unplayed,
    bit_of,
    cards_in,
    cards_of,
    face_down,
    form_of,
    opening,
    score_makers_tricks,
    score_tricks,
    step,
    team_of,
)
from . import _columns as at
from ._numbering import DECISIONS, SUITS, TRUMPS, numbering

_PILES = {Pile.UPCARD: at.UPCARD, Pile.KITTY: at.KITTY, Pile.DISCARDS: at.DISCARDS}


class Tables:
    def __init__(self, rules: Rules) -> None:
        self.form = form = form_of(rules)
        self.numbering = numbers = numbering(rules)
        self._stages: list[Stage] = []
        self._places: dict[object, int] = {}
        self._edges: list[list[int]] = []
        upcards = numbers.cards if form.has_upcard else [None] * len(numbers.cards)
        self._upcards = [bit_of(card) if card else 0 for card in upcards]

        starts = [self._node(opening(form, 0, card).stage) for card in upcards]
        nodes = [self._row(stage) for stage in self._stages]  # the list grows as it is read
        self.starts = np.array(starts, np.int64)
        self.nodes = np.array(nodes, np.int64)
        self.edges = np.array(self._edges, np.int64)
        self.ranks = np.array([self._ranks(trump) for trump in TRUMPS], np.int64)
        try:
            self.points = np.array([self._points(stage) for stage in self._stages], np.int64)
        except OverflowError:
            raise Unsupported("these rules score more than an array of int64 can hold") from None
        self.pack = np.array([numbers.card_numbers[card] for card in deck(rules)], np.int64)
        self.named = np.array([self._mask(cards_of(a)) for a in numbers.actions], np.int64)
        self.longest = self._longest_hand(starts)
        sizes = [
            form.players,
            form.tricks,
            len(numbers.cards),
            len(numbers.spoken),
            form.has_upcard,
        ]
        self.sizes = np.array([*sizes, *(part.start for part in numbers.slices.values())], np.int64)
        del self._stages, self._places, self._edges

    def _node(self, stage: Stage) -> int:
        place = self._places.setdefault(_identity(stage), len(self._stages))
        if place == len(self._stages):
            self._stages.append(stage)
        return place

    def _mask(self, cards: Iterable[Card] | Mask) -> int:
        cards = cards_in(cards) if isinstance(cards, int) else cards
        numbers = self.numbering.card_numbers
        return sum(1 << numbers[card] for card in set(cards) if card in numbers)

    def _row(self, stage: Stage) -> list[int]:
        row, contract = [0] * at.BARRED, stage.contract
        row[at.SEAT], row[at.IS_BLIND], row[at.TRUMP] = stage.seat, stage.is_blind, -1
        if contract:
            row[at.TRUMP], row[at.TARGET] = TRUMPS.index(contract.trump), contract.target
            row[at.MAKER], row[at.OUT] = contract.maker, sum(1 << s for s in contract.sitting_out)
        row[at.FIRST_EDGE] = len(self._edges)
        if isinstance(stage, Unplayed):
            row[at.KIND] = at.OVER
        elif isinstance(stage, TrickPlay) and contract:
            row[at.KIND], row[at.TRICK_SIZE] = at.PLAYING, stage.trick_size
            for seat in self.form.seats:
                row[at.LEFT + seat] = stage.left[seat]
                row[at.TEAM + seat] = sum(1 << 8 * s for s in team_of(seat, contract, self.form))
        elif isinstance(stage, Parting):
            row[at.KIND] = at.PARTING
            self._add_edge(stage, stage.bare_card(self.numbering.cards[0]))
        else:
            row[at.KIND] = at.SPEAKING
            for action in self.numbering.actions[len(self.numbering.cards) :]:
                if step(stage, face_down(action)):
                    self._add_edge(stage, action)
        row[at.END_EDGE] = len(self._edges)
        edges = self._edges[row[at.FIRST_EDGE] :]
        row[at.IS_FREE] = not any(any(edge[at.CARDS : at.SEEN_BY]) for edge in edges)
        row[at.DECISION] = 0 if isinstance(stage, Unplayed) else DECISIONS.index(stage.decision)
        barred = {mask: self._mask(mask) for mask in set(map(stage.barred, self._upcards))}
        return row + [barred[stage.barred(upcard)] for upcard in self._upcards]

    def _add_edge(self, stage: Stage, action: Action) -> None:
        """Where a card is parted with, one edge stands for every card, and has the first."""
        following, transfers, _ = step(stage, face_down(action)) or (stage, (), False)
        edge = [0] * at.EDGE_LENGTH
        edge[at.ACTION], edge[at.NEXT] = self.numbering.numbers[action], self._node(following)
        edge[at.CARDS] = self._mask(cards_of(action))
        if demand := stage.demand(action):
            edge[at.NONE_OF] = self._mask(demand.none_of)
            needs = [n for count, cards in demand.at_least for n in (count, self._mask(cards))]
            edge[at.AT_LEAST : at.AT_LEAST + len(needs)] = needs
            assert at.AT_LEAST + len(needs) <= at.SEEN_BY
        edge[at.SEEN_BY] = sum(
            1 << s for t in transfers if t.source == stage.seat for s in t.seen_by
        )
        edge[at.TRANSFER_COUNT] = len(transfers)
        for number, transfer in enumerate(transfers):
            ends = [
                _PILES[e] if isinstance(e, Pile) else e for e in (transfer.source, transfer.target)
            ]
            for offset, value in enumerate([*ends, transfer.count]):
                edge[at.TRANSFERS + 3 * number + offset] = value
        self._edges.append(edge)

    def _ranks(self, trump: Trump) -> list[list[int]]:
        """For each card: those that follow it, those that beat it, and its suit."""
        cards = self.numbering.cards
        if trump not in self.form.trumps:
            return [[0, 0, 0] for _ in cards]
        return [
            [
                self._mask(legal_cards(cards, card, trump)),
                self._mask(other for other in cards if beats(other, card, trump)),
                SUITS.index(effective_suit(card, trump)),
            ]
            for card in cards
        ]

    def _points(self, stage: Stage) -> list[list[int]]:
        """By seat and by the tricks of its team, which are all that its points depend on."""
        form, contract, counts = self.form, stage.contract, range(self.form.tricks + 1)
        if not (contract and isinstance(stage, TrickPlay | Unplayed)):
            return [[0 for _ in counts] for _ in form.seats]
        if form.scores_apart:
            scores = [score_tricks([won] * form.players, contract, form) for won in counts]
            return [[points[seat] for points in scores] for seat in form.seats]
        scores = [score_makers_tricks(won, contract, form) for won in counts]
        makers = form.side_of(contract.maker)
        return [[p[seat] for p in scores[:: 1 if seat in makers else -1]] for seat in form.seats]

    def _longest_hand(self, starts: list[int]) -> int:
        nodes, longest = set(starts), self.form.players * self.form.tricks
        spans = self.nodes[:, [at.FIRST_EDGE, at.END_EDGE]].tolist()
        following = [{edge[at.NEXT] for edge in self._edges[first:end]} for first, end in spans]
        while nodes := set().union(*(following[node] for node in nodes)):
            longest += 1
        return longest


def _identity(stage: object) -> object:
    """What tells stages apart. The core shares equal ones only as far as its caches reach."""
    if not isinstance(stage, Stage):
        return stage
    own = tuple(map(_identity, getattr(stage, "__dict__", {}).values()))
    # Once trump is made, the suit that was turned up no longer matters.
    return type(stage), stage.seat, stage.contract or stage.setting.turned, own


tables_for = lru_cache(maxsize=16)(Tables)
