"""What every way of making trump ends in."""

from collections.abc import Iterable
from typing import cast, final

import attrs

from .._base.arguments import short_list
from .._base.values import Value
from .._base.wording import plain
from .._cards.card import TRUMP_WORDS, Trump
from .._rules.form import Form, form_of
from .._rules.rules import STANDARD, Rules

MAJORITY = 3  # of the five tricks of a turn-up game
MARCH = 5

_FOUR_SEATS = form_of(STANDARD)


def _seats(seats: Iterable[int] | None) -> tuple[int, ...] | None:
    return None if seats is None else tuple(sorted(set(short_list(seats, "sitting_out"))))


def _trump(trump: Trump | str) -> Trump:
    """Text is read. What names no trump is left for whoever uses the contract to refuse."""
    return cast(Trump, TRUMP_WORDS.get(plain(trump), trump) if type(trump) is str else trump)


@final
@attrs.frozen(repr=False)
class Contract(Value):
    """What the makers have undertaken, and who plays.

    If you make one yourself and leave out ``sitting_out``, it is worked out for a table of four.

    >>> apply(new_hand(seed=1), "order alone").contract.sitting_out
    (3,)
    """

    maker: int
    """The seat that made trump, or the dealer if nobody chose it."""
    trump: Trump = attrs.field(converter=_trump)
    """The trump suit, or a kind of no-trump."""
    target: int
    """The tricks that the makers need."""
    alone: bool = False
    """Whether the maker plays without his partners, or without the dummy."""
    lone_defender: int | None = None
    """The seat of a defender whose partner sits out."""
    moon: bool = False
    """Whether the bid was the moon, in Bid Euchre."""
    calls: int = 0
    """The cards that a moon called for from each partner."""
    # None where a table of four would have the same, so that the other fields still decide it.
    _sitting_out: tuple[int, ...] | None = attrs.field(default=None, converter=_seats, kw_only=True)

    def __attrs_post_init__(self) -> None:
        given = self._sitting_out
        if given is not None and given == _partners_of_loners(self, _FOUR_SEATS):
            object.__setattr__(self, "_sitting_out", None)

    @property
    def sitting_out(self) -> tuple[int, ...]:
        """The seats that play no cards, lowest first, those who dropped included."""
        if self._sitting_out is None:
            return _partners_of_loners(self, _FOUR_SEATS)
        return self._sitting_out

    def __repr__(self) -> str:
        shown = ["maker", "trump", "target", "alone", "lone_defender", "moon"]
        shown += ["calls"] * bool(self.calls) + ["sitting_out"] * (self._sitting_out is not None)
        return f"Contract({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"


def _partners_of_loners(contract: Contract, form: Form) -> tuple[int, ...]:
    if not contract.alone and contract.lone_defender is None:
        return ()
    loners = (contract.maker if contract.alone else None, contract.lone_defender)
    return tuple(sorted(p for seat in loners if seat is not None for p in form.partners_of(seat)))


def seated(contract: Contract, form: Form) -> Contract:
    """The contract at this table, where all the partners of a lone player sit out."""
    return attrs.evolve(contract, sitting_out=_partners_of_loners(contract, form))


def tricks_needed(alone: bool, rules: Rules) -> int:
    """The makers' target in a turn-up game."""
    return MARCH if alone and rules.alone_must_take_five else MAJORITY


def makers(contract: Contract, form: Form) -> tuple[int, ...]:
    """The maker's side. Everybody else defends."""
    return form.side_of(contract.maker)


def team_of(seat: int, contract: Contract, form: Form) -> tuple[int, ...]:
    """The seats whose tricks count together with this one's in this hand."""
    side = makers(contract, form)
    if form.scores_apart or seat in side:
        return form.side_of(seat)
    return tuple([other for other in form.seats if other not in side])


def by_seat(figures: tuple[int, int], contract: Contract, form: Form) -> tuple[int, ...]:
    """Spread the makers' figure and the defenders' over the seats."""
    side = makers(contract, form)
    return tuple([figures[seat not in side] for seat in form.seats])
