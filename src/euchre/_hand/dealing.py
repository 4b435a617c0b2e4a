"""Starting a hand, from a deal or from a seed."""

from __future__ import annotations

from functools import lru_cache
from operator import itemgetter

from .._base.arguments import as_seed, instance
from .._cards.masks import Mask, bits_in, cards_in
from .._course.course import Course, opening
from .._rules.form import as_seat, form_of
from .._rules.rules import STANDARD, Rules
from .deal import Deal, checked_masks, dealing_order
from .layout import as_dealt
from .moving import hand_at, hand_dealt
from .shuffling import new_seed, shuffled
from .state import HandState


def new_hand(
    deal: Deal | None = None,
    *,
    seed: int | str | None = None,
    dealer: int = 0,
    rules: Rules = STANDARD,
) -> HandState:
    """Start a single hand. It is freshly shuffled, unless you give a deal or a seed.

    :param deal: Where the cards lie.
    :param seed: A number that always gives the same deal, for tests and replays.
    :param dealer: The seat that deals.
    :param rules: The table's rules.
    :returns: The hand, ready for its first bid.
    :raises InvalidDeal: If the deal does not fit the rules.

    >>> new_hand(seed=7) == new_hand(deal_cards(shuffle(7)))
    True
    """
    if type(rules) is not Rules or type(dealer) is not int or not 0 <= dealer < rules.players:
        dealer = as_seat(dealer, instance(rules, Rules, "rules"), "dealer")
    return dealt_hand(deal, seed, 0, dealer, rules)


def dealt_hand(
    deal: Deal | None, seed: int | str | None, number: int, dealer: int, rules: Rules
) -> HandState:
    """The same, for the hand with this number in a game."""
    if deal is not None:
        if isinstance(deal, Rules):
            raise TypeError("the first argument is the deal: give the rules as rules=")
        if seed is not None:
            raise TypeError("give a deal or a seed, not both")
        form = form_of(rules)
        dealt, kitty = checked_masks(instance(deal, Deal, "deal"), form)
        return hand_dealt(opening(form, dealer, deal.upcard), dealt, kitty)

    # `deal_cards(shuffle(seed))`, on masks.
    plan = _plan(rules, dealer)
    if type(seed) is not int:
        seed = new_seed() if seed is None else as_seed(seed)
    pack = shuffled(plan.pack, seed, number)
    holdings = []
    for pick in plan.pickers:
        holdings.append(sum(pick(pack)))
    course = plan.openings[pack[plan.kitty - 1]]
    return hand_at(course, as_dealt(holdings, pack[plan.kitty :]), plan.deck)


class _Plan:
    """What all seeded deals by one dealer have in common."""

    def __init__(self, rules: Rules, dealer: int) -> None:
        form = form_of(rules)
        cards = cards_in(form.deck)
        self.deck = form.deck
        self.pack = bits_in(form.deck)
        self.pickers = [itemgetter(*places) for places in dealing_order(form, dealer)]
        self.kitty = len(cards) - form.kitty_size  # where it begins
        # By the card above the kitty, which is the up-card if there is one.
        self.openings: dict[Mask, Course] = {
            bit: opening(form, dealer, card if form.has_upcard else None)
            for bit, card in zip(self.pack, cards, strict=True)
        }


_plan = lru_cache(maxsize=64)(_Plan)
