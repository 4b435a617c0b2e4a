"""Refereeing one recorded hand, with whatever is known of its cards."""

from typing import NamedTuple

from .._actions import UNDER, Action, Hidden, Play, cards_of, face_down
from .._arguments import listed
from .._cards import Card, trump_name
from .._dealing import Deal, check_in_deck
from .._errors import InvalidDeal
from .._masks import cards_in, deck_mask
from .._ranking import trump_note
from .._refusals import demand, public_objection
from .._rules import holding_size
from .._stage import Setting
from .._table import Table, advance, moves, opening
from .._whereabouts import Whereabouts
from ._record import RecordedHand, known
from ._script import Gap, Script


class Fault(NamedTuple):
    """The first thing wrong with a hand."""

    table: Table  # just before it
    words: str
    seat: int | None = None
    card: Card | None = None


def first_table(hand: RecordedHand) -> Table:
    return opening(hand.rules, hand.dealer, hand.upcard)


def referee(hand: RecordedHand) -> Table | Fault:
    """The table where the record of a hand ends, or else its first fault."""
    table = first_table(hand)
    if fault := fault_in_deal(hand):
        return fault
    script, where = Script(hand), at_the_deal(hand)
    try:
        while action := script.next_action(table):
            if fault := _fault_in_move(table, action, where):
                break
            before, table = table, advance(table, action)
            where.follow(before, _mover(before), action, table)
    except Gap as gap:
        fault = Fault(table, str(gap), table.turn)
    # Counting is slower than the checks above, so it is done step by step only if it fails.
    return (None if where.is_possible() else _first_impossible(hand, table)) or fault or table


def _mover(table: Table) -> int:
    assert table.turn is not None
    return table.turn


def _kitty(hand: RecordedHand) -> tuple[Card | None, ...]:
    """The known kitty. The cards that a seat took by going under were the top of it."""
    taken = [known(e.cards) for e in hand._calls.exchanges if e.sender is None]
    if not taken or set(taken[0]) <= set(hand._kitty[:UNDER]):
        return hand._kitty
    top = (*taken[0], None, None, None)[:UNDER]
    return (*top, *(card for card in hand._kitty if card and card not in top))


def at_the_deal(hand: RecordedHand) -> Whereabouts:
    return Whereabouts(Setting(hand.rules, hand.dealer, hand.upcard), hand.holdings, _kitty(hand))


def fault_in_deal(hand: RecordedHand) -> Fault | None:
    table = first_table(hand)
    if hand.upcard is None:
        return Fault(
            table, f"the up-card is not known ({hand._upcard}), so nothing can be followed"
        )
    kitty, size = [card for card in _kitty(hand) if card], holding_size(hand.rules)
    for seat, holding in enumerate(hand._holdings):
        if len(holding) > size:
            return Fault(table, f"seat {seat} is dealt {len(holding)} cards", seat)
    try:
        Deal(hand.holdings, hand.upcard, kitty)
        check_in_deck([hand.upcard, *kitty, *sum(hand.holdings, ())], hand.rules)
    except InvalidDeal as error:
        return Fault(table, str(error))
    if not at_the_deal(hand).is_possible():
        return Fault(table, "the kitty has more cards than the deal leaves")
    return None


def _fault_in_move(table: Table, action: Action, where: Whereabouts) -> Fault | None:
    seat, cards = _mover(table), cards_of(action)
    if broken := public_objection(table, action):
        return Fault(table, f"seat {seat} {broken.words}", seat, next(iter(cards), None))
    for card in cards:
        if not card._bit & where.possible[seat]:
            return _why_not_held(table, action, card, where)
    return None


def _why_not_held(table: Table, action: Action, card: Card, where: Whereabouts) -> Fault:
    seat, (rules, dealer, upcard) = _mover(table), table._stage.setting
    past = moves(table)
    deed = f"seat {seat} {'plays' if isinstance(action, Play) else 'parts with'} {card}"

    def fault(why: str) -> Fault:
        return Fault(table, f"{deed}, {why}", seat, card)

    if not card._bit & deck_mask(rules):
        return fault("which is not in this deck")
    for _, mover, earlier, _ in past:
        if card in cards_of(earlier) and face_down(earlier) != Hidden("give"):
            how = "played it" if isinstance(earlier, Play) else "laid it away"
            return fault(f"a card seen twice: seat {mover} has already {how}")
    if card == upcard and not any(after._stage.picks_up for *_, after in past):
        return fault("the up-card, which was turned down or never picked up")
    for before, mover, earlier, _ in past:
        shown = demand(before, earlier)
        is_excluded = mover == seat and shown and not shown.some and shown.cards & card._bit
        if is_excluded and card._bit & where.excluded[seat]:
            return _renege(before, earlier, (card,), "later plays")
    if card == upcard:
        return fault(f"the up-card, which seat {dealer} picked up")
    return fault("which it does not hold")


def _renege(table: Table, action: Action, proof: tuple[Card, ...], how: str) -> Fault:
    assert table._lead and table._stage.contract and isinstance(action, Play)
    seat, suit = _mover(table), trump_name(table._lead.suit)
    words = f"seat {seat} reneges: it plays {action.card} to a lead of {suit}, but {how} "
    words += listed(proof, "and") if proof else "one, by the count of the other cards"
    words += trump_note((*proof, action.card), table._stage.contract.trump)
    return Fault(table, words, seat, action.card)


def _first_impossible(hand: RecordedHand, end: Table) -> Fault:
    """The move after which the hidden cards have nowhere to be."""
    where = at_the_deal(hand)
    for before, seat, action, after in moves(end):
        held = where.only_in(seat)
        where.follow(before, seat, action, after)
        if where.is_possible():
            continue
        shown, card = demand(before, action), next(iter(cards_of(action)), None)
        if shown and isinstance(action, Play):
            return _renege(before, action, cards_in(held & shown.cards), "holds")
        words = f"seat {seat} cannot {action}, given where the other cards are"
        return Fault(before, words, seat, card)
    raise AssertionError("every move was possible")
