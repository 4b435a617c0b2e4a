"""The numbers behind the advice: what actions are worth, where the cards are, what was lost."""

from __future__ import annotations

from functools import partial
from typing import Any, final

import attrs

from .. import Action, Card, GameView, View, deck, events, legal_actions
from .._base.arguments import as_seed
from .._base.values import Value
from .._cards.masks import cards_in
from .._course.scoring import Result, margin
from .._moving.whereabouts import whereabouts_in
from .._states.any_state import at_step
from ..analysis._states import check_view, hand_in
from ._batch.arrays import Floats
from ._model.position import Position
from ._search.odds import odds_in
from ._search.trials import MOST_SAMPLES, Trials, as_samples
from ._stakes import GameStakes, Stakes
from ._turn import hand_to_act_in, rng_for

_FOR_A_VERDICT = 400  # the most guesses, by default


@final
@attrs.frozen
class Evaluation(Value):
    """What one action is worth, as `evaluate` finds it."""

    action: Action
    """The action."""
    mean: float
    """The mover's points in this hand, less the mean of the other sides'."""
    error: float
    """The standard error of the mean, from sampling alone."""
    win_chance: float | None = None
    """The chance that the mover's side then wins the game; ``None`` for a single hand."""


@final
@attrs.frozen
class ReviewedMove(Value):
    """One choice, as `review` judges it."""

    step: int
    """The ``step`` of the view in which the choice was made."""
    action: Action
    """What was chosen."""
    best: Action
    """What `evaluate` puts first, or the same action if none was better."""
    loss: float
    """How many more points the best action was worth. In a game, this is the chance of winning
    that was given up, counted in points at that score."""
    error: float
    """The standard error of the loss. A loss of less than twice this may be chance."""
    win_chance: float | None = attrs.field(kw_only=True)
    """The chance of winning the game after the choice; ``None`` for a single hand."""
    hand: int = attrs.field(kw_only=True)
    """The number of the hand in its game, counted from 0. A hand that was voided has the number of
    the one that replaced it, so take the deal from ``view``."""
    view: View | GameView = attrs.field(kw_only=True, repr=False)
    """The position in which the choice was made."""


class _Comparison:
    """Each legal action, played out in the same guesses."""

    def __init__(self, view: View | GameView, samples: int | None, most: int, seed: int) -> None:
        """Without a number of samples, it takes at most ``most``."""
        actions = legal_actions(hand_to_act_in(view))
        self._position = Position(view)
        self._seat = view.seat or 0
        self._trials = Trials(self._position, samples, seed)
        self._trials.take(samples or most, actions)
        rows = map(self._evaluation, actions)
        self.evaluations = sorted(rows, key=lambda row: (-(row.win_chance or 0), -row.mean))

    def _evaluation(self, action: Action) -> Evaluation:
        trials = self._trials
        outlook = self._position.outlook
        points = trials.estimate(trials.figures(action, self._margin), outlook.unit)
        if not isinstance(outlook.stakes, GameStakes):
            return Evaluation(action, points.mean, points.error)
        chance = trials.estimate(self._aims(action), point=0).mean
        # It is rounded, so that equal chances are equal whatever the order of the sum.
        return Evaluation(action, points.mean, points.error, round(chance, 12))

    def _margin(self, result: Result) -> float:
        return margin(result.points, self._seat, self._position.form)

    def _aims(self, action: Action) -> Floats:
        """What is played for in each guess: the chance of winning a game, or else the points."""
        stakes = self._position.outlook.stakes
        if isinstance(stakes, GameStakes):
            return self._trials.figures(action, partial(stakes.chance, seat=self._seat))
        return self._trials.figures(action, self._margin)

    def loss(self, best: Evaluation, chosen: Evaluation) -> tuple[float, float]:
        """In points, with its standard error."""
        outlook = self._position.outlook
        if isinstance(outlook.stakes, GameStakes):
            point = outlook.stakes.chance_a_point(self._seat, self._position.form)
            loss = ((best.win_chance or 0) - (chosen.win_chance or 0)) / point
        else:
            point = 1
            loss = best.mean - chosen.mean
        if not loss:
            return 0.0, 0.0
        gaps = (self._aims(best.action) - self._aims(chosen.action)) / point
        return loss, self._trials.estimate(gaps, outlook.unit).error


