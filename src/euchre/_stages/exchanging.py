"""The stages in which a seat parts with a card face down: discards, gifts and the widow."""

from typing import Any, ClassVar

from .._actions.actions import (
    DISCARDING,
    GIVING,
    Action,
    Discard,
    Give,
    Hidden,
    cards_of,
    face_down,
)
from .._actions.refusal import Reason
from .._cards.masks import Mask
from .contract import Contract
from .stage import Decision, Objection, Phase, Setting, Stage
from .transfer import Pile, Transfer


class Parting(Stage):
    """Whichever card it is, the same stage follows."""

    phase = Phase.PREPARING
    asked: ClassVar[Hidden]

    def __init__(
        self, setting: Setting, seat: int, contract: Contract, then: Stage, count: int = 1
    ) -> None:
        super().__init__(setting, seat, contract)
        self.count = count  # the cards that the seat is still to part with, this one included
        self.then = self._one_fewer(setting, seat, contract, then, count - 1) if count > 1 else then

    def _one_fewer(self, *arguments: Any) -> Stage:
        return (Giving if self.asked is GIVING else Discarding)(*arguments)

    def objection(self, action: Action) -> Objection | None:
        return None if face_down(action) == self.asked else super().objection(action)

    def after(self, action: Action) -> Stage:
        return self.then


class Giving(Parting):
    """A seat hands a card to its partner, who plays alone."""

    decision = Decision.GIVE
    task = "give partner a card"
    asked, bare_card = GIVING, Give

    def transfers(self, action: Action) -> tuple[Transfer, ...]:
        contract = self.contract
        assert contract
        loner = (
            contract.maker
            if contract.maker in self.form.side_of(self.seat)
            else contract.lone_defender
        )
        assert loner is not None
        return (Transfer(self.seat, loner, 1, seen_by=(self.seat, loner)),)


class Discarding(Parting):
    """A seat lays a card away, to make room for one that it has taken or will be given."""

    decision = Decision.DISCARD
    task = "lay a card away"
    asked, bare_card = DISCARDING, Discard

    def transfers(self, action: Action) -> tuple[Transfer, ...]:
        return (Transfer(self.seat, Pile.DISCARDS, 1, seen_by=(self.seat,)),)


class PickingUp(Discarding):
    """The dealer takes the up-card, and discards."""

    def transfers_at_start(self) -> tuple[Transfer, ...]:
        return (Transfer(Pile.UPCARD, self.seat, 1, seen_by=self.form.seats),)

    def barred(self, upcard: Mask) -> Mask:
        return 0 if self.setting.form.rules.discard_upcard else upcard

    def why_barred(self, action: Action) -> Objection:
        return Objection(Reason.MUST_KEEP_UPCARD, f"must keep the up-card, {cards_of(action)[0]}")


class TakingWidow(Discarding):
    """The maker takes the widow, which nobody else sees, and discards as many cards."""

    def transfers_at_start(self) -> tuple[Transfer, ...]:
        return (Transfer(Pile.KITTY, self.seat, self.count, seen_by=(self.seat,)),)


def with_widow(setting: Setting, contract: Contract, then: Stage) -> Stage:
    """The taking of the widow, if there is one, and then another stage."""
    size = setting.form.rules.widow
    return TakingWidow(setting, contract.maker, contract, then, size) if size else then
