"""What a house rule is shown: a spectator's view, which objects if asked for what it lacks."""

from __future__ import annotations

from typing import Any, NoReturn

from .._actions.actions import Action, Bid, Moon
from .._base.errors import EuchreError
from .._cards.card import Card
from .._course.course import Course
from .._course.history import Trick
from .._states.game import GameView
from .._states.view import View

# To read these is not to ask how a hand went. The last is the note itself, which the asker reads.
_KNOWN_AT_THE_DEAL = "rules", "dealer", "upcard", "upcard_suit", "was_asked_for_result"


class ShownHand(View):
    """An empty holding would pass for a real one, and leave a rule silently dead."""

    __slots__ = ()

    @property
    def holding(self) -> NoReturn:
        raise EuchreError(
            "hand.holding is not shown to a house rule: to read the cards of the seat to act, "
            "write forbids_with(self, hand, action, holding)"
        )

    @property
    def scores(self) -> NoReturn:
        raise EuchreError(
            "hand.scores is not shown to a house rule: keep game.scores in a field, "
            "by writing before_deal(self, game)"
        )


class ShownGame(GameView):
    __slots__ = ()

    @property
    def hand(self) -> View | None:
        hand = super().hand
        return ShownHand(hand._course) if hand else None

    @property
    def hands(self) -> tuple[View, ...]:
        return tuple(ShownHand(hand._course) for hand in super().hands)


class UnbegunHand(ShownHand):
    """What a rule on the winners is shown while no hand has finished.

    It notes whether it was asked how the hand went, which excuses a rule that then fails.
    """

    __slots__ = ("was_asked_for_result",)

    def __init__(self, start: Course) -> None:
        super().__init__(start)
        self.was_asked_for_result = False

    def __getattribute__(self, name: str) -> Any:
        fact = super().__getattribute__(name)
        if not name.startswith("_") and name not in _KNOWN_AT_THE_DEAL:
            self.was_asked_for_result = True
        return fact


class NotImagined(BaseException):
    """A rule asked an imagined hand for what only a played one has.

    It is no `Exception`, so that a rule cannot catch it and answer from nothing.
    """


class ImaginedHand(ShownHand):
    """A finished hand that has a contract and a count of tricks, but no cards.

    It may go on from a real moment, whose up-card and bidding it then tells.
    """

    __slots__ = ("_real", "was_asked_for_history")

    def __init__(self, end: Course, real: Course | None) -> None:
        super().__init__(end)
        self._real = ShownHand(real) if real else None
        self.was_asked_for_history = False  # which lacks the moves that are still to come

    def _really(self, fact: str) -> View:
        if self._real is None:
            raise NotImagined(fact)
        return self._real

    @property
    def upcard(self) -> Card | None:
        return self._really("upcard").upcard if self._course.form.has_upcard else None

    @property
    def high_bid(self) -> tuple[int, Bid | Moon] | None:
        contract = self.contract
        form = self._course.form
        if not (contract and form.bids):
            return None
        trump = contract.trump if form.bids_name_trump else None
        bid = Moon(contract.calls, trump) if contract.moon else Bid(contract.target, trump)
        return contract.maker, bid

    @property
    def history(self) -> tuple[tuple[int, Action], ...]:
        self.was_asked_for_history = True
        return self._really("history").history

    @property
    def step(self) -> NoReturn:
        raise NotImagined("step")

    @property
    def tricks(self) -> tuple[Trick, ...]:
        if any(self.tricks_won):
            raise NotImagined("tricks")
        return ()

    @property
    def voids(self) -> NoReturn:
        raise NotImagined("voids")

    @property
    def unseen(self) -> NoReturn:
        raise NotImagined("unseen")
