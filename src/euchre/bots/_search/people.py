"""How likely people are to make a move, given their cards.

Nobody is taken to play as the model does. Each seat has a style of bidding, of parting with cards
and of play. These are not known, so the chance of its moves is the mean over all the styles.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..._engine.rows import CALLING, PARTING, PLAYING, SPEAKING
from .._batch.arrays import Floats, Ints, each_row, shares_of
from .._batch.hands import Hands
from .._batch.moves import kind_of, legal
from .._batch.table import Table
from .._model.network import PASSING
from .._model.options import Model, words_of


class Style(NamedTuple):
    """Its leanings are in ordinary points."""

    share: float  # of all players, rounded
    error: float  # how far it tends to misjudge an option
    boldness: float = 0  # how much it likes to bid, beyond what that is worth
    daring: float = 0  # how much more it likes a lone hand or a moon
    oddness: float = 0  # how often it takes another of equal cards than habit would


# By the kind of choice. `python -m tests.benchmarks.styles` fits these.
STYLES = {
    SPEAKING: (
        Style(share=0.12, error=0.06, boldness=-0.3),
        Style(share=0.03, error=0.06, boldness=0.3, daring=-1.0),
        Style(share=0.16, error=0.12, daring=-1.0),
        Style(share=0.2, error=0.12),
        Style(share=0.36, error=0.5, boldness=-0.9, daring=-1.0),
        Style(share=0.12, error=0.5, boldness=-0.9, daring=-0.4),
    ),
    PARTING: (
        Style(share=0.5, error=0.02, oddness=0.05),
        Style(share=0.5, error=0.08, oddness=0.05),
    ),
    PLAYING: (
        Style(share=0.36, error=0.04, oddness=0.05),
        Style(share=0.15, error=0.08, oddness=0.4),
        Style(share=0.49, error=0.4, oddness=0.4),
    ),
}
_SLIP = 0.01  # how often anybody makes a move at random, however bad it is


def kind_of_choice(table: Table, hands: Hands) -> int:
    """A partner is called with as much care as a card is discarded."""
    kind = kind_of(table, hands)
    return PARTING if kind == CALLING else kind


def chance_of_moves(by_style: Floats, styles: Sequence[Style]) -> Floats:
    """By hand, from the chance that a seat of each style would make them all."""
    return np.asarray((by_style * [style.share for style in styles]).sum(axis=1))


def chances_by_style(model: Model, hands: Hands, choices: Ints, styles: Sequence[Style]) -> Floats:
    """By hand and style, the chance that the seat to act makes the choice beside it."""
    rows = each_row(choices)
    error = np.array([style.error for style in styles])
    boldness = np.array([style.boldness for style in styles])
    daring = np.array([style.daring for style in styles])
    oddness = np.array([style.oddness for style in styles])
    allowed = legal(model.table, hands)
    is_chosen = np.arange(allowed.shape[1]) == choices[:, None]
    options = model.options(hands, allowed | is_chosen, also=is_chosen)
    columns = np.flatnonzero(np.isfinite(options.values).any(axis=0))
    liking = options.values[:, None, columns]
    if kind_of(model.table, hands) == SPEAKING:
        words = words_of(model.table.numbering)
        liking = liking + np.where(words.head[columns] == PASSING, 0, boldness[:, None])
        liking = liking + np.where(words.is_daring[columns], daring[:, None], 0)
    shares = shares_of(liking / error[:, None])

    usual = options.stand_ins[rows, choices]
    chances = shares[rows, :, np.searchsorted(columns, usual)]
    # Of cards that do the same work, the usual one is chosen most.
    equals = (allowed & (options.stand_ins == usual[:, None])).sum(axis=1, keepdims=True)
    by_habit = np.where((usual == choices)[:, None], 1 - oddness, 0) + oddness / equals.clip(1)
    at_random = 1 / allowed.sum(axis=1, keepdims=True).clip(1)
    return np.asarray((1 - _SLIP) * chances * by_habit + _SLIP * at_random)
