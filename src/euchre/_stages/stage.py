"""A hand is a chain of stages, each of them one decision that a seat is asked for.

A stage holds public facts only, so a hand, a view and a transcript go through the same ones.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from typing import ClassVar, NamedTuple

from .._actions.actions import (
    DISCARDING,
    GIVING,
    GOING_UNDER,
    Action,
    Call,
    CallPartner,
    Discard,
    Drop,
    EarlyEnd,
    Give,
    GoAlone,
    Hidden,
    OrderUp,
    Pass,
    Play,
    Redeal,
    Stay,
    ToTrick,
    verb_of,
)
from .._actions.on_cards import ways_to_lay
from .._actions.parsing import Misreading
from .._actions.refusal import Reason
from .._actions.speech import Actions, as_bidding, heard
from .._base.values import Named
from .._cards.card import Card, CardLike, NoTrump, Suit, Trump
from .._cards.masks import Mask
from .._cards.tables import Standing
from .._rules.form import Form
from .._rules.rules import Rules
from .contract import Contract
from .transfer import Transfer


class Phase(Named, StrEnum):
    """How far a hand has come.

    >>> new_hand(seed=1).phase
    Phase.BIDDING
    """

    BIDDING = auto()
    """Trump is not yet made."""
    PREPARING = auto()
    """Discards, gifts and decisions to go alone, between making trump and the first lead."""
    PLAYING = auto()
    """The tricks."""
    OVER = auto()
    """Played out, thrown in or ended early."""


class Decision(Named, StrEnum):
    """What the seat to move is asked.

    >>> apply(new_hand(seed=1), "order").decision
    Decision.DISCARD
    """

    ORDER = auto()
    """Whether to order the up-card, in round one."""
    CALL = auto()
    """Whether to name another trump, in round two."""
    BID = auto()
    """Whether to bid, in an auction."""
    NAME_TRUMP = auto()
    """Which trump to name, after winning an auction or as a blind dealer."""
    DISCARD = auto()
    """Which card to lay away."""
    GIVE = auto()
    """Which card to hand to a partner who plays alone."""
    GO_ALONE = auto()
    """Whether to go alone, after a blind call."""
    DEFEND_ALONE = auto()
    """Whether to defend alone."""
    STAY = auto()
    """Whether to stay or drop, in Buck Euchre."""
    LEAD = auto()
    """Which card to lead to a trick."""
    FOLLOW = auto()
    """Which card to play to a trick that has begun."""
    CALL_PARTNER = auto()
    """Which card to call, whose holder is then the maker's partner."""


class Setting(NamedTuple):
    """What the stages of one hand have in common.

    The rank of the up-card is left out, so that six times as many hands can share each stage.
    """

    form: Form
    dealer: int
    turned: Suit | None  # the suit that the up-card offers


class Midway(NamedTuple):
    """All that is public at the start of an endgame, which has no past."""

    contract: Contract
    leader: int
    tricks_won: tuple[int, ...]
    trick: tuple[Card, ...]  # the cards on the table, from the leader's
    played: tuple[Card, ...]  # the others that everybody saw go
    holding_sizes: tuple[int, ...]


class Objection(NamedTuple):
    """A broken rule, in words that follow "seat 2"."""

    reason: Reason
    words: str


class Demand(NamedTuple):
    """A rule about the mover's holding."""

    objection: Objection
    none_of: Mask = 0
    at_least: tuple[tuple[int, Mask], ...] = ()  # so many of these cards
    test: Callable[[Mask], bool] | None = None  # for what masks cannot say, as a house rule may ask

    @property
    def is_hopeless(self) -> bool:
        """Whether no holding could meet it."""
        return any(not cards for _, cards in self.at_least)

    def is_met(self, holding: Mask) -> bool:
        if holding & self.none_of:
            return False
        for count, cards in self.at_least:
            if (holding & cards).bit_count() < count:
                return False
        return self.test is None or self.test(holding)


class Offer(NamedTuple):
    """What a stage has no objection to."""

    spoken: tuple[Action, ...]
    face_down: Hidden | None
    demands: dict[Action, Demand]  # of those that make one


# Every action that is no bid and names no card, in the order in which `legal_actions` lists them.
SPOKEN: tuple[Action, ...] = (
    Pass(),
    OrderUp(),
    OrderUp(alone=True),
    *(Call(trump, alone) for trump in (*Suit, *NoTrump) for alone in (False, True)),
    GoAlone(),
    Redeal(),
    Stay(),
    Drop(),
)


