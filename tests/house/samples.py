"""House rules of every kind, such as users might write."""

from dataclasses import dataclass, replace

import attrs
from hypothesis import strategies as st

from euchre import (
    Bid,
    Call,
    Decision,
    Discard,
    Give,
    HouseRule,
    Moon,
    NoTrump,
    OrderUp,
    Outcome,
    Pass,
    Play,
    Rank,
    Rules,
    Suit,
    beats,
    is_trump,
    legal_cards,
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
        assert hand.points is None and hand.is_over and hand.seat is None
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


class MustWin(HouseRule):
    """A player who can take the trick must."""

    def forbids_with(self, hand, action, holding):
        if not hand.trick:
            return None
        could = legal_cards(holding, hand.trick.cards[0], hand.trump)
        winners = [card for card in could if beats(card, hand.trick.winning_card, hand.trump)]
        return "must take the trick" if winners and action.card not in winners else None


class LowestFirst(HouseRule):
    """Hardly any deal fits a hand that was played so."""

    def forbids_with(self, hand, action, holding):
        if isinstance(action, Play | Discard | Give):
            could = legal_cards(holding, hand.trick and hand.trick.cards[0], hand.trump)
            if (action.card.rank or 15) > min(card.rank or 15 for card in could):
                return "must part with its lowest card"
        return None


class NeedsTwoTrumps(HouseRule):
    def forbids_with(self, hand, action, holding):
        trump = hand.upcard_suit if isinstance(action, OrderUp) else getattr(action, "trump", None)
        if trump and sum(is_trump(card, trump) for card in holding) < 2:
            return "needs two trumps for that"
        return None


@attrs.frozen
class Superstitious(HouseRule):
    """Forbids by both methods, and by nothing that a bot could foresee."""

    salt: int = 0

    def forbids(self, hand, action):
        return "is unlucky" if not (sum(str(action).encode()) + self.salt) % 5 else None

    def forbids_with(self, hand, action, holding):
        luck = sum(f"{action} {holding}".encode()) + self.salt
        return "has unlucky cards" if not luck % 7 else None


@attrs.frozen
class Needs(HouseRule):
    tricks: int = 4

    def target(self, hand, usual):
        return self.tricks


class TargetByTheTable(HouseRule):
    def target(self, hand, usual):
        by_suit = "SHDC".find(hand.trump)
        return 1 + (usual + hand.dealer + hand.step + hand.contract.alone + by_suit) % 5


@dataclass(frozen=True)
class BehindScoresDouble(HouseRule):
    """A side that is five behind scores double."""

    scores: tuple[int, ...] = ()

    def before_deal(self, game):
        return replace(self, scores=game.scores)

    def points(self, hand, usual):
        behind = [seat for seat, score in enumerate(self.scores) if max(self.scores) - score >= 5]
        return [2 * points if seat in behind else points for seat, points in enumerate(usual)]


@dataclass(frozen=True)
class EuchredSuitRests(HouseRule):
    """A suit that was euchred cannot be made in the next hand."""

    suit: Suit | NoTrump | None = None

    def before_deal(self, game):
        was_euchred = game.hand and game.hand.outcome is Outcome.EUCHRED
        return replace(self, suit=game.hand.trump if was_euchred else None)

    def forbids(self, hand, action):
        trump = hand.upcard_suit if isinstance(action, OrderUp) else getattr(action, "trump", None)
        return "may not make the suit that was euchred" if trump and trump is self.suit else None


class HeartsDouble(HouseRule):
    def points(self, hand, usual):
        return [2 * points for points in usual] if hand.trump is Suit.HEARTS else usual


SAMPLES = [
    *(MustWin(), LowestFirst(), NeedsTwoTrumps(), Superstitious(), Needs(1), Needs(5)),
    *(TargetByTheTable(), BehindScoresDouble(), EuchredSuitRests(), HeartsDouble()),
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


def under(*house, **options):
    return Rules(house=house, **options)
