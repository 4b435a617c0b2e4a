"""The public facts of an endgame, checked for whether some hand could have come to them."""

from collections import Counter
from collections.abc import Iterable, Sequence

import attrs

from .._actions.actions import Moon
from .._base.arguments import in_seat_order
from .._base.errors import EuchreError, InvalidDeal
from .._base.wording import counted, listed
from .._cards.card import Card, CardsLike, as_cards, in_deck_order
from .._rules.form import Form, as_seat
from .._stages.auction import moon_is_alone
from .._stages.buck import all_dropped
from .._stages.contract import Contract
from .._stages.stage import Midway
from .score_keeping import checked_contract, checked_tricks


def checked_midway(
    form: Form,
    contract: Contract,
    leader: int,
    tricks_won: Iterable[int],
    trick: CardsLike,
    played: CardsLike,
    sizes: Sequence[int | None],  # by seat; None where it is to be worked out
) -> Midway:
    on_table, gone = as_cards(trick), in_deck_order(played)
    try:
        contract = checked_contract(contract, form)
        leader = as_seat(leader, form.rules, "the leader")
        won = in_seat_order(tricks_won, "tricks_won")
        won, finished = checked_tricks(form.spread(won), contract, form)
    except EuchreError as error:
        raise InvalidDeal(str(error)) from None
    if contract.moon and not contract.alone and moon_is_alone(Moon(contract.calls), form):
        raise InvalidDeal("under these rules this moon is played alone: give it alone=True")
    out = contract.sitting_out
    order = [seat for seat in (leader, *form.round_from(leader)[:-1]) if seat not in out]
    if all_dropped(contract, form.players):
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
    if len(gone) > finished * len(order) + form.has_upcard:  # a turned-down up-card is seen to go
        raise InvalidDeal(
            f"played has {counted(len(gone), 'card')}, too many for {counted(finished, 'trick')}"
        )
    check_once([("in trick", on_table), ("in played", gone)], form)

    if form.calls_partner and not contract.alone:
        contract = _before_the_trick(
            contract, dict(zip(on_table, order, strict=False)), gone, finished
        )

    if len(sizes) != form.players:
        raise InvalidDeal(f"holding_sizes are by seat: give {form.players}, not {len(sizes)}")
    left, needed = form.tricks - finished, []
    for seat, size in zip(form.seats, sizes, strict=True):
        if seat in out:
            if not 0 <= (size := size or 0) <= form.tricks:
                raise InvalidDeal(
                    f"seat {seat} cannot hold {size} cards: a holding has {form.tricks}"
                )
            needed.append(size)
            continue
        needed.append(left - (seat in order[: len(on_table)]))
        if size not in (None, needed[-1]):
            why = f"{counted(finished, 'trick')} won" + " and its card on the table" * (
                needed[-1] < left
            )
            raise InvalidDeal(
                f"seat {seat} holds {counted(size or 0, 'card')}, "
                f"but with {why} it should hold {needed[-1]}"
            )
    return Midway(contract, leader, won, on_table, gone, tuple(needed))


def _before_the_trick(
    contract: Contract, on_table: dict[Card, int], gone: Sequence[Card], finished: int
) -> Contract:
    """A contract with a called partner, as it was before the cards on the table were played."""
    called, partner = contract.called, contract.partner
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


def check_once(places: Sequence[tuple[str, Sequence[Card]]], form: Form) -> None:
    """That every card is of the deck, and is in no more places than it has copies."""
    for card, times in Counter(card for _, cards in places for card in cards).items():
        if not card._bit & form.deck:
            raise InvalidDeal(f"{card} is not in this deck of {form.deck.bit_count()} cards")
        if times > form.rules.copies:
            where = listed([place for place, cards in places if card in cards], "and")
            raise InvalidDeal(
                f"{card} is there {'twice' if times == 2 else f'{times} times'}: {where}"
            )
