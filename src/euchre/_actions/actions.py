"""What a player can do, and how each action is written."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal, TypeAlias, cast, final, get_args

import attrs

from .._base.arguments import exact_text, instance, within
from .._base.errors import EuchreError
from .._base.wording import quoted
from .._cards.card import (
    ALL_CARDS,
    Card,
    CardsLike,
    Trump,
    as_card,
    as_trump,
    in_deck_order,
    spell,
    trump_or_none,
)
from .._rules.sizes import MOST_CALLS, MOST_PLAYERS, MOST_TRICKS, UNDER
from . import base
from .base import EarlyEnd

HiddenKind: TypeAlias = Literal["discard", "give", "go under"]


def _alone(alone: bool) -> bool:
    return instance(alone, bool, "alone")


def _seat(seat: int) -> int:
    return within(seat, "seat", 0, MOST_PLAYERS - 1)


def _tricks(tricks: int) -> int:
    return within(tricks, "a bid", 1, MOST_TRICKS)


def _calls(calls: int) -> int:
    return within(calls, "the number of cards called for", 0, MOST_CALLS)


def _under(cards: CardsLike) -> tuple[Card, ...]:
    under = in_deck_order(cards)
    if len(under) != UNDER or len(set(under)) != UNDER:
        raise EuchreError(f"going under takes three different cards, not {quoted(spell(under))}")
    return under


def _shown(cards: CardsLike) -> tuple[Card, ...]:
    shown = in_deck_order(cards)
    within(len(shown), "the number of cards in a claim", 1, MOST_TRICKS)
    return shown


def _kind(kind: str) -> HiddenKind:
    if instance(kind, str, "kind") in get_args(HiddenKind):
        return cast("HiddenKind", exact_text(kind))
    raise EuchreError(f"a hidden action is 'discard', 'give' or 'go under', not {quoted(kind)}")


@final
@attrs.frozen(eq=False)
class Pass(base.Action):
    """Decline to order, call, bid or go alone: ``pass``."""

    def _written(self) -> str:
        return "pass"


@final
@attrs.frozen(eq=False, repr=False)
class OrderUp(base.Action):
    """Make the up-card's suit trump in round one: ``order``, ``order alone``."""

    alone: bool = attrs.field(default=False, converter=_alone)

    def _written(self) -> str:
        return "order alone" if self.alone else "order"

    def __repr__(self) -> str:
        return "OrderUp(alone=True)" if self.alone else "OrderUp()"


@final
@attrs.frozen(eq=False, repr=False)
class Call(base.Action):
    """Name trump: ``call S``, ``call NT alone``."""

    trump: Trump = attrs.field(converter=as_trump)
    alone: bool = attrs.field(default=False, converter=_alone)

    def _written(self) -> str:
        return f"call {self.trump} alone" if self.alone else f"call {self.trump}"

    def __repr__(self) -> str:
        return f"Call('{self.trump}', alone=True)" if self.alone else f"Call('{self.trump}')"


@final
@attrs.frozen(eq=False, repr=False)
class Hidden(base.Action):
    """Cards that moved unseen: ``discard ?``, ``give ?``, ``go under ?``.

    It appears only in a view's history.
    """

    kind: HiddenKind = attrs.field(converter=_kind)

    def _written(self) -> str:
        return f"{self.kind} ?"

    def __repr__(self) -> str:
        return f"Hidden('{self.kind}')"


DISCARDING = Hidden("discard")
GIVING = Hidden("give")
GOING_UNDER = Hidden("go under")


@attrs.frozen(eq=False, repr=False)
class _WithCard(base.Action):
    card: Card = attrs.field(converter=as_card)

    _verb: ClassVar[str]

    def _written(self) -> str:
        return f"{self._verb} {self.card!s}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}('{self.card}')"


@final
class Discard(_WithCard):
    """Lay one ``card`` face down: ``discard 9C``."""

    __slots__ = ()
    _verb = "discard"
    _face_down = DISCARDING


class ToTrick(_WithCard):
    """An action that puts a card on the table, face up."""

    __slots__ = ()


@final
class Play(ToTrick):
    """Play a ``card`` to the trick: ``play JH``."""

    __slots__ = ()
    _verb = "play"


@final
class Give(_WithCard):
    """Hand a ``card`` to a partner who plays alone: ``give AH``."""

    __slots__ = ()
    _verb = "give"
    _face_down = GIVING


@final
class CallPartner(_WithCard):
    """Name the ``card`` whose holder is to be the maker's partner: ``partner AH``."""

    __slots__ = ()
    _verb = "partner"


@final
@attrs.frozen(eq=False, repr=False)
class Renege(ToTrick, EarlyEnd):
    """A ``card`` that failed to follow suit: ``renege 9D``.

    If a called card is still unplayed, the penalty shows which seat was the ``partner``, or the
    maker's own if none was: ``renege 9D partner 2``.
    It appears only in a history: `renege` makes it, and `apply` refuses it.
    """

    partner: int | None = attrs.field(default=None, converter=attrs.converters.optional(_seat))

    def _written(self) -> str:
        if self.partner is None:
            return f"renege {self.card}"
        return f"renege {self.card} partner {self.partner}"

    def _arguments(self, seat: int) -> str:
        return f"'{self.card}'" if self.partner is None else repr(self)

    def __repr__(self) -> str:
        if self.partner is None:
            return f"Renege('{self.card}')"
        return f"Renege('{self.card}', partner={self.partner})"


