"""The numbers behind the advice: what actions are worth, where the cards are, what was lost."""

from collections.abc import Iterator
from math import fsum
from operator import sub
from typing import final

import attrs

from ... import Action, Card, GameView, Renege, Unsupported, View, legal_actions, undo
from ..._base.arguments import within
from ..._base.values import Value
from ..._kernel import bit_of, cards_in, faces, whereabouts_in
from ...analysis._states import check_view, hand_in
from .._rule.stakes import Stakes
from .._turn import as_seed, hand_to_act_in
from .action_values import judge_for
from .weighing import Guesser, error, mean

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


@final
@attrs.frozen
class ReviewedMove(Value):
    """One choice, as :func:`review` judges it."""

    step: int
    """The ``step`` of the view in which the choice was made."""
    action: Action
    """What was chosen."""
    best: Action
    """What :func:`evaluate` puts first, which may be the same."""
    loss: float
    """How many more points the best action was worth."""
    error: float
    """The standard error of the loss. Doubt a loss that is less than twice this."""


def _checked(samples: int, seed: int) -> tuple[int, int]:
    return within(samples, "samples", 1, MOST_SAMPLES), as_seed(seed)


def _trials(hand: View, samples: int, seed: int) -> tuple[dict[Action, list[float]], list[float]]:
    """Each legal action's result in every guess, best first, and the weights of the guesses."""
    actions, guesser = legal_actions(hand), Guesser(hand, seed)
    judge, guesses = judge_for(hand, actions, guesser, Stakes()), guesser.all(samples)
    rows = [judge.values(number, guess, actions) for number, (guess, _) in enumerate(guesses)]
    weights = [weight for _, weight in guesses]
    results = zip(actions, map(list, zip(*rows, strict=True)), strict=True)
    return dict(sorted(results, key=lambda result: -mean(result[1], weights))), weights


def evaluate(
    view: View | GameView, *, samples: int = 1000, seed: int = 0
) -> tuple[Evaluation, ...]:
    """What each legal action is worth to the seat to act, best first.

    The hidden cards are guessed as :func:`card_odds` does it, and each action is played out in each
    guess by players who see only their own cards. It counts the points of the hand, whatever the
    score. Four times the ``samples`` halve the error.

    >>> seen = new_view("JH JD AH KH AS", seat=1, upcard="9H")
    >>> best, *others = evaluate(seen)
    >>> best.action, round(best.mean)
    (OrderUp(alone=True), 4)
    """
    results, weights = _trials(hand_to_act_in(view), *_checked(samples, seed))
    return tuple(
        Evaluation(action, mean(values, weights), error(values, weights))
        for action, values in results.items()
    )


def card_odds(
    view: View | GameView, *, samples: int = 2000, seed: int = 0
) -> dict[Card, tuple[float, ...]]:
    """For each card whose place the seat does not know, the chance that each seat holds it now.

    Layouts count for more when they explain how the others have bid and played. What the chances
    lack of 1 is for the kitty and the discards. With twins, each is the chance of at least one.

    >>> seen = new_view("9S TS 9C TC 9D", seat=2, upcard="9H", history="order alone")
    >>> card_odds(seen)[Card.parse("JH")][1] > 0.5
    True
    """
    hand, (samples, seed) = hand_in(view, View, "view"), _checked(samples, seed)
    guesses, where = Guesser(hand, seed).all(samples), whereabouts_in(hand)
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


def review(view: View | GameView, *, samples: int = 400, seed: int = 0) -> tuple[ReviewedMove, ...]:
    """A verdict on each real choice that the view's seat has made, in order.

    Each is judged by :func:`evaluate`, on what the seat knew at the time. The review goes back as
    far as :func:`~euchre.undo` can, which for a game is through all its hands.

    >>> seen = new_view("JH AH KH QH AS", seat=1, upcard="JD", history="order alone")
    >>> [(verdict.step, verdict.best, verdict.loss > 1) for verdict in review(seen)]
    [(0, Pass(), True)]
    """
    check_view(view)
    samples, seed = _checked(samples, seed)
    verdicts = []
    for before, action in _choices(view):
        results, weights = _trials(hand_to_act_in(before), samples, seed)
        best = next(iter(results))
        losses = list(map(sub, results[best], results[action]))
        loss = max(0.0, mean(losses, weights))
        verdicts.append(
            ReviewedMove(
                before.step, action, best if loss else action, loss, error(losses, weights)
            )
        )
    return tuple(reversed(verdicts))


def _choices(view: View | GameView) -> Iterator[tuple[View | GameView, Action]]:
    """Each view in which the seat had a choice, with what it chose, the latest first."""
    while view.step:
        try:
            before = undo(view)  # type: ignore[type-var]
        except Unsupported:
            return
        if len(legal_actions(before)) > 1:
            _, action = hand_in(view, View, "view").history[-1]
            if not isinstance(action, Renege):
                yield before, action
        view = before
