"""A hand is a chain of stages, each of them one decision that a seat is asked for.

A stage holds public facts only, so a hand, a view and a transcript go through the same ones.
"""

from __future__ import annotations

from enum import StrEnum, auto
from functools import lru_cache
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
    face_down,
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


@attrs.define(unsafe_hash=True, repr=False)
class Stage:
    """One decision. A kind of stage states its rules in `objection`, `demand` and `after`.

    Both the list of legal actions and each refusal are derived from those.
    """

    setting: Setting
    seat: int
    contract: Contract | None
    barred: Mask = attrs.field(default=0, kw_only=True)  # cards that may not go face down

    # Caches. `always` is `choices` where the holding does not matter, and `shortcuts` is
    # `following` for the actions that any holding allows, by their ids.
    always: tuple[Action, ...] = attrs.field(init=False, eq=False, default=())
    shortcuts: dict[int, Stage] = attrs.field(init=False, eq=False, factory=dict)
    spoken: tuple[Action, ...] = attrs.field(init=False, eq=False, default=())
    demands: dict[Action, Demand] = attrs.field(init=False, eq=False, factory=dict)

    phase: ClassVar[Phase]
    task: ClassVar[str]  # what the seat is to do, in words that follow "to"
    bare_card: ClassVar[type[Play | Discard | Give]] = Play  # what naming a card means here
    picks_up: ClassVar[bool] = False  # the seat takes the up-card as this stage begins
    shows_upcard: ClassVar[bool] = False  # the up-card lies face up
    is_blind: ClassVar[bool] = False  # the seat has not looked at its cards

    def objection(self, action: Action) -> Objection | None:
        """Why an action is refused whatever the seat holds, if it is."""
        return Objection(
            Reason.WRONG_PHASE, f"cannot {_deed(action)} now (it is time to {self.task})"
        )

    def demand(self, action: Action) -> Demand | None:
        """What the seat must hold for an action, beyond the cards that the action names."""
        return None

    def after(self, action: Action) -> Stage:
        """The next stage. Cards that move face down arrive here as `Hidden`."""
        raise NotImplementedError

    def choices(self, holding: Mask) -> tuple[Action, ...]:
        """The legal actions of a seat with this holding."""
        spoken = self._spoken_with(holding)
        if not self.demands:
            self.always = spoken
        return spoken

    def _spoken_with(self, holding: Mask) -> tuple[Action, ...]:
        spoken, demands = self.spoken or self._list_spoken(), self.demands
        return tuple(a for a in spoken if a not in demands or demands[a].is_met(holding))

    def following(self, action: Action) -> Stage:
        """`after`, remembered: stages hold no hidden cards, so hands bid alike can share them."""
        if known := self.shortcuts.get(id(action)):
            return known
        action = next((a for a in self.spoken or self._list_spoken() if a == action), action)
        stage = self.shortcuts.get(id(action)) or _shared(self.after(face_down(action)))
        if action in self.spoken and action not in self.demands:
            self.shortcuts[id(action)] = stage
        return stage

    def _list_spoken(self) -> tuple[Action, ...]:
        spoken = tuple(action for action in _SPOKEN if not self.objection(action))
        self.demands = {action: demand for action in spoken if (demand := self.demand(action))}
        self.spoken = spoken  # last, so that another thread never finds it without its demands
        return spoken


@lru_cache(maxsize=4096)
def _shared(stage: Stage) -> Stage:
    """One copy of each stage, however many ways lead to it."""
    return stage


class ThrownIn(Stage):
    """The end of a hand in which nobody made trump."""

    phase = Phase.OVER


def _deed(action: Action) -> str:
    return "say 'alone'" if isinstance(action, GoAlone) else str(action)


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
