"""Who is dealt what."""

from collections.abc import Iterable, Sequence
from typing import final

import attrs

from ._arguments import counted, in_seat_order, instance, within
from ._cards import Card, CardLike, CardsLike, as_card, as_cards, in_deck_order, spell
from ._errors import InvalidDeal
from ._masks import cards_in, deck_mask, mask_of
from ._rules import STANDARD, Rules, holding_size
from ._seats import as_seat, clockwise_after
from ._shuffling import deck


def _holdings(holdings: Iterable[CardsLike]) -> tuple[tuple[Card, ...], ...]:
    return tuple(map(in_deck_order, in_seat_order(holdings, "holdings")))


def _upcard(upcard: CardLike | None) -> Card | None:
    return None if upcard is None else as_card(upcard)


def _kitty(kitty: CardsLike | None) -> tuple[Card, ...] | None:
    return None if kitty is None else as_cards(kitty)


@final
@attrs.frozen(repr=False)
class Deal:
    """Where every card lies before the bidding.

    >>> Deal(["9C JH JD AH AS", "KH TH 9S AC 9D"], upcard="9H")
    Deal(['AS AH JH JD 9C', '9S KH TH 9D AC'], upcard='9H')
    """

    holdings: tuple[tuple[Card, ...], ...] = attrs.field(converter=_holdings)
    """Each seat's cards. They are kept in deck order, so the order given does not matter."""
    upcard: Card | None = attrs.field(default=None, converter=_upcard)
    """The card turned up; ``None`` in Bid Euchre."""
    kitty: tuple[Card, ...] | None = attrs.field(default=None, converter=_kitty)
    """The cards under the up-card, top first. If ``None``, :func:`new_hand` fills it in."""

    def __attrs_post_init__(self) -> None:
        places: dict[Card, str] = {}
        for place, card in _placed(self):
            if card in places:
                raise InvalidDeal(f"{card} is dealt twice: {places[card]} and {place}")
            places[card] = place

    def __repr__(self) -> str:
        upcard = f", upcard='{self.upcard}'" if self.upcard else ""
        kitty = "" if self.kitty is None else f", kitty='{spell(self.kitty)}'"
        return f"Deal({[spell(holding) for holding in self.holdings]}{upcard}{kitty})"


def _placed(deal: Deal) -> Iterable[tuple[str, Card]]:
    for seat, holding in enumerate(deal.holdings):
        yield from ((f"to seat {seat}", card) for card in holding)
    if deal.upcard:
        yield "as the up-card", deal.upcard
    yield from (("to the kitty", card) for card in deal.kitty or ())


def checked_kitty(deal: Deal, rules: Rules) -> tuple[Card, ...]:
    """Check that a deal fits the rules, and return its kitty, filled in if it was left out."""
    if len(deal.holdings) != rules.players:
        found = counted(len(deal.holdings), "holding")
        raise InvalidDeal(f"the deal has {found}, but the table seats {rules.players}")
    for seat, holding in enumerate(deal.holdings):
        if len(holding) != holding_size(rules):
            found = counted(len(holding), "card")
            raise InvalidDeal(f"seat {seat} is dealt {found}, but needs {holding_size(rules)}")
    check_upcard(deal.upcard, rules)
    dealt = [card for _, card in _placed(deal)]
    check_in_deck(dealt, rules)
    rest = cards_in(deck_mask(rules) & ~mask_of(dealt))
    if deal.kitty is not None and rest:
        raise InvalidDeal(f"the kitty lacks {spell(rest)}: give all of it, or leave it out")
    return deal.kitty or rest


def check_upcard(upcard: Card | None, rules: Rules) -> None:
    if upcard and rules.auction:
        raise InvalidDeal(f"Bid Euchre has no up-card, but the deal turns up {upcard}")
    if not upcard and not rules.auction:
        raise InvalidDeal("the deal has no up-card")


def check_in_deck(cards: Iterable[Card], rules: Rules) -> None:
    if strays := cards_in(mask_of(cards) & ~deck_mask(rules)):
        raise InvalidDeal(f"{strays[0]} is not in this deck of {len(deck(rules))} cards")


def dealing_order(
    rules: Rules, dealer: int, packets: Sequence[int] | None = None
) -> list[list[int]]:
    """By seat, the places in the deck of the cards that it is dealt."""
    seats, size = clockwise_after(dealer, rules), holding_size(rules)
    if packets is None:
        first_time_round = [(3, size - 3)[turn % 2] for turn in range(rules.players)]
        packets = first_time_round + [size - packet for packet in first_time_round]
    places: list[list[int]] = [[] for _ in seats]
    top = 0
    for turn, packet in enumerate(packets):
        count = within(packet, "a packet", 1, size, InvalidDeal)
        places[seats[turn % len(seats)]] += range(top, top + count)
        top += count
    for seat in seats:
        if len(places[seat]) != size:
            found = counted(len(places[seat]), "card")
            raise InvalidDeal(f"these packets give {found} to seat {seat}, which needs {size}")
    return places


def deal_cards(
    cards: CardsLike,
    *,
    dealer: int = 0,
    rules: Rules = STANDARD,
    packets: Sequence[int] | None = None,
) -> Deal:
    """Deal a whole deck from the top, clockwise from the dealer's left, and turn the next card.

    ``packets`` lists how many cards each seat in turn is handed. The default is
    ``(3, 2, 3, 2, 2, 3, 2, 3)`` for four seats, and threes for holdings of six.

    >>> print(*deal_cards(deck(), dealer=3).holdings[0])
    AS KS QS TH 9H
    >>> print(*deal_cards(deck(), dealer=3, packets=[5] * 4).holdings[0])
    AS KS QS JS TS
    """
    pack = as_cards(cards)
    dealer = as_seat(dealer, instance(rules, Rules, "rules"), "dealer")
    check_in_deck(pack, rules)
    if len(pack) != len(deck(rules)):
        raise InvalidDeal(
            f"a deal takes the whole deck of {len(deck(rules))} cards, not {len(pack)}"
        )
    holdings = [[pack[i] for i in places] for places in dealing_order(rules, dealer, packets)]
    rest = pack[rules.players * holding_size(rules) :]
    return Deal(holdings, rest[0] if rest else None, rest[1:])
