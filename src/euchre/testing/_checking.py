"""Trying a table's own rules against everything that relies on them."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
from random import Random

import attrs

from .. import (
    Action,
    EuchreError,
    Game,
    Pass,
    Redeal,
    Rules,
    State,
    View,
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

# Rules of one's own may never end a game. The first few games go far, and the rest stop sooner.
_LONG_GAMES = 2
_HANDS_IN_A_LONG_GAME = 30
_HANDS_IN_A_SHORT_GAME = 6

# These are played unchecked, and only while some rule has not been seen to matter.
_EXTRA_GAMES = 150

# Each hand draws one of these as the chance that a player passes or asks for a redeal when they
# can. If every action were equally likely, hardly any hand would be thrown in.
_CHANCES_OF_DECLINING = (0.3, 0.7, 0.7, 1.0)

# Saves and samples are slow, so only this share of the unfinished positions is checked with them.
_SHARE_CHECKED_IN_DEPTH = 0.1

_SEED_BITS = 64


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
    # The seed is given as text, because Random drops the sign of an int.
    checker = _Checker(rules, Random(f"{as_seed(seed):x}"))
    for number in range(games):
        checker.play(number, is_checked=True)
    most_games = games + _EXTRA_GAMES
    for number in range(games, most_games):
        if not checker.idle:
            break
        checker.play(number, is_checked=False)
    for index in sorted(checker.idle):
        name = type(rules.house[index]).__name__
        played = counted(most_games, "game")
        warnings.warn(f"the house rule {name} never changed an answer in {played}", stacklevel=2)


class _Checker:
    """Plays random games under some rules, and notes which house rules have made a difference."""

    def __init__(self, rules: Rules, chance: Random) -> None:
        self._rules = rules
        self._chance = chance
        # These are the indexes of the house rules that have changed no answer yet.
        self.idle = set(range(len(rules.house)))

    def play(self, number: int, *, is_checked: bool) -> None:
        """Play one game. Any error is raised again with the position that the game had reached."""
        start = _starting_game(self._rules, number, self._chance)
        most_hands = _HANDS_IN_A_LONG_GAME if number < _LONG_GAMES else _HANDS_IN_A_SHORT_GAME
        game = start
        replica = start
        before_hand = start
        try:
            _expect(words.describe(self._rules) == words.describe(self._rules), "their description")
            for game in _positions(start, most_hands, self._chance):
                if is_checked:
                    replica = _caught_up(replica, game)
                    _check_position(game, replica, self._chance)
                if hand_of(game).is_over:
                    self._note_rules_that_mattered(before_hand, game)
                    before_hand = game
        except EuchreError as error:
            raise EuchreError(_report(error, self._rules, game)) from error

    def _note_rules_that_mattered(self, before_hand: Game, after_hand: Game) -> None:
        for index in sorted(self.idle):
            if _has_mattered(index, before_hand, after_hand):
                self.idle.remove(index)


def _report(error: EuchreError, rules: Rules, game: Game) -> str:
    if rules.house:
        names = ", ".join(type(rule).__name__ for rule in rules.house)
    else:
        names = "no house rule"
    lines = [f"with {names}: {error}", f"The game was: {game!r}"]
    if game.hand:
        lines.append(f"The hand was: {game.hand!r}")
    return "\n".join(lines)


def _starting_game(rules: Rules, number: int, chance: Random) -> Game:
    """Every other game begins at a random score, so that some of them reach their end."""
    sides = form_of(rules).sides
    if number % 2 == 0:
        scores = [0 for _ in sides]
    else:
        scores = [chance.randrange(rules.target_score) for _ in sides]
    return new_game(rules, dealer=number % rules.players, scores=scores)


def _positions(game: Game, most_hands: int, chance: Random) -> Iterator[Game]:
    """The game after each deal and each move, as it is played at random."""
    while not game.is_over and len(game.hands) < most_hands:
        game = next_hand(game, seed=chance.getrandbits(_SEED_BITS))
        yield game
        chance_of_declining = chance.choice(_CHANCES_OF_DECLINING)
        while actions := legal_actions(game):
            game = apply(game, _random_action(actions, chance_of_declining, chance))
            yield game


def _random_action(actions: Sequence[Action], chance_of_declining: float, chance: Random) -> Action:
    ways_to_decline = [action for action in actions if isinstance(action, Pass | Redeal)]
    if ways_to_decline and chance.random() < chance_of_declining:
        return chance.choice(ways_to_decline)
    return chance.choice(actions)


def _caught_up(replica: Game, game: Game) -> Game:
    """The replica takes the step that the game just took, so that each rule is asked twice."""
    hand = hand_of(game)
    if replica.needs_deal:
        return next_hand(replica, hand.deal)
    _, action = hand.history[-1]
    return apply(replica, action)


def _check_position(game: Game, replica: Game, chance: Random) -> None:
    hand = hand_of(game)
    replica_hand = hand_of(replica)
    legal = legal_actions(game)
    seen = view(hand, hand.turn)
    _expect(hand.rules == replica_hand.rules, "the rules of a hand")
    _expect(legal == legal_actions(replica) == legal_actions(seen), "what is legal")
    _expect(hand.contract == replica_hand.contract, "the target")
    _expect(score_of(game) == score_of(replica), "the points, the dealer, the count or the winners")
    if hand.is_over or chance.random() < _SHARE_CHECKED_IN_DEPTH:
        _check_in_depth(game, seen, legal, chance)


def _check_in_depth(game: Game, seen: View, legal: Sequence[Action], chance: Random) -> None:
    """Check the saves of a position, and a guess at its hidden cards from the mover's view."""
    hand = hand_of(game)
    guess = sample(seen, chance.getrandbits(_SEED_BITS))
    _check_save(seen, game.rules)
    _check_save(guess, game.rules)
    if hand.is_over:
        _check_save(game, game.rules)
    _expect(view(guess, hand.turn) == seen, "a sample")
    _expect(guess.points == hand.points, "a sample")
    _expect(legal_actions(guess) == legal, "what is legal in a sample")


def _check_save(state: State, rules: Rules) -> None:
    """Loading a save plays every move again, and scores every hand again."""
    saved = to_json(state)
    loaded = from_json(saved, house=[type(rule) for rule in rules.house])
    _expect(loaded == state and to_json(loaded) == saved, "a saved position")


def _has_mattered(index: int, before_hand: Game, after_hand: Game) -> bool:
    """Whether the hand between two games would have gone otherwise without one house rule."""
    played = hand_of(after_hand)
    other_rules = _without_house_rule(played.rules, index)
    with_rule = new_hand(played.deal, dealer=played.dealer, rules=played.rules)
    without_rule = new_hand(played.deal, dealer=played.dealer, rules=other_rules)
    for _, action in played.history:
        if legal_actions(without_rule) != legal_actions(with_rule):
            return True
        with_rule = apply(with_rule, action)
        without_rule = apply(without_rule, action)
    if without_rule.contract != played.contract:
        return True
    result_without_rule = result(course_of(without_rule))
    score_without_rule = score_after_hand(score_of(before_hand), result_without_rule)
    return score_without_rule != score_of(after_hand)


def _without_house_rule(rules: Rules, index: int) -> Rules:
    others = rules.house[:index] + rules.house[index + 1 :]
    return attrs.evolve(rules, house=Accepted(others))


def _expect(is_same: bool, what: str) -> None:
    if not is_same:
        raise EuchreError(f"there were two answers about {what}, so a rule is not pure")
