"""Reading saves. Nothing in one is trusted: every action is played again."""

from collections import Counter, deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from .._actions.actions import Action, actor
from .._actions.parsing import parse_action
from .._base.arguments import short_list, within, wrong_type
from .._base.errors import EuchreError, ParseError
from .._base.json_reading import Node, parse_json
from .._base.wording import quoted
from .._cards.card import Card
from .._course.course import Opening, first_course
from .._course.history import is_unchosen
from .._house.asking import rules_for_deal
from .._house.rule import HouseRule
from .._moving.following import Follower, having_taken
from .._moving.games import with_rulings_due, with_saved_hand
from .._moving.legality import legal_actions
from .._moving.moves import check_action, moved
from .._moving.winning import as_scores, first_score
from .._rules.form import form_of
from .._rules.rules import Rules
from .._stages.contract import Contract
from .._starting.dealing import holdings_by_seat, new_hand
from .._starting.endgames import checked_midway, endgame_at
from .._states.deal import Deal, check_upcard
from .._states.facts import course_of
from .._states.game import AnyGame, Game, game_at_start, game_view_at_start, score_of
from .._states.hand import HandState
from .._states.log import Ruling, Score
from .._states.view import View
from .options import Classes, read_rules
from .schema import (
    FORMAT,
    GAME_FACTS,
    GAME_VIEW_FACTS,
    LONGEST,
    TYPES,
    VERSION,
    VIEW_FACTS,
    Saveable,
)
from .shapes import AMOUNT


def load_json(
    text: str | bytes, expect: type[Saveable] | None, house: Iterable[type[HouseRule]]
) -> Saveable:
    if len(text) > LONGEST:
        raise ParseError(f"the save is over the limit of {LONGEST:,} characters")
    if isinstance(text, bytes):
        try:
            text = text.decode()
        except UnicodeDecodeError as error:
            raise ParseError(f"byte {error.start}: the save is not UTF-8") from None
    save, end = parse_json(text, len(text) - len(text.lstrip("\ufeff \t\r\n")))
    if text[end:].strip():
        raise ParseError(f"character {end}: there is more text after the save")
    return _load(save, expect, house)


def load_dict(
    data: dict[str, Any], expect: type[Saveable] | None, house: Iterable[type[HouseRule]]
) -> Saveable:
    return _load(Node(data), expect, house)


def _load(save: Node, expect: type[Saveable] | None, house: Iterable[type[HouseRule]]) -> Saveable:
    if not isinstance(save.value, dict) or save.get("format").value != FORMAT:
        raise ParseError(f'this is not a save: it lacks "format": "{FORMAT}"')
    version = save["version"].read(int, lambda number: within(number, "the version", 1))
    if version > VERSION:
        raise ParseError(
            f"this save has format version {version}, newer than the {VERSION} that this "
            "release reads: upgrade euchre"
        )
    name = save["type"].expect(str)
    if name == "table":
        raise save["type"].error(
            "a 'table' has no past, so it cannot be loaded: save the game, or leave out past=False"
        )
    if name not in TYPES:
        raise save["type"].error(f"{quoted(name)} is no type of save")
    kind = TYPES[name]
    if expect not in (None, kind):
        if expect not in TYPES.values():
            raise wrong_type("expect", "one of the classes that can be saved", expect)
        raise ParseError(f"the save holds a {kind.__name__}, not a {expect.__name__}")

    rules = read_rules(save["rules"], _by_name(house))
    if kind is Rules:
        return rules
    if kind is HandState:
        return _hand(save, rules)
    if kind is Game:
        return _game(save, game_at_start(_start(save, rules)), _hand)
    seat = save["seat"].seat(rules.players) if save["seat"] else None
    if kind is View:
        return _view(save, rules, seat)
    start = game_view_at_start(_start(save, rules), seat)
    return _game(save, start, partial(_view, seat=seat))


