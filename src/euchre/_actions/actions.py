"""What a player can do, and how each action is written."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal, TypeAlias, cast, final, get_args

import attrs

from .._base.arguments import instance, within
from .._base.errors import EuchreError
from .._base.values import Worded
from .._base.wording import quoted
from .._cards.card import Card, CardsLike, Trump, as_card, as_trump, in_deck_order, spell
from .._rules.groups import MOST_CALLS, MOST_TRICKS
from .._rules.sizes import MOST_PLAYERS, UNDER

HiddenKind: TypeAlias = Literal["discard", "give", "go under"]


def _alone(alone: bool) -> bool:
    return instance(alone, bool, "alone")


def _seat(seat: int) -> int:
    return within(seat, "seat", 0, MOST_PLAYERS - 1)


def _tricks(tricks: int) -> int:
    return within(tricks, "a bid", 1, MOST_TRICKS)


def _calls(calls: int) -> int:
    return within(calls, "the number of cards called for", 0, MOST_CALLS)


def _trump_or_none(trump: Trump | str | None) -> Trump | None:
    return None if trump is None else as_trump(trump)


def _under(cards: CardsLike) -> tuple[Card, ...]:
    under = in_deck_order(cards)
    if len(under) != UNDER or len(set(under)) != UNDER:
        raise EuchreError(f"going under takes three different cards, not {quoted(spell(under))}")
    return under


def _kind(kind: str) -> HiddenKind:
    if instance(kind, str, "kind") in get_args(HiddenKind):
        return cast("HiddenKind", kind)
    raise EuchreError(f"a hidden action is 'discard', 'give' or 'go under', not {quoted(kind)}")


@attrs.frozen(eq=False)
class _Action(Worded):
    """Anything that a player can do. Each action has a text of its own, which it equals."""

    _text: str = attrs.field(init=False, repr=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_text", self._written())

    def _written(self) -> str:
        raise TypeError("make one kind of action, such as Pass(), or use parse_action")

    def __str__(self) -> str:
        return self._text

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _Action):
            return self._text == other._text
        return self._text == other if isinstance(other, str) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)


@final
@attrs.frozen(eq=False)
class Pass(_Action):
    """Decline to order, call, bid or go alone: ``pass``."""

    def _written(self) -> str:
        return "pass"


@final
@attrs.frozen(eq=False, repr=False)
class OrderUp(_Action):
    """Make the up-card's suit trump in round one: ``order``, ``order alone``."""

    alone: bool = attrs.field(default=False, converter=_alone)

    def _written(self) -> str:
        return "order alone" if self.alone else "order"

    def __repr__(self) -> str:
        return "OrderUp(alone=True)" if self.alone else "OrderUp()"


@final
@attrs.frozen(eq=False, repr=False)
class Call(_Action):
    """Name trump: ``call S``, ``call NT alone``."""

    trump: Trump = attrs.field(converter=as_trump)
    alone: bool = attrs.field(default=False, converter=_alone)

    def _written(self) -> str:
        return f"call {self.trump}{' alone' * self.alone}"

    def __repr__(self) -> str:
        return f"Call('{self.trump}'{', alone=True' * self.alone})"


@attrs.frozen(eq=False, repr=False)
class _WithCard(_Action):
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


class ToTrick(_WithCard):
    """An action that puts a card on the table, face up."""

    __slots__ = ()


class EarlyEnd:
    """An action that ends a hand before its last trick. Each has a verb of its own, because it is
    outside the turn order: `legal_actions` never lists it, and `apply` refuses it."""

    __slots__ = ()

    def _arguments(self) -> str:
        """What follows the state in the call of its verb."""
        raise TypeError("make one kind of action, such as Pass(), or use parse_action")

    def _as_code(self, state: str) -> str:
        return f"{verb_of(self)}({state}, {self._arguments()})"


def verb_of(ending: EarlyEnd) -> str:
    return type(ending).__name__.lower()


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
        return f"renege {self.card!s}" + f" partner {self.partner}" * (self.partner is not None)

    def _arguments(self) -> str:
        return f"'{self.card}'" if self.partner is None else repr(self)

    def __repr__(self) -> str:
        return (
            f"Renege('{self.card}'" + f", partner={self.partner}" * (self.partner is not None) + ")"
        )


@final
@attrs.frozen(eq=False, repr=False)
class Concede(_Action, EarlyEnd):
    """A ``seat`` gives up the tricks that are left: ``concede 2``.

    Where more than two teams count tricks, it says whom they go ``to``: ``concede 2 to 1``.
    It appears only in a history: `concede` makes it, and `apply` refuses it.
    """

    seat: int = attrs.field(converter=_seat)
    to: int | None = attrs.field(default=None, converter=attrs.converters.optional(_seat))

    def _written(self) -> str:
        return f"concede {self.seat}" + f" to {self.to}" * (self.to is not None)

    def _arguments(self) -> str:
        return f"seat={self.seat}" + f", to={self.to}" * (self.to is not None)

    def __repr__(self) -> str:
        return f"Concede({self._arguments()})"


