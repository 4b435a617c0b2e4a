"""The bot that guesses the hidden cards, solves each guess, and takes what is best on average."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import fsum, prod
from random import Random
from typing import final

import attrs

from .._actions import Action, Bid, Call, GoUnder, OrderUp, Pass, Redeal
from .._arguments import within
from .._contract import makers
from .._game import GameView
from .._hand import HandState, holding_of, moved
from .._moves import legal_actions
from .._stage import Phase
from .._table import Table, advance
from .._turn_up import turned_suit
from .._view import View
from ..analysis._endgame import Endgame
from ..analysis._sampler import Guess, Sampler
from ._bidding import Stakes, before_play, outlook
from ._calibration import makers_margins
from ._inference import Reader
from ._players import advise, as_seed, chance_for, hand_to_act_in, stakes_in
from ._signals import unlikely_cards

_KEPT_FOR_EACH_SAMPLE = 3
_DRAWS_FOR_EACH_SAMPLE = 10

# How much better than the rule of thumb another action must look, to allow for the noise.
BID_DOUBT = 0.03
PLAY_DOUBT = 0.003
SMOOTH = 0.5
SIGNALS = True


def _samples(samples: int) -> int:
    return within(samples, "samples", 1)


@final
@attrs.frozen
class SearchBot:
    """Samples the hidden cards, favouring those that explain the bidding, and solves each sample.

    Time grows with ``samples``. The ``fast`` extra makes it quicker and changes no choice.

    >>> SearchBot(seed=1, samples=20)(view(new_hand(seed=1), 1))
    Pass()
    """

    seed: int = attrs.field(default=0, converter=as_seed)
    samples: int = attrs.field(default=100, converter=_samples)

    def __call__(self, view: View | GameView) -> Action:
        hand, usual = hand_to_act_in(view), advise(view).action
        candidates = _candidates(hand, usual, stakes_in(view))
        if len(candidates) == 1:
            return usual
        sampler, rng = Sampler(hand), chance_for(hand, self.seed)
        guesses = _likely_guesses(hand, sampler, self.samples, rng)
        if hand.phase is Phase.PLAYING:
            values, doubt = _card_values(hand, candidates, guesses), PLAY_DOUBT
        else:
            deals = [(sampler.hand(guess, rng), share) for guess, share in guesses]
            values = {a: fsum(share * _value(deal, a) for deal, share in deals) for a in candidates}
            doubt = BID_DOUBT
        values[usual] += doubt
        return max(values, key=values.__getitem__)


def _candidates(view: View, usual: Action, stakes: Stakes) -> list[Action]:
    """The actions that are worth the time to try."""
    stage, legal = view._table._stage, legal_actions(view)
    if stage.is_blind or isinstance(usual, GoUnder | Redeal):
        return [usual]
    if view.phase is not Phase.BIDDING:
        return list(legal)

    def promise(action: Action) -> float:
        """How far the tricks that a bid can expect are above what it takes."""
        match action:
            case OrderUp(alone=True) | Call(alone=True) if stakes.needs_no_loner:
                return -9
            case OrderUp(alone) | Call(_, alone):
                trump = action.trump if isinstance(action, Call) else turned_suit(stage.setting)
                return outlook(stage, view._holding, trump, alone) - (2.9 if alone else 2.0)
            case Bid(tricks):  # near the usual bid, or else the lowest
                near = (
                    usual
                    if isinstance(usual, Bid)
                    else next(a for a in legal if isinstance(a, Bid))
                )
                return 1.5 - abs(tricks - near.tricks)
        return 9 if isinstance(action, Pass) else -9

    best = sorted(legal, key=promise, reverse=True)[:4]
    return list(dict.fromkeys([usual, *(action for action in best if promise(action) > 0)]))


def _likely_guesses(
    view: View, sampler: Sampler, count: int, rng: Random
) -> list[tuple[Guess, float]]:
    """Guesses, each with its share, drawn in proportion to how well they explain the others."""
    reader, signals = Reader(view), unlikely_cards(view) if SIGNALS else []
    drawn: list[Guess] = []
    weights = []
    for _ in range(count * _DRAWS_FOR_EACH_SAMPLE):
        guess = sampler.guess(rng)
        chance = prod(chance for seat, cards, chance in signals if guess.held[seat] & cards)
        # Reading the bidding is the slow part, so first thin out what the play makes unlikely.
        if not drawn or chance >= 1 or rng.random() < 3 * chance:
            weights.append(max(chance, 1 / 3 if drawn else 0) * reader.likelihood(guess))
            drawn.append(guess)
        if len(drawn) == count * (_KEPT_FOR_EACH_SAMPLE if reader else 1):
            break
    totals = list(accumulate(weights))
    # Evenly spaced picks lose less than independent ones.
    picks = Counter(bisect(totals, (n + 0.5) / count * totals[-1]) for n in range(count))
    return [(drawn[index], times / count) for index, times in picks.items()]


def _card_values(
    view: View, plays: Sequence[Action], guesses: list[tuple[Guess, float]]
) -> dict[Action, float]:
    assert view.seat is not None
    margins = _margins(view._table, view.seat, SMOOTH * (len(view.holding) - 1) / 4)
    values = {}
    for play in plays:
        endgame = Endgame(advance(view._table, play))
        values[play] = fsum(share * margins[endgame.tricks(guess.held)] for guess, share in guesses)
    return values


def _value(hand: HandState, action: Action) -> float:
    """What an action is worth in one deal, if rules of thumb take the hand on to the first lead."""
    seat, hand = hand._stage.seat, moved(hand, action)
    while hand.turn is not None and hand.phase is not Phase.PLAYING:
        hand = moved(hand, before_play(hand._stage, holding_of(hand, hand.turn), Stakes()).action)
    if hand.contract is None:
        return 0.0
    return _margins(hand, seat, 1.0)[Endgame(hand).tricks(hand._layout[0])]


def _margins(table: Table, seat: int, doubt: float) -> list[float]:
    """By the makers' solved tricks, a seat's points less the other side's."""
    contract, rules = table._stage.contract, table._stage.setting.rules
    assert contract
    sign = 1 if seat in makers(contract, rules) else -1
    return [sign * margin for margin in makers_margins(contract, rules, doubt)]
