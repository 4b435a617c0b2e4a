"""The options that tables differ on, and the presets."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, TypeAlias, final, get_args

import attrs

from ._actions import MOST_TRICKS
from ._arguments import LARGEST, instance, listed, quoted, within, wrong_type
from ._cards import Rank, Suit
from ._errors import EuchreError, InvalidRules

LonerLead: TypeAlias = Literal["left_of_dealer", "left_of_loner"]
DefendAlone: TypeAlias = Literal["never", "against_loner", "always"]


def _flag(options: object, field: attrs.Attribute[bool], value: object) -> None:
    instance(value, bool, field.name)


def _number(low: int, high: int = LARGEST) -> Any:
    def check(options: object, field: attrs.Attribute[int], value: object) -> None:
        within(value, field.name, low, high, InvalidRules)
        instance(value, int, field.name)

    return check


def _optional(low: int) -> Any:
    return attrs.validators.optional(_number(low))


def _one_of(values: object) -> Any:
    def check(options: object, field: attrs.Attribute[str], value: object) -> None:
        known = listed(map(repr, get_args(values)))
        if not isinstance(value, str):
            raise wrong_type(field.name, known, value)
        if value not in get_args(values):
            raise InvalidRules(f"{field.name} must be {known}, not {quoted(value)}")

    return check


def _lowest_rank(rank: int | str) -> int:
    if isinstance(rank, str):
        try:
            rank = Rank(rank)  # type: ignore[arg-type]
        except EuchreError:
            raise InvalidRules(f"lowest_rank must be from 7 to 9, not {quoted(rank)}") from None
    return within(rank, "lowest_rank", Rank.SEVEN, Rank.NINE, InvalidRules)


def _joker_upcard(value: Suit | str) -> Suit | Literal["blind"]:
    if instance(value, str, "joker_upcard") == "blind":
        return "blind"
    try:
        return Suit(value)
    except EuchreError:
        raise InvalidRules(f"joker_upcard must be a suit or 'blind', not {quoted(value)}") from None


def changes(options: Rules | Scoring | Auction) -> dict[str, Any]:
    """The options that differ from their defaults."""
    return {
        field.name: value
        for field in attrs.fields(type(options))
        if (value := getattr(options, field.name)) != field.default
    }


def _keywords(options: Rules | Scoring | Auction) -> str:
    keywords = (
        f"{name}={str(value) if isinstance(value, str) else value!r}"
        for name, value in changes(options).items()
    )
    return f"{type(options).__name__}({', '.join(keywords)})"


@final
@attrs.frozen(kw_only=True, repr=False)
class Scoring:
    """The points for each result of a turn-up game. ``None`` means no special value.

    Euchred makers pay the largest of the values that apply, never the sum.

    >>> Scoring(march=3).march
    3
    """

    made: int = attrs.field(default=1, validator=_number(0))
    """To makers who reach their target without taking all five tricks."""
    march: int = attrs.field(default=2, validator=_number(0))
    """To makers who take all five."""
    lone_march: int = attrs.field(default=4, validator=_number(0))
    """To a lone maker who takes all five."""
    euchre: int = attrs.field(default=2, validator=_number(0))
    """To the defenders when the makers fall short."""
    lone_euchre: int | None = attrs.field(default=None, validator=_optional(0))
    """To the defenders when a lone maker falls short."""
    lone_defender: int | None = attrs.field(default=4, validator=_optional(0))
    """To a lone defender who takes three tricks or more."""
    shutout: int | None = attrs.field(default=None, validator=_optional(0))
    """To the defenders when the makers take no trick."""
    renege: int = attrs.field(default=2, validator=_number(0))
    """To the side wronged by a renege."""
    lone_renege: int | None = attrs.field(default=None, validator=_optional(0))
    """In place of ``renege`` when the wronged side was playing alone."""

    def __repr__(self) -> str:
        return _keywords(self)


@final
@attrs.frozen(kw_only=True, repr=False)
class Auction:
    """The bidding and stakes of Bid Euchre.

    >>> Rules(auction=Auction(minimum=2)).auction
    Auction(minimum=2)
    """

    minimum: int = attrs.field(default=3, validator=_number(1, MOST_TRICKS))
    """The lowest bid."""
    repeat: bool = attrs.field(default=False, validator=_flag)
    """Go round until a bid is followed by three passes. Otherwise each seat speaks once."""
    moon_alone: bool = attrs.field(default=True, validator=_flag)
    """The partner of a player who bids the moon sits out."""
    moon_points: int = attrs.field(default=12, validator=_number(1))
    """What a moon wins or loses."""
    set_points: int | None = attrs.field(default=None, validator=_optional(0))
    """What makers who miss any other bid lose; ``None`` for the bid itself."""

    def __repr__(self) -> str:
        return _keywords(self)


_NEED_PARTNERS = (
    "canadian_loner",
    "defend_alone",
    "partners_best",
    "alone_must_take_five",
    "loner_lead",
)
_FIT_AN_AUCTION = (
    "auction",
    "stick_the_dealer",
    "no_trump",
    "low_no_trump",
    "target_score",
    "win_by",
    "hands_per_game",
)


@final
@attrs.frozen(kw_only=True, repr=False, cache_hash=True)
class Rules:
    """The rules of one table. :doc:`/house-rules` explains every keyword.

    Options that clash are refused here, never later. Vary a preset with :func:`attrs.evolve`.

    >>> Rules(stick_the_dealer=True, target_score=5)
    Rules(stick_the_dealer=True, target_score=5)
    >>> Rules(joker=True, no_trump=True)
    Traceback (most recent call last):
    euchre.InvalidRules: joker clashes with no_trump: the joker is always a trump
    """

    stick_the_dealer: bool = attrs.field(default=False, validator=_flag)
    lowest_rank: int = attrs.field(default=9, converter=_lowest_rank)
    target_score: int = attrs.field(default=10, validator=_number(1))
    win_by: int = attrs.field(default=1, validator=_number(1))
    hands_per_game: int | None = attrs.field(default=None, validator=_optional(1))
    discard_upcard: bool = attrs.field(default=True, validator=_flag)
    loner_lead: LonerLead = attrs.field(default="left_of_dealer", validator=_one_of(LonerLead))
    canadian_loner: bool = attrs.field(default=False, validator=_flag)
    must_hold_trump: bool = attrs.field(default=False, validator=_flag)
    no_trump: bool = attrs.field(default=False, validator=_flag)
    low_no_trump: bool = attrs.field(default=False, validator=_flag)
    joker: bool = attrs.field(default=False, validator=_flag)
    joker_upcard: Suit | Literal["blind"] = attrs.field(
        default=Suit.SPADES, converter=_joker_upcard
    )
    defend_alone: DefendAlone = attrs.field(default="never", validator=_one_of(DefendAlone))
    partners_best: bool = attrs.field(default=False, validator=_flag)
    go_under: bool = attrs.field(default=False, validator=_flag)
    farmers_hand: bool = attrs.field(default=False, validator=_flag)
    alone_must_take_five: bool = attrs.field(default=False, validator=_flag)
    players: int = attrs.field(default=4, validator=_number(2, 4))
    scoring: Scoring = Scoring()
    auction: Auction | None = None

    def __attrs_post_init__(self) -> None:
        instance(self.scoring, Scoring, "scoring")
        changed = changes(self)
        if self.auction is not None:
            instance(self.auction, Auction, "auction")
            others = [name for name in changed if name not in _FIT_AN_AUCTION]
            _refuse("auction", others, "Bid Euchre has its own deal, bidding and scoring")
        if self.joker:
            no_trumps = [name for name in changed if name in ("no_trump", "low_no_trump")]
            _refuse("joker", no_trumps, "the joker is always a trump")
        if not has_partners(self):
            lone = [name for name in changed if name in _NEED_PARTNERS]
            _refuse(f"players={self.players}", lone, "without partners nobody goes alone")

    def __repr__(self) -> str:
        return next((name for name, rules in PRESETS.items() if rules == self), _keywords(self))


def _refuse(option: str, clashes: list[str], why: str) -> None:
    if clashes:
        raise InvalidRules(f"{option} clashes with {listed(clashes, 'and')}: {why}")


def has_partners(rules: Rules) -> bool:
    return rules.players == 4


def holding_size(rules: Rules) -> int:
    """The cards dealt to each seat, and so the tricks in a hand."""
    return MOST_TRICKS if rules.auction else 5


STANDARD = Rules()
TOURNAMENT = Rules(stick_the_dealer=True, hands_per_game=8, scoring=Scoring(lone_renege=4))
BRITISH = Rules(
    joker=True,
    joker_upcard="blind",
    canadian_loner=True,
    loner_lead="left_of_loner",
    defend_alone="always",
    target_score=11,
)
TWO_HANDED = Rules(players=2)
THREE_HANDED = Rules(players=3, scoring=Scoring(march=3))
BID_EUCHRE = Rules(auction=Auction(), stick_the_dealer=True, no_trump=True, target_score=32)
PEPPER = Rules(
    auction=Auction(minimum=1, repeat=True, moon_alone=False, set_points=6),
    no_trump=True,
    target_score=30,
)

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "STANDARD": STANDARD,
        "TOURNAMENT": TOURNAMENT,
        "BRITISH": BRITISH,
        "TWO_HANDED": TWO_HANDED,
        "THREE_HANDED": THREE_HANDED,
        "BID_EUCHRE": BID_EUCHRE,
        "PEPPER": PEPPER,
    }
)
