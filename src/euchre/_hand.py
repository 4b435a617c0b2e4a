"""One hand with every card known."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import itemgetter
from typing import final

import attrs

from ._actions import UNDER, Action, Discard, Give, GoUnder, Renege
from ._arguments import instance, integer
from ._cards import ALL_CARDS, Card
from ._dealing import Deal, checked_kitty, dealing_order
from ._facts import PublicFacts
from ._masks import Mask, cards_in, mask_of
from ._refusals import hand_over, objection, refusal
from ._rules import STANDARD, Rules
from ._seats import as_seat, partner_of
from ._shuffling import deck, shuffled
from ._table import Table, advance, opening


class Layout:
    """The hidden side of a hand, never changed once built.

    `held` still counts the cards that were played, so one layout lasts through all the tricks.
    """

    __slots__ = ("dealt", "held", "kitty")

    def __init__(self, held: tuple[Mask, ...], dealt: tuple[Mask, ...], kitty: tuple[Mask, ...]):
        self.held = held
        self.dealt = dealt
        self.kitty = kitty  # as dealt, a card to a mask


@final
@attrs.frozen(init=False, eq=False, repr=False)
class HandState(PublicFacts):
    """One round of play, from the deal to the score, with every card known.

    :func:`new_hand` makes one. It holds everybody's cards: give players a :func:`view`.

    >>> hand = apply(new_hand(seed=1), "order")
    >>> hand.phase, hand.turn, hand.holding_sizes
    (Phase.PREPARING, 0, (6, 5, 5, 5))
    """

    _table: Table
    _layout: Layout

    @property
    def deal(self) -> Deal:
        """The cards as they were dealt."""
        kitty = [card for bit in self._layout.kitty for card in cards_in(bit)]
        return Deal(map(cards_in, self._layout.dealt), self.upcard, kitty)

    @property
    def holdings(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat holds now, in deck order."""
        return tuple(cards_in(holding_of(self, seat)) for seat in range(self.rules.players))

    def _key(self) -> tuple[object, ...]:
        return self._table.stage.setting, self._layout.dealt, self._layout.kitty, self.history

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, HandState) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        actions = tuple(action for _, action in self.history)
        return _unpickle, (self.deal, self.dealer, self.rules, actions)

    def __repr__(self) -> str:
        dealer = f", dealer={self.dealer}" if self.dealer else ""
        rules = f", rules={self.rules!r}" if self.rules != STANDARD else ""
        return script(f"new_hand({self.deal!r}{dealer}{rules})", self)


def script(start: str, hand: HandState) -> str:
    """Code that takes the state which ``start`` builds through the actions of a hand."""
    actions = [action for _, action in hand.history]
    if applied := [f"'{action}'" for action in actions if not isinstance(action, Renege)]:
        start = f"apply({start}, {', '.join(applied)})"
    last = hand._table.action
    return f"renege({start}, '{last.card}')" if isinstance(last, Renege) else start


# Writing straight to the slots takes half the time of a frozen class's own constructor.
blank = object.__new__
set_table: Callable[[HandState, Table], None] = vars(HandState)["_table"].__set__
set_layout: Callable[[HandState, Layout], None] = vars(HandState)["_layout"].__set__


def hand_at(table: Table, layout: Layout) -> HandState:
    hand = blank(HandState)
    set_table(hand, table)
    set_layout(hand, layout)
    return hand


def holding_of(hand: HandState, seat: int) -> Mask:
    return hand._layout.held[seat] & ~hand._table.played


def new_hand(
    deal: Deal | None = None, *, seed: int | None = None, dealer: int = 0, rules: Rules = STANDARD
) -> HandState:
    """A hand that is ready for its first bid, from either a deal or a seed.

    >>> new_hand(seed=7) == new_hand(deal_cards(shuffle(7)))
    True
    """
    return dealt_hand(deal, seed, 0, dealer, rules)


def dealt_hand(
    deal: Deal | None, seed: int | None, number: int, dealer: int, rules: Rules
) -> HandState:
    if type(rules) is not Rules or type(dealer) is not int or not 0 <= dealer < rules.players:
        dealer = as_seat(dealer, instance(rules, Rules, "rules"), "dealer")
    if (deal is None) == (seed is None):
        raise TypeError("give either a deal or a seed, such as seed=new_seed()")
    if deal is not None:
        kitty = tuple(card._bit for card in checked_kitty(instance(deal, Deal, "deal"), rules))
        dealt = tuple(map(mask_of, deal.holdings))
        return hand_at(opening(rules, dealer, deal.upcard), Layout(dealt, dealt, kitty))

    # `deal_cards(shuffle(seed))`, on masks.
    bits, pickers, count = _plan(rules, dealer)
    pack = shuffled(bits, seed if type(seed) is int else integer(seed, "seed"), number)
    dealt = tuple([sum(pick(pack)) for pick in pickers])
    upcard = ALL_CARDS[pack[count].bit_length() - 1] if len(pack) > count else None
    return hand_at(opening(rules, dealer, upcard), Layout(dealt, dealt, tuple(pack[count + 1 :])))


@lru_cache(maxsize=256)
def _plan(
    rules: Rules, dealer: int
) -> tuple[list[Mask], list[Callable[[list[Mask]], tuple[Mask, ...]]], int]:
    places = dealing_order(rules, dealer)
    bits = [card._bit for card in deck(rules)]
    return bits, [itemgetter(*each) for each in places], sum(map(len, places))


def moved(hand: HandState, action: Action) -> HandState:
    """The hand after an action that is known to be legal."""
    table, layout, seat = advance(hand._table, action), hand._layout, hand._table.turn
    if not table.stage.picks_up and type(action) not in _EXCHANGES:
        return hand_at(table, layout)

    assert seat is not None
    held = list(layout.held)
    if type(action) is Discard:
        held[seat] ^= action.card._bit
    elif type(action) is Give:
        held[seat] ^= action.card._bit
        held[partner_of(seat)] |= action.card._bit
    elif type(action) is GoUnder:
        held[seat] ^= mask_of(action.cards) | sum(layout.kitty[:UNDER])
    else:
        _, dealer, upcard = table.stage.setting
        assert upcard
        held[dealer] |= upcard._bit
    return hand_at(table, Layout(tuple(held), layout.dealt, layout.kitty))


_EXCHANGES = frozenset({Discard, Give, GoUnder})


def checked(hand: HandState, action: Action) -> HandState:
    """The hand after any action that a history can hold, a renege included."""
    table = hand._table
    if table.turn is None:
        raise hand_over(None, action)
    holding = holding_of(hand, table.turn)
    if broken := objection(table, action, holding):
        raise refusal(table, action, holding, broken)
    return moved(hand, action)


def replayed(hand: HandState, actions: Iterable[Action]) -> HandState:
    """The same deal after other actions, which are known to be legal."""
    layout = hand._layout
    hand = hand_at(
        opening(*hand._table.stage.setting), Layout(layout.dealt, layout.dealt, layout.kitty)
    )
    for action in actions:
        hand = moved(hand, action)
    return hand


def _unpickle(deal: Deal, dealer: int, rules: Rules, actions: Iterable[Action]) -> HandState:
    return replayed(new_hand(deal, dealer=dealer, rules=rules), actions)
