"""The actions that a recorded hand stands for, in the order in which the rules ask for them."""

from collections import deque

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
        self.seat = seat  # the seat at fault, if it is not the one to act


class Script:
    """Hands out a record's moves one at a time, as the course of the hand asks for them."""

    def __init__(self, hand: RecordedHand) -> None:
        self._bidding = hand._calls
        self._first_leader = hand._tricks.leader
        self._calls_left = deque(hand._calls.calls)
        self._exchanges_left = list(hand._calls.exchanges)
        self._tricks_left = deque(hand._tricks.tricks)
        while self._tricks_left and not self._tricks_left[-1]:
            self._tricks_left.pop()  # An empty trick at the end was never begun.
        self._cards_left: deque[Written] = deque()  # of the trick that is being played
        self._has_play_begun = False

    def next_action(self, course: Course) -> Action | None:
        """The move at this moment, or None where the record ends."""
        action = self._action_in_phase(course)
        if action is None and self._tricks_left:
            if course.turn is None:
                raise Gap("cards are played after the hand has ended")
            raise Gap("cards are played before trump is made")
        return action

    def _action_in_phase(self, course: Course) -> Action | None:
        """Each phase must use up its part of the record before the next one begins."""
        if course.phase is Phase.BIDDING:
            if going_under := self._going_under(course):
                return going_under
            return self._next_call()
        if self._calls_left:
            raise Gap("the calls go on after the bidding has ended")

        if course.phase is Phase.PREPARING:
            return self._preparation(course)
        if self._exchanges_left:
            seat = self._exchanges_left[0].receiver
            raise Gap(f"seat {seat} exchanges cards when no rule lets it", seat)
        if not self._has_play_begun:
            self._check_lone_defender(course)
            self._check_discard(course)

        if course.phase is Phase.PLAYING:
            return self._next_play(course)
        return None

    def _take_exchange(self, sender: int | None, receiver: int) -> tuple[Written, ...] | None:
        """Use up the first exchange between two places, if there is one, and give its cards."""
        for exchange in self._exchanges_left:
            if exchange.sender == sender and exchange.receiver == receiver:
                self._exchanges_left.remove(exchange)
                return exchange.cards
        return None

    # These are the moves of the bidding.

    def _going_under(self, course: Course) -> Action | None:
        """A seat goes under if the record has either half of the trade."""
        if not isinstance(course.stage, RoundOne):
            return None
        seat = course.stage.turn
        taken = self._take_exchange(sender=None, receiver=seat)
        laid = self._take_exchange(sender=seat, receiver=seat)
        if taken is None and laid is None:
            return None
        for cards in (taken, laid):
            if cards and len(cards) != UNDER:
                raise Gap(f"seat {seat} goes under with other than three cards")
        identified = set(known(laid)) if laid else set()
        if len(identified) == UNDER:
            return GoUnder(identified)
        return Hidden("go under")

    def _next_call(self) -> Action | None:
        if not self._calls_left:
            return None
        call = self._calls_left.popleft()
        if call is None:
            raise Gap("a call is not known, so the hand cannot be followed")
        is_last = not self._calls_left
        if is_last and self._bidding.alone and isinstance(call, OrderUp | Call):
            return attrs.evolve(call, alone=True)
        return call

    # These are the moves between the making of trump and the first lead.

    def _preparation(self, course: Course) -> Action | None:
        stage = course.stage
        assert isinstance(stage, Preparing)
        if stage.decision is Decision.DEFEND_ALONE:
            return self._defending(stage)
        return self._parting(stage)

    def _goes_on_after(self, stage: Preparing) -> bool:
        """Whether the record has a later move. If so, any step that it skips must have happened."""
        if self._tricks_left or self._exchanges_left:
            return True
        has_lone_defender = self._bidding.lone_defender is not None
        return has_lone_defender and stage.contract.lone_defender is None

    def _defending(self, stage: Preparing) -> Action | None:
        if stage.turn == self._bidding.lone_defender:
            return GoAlone()
        if self._goes_on_after(stage):
            return Pass()
        return None

    def _parting(self, stage: Preparing) -> Action | None:
        """A gift or a discard, which is hidden unless the record identifies its card."""
        cards = self._take_cards_parted_with(stage)
        if cards is None and not self._goes_on_after(stage):
            return None
        if cards and len(cards) > 1:
            raise Gap(f"seat {stage.turn} passes {len(cards)} cards, but partner's best is one")
        identified = known(cards) if cards else ()
        if stage.decision is Decision.GIVE:
            return Give(identified[0]) if identified else Hidden("give")
        return Discard(identified[0]) if identified else Hidden("discard")

    def _take_cards_parted_with(self, stage: Preparing) -> tuple[Written, ...] | None:
        """What the record says that the seat gives or discards, or None if it does not say."""
        seat = stage.turn
        if not stage.form.has_upcard:
            # The reader of a Bid Euchre log sends each such card to the maker by itself.
            return self._take_exchange(seat, stage.contract.maker)
        has_picked_up = bool(stage.transfers_at_start())
        if has_picked_up:
            discard = self._bidding.discard
            return None if discard is None else (discard,)
        # This is partner's best, where the lone player's discard is written as a card passed back.
        partner = stage.form.partners_of(seat)[0]
        return self._take_exchange(seat, partner)

    def _check_lone_defender(self, course: Course) -> None:
        """By the first lead, a seat that is said to defend alone must have had its turn to."""
        contract = course.stage.contract
        defender = self._bidding.lone_defender
        if contract is None or defender is None:
            return
        # The format gives a lone defender a meaning only where the rules have one.
        may_defend_alone = contract.alone and course.form.rules.defend_alone != "never"
        if may_defend_alone and defender != contract.lone_defender:
            raise Gap(f"seat {defender} defends alone, but its side made trump", defender)

    def _check_discard(self, course: Course) -> None:
        """A dealer who picked nothing up discards nothing, though a record may name the up-card."""
        discard = self._bidding.discard
        if not isinstance(discard, Card) or discard == course.opening.upcard:
            return
        if OrderUp() not in self._bidding.calls:
            dealer = course.opening.dealer
            raise Gap(f"seat {dealer} discards {discard}, but the up-card was turned down", dealer)

    # These are the moves of trick play.

    def _next_play(self, course: Course) -> Action | None:
        if course.stage.decision is Decision.LEAD:
            if not self._tricks_left:
                return None
            self._begin_trick(course)
        if not self._cards_left:
            return None
        card = self._cards_left.popleft()
        if not isinstance(card, Card):
            raise Gap(
                f"seat {course.turn}'s card is not known ({card}), so play cannot be followed"
            )
        return Play(card)

    def _begin_trick(self, course: Course) -> None:
        if not self._has_play_begun:
            self._check_first_leader(course)
        self._has_play_begun = True

        assert course.stage.contract
        playing = course.form.players - len(course.stage.contract.sitting_out)
        cards = self._tricks_left.popleft()
        may_be_unfinished = not self._tricks_left
        if len(cards) > playing or (len(cards) < playing and not may_be_unfinished):
            raise Gap(
                f"the trick has {counted(len(cards), 'card')}, but {playing} seats are playing"
            )
        self._cards_left = deque(cards)

    def _check_first_leader(self, course: Course) -> None:
        leader = self._first_leader
        if leader is not None and leader != course.turn:
            raise Gap(f"seat {leader} leads out of turn, ahead of seat {course.turn}", leader)