@final
@attrs.frozen(eq=False)
class GoAlone(_Action):
    """Send partner out after trump is made, as a defender or a blind dealer: ``alone``."""

    def _written(self) -> str:
        return "alone"


@final
@attrs.frozen(eq=False, repr=False)
class GoUnder(_Action):
    """Trade three low cards, in any order, for the top of the kitty: ``go under 9S 9D TC``."""

    cards: tuple[Card, ...] = attrs.field(converter=_under)

    def _written(self) -> str:
        return f"go under {spell(self.cards)}"

    def __repr__(self) -> str:
        return f"GoUnder('{spell(self.cards)}')"


@final
@attrs.frozen(eq=False)
class Redeal(_Action):
    """Throw in a farmer's hand, or an ace with no face card: ``redeal``."""

    def _written(self) -> str:
        return "redeal"


@final
@attrs.frozen(eq=False, repr=False)
class Bid(_Action):
    """Undertake to win some tricks in Bid Euchre: ``bid 4``.

    Where every bid names its ``trump``, it is ``bid 4 H``.
    """

    tricks: int = attrs.field(converter=_tricks)
    trump: Trump | None = attrs.field(default=None, converter=_trump_or_none)

    def _written(self) -> str:
        return f"bid {self.tricks} {self.trump}" if self.trump else f"bid {self.tricks}"

    def __repr__(self) -> str:
        return f"Bid({self.tricks}, '{self.trump}')" if self.trump else f"Bid({self.tricks})"


@final
@attrs.frozen(eq=False, repr=False)
class Moon(_Action):
    """A bid for every trick, at higher stakes: ``bid moon``.

    ``bid moon 2`` first ``calls`` for two cards from each partner. Where every bid names its
    ``trump``, they are ``bid moon H`` and ``bid moon 2 H``.
    """

    calls: int = attrs.field(default=0, converter=_calls)
    trump: Trump | None = attrs.field(default=None, converter=_trump_or_none)

    def _written(self) -> str:
        return " ".join(map(str, filter(None, ["bid moon", self.calls, self.trump])))

    def __repr__(self) -> str:
        if self.trump is None:
            return f"Moon({self.calls or ''})"
        return (
            f"Moon({self.calls}, '{self.trump}')" if self.calls else f"Moon(trump='{self.trump}')"
        )


@final
@attrs.frozen(eq=False)
class Stay(_Action):
    """Play the hand against the maker, in Buck Euchre: ``stay``."""

    def _written(self) -> str:
        return "stay"


@final
@attrs.frozen(eq=False)
class Drop(_Action):
    """Sit the hand out and score nothing, in Buck Euchre: ``drop``."""

    def _written(self) -> str:
        return "drop"


@final
@attrs.frozen(eq=False, repr=False)
class Hidden(_Action):
    """Cards that moved unseen: ``discard ?``, ``give ?``, ``go under ?``.

    It appears only in a view's history.
    """

    kind: HiddenKind = attrs.field(converter=_kind)

    def _written(self) -> str:
        return f"{self.kind} ?"

    def __repr__(self) -> str:
        return f"Hidden('{self.kind}')"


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
    | Hidden
)

# Type checkers see the union, so that a `match` can be exhaustive. A running program has the base
# class, so that pydantic, for one, reads an action once, and does not try it as each kind in turn.
if TYPE_CHECKING:
    Action: TypeAlias = AnyAction
else:
    Action = _Action
    Action.__name__ = Action.__qualname__ = "Action"
    Action.__module__ = "euchre"
ActionLike: TypeAlias = Action | Card | str

DISCARDING, GIVING, GOING_UNDER = Hidden("discard"), Hidden("give"), Hidden("go under")
_FACE_DOWN: dict[type, Hidden] = {Discard: DISCARDING, Give: GIVING, GoUnder: GOING_UNDER}


def face_down(action: Action) -> Action:
    """An action as the whole table sees it."""
    return _FACE_DOWN.get(type(action), action)


def actor(action: Action, turn: int) -> int:
    """The seat that makes an action. Only a concession may be made out of turn."""
    return action.seat if type(action) is Concede else turn


def cards_of(action: Action) -> tuple[Card, ...]:
    """The cards that an action takes out of its seat's holding, as far as it names them."""
    if isinstance(action, _WithCard):
        return () if type(action) is CallPartner else (action.card,)
    return action.cards if isinstance(action, GoUnder) else ()