class Stage:
    """One decision. A kind of stage states its rules in `objection`, `demand` and `after`.

    Both the list of legal actions and each refusal are derived from those. Hands share their
    stages, so a stage never changes.
    """

    __slots__ = ("_offer", "contract", "form", "is_plain_play", "seat", "setting")

    phase: ClassVar[Phase]
    decision: ClassVar[Decision]
    task: ClassVar[str]  # what the seat is to do, in words that follow "to"
    bare_card: ClassVar[type[Play | Discard | Give | CallPartner]] = Play  # what a card alone means
    shows_upcard: ClassVar[bool] = False  # the up-card lies face up
    is_blind: ClassVar[bool] = False  # the seat has not looked at its cards
    minds_laid: ClassVar[bool] = False  # a holding counts here with the cards that it laid away
    midway: Midway | None = None  # how things stood, if the hand began here in mid-play

    def __init__(self, setting: Setting, seat: int, contract: Contract | None = None) -> None:
        self.setting = setting
        self.form = setting.form
        # Whether the legal actions are just the cards that `playable` gives.
        self.is_plain_play = self.phase is Phase.PLAYING and self.form.has_plain_tricks
        self.seat = seat
        self.contract = contract
        self._offer: Offer | None = None  # once it has been asked for

    @property
    def rules(self) -> Rules:
        return self.form.rules

    @property
    def likely_contract(self) -> Contract | None:
        """The contract, or else that of the highest bid, in spades if it names no trump."""
        return self.contract

    def objection(self, action: Action) -> Objection | None:
        """Why an action is refused whatever the seat holds, if it is."""
        return Objection(
            Reason.WRONG_PHASE, f"cannot {_deed(action)} now (it is time to {self.task})"
        )

    def demand(self, action: Action, led: Standing | None = None) -> Demand | None:
        """What the seat must hold for an action, beyond the cards that the action names.

        `led` is the first card of the trick, if one is in progress.
        """
        return None

    def barred(self, upcard: Mask) -> Mask:
        """The cards that the seat may not lay face down, or call."""
        return 0

    def why_barred(self, action: Action) -> Objection:
        raise NotImplementedError

    def after(self, action: Action) -> Stage:
        """The next stage. Cards that move face down arrive here as `Hidden`."""
        raise NotImplementedError

    def transfers_at_start(self) -> tuple[Transfer, ...]:
        """The cards that the seat is handed before it decides."""
        return ()

    def transfers(self, action: Action) -> tuple[Transfer, ...]:
        """The cards that an action moves."""
        return ()

    def choices(self, holding: Mask, upcard: Mask, led: Standing | None) -> tuple[Action, ...]:
        """The actions that this stage allows to a seat with this holding."""
        spoken, hidden, demands = self._offer or self.offer()
        if demands:
            spoken = tuple([a for a in spoken if a not in demands or demands[a].is_met(holding)])
            hidden = None if hidden in demands and not demands[hidden].is_met(holding) else hidden
        if hidden:
            ways = ways_to_lay(hidden, holding & ~self.barred(upcard))
            return spoken + ways if spoken else ways
        return spoken

    def listed(self, actions: tuple[Action, ...]) -> Actions:
        """Actions as a caller gets them, whose ``in`` reads words as this stage hears them."""
        if self.phase is not Phase.BIDDING:
            return Actions(actions)
        return as_bidding(actions, self.setting.turned, self.decision is Decision.ORDER)

    def bare_card_for(self, is_own: bool) -> Callable[[CardLike], Action]:
        """If a view's user forgets another seat's discard, the lead must not be taken for it."""
        return Play if self.bare_card in (Discard, Give) and not is_own else self.bare_card

    def hears(self, given: object, bare_card: Callable[[CardLike], Action]) -> Action | Misreading:
        """The action that a caller means here by an action, a card or text."""
        is_round_one = self.phase is Phase.BIDDING and self.decision is Decision.ORDER
        trump = self.contract.trump if self.contract else None
        return heard(given, bare_card, self.setting.turned, is_round_one, trump)

    def sayable(self) -> Iterable[Action]:
        """The actions without cards that might be legal here, in order."""
        return SPOKEN

    def offer(self) -> Offer:
        if self._offer is None:
            spoken = tuple(action for action in self.sayable() if not self.objection(action))
            hidden = [
                kind for kind in (DISCARDING, GIVING, GOING_UNDER) if not self.objection(kind)
            ]
            demands = {a: need for a in (*spoken, *hidden) if (need := self.demand(a))}
            self._offer = Offer(self.listed(spoken), next(iter(hidden), None), demands)
        return self._offer


class Unplayed(Stage):
    """The end of a hand with no tricks: nobody made trump, or nobody stayed against the maker."""

    phase = Phase.OVER


def _deed(action: Action) -> str:
    if isinstance(action, EarlyEnd) and not isinstance(action, ToTrick):
        return verb_of(action)
    if isinstance(action, CallPartner):
        return f"call {action.card} for a partner"
    return "say 'alone'" if isinstance(action, GoAlone) else str(action)


def not_in_rules(action: Action, why: str) -> Objection:
    return Objection(Reason.NOT_IN_RULES, f"cannot {_deed(action)} ({why})")


def objection_to_trump(action: Action, trump: Trump, form: Form) -> Objection | None:
    if trump in form.trumps:
        return None
    return not_in_rules(action, f"{'low_' * (trump is NoTrump.LOW)}no_trump is off")


STUCK = Objection(Reason.DEALER_STUCK, "is the dealer and may not pass (stick the dealer)")
