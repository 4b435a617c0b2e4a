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
    Call,
    Card,
    Decision,
    Discard,
    GameView,
    GoAlone,
    HouseRule,
    InvalidRules,
    OrderUp,
    Outcome,
    Play,
    Rank,
    View,
    effective_suit,
    is_trump,
    side_of,
)
from ._base.arguments import instance, within
from ._base.wording import counted

__all__ = [
    "DealerPaysForPassOut",
    "EuchreSubtracts",
    "KingNoFace",
    "MustTrump",
    "NoDiscardingTrump",
    "NoLonerAtNine",
    "NoOrderingOnBareJack",
    "SameDealerAfterPassOut",
    "StuckDealerNeedsFour",
    "TrumpMustBeBroken",
]


def _is_broken(is_broken: bool) -> bool:
    return instance(is_broken, bool, "is_broken")


@final
@attrs.frozen
class TrumpMustBeBroken(HouseRule):
    """Trump may not be led until one has been played on another suit.

    An endgame has no past, so give it ``is_broken=True`` if that has already happened.
    """

    is_broken: bool = attrs.field(default=False, converter=_is_broken)

    def forbids(self, hand: View, action: Action) -> str | None:
        if hand.decision is not Decision.LEAD or not isinstance(action, Play) or not hand.contract:
            return None
        trump = hand.contract.trump
        if self.is_broken or not is_trump(action.card, trump):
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
            points - self.points_lost if seat in side else points
            for seat, points in enumerate(usual)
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


@final
@attrs.frozen
class NoOrderingOnBareJack(HouseRule):
    """A player whose only trump would be a jack may not order up the card."""

    def forbids_with(self, hand: View, action: Action, holding: tuple[Card, ...]) -> str | None:
        if not isinstance(action, OrderUp):
            return None
        trumps = [card.rank for card in holding if is_trump(card, hand.upcard_suit)]
        return "may not order on a bare jack" if trumps == [Rank.JACK] else None


@final
@attrs.frozen
class NoDiscardingTrump(HouseRule):
    """A trump may not be discarded."""

    def forbids_with(self, hand: View, action: Action, holding: tuple[Card, ...]) -> str | None:
        if isinstance(action, Discard) and is_trump(action.card, hand.trump):
            return "may not discard a trump"
        return None


@final
@attrs.frozen
class NoLonerAtNine(HouseRule):
    """A side that has nine points may not go alone.

    A game fills in the ``seats`` that have nine. Give them yourself for a single hand.
    """

    seats: tuple[int, ...] = ()

    def before_deal(self, game: GameView) -> NoLonerAtNine:
        return NoLonerAtNine(tuple(seat for seat, score in enumerate(game.scores) if score == 9))

    def forbids(self, hand: View, action: Action) -> str | None:
        is_alone = isinstance(action, OrderUp | Call) and action.alone
        if hand.turn in self.seats and (is_alone or isinstance(action, GoAlone)):
            return "may not go alone at nine points"
        return None


@final
@attrs.frozen
class StuckDealerNeedsFour(HouseRule):
    """A dealer who is stuck, and so has to name trump, needs four tricks."""

    def target(self, hand: View, usual: int) -> int:
        seat, action = hand.history[-1]
        is_round_two = isinstance(action, Call) and hand.upcard_suit is not None
        if hand.rules.stick_the_dealer and is_round_two and seat == hand.dealer:
            return max(usual, 4)
        return usual
