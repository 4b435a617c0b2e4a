"""The tricks of a hand, and what they show."""

from __future__ import annotations

from functools import lru_cache
from typing import final

import attrs

from .._actions.actions import Concede, Play
from .._base.values import Pictured
from .._cards.card import Card, Cards, Suit, as_cards
from .._cards.masks import bit_of
from .._stages.trick_play import Resumed, TrickPlay
from .course import Course, followed_at_start, moves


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


def trick_ends(course: Course) -> list[Course]:
    """The course as each finished trick ended."""
    ends = []
    while (before := course.before) and before.played:
        if course.led is None and course.played:
            ends.append(course)
        course = before
    return ends[::-1]


@lru_cache(maxsize=32)  # a house rule may look through the tricks for each card that is held
def trick_at(course: Course) -> Trick:
    """The trick to which the last card was played."""
    seats: list[int] = []
    cards: list[Card] = []
    winner = course.winner
    while (before := course.before) and (course.led or not cards):
        play = course.action
        assert before.turn is not None and type(play) is Play
        seats.append(before.turn)
        cards.append(play.card)
        course = before
    if course.led and isinstance(stage := course.stage, Resumed):  # it began before the endgame
        seats += stage.seats[-2::-1]
        cards += stage.midway.trick[::-1]
    return Trick(tuple(seats[::-1]), Cards(cards[::-1]), winner)


def tricks_won(course: Course) -> tuple[int, ...]:
    """By seat, the tricks won so far by it and by those who count theirs with it."""
    stage = course.stage
    won = list(stage.midway.tricks_won) if stage.midway else [0] * stage.form.players
    if isinstance(stage, TrickPlay):
        for end in trick_ends(course):
            for seat in stage.counted_with[end.winner]:
                won[seat] += 1
        if isinstance(course.action, Concede) and course.before:
            for seat in stage.takers(course.action):
                won[seat] += stage.form.tricks - course.before.played // stage.trick_size
    return tuple(won)


def voids(course: Course) -> tuple[tuple[Suit, ...], ...]:
    """By seat, the suits that it has failed to follow."""
    shown: list[set[Suit]] = [set() for _ in course.stage.form.seats]
    for before, seat, play, _ in *followed_at_start(course), *moves(course):
        if before.led and type(play) is Play and not bit_of(play.card) & before.led.followers:
            shown[seat].add(before.led.suit)
    return tuple([tuple(sorted(suits, key=_SUITS.index)) for suits in shown])


_SUITS = tuple(Suit)
