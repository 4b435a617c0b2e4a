"""Refereeing one recorded hand, with whatever is known of its cards."""

from collections import Counter
from collections.abc import Sequence

import attrs

from ... import Action, Card, Deal, Give, InvalidDeal, InvalidRules, Play, Rank, deck
from ..._actions.actions import cards_of
from ..._course.course import Move
from ..._house.asking import move_from
from ..._moving.legality import public_objection
from ..._moving.whereabouts import Whereabouts
from ..._rules.form import form_of
from ..._states.deal import check_in_deck
from .._record import Exchange, RecordedHand
from .blame import blame
from .evidence import Fault, at_the_deal, course_so_far, followed, known_kitty
from .script import Gap, Script


def referee(hand: RecordedHand) -> Sequence[Move] | Fault:
    """The moves of a hand as far as it is recorded, or else its first fault."""
    if fault := fault_in_deal(hand):
        return fault
    past, fault = as_played(hand)
    if not followed(hand, past):
        return blame(hand, past)
    if hand._dispute and not fault:
        return Fault([move for move in past if not move.after.stage.contract], *hand._dispute)
    return fault or past


def explained(hand: RecordedHand) -> RecordedHand:
    """The hand with a going under that was not recorded, if that alone makes it sound.

    In a record, the rule of the farmer's hand also lets a seat that has one go under.
    """
    rules, calls = hand.rules, hand._calls
    seats = [(hand.dealer + turn) % rules.players for turn in range(1, rules.players + 1)]
    lenient = hand
    if not rules.go_under:
        if not rules.farmers_hand:
            return hand
        seats = [seat for seat in seats if _may_be_a_farmer(hand, seat)]
        try:
            lenient = attrs.evolve(hand, rules=attrs.evolve(rules, go_under=True))
        except InvalidRules:  # the kitty is too small
            return hand
    if any(one.sender in (None, one.receiver) and one.receiver in seats for one in calls.exchanges):
        return lenient
    for seat in seats if isinstance(referee(hand), Fault) else ():
        exchanges = *calls.exchanges, Exchange(seat, seat, ())
        amended = attrs.evolve(lenient, calls=calls._replace(exchanges=exchanges))
        if not isinstance(referee(amended), Fault):
            return amended
    return hand


def _may_be_a_farmer(hand: RecordedHand, seat: int) -> bool:
    """Whether no card that a seat is known to have been dealt is above a ten."""
    return all(card.rank and card.rank <= Rank.TEN for card in hand.holdings[seat])


def as_played(hand: RecordedHand) -> tuple[list[Move], Fault | None]:
    """A sound deal followed as its table played it, past any renege, up to any other fault."""
    course, script, where = course_so_far(hand), Script(hand), at_the_deal(hand)
    past: list[Move] = []
    try:
        while action := script.next_action(course):
            if fault := _fault_in_move(hand, past, action, where):
                return past, fault
            past.append(move_from(course, action))
            where.move(past[-1])
            course = past[-1].after
    except Gap as gap:
        return past, Fault(past, str(gap), course.turn if gap.seat is None else gap.seat)
    return past, None


def fault_in_deal(hand: RecordedHand) -> Fault | None:
    if hand._upcard and not hand.upcard:
        return Fault((), f"the up-card is not known ({hand._upcard}), so nothing can be followed")
    kitty = [card for card in known_kitty(hand) if card]
    for seat, holding in enumerate(hand._holdings):
        if len(holding) > form_of(hand.rules).tricks:
            return Fault((), f"seat {seat} is dealt {len(holding)} cards", seat)
    cards = Counter(filter(None, [hand.upcard, *kitty, *sum(hand.holdings, ())]))
    try:
        if hand.upcard:  # its message names both places of a card that is dealt twice
            Deal(hand.holdings, hand.upcard, kitty)
        check_in_deck(cards, form_of(hand.rules))
    except InvalidDeal as error:
        return Fault((), str(error))
    for card, times in cards.items():
        if times > hand.rules.copies:
            return Fault((), f"{card} is dealt {times} times", card=card)
    if not at_the_deal(hand).is_possible():
        return Fault((), "the kitty has more cards than the deal leaves")
    return None


def _fault_in_move(
    hand: RecordedHand, past: list[Move], action: Action, where: Whereabouts
) -> Fault | None:
    course, cards = course_so_far(hand, past), cards_of(action)
    seat = course.turn
    assert seat is not None
    if broken := public_objection(course, action):
        return Fault(past, f"seat {seat} {broken.words}", seat, next(iter(cards), None))
    for card in cards:
        if not where.could_hold(seat, [card]):
            deed = f"seat {seat} {'plays' if isinstance(action, Play) else 'parts with'} {card}"
            return Fault(past, f"{deed}, {_why_not_held(hand, past, card)}", seat, card)
    return None


def _why_not_held(hand: RecordedHand, past: list[Move], card: Card) -> str:
    if card not in deck(hand.rules):
        return "which is not in this deck"
    for _, mover, earlier, _ in past if hand.rules.copies == 1 else ():
        if card in cards_of(earlier) and not isinstance(earlier, Give):
            how = "played it" if isinstance(earlier, Play) else "laid it away"
            return f"a card seen twice: seat {mover} has already {how}"
    if card != hand.upcard:
        return "which it does not hold"
    if any(move.picks_up for move in past):
        return f"the up-card, which seat {hand.dealer} picked up"
    return "the up-card, which was turned down or never picked up"
