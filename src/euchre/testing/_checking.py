"""Trying a table's own rules against everything that relies on them."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from random import Random

import attrs

from .. import (
    EuchreError,
    Game,
    Pass,
    Redeal,
    Rules,
    State,
    apply,
    from_json,
    hand_of,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    to_json,
    view,
    words,
)
from .._base.arguments import as_seed, instance, within
from .._base.wording import counted
from .._course.scoring import result
from .._moving.winning import score_after_hand
from .._rules.form import form_of
from .._rules.house_settings import Accepted
from .._states.facts import course_of
from .._states.game import score_of
from ..analysis import sample

# Rules of one's own may never end a game. Two games go far, and the rest stop sooner.
_MOST_HANDS = 30
_USUAL_HANDS = 6
_MORE_GAMES = 150  # quick ones, for a rule that has not yet been seen to matter


def check_rules(rules: Rules, *, games: int = 12, seed: int | str = 0) -> None:
    """Check house rules, by playing games in which views, saves and the sampler must all agree.

    It gives a `UserWarning` for a rule that never changed an answer, in those games and many more.

    :param rules: The rules to check.
    :param games: How many games to play.
    :param seed: It decides the deals and the moves.
    :raises EuchreError: If a house rule raises, answers nonsense, or gives two answers to one
        question. The message ends with the game and its last hand, as code that pastes back.

    >>> check_rules(Rules(house=[MustTrump()]), games=1)
    """
    instance(rules, Rules, "rules")
    games = within(games, "games", 1)
    rng = Random(f"{as_seed(seed):x}")
    idle = set(range(len(rules.house)))  # the places of the rules that have changed nothing yet
    for number in range(games + _MORE_GAMES):
        if number >= games and not idle:
            break
        game = start = _start(rules, number, rng)
        try:
            _expect(words.describe(rules) == words.describe(rules), "their description")
            before = twin = start
            for game in _positions(start, _MOST_HANDS if number < 2 else _USUAL_HANDS, rng):
                if number < games:
                    twin = _caught_up(twin, game)
                    _check(game, twin, rng)
                if game.turn is None:
                    idle -= {place for place in idle if _has_mattered(place, before, game)}
                    before = game
        except EuchreError as error:
            hand = f"\nThe hand was: {game.hand!r}" if game.hand else ""
            names = ", ".join(type(rule).__name__ for rule in rules.house) or "no house rule"
            raise EuchreError(f"with {names}: {error}\nThe game was: {game!r}{hand}") from error
    for place in sorted(idle):
        name = type(rules.house[place]).__name__
        played = counted(games + _MORE_GAMES, "game")
        warnings.warn(f"the house rule {name} never changed an answer in {played}", stacklevel=2)


def _start(rules: Rules, number: int, rng: Random) -> Game:
    """Every other game begins late, so that some of them end."""
    sides = form_of(rules).sides
    scores = [rng.randrange(rules.target_score) if number % 2 else 0 for _ in sides]
    return new_game(rules, dealer=number % rules.players, scores=scores)


def _positions(game: Game, hands: int, rng: Random) -> Iterator[Game]:
    while not game.is_over and len(game.hands) < hands:
        game = next_hand(game, seed=rng.getrandbits(64))
        yield game
        shyness = rng.choice([0.3, 0.7, 0.7, 1.0])  # or no hand would be thrown in
        while actions := legal_actions(game):
            quiet = [action for action in actions if isinstance(action, Pass | Redeal)]
            game = apply(game, rng.choice(quiet if quiet and rng.random() < shyness else actions))
            yield game


def _caught_up(twin: Game, game: Game) -> Game:
    """A second game that takes the same steps, so that every rule is asked everything twice."""
    hand = hand_of(game)
    if twin.needs_deal:
        return next_hand(twin, hand.deal)
    _, action = hand.history[-1]
    return apply(twin, action)


def _check(game: Game, twin: Game, rng: Random) -> None:
    hand = hand_of(game)
    legal = legal_actions(game)
    seen = view(hand, hand.turn)
    _expect(hand.rules == hand_of(twin).rules, "the rules of a hand")
    _expect(legal == legal_actions(twin) == legal_actions(seen), "what is legal")
    _expect(hand.contract == hand_of(twin).contract, "the target")
    _expect(score_of(game) == score_of(twin), "the points, the dealer, the count or the winners")
    if hand.is_over or rng.random() < 0.1:
        guess = sample(seen, rng.getrandbits(64))
        states: list[State] = [seen, guess, game] if hand.is_over else [seen, guess]
        for state in states:
            # Loading plays every move again, and scores every hand again.
            again = from_json(to_json(state), house=map(type, game.rules.house))
            _expect(again == state and to_json(again) == to_json(state), "a saved position")
        _expect(view(guess, hand.turn) == seen and guess.points == hand.points, "a sample")
        _expect(legal_actions(guess) == legal, "what is legal in a sample")


def _has_mattered(place: int, before: Game, after: Game) -> bool:
    """Whether the hand between two games would have gone otherwise without one of the rules."""
    played = hand_of(after)
    others = played.rules.house[:place] + played.rules.house[place + 1 :]
    rules = attrs.evolve(played.rules, house=Accepted(others))
    ruled = new_hand(played.deal, dealer=played.dealer, rules=played.rules)
    free = new_hand(played.deal, dealer=played.dealer, rules=rules)
    for _, action in played.history:
        if legal_actions(free) != legal_actions(ruled):
            return True
        ruled = apply(ruled, action)
        free = apply(free, action)
    if free.contract != played.contract:
        return True
    return score_after_hand(score_of(before), result(course_of(free))) != score_of(after)


def _expect(is_same: bool, what: str) -> None:
    if not is_same:
        raise EuchreError(f"there were two answers about {what}, so a rule is not pure")
