"""House rules that real tables play, for ``Rules(house=[...])``.

Each is an ordinary `HouseRule`, so they also serve as examples for
:doc:`rules of your own </own-rules>`. A save that has them loads without their being named.

>>> from euchre import Rules, apply, new_hand
>>> from euchre.house import DealerPaysForPassOut, TrumpMustBeBroken
>>> rules = Rules(house=[TrumpMustBeBroken(), DealerPaysForPassOut(points=2)])
>>> apply(new_hand(seed=1, rules=rules), *["pass"] * 8).points
(-2, 0, -2, 0)
"""

from __future__ import annotations

from collections.abc import Iterable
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
    Trick,
    Trump,
    View,
    effective_suit,
    is_trump,
    side_of,
)
from ._base.arguments import instance, short_list, within
from ._base.wording import counted
from ._course.history import is_unchosen
from ._rules.sizes import MOST_PLAYERS
from ._states.facts import course_of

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

_NINE_POINTS = 9
_STUCK_DEALERS_TARGET = 4


def _checked_is_broken(is_broken: bool) -> bool:
    return instance(is_broken, bool, "is_broken")


def _was_ruffed(trick: Trick, trump: Trump) -> bool:
    """Only a trump can win a trick without following the suit that was led."""
    suit_led = effective_suit(trick.cards[0], trump)
    return effective_suit(trick.winning_card, trump) is not suit_led


@final
@attrs.frozen
class TrumpMustBeBroken(HouseRule):
    """Trump may not be led until one has been played on another suit.

    An endgame has no past, so give it ``is_broken=True`` if that has already happened.
    """

    is_broken: bool = attrs.field(default=False, converter=_checked_is_broken)

    def forbids(self, hand: View, action: Action) -> str | None:
        if hand.decision is not Decision.LEAD or not isinstance(action, Play) or not hand.contract:
            return None
        trump = hand.contract.trump
        if self.is_broken or not is_trump(action.card, trump):
            return None
        if any(_was_ruffed(trick, trump) for trick in hand.tricks):
            return None
        return "may not lead trump until one has been played on another suit"


@final
@attrs.frozen
class MustTrump(HouseRule):
    """A player who cannot follow suit must play a trump if they have one."""

    def forbids(self, hand: View, action: Action) -> str | None:
        if not isinstance(action, Play) or not hand.contract:
            return None
        trick = hand.trick
        if not trick:  # The player is leading.
            return None
        trump = hand.contract.trump
        suit_led = effective_suit(trick.cards[0], trump)
        suit_played = effective_suit(action.card, trump)
        if suit_played is suit_led or suit_played is trump:
            return None
        # A rule that would forbid every card is waived, so a player with no trump may play any.
        return "must play a trump when unable to follow suit"


@final
@attrs.frozen
class SameDealerAfterPassOut(HouseRule):
    """If everybody passes, the same player deals again and the hand does not count."""

    def next_dealer(self, hand: View, usual: int) -> int:
        if hand.outcome is Outcome.THROWN_IN:
            return hand.dealer
        return usual

    def counts(self, hand: View, usual: bool) -> bool:
        return usual and hand.outcome is not Outcome.THROWN_IN


def _checked_penalty(points: int) -> int:
    return within(points, "points", 0, error=InvalidRules)


@final
@attrs.frozen(repr=False)
class DealerPaysForPassOut(HouseRule):
    """If everybody passes, the dealer's side loses some ``points``."""

    # The field has another name than its argument, because `points` is the method below.
    points_lost: int = attrs.field(default=1, converter=_checked_penalty, alias="points")

    def points(self, hand: View, usual: tuple[int, ...]) -> tuple[int, ...]:
        if hand.outcome is not Outcome.THROWN_IN:
            return usual
        points = list(usual)
        for seat in side_of(hand.dealer, hand.rules):
            points[seat] -= self.points_lost
        return tuple(points)

    def describe(self) -> str:
        return f"If everybody passes, the dealer's side loses {counted(self.points_lost, 'point')}."


