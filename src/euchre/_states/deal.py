"""Who is dealt what, and whether that fits the rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import final

import attrs

from .._base.arguments import in_seat_order
from .._base.errors import InvalidDeal
from .._base.values import Pictured
from .._base.wording import counted, listed
from .._cards.card import Card, CardLike, CardsLike, as_card, as_cards, in_deck_order, spell
from .._cards.masks import TEN_OR_LOWER, cards_in, faces, mask_of
from .._rules.form import Form, form_of
from .._rules.rules import STANDARD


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
        check_copies(self, 2 if _may_be_double_deck(self) else 1)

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


def check_copies(deal: Deal, copies: int) -> None:
    places: dict[Card, list[str]] = {}
    for place, card in _placed(deal):
        places.setdefault(card, []).append(place)
        if len(places[card]) > copies:
            times = "twice" if copies == 1 else "three times"
            raise InvalidDeal(
                f"{card} is dealt {times}: {listed(dict.fromkeys(places[card]), 'and')}"
            )


def checked_kitty(deal: Deal, form: Form) -> tuple[Card, ...]:
    """Check that a deal fits the rules, and return its kitty, filled in if it was left out."""
    if len(deal.holdings) != form.players:
        found = counted(len(deal.holdings), "holding")
        raise InvalidDeal(f"the deal has {found}, but the table seats {form.players}")
    for seat, holding in enumerate(deal.holdings):
        if len(holding) != form.tricks:
            found = counted(len(holding), "card")
            raise InvalidDeal(f"seat {seat} is dealt {found}, but needs {form.tricks}")
    check_upcard(deal.upcard, form)
    check_copies(deal, form.rules.copies)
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
    if upcard:
        check_in_deck([upcard], form)


def check_in_deck(cards: Iterable[Card], form: Form) -> None:
    if strays := cards_in(faces(mask_of(cards)) & ~form.deck):
        raise InvalidDeal(f"{strays[0]} is not in this deck of {form.deck.bit_count()} cards")


def check_once(places: Sequence[tuple[str, Sequence[Card]]], form: Form) -> None:
    """That every card is of the deck, and is in no more places than it has copies."""
    for card, times in Counter(card for _, cards in places for card in cards).items():
        check_in_deck([card], form)
        if times > form.rules.copies:
            where = listed([place for place, cards in places if card in cards], "and")
            how_often = "twice" if times == 2 else f"{times} times"
            raise InvalidDeal(f"{card} is there {how_often}: {where}")
