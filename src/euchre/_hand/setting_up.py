"""Positions made to order: a deal with some cards chosen, and an endgame."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from .._actions.actions import cards_of
from .._base.arguments import as_seed, in_seat_order, instance
from .._base.errors import InvalidDeal
from .._base.wording import counted
from .._cards.card import Card, CardLike, CardsLike, as_card, as_cards
from .._cards.masks import apart, cards_in, mask_of
from .._course.course import followed_at_start, opening
from .._course.legality import objection, refusal
from .._course.midway import check_once, checked_midway
from .._rules.form import Form, as_seat, form_of
from .._rules.rules import STANDARD, Rules
from .._stages.contract import Contract
from .deal import Deal, check_upcard
from .moving import hand_dealt
from .shuffling import new_seed, shuffled
from .state import HandState


def _by_seat(
    holdings: Mapping[int, CardsLike] | Iterable[CardsLike], form: Form
) -> list[tuple[Card, ...]]:
    if isinstance(holdings, Mapping):
        given = {as_seat(seat, form.rules): cards for seat, cards in holdings.items()}
        return [as_cards(given.get(seat, ())) for seat in form.seats]
    in_order = in_seat_order(holdings, "holdings")
    if len(in_order) != form.players:
        raise InvalidDeal(
            f"there are {counted(len(in_order), 'holding')}, but the table seats {form.players}"
        )
    return list(map(as_cards, in_order))


def _places(holdings: list[tuple[Card, ...]]) -> list[tuple[str, tuple[Card, ...]]]:
    return [(f"with seat {seat}", cards) for seat, cards in enumerate(holdings)]


def deal_with(
    holdings: Mapping[int, CardsLike] | Iterable[CardsLike],
    *,
    upcard: CardLike | None = None,
    rules: Rules = STANDARD,
    seed: int | str | None = None,
) -> Deal:
    """Make a deal that has some chosen cards.

    :param holdings: Some or all of the cards of any seats, in a list by seat or a dict.
    :param upcard: The card to turn up, if it matters.
    :param rules: The rules, which give the deck and the seats.
    :param seed: It decides where the other cards go. Without it, each call is new.
    :returns: A deal, in which every way of placing the other cards is equally likely.
    :raises InvalidDeal: If a card is given twice or is not in the deck, or a seat has too many.

    >>> deal = deal_with({1: "JH JD AH"}, upcard="9H", seed=1)
    >>> "JD" in deal.holdings[1], len(deal.holdings[1]), deal.upcard == "9H"
    (True, 5, True)
    """
    form = form_of(instance(rules, Rules, "rules"))
    given, turned = _by_seat(holdings, form), () if upcard is None else (as_card(upcard),)
    for seat, cards in enumerate(given):
        if len(cards) > form.tricks:
            raise InvalidDeal(f"seat {seat} is given {len(cards)} cards, but holds {form.tricks}")
    if turned:
        check_upcard(turned[0], form)
    check_once([*_places(given), ("as the up-card", turned)], form)

    others = cards_in(form.deck & ~mask_of(card for cards in (*given, turned) for card in cards))
    rest = shuffled(others, new_seed() if seed is None else as_seed(seed), 0)
    dealt = [[*cards, *(rest.pop() for _ in range(form.tricks - len(cards)))] for cards in given]
    if form.has_upcard:
        return Deal(dealt, turned[0] if turned else rest.pop(), rest)
    return Deal(dealt, None, rest)


def new_endgame(
    holdings: Mapping[int, CardsLike] | Iterable[CardsLike],
    *,
    contract: Contract,
    leader: int,
    tricks_won: Iterable[int],
    trick: CardsLike = (),
    played: CardsLike = (),
    dealer: int = 0,
    rules: Rules = STANDARD,
) -> HandState:
    """Set up a hand in mid-play that has no past, for puzzles and tests.

    :param holdings: The cards held now, in a list by seat or a dict. A seat that sits out needs
        none.
    :param contract: Who made which trump, and who plays.
    :param leader: The seat that leads to this trick.
    :param tricks_won: The tricks taken so far, by seat or by side.
    :param trick: The cards on the table, from the leader's.
    :param played: Any other cards that everybody saw go. All the rest are unseen.
    :param dealer: The seat that dealt.
    :param rules: The table's rules.
    :returns: A hand that plays like any other. `undo` stops here, and ``tricks`` starts empty.
    :raises InvalidDeal: If the cards or the tricks are impossible. The lead is taken on trust.

    >>> hearts = Contract(maker=0, trump="hearts", target=3)
    >>> cards = ["JD 9C", "AH KC", "9S TS", "AD KD"]
    >>> hand = new_endgame(cards, contract=hearts, leader=0, tricks_won=(1, 2))
    >>> apply(hand, "JD", "AH", "9S", "KD").tricks_won
    (2, 2, 2, 2)
    """
    form = form_of(instance(rules, Rules, "rules"))
    held = _by_seat(holdings, form)
    midway = checked_midway(form, contract, leader, tricks_won, trick, played, list(map(len, held)))
    check_once([*_places(held), ("in trick", midway.trick), ("in played", midway.played)], form)
    called, maker, partner = midway.contract.called, midway.contract.maker, midway.contract.partner
    for seat, cards in enumerate(held):
        if called and called in cards and (seat == maker or partner is not None):
            cause = "it called that card" if seat == maker else "the partner has played that card"
            raise InvalidDeal(f"seat {seat} cannot hold {called}: {cause}")
    start = opening(form, as_seat(dealer, rules, "dealer"), None, midway)
    for before, seat, play, _ in followed_at_start(start):
        holding = mask_of([*held[seat], *cards_of(play)])
        if broken := objection(before, play, holding):
            why = refusal(before, play, holding, broken)
            raise InvalidDeal(f"{cards_of(play)[0]} cannot be on the table, because {why}")
    return hand_dealt(start, apart(list(map(mask_of, held))), ())
