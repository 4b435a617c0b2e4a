"""A hand is a chain of stages, each of them one decision that one seat is asked for.

A stage is a value that holds public facts only, so a hand, a view and a record of play all go
through the same ones.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

import attrs

from .._actions.actions import (
    Action,
    Call,
    CallPartner,
    Claim,
    Concede,
    Drop,
    GoAlone,
    Hidden,
    OnCard,
    OrderUp,
    Pass,
    Play,
    Redeal,
    Stay,
)
from .._actions.base import verb_of
from .._actions.choices import Choices, Laid, StageChoices
from .._actions.refusal import Reason
from .._base.values import Named
from .._cards.card import Card, NoTrump, Suit, Trump
from .._cards.masks import Mask
from .._rules.form import Form
from .._rules.house_settings import named
from .contract import Contract

F = TypeVar("F", bound=Callable[..., Any])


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


class Objection(NamedTuple):
    """A broken rule, in words that follow "seat 2"."""

    reason: Reason
    words: str
    rule: Any = None  # the house rule, if it is one
    method: str = ""  # by which that objected

    @property
    def in_full(self) -> str:
        """The words for a developer, who needs to know which house rule spoke."""
        return f"{self.words} ({named(self.rule, self.method)})" if self.rule else self.words


class Demand(NamedTuple):
    """What an action asks of the mover's cards, and the objection if they fall short."""

    objection: Objection
    none_of: Mask = 0  # the seat must hold none of these
    none_laid: Mask = 0  # and must have laid none of these face down
    at_least: tuple[tuple[int, Mask], ...] = ()  # it must hold so many of these
    test: Callable[[Mask], bool] | None = None  # for what masks cannot say, as a house rule may ask

    @property
    def is_hopeless(self) -> bool:
        """Whether no holding could meet it."""
        return any(not cards for _, cards in self.at_least)

    def is_met(self, holding: Mask, laid: Mask = 0) -> bool:
        if holding & self.none_of or laid & self.none_laid:
            return False
        for count, cards in self.at_least:
            if (holding & cards).bit_count() < count:
                return False
        return self.test is None or self.test(holding)


def hopeless(objection: Objection) -> Demand:
    """A demand that no holding meets."""
    return Demand(objection, at_least=((1, 0),))


class Pile(Enum):
    """Where cards lie when nobody holds them."""

    UPCARD = auto()
    KITTY = auto()
    DISCARDS = auto()


@attrs.frozen
class Transfer:
    """Cards that change place outside a trick: a pick-up, a discard, a gift or a widow.

    That they move is public, and this says no more. From a seat they are the cards that its action
    names, and from the kitty they are its top ones. The transfers of one move happen at once.
    """

    source: int | Pile  # a seat or a pile
    target: int | Pile
    count: int
    seen_by: Collection[int]  # the seats that see which cards they are


