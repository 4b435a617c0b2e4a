"""Refereeing one recorded hand, with whatever is known of its cards."""

from .._actions import Action, Hidden, Play, cards_of, face_down
from .._cards import Card
from .._dealing import Deal, check_in_deck
from .._errors import InvalidDeal
from .._masks import deck_mask
from .._refusals import public_objection
from .._rules import holding_size
from .._table import Table, advance, moves, opening
from .._whereabouts import Whereabouts
from ._blame import blame
from ._evidence import Fault, at_the_deal, followed, known_kitty
from ._record import RecordedHand
from ._script import Gap, Script


def first_table(hand: RecordedHand) -> Table:
    return opening(hand.rules, hand.dealer, hand.upcard)


def referee(hand: RecordedHand) -> Table | Fault:
    """The table where the record of a hand ends, or else its first fault."""
    if fault := fault_in_deal(hand):
        return fault
    end, fault = as_played(hand)
    return (fault or end) if followed(hand, end) else blame(hand, end)


def as_played(hand: RecordedHand) -> tuple[Table, Fault | None]:
    """A sound deal followed as its table played it, past any renege, up to any other fault."""
    table, script, where = first_table(hand), Script(hand), at_the_deal(hand)
    try:
        while action := script.next_action(table):
            if fault := _fault_in_move(table, action, where):
                return table, fault
            before, table = table, advance(table, action)
            where.move(before, _mover(before), action, table)
    except Gap as gap:
        return table, Fault(table, str(gap), table.turn if gap.seat is None else gap.seat)
    return table, None


def _mover(table: Table) -> int:
    assert table.turn is not None
    return table.turn


def fault_in_deal(hand: RecordedHand) -> Fault | None:
    table = first_table(hand)
    if hand.upcard is None:
        return Fault(
            table, f"the up-card is not known ({hand._upcard}), so nothing can be followed"
        )
    kitty, size = [card for card in known_kitty(hand) if card], holding_size(hand.rules)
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
            return _why_not_held(table, action, card)
    return None


def _why_not_held(table: Table, action: Action, card: Card) -> Fault:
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
    if card == upcard:
        return fault(f"the up-card, which seat {dealer} picked up")
    return fault("which it does not hold")
