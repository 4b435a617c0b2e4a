"""The actions that a recorded hand stands for, in the order in which the rules ask for them."""

from collections.abc import Iterator

import attrs

from ... import (
    Action,
    Call,
    Card,
    Decision,
    Discard,
    Give,
    GoAlone,
    GoUnder,
    Hidden,
    OrderUp,
    Pass,
    Phase,
    Play,
)
from ..._base.wording import counted
from ..._course.course import Course
from ..._rules.sizes import UNDER
from ..._stages.bidding import RoundOne
from ..._stages.exchanging import Preparing
from .._record import RecordedHand, Written, known


class Gap(Exception):
    """The record cannot be followed any further."""

    def __init__(self, words: str, seat: int | None = None) -> None:
        super().__init__(words)
        self.seat = seat  # at fault, if it is not the one to act


class Script:
    """Hands out a record's moves one at a time, as the course of the hand asks for them."""

    def __init__(self, hand: RecordedHand) -> None:
        self._bidding = hand._calls
        self._calls = list(reversed(hand._calls.calls))
        self._exchanges = list(hand._calls.exchanges)
        self._discard = hand._calls.discard
        self._leader = hand._tricks.leader
        self._tricks = list(hand._tricks.tricks)
        while self._tricks and not self._tricks[-1]:
            self._tricks.pop()
        self._cards: Iterator[Written] = iter(())
        self._trick = 0

    def next_action(self, course: Course) -> Action | None:
        """The move at this moment, or None where the record ends."""
        phase = course.phase
        if phase is Phase.BIDDING:
            action = self._go_under(course) or self._call()
        elif self._calls:
            raise Gap("the calls go on after the bidding has ended")
        elif phase is Phase.PREPARING:
            action = self._preparation(course)
        elif self._exchanges:
            seat = self._exchanges[0].receiver
            raise Gap(f"seat {seat} exchanges cards when no rule lets it", seat)
        else:
            if not self._trick:
                self._check_leftovers(course)
            action = self._play(course) if phase is Phase.PLAYING else None

        if action is None and self._trick < len(self._tricks):
            when = "after the hand has ended" if course.turn is None else "before trump is made"
            raise Gap(f"cards are played {when}")
        return action

    def _check_leftovers(self, course: Course) -> None:
        """Before the first lead, all that the record says of the bidding must have had its turn."""
        form, dealer = course.form, course.opening.dealer
        contract, defender = course.stage.contract, self._bidding.lone_defender
        # The format gives a lone defender a meaning only where the rules have one.
        may_defend = contract and contract.alone and form.rules.defend_alone != "never"
        if contract and may_defend and defender not in (None, contract.lone_defender):
            raise Gap(f"seat {defender} defends alone, but its side made trump", defender)
        is_ordered = OrderUp() in self._bidding.calls
        if (
            isinstance(self._discard, Card)
            and self._discard != course.opening.upcard
            and not is_ordered
        ):
            words = f"seat {dealer} discards {self._discard}, but the up-card was turned down"
            raise Gap(words, dealer)

    def _take(self, sender: int | None, receiver: int) -> tuple[Written, ...] | None:
        for exchange in self._exchanges:
            if exchange[:2] == (sender, receiver):
                self._exchanges.remove(exchange)
                return exchange.cards
        return None

    def _go_under(self, course: Course) -> Action | None:
        if not isinstance(course.stage, RoundOne):
            return None
        seat = course.stage.turn
        taken, under = self._take(None, seat), self._take(seat, seat)
        if taken is None and under is None:
            return None
        if any(cards and len(cards) != UNDER for cards in (taken, under)):
            raise Gap(f"seat {seat} goes under with other than three cards")
        cards = set(known(under or ()))
        return GoUnder(cards) if len(cards) == UNDER else Hidden("go under")

    def _call(self) -> Action | None:
        if not self._calls:
            return None
        call = self._calls.pop()
        if call is None:
            raise Gap("a call is not known, so the hand cannot be followed")
        if self._calls or not self._bidding.alone or not isinstance(call, OrderUp | Call):
            return call
        return attrs.evolve(call, alone=True)

    def _preparation(self, course: Course) -> Action | None:
        stage = course.stage
        assert isinstance(stage, Preparing)
        seat = stage.turn
        defender = self._bidding.lone_defender
        # A step that the record skips must have happened if anything later did.
        goes_on = bool(self._tricks or self._exchanges)
        goes_on |= defender is not None and stage.contract.lone_defender is None
        if stage.decision is Decision.DEFEND_ALONE:
            return GoAlone() if seat == defender else Pass() if goes_on else None

        cards: tuple[Written, ...] | None
        if not stage.form.has_upcard:  # a log's reader has split these into single cards
            cards = self._take(seat, stage.contract.maker)
        elif stage.transfers_at_start():  # the dealer has picked up
            cards = None if self._discard is None else (self._discard,)
        else:  # partner's best: the lone player's discard is written as a card passed back
            cards = self._take(seat, stage.form.partners_of(seat)[0])
        if cards is None and not goes_on:
            return None
        if cards and len(cards) > 1:
            raise Gap(f"seat {seat} passes {len(cards)} cards, but partner's best is one")
        kind = Give if stage.decision is Decision.GIVE else Discard
        if cards and isinstance(cards[0], Card):
            return kind(cards[0])
        return Hidden("give" if kind is Give else "discard")

    def _play(self, course: Course) -> Action | None:
        if course.stage.decision is Decision.LEAD:
            if self._trick == len(self._tricks):
                return None
            self._start_trick(course)
        card = next(self._cards, None)
        if isinstance(card, str):
            raise Gap(
                f"seat {course.turn}'s card is not known ({card}), so play cannot be followed"
            )
        return card and Play(card)

    def _start_trick(self, course: Course) -> None:
        assert course.stage.contract
        size = course.form.players - len(course.stage.contract.sitting_out)
        cards = self._tricks[self._trick]
        self._trick += 1
        if self._trick == 1 and self._leader not in (None, course.turn):
            raise Gap(
                f"seat {self._leader} leads out of turn, ahead of seat {course.turn}", self._leader
            )
        if len(cards) > size or (len(cards) < size and self._trick < len(self._tricks)):
            raise Gap(f"the trick has {counted(len(cards), 'card')}, but {size} seats are playing")
        self._cards = iter(cards)
