"""The number of each action, and the place of each fact in an observation.

Trained agents depend on both, so for rules that exist today neither may ever change. What a new
option needs goes at the end, and only where that option is on.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, combinations

from .. import (
    STANDARD,
    Action,
    Bid,
    Call,
    Discard,
    Drop,
    Give,
    GoAlone,
    GoUnder,
    IllegalAction,
    Moon,
    NoTrump,
    OrderUp,
    Pass,
    Play,
    Rank,
    Reason,
    Redeal,
    Rules,
    Stay,
    Suit,
    deck,
)
from .._base.arguments import LARGEST, instance, within
from .._base.values import FrozenMap
from .._kernel import UNDER, form_of

SUITS = tuple(Suit)
TRUMPS = (*Suit, NoTrump.HIGH, NoTrump.LOW)
DECISIONS = "order call bid name_trump discard give go_alone defend_alone stay lead follow".split()


class Numbering:
    def __init__(self, rules: Rules) -> None:
        self.cards = tuple(dict.fromkeys(deck(rules)))  # twins share a number
        self.card_numbers = {card: number for number, card in enumerate(self.cards)}
        self.spoken = tuple(_spoken(rules))
        self.actions: tuple[Action, ...] = (
            *map(Play, self.cards),
            *self.spoken,
            *self._face_down(rules),
        )
        self.numbers = {action: number for number, action in enumerate(self.actions)}
        sizes = self._sizes(rules)
        ends = list(accumulate(sizes.values()))
        self.length = ends[-1]
        self.slices = {
            name: slice(end - size, end)
            for (name, size), end in zip(sizes.items(), ends, strict=True)
        }

    def _face_down(self, rules: Rules) -> Iterator[Action]:
        form = form_of(rules)
        if rules.widow or form.most_gifts or form.has_upcard:
            yield from map(Discard, self.cards)
        if form.most_gifts:
            yield from map(Give, self.cards)
        if rules.go_under:
            low = [card for card in self.cards if card.rank and card.rank <= Rank.TEN]
            yield from map(GoUnder, combinations(low, UNDER))

    def _sizes(self, rules: Rules) -> dict[str, int]:
        form, cards, seats = form_of(rules), len(self.cards), rules.players
        most_laid = (
            rules.go_under + form.has_upcard + rules.widow + 2 * form.most_gifts
        )  # seen by one seat
        return {
            "holding": cards,
            "upcard": cards,
            "dealer": seats,
            "turn": seats,
            "decision": len(DECISIONS),
            "trump": len(TRUMPS),
            "maker": seats,
            "target": 1,
            "sitting_out": seats,
            "said": seats * len(self.spoken),
            "went_under": seats,
            "laid_by": seats,
            "laid": most_laid * cards,
            "played": seats * cards,
            "trick": seats * cards,
            "led": len(SUITS),
            "winning": seats,
            "order": form.tricks * seats,
            "tricks_won": seats,
            "voids": seats * len(SUITS),
            "reneged": 1,
            "scores": seats,
            "hands_left": 1,
        }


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


numbering = lru_cache(maxsize=64)(Numbering)


def all_actions(rules: Rules = STANDARD) -> tuple[Action, ...]:
    """Every action that these rules can offer. Its place here is its number, in every release.

    The plays come first, in deck order. Then come the actions that name no card, the discards,
    the gifts and the ways of going under.

    >>> actions = all_actions()
    >>> len(actions), actions[0], actions[24]
    (59, Play('AS'), Pass())
    """
    return numbering(instance(rules, Rules, "rules")).actions


def layout(rules: Rules = STANDARD) -> Mapping[str, slice]:
    """The parts of what :func:`encode` gives, by name and in order. See :doc:`/learning`.

    >>> layout()["upcard"]
    slice(24, 48, None)
    """
    return FrozenMap(numbering(instance(rules, Rules, "rules")).slices)


def action_numbered(number: object, rules: Rules, seat: int | None) -> Action:
    """The action that a seat chose by its number."""
    actions, place = numbering(rules).actions, within(number, "an action", -LARGEST)
    if not 0 <= place < len(actions):
        message = f"{place} is no action: they are numbered from 0 to {len(actions) - 1}"
        raise IllegalAction(message, Reason.NOT_IN_RULES, seat)
    return actions[place]
