"""Stepping through a recorded hand, with the cards that the record fixes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, combinations

from ... import (
    Card,
    Deal,
    EuchreError,
    GoUnder,
    HandState,
    Hidden,
    Unsupported,
    View,
    apply,
    new_hand,
)
from ..._actions.actions import cards_of
from ..._actions.choices import named_as
from ..._base.arguments import instance, within
from ..._cards.masks import Mask, cards_in, faces, mask_of, without
from ..._course.course import Move
from ..._stages.stage import Pile
from ..._states.any_state import from_kitty
from ..._states.view import sees_cards, view_of_moves
from .._record import Record, RecordedHand
from .evidence import at_the_deal, course_so_far, followed
from .referee import as_played, explained, fault_in_deal, referee
from .replay import legal_part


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
    recorded = _recorded(record, hand)
    if seat is None:
        past = legal_part(referee(recorded))
        holdings = [0] * (len(past) + 1)
    else:
        seat = within(seat, "seat", 0, recorded.rules.players - 1)
        past, doubted = _deduced(recorded)
        holdings = _holdings(recorded, past, doubted, seat)[: doubted.start + 1]
    start = course_so_far(recorded)
    views, taken = [view_of_moves(start, (), seat, holdings[0])], 0
    for step, (move, held) in enumerate(zip(past, holdings[1:], strict=False), 1):
        if from_kitty(move, seat):
            kept = without(views[-1].holding, cards_of(move.action) if move.seat == seat else ())
            taken = mask_of(without(cards_in(held), kept))
        views.append(view_of_moves(start, past[:step], seat, held, taken))
    return tuple(views)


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
    recorded = _recorded(record, hand)
    past, doubted = _deduced(recorded)
    courses = [_holdings(recorded, past, doubted, seat) for seat in range(recorded.rules.players)]
    actions = [action for _, _, action, _ in past[: doubted.start]]

    taken = [
        card
        for step, (_, seat, action, _) in enumerate(past)
        if isinstance(action, GoUnder)
        for card in cards_in(courses[seat][step + 1] & ~courses[seat][step])
    ]
    deal = Deal([cards_in(course[0]) for course in courses], recorded.upcard)
    start = new_hand(deal, dealer=recorded.dealer, rules=recorded.rules)
    written = recorded._kitty

    def depth(card: Card) -> tuple[bool, int]:
        return card not in taken, written.index(card) if card in written else len(written)

    deal = Deal(deal.holdings, deal.upcard, sorted(start.deal.kitty or (), key=depth))
    start = new_hand(deal, dealer=recorded.dealer, rules=recorded.rules)
    return tuple(accumulate(actions, apply, initial=start))


def _recorded(record: Record, hand: int) -> RecordedHand:
    if not instance(record, Record, "record").hands:
        raise EuchreError("the record has no hands")
    return explained(record.hands[within(hand, "hand", 0, len(record.hands) - 1)])


def _deduced(hand: RecordedHand) -> tuple[Sequence[Move], range]:
    """The moves, and the steps from the fault on, whose cards still show who held what."""
    legal = legal_part(referee(hand))
    past = legal if fault_in_deal(hand) else as_played(hand)[0]
    doubted = range(len(legal), len(past))
    sound = past if followed(hand, past, doubted) else legal
    return _with_deductions(hand, sound, doubted) if sound else (), doubted


def _with_deductions(hand: RecordedHand, past: Sequence[Move], doubted: range) -> list[Move]:
    """The same moves, with the cards named wherever only one choice fits the rest."""
    found, where = list(past), at_the_deal(hand)
    for step, move in enumerate(past):
        if isinstance(move.action, Hidden):
            barred = move.before.stage.barred(hand.upcard)
            cards = cards_in(faces(where.possible[move.seat]) & ~barred)
            ways = [
                move._replace(action=named_as(move.action, mask_of(laid)))
                for laid in combinations(cards, move.after.transfers[0].count)
            ]
            fitting = [
                w for w in ways if followed(hand, [*found[:step], w, *past[step + 1 :]], doubted)
            ]
            if len(fitting) == 1:
                found[step] = fitting[0]
        where.move(found[step])
    return found


def _holdings(hand: RecordedHand, past: Sequence[Move], doubted: range, seat: int) -> list[Mask]:
    """A seat's holding at each step, worked back from the end."""
    unknown = f"the record does not fix the cards of seat {seat}"
    where = followed(hand, past, doubted) if not fault_in_deal(hand) else None
    held = where.fixed_in(seat) if where else None
    if where is None or held is None:
        raise Unsupported(unknown)
    holdings = [cards_in(held)]
    for move in reversed(past):
        if isinstance(move.action, Hidden) and sees_cards(seat, move):
            raise Unsupported(f"{unknown}: it lacks a '{move.action.kind}'")
        named = cards_of(move.action)
        cards = [*holdings[-1], *(named if move.seat == seat else ())]
        for source in (each.source for each in move.after.transfers if each.target == seat):
            if source is not Pile.KITTY:
                cards = without(cards, cards_in(where.upcard) if source is Pile.UPCARD else named)
                continue
            start = at_the_deal(hand)
            dealt, taken = start.fixed_in(seat), start.fixed_in(start.kitty)
            if dealt is None and taken is None:
                raise Unsupported(unknown)
            cards = list(cards_in(dealt)) if dealt else without(cards, cards_in(taken or 0))
        holdings.append(tuple(cards))
    return [mask_of(cards) for cards in reversed(holdings)]
