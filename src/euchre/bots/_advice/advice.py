"""An action, with the reason for it."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import final

import attrs

from ... import Action
from ..._base.values import Named, Value


class AdviceKind(Named, StrEnum):
    """The idea behind some `Advice`, for a game that words or translates it itself.

    >>> advise(new_view("JH JD AH KH AS", seat=1, upcard="9H")).kind
    AdviceKind.GO_ALONE
    """

    FORCED = auto()
    """There is no real choice."""
    STRONG_ENOUGH = auto()
    """The cards are good enough to make trump, to bid or to stay."""
    TOO_WEAK = auto()
    """They are not."""
    BETTER_TO_WAIT = auto()
    """They would do, but passing promises more."""
    LEAST_BAD = auto()
    """They are doubtful, but passing is barred or would cost more."""
    GO_ALONE = auto()
    """Playing alone, or shooting the moon, is worth its risk."""
    FRESH_CARDS = auto()
    """A redeal or the kitty should give better cards."""
    STRONGEST_PARTNER = auto()
    """The card is called because its holder should be of most help."""
    SHORT_A_SUIT = auto()
    """It is the last card of a side suit, which can then be trumped."""
    LEAST_NEEDED = auto()
    """The card is discarded, or played to a lost trick, because the others are of more use."""
    HELP_PARTNER = auto()
    """The card is given or led for a partner's sake."""
    DRAW_TRUMPS = auto()
    """A trump is led to take the opponents' trumps from them."""
    CASH_WINNER = auto()
    """A card is led that no opponent can beat in its suit."""
    SET_UP_WINNER = auto()
    """A high card is led to win, or else to drive a better one out."""
    GIVE_UP_LOSER = auto()
    """A loser is led to keep better cards for later."""
    WIN_CHEAPLY = auto()
    """It is the lowest card that beats what has been played."""
    WIN_HIGH = auto()
    """A higher card than is needed so far takes the trick."""
    OVERTAKE = auto()
    """The trick is taken over from a partner."""
    PARTNER_IS_WINNING = auto()
    """A partner has the trick so far, so nothing more is spent on it."""
    HOLD_BACK = auto()
    """A card could take the trick, but is worth more later."""


@final
@attrs.frozen
class Advice(Value):
    """What `advise` suggests."""

    action: Action
    """A legal action."""
    reason: str
    """Why it is good, in a player's words."""
    kind: AdviceKind = AdviceKind.FORCED
    """The idea of that reason, without the words."""
    chance: float | None = None
    """The chance that the reason quotes, or ``None``. Of two percentages, it is the first."""
