"""The error for a refused move, and the reasons that it can give."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import Any

from .._base.errors import EuchreError
from .._base.values import Named
from .actions import Action


class Reason(Named, StrEnum):
    """Why a move, an undo or a deal was refused.

    >>> Reason.MUST_FOLLOW_SUIT == "must_follow_suit"
    True
    """

    OUT_OF_TURN = auto()
    """Another seat is to act."""
    WRONG_PHASE = auto()
    """The hand asks for another kind of action now."""
    NOT_IN_RULES = auto()
    """These rules do not offer the action."""
    NOT_HELD = auto()
    """The seat does not hold the card."""
    MUST_FOLLOW_SUIT = auto()
    """The seat holds a card of the suit led."""
    NOT_A_RENEGE = auto()
    """The card given to `renege` is a legal one."""
    TURNED_DOWN = auto()
    """The up-card's suit cannot be called in round two."""
    DEALER_STUCK = auto()
    """The dealer may not pass."""
    MUST_GO_ALONE = auto()
    """The dealer's partner may order only alone."""
    MUST_HOLD_TRUMP = auto()
    """The seat holds no card of the suit that it names."""
    MUST_KEEP_UPCARD = auto()
    """The dealer may not discard the up-card."""
    CARDS_TOO_HIGH = auto()
    """The seat's cards are too good for going under, or for a redeal."""
    ALREADY_GONE_UNDER = auto()
    """Somebody has gone under in this deal."""
    BID_TOO_LOW = auto()
    """The bid is under the minimum, or does not beat the last."""
    CANNOT_BE_PARTNER = auto()
    """The maker holds the called card, knows that nobody does, or may not call a trump."""
    HOUSE_RULE = auto()
    """A `HouseRule` forbids the action, and the message has its words."""
    FALSE_CLAIM = auto()
    """The seat is not sure to win every trick that is left."""
    HAND_OVER = auto()
    """The hand has ended."""
    HAND_IN_PLAY = auto()
    """The next deal, or a change of dealer, must wait for this hand to end."""
    NEEDS_DEAL = auto()
    """The game is between hands."""
    GAME_OVER = auto()
    """The game has ended."""
    NOTHING_TO_UNDO = auto()
    """Nothing has happened yet."""
    STALE = auto()
    """The key is that of another position, as it is after a double tap or another seat's move."""


class IllegalAction(EuchreError):
    """A refused move, undo or deal.

    The message speaks to the seat that tried to act, and tells nothing that it does not know.

    >>> try:
    ...     apply(new_hand(seed=1), "call S")
    ... except IllegalAction as error:
    ...     error.reason, error.seat, error.action
    (Reason.WRONG_PHASE, 1, Call('S'))
    """

    __module__ = "euchre"

    reason: Reason
    """The rule that was broken."""
    seat: int | None
    """The seat that tried to act, if there is one."""
    action: Action | None
    """The refused action; ``None`` for an undo or a deal."""
    rule: Any
    """The `HouseRule` that refused, or ``None``."""

    def __init__(
        self,
        message: str,
        reason: Reason,
        seat: int | None = None,
        action: Action | None = None,
        rule: Any = None,
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.seat = seat
        self.action = action
        self.rule = rule

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.reason, self.seat, self.action), self.__dict__
