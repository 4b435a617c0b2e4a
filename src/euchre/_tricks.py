"""Trick play, which knows the contract and nothing of how it came about."""

from typing import final

import attrs

from ._actions import Action, Play, Renege
from ._cards import Card
from ._contract import Contract
from ._masks import Lead, Mask, deck_mask, leads_under
from ._menus import PLAYS
from ._rules import holding_size
from ._seats import left_of
from ._stage import Objection, Phase, Stage


@final
@attrs.define(unsafe_hash=True, repr=False)
class TrickPlay(Stage):
    """The last stage, which lasts through all the tricks. Its `seat` leads to the first."""

    contract: Contract

    leads: tuple[Lead, ...] = attrs.field(init=False, eq=False)
    left: tuple[int, ...] = attrs.field(init=False, eq=False)  # by seat, the next that plays
    never_played: int = attrs.field(init=False, eq=False)  # how many cards the last trick leaves

    phase = Phase.PLAYING
    task = "play a card"

    def __attrs_post_init__(self) -> None:
        rules, out = self.setting.rules, self.contract.sitting_out
        cards, seats = deck_mask(rules), range(rules.players)
        self.leads = leads_under(self.contract.trump, cards)
        self.left = tuple(left_of(seat, rules, out) for seat in seats)
        self.never_played = cards.bit_count() - (len(seats) - len(out)) * holding_size(rules)

    def choices(self, holding: Mask) -> tuple[Action, ...]:
        return PLAYS.of(holding)

    def objection(self, action: Action) -> Objection | None:
        return None if isinstance(action, Play | Renege) else super().objection(action)


@final
@attrs.frozen
class Trick:
    """The cards played to one trick.

    >>> trick = apply(new_hand(seed=1), "pass", "order alone", "TC", "9C").trick
    >>> trick.leader, trick.seats, trick.winner
    (1, (1, 2), 1)
    """

    seats: tuple[int, ...]
    """Who played each card."""
    cards: tuple[Card, ...]
    """The cards, in order of play."""
    winner: int
    """The seat that won it, or that is winning it so far."""

    @property
    def leader(self) -> int:
        """The seat that led."""
        return self.seats[0]
