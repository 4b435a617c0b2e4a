"""The records that the compiled loops work on, beside the engine's stages and edges."""

from __future__ import annotations

from functools import lru_cache
from itertools import chain

import numpy as np

from .. import Card, Rules, Trump, Unsupported, beats, deck, effective_suit
from .._actions.actions import cards_of
from .._cards.card import ALL_CARDS
from .._engine.lanes import SUITS, TRUMPS, lanes_under
from .._engine.numbering import EVERY_TRUMP
from .._engine.rows import NO_TRUMP_YET, Row, blank, row_type
from .._engine.tables import tables_for
from .._rules.sizes import MOST_PLAYERS
from ._layout import observation_length, slices

_MOST_CARDS = len(ALL_CARDS)

# A card is its number, and a set of cards is a mask. A second mask has those of which it has twins.
HAND = row_type(
    ("held", np.int64, MOST_PLAYERS),
    ("held_twice", np.int64, MOST_PLAYERS),
    ("laid", np.int64, MOST_PLAYERS),  # face down
    ("kitty_top", np.int64),  # the cards that a widow or going under would bring
    ("kitty_top_twice", np.int64),
    ("stage", np.int32),
    ("moves", np.int16),  # how many have been made
    ("turn", np.int8),  # NOBODY once the hand is over
    ("upcard", np.int8),
    ("called", np.int8),
    ("tricks_left", np.int8),  # with the one in progress
    ("tricks_taken", np.int8, MOST_PLAYERS),  # by that seat's own cards
    ("tricks_won", np.int8, MOST_PLAYERS),  # with those of the seats that it counts with
    # The trick in progress.
    ("cards_down", np.int8),
    ("led", np.int8),  # its first card
    ("best", np.int8),  # the card that is winning it
    ("winner", np.int8),  # the seat that played that card
)

# Numbers that become places in an array are unsigned, which spares numba a test for a minus sign.
MOVE = row_type(
    ("action", np.uint16),
    ("seat", np.uint8),
    ("seen_by", np.uint8),  # a bit for each seat that saw the cards which it laid face down
)

# How the cards rank under one trump.
RANKING = row_type(
    ("suit", np.uint8, _MOST_CARDS),  # by card, the one that it follows
    ("followers", np.int64, _MOST_CARDS),  # by card, a mask
    ("beaters", np.int64, _MOST_CARDS),  # by card, a mask of those that take a trick from it
    # A playout draws from the cards in order: suit by suit, from the worst up, the trumps last.
    ("bit_in_order", np.int64, _MOST_CARDS),  # by card
    ("card_in_order", np.int64, _MOST_CARDS),  # by place in that order
    ("followers_in_order", np.int64, _MOST_CARDS),  # by place
    ("trumps_in_order", np.int64),
)

SIZES = row_type(
    ("players", np.uint16),
    ("tricks", np.uint16),
    ("cards", np.uint16),  # twins count as one
    ("kitty_top", np.uint16),
    ("spoken", np.uint16),  # the actions that name no card
    ("has_upcard", bool),
    ("calls_partner", bool),
    ("as_seen", np.uint8, (MOST_PLAYERS, MOST_PLAYERS)),  # by viewer, each seat counted from it
)

# Where each part of an observation begins. A table with called partners has every part.
STARTS = row_type(*[(part, np.uint16) for part in slices(Rules(called_partner="any"))])


class Tabulated:
    """All that the loops need to know of some rules."""

    def __init__(self, rules: Rules) -> None:
        tables = tables_for(rules)
        self.form = form = tables.form
        self.numbering = numbering = tables.numbering
        self.pack = np.array([numbering.card_numbers[card] for card in deck(rules)], np.int8)
        # A deal has a place for the up-card, even where there is none.
        self.deal_length = len(self.pack) if form.has_upcard else len(self.pack) + 1
        starts = [tables.start(card if form.has_upcard else None) for card in numbering.cards]
        self.first_stages = np.array(starts, np.int64)  # by up-card
        self.most_moves = tables.open_from(starts) + form.players * form.tricks
        self.stages, self.edges = tables.written()
        try:
            self.points = tables.points()
        except OverflowError:
            raise Unsupported("these rules score more than an array of int64 can hold") from None
        # By action, the cards that it names.
        self.named = np.array([tables.mask(cards_of(each)) for each in numbering.actions], np.int64)

        self.rankings = np.zeros(NO_TRUMP_YET + 1, RANKING)
        _write_order(self.rankings[NO_TRUMP_YET], list(range(len(numbering.cards))))
        for trump in form.trumps:
            _write_ranking(self.rankings[EVERY_TRUMP.index(trump)], trump, numbering.cards)

        self.sizes = blank(SIZES)
        self.sizes.players = form.players
        self.sizes.tricks = form.tricks
        self.sizes.cards = len(numbering.cards)
        self.sizes.kitty_top = form.kitty_top
        self.sizes.spoken = len(numbering.spoken)
        self.sizes.has_upcard = form.has_upcard
        self.sizes.calls_partner = form.calls_partner
        for viewer in form.seats:
            self.sizes.as_seen[viewer, : form.players] = np.roll(form.seats, viewer)

        self.observation_length = observation_length(rules)
        self.starts = blank(STARTS)
        for part, where in slices(rules).items():
            self.starts[part] = where.start


tabulated = lru_cache(maxsize=16)(Tabulated)


def _write_ranking(ranking: Row, trump: Trump, cards: tuple[Card, ...]) -> None:
    lanes = [[cards.index(card) for card in reversed(lane)] for lane in lanes_under(trump, cards)]
    order = list(chain(*lanes))
    _write_order(ranking, order)
    ranking.trumps_in_order = ranking.bit_in_order[lanes[TRUMPS]].sum()
    for lane in lanes:
        for number in lane:
            card = cards[number]
            beaters = [other for other in order if beats(cards[other], card, trump)]
            ranking.suit[number] = SUITS.index(effective_suit(card, trump))
            ranking.followers[number] = sum(1 << other for other in lane)
            ranking.beaters[number] = sum(1 << other for other in beaters)
            ranking.followers_in_order[order.index(number)] = ranking.bit_in_order[lane].sum()


def _write_order(ranking: Row, order: list[int]) -> None:
    for place, card in enumerate(order):
        ranking.bit_in_order[card] = 1 << place
        ranking.card_in_order[place] = card
