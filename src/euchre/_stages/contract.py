"""What every way of making trump ends in."""

from __future__ import annotations

from collections.abc import Iterable
from typing import cast, final

import attrs

from .._base.arguments import short_list
from .._base.values import Value
from .._base.wording import plain
from .._cards.card import TRUMP_WORDS, Card, Trump, as_card
from .._rules.form import Form
from .._rules.rules import Rules

MAJORITY = 3  # of the five tricks of a turn-up game
MARCH = 5


def _seats(seats: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(set(short_list(seats, "sitting_out"))))


def _trump(trump: Trump | str) -> Trump:
    """Text is read. What names no trump is left for whoever uses the contract to refuse."""
    return cast(Trump, TRUMP_WORDS.get(plain(trump), trump) if type(trump) is str else trump)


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
    """Whether the maker plays without his partners or the dummy, or calls no partner."""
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

    def __repr__(self) -> str:
        shown = ["maker", "trump", "target", "alone", "lone_defender", "moon"]
        shown += [name for name in ("calls", "sitting_out") if getattr(self, name)]
        terms = [f"{name}={getattr(self, name)!r}" for name in shown]
        terms += [f"called='{self.called}'"] * bool(self.called)
        terms += [f"partner={self.partner}"] * (self.partner is not None)
        return f"Contract({', '.join(terms)})"


def seated(contract: Contract, form: Form) -> Contract:
    """The contract at this table, where all the partners of a lone player sit out."""
    loners = (contract.maker if contract.alone else None, contract.lone_defender)
    partners = [p for seat in loners if seat is not None for p in form.partners_of(seat)]
    return attrs.evolve(contract, sitting_out=partners)


def tricks_needed(alone: bool, rules: Rules) -> int:
    """The makers' target in a turn-up game."""
    return MARCH if alone and rules.alone_must_take_five else MAJORITY
