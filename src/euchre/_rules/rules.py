"""The options that tables differ on, and the presets."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, TypeAlias, final

import attrs

from .._base.arguments import instance, within
from .._base.errors import EuchreError, InvalidRules
from .._base.wording import quoted
from .._cards.card import Rank, Suit
from .clashes import refuse_clashes
from .options import Options, changes, flag, number, one_of

MOST_TRICKS = 6

LonerLead: TypeAlias = Literal["left_of_dealer", "left_of_loner"]
DefendAlone: TypeAlias = Literal["never", "against_loner", "always"]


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


@final
@attrs.frozen(kw_only=True, repr=False)
class Scoring(Options):
    """The points for each result of a turn-up game. ``None`` means no special value.

    Euchred makers pay the largest of the values that apply, never the sum.

    >>> Scoring(march=3).march
    3
    """

    made: int = number(1, low=0)
    """To makers who reach their target without taking all five tricks."""
    march: int = number(2, low=0)
    """To makers who take all five."""
    lone_march: int = number(4, low=0)
    """To a lone maker who takes all five."""
    euchre: int = number(2, low=0)
    """To the defenders when the makers fall short."""
    lone_euchre: int | None = number(None, low=0, or_none=True)
    """To the defenders when a lone maker falls short."""
    lone_defender: int | None = number(4, low=0, or_none=True)
    """To a lone defender who takes three tricks or more."""
    shutout: int | None = number(None, low=0, or_none=True)
    """To the defenders when the makers take no trick."""
    renege: int = number(2, low=0)
    """To the side wronged by a renege."""
    lone_renege: int | None = number(None, low=0, or_none=True)
    """In place of ``renege`` when the wronged side was playing alone."""


@final
@attrs.frozen(kw_only=True, repr=False)
class Auction(Options):
    """The bidding and stakes of Bid Euchre.

    >>> Rules(auction=Auction(minimum=2)).auction
    Auction(minimum=2)
    """

    minimum: int = number(3, low=1, high=MOST_TRICKS)
    """The lowest bid."""
    repeat: bool = flag(False)
    """Go round until a bid is followed by three passes. Otherwise each seat speaks once."""
    moon_alone: bool = flag(True)
    """The partner of a player who bids the moon sits out."""
    moon_points: int = number(12, low=1)
    """What a moon wins or loses."""
    set_points: int | None = number(None, low=0, or_none=True)
    """What makers who miss any other bid lose; ``None`` for the bid itself."""


@final
@attrs.frozen(kw_only=True, repr=False, cache_hash=True)
class Rules(Options):
    """The rules of one table. :doc:`/house-rules` explains every keyword.

    Options that clash are refused here, never later. Vary a preset with :func:`attrs.evolve`.

    >>> Rules(stick_the_dealer=True, target_score=5)
    Rules(stick_the_dealer=True, target_score=5)
    >>> Rules(joker=True, no_trump=True)
    Traceback (most recent call last):
    euchre.InvalidRules: joker clashes with no_trump: the joker is always a trump
    """

    stick_the_dealer: bool = flag(False)
    lowest_rank: int = attrs.field(default=9, converter=_lowest_rank)
    target_score: int = number(10, low=1)
    win_by: int = number(1, low=1)
    hands_per_game: int | None = number(None, low=1, or_none=True)
    discard_upcard: bool = flag(True)
    loner_lead: LonerLead = one_of("left_of_dealer", LonerLead)
    canadian_loner: bool = flag(False)
    must_hold_trump: bool = flag(False)
    no_trump: bool = flag(False)
    low_no_trump: bool = flag(False)
    joker: bool = flag(False)
    joker_upcard: Suit | Literal["blind"] = attrs.field(
        default=Suit.SPADES, converter=_joker_upcard
    )
    defend_alone: DefendAlone = one_of("never", DefendAlone)
    partners_best: bool = flag(False)
    go_under: bool = flag(False)
    farmers_hand: bool = flag(False)
    alone_must_take_five: bool = flag(False)
    players: int = number(4, low=2, high=4)
    scoring: Scoring = Scoring()
    auction: Auction | None = None

    def __attrs_post_init__(self) -> None:
        instance(self.scoring, Scoring, "scoring")
        if self.auction is not None:
            instance(self.auction, Auction, "auction")
        refuse_clashes(changes(self))

    def __repr__(self) -> str:
        preset = next((name for name, rules in PRESETS.items() if rules == self), None)
        return preset or Options.__repr__(self)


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
