"""Finding the options of the seat to act, and what the model thinks that each is worth."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ... import Action, Bid, Call, GoAlone, Moon, OrderUp, Redeal, Stay
from ..._engine.numbering import EVERY_TRUMP, Numbering
from ..._engine.rows import NO_CARD, NOBODY, PARTING, PLAYING, SPEAKING
from ..._rules.sizes import UNDER
from .._batch.arrays import Bools, Floats, Ints, each_row
from .._batch.hands import Hands
from .._batch.moves import kind_of, legal
from .._batch.table import BID, Table
from . import network as heads
from .endings import THROWN_IN, Outlook
from .features import of_position, side_by_side
from .habits import stand_ins
from .network import Network, Shown
from .option_features import of_card, of_word
from .sight import Sight

Undertaking = OrderUp | Call | Bid | Moon

_HEADS = {
    OrderUp: heads.MAKING,
    Call: heads.MAKING,
    Bid: heads.BIDDING,
    Moon: heads.BIDDING,
    GoAlone: heads.JOINING,
    Stay: heads.JOINING,
}


class Judged(NamedTuple):
    """The options that the network was asked about. Each array is first by option."""

    rows: Ints  # of the hand in its batch
    choices: Ints
    shown: Shown
    chances: Floats  # by ending
    worths: Floats  # by ending, in ordinary points
    values: Floats


class Weighed(NamedTuple):
    """The options of each hand of a batch."""

    values: Floats  # by hand and choice, in ordinary points; minus infinity if it is no option
    stand_ins: Ints  # by hand and allowed choice, the option that does the same work
    judged: Judged | None  # a hand with only one option is not judged

    @property
    def best(self) -> Ints:
        return np.asarray(self.values.argmax(axis=1))


class Model(NamedTuple):
    network: Network
    table: Table
    outlook: Outlook

    def options(self, hands: Hands, allowed: Bools, also: Bools | None = None) -> Weighed:
        """Of hands at one kind of stage. The words in ``also`` are judged, however unlikely."""
        stand_in = np.tile(np.arange(allowed.shape[1]), (len(allowed), 1))
        if kind_of(self.table, hands) == SPEAKING:
            considered = self._sensible_words(hands, allowed, also)
        else:
            rows, cards = allowed.nonzero()
            habitual = stand_ins(self.table, hands, allowed, rows, cards)
            stand_in[rows, cards] = habitual
            considered = _Considered(np.zeros_like(allowed), self.table.stages.trump[hands.stage])
            considered.choices[rows, habitual] = True
        values = np.where(considered.choices, 0.0, -np.inf)
        is_open = considered.choices.sum(axis=1, keepdims=True) > 1
        rows, choices = (considered.choices & is_open).nonzero()
        if not len(rows):
            return Weighed(values, stand_in, None)
        if kind_of(self.table, hands) == SPEAKING:
            judged = self._judge_words(hands, rows, choices, considered.trump[rows])
        else:
            judged = self._judge_cards(hands, rows, choices, considered.trump[rows])
        values[rows, choices] = judged.values
        return Weighed(values, stand_in, judged)

    def choices(self, hands: Hands) -> Ints:
        return self.options(hands, legal(self.table, hands)).best

    def _sensible_words(self, hands: Hands, allowed: Bools, also: Bools | None) -> _Considered:
        """In an auction, they are the lowest bid in each trump and every bid in the best trump."""
        stages = self.table.stages
        trump = stages.likely_trump[hands.stage]
        bidding = np.flatnonzero(stages.decision[hands.stage] == BID)
        if not len(bidding):
            return _Considered(allowed, trump)
        words = words_of(self.table.numbering)
        in_play = np.array([each in self.table.form.trumps for each in EVERY_TRUMP])
        # By hand that is bidding, trump and action: whether it is a legal bid in that trump.
        bids = allowed[bidding, None, :] & words.bids_in & in_play[:, None]
        # One entry for each such hand, by its place among them, and each trump that it may bid in.
        among, trumps = bids.any(axis=2).nonzero()
        considered = allowed.copy()
        if len(among):
            rows = bidding[among]
            lowest = bids.argmax(axis=2)[among, trumps]
            values = np.full(bids.shape[:2], -np.inf)
            values[among, trumps] = self._judge_trumps(hands, rows, lowest, trumps)
            trump[bidding] = values.argmax(axis=1)
            considered[bidding] &= (words.head != heads.BIDDING) | words.bids_in[trump[bidding]]
            considered[rows, lowest] = True
        if also is not None:
            considered |= also
        return _Considered(considered, trump)

    def _judge_trumps(self, hands: Hands, rows: Ints, bids: Ints, trumps: Ints) -> Floats:
        """Where a bid names no trump, each is imagined to be named at once."""
        head = heads.BIDDING if self.table.form.bids_name_trump else heads.MAKING
        return self._judge_words(hands, rows, bids, trumps, np.full_like(bids, head)).values

    def _judge_words(
        self, hands: Hands, rows: Ints, actions: Ints, trump: Ints, head: Ints | None = None
    ) -> Judged:
        """Each is seen under the trump that it makes or leaves standing, or else the one given."""
        table = self.table
        stages = table.stages
        words = words_of(table.numbering)
        next_stage = table.edges.leads_to[stages.edge_of[hands.stage[rows], actions]]
        if head is None:
            head = words.head[actions]
            is_named = head == heads.MAKING
            if table.form.bids_name_trump:
                is_named |= stages.maker[next_stage] != NOBODY
            trump = np.where(is_named, stages.likely_trump[next_stage], trump)
        undertakes = (head == heads.MAKING) | (head == heads.BIDDING)
        dares = stages.is_alone[next_stage] | (stages.moon[next_stage] > 0)
        head = np.where(undertakes & dares, heads.DARING, head)

        sight, seen_in = self._sight(hands, rows, trump)
        own = list(of_word(sight, seen_in, next_stage, head))
        if table.form.rules.go_under:
            for cards in words.cards[actions].T:
                own += of_card(sight, seen_in, cards)
        shown = Shown(of_position(sight, is_playing=False), seen_in, side_by_side(own), head)
        judged = self._judged(rows, actions, shown, next_stage, hands.turn[rows])
        # To the network a redeal looks like a pass, but its worth is known.
        is_redeal = words.is_redeal[actions]
        judged.values[is_redeal] = judged.worths[is_redeal, THROWN_IN]
        return judged

    def _judge_cards(self, hands: Hands, rows: Ints, cards: Ints, trump: Ints) -> Judged:
        kind = kind_of(self.table, hands)
        if kind == PLAYING:
            head = np.where(hands.count[rows] == 0, heads.LEADING, heads.FOLLOWING)
        else:
            head = np.full_like(rows, heads.LAYING if kind == PARTING else heads.PARTNERING)
        sight, seen_in = self._sight(hands, rows, trump)
        own = side_by_side(list(of_card(sight, seen_in, cards)))
        shown = Shown(of_position(sight, kind == PLAYING), seen_in, own, head)
        return self._judged(rows, cards, shown, sight.stage[seen_in], hands.turn[rows])

    def _sight(self, hands: Hands, rows: Ints, trump: Ints) -> tuple[Sight, Ints]:
        """A sight with a row for each hand and trump that is needed, and each option's row."""
        is_needed = np.zeros((len(hands), len(EVERY_TRUMP)), bool)
        is_needed[rows, trump] = True
        needed_rows, needed_trumps = is_needed.nonzero()
        seen_in = np.zeros_like(is_needed, np.intp)
        seen_in[needed_rows, needed_trumps] = each_row(needed_rows)
        return Sight(self.table, hands.take(needed_rows), needed_trumps), seen_in[rows, trump]

    def _judged(self, rows: Ints, choices: Ints, shown: Shown, stage: Ints, seat: Ints) -> Judged:
        chances, rest = self.network.answer(shown)
        worths = self.outlook.worths(self.table.stages.terms[stage], seat)
        return Judged(rows, choices, shown, chances, worths, (chances * worths).sum(axis=1) + rest)


