"""The kinds of option, each with its check, and the groups `Scoring`, `Auction` and `Buck`."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping, Set
from itertools import pairwise
from typing import Any, final, get_args

import attrs

from .._base.arguments import (
    LARGEST,
    exact_text,
    instance,
    is_integer,
    short_list,
    within,
    wrong_type,
)
from .._base.errors import EuchreError, InvalidRules
from .._base.values import Value
from .._base.wording import listed, quoted
from .._cards.card import Suit
from .house_settings import HouseSettings
from .sizes import MOST_CALLS, MOST_RAISES, MOST_TRICKS


class Options(Value):
    """Keywords with defaults. The repr gives those that differ."""

    __slots__ = ()

    def __repr__(self) -> str:
        keywords = (f"{name}={_as_code(value)}" for name, value in changes(self).items())
        return f"{type(self).__name__}({', '.join(keywords)})"


def _as_code(value: object) -> str:
    if isinstance(value, tuple) and isinstance(value[0], HouseSettings):
        # A class's own repr may not paste back, or may differ between processes.
        return f"[{', '.join(map(HouseSettings.__repr__, value))}]"
    return repr(str(value) if isinstance(value, str) else value)


def changes(options: Any) -> dict[str, Any]:
    """The options that differ from their defaults."""
    return {
        field.name: value
        for field in attrs.fields(type(options))
        if (value := getattr(options, field.name)) != field.default
    }


def bad_value(option: str, words: str) -> InvalidRules:
    return InvalidRules(f"{option} {words}", options=(option,))


def in_range(value: object, option: str, low: int, high: int = LARGEST) -> int:
    try:
        return within(value, option, low, high)
    except EuchreError as error:
        raise InvalidRules(str(error), options=(option,)) from None


def flag(default: bool) -> Any:
    def check(options: object, field: attrs.Attribute[bool], value: object) -> None:
        instance(value, bool, field.name)

    return attrs.field(default=default, validator=check)


def number(default: int | None, low: int, high: int = LARGEST, *, or_none: bool = False) -> Any:
    def check(options: object, field: attrs.Attribute[int], value: object) -> None:
        if not (or_none and value is None):
            in_range(value, field.name, low, high)

    converter = attrs.converters.optional(_plain_int) if or_none else _plain_int
    return attrs.field(default=default, converter=converter, validator=check)


def _plain_int(value: int) -> int:
    """What is no integer is left for the check, which knows the name of the option."""
    return operator.index(value) if is_integer(value) else value


def one_of(default: str, values: object) -> Any:
    """One of the texts of a `Literal`."""

    def check(options: object, field: attrs.Attribute[str], value: object) -> None:
        known = listed(map(repr, get_args(values)))
        if not isinstance(value, str):
            raise wrong_type(field.name, known, value)
        if value not in get_args(values):
            raise bad_value(field.name, f"must be {known}, not {quoted(value)}")
        # A converter would do this too, but would hide the `Literal` in the class's signature.
        object.__setattr__(options, field.name, exact_text(value))

    return attrs.field(default=default, validator=check)


@final
@attrs.frozen(kw_only=True, repr=False)
class Scoring(Options):
    """The points for each result of a turn-up game. ``None`` means no special value.

    Euchred makers pay the largest of the values that apply, never the sum.

    :param made: To makers who reach their target without taking all five tricks.
    :param march: To makers who take all five.
    :param lone_march: To a lone maker who takes all five.
    :param euchre: To the defenders when the makers fall short.
    :param lone_euchre: To the defenders when a lone maker falls short.
    :param lone_defender: To a lone defender who takes three tricks or more.
    :param shutout: To the defenders when the makers take no trick.
    :param renege: To the side wronged by a renege.
    :param lone_renege: In place of ``renege`` when the wronged side was playing alone.

    >>> Scoring(march=3).march
    3
    """

    made: int = number(1, low=0)
    march: int = number(2, low=0)
    lone_march: int = number(4, low=0)
    euchre: int = number(2, low=0)
    lone_euchre: int | None = number(None, low=0, or_none=True)
    lone_defender: int | None = number(4, low=0, or_none=True)
    shutout: int | None = number(None, low=0, or_none=True)
    renege: int = number(2, low=0)
    lone_renege: int | None = number(None, low=0, or_none=True)


def _stakes(stakes: Iterable[int], option: str, most: int, example: str) -> tuple[int, ...]:
    if isinstance(stakes, str | bytes | Set | Mapping) or not isinstance(stakes, Iterable):
        raise wrong_type(option, f"a sequence of stakes, such as {example}", stakes)
    given = short_list(stakes, option)
    if len(given) > most:
        raise bad_value(option, f"may have {most} stakes at most, not {len(given)}")
    return tuple(in_range(stake, option, 1) for stake in given)


def _call_points(stakes: Iterable[int]) -> tuple[int, ...]:
    return _stakes(stakes, "call_points", MOST_CALLS, "(18, 12)")


def _moon_raises(stakes: Iterable[int]) -> tuple[int, ...]:
    return _stakes(stakes, "moon_raises", MOST_RAISES, "(24, 48)")


@final
@attrs.frozen(kw_only=True, repr=False)
class Auction(Options):
    """The bidding and stakes of Bid Euchre.

    :param minimum: The lowest bid.
    :param repeat: Go round until every other seat passes a bid. Otherwise each seat speaks once.
    :param moon_alone: The partners of a player who bids the moon sit out.
    :param moon_points: What a moon wins or loses.
    :param set_points: What makers who miss any other bid lose; ``None`` for the bid itself.
    :param call_points: The stakes of a moon that calls for one card from each partner, two, three.
    :param discard_first: A player who calls for cards discards before being given them.
    :param names_trump: Every bid names its trump, as in ``bid 4 H``, and nobody calls afterwards.
    :param maker_leads: The maker leads. Otherwise the first player left of the dealer does.
    :param moon_raises: Up to four rising stakes, at which later seats may take over a moon.

    >>> Rules(auction=Auction(minimum=2, call_points=[12])).auction
    Auction(minimum=2, call_points=(12,))
    """

    minimum: int = number(3, low=1, high=MOST_TRICKS)
    repeat: bool = flag(False)
    moon_alone: bool = flag(True)
    moon_points: int = number(12, low=1)
    set_points: int | None = number(None, low=0, or_none=True)
    call_points: tuple[int, ...] = attrs.field(default=(), converter=_call_points)
    discard_first: bool = flag(False)
    names_trump: bool = flag(False)
    maker_leads: bool = flag(True)
    moon_raises: tuple[int, ...] = attrs.field(default=(), converter=_moon_raises)

    def __attrs_post_init__(self) -> None:
        for lower, higher in pairwise([self.moon_points, *self.moon_raises]):
            if higher <= lower:
                message = f"moon_raises must rise from moon_points, but {higher} follows {lower}"
                raise InvalidRules(message, options=("moon_raises", "moon_points"))


def _forced_suit(suit: Suit | str | None) -> Suit | None:
    try:
        return None if suit is None else Suit(instance(suit, str, "forced_suit"))
    except EuchreError:
        raise bad_value("forced_suit", f"must be a suit or None, not {quoted(suit)}") from None


@final
@attrs.frozen(kw_only=True, repr=False)
class Buck(Options):
    """The stakes of Buck Euchre, which is also called Dirty Clubs.

    :param set_points: What a maker under the target, or another player with no trick, loses.
    :param forced_suit: An up-card of this suit makes it trump at once; ``None`` for no such suit.

    >>> Rules(buck=Buck(forced_suit="spades"), players=3)
    Rules(players=3, buck=Buck(forced_suit='S'))
    """

    set_points: int = number(5, low=0)
    forced_suit: Suit | None = attrs.field(default=Suit.CLUBS, converter=_forced_suit)
