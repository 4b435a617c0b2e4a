"""Who is dealt what."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import final

import attrs

from .._base.arguments import in_seat_order, instance, short_list, within
from .._base.errors import InvalidDeal
from .._base.values import Pictured
from .._base.wording import counted, listed
from .._cards.card import Card, CardLike, CardsLike, as_card, as_cards, in_deck_order, spell
from .._cards.masks import TEN_OR_LOWER, Mask, apart, cards_in, faces, mask_of
from .._rules.form import Form, as_seat, form_of
from .._rules.rules import STANDARD, Rules


def _holdings(holdings: Iterable[CardsLike]) -> tuple[tuple[Card, ...], ...]:
    return tuple(map(in_deck_order, in_seat_order(holdings, "holdings")))


def _upcard(upcard: CardLike | None) -> Card | None:
    return None if upcard is None else as_card(upcard)


def _kitty(kitty: CardsLike | None) -> tuple[Card, ...] | None:
    return None if kitty is None else as_cards(kitty)


@final
@attrs.frozen(repr=False)
class Deal(Pictured):
    """Where every card lies before the bidding.

    >>> Deal(["9C JH JD AH AS", "KH TH 9S AC 9D"], upcard="9H")
    Deal(['AS AH JH JD 9C', '9S KH TH 9D AC'], upcard='9H')
    """

    holdings: tuple[tuple[Card, ...], ...] = attrs.field(converter=_holdings)
    """Each seat's cards. They are kept in deck order, so the order given does not matter."""
    upcard: Card | None = attrs.field(default=None, converter=_upcard)
    """The card turned up; ``None`` in Bid Euchre."""
    kitty: tuple[Card, ...] | None = attrs.field(default=None, converter=_kitty)
    """The cards that are left, top first. If ``None``, `new_hand` fills it in."""

    def __attrs_post_init__(self) -> None:
        _check_copies(self, 2 if _may_be_double_deck(self) else 1)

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


def _may_be_double_deck(deal: Deal) -> bool:
    """A deal does not know its rules, but a repeat in any other deal is a slip to report now."""
    cards = [card for _, card in _placed(deal)]
    is_big = len(cards) > form_of(STANDARD).deck.bit_count()
    return deal.upcard is None and (is_big or not mask_of(cards) & TEN_OR_LOWER)


def _check_copies(deal: Deal, copies: int) -> None:
    places: dict[Card, list[str]] = {}
    for place, card in _placed(deal):
        places.setdefault(card, []).append(place)
        if len(places[card]) > copies:
            times = "twice" if copies == 1 else "three times"
            raise InvalidDeal(
                f"{card} is dealt {times}: {listed(dict.fromkeys(places[card]), 'and')}"
            )


def checked_masks(deal: Deal, form: Form) -> tuple[list[Mask], list[Mask]]:
    """A deal that fits the rules, as each holding and each kitty card. Twins get a bit each."""
    parts = [*deal.holdings, *([card] for card in _checked_kitty(deal, form))]
    masks = apart(list(map(mask_of, parts)))
    return masks[: form.players], masks[form.players :]


def _checked_kitty(deal: Deal, form: Form) -> tuple[Card, ...]:
    """Check that a deal fits the rules, and return its kitty, filled in if it was left out."""
    if len(deal.holdings) != form.players:
        found = counted(len(deal.holdings), "holding")
        raise InvalidDeal(f"the deal has {found}, but the table seats {form.players}")
    for seat, holding in enumerate(deal.holdings):
        if len(holding) != form.tricks:
            found = counted(len(holding), "card")
            raise InvalidDeal(f"seat {seat} is dealt {found}, but needs {form.tricks}")
    check_upcard(deal.upcard, form)
    _check_copies(deal, form.rules.copies)
    dealt = [card for _, card in _placed(deal)]
    check_in_deck(dealt, form)
    rest = cards_in(form.deck & ~mask_of(dealt))
    if deal.kitty is not None and rest:
        raise InvalidDeal(f"the kitty lacks {spell(rest)}: give all of it, or leave it out")
    return deal.kitty or rest


def check_upcard(upcard: Card | None, form: Form) -> None:
    if upcard and not form.has_upcard:
        raise InvalidDeal(f"Bid Euchre has no up-card, but the deal turns up {upcard}")
    if not upcard and form.has_upcard:
        raise InvalidDeal("the deal has no up-card: give it as upcard=")
    check_in_deck(filter(None, [upcard]), form)


def check_in_deck(cards: Iterable[Card], form: Form) -> None:
    if strays := cards_in(faces(mask_of(cards)) & ~form.deck):
        raise InvalidDeal(f"{strays[0]} is not in this deck of {form.deck.bit_count()} cards")


def dealing_order(form: Form, dealer: int, packets: Sequence[int] | None = None) -> list[list[int]]:
    """By seat, the places in the deck of the cards that it is dealt."""
    seats, size = form.round_from(dealer), form.tricks
    if packets is None:
        packets = _usual_packets(form.players, size)
    places: list[list[int]] = [[] for _ in seats]
    top = 0
    for turn, packet in enumerate(short_list(packets, "packets")):
        count = within(packet, "a packet", 1, size, InvalidDeal)
        places[seats[turn % len(seats)]] += range(top, top + count)
        top += count
    for seat in seats:
        if len(places[seat]) != size:
            found = counted(len(places[seat]), "card")
            raise InvalidDeal(f"these packets give {found} to seat {seat}, which needs {size}")
    return places


def _usual_packets(players: int, size: int) -> list[int]:
    """Seeded deals depend on these, so they can never change."""
    if size == 5:
        first_time_round = [(3, 2)[turn % 2] for turn in range(players)]
        return first_time_round + [size - packet for packet in first_time_round]
    return [min(3, size - dealt) for dealt in range(0, size, 3) for _ in range(players)]


def deal_cards(
    cards: CardsLike,
    *,
    dealer: int = 0,
    rules: Rules = STANDARD,
    packets: Sequence[int] | None = None,
) -> Deal:
    """Deal a whole deck clockwise from the dealer's left, and turn any up-card.

    :param cards: The deck, from the top down.
    :param dealer: The seat that deals.
    :param rules: The rules, which give the deck and the seats.
    :param packets: How many cards each seat in turn is handed. The default is
        ``(3, 2, 3, 2, 2, 3, 2, 3)`` for four holdings of five. Other holdings are dealt in threes,
        and then whatever each still lacks.
    :returns: The deal, for `new_hand` or `next_hand`.
    :raises InvalidDeal: If the cards are not the whole deck, or the packets do not add up.

    >>> print(*deal_cards(deck(), dealer=3).holdings[0])
    AS KS QS TH 9H
    >>> print(*deal_cards(deck(), dealer=3, packets=[5] * 4).holdings[0])
    AS KS QS JS TS
    """
    pack = as_cards(cards)
    dealer = as_seat(dealer, instance(rules, Rules, "rules"), "dealer")
    form = form_of(rules)
    check_in_deck(pack, form)
    if len(pack) != form.deck.bit_count():
        raise InvalidDeal(
            f"a deal takes the whole deck of {form.deck.bit_count()} cards, not {len(pack)}"
        )
    holdings = [[pack[i] for i in places] for places in dealing_order(form, dealer, packets)]
    rest = pack[form.players * form.tricks :]
    deal = Deal(holdings, rest[0], rest[1:]) if form.has_upcard else Deal(holdings, None, rest)
    _check_copies(deal, rules.copies)
    return deal
