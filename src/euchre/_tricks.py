"""Trick play, which knows the contract and nothing of how it came about."""

from typing import final

import attrs

from ._actions import Action, Play, Renege
from ._cards import Card
from ._contract import Contract
from ._masks import Lead, leads_under
from ._rules import holding_size
from ._seats import left_of
from ._stage import Objection, Phase, Stage


@final
@attrs.frozen(eq=False, slots=False)
class TrickPlay(Stage):
    """The last stage, which lasts through all the tricks. Its `seat` leads to the first."""

    contract: Contract

    leads: tuple[Lead | None, ...] = attrs.field(init=False)
    left: tuple[int, ...] = attrs.field(init=False)  # by seat, the next that plays
    trick_size: int = attrs.field(init=False)
    length: int = attrs.field(init=False)  # the cards in all the tricks

    phase = Phase.PLAYING
    task = "play a card"

    def __attrs_post_init__(self) -> None:
        rules, out = self.setting.rules, self.contract.sitting_out
        derived = {
            "leads": leads_under(self.contract.trump),
            "left": tuple(left_of(seat, rules, out) for seat in range(rules.players)),
            "trick_size": rules.players - len(out),
            "length": (rules.players - len(out)) * holding_size(rules),
        }
        for name, value in derived.items():
            object.__setattr__(self, name, value)

    def objection(self, action: Action) -> Objection | None:
        return None if isinstance(action, Play | Renege) else super().objection(action)


@final
@attrs.frozen
class Trick:
    """The cards played to one trick.

    >>> trick = apply(new_hand(seed=1), "pass", "order alone", @@TRICK@@).trick
    >>> trick.leader, trick.seats, trick.winner
    @@TRICKOUT@@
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
