"""Refereeing one recorded hand, with whatever is known of its cards."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from ... import Action, Card, Deal, Give, InvalidDeal, Play, deck
from ..._actions.actions import cards_of
from ..._course.course import Move
from ..._house.asking import move_from
from ..._moving.legality import public_objection
from ..._moving.whereabouts import Whereabouts
from ..._rules.form import form_of
from ..._states.deal import check_in_deck
from .._record import RecordedHand, known
from .blame import blame
from .evidence import Fault, card_at_fault, course_so_far, fits, known_kitty, whereabouts_at_deal
from .script import Gap, Script

# The moves of a sound hand as far as it is recorded, or else the first fault of the hand.
Verdict: TypeAlias = Sequence[Move] | Fault


class AsPlayed(NamedTuple):
    """The moves that a table made, and the fault that kept them from being followed further."""

    past: list[Move]
    fault: Fault | None


def referee(hand: RecordedHand) -> Verdict:
    if fault := fault_in_deal(hand):
        return fault
    past, fault = as_played(hand)
    if not fits(hand, past):
        return blame(hand, past)
    if fault:
        return fault
    if dispute := hand._dispute:
        before_contract = [move for move in past if not move.after.stage.contract]
        return Fault(before_contract, dispute.words, dispute.seat)
    return past


def legal_part(verdict: Verdict) -> Sequence[Move]:
    """The moves that stand."""
    if not isinstance(verdict, Fault):
        return verdict
    # A faulty hand has no points, so it may not end, even if the fault came after its last move.
    return [move for move in verdict.past if move.after.turn is not None]


def fault_in_deal(hand: RecordedHand) -> Fault | None:
    if hand._upcard and not hand.upcard:
        return Fault((), f"the up-card is not known ({hand._upcard}), so nothing can be followed")
    for seat, holding in enumerate(hand._holdings):
        if len(holding) > form_of(hand.rules).tricks:
            return Fault((), f"seat {seat} is dealt {len(holding)} cards", seat)
    if fault := _fault_in_dealt_cards(hand):
        return fault
    if not whereabouts_at_deal(hand).is_possible():
        return Fault((), "the kitty has more cards than the deal leaves")
    return None


def _fault_in_dealt_cards(hand: RecordedHand) -> Fault | None:
    """The fault if a card is dealt that is not in the deck, or more often than the deck has it."""
    kitty = known(known_kitty(hand))
    times_dealt: Counter[Card] = Counter()
    if hand.upcard:
        times_dealt[hand.upcard] += 1
    times_dealt.update(kitty)
    for holding in hand.holdings:
        times_dealt.update(holding)

    try:
        if hand.upcard:
            # A deal is made only for its error, which names both places of a card dealt twice.
            Deal(hand.holdings, hand.upcard, kitty)
        check_in_deck(times_dealt, form_of(hand.rules))
    except InvalidDeal as error:
        return Fault((), str(error))
    for card, times in times_dealt.items():
        if times > hand.rules.copies:
            return Fault((), f"{card} is dealt {times} times", card=card)
    return None


def as_played(hand: RecordedHand) -> AsPlayed:
    """Follow a sound deal as its table played it: past any renege, and up to any other fault."""
    course = course_so_far(hand)
    script = Script(hand)
    whereabouts = whereabouts_at_deal(hand)
    past: list[Move] = []
    try:
        while action := script.next_action(course):
            if fault := _fault_in_move(hand, past, action, whereabouts):
                return AsPlayed(past, fault)
            move = move_from(course, action)
            past.append(move)
            whereabouts.move(move)
            course = move.after
    except Gap as gap:
        seat = course.turn if gap.seat is None else gap.seat
        return AsPlayed(past, Fault(past, str(gap), seat))
    return AsPlayed(past, None)


def _fault_in_move(
    hand: RecordedHand, past: list[Move], action: Action, whereabouts: Whereabouts
) -> Fault | None:
    """The fault if anybody can see that an action is illegal, or the seat cannot have its cards."""
    course = course_so_far(hand, past)
    seat = course.turn
    assert seat is not None
    if objection := public_objection(course, action):
        return Fault(past, f"seat {seat} {objection.words}", seat, card_at_fault(action))
    for card in cards_of(action):
        if not whereabouts.could_hold(seat, [card]):
            verb = "plays" if isinstance(action, Play) else "parts with"
            why = _why_not_held(hand, past, card)
            return Fault(past, f"seat {seat} {verb} {card}, {why}", seat, card)
    return None


def _why_not_held(hand: RecordedHand, past: list[Move], card: Card) -> str:
    if card not in deck(hand.rules):
        return "which is not in this deck"
    earlier = _move_that_spent(card, past)
    if earlier and hand.rules.copies == 1:
        deed = "played it" if isinstance(earlier.action, Play) else "laid it away"
        return f"a card seen twice: seat {earlier.seat} has already {deed}"
    if card != hand.upcard:
        return "which it does not hold"
    if any(move.picks_up for move in past):
        return f"the up-card, which seat {hand.dealer} picked up"
    return "the up-card, which was turned down or never picked up"


def _move_that_spent(card: Card, past: list[Move]) -> Move | None:
    """The move that played a card or laid it away. A gift does neither, so it does not count."""
    for move in past:
        if card in cards_of(move.action) and not isinstance(move.action, Give):
            return move
    return None
