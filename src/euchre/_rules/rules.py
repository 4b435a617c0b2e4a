"""The options that tables differ on, and the presets."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any, Literal, TypeAlias, final

import attrs

from .._base.arguments import LARGEST, instance, wrong_type
from .._base.errors import EuchreError, InvalidRules
from .._base.values import FrozenMap, PydanticField
from .._base.wording import quoted
from .._cards.card import Rank, Suit
from .clashes import refuse_clashes
from .house_settings import Accepted, HouseSettings, fault_in, fields_of, why_dead
from .options import Auction, Buck, Options, Scoring, bad_value, flag, in_range, number, one_of
from .sizes import MOST_PLAYERS, MOST_WIDOW, usual_sides

LonerLead: TypeAlias = Literal["left_of_dealer", "left_of_loner", "left_of_any_loner"]
DefendAlone: TypeAlias = Literal["never", "against_loner", "always"]
CalledPartner: TypeAlias = Literal["never", "any", "not_trump"]

MOST_HOUSE_RULES = 20


def _lowest_rank(rank: int | str) -> int:
    if isinstance(rank, str):
        try:
            rank = Rank(rank)
        except EuchreError:
            raise bad_value("lowest_rank", f"must be 7 to 10 or 'J', not {quoted(rank)}") from None
    return in_range(rank, "lowest_rank", Rank.SEVEN, Rank.JACK)


def _joker_upcard(value: Suit | str) -> Suit | Literal["blind"]:
    if instance(value, str, "joker_upcard") == "blind":
        return "blind"
    try:
        return Suit(value)
    except EuchreError:
        raise bad_value("joker_upcard", f"must be a suit or 'blind', not {quoted(value)}") from None


def _house(rules: Iterable[HouseSettings]) -> tuple[HouseSettings, ...]:
    if isinstance(rules, str | Set | Mapping) or not isinstance(rules, Iterable):
        raise wrong_type("house", "a list of house rules, in their order", rules)
    given = tuple(islice(rules, MOST_HOUSE_RULES + 1))
    if len(given) > MOST_HOUSE_RULES:
        raise bad_value("house", f"may have {MOST_HOUSE_RULES} rules at most")
    kinds: dict[str, type] = {}
    for rule in given:
        if not isinstance(rule, HouseSettings):
            raise wrong_type("a house rule", "an instance of a subclass of HouseRule", rule)
        name = type(rule).__name__
        fault = fault_in(rule)
        if not (fault or isinstance(rules, Accepted)):
            fault = why_dead(rule)
        if fault:
            raise InvalidRules(f"the house rule {name} {fault}", options=("house",))
        if kinds.setdefault(name, type(rule)) is not type(rule):
            raise bad_value("house", f"has two classes named {name}, which a save would confuse")
    # Copies, because nothing stops an attribute being set on an instance of a plain class.
    return Accepted(type(rule)(**fields_of(rule)) for rule in given)


@final
@attrs.frozen(kw_only=True, repr=False, cache_hash=True)
class Rules(Options, PydanticField):
    """The rules of one table. :doc:`/house-rules` says more about each keyword.

    Options that clash are refused here, never later. Vary a preset with `attrs.evolve`.

    :param players: How many seats, from 2 to 6. The deck must be large enough for them.
    :param sides: How many sides; ``None`` for two at a table of four or six, else one a seat.
    :param lowest_rank: The lowest card of the deck: 7, 8, 9, 10 or ``"J"``.
    :param copies: 2 for a double deck, which needs an auction.
    :param joker: Add a joker, which is always the highest trump.
    :param joker_upcard: The suit that a turned-up joker offers, or ``"blind"`` for a blind call.
    :param widow: How many cards the maker takes from the kitty, before discarding as many.
    :param stick_the_dealer: The dealer may not make the last pass.
    :param canadian_loner: The dealer's partner may order only by going alone.
    :param must_hold_trump: A player must hold a card printed with the suit that they make trump.
    :param no_trump: No-trump may be called.
    :param low_no_trump: No-trump in which the lowest card wins may be called.
    :param go_under: One player a deal may trade three low cards for the top of the kitty.
    :param farmers_hand: A player with nothing above a ten may ask for a redeal.
    :param ace_no_face: A player with one ace and four tens or lower may ask for a redeal.
    :param discard_upcard: The dealer may discard the card that was picked up.
    :param loner_lead: Who leads when somebody is alone: ``"left_of_dealer"``, ``"left_of_loner"``
        for the left of a lone maker, or ``"left_of_any_loner"`` for that of a lone defender too.
    :param defend_alone: When a defender may: ``"never"``, ``"against_loner"`` or ``"always"``.
    :param partners_best: A lone player is given a card by their partner.
    :param called_partner: The maker's partner is whoever holds a card that they name: ``"never"``,
        ``"any"`` card, or one that is ``"not_trump"``.
    :param alone_must_take_five: A lone maker who drops a trick is euchred.
    :param target_score: The score that wins the game.
    :param win_by: How far ahead of every other side the winner must be.
    :param hands_per_game: Play this many hands instead, whatever the target.
    :param makers_go_out: Makers who fulfil their contract and reach the target win, whoever leads.
    :param losing_score: A negative score that ends the game, which the leading side then wins.
    :param scoring: A `Scoring`, with the points for each result of a turn-up game.
    :param auction: An `Auction` makes the game Bid Euchre.
    :param buck: A `Buck` makes the game Buck Euchre.
    :param house: Up to 20 `HouseRule` objects, which apply in their order.

    >>> Rules(stick_the_dealer=True, target_score=5)
    Rules(stick_the_dealer=True, target_score=5)
    >>> Rules(joker=True, no_trump=True)
    Traceback (most recent call last):
    euchre.InvalidRules: joker clashes with no_trump: the joker is always a trump, so leave one out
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
    players: int = number(4, low=2, high=MOST_PLAYERS)
    scoring: Scoring = Scoring()
    auction: Auction | None = None
    sides: int | None = number(None, low=2, high=MOST_PLAYERS, or_none=True)
    copies: int = number(1, low=1, high=2)
    widow: int = number(0, low=0, high=MOST_WIDOW)
    ace_no_face: bool = flag(False)
    buck: Buck | None = None
    makers_go_out: bool = flag(False)
    losing_score: int | None = number(None, low=-LARGEST, high=-1, or_none=True)
    house: tuple[Any, ...] = attrs.field(
        default=(), converter=_house, eq=operator.attrgetter("identities")
    )
    called_partner: CalledPartner = one_of("never", CalledPartner)

    def __attrs_post_init__(self) -> None:
        instance(self.scoring, Scoring, "scoring")
        if self.auction is not None:
            instance(self.auction, Auction, "auction")
        if self.buck is not None:
            instance(self.buck, Buck, "buck")
        if self.sides == usual_sides(self):  # so that the same table is always equal to itself
            object.__setattr__(self, "sides", None)
        refuse_clashes(self)

    def __repr__(self) -> str:
        for name, preset in PRESETS.items():
            if preset == self:
                return name
        return Options.__repr__(self)


