"""Reading saves. Nothing in one is trusted: every action is played again."""

from collections.abc import Callable, Iterable
from typing import Any

from .._actions.actions import Action
from .._actions.parsing import parse_action
from .._base.arguments import short_list, within, wrong_type
from .._base.errors import EuchreError, ParseError
from .._base.json_reading import Node, parse_json
from .._base.wording import quoted
from .._cards.card import Card
from .._course.course import opening
from .._game.game import G, Game, GameView, check_ready_to_deal, starting, with_hand
from .._game.score import Score, as_scores, first_score
from .._hand.deal import Deal, check_upcard
from .._hand.dealing import new_hand
from .._hand.moving import checked
from .._hand.state import HandState
from .._rules.form import form_of
from .._rules.house import HouseRule
from .._rules.rules import Rules
from .._seen.following import Follower
from .._seen.past import having_taken
from .._seen.view import View
from .._stages.buck import is_unchosen
from .options import Classes, read_rules
from .schema import FORMAT, GAME_FACTS, GAME_VIEW_FACTS, LONGEST, VERSION, VIEW_FACTS
from .types import TYPES, Saveable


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
        return _game(save, starting(Game, _start(save, rules)), lambda node: _hand(node, rules))
    seat = save["seat"].seat(rules.players) if save["seat"] else None
    if kind is View:
        return _view(save, rules, seat)
    start = starting(GameView, _start(save, rules), seat)
    return _game(save, start, lambda node: _view(node, rules, seat))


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


def _hand(node: Node, rules: Rules) -> HandState:
    dealer, deal = node["dealer"].seat(rules.players), node["deal"]
    holdings = [[_card(card) for card in holding] for holding in deal["holdings"]]
    upcard = _card(deal["upcard"]) if deal["upcard"] else None
    kitty = [_card(card) for card in deal["kitty"]]
    with deal.blamed():
        hand = new_hand(Deal(holdings, upcard, kitty), dealer=dealer, rules=rules)
    for step in node["history"]:
        action = _action(step, hand.turn)
        with step.blamed():
            hand = checked(hand, action)
    return hand


def _action(step: Node, turn: int | None) -> Action:
    if len(step.expect(list)) != 2:
        raise step.error("expected a seat and an action")
    who, what = step
    if turn is None:
        raise step.error("the hand is already over")
    if who.expect(int) != turn:
        raise step.error(f"it is the turn of seat {turn}")
    return what.read(str, parse_action)


def _view(node: Node, rules: Rules, seat: int | None) -> View:
    form, dealer = form_of(rules), node["dealer"].seat(rules.players)
    upcard = _card(node["upcard"]) if node["upcard"] else None
    with node["upcard"].blamed():
        check_upcard(upcard, form)
    follower = Follower(opening(form, dealer, upcard), seat)
    for step in node["history"]:
        action = _action(step, follower.course.turn)
        with step.blamed():
            follower.follow_as_seen(action)
    cards = [_card(card) for card in node["holding"]]
    with node["holding"].blamed():
        view = follower.view(cards)
    if taken := node.get("taken"):
        cards = [_card(card) for card in taken]
        with taken.blamed():
            view = having_taken(view, cards)
    VIEW_FACTS.check(node, view)
    return view


def _start(save: Node, rules: Rules) -> Score:
    dealer, scores = save["start"]["dealer"].seat(rules.players), save["start"]["scores"]
    by_seat = [score.expect(int) for score in scores]
    with scores.blamed():
        return first_score(rules, dealer, as_scores(by_seat, rules))


def _game(save: Node, game: G, read: Callable[[Node], HandState | View]) -> G:
    for node in save["hands"]:
        with node.blamed():
            check_ready_to_deal(game)
        hand = read(node)
        if hand.dealer != game.dealer:
            raise node["dealer"].error(f"it is the deal of seat {game.dealer}")
        game = with_hand(game, hand)
    facts = GAME_FACTS if isinstance(game, Game) else GAME_VIEW_FACTS
    facts.check(_without_false_going_out(save, game), game)
    return game


def _without_false_going_out(save: Node, game: G) -> Node:
    """Release 0.2.0 let the dealer go out in a hand that nobody chose. That is put right here."""
    hand, rules = game.hand, game.rules
    if not (rules.makers_go_out and hand and hand.is_over and hand.contract):
        return save
    is_out = (
        save["winners"].value == [hand.dealer] and game.scores[hand.dealer] >= rules.target_score
    )
    if not (is_out and is_unchosen(hand.contract, form_of(rules))):
        return save
    ending = {"needs_deal": game.needs_deal, "is_over": game.is_over, "winners": [*game.winners]}
    return Node(save.expect(dict) | ending)
