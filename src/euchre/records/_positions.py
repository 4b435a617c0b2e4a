"""Stepping through a recorded hand, with the cards that the record fixes."""

from collections.abc import Iterable
from functools import reduce
from itertools import accumulate, combinations

from .._actions import UNDER, Action, Discard, Give, GoUnder, Hidden, cards_of, face_down
from .._arguments import instance, within
from .._cards import Card
from .._dealing import Deal
from .._errors import EuchreError, Unsupported
from .._hand import HandState, checked, new_hand
from .._masks import Mask, cards_in, mask_of
from .._seats import as_seat, partner_of
from .._table import Table, advance, moves
from .._view import View, handles, retold
from ._evidence import at_the_deal, followed
from ._record import Record, RecordedHand
from ._referee import as_played, fault_in_deal, first_table, referee
from ._replay import legal_part


def positions(record: Record, hand: int, *, seat: int | None = None) -> tuple[View, ...]:
    """The view at each step of one hand, counted from 0, from its deal to as far as it is legal.

    A seat's views are :exc:`~euchre.Unsupported` unless the record fixes its cards, by
    listing them or by showing them played. The hand is taken on its own, so it can be followed
    even if it was dealt out of turn or after the end.

    >>> record = loads(dumps(apply(new_hand(seed=1), "pass", "order")))
    >>> [len(view.holding) for view in positions(record, 0, seat=0)]
    [5, 5, 6]
    """
    recorded = _recorded(record, hand)
    if seat is None:
        end = legal_part(referee(recorded))
        return tuple(View(table, None, 0) for table in _course(retold(end, None)))
    seat = as_seat(seat, recorded.rules)
    end, doubted = _deduced(recorded)
    holdings = _holdings(recorded, end, doubted, seat)
    tables = _course(retold(end, seat))[: doubted.start + 1]
    return tuple(View(t, seat, h) for t, h in zip(tables, holdings, strict=False))


def states(record: Record, hand: int) -> tuple[HandState, ...]:
    """The full state at each step of one hand, where the record fixes the deal and every exchange.

    Otherwise it is :exc:`~euchre.Unsupported`. Kitty cards in no known order lie in deck order.

    >>> hand = apply(new_hand(seed=1), "pass", "order")
    >>> states(loads(dumps(hand)), 0)[-1].holdings == hand.holdings
    True
    """
    recorded = _recorded(record, hand)
    end, doubted = _deduced(recorded)
    courses = [_holdings(recorded, end, doubted, seat) for seat in range(recorded.rules.players)]
    actions = [action for _, _, action, _ in moves(end)[: doubted.start]]

    taken = [
        card
        for step, (_, seat, action, _) in enumerate(moves(end))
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
    return tuple(accumulate(actions, checked, initial=start))


def _recorded(record: Record, hand: int) -> RecordedHand:
    if not instance(record, Record, "record").hands:
        raise EuchreError("the record has no hands")
    return record.hands[within(hand, "hand", 0, len(record.hands) - 1)]


def _course(end: Table) -> list[Table]:
    return [before for before, *_ in moves(end)] + [end]


def _deduced(hand: RecordedHand) -> tuple[Table, range]:
    """The last table and the steps from the fault on, whose cards still show who held what."""
    legal = legal_part(referee(hand))
    end = legal if fault_in_deal(hand) else as_played(hand)[0]
    doubted = range(len(moves(legal)), len(moves(end)))
    return _with_deductions(hand, end if followed(hand, end, doubted) else legal, doubted), doubted


def _with_deductions(hand: RecordedHand, end: Table, doubted: range) -> Table:
    """The same moves, with the cards named wherever only one choice fits the rest."""
    if not end._before:
        return end
    actions = [action for _, _, action, _ in moves(end)]

    def table_with(step: int, action: Action) -> Table:
        return reduce(advance, [*actions[:step], action, *actions[step + 1 :]], first_table(hand))

    where = at_the_deal(hand)
    for step, (before, seat, action, after) in enumerate(moves(end)):
        if isinstance(action, Hidden):
            named = _namings(action, cards_in(where.possible[seat] & ~before._stage.barred))
            fitting = [way for way in named if followed(hand, table_with(step, way), doubted)]
            if len(fitting) == 1:
                actions[step] = fitting[0]
        where.move(before, seat, actions[step], after)
    return reduce(advance, actions, first_table(hand))


def _namings(hidden: Hidden, cards: tuple[Card, ...]) -> Iterable[Action]:
    if hidden.kind == "go under":
        return map(GoUnder, combinations(cards, UNDER))
    return map(Give if hidden.kind == "give" else Discard, cards)


def _holdings(hand: RecordedHand, end: Table, doubted: range, seat: int) -> list[Mask]:
    """A seat's holding at each step, worked back from the end."""
    unknown = Unsupported(f"the record does not fix the cards of seat {seat}")
    where = followed(hand, end, doubted) if not fault_in_deal(hand) else None
    held = where.fixed_in(seat) if where else None
    if held is None:
        raise unknown
    holdings = [held]
    for _, mover, action, after in reversed(moves(end)):
        cards = mask_of(cards_of(action))
        if isinstance(action, Hidden) and handles(seat, mover, action):
            raise Unsupported(
                f"the record does not fix the cards of seat {seat}: it lacks a '{action.kind}'"
            )
        if after._stage.picks_up and seat == hand.dealer:
            held &= ~mask_of(filter(None, [hand.upcard]))
        if isinstance(action, GoUnder) and mover == seat:
            start = at_the_deal(hand)
            dealt, taken = start.fixed_in(seat), start.fixed_in(start.kitty)
            if dealt is None and taken is None:
                raise unknown
            held = dealt or held & ~(taken or 0) | cards
        elif mover == seat:
            held |= cards
        elif face_down(action) == Hidden("give") and seat == partner_of(mover):
            held &= ~cards
        holdings.append(held)
    return holdings[::-1]