class Stage:
    """One decision. A kind of stage states its rules in `objection`, `demand` and `after`."""

    __slots__ = ()

    phase: ClassVar[Phase]
    task: ClassVar[str]  # what the seat is to do, in words that follow "to"
    bare_card: ClassVar[OnCard] = Play  # what a card alone means
    answers: ClassVar[tuple[str, ...]] = ()  # those of the parser's `ANSWERS` that fit here
    is_round_one: ClassVar[bool] = False
    shows_upcard: ClassVar[bool] = False  # the up-card lies face up
    is_blind: ClassVar[bool] = False  # the seat has not looked at its cards

    @property
    def form(self) -> Form:
        raise NotImplementedError

    @property
    def turn(self) -> int | None:
        """The seat that is asked, or None if the hand is over."""
        return None

    @property
    def decision(self) -> Decision | None:
        return None

    @property
    def contract(self) -> Contract | None:
        return None

    @property
    def trump(self) -> Trump | None:
        return self.contract.trump if self.contract else None

    @property
    def turned(self) -> Suit | None:
        """The suit that the up-card offers, while that matters."""
        return None

    @property
    def hidden_action(self) -> Hidden | None:
        """The way in which the seat may lay cards face down here, if there is one."""
        return None

    def objection(self, action: Action) -> Objection | None:
        """Why an action is refused whatever the seat holds, if it is."""
        words = f"cannot {_deed(action)} now (it is time to {self.task})"
        return Objection(Reason.WRONG_PHASE, words)

    def demand(self, action: Action) -> Demand | None:
        """What the seat must hold for an action, beyond the cards that the action names."""
        return None

    def after(self, action: Action) -> Stage:
        """The next stage. Cards that move face down arrive here as `Hidden`."""
        raise NotImplementedError

    def choices(self, holding: Mask, laid: Laid, upcard: Card | None) -> Choices:
        """What a seat with these cards may do: all that meets no objection and fails no demand."""
        spoken, demands = offer_of(self)
        if not demands:
            return spoken
        unmet = [action for action, demand in demands if not demand.is_met(holding)]
        return self.as_choices(action for action in spoken if action not in unmet)

    def sayable(self) -> Iterable[Action]:
        """The actions that might be legal here, apart from those that part with a card."""
        return _SPOKEN

    def barred(self, upcard: Card | None) -> Mask:
        """The cards that the seat may not lay face down, or call."""
        return 0

    def why_barred(self, action: Action) -> Objection:
        raise NotImplementedError

    def transfers_at_start(self) -> tuple[Transfer, ...]:
        """The cards that the seat is handed before it decides."""
        return ()

    def transfers(self, action: Action) -> tuple[Transfer, ...]:
        """The cards that an action moves."""
        return ()

    def with_contract(self, contract: Contract) -> Stage:
        """The same stage under another contract, as when a house rule sets the target."""
        raise NotImplementedError

    def as_choices(self, actions: Iterable[Action]) -> Choices:
        """Actions as a caller gets them, whose ``in`` reads words as this stage hears them."""
        if self.turned or self.answers:
            return StageChoices(actions, self)
        return Choices(actions)

    def bare_card_for(self, is_own: bool) -> OnCard:
        """What a card alone means in the viewer's own move, or else in another seat's.

        Nobody sees another seat's discard. So a card given at that moment is a lead that came too
        soon, and is read as a play in order to be refused.
        """
        if is_own or self.bare_card is CallPartner:
            return self.bare_card
        return Play


class Setting(NamedTuple):
    """What the stages before the first lead have in common.

    The rank of the up-card is left out, so that six times as many hands have equal stages.
    """

    form: Form
    dealer: int
    turned: Suit | None  # the suit that the up-card offers


@attrs.frozen(cache_hash=True)
class BeforePlay(Stage):
    """A decision before the first lead."""

    setting: Setting
    turn: int

    @property
    def form(self) -> Form:
        return self.setting.form

    @property
    def turned(self) -> Suit | None:
        return self.setting.turned


@attrs.frozen(cache_hash=True)
class Unplayed(Stage):
    """The end of a hand with no tricks: nobody made trump, or nobody stayed against the maker."""

    phase = Phase.OVER

    form: Form
    contract: Contract | None = None


# Every action that is no bid and names no card, in the order in which `legal_actions` lists them.
_SPOKEN: tuple[Action, ...] = (
    Pass(),
    OrderUp(),
    OrderUp(alone=True),
    *(Call(trump, alone) for trump in (*Suit, *NoTrump) for alone in (False, True)),
    GoAlone(),
    Redeal(),
    Stay(),
    Drop(),
)


class Offer(NamedTuple):
    """What a stage has no objection to, and what some of those actions demand."""

    spoken: Choices
    demands: tuple[tuple[Action, Demand], ...]


@lru_cache(maxsize=4096)
def offer_of(stage: Stage) -> Offer:
    spoken = stage.as_choices(action for action in stage.sayable() if not stage.objection(action))
    demands = [(action, demand) for action in spoken if (demand := stage.demand(action))]
    return Offer(spoken, tuple(demands))


def remembered(after: F) -> F:
    """Hands that are bid alike go through equal stages, so what follows each is worked out once."""
    return cast(F, lru_cache(maxsize=2048)(after))


def _deed(action: Action) -> str:
    """An action in words that follow "cannot"."""
    if isinstance(action, Concede | Claim):
        return verb_of(action)
    if isinstance(action, CallPartner):
        return f"call {action.card} for a partner"
    if isinstance(action, GoAlone):
        return "say 'alone'"
    return str(action)


def not_in_rules(action: Action, why: str) -> Objection:
    return Objection(Reason.NOT_IN_RULES, f"cannot {_deed(action)} ({why})")


def objection_to_trump(action: Action, trump: Trump, form: Form) -> Objection | None:
    if trump in form.trumps:
        return None
    option = "low_no_trump" if trump is NoTrump.LOW else "no_trump"
    return not_in_rules(action, f"{option} is off")


STUCK = Objection(Reason.DEALER_STUCK, "is the dealer and may not pass (stick the dealer)")
