"""`SearchBot`, which checks the model's close decisions by playing them out."""

from __future__ import annotations

from math import sqrt
from typing import final

import attrs

from .. import Action, GameView, View, legal_actions
from .._base.arguments import as_seed
from .._base.values import Value
from ._judgement import best_of, own_options
from ._model.position import Position
from ._search.trials import Estimate, Trials, as_samples
from ._turn import hand_to_act_in

# These are in ordinary points.
_DOUBT = 0.06  # how far the model tends to misjudge the gap between two close options
_DOUBT_A_POINT = 0.2  # and how much further for each point that it puts between them
_NOT_WORTH_IT = 0.002  # a gain that is too small to go on looking for

# These are in standard errors.
_WORTH_TRYING = 3.0  # how far behind the model's choice another may start
_HOPE = 2.0  # how far behind it is dropped, once it has been tried
_PROOF = 0.3  # how far ahead it must be to replace the model's

_FIRST_SAMPLES = 150


@final
@attrs.frozen
class SearchBot(Value):
    """Plays as `RuleBot` does, unless trying its choices out shows that another is better.

    It guesses the hidden cards, favouring those that explain the other players, and plays each
    guess out with every player seeing only their own cards. It stops when the choice is clear.
    Given the view of a game, it plays to win the game.

    ``samples`` is the most guesses for a decision. By default it takes as many as fit in a fraction
    of a second. That work is counted and not timed, so it chooses alike on every machine.

    >>> SearchBot(seed=1, samples=20)(new_view("JH JD AH KH AS", seat=1, upcard="9H"))
    OrderUp(alone=True)
    """

    seed: int = attrs.field(default=0, converter=as_seed)
    samples: int | None = attrs.field(default=None, converter=as_samples)

    def __call__(self, view: View | GameView) -> Action:
        hand = hand_to_act_in(view)
        if len(legal := legal_actions(hand)) == 1:
            return legal[0]
        position = Position(view)
        options = own_options(position)
        usual = best_of(options)
        gains = {}
        for action, option in options.items():
            gap = options[usual].value - option.value
            doubt = _doubt(position, gap)
            if action != usual and gap < _WORTH_TRYING * doubt:
                gains[action] = Estimate(-gap, doubt)
        if not gains:
            return usual
        gains = _tried(Trials(position, self.samples, self.seed), position, usual, gains)
        best = max(gains, key=lambda action: gains[action].mean)
        is_proved = gains[best].mean > _PROOF * gains[best].error + _NOT_WORTH_IT
        return best if is_proved else usual


def _doubt(position: Position, gap: float) -> float:
    # The model weighs only typical endings, so under a rule on the points it may be far out.
    least = 15 * _DOUBT if position.form.house.points else _DOUBT
    return least + _DOUBT_A_POINT * gap


def _tried(
    trials: Trials, position: Position, usual: Action, expected: dict[Action, Estimate]
) -> dict[Action, Estimate]:
    """What each action gains over the usual one. Those that fall behind are tried no further."""
    gains = dict(expected)
    hopefuls = list(expected)
    while True:
        may_go_on = trials.take(max(_FIRST_SAMPLES, trials.count), [usual, *hopefuls])
        usual_worths = trials.figures(usual, position.worth)
        for action in hopefuls:
            found = trials.estimate(trials.figures(action, position.worth) - usual_worths, point=1)
            gains[action] = _combined(expected[action], found)
        lead = max(gains.values(), key=lambda gain: gain.mean)
        to_beat = max(0, lead.mean) + _NOT_WORTH_IT
        hopefuls = [
            each for each in hopefuls if gains[each].mean + _HOPE * gains[each].error > to_beat
        ]
        is_clear = len(hopefuls) == 1 and lead.mean >= _HOPE * lead.error
        if is_clear or not (hopefuls and may_go_on):
            return gains


def _combined(expected: Estimate, found: Estimate) -> Estimate:
    """The model's opinion and the trials', each counting for more the smaller its error is."""
    trust = expected.error**2 / (expected.error**2 + found.error**2)
    return Estimate(expected.mean + trust * (found.mean - expected.mean), sqrt(trust) * found.error)
