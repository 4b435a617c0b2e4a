"""One hand with every card known."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import itemgetter
from typing import final

import attrs

from ._actions import UNDER, Action, Discard, Give, GoUnder, Play, Renege
from ._arguments import instance, integer
from ._cards import Card
from ._dealing import Deal, checked_kitty, dealing_order
from ._facts import PublicFacts
from ._masks import Mask, cards_in, deck_mask, mask_of
from ._refusals import objection, refusal
from ._rules import STANDARD, Rules
from ._seats import as_seat, partner_of
from ._shuffling import deck, shuffled
from ._stage import Stage
from ._table import Table, advance, first_stage, table_at


@final
@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class HandState(Table, PublicFacts):
    """One round of play, from the deal to the score, with every card known.

    :func:`new_hand` makes one. It holds everybody's cards: give players a :func:`view`.

    >>> hand = apply(new_hand(seed=1), "order")
    >>> hand.phase, hand.turn, hand.holding_sizes
    (Phase.PREPARING, 0, (6, 5, 5, 5))
    """

    def __init__(self) -> None:
        raise TypeError("make a hand with new_hand()")

    @property
    def _table(self) -> Table:  # type: ignore[override]
        return self

    @property
    def deal(self) -> Deal:
        """The cards as they were dealt."""
        _, dealt, kitty = self._layout
        return Deal(map(cards_in, dealt), self.upcard, [cards_in(bit)[0] for bit in kitty])

    @property
    def holdings(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat holds now, in deck order."""
        return tuple(cards_in(holding_of(self, seat)) for seat in range(self.rules.players))

    def _key(self) -> tuple[object, ...]:
        _, dealt, kitty = self._layout
        return self._stage.setting, *dealt, *kitty, self.history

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
    last = hand._action
    return f"renege({start}, '{last.card}')" if isinstance(last, Renege) else start


def holding_of(hand: HandState, seat: int) -> Mask:
    return hand._layout[0][seat] & hand._unplayed


def movers_holding(hand: HandState) -> Mask:
    assert hand.turn is not None
    return holding_of(hand, hand.turn)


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
        if isinstance(deal, Rules):
            raise TypeError("the first argument is the deal: give the rules as rules=")
        raise TypeError("give either a deal or a seed, such as seed=new_seed()")
    if deal is not None:
        kitty = tuple(card._bit for card in checked_kitty(instance(deal, Deal, "deal"), rules))
        dealt = tuple(map(mask_of, deal.holdings))
        stage = first_stage(rules, dealer, deal.upcard)
        return table_at(HandState, stage, None, None, deck_mask(rules), (dealt, dealt, kitty))

    # `deal_cards(shuffle(seed))`, on masks.
    plan = _plan(id(rules), rules, dealer)
    pack = shuffled(plan.bits, seed if type(seed) is int else integer(seed, "seed"), number)
    held = []
    for pick in plan.pickers:
        held.append(sum(pick(pack)))
    upcard = pack[plan.dealt] if plan.dealt < len(pack) else 0
    try:
        stage = plan.stages[upcard]
    except KeyError:
        stage = plan.stages[upcard] = first_stage(rules, dealer, next(iter(cards_in(upcard)), None))
    return table_at(HandState, stage, None, None, plan.cards, (held, held, pack[plan.dealt + 1 :]))


class _Plan:
    """What all seeded deals by one dealer have in common."""

    def __init__(self, rules: Rules, dealer: int) -> None:
        places = dealing_order(rules, dealer)
        self.cards = deck_mask(rules)
        self.bits = [card._bit for card in deck(rules)]
        self.pickers = [itemgetter(*each) for each in places]
        self.dealt = sum(map(len, places))
        self.stages: dict[Mask, Stage] = {}  # the first, by up-card, as each turns up


@lru_cache(maxsize=32)
def _plan(identity: int, rules: Rules, dealer: int) -> _Plan:
    """The identity is part of the key, because comparing two equal rules takes too long."""
    return _Plan(rules, dealer)


def moved(hand: HandState, action: Action) -> HandState:
    """The hand after an action that is known to be legal."""
    if type(action) is Play or type(action) is Renege:
        return advance(hand, action)
    return moved_to(hand, action, hand._stage.following(action))


def moved_to(hand: HandState, action: Action, stage: Stage) -> HandState:
    """The hand at its next stage, with any cards that change places on the way."""
    layout = hand._layout
    if stage.picks_up or type(action) in _EXCHANGES:
        held, dealt, kitty = layout
        held, seat = [*held], hand._stage.seat
        if type(action) is Discard:
            held[seat] ^= action.card._bit
        elif type(action) is Give:
            held[seat] ^= action.card._bit
            held[partner_of(seat)] |= action.card._bit
        elif type(action) is GoUnder:
            held[seat] ^= mask_of(action.cards) | sum(kitty[:UNDER])
        elif upcard := stage.setting.upcard:
            held[stage.seat] |= upcard._bit
        layout = held, dealt, kitty
    return table_at(HandState, stage, hand, action, hand._unplayed, layout)


_EXCHANGES = frozenset({Discard, Give, GoUnder})


def checked(hand: HandState, action: Action) -> HandState:
    """The hand after any action that a history can hold, a renege included."""
    holding = movers_holding(hand)
    if broken := objection(hand, action, holding):
        raise refusal(hand, action, holding, broken)
    return moved(hand, action)


def _unpickle(deal: Deal, dealer: int, rules: Rules, actions: Iterable[Action]) -> HandState:
    return reduce(moved, actions, new_hand(deal, dealer=dealer, rules=rules))
