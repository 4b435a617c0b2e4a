"""The bots that answer at once."""

from random import Random
from typing import final

import attrs

from .._actions import Action, Discard
from .._arguments import integer, wrong_type
from .._errors import EuchreError
from .._game import GameView
from .._masks import mask_of
from .._moves import legal_actions
from .._stage import Phase
from .._view import View
from ._advice import Advice
from ._bidding import Stakes, before_play, stakes_at
from ._playout import Playout


def hand_to_act_in(view: View | GameView) -> View:
    if not isinstance(view, View | GameView):
        raise wrong_type("what a bot sees", "a View or a GameView", view)
    hand = view.hand if isinstance(view, GameView) else view
    if hand is None or not legal_actions(view):
        who = "a spectator" if view.seat is None else f"seat {view.seat}"
        raise EuchreError(f"there is nothing to choose: {who} is not to act")
    return hand


def stakes_in(view: View | GameView) -> Stakes:
    if isinstance(view, GameView) and view.seat is not None:
        return stakes_at(view.scores, view.seat, view.rules)
    return Stakes()


def as_seed(seed: int) -> int:
    return integer(seed, "seed")


def chance_for(view: View, seed: int) -> Random:
    """A generator that depends on the seed and on what the seat has seen, and on nothing else."""
    history = " ".join(str(action) for _, action in view.history)
    return Random(f"{seed:x} {view.seat} {view.dealer} {view.upcard} {view._holding} {history}")


def advise(view: View | GameView) -> Advice:
    """What :class:`RuleBot` would do for the seat to act, and why.

    >>> advise(view(new_hand(seed=1), 1))
    Advice(action=Pass(), reason='your side can expect only ... tricks in diamonds')
    """
    hand = hand_to_act_in(view)
    if hand.phase is not Phase.PLAYING:
        return before_play(hand._table._stage, hand._holding, stakes_in(view))
    laid_away = mask_of(action.card for _, action in hand.history if isinstance(action, Discard))
    return Playout(hand._table).advice(hand._holding, laid_away)


@final
@attrs.frozen
class RuleBot:
    """Plays by rules of thumb, at once. Given a :class:`~euchre.GameView`, it minds the score.

    >>> RuleBot()(view(new_hand(seed=1), 1))
    Pass()
    """

    def __call__(self, view: View | GameView) -> Action:
        return advise(view).action


@final
@attrs.frozen
class RandomBot:
    """Picks any legal action. The same seed and view give the same one.

    >>> seen = view(new_hand(seed=1), 1)
    >>> RandomBot(seed=5)(seen) in legal_actions(seen)
    True
    """

    seed: int = attrs.field(default=0, converter=as_seed)

    def __call__(self, view: View | GameView) -> Action:
        hand = hand_to_act_in(view)
        return chance_for(hand, self.seed).choice(legal_actions(hand))