STANDARD = Rules()
TOURNAMENT = Rules(stick_the_dealer=True, hands_per_game=8, scoring=Scoring(lone_renege=4))
BRITISH = Rules(
    joker=True,
    joker_upcard="blind",
    canadian_loner=True,
    loner_lead="left_of_any_loner",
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
DOUBLE_DECK = Rules(
    copies=2,
    lowest_rank="J",
    no_trump=True,
    hands_per_game=8,
    auction=Auction(names_trump=True, call_points=(18, 12), moon_points=24, discard_first=True),
)
SIX_HANDED = Rules(
    players=6,
    copies=2,
    no_trump=True,
    low_no_trump=True,
    target_score=54,
    losing_score=-54,
    makers_go_out=True,
    auction=Auction(minimum=1, call_points=(16,), moon_points=32),
)
THREE_HANDED_DUMMY = Rules(players=3, widow=5)
BUCK = Rules(buck=Buck(), no_trump=True, target_score=25)
FIVE_HANDED = Rules(players=5, lowest_rank=8, called_partner="any")

PRESETS: Mapping[str, Rules] = FrozenMap(
    {
        "STANDARD": STANDARD,
        "TOURNAMENT": TOURNAMENT,
        "BRITISH": BRITISH,
        "TWO_HANDED": TWO_HANDED,
        "THREE_HANDED": THREE_HANDED,
        "BID_EUCHRE": BID_EUCHRE,
        "PEPPER": PEPPER,
        "DOUBLE_DECK": DOUBLE_DECK,
        "SIX_HANDED": SIX_HANDED,
        "THREE_HANDED_DUMMY": THREE_HANDED_DUMMY,
        "BUCK": BUCK,
        "FIVE_HANDED": FIVE_HANDED,
    }
)
