"""Stepping through a recorded hand, with the cards that the record fixes."""

from __future__ import annotations

from collections.abc import Sequence

from ... import Card, Deal, EuchreError, GoUnder, HandState, View, apply, new_hand
from ..._actions.actions import cards_of
from ..._base.arguments import instance, within
from ..._cards.masks import Mask, cards_in, mask_of, without
from ..._course.course import Move
from ..._states.any_state import from_kitty
from ..._states.view import view_of_moves
from .._record import Record, RecordedHand
from .deducing import deduce, holdings_by_step
from .evidence import course_so_far
from .going_under import explained
from .referee import legal_part, referee


def positions(record: Record, hand: int, *, seat: int | None = None) -> tuple[View, ...]:
    """Follow one hand of a record, as a spectator or as one seat.

    The hand is taken on its own, even if it was dealt out of turn or after the end.

    :param record: The record.
    :param hand: The number of the hand, from 0.
    :param seat: The viewer, or ``None`` for a spectator.
    :returns: The view at each step, from the deal to as far as the hand is legal.
    :raises Unsupported: If the record neither lists the seat's cards nor shows them played.

    >>> record = loads(dumps(apply(new_hand(seed=1), "pass", "order")))
    >>> [len(view.holding) for view in positions(record, 0, seat=0)]
    [5, 5, 6]
    """
    recorded = _chosen_hand(record, hand)
    if seat is None:
        return _spectators_views(recorded)
    seat = within(seat, "seat", 0, recorded.rules.players - 1)
    return _seats_views(recorded, seat)


def states(record: Record, hand: int) -> tuple[HandState, ...]:
    """Follow one hand of a record with every card known.

    :param record: The record.
    :param hand: The number of the hand, from 0.
    :returns: The state at each step. Kitty cards in no known order lie in deck order.
    :raises Unsupported: If the record does not fix the deal and every exchange.

    >>> hand = apply(new_hand(seed=1), "pass", "order")
    >>> states(loads(dumps(hand)), 0)[-1].holdings == hand.holdings
    True
    """
    recorded = _chosen_hand(record, hand)
    deduction = deduce(recorded)
    seats = range(recorded.rules.players)
    holdings = [holdings_by_step(recorded, deduction, seat) for seat in seats]
    dealt = [cards_in(by_step[0]) for by_step in holdings]
    taken = _taken_by_going_under(deduction.past, holdings)

    state = _first_state(recorded, dealt, top_of_kitty=taken)
    each_state = [state]
    for move in deduction.legal_moves:
        state = apply(state, move.action)
        each_state.append(state)
    return tuple(each_state)


def _chosen_hand(record: Record, number: int) -> RecordedHand:
    instance(record, Record, "record")
    if not record.hands:
        raise EuchreError("the record has no hands")
    number = within(number, "hand", 0, len(record.hands) - 1)
    return explained(record.hands[number])


def _spectators_views(hand: RecordedHand) -> tuple[View, ...]:
    past = legal_part(referee(hand))
    start = course_so_far(hand)
    steps = range(len(past) + 1)
    return tuple(view_of_moves(start, past[:step], seat=None, holding=0) for step in steps)


def _seats_views(hand: RecordedHand, seat: int) -> tuple[View, ...]:
    deduction = deduce(hand)
    holdings = holdings_by_step(hand, deduction, seat)
    past = deduction.legal_moves
    start = course_so_far(hand)
    views = [view_of_moves(start, (), seat, holdings[0])]
    taken: Mask = 0  # A view remembers the cards that its seat has taken from the kitty.
    for step, move in enumerate(past):
        holding = holdings[step + 1]
        if from_kitty(move, seat):
            taken = _cards_gained(move, seat, views[-1].holding, holding)
        views.append(view_of_moves(start, past[: step + 1], seat, holding, taken))
    return tuple(views)


def _cards_gained(move: Move, seat: int, before: Sequence[Card], after: Mask) -> Mask:
    """The cards that a seat holds after a move, other than those that it kept from before."""
    parted_with = cards_of(move.action) if move.seat == seat else ()
    kept = without(before, parted_with)
    return mask_of(without(cards_in(after), kept))


def _taken_by_going_under(past: Sequence[Move], holdings: list[list[Mask]]) -> list[Card]:
    """The cards that came from the kitty, given the holdings by seat and then by step."""
    taken: list[Card] = []
    for step, move in enumerate(past):
        if isinstance(move.action, GoUnder):
            before = holdings[move.seat][step]
            after = holdings[move.seat][step + 1]
            taken += cards_in(after & ~before)
    return taken


def _first_state(
    hand: RecordedHand, dealt: Sequence[Sequence[Card]], top_of_kitty: Sequence[Card]
) -> HandState:
    """The hand before its first move, with the kitty in an order that fits the record."""

    def started(deal: Deal) -> HandState:
        return new_hand(deal, dealer=hand.dealer, rules=hand.rules)

    def place_in_record(card: Card) -> int:
        if card in hand._kitty:
            return hand._kitty.index(card)
        return len(hand._kitty)

    # A hand that is started with no kitty puts the rest of the deck there, in deck order.
    undealt = started(Deal(dealt, hand.upcard)).deal.kitty
    assert undealt is not None
    kitty = sorted(undealt, key=place_in_record)
    top = [card for card in kitty if card in top_of_kitty]
    rest = [card for card in kitty if card not in top_of_kitty]
    return started(Deal(dealt, hand.upcard, top + rest))
