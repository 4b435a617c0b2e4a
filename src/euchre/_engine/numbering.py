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
    Rank,
    Redeal,
    Rules,
    Stay,
    Suit,
    deck,
)
from .._rules.form import form_of
from .._rules.sizes import UNDER

EVERY_TRUMP = (*Suit, NoTrump.HIGH, NoTrump.LOW)
DECISIONS = "order call bid name_trump discard give go_alone defend_alone stay lead follow".split()
DECISIONS.append("call_partner")


class Numbering:
    def __init__(self, rules: Rules) -> None:
        self.cards = cards = tuple(dict.fromkeys(deck(rules)))  # twins share a number
        self.card_numbers = {card: number for number, card in enumerate(cards)}
        self.spoken = tuple(_spoken(rules))
        self.actions: tuple[Action, ...] = (
            *map(Play, cards),
            *self.spoken,
            *_face_down(rules, cards),
        )
        self.actions += tuple(map(CallPartner, cards)) * form_of(rules).calls_partner
        self.numbers: dict[Action, int] = {a: number for number, a in enumerate(self.actions)}


def _spoken(rules: Rules) -> Iterator[Action]:
    """The actions that name no card."""
    form = form_of(rules)
    yield Pass()
    if form.bids:
        trumps = form.trumps if form.bids_name_trump else (None,)
        yield from (Bid(n, t) for n in form.bids for t in trumps)
        yield from (Moon(n, t) for n in range(form.most_calls, -1, -1) for t in trumps)
        yield from () if form.bids_name_trump else map(Call, form.trumps)
        yield from [Redeal()] * form.offers_redeal
        return
    ways = (False, True) if form.offers_alone else (False,)
    yield from map(OrderUp, ways)
    yield from (Call(trump, alone) for trump in form.trumps for alone in ways)
    may_call_blind = rules.joker and rules.joker_upcard == "blind"
    if rules.defend_alone != "never" or (may_call_blind and form.offers_alone):
        yield GoAlone()
    if form.offers_redeal:
        yield Redeal()
    if form.offers_drop:
        yield from (Stay(), Drop())


def _face_down(rules: Rules, cards: tuple[Card, ...]) -> Iterator[Action]:
    form = form_of(rules)
    if rules.widow or form.most_gifts or form.has_upcard:
        yield from map(Discard, cards)
    if form.most_gifts:
        yield from map(Give, cards)
    if rules.go_under:
        low = [card for card in cards if card.rank and card.rank <= Rank.TEN]
        yield from map(GoUnder, combinations(low, UNDER))


numbering = lru_cache(maxsize=64)(Numbering)
