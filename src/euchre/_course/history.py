"""What the course of a hand shows: its tricks, the suits that seats lack, and how it ended."""

from __future__ import annotations

from enum import StrEnum, auto
from functools import lru_cache
from typing import final

import attrs

from .._actions.actions import Call, Claim, Concede, OrderUp, Play, Redeal, Renege, ToTrick
from .._base.values import Named, Pictured
from .._cards.card import Card, Cards, Suit, as_cards
from .._cards.masks import bit_of
from .._stages.contract import all_dropped, looks_unchosen, makers, makers_tricks
from .._stages.trick_play import TrickPlay
from .course import Course, followed_at_start, history, moves


@final
@attrs.frozen
class Trick(Pictured):
    """The cards played to one trick.

    >>> trick = apply(new_hand(seed=1), "pass", "order alone", "TC", "9C").trick
    >>> trick.leader, trick.seats, trick.winner
    (1, (1, 2), 1)
    """

    seats: tuple[int, ...]
    """Who played each card."""
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    """The cards, in order of play."""
    winner: int
    """The seat that won it, or that is winning it so far."""

    @property
    def leader(self) -> int:
        """The seat that led."""
        return self.seats[0]

    @property
    def winning_card(self) -> Card:
        """The card that won it, or that is winning it so far."""
        return self.cards[self.seats.index(self.winner)]


class Outcome(Named, StrEnum):
    """How a hand ended.

    >>> apply(new_hand(seed=1), *["pass"] * 8).outcome
    Outcome.THROWN_IN
    """

    MADE = auto()
    """The makers reached their target, but did not take every trick."""
    MARCH = auto()
    """The makers took every trick, or in Buck Euchre everybody else dropped."""
    EUCHRED = auto()
    """The makers fell short of their target. In an auction, players say that they were set."""
    THROWN_IN = auto()
    """Everybody passed, and the deal moves on."""
    REDEALT = auto()
    """A player threw in a poor holding, and the same seat deals again."""
    RENEGED = auto()
    """A player failed to follow suit, and paid the penalty."""


@lru_cache(maxsize=32)  # a house rule may look at it for each card that is held
def trick_in_progress(course: Course) -> Trick | None:
    stage = course.stage
    if not (isinstance(stage, TrickPlay) and stage.trick):
        return None
    cards = Cards([played.card for played in stage.trick])
    return Trick(stage.seats_in_trick()[:-1], cards, stage.winner)


def _trick_ends(course: Course) -> list[Course]:
    """The course as each finished trick ended."""
    ends = []
    while course.before and isinstance(course.stage, TrickPlay):
        if not course.stage.trick and isinstance(course.action, Play):
            ends.append(course)
        course = course.before
    ends.reverse()
    return ends


@lru_cache(maxsize=32)  # a house rule may look through the tricks for each card that is held
def finished_tricks(course: Course) -> tuple[Trick, ...]:
    return tuple(map(trick_just_won, _trick_ends(course)))


def trick_just_won(course: Course) -> Trick:
    """The trick that the last action finished."""
    assert course.before and isinstance(course.action, Play)
    last_to_play = course.before.stage
    assert isinstance(last_to_play, TrickPlay) and isinstance(course.stage, TrickPlay)
    cards = Cards([*(played.card for played in last_to_play.trick), course.action.card])
    return Trick(last_to_play.seats_in_trick(), cards, course.stage.winner)


def tricks_won(course: Course) -> tuple[int, ...]:
    """By seat, the tricks won so far by it and by those who count theirs with it."""
    midway = course.opening.midway
    won = list(midway.tricks_won) if midway else [0] * course.form.players
    stage = course.stage
    if not isinstance(stage, TrickPlay):
        return tuple(won)
    counted_with = stage.terms.counted_with
    for end in _trick_ends(course):
        assert isinstance(end.stage, TrickPlay)
        for seat in counted_with[end.stage.winner]:
            won[seat] += 1
    taker = stage.taker(course.action) if isinstance(course.action, Concede) else claimer(course)
    if taker is not None:
        for seat in counted_with[taker]:
            won[seat] += stage.tricks_left
    return tuple(won)


def voids(course: Course) -> tuple[tuple[Suit, ...], ...]:
    """By seat, the suits that it has failed to follow."""
    lacked: list[set[Suit]] = [set() for _ in course.form.seats]
    for before, seat, action, _ in followed_at_start(course.opening) + moves(course):
        if isinstance(before.stage, TrickPlay) and isinstance(action, Play):
            led = before.stage.led
            if led and not bit_of(action.card) & led.followers:
                lacked[seat].add(led.suit)
    return tuple(tuple(suit for suit in Suit if suit in suits) for suits in lacked)


def holding_sizes(course: Course) -> tuple[int, ...]:
    midway = course.opening.midway
    sizes = list(midway.holding_sizes) if midway else [course.form.tricks] * course.form.players
    for move in moves(course):
        if isinstance(move.action, ToTrick):
            sizes[move.seat] -= 1
        for transfer in move.after.transfers:
            if isinstance(transfer.source, int):
                sizes[transfer.source] -= transfer.count
            if isinstance(transfer.target, int):
                sizes[transfer.target] += transfer.count
    return tuple(sizes)


def outcome(course: Course) -> Outcome:
    """The outcome of a finished hand."""
    contract = course.contract
    if contract is None:
        return Outcome.REDEALT if isinstance(course.action, Redeal) else Outcome.THROWN_IN
    if offender(course) is not None:
        return Outcome.RENEGED
    won = makers_tricks(tricks_won(course), contract)
    if won == course.form.tricks or all_dropped(contract, course.form):
        return Outcome.MARCH
    return Outcome.MADE if won >= contract.target else Outcome.EUCHRED


def offender(course: Course) -> int | None:
    """The seat that ended the hand with a renege, if any did."""
    if course.before and isinstance(course.action, Renege):
        return course.before.turn
    return None


def claimer(course: Course) -> int | None:
    """The seat that ended the hand with a claim, if any did."""
    if course.before and isinstance(course.action, Claim):
        return course.before.turn
    return None


def is_unchosen(course: Course) -> bool:
    """Whether there is a trump that nobody chose, as can happen in Buck Euchre."""
    if not (course.contract and looks_unchosen(course.contract, course.form)):
        return False
    # A house rule may ask as little of a maker who did choose.
    return not any(isinstance(action, OrderUp | Call) for _, action in history(course))


def is_fulfilled(course: Course) -> bool:
    """Whether the makers of a finished hand did what they undertook, if anybody undertook it."""
    contract = course.contract
    form = course.form
    if contract is None or is_unchosen(course):
        return False
    reneged = offender(course)
    if reneged is None:
        return outcome(course) in (Outcome.MADE, Outcome.MARCH)
    if reneged in makers(contract, form):
        return False
    # A defender's renege concedes the hand, but in Buck Euchre it costs only the offender.
    return not form.offers_drop or tricks_won(course)[contract.maker] >= contract.target
