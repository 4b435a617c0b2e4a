"""The bot that guesses the hidden cards, solves each guess, and takes what is best on average."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import fsum
from random import Random
from typing import final

import attrs

from .._actions import Action, Bid, Call, GoUnder, OrderUp, Pass, Play, Redeal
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
from ._playout import Playout

KEPT = 2
DRAWS = 4
TRUST = 0.5

# How much better than the rule of thumb another action must look, to allow for the noise.
BID_DOUBT = 0.03
PLAY_DOUBT = 0.003
SMOOTH = 0.5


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
    reader = Reader(view)
    drawn = [sampler.guess(rng) for _ in range(count * (DRAWS if reader else 1))]
    # Reading the bidding is the slow part, so first thin out what the play makes unlikely.
    kept = _resampled(drawn, map(reader.of_play, drawn), min(len(drawn), KEPT * count))
    weights = [share * reader.of_bidding(guess) for guess, share in kept]
    return _resampled([guess for guess, _ in kept], weights, count)


def _resampled(
    guesses: list[Guess], weights: Iterable[float], count: int
) -> list[tuple[Guess, float]]:
    totals = list(accumulate(weights))
    # Evenly spaced picks lose less than independent ones.
    picks = Counter(bisect(totals, (n + 0.5) / count * totals[-1]) for n in range(count))
    return [(guesses[index], times / count) for index, times in picks.items()]


def _card_values(
    view: View, plays: Sequence[Action], guesses: list[tuple[Guess, float]]
) -> dict[Action, float]:
    assert view.seat is not None
    table = view._table
    values: dict[Action, float] = {}
    solved = _margins(table, view.seat, SMOOTH * (len(view.holding) - 1) / 4)
    likely = _margins(table, view.seat, 0.0)
    terms = Endgame(table).terms
    layouts = [(terms.owners(guess.held, table._unplayed), share) for guess, share in guesses]
    for play in plays:
        assert isinstance(play, Play)
        after, card = Playout(advance(table, play)), terms.bits(play.card._bit)
        values[play] = fsum(
            share * _blend(after, (cards ^ card, odd, late), solved, likely)
            for (cards, odd, late), share in layouts
        )
    return values


def _blend(
    at: Playout, owners: tuple[int, int, int], solved: list[float], likely: list[float]
) -> float:
    if not TRUST:
        return likely[at.likely_tricks(*owners)]
    return (
        TRUST * solved[at.solved_tricks(*owners)] + (1 - TRUST) * likely[at.likely_tricks(*owners)]
    )


def _value(hand: HandState, action: Action) -> float:
    """What an action is worth in one deal, if rules of thumb take the hand on to the first lead."""
    seat, hand = hand._stage.seat, moved(hand, action)
    while hand.turn is not None and hand.phase is not Phase.PLAYING:
        hand = moved(hand, before_play(hand._stage, holding_of(hand, hand.turn), Stakes()).action)
    if hand.contract is None:
        return 0.0
    at = Playout(hand)
    owners = at.terms.owners(hand._layout[0], hand._unplayed)
    return _blend(at, owners, _margins(hand, seat, 1.0), _margins(hand, seat, 0.0))


def _margins(table: Table, seat: int, doubt: float) -> list[float]:
    """By the makers' solved tricks, a seat's points less the other side's."""
    contract, rules = table._stage.contract, table._stage.setting.rules
    assert contract
    sign = 1 if seat in makers(contract, rules) else -1
    return [sign * margin for margin in makers_margins(contract, rules, doubt)]
