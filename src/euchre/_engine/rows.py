"""The rows of the tables: one for each stage, and one for each move between stages.

Seat 0 always deals. A card is its number in the deck, and a mask has that bit for each card.
Arrays by seat have room for the largest table. Compiled code keeps the constants of this file in
its cache, so their values must never change.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._rules.sizes import MOST_PLAYERS

Row: TypeAlias = Any  # one record, whose fields are its attributes
Rows: TypeAlias = NDArray[Any]

# The kinds of stage. A choice is an action's number while speaking, and otherwise a card's.
SPEAKING, PARTING, CALLING, PLAYING, OVER = range(5)

NOBODY = -1
NO_CARD = -1
NO_TRUMP_YET = 6  # comes after the numbers of the trumps


def row_type(*fields: tuple[Any, ...]) -> np.dtype[Any]:
    return np.dtype((np.record, np.dtype(list(fields), align=True)))


def blank(kind: np.dtype[Any]) -> Row:
    return np.zeros(1, kind)[0]


STAGE = row_type(
    ("kind", np.int64),
    ("decision", np.int64),  # its place in DECISIONS
    ("seat", np.int64),  # the one to act as the stage begins
    ("trump", np.int64),
    ("is_blind", bool),
    ("bars_upcard", bool),
    ("may_be_called", np.int64),  # a mask
    # Its edges lie side by side. Where a card is chosen, one edge stands for every card.
    ("first_edge", np.int64),
    ("edge_count", np.int64),
    # These are of the contract, or else of the one that leads an auction.
    ("terms", np.int64),  # its place in `Tables.terms`
    ("maker", np.int64),
    ("target", np.int64),
    ("is_alone", bool),
    ("moon", np.int64),  # 1 for a moon, and one more for each card that it calls for
    ("likely_trump", np.int64),  # failing any contract, the suit that was turned up
    ("sits_out", np.int8, MOST_PLAYERS),  # 1 or 0, since numba takes no array of bools in a record
    ("team", np.int8, (MOST_PLAYERS, MOST_PLAYERS)),  # 1 if two seats play together
    # These are of trick play.
    ("trick_size", np.int64),
    ("next_seat", np.int64, MOST_PLAYERS),
    ("credit", np.int8, (MOST_PLAYERS, MOST_PLAYERS)),  # what one seat's trick counts for another
    ("if_partner", np.int64, MOST_PLAYERS),  # the stage that follows if it plays the called card
)

# An edge is a move before the tricks, to which its stage has no objection.
EDGE = row_type(
    ("action", np.int64),  # where a card is chosen, the action on the deck's first card
    ("leads_to", np.int64),
    ("upcard_to", np.int64),  # the seat that takes it
    ("kitty_to", np.int64),  # the seat that takes its top cards
    ("gift_to", np.int64),  # the seat that takes the cards which the mover names
    ("seen_by", np.int64),  # a bit for each seat that sees those cards
    # The mover must hold all of one mask, none of another, and so many of two more.
    ("all_of", np.int64),
    ("none_of", np.int64),
    ("so_many", np.int64, 2),
    ("of_these", np.int64, 2),
)