def _by_name(house: Iterable[type[HouseRule]]) -> Classes:
    classes: dict[str, type[HouseRule]] = {}
    for kind in short_list(house, "house"):
        if not (isinstance(kind, type) and issubclass(kind, HouseRule)):
            raise wrong_type("each of house", "a subclass of HouseRule, without its brackets", kind)
        if classes.setdefault(kind.__name__, kind) is not kind:
            raise EuchreError(f"house has two classes named {kind.__name__}")
    return classes


def _card(node: Node) -> Card:
    return node.read(str, Card.parse)


def _cards(node: Node) -> list[Card]:
    return [_card(card) for card in node]


def _numbers(node: Node) -> list[int]:
    return list(map(AMOUNT.read, node))


def _endgame(node: Node) -> dict[str, Any]:
    """The keywords that an endgame began with."""
    terms = node["contract"]
    defender = terms["lone_defender"]
    with terms.blamed():
        contract = Contract(
            terms["maker"].expect(int),
            terms["trump"].expect(str),
            terms["target"].expect(int),
            terms["alone"].expect(bool),
            defender.expect(int) if defender else None,
            terms["moon"].expect(bool),
            terms["calls"].expect(int),
            sitting_out=_numbers(terms["sitting_out"]),
            raises=raises.expect(int) if (raises := terms.get("raises")) else 0,
            called=_card(called) if (called := terms.get("called")) else None,
            partner=partner.expect(int) if (partner := terms.get("partner")) else None,
        )
    numbers = {"leader": node["leader"].expect(int), "tricks_won": _numbers(node["tricks_won"])}
    return {
        "contract": contract,
        **numbers,
        "trick": _cards(node["trick"]),
        "played": _cards(node["played"]),
    }


def _hand(node: Node, rules: Rules) -> HandState:
    dealer = node["dealer"].seat(rules.players)
    deal = node["deal"]
    holdings = list(map(_cards, deal["holdings"]))
    kitty = _cards(deal["kitty"])
    upcard = _card(deal["upcard"]) if deal["upcard"] else None
    if endgame := node.get("endgame"):
        start = _endgame(endgame)
        form = form_of(rules)
        with endgame.blamed():
            held = holdings_by_seat(holdings, form)
            midway = checked_midway(form, sizes=list(map(len, held)), is_saved=True, **start)
            hand = endgame_at(midway, held, dealer, form)
        if upcard or Counter(kitty) != Counter(hand.deal.kitty):
            raise deal.error("an endgame has no up-card, and its kitty is all the unseen cards")
    else:
        with deal.blamed():
            hand = new_hand(Deal(holdings, upcard, kitty), dealer=dealer, rules=rules)
    for step in node["history"]:
        action = _action(step, hand.turn)
        with step.blamed():
            if action not in legal_actions(hand):
                check_action(hand, action)
            hand = moved(hand, action)
    return hand


def _action(step: Node, turn: int | None) -> Action:
    if len(step.expect(list)) != 2:
        raise step.error("expected a seat and an action")
    who, what = step
    if turn is None:
        raise step.error("the hand is already over")
    seat = who.expect(int)
    action = what.read(str, parse_action)
    if seat != actor(action, turn):
        raise step.error(f"it is the turn of seat {turn}")
    return action


def _view(node: Node, rules: Rules, seat: int | None) -> View:
    form = form_of(rules)
    dealer = node["dealer"].seat(rules.players)
    upcard = _card(node["upcard"]) if node["upcard"] else None
    midway = None
    if endgame := node.get("endgame"):
        start = _endgame(endgame)
        sizes = _numbers(endgame["holding_sizes"])
        with endgame.blamed():
            midway = checked_midway(form, sizes=sizes, is_saved=True, **start)
    else:
        with node["upcard"].blamed():
            check_upcard(upcard, form)
    follower = Follower(first_course(Opening(form, dealer, upcard, midway)), seat)
    for step in node["history"]:
        action = _action(step, follower.course.turn)
        with step.blamed():
            follower.follow_as_seen(action)
    cards = _cards(node["holding"])
    with node["holding"].blamed():
        view = follower.view(cards)
    taken = node.get("taken")
    cards = _cards(taken) if taken else []
    with (taken if cards else node["holding"]).blamed():
        view = having_taken(view, cards)
    VIEW_FACTS.check(node, view)
    return view


