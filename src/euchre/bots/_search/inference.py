"""How well a guess at the hidden cards explains what the other seats did."""

from math import exp, prod, sqrt

from ... import Action, Bid, Call, Discard, Moon, OrderUp, Pass, Phase, Play, View
from ..._kernel import (
    Bidding,
    Course,
    Mask,
    Parting,
    bit_of,
    cards_of,
    choices,
    faces,
    form_of,
    mask_of,
    moves_of,
    together,
)
from ...analysis._sampler import Guess
from .._rule.auction import BID_MARGIN, best_to_bid
from .._rule.exchanging import by_value
from .._rule.making import TO_GO_ALONE, best_trump, outlook, tricks_to_make, trump_of
from .._rule.playout import Playout
from .._rule.prospects import bid_values, is_foreseen
from .._rule.stakes import Stakes
from .work import TO_PLAY_A_CARD, TO_WEIGH_A_HOLDING, Work

# Other players are not this library's bots, so nothing legal is ruled out.
# The rarer a move is among good players, the rarer it is as a blunder.
_LEAST, _LEAST_TO_MAKE, _LEAST_ALONE = 0.02, 0.006, 0.001
_ODD_PLAY = 0.15  # a card that the rules of thumb would not have played
_PLAYS_READ = 18  # the latest; with more, a few guesses would take all the weight
_UNSURE = 0.15  # in points: a bid that is worse by so much is made 1/e times as often
_PASS, _PLAIN_PASS = Pass(), exp(0.2 / _UNSURE)  # the most that a plain player hopes for from it
_SPREAD = 0.2  # in tricks: how far players differ on where to draw a line


class Reader:
    """Reads the other seats' moves as those of a sensible player."""

    def __init__(self, view: View, stakes: Stakes, work: Work) -> None:
        self._stakes, self._work = stakes, work
        self._steps: list[tuple[int, Course]] = []
        # By seat, each card played: the position, its cards from then on, and this one.
        self._plays: dict[int, list[tuple[Playout, Mask, int]]] = {}
        self._known: dict[tuple[int, ...], float] = {}
        past = moves_of(view)
        plays = []
        for step, (before, seat, action, _) in enumerate(past):
            if seat == view.seat or before.stage.is_blind:
                continue
            if isinstance(action, Play):
                plays.append((step, before, seat, action.card))
            elif before.stage.phase is not Phase.PLAYING:
                self._steps.append((step, before))
        # The rules of thumb would take a card that a house rule forced for an odd choice.
        is_free = not form_of(view.rules).house.forbids
        for step, before, seat, card in plays[-_PLAYS_READ:] * is_free:
            since = mask_of(c for _, s, a, _ in past[step:] if s == seat for c in cards_of(a))
            playout = Playout(before)
            self._plays.setdefault(seat, []).append(
                (playout, since, playout.terms.bits(bit_of(card)))
            )
        # What tells most is read first, so that a poor guess is soon dropped.
        self._steps.sort(key=lambda step: _least(past[step[0]].action))
        self.is_rare = any(_least(past[step].action) == _LEAST_ALONE for step, _ in self._steps)
        self.has_bids, self.has_plays = bool(self._steps), bool(self._plays)

    def of_play(self, guess: Guess) -> float:
        """How likely the cards played are, with 1 for just what the rules of thumb would play."""
        chance = 1.0
        for seat, plays in self._plays.items():
            key = seat, guess.held[seat]
            if key not in self._known:
                odd_ones = sum(
                    at.likely_card(together(key[1], since)) != card for at, since, card in plays
                )
                self._work.left -= TO_PLAY_A_CARD * len(plays)
                self._known[key] = prod([_ODD_PLAY] * odd_ones)
            chance *= self._known[key]
        return chance

    def of_bidding(self, guess: Guess) -> float:
        chance = 1.0
        for step, course in self._steps:
            holding, action = guess.steps[step]
            key = step, holding, bit_of(action.card) if isinstance(action, Discard) else 0
            if key not in self._known:
                self._work.left -= TO_WEIGH_A_HOLDING * holding.bit_count()
                self._known[key] = max(
                    _least(action), _chance(course, holding, action, self._stakes)
                )
            chance *= self._known[key]
            if chance <= _LEAST_TO_MAKE:
                return chance / 2  # about what the rest would make of it
        return chance


