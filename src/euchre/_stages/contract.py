"""What every way of making trump ends in."""

from typing import final

import attrs

from .._base.values import Value
from .._cards.card import Trump
from .._rules.form import Form, form_of
from .._rules.rules import STANDARD, Rules

MAJORITY = 3  # of the five tricks of a turn-up game
MARCH = 5

_FOUR_SEATS = form_of(STANDARD)


@final
@attrs.frozen
class Contract(Value):
    """What the makers have undertaken, and who plays.

    >>> apply(new_hand(seed=1), "order alone").contract.sitting_out
    (3,)
    """

    maker: int
    """The seat that made trump."""
    trump: Trump
    """The trump suit, or a kind of no-trump."""
    target: int
    """The tricks that the makers need."""
    alone: bool = False
    """Whether the maker's partner sits out."""
    lone_defender: int | None = None
    """The seat of a defender whose partner sits out."""
    moon: bool = False
    """Whether the bid was the moon, in Bid Euchre."""

    @property
    def sitting_out(self) -> tuple[int, ...]:
        """The seats that play no cards, lowest first."""
        loners = (self.maker if self.alone else None, self.lone_defender)
        out = (_FOUR_SEATS.partners_of(seat) for seat in loners if seat is not None)
        return tuple(sorted(sum(out, ())))


def tricks_needed(alone: bool, rules: Rules) -> int:
    """The makers' target in a turn-up game."""
    return MARCH if alone and rules.alone_must_take_five else MAJORITY


def makers(contract: Contract, form: Form) -> tuple[int, ...]:
    """The maker's side. Everybody else defends, so three-handed the other two are allies."""
    return form.side_of(contract.maker)


def by_seat(figures: tuple[int, int], contract: Contract, form: Form) -> tuple[int, ...]:
    """Spread the makers' figure and the defenders' over the seats."""
    side = makers(contract, form)
    return tuple([figures[seat not in side] for seat in form.seats])
