"""A user's own house rules, as the saves of 0.3.0 name them. They must never change."""

from dataclasses import dataclass

from euchre import HouseRule, Play, Suit, side_of


@dataclass(frozen=True)
class HoldBack(HouseRule):
    suit: Suit
    ranks: tuple[int, ...]

    def forbids(self, hand, action):
        if isinstance(action, Play) and action.card.suit is self.suit:
            return "must hold that card back" if action.card.rank in self.ranks else None
        return None


@dataclass(frozen=True)
class LastTrickBonus(HouseRule):
    bonus: int

    def points(self, hand, usual):
        side = side_of(hand.tricks[-1].winner, hand.rules) if hand.tricks else ()
        return [points + self.bonus * (seat in side) for seat, points in enumerate(usual)]


@dataclass(frozen=True)
class FirstTo(HouseRule):
    target: int

    def winners(self, hand, scores, hands, usual):
        if max(scores) < self.target:
            return None
        return side_of(scores.index(max(scores)), hand.rules)


@dataclass(frozen=True)
class Stake(HouseRule):
    """This rule decides nothing, and only carries a setting."""

    cents: int
    note: str | None = None


CLASSES = [HoldBack, LastTrickBonus, FirstTo, Stake]
