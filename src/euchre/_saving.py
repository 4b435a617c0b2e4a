"""Writing saves. `docs/saving.md` describes the format."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import attrs

from ._arguments import wrong_type
from ._contract import Contract
from ._errors import Unsupported
from ._facts import PublicFacts
from ._game import Game, GameFacts, GameView, outline
from ._hand import HandState
from ._moves import legal_actions
from ._rules import Rules
from ._tricks import Trick
from ._view import View

Saveable: TypeAlias = HandState | Game | View | GameView | Rules

FORMAT = "euchre"
VERSION = 1
LONGEST = 32 * 2**20  # characters of JSON


def to_dict(value: Saveable) -> dict[str, Any]:
    """A hand, game, view or rules as plain dicts and lists. See :doc:`/saving` for the format.

    >>> to_dict(view(new_hand(seed=1), 1))["legal_actions"]
    ['pass', 'order', 'order alone']
    """
    match value:
        case Rules():
            kind, body = "rules", {}
        case HandState():
            kind, body = "hand", hand_body(value)
        case View():
            kind, body = "view", {"seat": value.seat, **view_body(value)}
        case Game():
            kind, body = "game", game_body(value)
        case GameView():
            kind, body = "game_view", {"seat": value.seat, **game_body(value)}
        case _:
            raise wrong_type("value", "a hand, a game, a view or rules", value)
    rules = attrs.asdict(value if isinstance(value, Rules) else value.rules)
    rules["joker_upcard"] = str(rules["joker_upcard"])
    return {"format": FORMAT, "version": VERSION, "type": kind, "rules": rules, **body}


def to_json(value: Saveable) -> str:
    """A hand, game, view or rules as JSON, which every later release can load.

    >>> to_json(new_game())[:47]
    '{"format":"euchre","version":1,"type":"game","r'
    """
    import json  # here, to keep `import euchre` quick

    text = json.dumps(to_dict(value), separators=(",", ":"))
    if len(text) > LONGEST:
        raise Unsupported(
            f"this save would be over the {LONGEST:,} characters that from_json reads"
        )
    return text


def hand_body(hand: HandState) -> dict[str, Any]:
    deal = hand.deal
    return {
        "dealer": hand.dealer,
        "deal": {
            "holdings": [_texts(holding) for holding in deal.holdings],
            "upcard": deal.upcard and str(deal.upcard),
            "kitty": _texts(deal.kitty or ()),
        },
        "history": _history(hand),
    }


def view_body(view: View) -> dict[str, Any]:
    return {
        "dealer": view.dealer,
        "upcard": view.upcard and str(view.upcard),
        "holding": _texts(view.holding),
        "history": _history(view),
        **view_facts(view),
    }


def view_facts(view: View) -> dict[str, Any]:
    """What follows from the rest of a view, spelt out so that a client needs no rules."""
    contract, trick, points = view.contract, view.trick, view.points
    return {
        "upcard_suit": view.upcard_suit and str(view.upcard_suit),
        "phase": str(view.phase),
        "turn": view.turn,
        "legal_actions": _texts(legal_actions(view)),
        "holding_sizes": list(view.holding_sizes),
        "contract": contract and _contract(contract),
        "trick": trick and _trick(trick),
        "tricks": [_trick(trick) for trick in view.tricks],
        "tricks_won": list(view.tricks_won),
        "voids": [_texts(suits) for suits in view.voids],
        "points": points and list(points),
    }


def game_body(game: GameFacts[Any]) -> dict[str, Any]:
    _, dealer, scores, hands = outline(game)
    return {
        "start": {"dealer": dealer, "scores": list(scores)},
        "hands": [hand_body(h) if isinstance(h, HandState) else view_body(h) for h in hands],
        **game_facts(game),
    }


def game_facts(game: GameFacts[Any]) -> dict[str, Any]:
    return {
        "scores": list(game.scores),
        "dealer": game.dealer,
        "turn": game.turn,
        "needs_deal": game.needs_deal,
        "is_over": game.is_over,
        "winners": list(game.winners),
    }


def _texts(values: Iterable[object]) -> list[str]:
    return [str(value) for value in values]


def _history(hand: PublicFacts) -> list[list[object]]:
    return [[seat, str(action)] for seat, action in hand.history]


def _contract(contract: Contract) -> dict[str, Any]:
    facts = {"trump": str(contract.trump), "sitting_out": list(contract.sitting_out)}
    return attrs.asdict(contract) | facts


def _trick(trick: Trick) -> dict[str, Any]:
    return {
        "leader": trick.leader,
        "seats": list(trick.seats),
        "cards": _texts(trick.cards),
        "winner": trick.winner,
    }