class _Considered(NamedTuple):
    choices: Bools  # by hand and choice
    trump: Ints  # by hand, the one under which it is seen


class Words(NamedTuple):
    """Facts of each action of a table."""

    head: Ints
    is_daring: Bools  # whether it is a lone hand or a moon
    is_redeal: Bools
    cards: Ints  # those that it names, filled up with NO_CARD
    bids_in: Bools  # first by trump, whether it is a bid that could be played in that trump


def is_daring(action: Action) -> bool:
    return isinstance(action, GoAlone | Moon) or getattr(action, "alone", False)


@lru_cache(maxsize=64)
def words_of(numbering: Numbering) -> Words:
    actions = numbering.actions
    cards = np.full((len(actions), UNDER), NO_CARD)
    for number, action in enumerate(actions):
        for place, card in enumerate(getattr(action, "cards", ())):
            cards[number, place] = numbering.card_numbers[card]
    bids_in = [
        [isinstance(action, Bid | Moon) and action.trump in (None, trump) for action in actions]
        for trump in EVERY_TRUMP
    ]
    return Words(
        head=np.array([_HEADS.get(type(action), heads.PASSING) for action in actions]),
        is_daring=np.array([is_daring(action) for action in actions]),
        is_redeal=np.array([isinstance(action, Redeal) for action in actions]),
        cards=cards,
        bids_in=np.array(bids_in),
    )
