"""`SearchBot`, which checks the model's close decisions by playing them out."""

from __future__ import annotations

from math import fsum, sqrt
from operator import sub
from typing import final

import attrs

from .. import Action, GameView, Phase, View, legal_actions
from .._base.arguments import as_seed, within
from .._base.values import Value
from .._course.scoring import Result
from ._model.mind import POINT
from ._model.position import Position
from ._search.trials import MOST_SAMPLES, WALKS, Trials
from ._turn import hand_to_act_in

# In ordinary points, how far the model tends to misjudge the gap between two words, or two cards.
_WORD_DOUBT, _CARD_DOUBT = 0.1, 0.06
_SAMPLES = 6000
_HOPE, _PROOF = (
    2.0,
    0.3,
)  # in standard errors: how far behind is dropped, and how far ahead is taken
_NOT_WORTH_IT = 0.002  # in ordinary points: a gain that is too small to go on looking for


def _samples(samples: int | None) -> int | None:
    return None if samples is None else within(samples, "samples", 1, MOST_SAMPLES)


@final
@attrs.frozen
class SearchBot(Value):
    """Plays as `RuleBot` does, unless trying its choices out shows that another is better.

    It guesses the hidden cards, favouring those that explain the other players, and plays each
    guess out with every player seeing only his own cards. It stops when the choice is clear. Given
    the view of a game, it plays to win the game.

    ``samples`` is the most guesses for a decision. By default it takes as many as fit in a fraction
    of a second, which with the ``fast`` extra are many more, so that it plays better. That
    does not hold under a `HouseRule`. Give a number to get the same choices with the extra and
    without.

    >>> SearchBot(seed=1, samples=20)(new_view("JH JD AH KH AS", seat=1, upcard="9H"))
    OrderUp(alone=True)
    """

    seed: int = attrs.field(default=0, converter=as_seed)
    samples: int | None = attrs.field(default=None, converter=_samples)

    def __call__(self, view: View | GameView) -> Action:
        hand = hand_to_act_in(view)
        if len(legal := legal_actions(hand)) == 1:
            return legal[0]
        position = Position(view)
        options, form = position.own_options(), position.tables.form
        usual, doubt = (
            position.best(options),
            _WORD_DOUBT if hand.phase is Phase.BIDDING else _CARD_DOUBT,
        )
        if form.house.points:  # the model weighs only typical endings, so it may be far out
            doubt *= 10
        expected = {
            action: option.value - options[usual].value for action, option in options.items()
        }
        rivals = [a for a in options if a != usual and expected[a] > -(_HOPE + 1) * doubt]
        if not rivals:
            return usual

        def worth(result: Result) -> float:
            return (
                position.outlook.stakes.worth(result, hand.seat or 0, form) * POINT / position.unit
            )

        trials, count, may_go_on = (
            Trials(position, self.samples, _SAMPLES, self.seed),
            4 * WALKS,
            True,
        )
        gains: dict[Action, tuple[float, float]] = {}
        while rivals and may_go_on:
            may_go_on, count = (
                trials.take(count, [usual, *rivals]),
                max(count, len(trials.walks) // 2),
            )
            usuals = trials.figures(usual, worth)
            for rival in rivals:
                gaps = list(map(sub, trials.figures(rival, worth), usuals))
                gains[rival] = _gain(gaps, expected[rival], doubt)
            lead, error = max(gains.values())
            rivals = [
                a
                for a in rivals
                if gains[a][0] + _HOPE * gains[a][1] > max(0, lead) + _NOT_WORTH_IT
            ]
            may_go_on &= len(rivals) > 1 or lead < _HOPE * error
        best = max(gains, key=gains.__getitem__)
        return best if gains[best][0] > _PROOF * gains[best][1] + _NOT_WORTH_IT else usual


def _gain(gaps: list[float], expected: float, doubt: float) -> tuple[float, float]:
    """The likely gain and its error, from those found in guesses and the model's own opinion."""
    mean = fsum(gaps) / len(gaps)
    # Guesses in a row are somewhat alike, and a rare layout may not have turned up yet.
    variance = 1.5 * (fsum([(gap - mean) ** 2 for gap in gaps]) + 2) / len(gaps) ** 2
    trust = doubt**2 / (doubt**2 + variance)
    return expected + trust * (mean - expected), sqrt(trust * variance)
