"""Trying a table's own rules against everything that relies on them."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from .. import (
    EuchreError,
    Game,
    Pass,
    Redeal,
    Rules,
    State,
    apply,
    from_json,
    legal_actions,
    new_game,
    next_hand,
    side_of,
    to_json,
    view,
    words,
)
from .._base.arguments import as_seed, instance, within
from .._house.asking import dealer_after, is_counted, winners_after
from .._states.facts import course_of
from .._states.game import score_of
from ..analysis import sample

# Rules of one's own may never end a game. Two games go far, and the rest stop sooner.
_MOST_HANDS, _USUAL_HANDS = 30, 6


def check_rules(rules: Rules, *, games: int = 12, seed: int | str = 0) -> None:
    """Check house rules, by playing games in which views, saves and the sampler must all agree.

    :param rules: The rules to check.
    :param games: How many games to play.
    :param seed: It decides the deals and the moves.
    :raises EuchreError: If a house rule raises, answers nonsense, or gives two answers to one
        question. The message ends with the game and its last hand, as code that pastes back.

    >>> check_rules(Rules(house=[MustTrump()]), games=1)
    """
    instance(rules, Rules, "rules")
    rng = Random(f"{as_seed(seed):x}")
    for number in range(within(games, "games", 1)):
        game = start = _start(rules, number, rng)
        try:
            _expect(words.describe(rules) == words.describe(rules), "their description")
            for game in _positions(start, _MOST_HANDS if number < 2 else _USUAL_HANDS, rng):
                _check(game, rng)
        except EuchreError as error:
            hand = f"\nThe hand was: {game.hand!r}" if game.hand else ""
            names = ", ".join(type(rule).__name__ for rule in rules.house) or "no house rule"
            raise EuchreError(f"with {names}: {error}\nThe game was: {game!r}{hand}") from error


def _start(rules: Rules, number: int, rng: Random) -> Game:
    """Every other game begins late, so that some of them end."""
    drawn = [rng.randrange(rules.target_score) * (number % 2) for _ in range(rules.players)]
    scores = [drawn[side_of(seat, rules)[0]] for seat in range(rules.players)]
    return new_game(rules, dealer=number % rules.players, scores=scores)


def _positions(game: Game, hands: int, rng: Random) -> Iterator[Game]:
    while not game.is_over and len(game.hands) < hands:
        yield (game := next_hand(game, seed=rng.getrandbits(64)))
        shyness = rng.choice([0.3, 0.7, 0.7, 1.0])  # or no hand would be thrown in
        while actions := legal_actions(game):
            quiet = [action for action in actions if isinstance(action, Pass | Redeal)]
            yield (
                game := apply(
                    game, rng.choice(quiet if quiet and rng.random() < shyness else actions)
                )
            )


def _check(game: Game, rng: Random) -> None:
    rules, hand, legal = game.rules, game.hand, legal_actions(game)
    assert hand
    seen, classes = view(hand, hand.turn), [type(rule) for rule in rules.house]
    _expect(legal == legal_actions(game) == legal_actions(seen), "what is legal")
    if hand.is_over:  # some of these answers show in no save
        course = course_of(hand)
        answers = {
            (
                dealer_after(course, hand.dealer),
                is_counted(course, True),
                winners_after(course, game.scores, score_of(game).hands, None),
            )
            for _ in range(3)
        }
        _expect(len(answers) == 1, "the dealer, the count or the winners")
    if hand.is_over or rng.random() < 0.1:
        guess = sample(seen, rng.getrandbits(64))
        states: list[State] = [seen, guess, *[game] * hand.is_over]
        for state in states:
            # Loading plays every move again, and scores every hand again.
            again = from_json(to_json(state), house=classes)
            _expect(again == state and to_json(again) == to_json(state), "a saved position")
        _expect(view(guess, hand.turn) == seen and guess.points == hand.points, "a sample")
        _expect(legal_actions(guess) == legal, "what is legal in a sample")


def _expect(is_same: bool, what: str) -> None:
    if not is_same:
        raise EuchreError(f"there were two answers about {what}, so a rule is not pure")
