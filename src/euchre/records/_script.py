"""The actions that a recorded hand stands for, in the order in which the rules ask for them."""

from collections.abc import Iterator

import attrs

from .._actions import UNDER, Action, Discard, Give, GoAlone, GoUnder, Hidden, OrderUp, Pass, Play
from .._arguments import counted
from .._cards import Card
from .._preparing import Defending, Giving, PickingUp
from .._seats import partner_of
from .._stage import Phase
from .._table import Table
from .._turn_up import RoundOne
from ._record import RecordedHand, Written, known


class Gap(Exception):
    """The record cannot be followed any further."""

    def __init__(self, words: str, seat: int | None = None) -> None:
        super().__init__(words)
        self.seat = seat  # at fault, if it is not the one to act


class Script:
    """Hands out a record's moves one at a time, for the tables that they lead to."""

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

    def next_action(self, table: Table) -> Action | None:
        """The move at this table, or None where the record ends."""
        phase = Phase.OVER if table.turn is None else table._stage.phase
        if phase is Phase.BIDDING:
            action = self._go_under(table) or self._call()
        elif self._calls:
            raise Gap("the calls go on after the bidding has ended")
        elif phase is Phase.PREPARING:
            action = self._preparation(table)
        elif self._exchanges:
            seat = self._exchanges[0].receiver
            raise Gap(f"seat {seat} exchanges cards when no rule lets it", seat)
        else:
            if not self._trick:
                self._check_leftovers(table)
            action = self._play(table) if phase is Phase.PLAYING else None

        if action is None and self._trick < len(self._tricks):
            when = "after the hand has ended" if table.is_over else "before trump is made"
            raise Gap(f"cards are played {when}")
        return action

    def _check_leftovers(self, table: Table) -> None:
        """Before the first lead, all that the record says of the bidding must have had its turn."""
        rules, dealer, upcard = table._stage.setting
        contract, defender = table._stage.contract, self._bidding.lone_defender
        # The format gives a lone defender a meaning only where the rules have one.
        may_defend = contract and contract.alone and rules.defend_alone != "never"
        if contract and may_defend and defender not in (None, contract.lone_defender):
            raise Gap(f"seat {defender} defends alone, but its side made trump", defender)
        is_ordered = OrderUp() in self._bidding.calls
        if isinstance(self._discard, Card) and self._discard != upcard and not is_ordered:
            words = f"seat {dealer} discards {self._discard}, but the up-card was turned down"
            raise Gap(words, dealer)

    def _take(self, sender: int | None, receiver: int) -> tuple[Written, ...] | None:
        for exchange in self._exchanges:
            if exchange[:2] == (sender, receiver):
                self._exchanges.remove(exchange)
                return exchange.cards
        return None

    def _go_under(self, table: Table) -> Action | None:
        if not isinstance(table._stage, RoundOne):
            return None
        seat = table._stage.seat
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
        if self._calls or not self._bidding.alone or isinstance(call, Pass):
            return call
        return attrs.evolve(call, alone=True)

    def _preparation(self, table: Table) -> Action | None:
        stage, seat = table._stage, table._stage.seat
        defender = self._bidding.lone_defender
        assert stage.contract
        # A step that the record skips must have happened if anything later did.
        goes_on = bool(self._tricks or self._exchanges)
        goes_on |= defender is not None and stage.contract.lone_defender is None
        if isinstance(stage, Defending):
            return GoAlone() if seat == defender else Pass() if goes_on else None

        cards: tuple[Written, ...] | None
        if isinstance(stage, PickingUp):
            cards = None if self._discard is None else (self._discard,)
        else:  # partner's best: the lone player's discard is written as a card passed back
            cards = self._take(seat, partner_of(seat))
        if cards is None and not goes_on:
            return None
        if cards and len(cards) > 1:
            raise Gap(f"seat {seat} passes {len(cards)} cards, but partner's best is one")
        kind = Give if isinstance(stage, Giving) else Discard
        if cards and isinstance(cards[0], Card):
            return kind(cards[0])
        return Hidden("give" if kind is Give else "discard")

    def _play(self, table: Table) -> Action | None:
        if table._lead is None:
            if self._trick == len(self._tricks):
                return None
            self._start_trick(table)
        card = next(self._cards, None)
        if isinstance(card, str):
            raise Gap(f"seat {table.turn}'s card is not known ({card}), so play cannot be followed")
        return card and Play(card)

    def _start_trick(self, table: Table) -> None:
        assert table._stage.contract
        size = table._stage.setting.rules.players - len(table._stage.contract.sitting_out)
        cards = self._tricks[self._trick]
        self._trick += 1
        if self._trick == 1 and self._leader not in (None, table.turn):
            raise Gap(
                f"seat {self._leader} leads out of turn, ahead of seat {table.turn}", self._leader
            )
        if len(cards) > size or (len(cards) < size and self._trick < len(self._tricks)):
            raise Gap(f"the trick has {counted(len(cards), 'card')}, but {size} seats are playing")
        self._cards = iter(cards)
