"""A hand is a chain of stages, each of them one decision that a seat is asked for.

A stage holds public facts only, so a hand, a view and a transcript go through the same ones.
"""

from __future__ import annotations

from enum import StrEnum, auto
from functools import cached_property
from typing import ClassVar, NamedTuple

import attrs

from ._actions import (
    MOST_TRICKS,
    Action,
    Bid,
    Call,
    Discard,
    Give,
    GoAlone,
    Moon,
    OrderUp,
    Pass,
    Play,
    Redeal,
)
from ._cards import Card, NoTrump, Suit, Trump
from ._contract import Contract
from ._errors import Reason
from ._masks import Mask
from ._rules import Rules
from ._showing import Named


class Phase(Named, StrEnum):
    """How far a hand has come.

    >>> new_hand(seed=1).phase
    Phase.BIDDING
    """

    BIDDING = auto()
    """Trump is not yet made."""
    PREPARING = auto()
    """Discards, gifts and decisions to go alone, between making trump and the first lead."""
    PLAYING = auto()
    """The tricks."""
    OVER = auto()
    """Played out, thrown in or ended by a renege."""


class Setting(NamedTuple):
    """What everybody knows before anybody speaks."""

    rules: Rules
    dealer: int
    upcard: Card | None


class Objection(NamedTuple):
    """A broken rule, in words that follow "seat 2"."""

    reason: Reason
    words: str


class Demand(NamedTuple):
    """A rule about the mover's holding: it has some of these cards, or none of them."""

    cards: Mask
    some: bool
    objection: Objection

    def is_met(self, holding: Mask) -> bool:
        return bool(holding & self.cards) == self.some


# Every action that names no card, in the order in which `legal_actions` lists them.
_SPOKEN: tuple[Action, ...] = (
    Pass(),
    OrderUp(),
    OrderUp(alone=True),
    *(Call(trump, alone) for trump in (*Suit, *NoTrump) for alone in (False, True)),
    GoAlone(),
    *map(Bid, range(1, MOST_TRICKS + 1)),
    Moon(),
    Redeal(),
)


@attrs.frozen(eq=False, slots=False)
class Stage:
    """One decision. A kind of stage states its rules in `objection`, `demand` and `after`.

    Both the list of legal actions and each refusal are derived from those.
    """

    setting: Setting
    seat: int
    contract: Contract | None

    phase: ClassVar[Phase]
    task: ClassVar[str]  # what the seat is to do, in words that follow "to"
    bare_card: ClassVar[type[Play | Discard | Give]] = Play  # what naming a card means here
    picks_up: ClassVar[bool] = False  # the seat takes the up-card as this stage begins
    shows_upcard: ClassVar[bool] = False  # the up-card lies face up
    is_blind: ClassVar[bool] = False  # the seat has not looked at its cards

    def objection(self, action: Action) -> Objection | None:
        """Why an action is refused whatever the seat holds, if it is."""
        return Objection(Reason.WRONG_PHASE, f"cannot {_deed(action)} now, but is to {self.task}")

    def demand(self, action: Action) -> Demand | None:
        """What the seat must hold for an action, beyond the cards that the action names."""
        return None

    def after(self, action: Action) -> Stage:
        """The next stage. Cards that move face down arrive here as `Hidden`."""
        raise NotImplementedError

    @property
    def barred(self) -> Mask:
        """The cards that the seat may not part with face down."""
        return 0

    def choices(self, holding: Mask) -> tuple[Action, ...]:
        """The legal actions of a seat with this holding."""
        spoken, demands = self._menu
        if not demands:
            return spoken
        return tuple(a for a in spoken if a not in demands or demands[a].is_met(holding))

    @cached_property
    def _menu(self) -> tuple[tuple[Action, ...], dict[Action, Demand]]:
        spoken = tuple(action for action in _SPOKEN if not self.objection(action))
        return spoken, {action: demand for action in spoken if (demand := self.demand(action))}


class ThrownIn(Stage):
    """The end of a hand in which nobody made trump."""

    phase = Phase.OVER


def _deed(action: Action) -> str:
    return "go alone" if isinstance(action, GoAlone) else str(action)


def not_in_rules(action: Action, why: str) -> Objection:
    return Objection(Reason.NOT_IN_RULES, f"cannot {_deed(action)} ({why})")


def trumps_on_offer(rules: Rules) -> tuple[Trump, ...]:
    no_trumps = {NoTrump.HIGH: rules.no_trump, NoTrump.LOW: rules.low_no_trump}
    return (*Suit, *(kind for kind, offered in no_trumps.items() if offered))


def objection_to_trump(call: Call, rules: Rules) -> Objection | None:
    if call.trump in trumps_on_offer(rules):
        return None
    return not_in_rules(call, f"{'low_' * (call.trump is NoTrump.LOW)}no_trump is off")


STUCK = Objection(Reason.DEALER_STUCK, "is the dealer and may not pass (stick the dealer)")
