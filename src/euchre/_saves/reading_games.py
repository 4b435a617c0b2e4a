"""Reading a saved game or a view of one, by entering each of its hands and rulings again."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from .._base.errors import EuchreError
from .._base.json_reading import Node
from .._course.history import is_unchosen
from .._house.asking import rules_for_deal
from .._moving.games import with_rulings_due, with_saved_hand
from .._moving.winning import as_scores, first_score
from .._rules.form import form_of
from .._rules.rules import Rules
from .._states.facts import course_of
from .._states.game import AnyGame, Game, GameView, game_at_start, game_view_at_start, score_of
from .._states.hand import HandState
from .._states.log import Ruling, Score
from .._states.view import View
from .reading_hands import read_hand, read_numbers, read_view, seat_or_none
from .schema import GAME_FACTS, GAME_VIEW_FACTS

_HandReader: TypeAlias = Callable[[Node, Rules], HandState | View]
_Rulings: TypeAlias = deque[tuple[int, Ruling]]  # those still to be made, each with its step


def read_game(save: Node, rules: Rules) -> Game:
    start = game_at_start(_first_score(save["start"], rules))
    game = _played_again(save, start, read_hand)
    GAME_FACTS.check(_without_false_going_out(save, game), game)
    return game


def read_game_view(save: Node, rules: Rules, seat: int | None) -> GameView:
    start = game_view_at_start(_first_score(save["start"], rules), seat)
    game = _played_again(save, start, partial(read_view, seat=seat))
    GAME_VIEW_FACTS.check(_without_false_going_out(save, game), game)
    return game


def _first_score(node: Node, rules: Rules) -> Score:
    dealer = node["dealer"].seat(rules.players)
    scores = read_numbers(node["scores"])
    with node["scores"].blamed():
        return first_score(rules, dealer, as_scores(scores, rules))


def _played_again(save: Node, game: AnyGame, hand_reader: _HandReader) -> AnyGame:
    """Take a game from its start through all the hands and rulings of a save."""
    rulings = _rulings(save.get("rulings"), game.rules)
    onlooker = _Onlooker(score_of(game), rulings)
    for node in save["hands"]:
        with node.blamed():
            game = with_rulings_due(game, rulings)
            rules = onlooker.rules_for_deal()
        hand = hand_reader(node, rules)
        if isinstance(game, Game) and course_of(hand).opening.midway:
            raise node["endgame"].error("a game deals each of its hands, so it has no endgame")
        with node.blamed():
            game = with_saved_hand(game, hand, rulings)
            onlooker.watch(hand)

    with save.get("rulings").blamed():
        game = with_rulings_due(game, rulings)
        if rulings:
            step, _ = rulings[0]
            raise EuchreError(f"the ruling at step {step} does not fit the hands")
    return game


def _rulings(node: Node, rules: Rules) -> _Rulings:
    rulings: _Rulings = deque()
    if not node:  # a save may lack the key
        return rulings
    for saved in node:
        step = saved["step"].expect(int)
        rulings.append((step, _ruling(saved, rules)))
    return rulings


def _ruling(node: Node, rules: Rules) -> Ruling:
    kind = node["ruling"].expect(str)
    if kind == "void_hand":
        return Ruling("void_hand")
    if kind == "forfeit":
        return Ruling("forfeit", seat=node["seat"].seat(rules.players))
    if kind == "adjust" and (node["points"] or node["dealer"]):
        points = _points_or_none(node["points"], rules)
        dealer = seat_or_none(node["dealer"], rules)
        return Ruling("adjust", points, dealer)
    raise node.error("this is no ruling")


def _points_or_none(node: Node, rules: Rules) -> tuple[int, ...] | None:
    if not node:
        return None
    points = read_numbers(node)
    with node.blamed():
        return as_scores(points, rules, "points")


class _Onlooker:
    """Follows a saved game as a spectator, if a house rule is to be shown it before each deal."""

    def __init__(self, start: Score, rulings: _Rulings) -> None:
        self._is_needed = bool(form_of(start.rules).house.before_deal)
        self._game = game_view_at_start(start, None)
        self._rulings = rulings.copy()  # making a ruling takes it off the queue

    def rules_for_deal(self) -> Rules:
        if not self._is_needed:
            return self._game.rules
        self._game = with_rulings_due(self._game, self._rulings)
        return rules_for_deal(self._game)

    def watch(self, hand: HandState | View) -> None:
        if self._is_needed:
            as_spectator = View(course_of(hand))
            self._game = with_saved_hand(self._game, as_spectator, self._rulings)


def _without_false_going_out(save: Node, game: AnyGame) -> Node:
    """The save, with the true ending in place of one that the rules do not give.

    A save from release 0.2.0 may say that the dealer went out in a hand whose trump nobody chose.
    It must still load, although only a seat that made trump can go out.
    """
    if not _has_false_going_out(save, game):
        return save
    ending = {
        "needs_deal": game.needs_deal,
        "is_over": game.is_over,
        "winners": list(game.winners),
    }
    return Node(save.expect(dict) | ending)


def _has_false_going_out(save: Node, game: AnyGame) -> bool:
    hand = game.hand
    rules = game.rules
    if not rules.makers_go_out:
        return False
    if hand is None or not hand.is_over or hand.contract is None:
        return False
    is_said_to_win = save["winners"].value == [hand.dealer]
    has_reached_target = game.scores[hand.dealer] >= rules.target_score
    return is_said_to_win and has_reached_target and is_unchosen(course_of(hand))
