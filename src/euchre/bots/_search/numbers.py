"""The numbers behind the advice: what actions are worth, where the cards are, what was lost."""

from collections.abc import Iterator
from math import fsum, inf
from operator import sub
from typing import final

import attrs

from ... import Action, Card, GameView, View, events, legal_actions
from ..._base.arguments import as_seed, within
from ..._base.values import Value
from ..._kernel import at_step, bit_of, cards_in, faces, form_of, margin, whereabouts_in
from ...analysis._sampler import Guess
from ...analysis._states import check_view, hand_in
from .._rule.stakes import GameStakes, Stakes, stakes_in
from .._turn import hand_to_act_in
from .action_values import Judge
from .weighing import Guesser, error, mean
from .work import ALLOWANCE, Work

MOST_SAMPLES = 1_000_000


@final
@attrs.frozen
class Evaluation(Value):
    """What one action is worth, as :func:`evaluate` finds it."""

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
    """One choice, as :func:`review` judges it."""

    step: int
    """The ``step`` of the view in which the choice was made."""
    action: Action
    """What was chosen."""
    best: Action
    """What :func:`evaluate` puts first, or the same action if none was better."""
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


def _checked(samples: int | None, seed: int | str) -> tuple[int | None, int]:
    return None if samples is None else within(samples, "samples", 1, MOST_SAMPLES), as_seed(seed)


def _guessing(
    hand: View, stakes: Stakes, samples: int | None, usual: int, seed: int
) -> tuple[Guesser, Iterator[tuple[Guess, float]]]:
    """As many guesses as were asked for, or else the usual number as far as time allows."""
    guesser = Guesser(hand, stakes, seed, Work(inf if samples else ALLOWANCE))
    return guesser, guesser.guesses(samples or usual)


class _Trials:
    """Each legal action, played out in the same guesses."""

    def __init__(self, view: View | GameView, samples: int | None, usual: int, seed: int) -> None:
        hand, stakes, form = hand_to_act_in(view), stakes_in(view), form_of(view.rules)
        actions, seat = legal_actions(hand), hand.seat or 0
        guesser, guesses = _guessing(hand, stakes, samples, usual, seed)
        judge = Judge(hand, actions, guesser)
        rows = [(weight, judge.results(guess, actions)) for guess, weight in guesses]
        self.weights = weights = [weight for weight, _ in rows]

        met = {result for _, results in rows for result in results}
        margins = {result: margin(result.points, seat, form) for result in met}
        # What is played for, and how much of it a point is.
        aims, self.point, is_game = margins, 1.0, False
        if isinstance(stakes, GameStakes):
            aims = {result: stakes.chance(result, seat) for result in met}
            self.point, is_game = stakes.chance_a_point(seat, form), True

        self.aims, evaluations = {}, []
        for column, action in enumerate(actions):
            points = [margins[results[column]] for _, results in rows]
            self.aims[action] = [aims[results[column]] for _, results in rows]
            # Rounded, so that equal chances are equal whatever the order of the sum.
            chance = round(mean(self.aims[action], weights), 12) if is_game else None
            evaluations.append(
                Evaluation(action, mean(points, weights), error(points, weights), chance)
            )
        self.evaluations = sorted(evaluations, key=lambda row: (-(row.win_chance or 0), -row.mean))


def evaluate(
    view: View | GameView, *, samples: int | None = None, seed: int | str = 0
) -> tuple[Evaluation, ...]:
    """What each legal action is worth to the seat to act, best first.

    The hidden cards are guessed as :func:`card_odds` does it, and each action is played out in each
    guess by players who see only their own cards. In a game the best action is the one with the
    best chance of winning it, and in a single hand the one with the most points.

    Four times the ``samples`` halve the error. By default there are 1,000, or fewer where that
    many would take a second without the ``fast`` extra.

    >>> seen = new_view("JH JD AH KH AS", seat=1, upcard="9H")
    >>> best, *others = evaluate(seen)
    >>> best.action, round(best.mean)
    (OrderUp(alone=True), 4)
    """
    samples, seed = _checked(samples, seed)
    return tuple(_Trials(view, samples, 1000, seed).evaluations)


def card_odds(
    view: View | GameView, *, samples: int | None = None, seed: int | str = 0
) -> dict[Card, tuple[float, ...]]:
    """For each card whose place the seat does not know, the chance that each seat holds it now.

    Layouts count for more when they explain how the others have bid and played, at the score if
    this is a game. What the chances lack of 1 is for the kitty and the discards. With twins, each
    is the chance of at least one. By default there are 2,000 ``samples``, or fewer as for
    :func:`evaluate`.

    >>> seen = new_view("9S TS 9C TC 9D", seat=2, upcard="9H", history="order alone")
    >>> card_odds(seen)[Card.parse("JH")][1] > 0.5
    True
    """
    hand, (samples, seed) = hand_in(view, View, "view"), _checked(samples, seed)
    stakes = Stakes() if hand.is_over else stakes_in(view)
    guesses, where = list(_guessing(hand, stakes, samples, 2000, seed)[1]), whereabouts_in(hand)
    total, unknown, met = fsum(weight for _, weight in guesses), set(hand.unseen), 0
    for cards, size in zip(where.possible, where.sizes, strict=True):
        if size:  # a card that was seen, such as the up-card, may since have been discarded
            unknown.update(cards_in(cards & met))
            met |= cards
    holdings = [([faces(held) for held in guess.held], weight) for guess, weight in guesses]
    return {
        card: tuple(
            fsum(weight for held, weight in holdings if held[seat] & bit_of(card)) / total
            for seat in range(hand.rules.players)
        )
        for card in sorted(unknown, key=bit_of)
    }


def review(
    view: View | GameView, *, samples: int | None = None, seed: int | str = 0
) -> tuple[ReviewedMove, ...]:
    """A verdict on each real choice that the view's seat has made, in order.

    Each is judged by :func:`evaluate`, on what the seat knew at the time. A game is reviewed
    through all its hands. By default each choice gets 400 ``samples``, or fewer as for
    :func:`evaluate`. A view that lacks what its seat had :attr:`~euchre.View.taken` is
    :exc:`~euchre.Unsupported`.

    >>> seen = new_view("JH AH KH QH AS", seat=1, upcard="JD", history="order alone")
    >>> [(verdict.step, verdict.best, verdict.loss > 1) for verdict in review(seen)]
    [(0, Pass(), True)]
    """
    check_view(view)
    samples, seed = _checked(samples, seed)
    choices = [
        (at_step(view, event.step - 1), event.action)
        for event in events.since(view)
        if isinstance(event, events.Acted) and event.seat == view.seat
    ]
    return tuple(
        _verdict(before, action, _Trials(before, samples, 400, seed))
        for before, action in choices
        if len(legal := legal_actions(before)) > 1 and action in legal
    )


def _verdict(before: View | GameView, action: Action, trials: _Trials) -> ReviewedMove:
    best = trials.evaluations[0]
    chosen = next(row for row in trials.evaluations if row.action == action)
    if best.win_chance is None or chosen.win_chance is None:
        loss = best.mean - chosen.mean
    else:
        loss = (best.win_chance - chosen.win_chance) / trials.point
    best = best if loss else chosen
    gaps = list(map(sub, trials.aims[best.action], trials.aims[action]))
    return ReviewedMove(
        before.step,
        action,
        best.action,
        loss,
        error(gaps, trials.weights) / trials.point,
        win_chance=chosen.win_chance,
        hand=len(before.hands) if isinstance(before, GameView) else 0,
        view=before,
    )
