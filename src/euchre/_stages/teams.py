"""Who plays together in one hand. Who shares a score is fixed, and is the `Form`'s to say.

These go by a contract, which is public. Until a called partner is shown he counts among the
defenders here, as he truly does if the hand ends so, because then nobody held the card.
"""

from collections.abc import Sequence

import attrs

from .._rules.form import Form
from .contract import Contract


def makers(contract: Contract, form: Form) -> tuple[int, ...]:
    """The maker's side, and his called partner. Everybody else defends."""
    if contract.partner is None:
        return form.side_of(contract.maker)
    return min(contract.maker, contract.partner), max(contract.maker, contract.partner)


def team_of(seat: int, contract: Contract, form: Form) -> tuple[int, ...]:
    """The seats that win or lose this hand together with this one."""
    if form.scores_apart:
        return form.side_of(seat)
    side = makers(contract, form)
    return side if seat in side else tuple([other for other in form.seats if other not in side])


def playing_teams(contract: Contract, form: Form) -> list[tuple[int, ...]]:
    return sorted({team_of(s, contract, form) for s in form.seats if s not in contract.sitting_out})


def is_unpartnered(contract: Contract, form: Form) -> bool:
    """Whether a maker who wants a partner has none that the table knows of."""
    return form.calls_partner and not contract.alone and contract.partner is None


def with_partner(contract: Contract, holder: int) -> Contract:
    """The contract once it is known who holds the called card. The maker stands for nobody."""
    return contract if holder == contract.maker else attrs.evolve(contract, partner=holder)


def counted_with(seat: int, contract: Contract, form: Form) -> tuple[int, ...]:
    """The seats whose count a trick of this one's goes to. A secret team can keep no count."""
    return (seat,) if form.calls_partner else team_of(seat, contract, form)


def makers_tricks(tricks: Sequence[int], contract: Contract) -> int:
    """From the counts by seat."""
    return tricks[contract.maker] + (0 if contract.partner is None else tricks[contract.partner])


def counts_if(won: Sequence[tuple[int, int]], contract: Contract, form: Form) -> tuple[int, ...]:
    """The counts by seat, if some seats win so many tricks each."""
    counts = [0] * form.players
    for winner, tricks in won:
        for seat in counted_with(winner, contract, form):
            counts[seat] += tricks
    return tuple(counts)


def by_seat(figures: tuple[int, int], contract: Contract, form: Form) -> tuple[int, ...]:
    """Spread the makers' figure and the defenders' over the seats."""
    side = makers(contract, form)
    return tuple([figures[seat not in side] for seat in form.seats])
