"""The number of each card, trump, decision and action.

Trained agents depend on them, so for rules that exist today none may ever change. What a new
option needs goes at the end, and only where that option is on.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from .. import (
    Action,
    Bid,
    Call,
    CallPartner,
    Card,
    Discard,
    Drop,
    Give,
    GoAlone,
    GoUnder,
    Moon,
    NoTrump,
    OrderUp,
    Pass,
    Play,
    Redeal,
    Rules,
    Stay,
    Suit,
    deck,
)
from .._cards.masks import TEN_OR_LOWER, bit_of
from .._rules.form import Form, form_of
from .._rules.sizes import UNDER

EVERY_TRUMP = (*Suit, NoTrump.HIGH, NoTrump.LOW)
DECISIONS = (
    "order",
    "call",
    "bid",
    "name_trump",
    "discard",
    "give",
    "go_alone",
    "defend_alone",
    "stay",
    "lead",
    "follow",
    "call_partner",
)


class Numbering:
    def __init__(self, rules: Rules) -> None:
        form = form_of(rules)
        self.cards = tuple(dict.fromkeys(deck(rules)))  # twins share a number
        self.card_numbers = {card: number for number, card in enumerate(self.cards)}
        words = _in_an_auction(form) if form.bids else _over_an_upcard(form)
        self.spoken: tuple[Action, ...] = (Pass(), *words)  # the actions that name no card
        actions = [*map(Play, self.cards), *self.spoken, *_face_down(form, self.cards)]
        if form.calls_partner:
            actions += map(CallPartner, self.cards)
        self.actions = tuple(actions)
        self.numbers = {action: number for number, action in enumerate(actions)}


def _in_an_auction(form: Form) -> Iterator[Action]:
    trumps = form.trumps if form.bids_name_trump else (None,)
    for tricks in form.bids:
        yield from (Bid(tricks, trump) for trump in trumps)
    for calls in range(form.most_calls, -1, -1):
        yield from (Moon(calls, trump) for trump in trumps)
    if not form.bids_name_trump:
        yield from map(Call, form.trumps)
    if form.offers_redeal:
        yield Redeal()


def _over_an_upcard(form: Form) -> Iterator[Action]:
    rules = form.rules
    ways = (False, True) if form.offers_alone else (False,)
    yield from map(OrderUp, ways)
    yield from (Call(trump, alone) for trump in form.trumps for alone in ways)
    may_call_blind = rules.joker and rules.joker_upcard == "blind"
    if rules.defend_alone != "never" or (may_call_blind and form.offers_alone):
        yield GoAlone()
    if form.offers_redeal:
        yield Redeal()
    if form.offers_drop:
        yield Stay()
        yield Drop()


def _face_down(form: Form, cards: tuple[Card, ...]) -> Iterator[Action]:
    rules = form.rules
    if rules.widow or form.most_gifts or form.has_upcard:
        yield from map(Discard, cards)
    if form.most_gifts:
        yield from map(Give, cards)
    if rules.go_under:
        low = [card for card in cards if bit_of(card) & TEN_OR_LOWER]
        yield from map(GoUnder, combinations(low, UNDER))


numbering = lru_cache(maxsize=64)(Numbering)
