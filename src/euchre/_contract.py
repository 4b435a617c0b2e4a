"""What every way of making trump ends in."""

from typing import final

import attrs

from ._cards import Trump
from ._rules import Rules
from ._seats import partner_of, team_of


@final
@attrs.frozen
class Contract:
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
        return tuple(sorted(partner_of(seat) for seat in loners if seat is not None))


def makers(contract: Contract, rules: Rules) -> tuple[int, ...]:
    """The maker's side. Everybody else defends, so three-handed the other two are allies."""
    return team_of(contract.maker, rules)


def by_seat(figures: tuple[int, int], contract: Contract, rules: Rules) -> tuple[int, ...]:
    """Spread the makers' figure and the defenders' over the seats."""
    side = makers(contract, rules)
    return tuple(figures[seat not in side] for seat in range(rules.players))
