"""The worth of a holding at each kind of table, as `tests/benchmarks/fit_worth.py` fits it to play.

The commonest tables have a fit of their own. Every other blends one from what it is like.
"""

from functools import lru_cache
from math import fsum
from operator import mul
from typing import NamedTuple

from ... import STANDARD
from ..._kernel import Form, form_of
from .worth import Worth

# fmt: off
PARTNERED = Worth(
    1.17, 1.14, 0.75, 0.56, 0.45, 0.4, 0.46, 0.07, 0.23, 1.18, -0.75,
    1.47, 0.53, 0.16, 0.29, 0.26,
)
ALONE = Worth(
    -0.9, 1.75, 1.24, 0.98, 0.82, 0.75, 0.71, 0.21, 0.35, 0.0, -0.57,
    0.57, 0.55, -0.06, 0.5, 0.4,
)
TWO_HANDED = Worth(
    0.9, 1.27, 0.92, 0.72, 0.61, 0.53, 0.5, 0.29, 0.24, 0.0, -0.99,
    1.71, 0.21, 0.56, 0.28, 0.61,
)
THREE_HANDED = Worth(
    -0.52, 1.66, 1.18, 0.95, 0.76, 0.64, 0.56, 0.24, 0.24, 0.0, -0.49,
    0.88, 0.51, 0.42, 0.27, 0.43,
)
AUCTION = Worth(
    0.85, 1.41, 1.04, 0.76, 0.63, 0.55, 0.61, 0.18, 0.29, 0.0, 0.0,
    1.96, 0.34, 0.11, 0.33, 0.34,
)
STAYING = Worth(
    -0.09, 1.13, 0.63, 0.38, 0.33, 0.27, 0.16, 0.04, 0.26, 0.0, 0.0,
    0.5, 0.16, 0.18, 0.03, 0.0,
)
BLEND = (
    Worth(
        -0.28, 2.04, 1.32, 0.93, 0.69, 0.29, 0.81, -0.02, -0.42, 0.51, -0.53,
        0.26, 0.28, 0.03, -0.01, 0.49,
    ),
    Worth(
        0.98, -1.91, -1.29, -0.9, -0.65, -0.72, -0.83, -0.19, -0.03, 0.17, -0.23,
        0.45, -0.53, 0.6, 0.23, 0.15,
    ),
    Worth(
        0.4, -0.52, -0.34, -0.32, -0.14, -0.12, -0.13, 0.29, 0.13, 0.25, -0.26,
        -0.15, 0.09, -0.51, 0.54, 0.15,
    ),
    Worth(
        0.03, 0.06, -0.26, -0.29, -0.16, -0.27, -0.15, -0.34, -0.13, 0.0, 0.0,
        0.05, -0.14, -0.68, -0.21, 0.13,
    ),
    Worth(
        -0.11, 0.29, 0.48, 0.47, 0.29, 0.66, 0.23, 0.26, 0.73, 0.32, -0.33,
        -0.06, 0.52, 0.72, -0.05, -0.5,
    ),
    Worth(
        0.26, -0.79, -0.49, -0.23, -0.23, -0.11, -0.66, -0.15, 0.07, 0.42, 0.39,
        0.27, -0.3, 0.42, -0.06, 0.03,
    ),
    Worth(
        0.91, -0.88, -0.84, -0.8, -0.65, -0.81, -1.09, -0.45, -0.22, 0.0, 0.74,
        0.39, -0.49, -0.68, -0.27, 0.28,
    ),
    Worth(
        1.29, -1.84, -1.57, -0.82, -0.34, -0.96, 0.7, 0.97, -0.88, 0.0, 0.0,
        0.6, -0.91, -0.35, -0.23, 0.57,
    ),
    Worth(
        0.02, -0.1, -0.13, 0.0, 0.02, -0.11, -0.06, 0.09, 0.0, 0.0, 0.26,
        -0.19, -0.01, 0.14, 0.32, 0.19,
    ),
)
# fmt: on


class Traits(NamedTuple):
    """What a table is like for the maker. Each trait weighs one row of `BLEND`."""

    always: float
    allied: float  # the share of the other players who are his partners
    unopposed: float  # one over the number of his rivals
    twins: float
    length: float  # the tricks of a hand, in eights
    asleep: float  # the share of the deck that is not played
    widow: float  # its share of the cards that he chooses from
    called: float  # the same for the cards that he calls for
    apart: float  # his rivals do not help each other


def traits_of(form: Form, alone: bool, calls: int) -> Traits:
    partners = len(form.partners_of(0))
    allies, rivals = 0 if alone else partners, form.players - 1 - partners
    widow = 0 if alone and form.has_upcard else form.rules.widow
    return Traits(
        always=1,
        allied=allies / (allies + rivals),
        unopposed=1 / rivals,
        twins=form.has_twins,
        length=form.tricks / 8,
        asleep=1 - (1 + allies + rivals) * form.tricks / form.deck.bit_count(),
        widow=widow / (form.tricks + widow),
        called=calls * partners / (form.tricks + calls * partners),
        apart=form.scores_apart,
    )


def for_length(worth: Worth, form: Form) -> Worth:
    """A blend gives its two bases for a single trick."""
    tricks = form.tricks
    return worth._replace(base=worth.base * tricks, no_trump_base=worth.no_trump_base * tricks)


def _own_fit(form: Form, alone: bool) -> Worth | None:
    rules = form.rules
    if rules.widow or form.offers_drop or rules.sides:
        return None
    if form.bids:
        return AUCTION if (form.players, form.deck) == (4, form_of(STANDARD).deck) else None
    return {2: TWO_HANDED, 3: THREE_HANDED}.get(rules.players, ALONE if alone else PARTNERED)


@lru_cache(maxsize=256)
def worth_for(form: Form, alone: bool, calls: int = 0) -> Worth:
    if not calls and (own := _own_fit(form, alone)):
        return own
    traits = traits_of(form, alone, calls)
    columns = zip(*BLEND, strict=True)
    return for_length(Worth(*(fsum(map(mul, traits, column)) for column in columns)), form)
