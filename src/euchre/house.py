"""House rules that real tables play, for ``Rules(house=[...])``.

They use nothing but `HouseRule`, so they also serve as examples for
:doc:`rules of your own </own-rules>`. A save that has them loads without their being named.

>>> from euchre import Rules, apply, new_hand
>>> from euchre.house import DealerPaysForPassOut, TrumpMustBeBroken
>>> rules = Rules(house=[TrumpMustBeBroken(), DealerPaysForPassOut(points=2)])
>>> apply(new_hand(seed=1, rules=rules), *["pass"] * 8).points
(-2, 0, -2, 0)
"""

from __future__ import annotations

from typing import final

import attrs

from . import (
    Action,
    Card,
    Decision,
    HouseRule,
    InvalidRules,
    Outcome,
    Play,
    Rank,
    View,
    effective_suit,
    side_of,
)
from ._base.arguments import within
from ._base.wording import counted

__all__ = [
    "DealerPaysForPassOut",
    "EuchreSubtracts",
    "KingNoFace",
    "MustTrump",
    "SameDealerAfterPassOut",
    "TrumpMustBeBroken",
]


@final
@attrs.frozen
class TrumpMustBeBroken(HouseRule):
    """Trump may not be led until one has been played on another suit."""

    def forbids(self, hand: View, action: Action) -> str | None:
        if hand.decision is not Decision.LEAD or not isinstance(action, Play) or not hand.contract:
            return None
        trump = hand.contract.trump
        if effective_suit(action.card, trump) is not trump:
            return None
        for trick in hand.tricks:
            led, best = trick.cards[0], trick.winning_card
            if effective_suit(best, trump) is not effective_suit(led, trump):  # it was trumped
                return None
        return "may not lead trump until one has been played on another suit"


@final
@attrs.frozen
class MustTrump(HouseRule):
    """A player who cannot follow suit must play a trump if they have one."""

    def forbids(self, hand: View, action: Action) -> str | None:
        if not (isinstance(action, Play) and hand.contract and (trick := hand.trick)):
            return None
        trump = hand.contract.trump
        if effective_suit(action.card, trump) in (trump, effective_suit(trick.cards[0], trump)):
            return None
        return "must play a trump when unable to follow suit"


@final
@attrs.frozen
class SameDealerAfterPassOut(HouseRule):
    """If everybody passes, the same player deals again and the hand does not count."""

    def next_dealer(self, hand: View, usual: int) -> int:
        return hand.dealer if hand.outcome is Outcome.THROWN_IN else usual

    def counts(self, hand: View, usual: bool) -> bool:
        return usual and hand.outcome is not Outcome.THROWN_IN


def _penalty(points: int) -> int:
    return within(points, "points", 0, error=InvalidRules)


@final
@attrs.frozen(repr=False)
class DealerPaysForPassOut(HouseRule):
    """If everybody passes, the dealer's side loses some ``points``."""

    points_lost: int = attrs.field(default=1, converter=_penalty, alias="points")

    def points(self, hand: View, usual: tuple[int, ...]) -> tuple[int, ...]:
        if hand.outcome is not Outcome.THROWN_IN:
            return usual
        side = side_of(hand.dealer, hand.rules)
        return tuple(
            points - self.points_lost * (seat in side) for seat, points in enumerate(usual)
        )

    def describe(self) -> str:
        return f"If everybody passes, the dealer's side loses {counted(self.points_lost, 'point')}."


@final
@attrs.frozen
class KingNoFace(HouseRule):
    """A player with one king and nothing else above a ten may ask for a new deal."""

    def redeals(self, holding: tuple[Card, ...]) -> bool:
        high = [card.rank for card in holding if card.rank is None or card.rank > Rank.TEN]
        return high == [Rank.KING]


@final
@attrs.frozen
class EuchreSubtracts(HouseRule):
    """Makers who are euchred lose the points that the defenders would have won.

    Where several sides defend, the makers lose the most that any of them would have won, on top
    of any penalty of their own.
    """

    def points(self, hand: View, usual: tuple[int, ...]) -> tuple[int, ...]:
        # Where nobody chose trump, as in Buck Euchre, a trick is all that the dealer needs.
        is_unchosen = hand.rules.buck and hand.contract and hand.contract.target == 1
        if hand.outcome is not Outcome.EUCHRED or is_unchosen:
            return usual
        won = max(0, *(usual[seat] for seat in hand.defenders))
        return tuple(
            points - won if seat in hand.makers else min(points, 0)
            for seat, points in enumerate(usual)
        )
