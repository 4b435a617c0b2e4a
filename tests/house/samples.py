"""House rules of every kind, such as users might write."""

from dataclasses import dataclass

import attrs
from hypothesis import strategies as st

from euchre import (
    Bid,
    Call,
    Decision,
    HouseRule,
    Moon,
    OrderUp,
    Outcome,
    Pass,
    Play,
    Rank,
    Suit,
    side_of,
    testing,
)


class NoLeadingAces(HouseRule):
    """An ace may not be led to the first trick. It is too easy."""

    def forbids(self, hand, action):
        if hand.decision is Decision.LEAD and not hand.tricks and action.card.rank is Rank.ACE:
            return "may not lead an ace to the first trick"
        return None


class NoPassing(HouseRule):
    def forbids(self, hand, action):
        return "may not pass" if action == Pass() else None


class NoHeroes(HouseRule):
    def forbids(self, hand, action):
        is_bold = isinstance(action, Moon) or (isinstance(action, OrderUp | Call) and action.alone)
        return "may not be a hero" if is_bold or str(action) in ("alone", "stay") else None


class NoBidding(HouseRule):
    def forbids(self, hand, action):
        return "must be quiet" if isinstance(action, OrderUp | Call | Bid) else None


class Everything(HouseRule):
    def forbids(self, hand, action):
        return "may do nothing"


@dataclass(frozen=True)
class Shunned(HouseRule):
    suit: Suit
    ranks: tuple[int, ...] = (12, 13, 14)

    def forbids(self, hand, action):
        if isinstance(action, Play) and action.card.suit is self.suit:
            return "must hold that card back" if action.card.rank in self.ranks else None
        return "may not name that suit" if getattr(action, "trump", None) is self.suit else None


@attrs.frozen
class Whimsical(HouseRule):
    """Forbids a third of all actions, by nothing that a bot could foresee."""

    salt: int = 0

    def forbids(self, hand, action):
        return "is unlucky" if not (sum(str(action).encode()) + hand.step + self.salt) % 3 else None


class NoAces(HouseRule):
    def redeals(self, holding):
        return all(card.rank is not Rank.ACE for card in holding)


@attrs.frozen
class LastTrick(HouseRule):
    bonus: int = 1

    def points(self, hand, usual):
        assert hand.points is None and hand.is_over and hand.seat is None and not hand.holding
        side = side_of(hand.tricks[-1].winner, hand.rules) if hand.tricks else ()
        return [points + self.bonus * (seat in side) for seat, points in enumerate(usual)]


class MakerDeals(HouseRule):
    def next_dealer(self, hand, usual):
        return hand.contract.maker if hand.contract else usual


class OnlyMadeHandsCount(HouseRule):
    def counts(self, hand, usual):
        return hand.outcome in (Outcome.MADE, Outcome.MARCH)


class MarchWins(HouseRule):
    def winners(self, hand, scores, hands, usual):
        return hand.makers if hand.outcome is Outcome.MARCH else usual


@attrs.frozen
class DrawnAfter(HouseRule):
    hands: int = 3

    def winners(self, hand, scores, hands, usual):
        return () if hands >= self.hands else None


SAMPLES = [
    *(kind() for kind in (NoLeadingAces, NoPassing, NoHeroes, NoBidding, Everything, NoAces)),
    *(Shunned(Suit.HEARTS), Whimsical(), Whimsical(1), LastTrick(), LastTrick(-7), MakerDeals()),
    *(OnlyMadeHandsCount(), MarchWins(), DrawnAfter()),
]
CLASSES = [type(rule) for rule in SAMPLES]


@st.composite
def odd_rules(draw):
    rules, ours = (
        draw(testing.rules()),
        draw(st.lists(st.sampled_from(SAMPLES), min_size=1, max_size=4)),
    )
    return attrs.evolve(rules, house=draw(st.permutations([*rules.house, *ours])))
