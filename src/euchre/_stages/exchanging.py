"""The stages in which a seat parts with a card face down: discards, gifts and the widow."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import attrs

from .._actions.actions import DISCARDING, GIVING, Action, Discard, Give, cards_of, face_down
from .._actions.choices import Choices, Laid, on_cards
from .._actions.refusal import Reason
from .._cards.card import Card
from .._cards.masks import Mask, bit_of
from .contract import Contract
from .stage import (
    BeforePlay,
    Decision,
    Objection,
    Phase,
    Pile,
    Setting,
    Stage,
    Transfer,
    remembered,
)

Then: TypeAlias = Callable[[Setting, Contract], Stage]  # gives the stage that is to come next


@attrs.frozen(cache_hash=True)
class Preparing(BeforePlay):
    """A decision between making trump and the first lead."""

    phase = Phase.PREPARING

    contract: Contract

    def with_contract(self, contract: Contract) -> Stage:
        return attrs.evolve(self, contract=contract)


@attrs.frozen(cache_hash=True)
class Parting(Preparing):
    """A seat parts with some cards, one at a time. Whichever they are, the same stage follows."""

    then: Then
    count: int = 1  # the cards that it is still to part with, this one included

    def objection(self, action: Action) -> Objection | None:
        if face_down(action) == self.hidden_action:
            return None
        return super().objection(action)

    def choices(self, holding: Mask, laid: Laid, upcard: Card | None) -> Choices:
        return on_cards(self.bare_card, holding & ~self.barred(upcard))


class Giving(Parting):
    """Clockwise from a lone player, each of their partners hands over some cards."""

    __slots__ = ()

    decision = Decision.GIVE
    task = "give partner a card"
    hidden_action = GIVING
    bare_card = Give

    @property
    def loner(self) -> int:
        if self.contract.maker in self.form.side_of(self.turn):
            return self.contract.maker
        assert self.contract.lone_defender is not None
        return self.contract.lone_defender

    def transfers(self, action: Action) -> tuple[Transfer, ...]:
        return (Transfer(self.turn, self.loner, 1, seen_by=(self.turn, self.loner)),)

    def after(self, action: Action) -> Stage:
        if self.count > 1:
            return attrs.evolve(self, count=self.count - 1)
        next_on_side = self.form.partners_of(self.turn)[0]
        if next_on_side != self.loner:
            return attrs.evolve(self, turn=next_on_side, count=self.contract.calls)
        return self.then(self.setting, self.contract)


class Discarding(Parting):
    """A seat lays a card away, to make room for one that it has taken or will be given."""

    __slots__ = ()

    decision = Decision.DISCARD
    task = "lay a card away"
    hidden_action = DISCARDING
    bare_card = Discard

    def transfers(self, action: Action) -> tuple[Transfer, ...]:
        return (Transfer(self.turn, Pile.DISCARDS, 1, seen_by=(self.turn,)),)

    @remembered
    def after(self, action: Action) -> Stage:
        if self.count > 1:
            return Discarding(self.setting, self.turn, self.contract, self.then, self.count - 1)
        return self.then(self.setting, self.contract)


class PickingUp(Discarding):
    """The dealer takes the up-card, and discards."""

    __slots__ = ()

    def transfers_at_start(self) -> tuple[Transfer, ...]:
        return (Transfer(Pile.UPCARD, self.turn, 1, seen_by=self.form.seats),)

    def barred(self, upcard: Card | None) -> Mask:
        if upcard and not self.form.rules.discard_upcard:
            return bit_of(upcard)
        return 0

    def why_barred(self, action: Action) -> Objection:
        return Objection(Reason.MUST_KEEP_UPCARD, f"must keep the up-card, {cards_of(action)[0]}")


class TakingWidow(Discarding):
    """The maker takes the widow, which nobody else sees, and discards as many cards."""

    __slots__ = ()

    def transfers_at_start(self) -> tuple[Transfer, ...]:
        return (Transfer(Pile.KITTY, self.turn, self.count, seen_by=(self.turn,)),)


def take_widow(setting: Setting, contract: Contract, then: Then) -> Stage:
    """The maker takes the widow, if there is one."""
    size = setting.form.rules.widow
    if size:
        return TakingWidow(setting, contract.maker, contract, then, size)
    return then(setting, contract)
