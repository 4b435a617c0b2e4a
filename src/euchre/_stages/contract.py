"""What every way of making trump ends in, and who then plays together.

A contract is public. So until a called partner is shown, that seat counts here among the defenders,
as it truly does if the hand ends so, because then nobody held the card.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import cast, final

import attrs

from .._base.arguments import short_list
from .._base.values import Value
from .._base.wording import plain
from .._cards.card import TRUMP_WORDS, Card, Trump, as_card
from .._rules.form import Form
from .._rules.rules import Rules
from .._rules.sizes import TURN_UP_TRICKS

MAJORITY = 3  # of the five tricks of a turn-up game
MARCH = TURN_UP_TRICKS
UNCHOSEN_TARGET = 1  # the dealer counts as the maker, but needs only a trick like the rest


def _seats(seats: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(set(short_list(seats, "sitting_out"))))


def _trump(trump: Trump | str) -> Trump:
    """Text is read. What names no trump is left for whoever uses the contract to refuse."""
    if not isinstance(trump, Trump) and isinstance(trump, str):
        trump = TRUMP_WORDS.get(plain(trump), trump)
    return cast(Trump, trump)


@final
@attrs.frozen(repr=False)
class Contract(Value):
    """What the makers have undertaken, and who plays.

    One that you make for `score_contract` needs ``sitting_out`` only for seats that dropped.
    The rules that it is scored under say who a lone player's partners are.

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
    """Whether the maker plays without partners or the dummy, or calls no partner."""
    lone_defender: int | None = None
    """The seat of a defender whose partner sits out."""
    moon: bool = False
    """Whether the bid was the moon, in Bid Euchre."""
    calls: int = 0
    """The cards that a moon called for from each partner."""
    sitting_out: tuple[int, ...] = attrs.field(default=(), converter=_seats, kw_only=True)
    """The seats that play no cards, lowest first, those who dropped included."""
    called: Card | None = attrs.field(
        default=None, converter=attrs.converters.optional(as_card), kw_only=True
    )
    """The card whose holder is the maker's partner, once it has been called."""
    partner: int | None = attrs.field(default=None, kw_only=True)
    """The seat that has shown that card. A contract is public, so until then this is ``None``."""
    raises: int = attrs.field(default=0, kw_only=True)
    """How often the moon was overcalled, where the auction has ``moon_raises``."""

    def __repr__(self) -> str:
        shown = ["maker", "trump", "target", "alone", "lone_defender", "moon"]
        shown += [name for name in ("calls", "raises", "sitting_out") if getattr(self, name)]
        terms = [f"{name}={getattr(self, name)!r}" for name in shown]
        if self.called:
            terms.append(f"called='{self.called}'")
        if self.partner is not None:
            terms.append(f"partner={self.partner}")
        return f"Contract({', '.join(terms)})"


def tricks_needed(alone: bool, rules: Rules) -> int:
    """The makers' usual target in a turn-up game."""
    return MARCH if alone and rules.alone_must_take_five else MAJORITY


def seated(contract: Contract, form: Form) -> Contract:
    """The contract at this table, where all the partners of a lone player sit out."""
    out: list[int] = []
    if contract.alone:
        out += form.partners_of(contract.maker)
    if contract.lone_defender is not None:
        out += form.partners_of(contract.lone_defender)
    return attrs.evolve(contract, sitting_out=out)


def looks_unchosen(contract: Contract, form: Form) -> bool:
    """Whether this can be the contract of a hand of Buck Euchre in which nobody chose trump."""
    if not form.offers_drop or contract.target != UNCHOSEN_TARGET:
        return False
    if not form.house.target:
        return True
    # A house rule may ask as little of a maker who did choose. Where the trump and the drops do not
    # tell the two apart, only the bidding does, which `is_unchosen` reads.
    return contract.trump in form.unchosen_trumps and not contract.sitting_out


def all_dropped(contract: Contract, form: Form) -> bool:
    return len(contract.sitting_out) == form.players - 1


def is_unpartnered(contract: Contract, form: Form) -> bool:
    """Whether a maker who wants a partner has none that the table knows of."""
    return form.calls_partner and not contract.alone and contract.partner is None


def with_partner(contract: Contract, holder: int) -> Contract:
    """The contract once it is known who holds the called card. The maker stands for nobody."""
    if holder == contract.maker:
        return contract
    return attrs.evolve(contract, partner=holder)


def makers(contract: Contract, form: Form) -> tuple[int, ...]:
    """The maker's side, with any called partner. Everybody else defends."""
    if contract.partner is None:
        return form.side_of(contract.maker)
    return tuple(sorted((contract.maker, contract.partner)))


def team_of(seat: int, contract: Contract, form: Form) -> tuple[int, ...]:
    """The seats that win or lose this hand together with this one."""
    if form.scores_apart:
        return form.side_of(seat)
    making = makers(contract, form)
    if seat in making:
        return making
    return tuple(other for other in form.seats if other not in making)


def playing_teams(contract: Contract, form: Form) -> list[tuple[int, ...]]:
    playing = [seat for seat in form.seats if seat not in contract.sitting_out]
    return sorted({team_of(seat, contract, form) for seat in playing})


def counted_with(seat: int, contract: Contract, form: Form) -> tuple[int, ...]:
    """The seats whose count a trick of this one's goes to. A secret team can keep no count."""
    if form.calls_partner:
        return (seat,)
    return team_of(seat, contract, form)


def makers_tricks(tricks: Sequence[int], contract: Contract) -> int:
    """How many tricks the makers have, from the counts by seat."""
    if contract.partner is None:
        return tricks[contract.maker]
    return tricks[contract.maker] + tricks[contract.partner]


def counts_if(won: Iterable[tuple[int, int]], contract: Contract, form: Form) -> tuple[int, ...]:
    """The counts by seat, if some seats win so many tricks each."""
    counts = [0] * form.players
    for winner, tricks in won:
        for seat in counted_with(winner, contract, form):
            counts[seat] += tricks
    return tuple(counts)
