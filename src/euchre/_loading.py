"""Reading saves. Nothing in one is trusted: every action is played again."""

from collections.abc import Callable
from typing import Any, TypeVar, overload

import attrs

from ._actions import Action, Hidden, cards_of, face_down
from ._arguments import quoted, within, wrong_type
from ._cards import Card
from ._dealing import Deal, check_in_deck, check_upcard
from ._errors import ParseError
from ._game import Game, GameView, check_ready_to_deal, entered
from ._hand import HandState, checked, new_hand
from ._json import Node, parse_json
from ._masks import mask_of
from ._notation import parse_action
from ._refusals import public_objection
from ._rules import Auction, Rules, Scoring
from ._saving import FORMAT, LONGEST, VERSION, Saveable, game_facts, view_facts
from ._scoresheet import HandOrView, Scoresheet, as_scores
from ._table import Table, advance, opening
from ._view import View, handles, sees_holding
from ._whereabouts import Whereabouts

S = TypeVar("S", bound=Saveable)
Options = TypeVar("Options", Rules, Scoring, Auction)

_TYPES: dict[str, type[Saveable]] = {
    "rules": Rules,
    "hand": HandState,
    "view": View,
    "game": Game,
    "game_view": GameView,
}


@overload
def from_json(text: str | bytes) -> Saveable: ...
@overload
def from_json(text: str | bytes, expect: type[S]) -> S: ...
def from_json(text: str | bytes, expect: type[Any] | None = None) -> Saveable:
    """Load what :func:`to_json` saved, checking all of it again.

    With ``expect``, a save of another type is refused, and type checkers know the result.

    >>> game = next_hand(new_game(), seed=1)
    >>> from_json(to_json(game), Game) == game
    True
    >>> from_json(to_json(game)[:40])
    Traceback (most recent call last):
    euchre.ParseError: line 1, column 39: the JSON is cut short
    """
    if not isinstance(text, str | bytes):
        raise wrong_type("a save", "text or bytes", text)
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
    return _load(save, expect)


@overload
def from_dict(data: dict[str, Any]) -> Saveable: ...
@overload
def from_dict(data: dict[str, Any], expect: type[S]) -> S: ...
def from_dict(data: dict[str, Any], expect: type[Any] | None = None) -> Saveable:
    """Load what :func:`to_dict` saved, with the checks of :func:`from_json`.

    >>> from_dict(to_dict(TOURNAMENT))
    TOURNAMENT
    """
    if not isinstance(data, dict):
        raise wrong_type("a save", "a dict", data)
    return _load(Node(data), expect)


def _load(save: Node, expect: type[Saveable] | None) -> Saveable:
    if not isinstance(save.value, dict) or save.get("format").value != FORMAT:
        raise ParseError(f'this is not a save: it lacks "format": "{FORMAT}"')
    version = save["version"].read(int, lambda number: within(number, "the version", 1))
    if version > VERSION:
        raise ParseError(
            f"this save has format version {version}, newer than the {VERSION} that this "
            "release reads: upgrade euchre"
        )
    name = save["type"].expect(str)
    if name not in _TYPES:
        raise save["type"].error(f"{quoted(name)} is no type of save")
    kind = _TYPES[name]
    if expect not in (None, kind):
        if expect not in _TYPES.values():
            raise wrong_type("expect", "one of the classes that can be saved", expect)
        raise ParseError(f"the save holds a {kind.__name__}, not a {expect.__name__}")

    rules = _options(save["rules"], Rules)
    if kind is Rules:
        return rules
    if kind is HandState:
        return _hand(save, rules)
    if kind is Game:
        game = Game(*_hands(save, rules, lambda node: _hand(node, rules)))
        _compare(save, game_facts(game))
        return game
    seat = save["seat"].seat(rules) if save["seat"] else None
    if kind is View:
        return _view(save, rules, seat)
    seen = GameView(*_hands(save, rules, lambda node: _view(node, rules, seat)), seat)
    _compare(save, game_facts(seen))
    return seen


