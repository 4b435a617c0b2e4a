"""Working out the cards that a record fixes, though it does not list them."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ... import Card, Hidden, Unsupported
from ..._actions.actions import cards_of
from ..._actions.choices import named_as
from ..._cards.masks import Mask, cards_in, faces, mask_of, without
from ..._course.course import Move
from ..._stages.stage import Pile
from ..._states.view import sees_cards
from .._record import RecordedHand
from .evidence import fits, whereabouts_after, whereabouts_at_deal
from .referee import as_played, fault_in_deal, legal_part, referee


class Deduction(NamedTuple):
    """The moves of a hand, with their face-down cards named wherever the record fixes them.

    The moves from a fault on are kept, because their cards still show who held what.
    """

    past: Sequence[Move]
    doubted: range  # the steps from the fault on

    @property
    def legal_moves(self) -> Sequence[Move]:
        return self.past[: self.doubted.start]


def deduce(hand: RecordedHand) -> Deduction:
    if fault_in_deal(hand):
        return Deduction(past=(), doubted=range(0))
    legal = legal_part(referee(hand))
    played = as_played(hand).past
    doubted = range(len(legal), len(played))
    believed = played if fits(hand, played, doubted) else legal
    return Deduction(_with_cards_named(hand, believed, doubted), doubted)


def _with_cards_named(hand: RecordedHand, past: Sequence[Move], doubted: range) -> list[Move]:
    """The same moves, with face-down cards named wherever only one choice fits the rest."""
    moves = list(past)
    whereabouts = whereabouts_at_deal(hand)
    for step, move in enumerate(past):
        fitting = []
        for named in _ways_to_name(move, whereabouts.possible[move.seat], hand.upcard):
            trial = moves.copy()
            trial[step] = named
            if fits(hand, trial, doubted):
                fitting.append(named)
        if len(fitting) == 1:
            moves[step] = fitting[0]
        whereabouts.move(moves[step])
    return moves


def _ways_to_name(move: Move, may_hold: Mask, upcard: Card | None) -> list[Move]:
    """A move with each choice of cards that it may have laid face down, if they are not known."""
    if not isinstance(move.action, Hidden):
        return []
    barred = move.before.stage.barred(upcard)
    candidates = cards_in(faces(may_hold) & ~barred)
    laying = move.after.transfers[0]
    ways = []
    for cards in combinations(candidates, laying.count):
        action = named_as(move.action, mask_of(cards))
        ways.append(move._replace(action=action))
    return ways


def holdings_by_step(hand: RecordedHand, deduction: Deduction, seat: int) -> list[Mask]:
    """A seat's holding at the deal and after each move, which are worked back from the end."""
    holding = _last_holding(hand, deduction, seat)
    backwards = [mask_of(holding)]
    for move in reversed(deduction.past):
        holding = _holding_before(hand, move, seat, holding)
        backwards.append(mask_of(holding))
    return backwards[::-1]


def _last_holding(hand: RecordedHand, deduction: Deduction, seat: int) -> Sequence[Card]:
    if fault_in_deal(hand):
        raise Unsupported(_not_fixed(seat))
    whereabouts = whereabouts_after(hand, deduction.past, deduction.doubted)
    if whereabouts is None:
        raise Unsupported(_not_fixed(seat))
    holding = whereabouts.fixed_in(seat)
    if holding is None:
        raise Unsupported(_not_fixed(seat))
    return cards_in(holding)


def _holding_before(
    hand: RecordedHand, move: Move, seat: int, holding_after: Sequence[Card]
) -> Sequence[Card]:
    """Undo a move: the seat takes back what it parted with, and gives up what it was handed."""
    if isinstance(move.action, Hidden) and sees_cards(seat, move):
        raise Unsupported(f"{_not_fixed(seat)}: it lacks a '{move.action.kind}'")
    holding = list(holding_after)
    if move.seat == seat:
        holding += cards_of(move.action)
    for transfer in move.after.transfers:
        if transfer.target != seat:
            continue
        if transfer.source is Pile.KITTY:
            holding = _before_taking_from_kitty(hand, seat, holding)
        elif transfer.source is Pile.UPCARD:
            assert hand.upcard
            holding = without(holding, [hand.upcard])
        else:
            holding = without(holding, cards_of(move.action))
    return holding


def _before_taking_from_kitty(hand: RecordedHand, seat: int, holding: list[Card]) -> list[Card]:
    """What a seat was dealt. Either that is fixed, or the cards that it took from the kitty are."""
    at_deal = whereabouts_at_deal(hand)
    dealt = at_deal.fixed_in(seat)
    if dealt is not None:
        return list(cards_in(dealt))
    taken = at_deal.fixed_in(at_deal.kitty)
    if taken is not None:
        return without(holding, cards_in(taken))
    raise Unsupported(_not_fixed(seat))


def _not_fixed(seat: int) -> str:
    return f"the record does not fix the cards of seat {seat}"