def _least(action: Action) -> float:
    if isinstance(action, Moon) or (isinstance(action, OrderUp | Call) and action.alone):
        return _LEAST_ALONE
    return _LEAST_TO_MAKE if isinstance(action, OrderUp | Call | Bid) else _LEAST


def _chance(course: Course, holding: Mask, action: Action, stakes: Stakes) -> float:
    stage = course.stage
    if isinstance(action, Discard) and isinstance(stage, Parting) and stage.contract:
        spare = [
            faces(card) for *_, card in by_value(holding, stage.contract.trump, stage.form.deck)
        ]
        # Of several discards, any may come first.
        return 1 / 3.0 ** max(0, spare.index(bit_of(action.card)) + 1 - stage.count)
    if stage.form.bids:
        if isinstance(stage, Bidding):
            return _chance_in_auction(course, stage, holding, action)
        if isinstance(action, Call):
            tricks = best_trump(course, holding, choices(course, holding))[0]
            return _above(outlook(course, holding, action.trump) - tricks + _SPREAD)
        return 1.0
    if course.stage.phase is not Phase.BIDDING or not isinstance(action, Pass | OrderUp | Call):
        return 1.0

    legal = choices(course, holding)
    if is_foreseen(stage.form):
        return _chance_by_worth(bid_values(course, holding, legal, stakes), action)
    tricks, _ = best_trump(course, holding, legal)
    if isinstance(action, Pass):
        return _above(tricks_to_make(course) - tricks)
    trump = trump_of(action, course)
    named = outlook(course, holding, trump)
    chance = _above(named - tricks + 2 * _SPREAD)
    if Pass() in legal:
        chance *= _above(named - tricks_to_make(course))
    if course.stage.form.has_partners:
        surplus = outlook(course, holding, trump, alone=True) - TO_GO_ALONE
        chance *= _above(surplus if action.alone else -surplus)
    return chance


def _chance_by_worth(values: dict[Action, float], action: Action) -> float:
    """Some players pass a good holding in the hope of more, as RuleBot does. Most do not."""
    # With the game at stake a value can be any size, and beyond a few points it is all the same.
    odds = {bid: exp(max(-9, min(value, 9)) / _UNSURE) for bid, value in values.items()}
    to_pass = odds.pop(_PASS, 0.0)
    to_bid, plain = sum(odds.values()), min(to_pass, _PLAIN_PASS)
    if isinstance(action, Pass):
        return (to_pass / (to_pass + to_bid) + plain / (plain + to_bid)) / 2
    return (odds[action] / (to_pass + to_bid) + odds[action] / (plain + to_bid)) / 2


def _chance_in_auction(course: Course, stage: Bidding, holding: Mask, action: Action) -> float:
    """A bid promises its tricks. A pass says less, since players differ on when to compete."""
    tricks, legal = best_to_bid(course, holding)[0], choices(course, holding)
    lowest = next((bid.tricks for bid in legal if isinstance(bid, Bid)), None)
    if isinstance(action, Pass) and lowest:
        for_partner = stage.bidder in stage.form.partners_of(stage.seat)
        return _above((lowest + BID_MARGIN + for_partner - tricks) / 2)
    if not isinstance(action, Bid | Moon):
        return 1.0
    chance = 1.0
    if Pass() in legal or action != legal[0]:
        needed = action.tricks if isinstance(action, Bid) else stage.form.tricks - 1
        chance = _above(tricks - needed)
    if action.trump:
        chance *= _above(outlook(course, holding, action.trump) - tricks + _SPREAD)
    return chance


def _above(tricks: float) -> float:
    """A smooth step from 0 to 1."""
    x = tricks / _SPREAD / 2
    return 0.5 + 0.5 * x / sqrt(1 + x * x)