def _options(node: Node, kind: type[Options]) -> Options:
    node.allow_only(attrs.fields_dict(kind))
    options = dict(node.expect(dict))
    if "scoring" in options:
        options["scoring"] = _options(node["scoring"], Scoring)
    if node.get("auction"):
        options["auction"] = _options(node["auction"], Auction)
    with node.blamed():
        return kind(**options)


def _card(node: Node) -> Card:
    return node.read(str, Card.parse)


def _hand(node: Node, rules: Rules) -> HandState:
    dealer, deal = node["dealer"].seat(rules), node["deal"]
    holdings = [[_card(card) for card in holding] for holding in deal["holdings"]]
    upcard = _card(deal["upcard"]) if deal["upcard"] else None
    kitty = [_card(card) for card in deal["kitty"]]
    with deal.blamed():
        hand = new_hand(Deal(holdings, upcard, kitty), dealer=dealer, rules=rules)
    for step in node["history"]:
        _, action = _step(step, hand._table)
        with step.blamed():
            hand = checked(hand, action)
    return hand


def _step(step: Node, table: Table) -> tuple[int, Action]:
    if len(step.expect(list)) != 2:
        raise step.error("expected a seat and an action")
    who, what = step
    if table.turn is None:
        raise step.error("the hand is already over")
    if who.expect(int) != table.turn:
        raise step.error(f"it is the turn of seat {table.turn}")
    return table.turn, what.read(str, parse_action)


def _view(node: Node, rules: Rules, seat: int | None) -> View:
    dealer = node["dealer"].seat(rules)
    upcard = _card(node["upcard"]) if node["upcard"] else None
    with node["upcard"].blamed():
        check_upcard(upcard, rules)
        check_in_deck(filter(None, [upcard]), rules)
    table = opening(rules, dealer, upcard)
    where = Whereabouts(table._stage.setting)

    for step in node["history"]:
        mover, action = _step(step, table)
        if broken := public_objection(table, action):
            raise step.error(f"seat {mover} {broken.words}")
        is_face_down = isinstance(face_down(action), Hidden)
        if is_face_down and isinstance(action, Hidden) == handles(seat, mover, action):
            raise step.error(f"this view would not show the move as '{action}'")
        if mask_of(cards_of(action)) & ~where.possible[mover]:
            raise step.error(f"seat {mover} cannot have held the cards for '{action}'")
        before, table = table, advance(table, action)
        where.follow(before, mover, action, table)

    cards = [_card(card) for card in node["holding"]]
    size = where.sizes[seat] if seat is not None and sees_holding(table, seat) else 0
    if len(cards) != size:
        raise node["holding"].error(f"the seat would see {size} cards, not {len(cards)}")
    if seat is not None and size:
        where.fix_holding(seat, mask_of(cards))
    if not where.is_possible():
        raise node.error("no deal fits this holding and history")
    view = View(table, seat, mask_of(cards))
    _compare(node, view_facts(view))
    return view


def _hands(
    save: Node, rules: Rules, read: Callable[[Node], HandOrView]
) -> tuple[Scoresheet[HandOrView], HandOrView | None]:
    start = save["start"]
    dealer, scores = start["dealer"].seat(rules), start["scores"]
    by_seat = [score.expect(int) for score in scores]
    with scores.blamed():
        sheet: Scoresheet[HandOrView] = Scoresheet(rules, dealer, as_scores(by_seat, rules))
    live = None
    for node in save["hands"]:
        with node.blamed():
            check_ready_to_deal(sheet, live)
        hand = read(node)
        if hand.dealer != sheet.dealer:
            raise node["dealer"].error(f"it is the deal of seat {sheet.dealer}")
        sheet, live = entered(sheet, hand)
    return sheet, live


def _compare(node: Node, facts: dict[str, Any]) -> None:
    for key, fact in facts.items():
        if node[key].value != fact:
            raise node[key].error(f"this disagrees with the play, which gives {quoted(fact)}")