@final
@attrs.frozen
class KingNoFace(HouseRule):
    """A player with one king and nothing else above a ten may ask for a new deal."""

    def redeals(self, holding: tuple[Card, ...]) -> bool:
        high_cards = [card for card in holding if _is_above_ten(card)]
        return len(high_cards) == 1 and high_cards[0].rank is Rank.KING


def _is_above_ten(card: Card) -> bool:
    if card.rank is None:  # the joker
        return True
    return card.rank > Rank.TEN


@final
@attrs.frozen
class EuchreSubtracts(HouseRule):
    """Makers who are euchred lose the points that the defenders would have won.

    Where several sides defend, the makers lose the most that any of them would have won, on top
    of any penalty of their own.
    """

    def points(self, hand: View, usual: tuple[int, ...]) -> tuple[int, ...]:
        if hand.outcome is not Outcome.EUCHRED:
            return usual
        if is_unchosen(course_of(hand)):  # Nobody made trump, as can happen in Buck Euchre.
            return usual
        most_won = 0
        for seat in hand.defenders:
            most_won = max(most_won, usual[seat])
        points = []
        for seat, usual_points in enumerate(usual):
            if seat in hand.makers:
                points.append(usual_points - most_won)
            else:  # A defender wins nothing, but still pays any penalty.
                points.append(min(usual_points, 0))
        return tuple(points)


@final
@attrs.frozen
class NoOrderingOnBareJack(HouseRule):
    """A player who holds a jack and no other trump may not order up the card."""

    def forbids_with(self, hand: View, action: Action, holding: tuple[Card, ...]) -> str | None:
        if not isinstance(action, OrderUp):
            return None
        trumps = [card for card in holding if is_trump(card, hand.upcard_suit)]
        if len(trumps) == 1 and trumps[0].rank is Rank.JACK:
            return "may not order on a bare jack"
        return None


@final
@attrs.frozen
class NoDiscardingTrump(HouseRule):
    """A trump may not be discarded."""

    def forbids_with(self, hand: View, action: Action, holding: tuple[Card, ...]) -> str | None:
        if isinstance(action, Discard) and is_trump(action.card, hand.trump):
            return "may not discard a trump"
        return None


def _checked_seats(seats: Iterable[int]) -> tuple[int, ...]:
    given = short_list(seats, "seats")
    return tuple(within(seat, "a seat", 0, MOST_PLAYERS - 1, InvalidRules) for seat in given)


@final
@attrs.frozen
class NoLonerAtNine(HouseRule):
    """A side that has nine points may not go alone.

    A game fills in the ``seats`` that have nine. Give them yourself for a single hand.
    """

    seats: tuple[int, ...] = attrs.field(default=(), converter=_checked_seats)

    def before_deal(self, game: GameView) -> NoLonerAtNine:
        at_nine = [seat for seat, score in enumerate(game.scores) if score == _NINE_POINTS]
        return NoLonerAtNine(tuple(at_nine))

    def forbids(self, hand: View, action: Action) -> str | None:
        if hand.turn in self.seats and _goes_alone(action):
            return "may not go alone at nine points"
        return None


def _goes_alone(action: Action) -> bool:
    if isinstance(action, OrderUp | Call):
        return action.alone
    return isinstance(action, GoAlone)


@final
@attrs.frozen
class StuckDealerNeedsFour(HouseRule):
    """A dealer who is stuck, and so has to name trump, needs four tricks."""

    def target(self, hand: View, usual: int) -> int:
        seat, action = hand.history[-1]
        # A call with no suit turned down is a blind call, or ends an auction.
        is_round_two = isinstance(action, Call) and hand.upcard_suit is not None
        if hand.rules.stick_the_dealer and is_round_two and seat == hand.dealer:
            return max(usual, _STUCK_DEALERS_TARGET)
        return usual