def _ruling(node: Node, rules: Rules) -> tuple[int, Ruling]:
    step = node["step"].expect(int)
    kind = node["ruling"].expect(str)
    if kind == "void_hand":
        return step, Ruling("void_hand")
    if kind == "forfeit":
        return step, Ruling("forfeit", seat=node["seat"].seat(rules.players))
    if kind != "adjust" or not (node["points"] or node["dealer"]):
        raise node.error("this is no ruling")
    given = _numbers(node["points"]) if node["points"] else None
    with node["points"].blamed():
        points = None if given is None else as_scores(given, rules, "points")
    return step, Ruling(
        "adjust", points, node["dealer"].seat(rules.players) if node["dealer"] else None
    )


def _start(save: Node, rules: Rules) -> Score:
    dealer = save["start"]["dealer"].seat(rules.players)
    scores = save["start"]["scores"]
    by_seat = _numbers(scores)
    with scores.blamed():
        return first_score(rules, dealer, as_scores(by_seat, rules))


def _game(save: Node, game: AnyGame, read: Callable[[Node, Rules], HandState | View]) -> AnyGame:
    rulings = deque(_ruling(node, game.rules) for node in save.get("rulings") or ())
    onlooker = _Onlooker(score_of(game), rulings)
    for node in save["hands"]:
        with node.blamed():
            game = with_rulings_due(game, rulings)
            rules = onlooker.rules_for_deal()
        hand = read(node, rules)
        if isinstance(game, Game) and course_of(hand).opening.midway:
            raise node["endgame"].error("a game deals each of its hands, so it has no endgame")
        with node.blamed():
            game = with_saved_hand(game, hand, rulings)
            onlooker.watch(hand)
    with save.get("rulings").blamed():
        game = with_rulings_due(game, rulings)
        if rulings:
            raise EuchreError(f"the ruling at step {rulings[0][0]} does not fit the hands")
    facts = GAME_FACTS if isinstance(game, Game) else GAME_VIEW_FACTS
    facts.check(_without_false_going_out(save, game), game)
    return game


class _Onlooker:
    """Follows a saved game as a spectator, if a house rule is to be shown it before each deal."""

    def __init__(self, start: Score, rulings: deque[tuple[int, Ruling]]) -> None:
        self._is_needed = bool(form_of(start.rules).house.before_deal)
        self._game = game_view_at_start(start, None)
        self._rulings = rulings.copy()

    def rules_for_deal(self) -> Rules:
        if not self._is_needed:
            return self._game.rules
        self._game = with_rulings_due(self._game, self._rulings)
        return rules_for_deal(self._game)

    def watch(self, hand: HandState | View) -> None:
        if self._is_needed:
            self._game = with_saved_hand(self._game, View(course_of(hand)), self._rulings)


def _without_false_going_out(save: Node, game: AnyGame) -> Node:
    """Release 0.2.0 let the dealer go out in a hand that nobody chose. That is put right here."""
    hand = game.hand
    rules = game.rules
    if not (rules.makers_go_out and hand and hand.is_over and hand.contract):
        return save
    is_out = (
        save["winners"].value == [hand.dealer] and game.scores[hand.dealer] >= rules.target_score
    )
    if not (is_out and is_unchosen(course_of(hand))):
        return save
    ending = {"needs_deal": game.needs_deal, "is_over": game.is_over, "winners": [*game.winners]}
    return Node(save.expect(dict) | ending)