@final
@attrs.frozen(eq=False, repr=False)
class Concede(base.Action, EarlyEnd):
    """A ``seat`` gives up the tricks that are left: ``concede 2``.

    Where more than two teams count tricks, it says whom they go ``to``: ``concede 2 to 1``.
    It appears only in a history: `concede` makes it, and `apply` refuses it.
    """

    seat: int = attrs.field(converter=_seat)
    to: int | None = attrs.field(default=None, converter=attrs.converters.optional(_seat))

    def _written(self) -> str:
        if self.to is None:
            return f"concede {self.seat}"
        return f"concede {self.seat} to {self.to}"

    def _arguments(self, seat: int) -> str:
        return f"seat={seat}" if self.to is None else f"seat={seat}, to={self.to}"

    def __repr__(self) -> str:
        return f"Concede({self._arguments(self.seat)})"


@final
@attrs.frozen(eq=False, repr=False)
class Claim(base.Action, EarlyEnd):
    """The seat to play shows its ``cards``, and takes the tricks that are left: ``claim JH JD``.

    It appears only in a history: `claim` makes it, and `apply` refuses it.
    """

    cards: tuple[Card, ...] = attrs.field(converter=_shown)

    def _written(self) -> str:
        return f"claim {spell(self.cards)}"

    def _arguments(self, seat: int) -> str:
        return f"seat={seat}, cards='{spell(self.cards)}'"

    def __repr__(self) -> str:
        return f"Claim('{spell(self.cards)}')"


@final
@attrs.frozen(eq=False)
class GoAlone(base.Action):
    """Send partner out after trump is made, as a defender or a blind dealer: ``alone``."""

    def _written(self) -> str:
        return "alone"


@final
@attrs.frozen(eq=False, repr=False)
class GoUnder(base.Action):
    """Trade three low cards, in any order, for the top of the kitty: ``go under 9S 9D TC``."""

    cards: tuple[Card, ...] = attrs.field(converter=_under)

    _face_down = GOING_UNDER

    def _written(self) -> str:
        return f"go under {spell(self.cards)}"

    def __repr__(self) -> str:
        return f"GoUnder('{spell(self.cards)}')"


@final
@attrs.frozen(eq=False)
class Redeal(base.Action):
    """Throw in a farmer's hand, or an ace with no face card: ``redeal``."""

    def _written(self) -> str:
        return "redeal"


@final
@attrs.frozen(eq=False, repr=False)
class Bid(base.Action):
    """Undertake to win some tricks in Bid Euchre: ``bid 4``.

    Where every bid names its ``trump``, it is ``bid 4 H``.
    """

    tricks: int = attrs.field(converter=_tricks)
    trump: Trump | None = attrs.field(default=None, converter=trump_or_none)

    def _written(self) -> str:
        return f"bid {self.tricks} {self.trump}" if self.trump else f"bid {self.tricks}"

    def __repr__(self) -> str:
        return f"Bid({self.tricks}, '{self.trump}')" if self.trump else f"Bid({self.tricks})"


@final
@attrs.frozen(eq=False, repr=False)
class Moon(base.Action):
    """A bid for every trick, at higher stakes: ``bid moon``.

    ``bid moon 2`` first ``calls`` for two cards from each partner. Where every bid names its
    ``trump``, they are ``bid moon H`` and ``bid moon 2 H``.
    """

    calls: int = attrs.field(default=0, converter=_calls)
    trump: Trump | None = attrs.field(default=None, converter=trump_or_none)

    def _written(self) -> str:
        parts = [str(part) for part in (self.calls, self.trump) if part]
        return " ".join(["bid moon", *parts])

    def __repr__(self) -> str:
        if self.trump is None:
            return f"Moon({self.calls or ''})"
        if self.calls:
            return f"Moon({self.calls}, '{self.trump}')"
        return f"Moon(trump='{self.trump}')"


@final
@attrs.frozen(eq=False)
class Stay(base.Action):
    """Play the hand against the maker, in Buck Euchre: ``stay``."""

    def _written(self) -> str:
        return "stay"


@final
@attrs.frozen(eq=False)
class Drop(base.Action):
    """Sit the hand out and score nothing, in Buck Euchre: ``drop``."""

    def _written(self) -> str:
        return "drop"


AnyAction: TypeAlias = (
    Pass
    | OrderUp
    | Call
    | Discard
    | Play
    | Give
    | GoAlone
    | GoUnder
    | Redeal
    | Bid
    | Moon
    | Stay
    | Drop
    | CallPartner
    | Renege
    | Concede
    | Claim
    | Hidden
)

# Type checkers see the union, so that a `match` can be exhaustive. A running program has the base
# class, so that pydantic, for one, reads an action once, and does not try it as each kind in turn.
if TYPE_CHECKING:
    Action: TypeAlias = AnyAction
else:
    Action = base.Action
ActionLike: TypeAlias = Action | Card | str

OnCard: TypeAlias = type[Play | Discard | Give | CallPartner]  # a kind of action with one card
ON_EACH_CARD: dict[OnCard, list[Action]] = {
    kind: [kind(card) for card in ALL_CARDS] for kind in (Play, Discard, Give, CallPartner)
}


def face_down(action: Action) -> Action:
    """An action as the whole table sees it."""
    return action._face_down or action


def is_face_up(action: Action) -> bool:
    return not (action._face_down or isinstance(action, Hidden))


def actor(action: Action, turn: int) -> int:
    """The seat that makes an action. Only a concession may be made out of turn."""
    return action.seat if type(action) is Concede else turn


def cards_of(action: Action) -> tuple[Card, ...]:
    """The cards that an action takes out of its seat's holding, as far as it names them."""
    if isinstance(action, (ToTrick, Discard, Give)):
        return (action.card,)
    if isinstance(action, GoUnder):
        return action.cards
    return ()
