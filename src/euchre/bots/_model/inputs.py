"""The inputs of the network.

A feature is a few small numbers, and the network has a row of weights for each combination of them.
Here is how many values each number has. A larger value counts as the largest, and False and
True count as 0 and 1. Any change needs a new training.
"""

from itertools import accumulate
from math import prod

import numpy as np

from .._batch.arrays import Bools, Ints

FEATURES = {
    # The table.
    "seats": {"is_playing": 2, "players": 5, "has_partners": 2, "scoring": 3},
    "size": {"is_playing": 2, "tricks": 13, "has_twins": 2},
    "kitty": {"is_playing": 2, "cards": 16, "has_widow": 2},
    "switch": {"is_playing": 2, "which": 12},
    # The mover's cards.
    "trump_shape": {"is_playing": 2, "shape": 256},
    "top_trumps": {"is_playing": 2, "first": 3, "second": 3, "third": 3, "fourth": 3},
    "trump_count": {"is_playing": 2, "held": 9, "out": 10},
    "suit_shape": {"is_playing": 2, "kin": 3, "shape": 128},
    "suit_count": {"is_playing": 2, "is_no_trump": 2, "held": 5, "masters": 4, "out": 4},
    "strength": {"is_playing": 2, "trumps": 6, "masters": 6, "voids": 4},
    # The position before play.
    "speaker": {"decision": 12, "seat": 6},
    "upcard": {"place": 3, "kin": 4, "rank": 8, "dealer": 3},
    "said": {"relation": 2, "bid": 3, "spare": 9},
    "contract": {"maker": 3, "is_alone": 2, "spare": 9, "sitting_out": 4},
    "maker_seat": {"players": 5, "place": 6},
    "to_part_with": {"cards": 14},
    # An option that is a word.
    "word": {"head": 5, "decision": 12, "seat": 6},
    "undertaking": {"whose": 3, "is_open": 2, "spare": 12, "is_alone": 2},
    "target": {"whose": 3, "tricks": 12},
    "moon": {"whose": 3, "calls": 5},
    "jump": {"over": 3, "tricks": 5},
    # The position in play.
    "role": {"maker": 3, "is_alone": 2, "size": 5, "count": 6},
    "places": {"maker": 6, "dealer": 6, "is_taken": 2, "is_four": 2},
    "need": {"is_making": 2, "left": 6, "needed": 5, "may_march": 2, "is_alone": 2},
    "slack": {"is_making": 2, "spare": 8, "left": 5, "is_moon": 2},
    "own_tricks": {"won": 3, "left": 6, "is_making": 2},
    "upcard_now": {"place": 4, "kin": 3, "out_above": 3, "held_above": 3, "rank": 3},
    "other": {"place": 3, "who": 5, "is_to_play": 2, "trumps": 3, "lacks_the_lead": 2},
    "others_past": {"place": 3, "who": 5, "trumps_played": 4, "has_led_trump": 2, "bid": 3},
    "ruffs": {"has_master": 2, "held": 3, "by_rival": 2, "by_ally": 2, "out": 3},
    "trick": {"is_trump_led": 2, "can_follow": 2, "is_trumped": 2, "winner": 5, "out_above": 4},
    "behind": {"rivals": 3, "allies": 3, "winner": 3, "out_above": 3, "can_win": 2},
    "called": {"place": 3, "is_making": 2, "is_trump": 2, "out_above": 2, "is_led": 2},
    "called_rank": {"place": 3, "is_trump": 2, "rank": 4, "held_above": 3},
    "stranger": {"is_maker": 2, "place": 3, "won": 3, "is_shy": 2},
    "led": {"is_trump": 2, "out": 7, "leads": 3, "rank_of_best": 6},
    # An option that is a card.
    "card": {"use": 5, "is_trump": 2, "out_above": 5, "held_above": 3, "held_below": 3},
    "card_shape": {"use": 5, "shape": 128},
    "card_rank": {"use": 5, "kin": 4, "rank": 8, "upcard": 3},
    "card_wins": {"follows": 2, "is_trump": 2, "wins": 2, "out_above": 4, "winner": 3},
    "card_suit": {"is_lead": 2, "is_trump": 2, "out": 7, "leads": 3},
    "card_called": {"is_lead": 2, "height": 3, "is_partner": 2},
    "card_other": {"is_lead": 2, "place": 3, "who": 5, "shown": 4, "is_to_play": 2},
    "card_lead": {"kin": 4, "is_master": 2, "maker": 6, "is_taken": 2, "is_alone": 2, "trick": 2},
}

_SIZES = {name: tuple(sizes.values()) for name, sizes in FEATURES.items()}
*_STARTS, ROWS = accumulate(map(prod, _SIZES.values()), initial=0)
_FIRST_ROW = dict(zip(FEATURES, _STARTS, strict=True))
ABSENT = ROWS  # one more row, which is all zeros, stands for a feature that does not apply


def feature(name: str, where: Bools | None = None, **numbers: Ints | int) -> Ints:
    """The row of weights for each entry of some arrays, or ABSENT outside ``where``."""
    in_order = [numbers[number] for number in FEATURES[name]]
    within = np.ravel_multi_index(in_order, _SIZES[name], mode="clip", order="F")
    rows: Ints = within + _FIRST_ROW[name]
    return rows if where is None else np.where(where, rows, ABSENT)