def evaluate(
    view: View | GameView, *, samples: int | None = None, seed: int | str = 0
) -> tuple[Evaluation, ...]:
    """Estimate what each legal action is worth.

    The hidden cards are guessed as `card_odds` does it, and each action is played out in each guess
    by players who see only their own cards.

    :param view: The view of the seat to act.
    :param samples: How many guesses to make. Four times as many halve the error. By default there
        are as many as fit in a fraction of a second, up to 2,000.
    :param seed: The same view, samples and seed give the same answer.
    :returns: A row for each action, best first: by the chance of winning a game, or by the points
        of a single hand.
    :raises EuchreError: If it is not that seat's turn.

    >>> seen = new_view("JH JD AH KH AS", seat=1, upcard="9H")
    >>> best, *others = evaluate(seen)
    >>> best.action, round(best.mean)
    (OrderUp(alone=True), 4)
    """
    samples = as_samples(samples)
    seed = as_seed(seed)
    return tuple(_Comparison(view, samples, MOST_SAMPLES, seed).evaluations)


def card_odds(
    view: View | GameView, *, samples: int | None = None, seed: int | str = 0
) -> dict[Card | Any, tuple[float, ...]]:
    """Estimate who holds each card whose place the seat does not know.

    Layouts count for more when they explain how the others have bid and played, at the score if
    this is a game.

    :param view: Any seat's view, or a spectator's.
    :param samples: How many layouts to draw. By default there are up to 24,000, as many as can be
        weighed in a fraction of a second, and the evidence is taken more lightly if only a handful
        of those explain it.
    :param seed: The same view, samples and seed give the same answer.
    :returns: For each card, the chance by seat of holding it now, or at least one of two twins.
        What they lack of 1 is for the kitty and the discards. A card's text serves as its key.
    :raises EuchreError: If the game has no hand yet.

    >>> seen = new_view("9S TS 9C TC 9D", seat=2, upcard="9H", history="order alone")
    >>> card_odds(seen)["JH"][1] > 0.5
    True
    """
    hand = hand_in(view, View, "view")
    samples = as_samples(samples)
    seed = as_seed(seed)
    position = Position(view, Stakes() if hand.is_over else None)
    odds = odds_in(position, samples, rng_for(hand, seed))
    numbers = position.model.table.numbering.card_numbers
    return {card: tuple(odds[:, numbers[card]].tolist()) for card in _unplaced(hand)}


def _unplaced(view: View) -> list[Card]:
    """The unseen cards, and any that was seen but may since have been discarded, as the up-card."""
    where = whereabouts_in(view)
    unplaced = set(view.unseen)
    met = 0
    for cards, size in zip(where.possible, where.sizes, strict=True):
        if size:
            unplaced.update(cards_in(cards & met))
            met |= cards
    return [card for card in deck(view.rules) if card in unplaced]


def review(
    view: View | GameView, *, samples: int | None = None, seed: int | str = 0
) -> tuple[ReviewedMove, ...]:
    """Judge each real choice that a seat has made, by `evaluate` and on what it knew at the time.

    :param view: That seat's view. A game is reviewed through all its hands.
    :param samples: The guesses for each choice. By default there are 400, or fewer as for
        `evaluate`.
    :param seed: The same view, samples and seed give the same answer.
    :returns: A verdict on each choice, in order. A spectator has made none.
    :raises Unsupported: If the seat took cards from the kitty, and the view lacks `View.taken`.

    >>> seen = new_view("JH AH KH QH AS", seat=1, upcard="JD", history="order alone")
    >>> [(verdict.step, verdict.best, verdict.loss > 1) for verdict in review(seen)]
    [(0, Pass(), True)]
    """
    check_view(view)
    samples = as_samples(samples)
    seed = as_seed(seed)
    choices = [
        (at_step(view, event.step - 1), event.action)
        for event in events.since(view)
        if isinstance(event, events.Acted) and event.seat == view.seat
    ]
    verdicts = []
    for before, action in choices:
        legal = legal_actions(before)
        if len(legal) > 1 and action in legal:
            tried = _Comparison(before, samples, _FOR_A_VERDICT, seed)
            verdicts.append(_verdict(before, action, tried))
    return tuple(verdicts)


def _verdict(before: View | GameView, action: Action, tried: _Comparison) -> ReviewedMove:
    best = tried.evaluations[0]
    chosen = next(row for row in tried.evaluations if row.action == action)
    loss, error = tried.loss(best, chosen)
    return ReviewedMove(
        before.step,
        action,
        best.action if loss else action,
        loss,
        error,
        win_chance=chosen.win_chance,
        hand=len(before.hands) if isinstance(before, GameView) else 0,
        view=before,
    )
