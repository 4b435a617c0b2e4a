"""Hands that begin in mid-play, checked for whether some hand could have come to that."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

import attrs

from .._actions.actions import cards_of
from .._base.arguments import in_seat_order, instance
from .._base.errors import EuchreError, InvalidDeal
from .._base.wording import counted
from .._cards.card import Card, CardsLike, as_cards, in_deck_order
from .._cards.masks import apart, mask_of
from .._course.course import Midway, Opening, first_course, followed_at_start
from .._moving.legality import objection, refusal_with_advice
from .._rules.form import Form, as_seat, form_of
from .._rules.rules import STANDARD, Rules
from .._score_keeping import checked_contract, checked_tricks
from .._stages.contract import Contract, all_dropped
from .._states.deal import check_once
from .._states.hand import HandState, hand_dealt
from .._states.view import View
from .dealing import holdings_by_seat, with_seats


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
    held = holdings_by_seat(holdings, form)
    midway = checked_midway(form, contract, leader, tricks_won, trick, played, list(map(len, held)))
    return endgame_at(midway, held, dealer, form)


def endgame_at(midway: Midway, held: list[tuple[Card, ...]], dealer: int, form: Form) -> HandState:
    """The hand that has these public facts and these holdings, if they fit each other."""
    check_once([*with_seats(held), ("in trick", midway.trick), ("in played", midway.played)], form)
    _check_called_card(midway.contract, held)
    opening = Opening(form, as_seat(dealer, form.rules, "dealer"), None, midway)
    for before, seat, play, _ in followed_at_start(opening):
        seen = View(before, seat, mask_of([*held[seat], *cards_of(play)]))
        if broken := objection(seen, play):
            why = refusal_with_advice(seen, play, broken._replace(words=broken.in_full))
            raise InvalidDeal(f"{cards_of(play)[0]} cannot be on the table, because {why}")
    return hand_dealt(first_course(opening), apart(map(mask_of, held)), ())


def _check_called_card(contract: Contract, held: Sequence[Sequence[Card]]) -> None:
    for seat, cards in enumerate(held):
        if contract.called not in cards:
            continue
        cannot = f"seat {seat} cannot hold {contract.called}"
        if seat == contract.maker:
            raise InvalidDeal(f"{cannot}: it called that card")
        if contract.partner is not None:
            raise InvalidDeal(f"{cannot}: the partner has played that card")


def checked_midway(
    form: Form,
    contract: Contract,
    leader: int,
    tricks_won: Iterable[int],
    trick: CardsLike,
    played: CardsLike,
    sizes: Sequence[int | None],  # by seat; None where it is to be worked out
    is_saved: bool = False,
) -> Midway:
    """The public facts of an endgame."""
    on_table = as_cards(trick)
    gone = in_deck_order(played)
    try:
        contract = checked_contract(contract, form, is_saved)
        leader = as_seat(leader, form.rules, "the leader")
        won = in_seat_order(tricks_won, "tricks_won")
        won, finished = checked_tricks(form.spread(won), contract, form)
    except EuchreError as error:
        raise InvalidDeal(str(error)) from None
    out = contract.sitting_out
    order = [seat for seat in (leader, *form.round_from(leader)[:-1]) if seat not in out]
    if all_dropped(contract, form):
        raise InvalidDeal("everybody else has dropped, so no trick is played")
    if finished >= form.tricks:
        raise InvalidDeal(
            f"tricks_won makes {finished} tricks of {form.tricks}, so none is left to play"
        )
    if leader in out:
        raise InvalidDeal(f"seat {leader} sits out, so it cannot lead")
    if finished and not won[leader]:
        raise InvalidDeal(
            f"seat {leader} has the lead, so it won the last trick, but tricks_won gives it none"
        )
    if len(on_table) >= len(order):
        most = counted(len(order) - 1, "card")
        raise InvalidDeal(f"a trick in progress has {most} at most, not {len(on_table)}")
    most_gone = finished * len(order)
    if form.has_upcard:  # one that is turned down is seen to go
        most_gone += 1
    if len(gone) > most_gone:
        raise InvalidDeal(
            f"played has {counted(len(gone), 'card')}, too many for {counted(finished, 'trick')}"
        )
    check_once([("in trick", on_table), ("in played", gone)], form)

    if form.calls_partner and not contract.alone:
        players_of = dict(zip(on_table, order, strict=False))
        contract = _before_the_trick(contract, players_of, gone, finished)
    if len(sizes) != form.players:
        raise InvalidDeal(f"holding_sizes are by seat: give {form.players}, not {len(sizes)}")
    checked_sizes = [
        _size_when_out(seat, size or 0, form)
        if seat in out
        else _size_in_play(seat, size, finished, seat in order[: len(on_table)], form)
        for seat, size in enumerate(sizes)
    ]
    return Midway(contract, leader, won, on_table, gone, tuple(checked_sizes))


def _size_when_out(seat: int, size: int, form: Form) -> int:
    if not 0 <= size <= form.tricks:
        raise InvalidDeal(f"seat {seat} cannot hold {size} cards: a holding has {form.tricks}")
    return size


def _size_in_play(seat: int, size: int | None, finished: int, has_played: bool, form: Form) -> int:
    needed = form.tricks - finished
    why = f"{counted(finished, 'trick')} won"
    if has_played:
        needed -= 1
        why += " and its card on the table"
    if size is not None and size != needed:
        raise InvalidDeal(
            f"seat {seat} holds {counted(size, 'card')}, but with {why} it should hold {needed}"
        )
    return needed


def _before_the_trick(
    contract: Contract, on_table: dict[Card, int], gone: Sequence[Card], finished: int
) -> Contract:
    """A contract with a called partner, as it was before the cards on the table were played."""
    called = contract.called
    partner = contract.partner
    if not called:
        raise InvalidDeal("the contract must name the called card, as in called='AH'")
    if called in on_table:
        if on_table[called] == contract.maker or partner not in (None, on_table[called]):
            raise InvalidDeal(
                f"seat {on_table[called]} cannot have played {called}, the called card"
            )
        return attrs.evolve(contract, partner=None)
    if partner is None and called in gone:
        raise InvalidDeal(f"{called} has been played, so the contract must name the partner")
    if partner is not None and not finished:
        raise InvalidDeal(f"{called} has not been played, so the contract cannot name the partner")
    return contract
