"""The words on a button."""

from __future__ import annotations

from typing import assert_never

from .. import (
    Action,
    ActionLike,
    Bid,
    Call,
    CallPartner,
    Claim,
    Concede,
    Decision,
    Discard,
    Drop,
    Give,
    GoAlone,
    GoUnder,
    HandState,
    Hidden,
    Moon,
    OrderUp,
    Pass,
    Play,
    Redeal,
    Renege,
    Rules,
    State,
    Stay,
    View,
)
from .._actions.choices import heard
from .._actions.parsing import as_action
from .._cards.card import trump_name
from .._rules.form import form_of
from .._stages.auction import Bidding
from .._states.facts import course_of
from ._english import all_of, alone, bid_in_words, capital, latest_hand, points, the

_UNSEEN = {"discard": "Discard a card", "give": "Give a card", "go under": "Go under"}


def label(action: ActionLike, state: State | None = None) -> str:
    """Word a move for a button.

    :param action: An action, its text, or a card to play.
    :param state: With it, the words suit the seat to act.
    :returns: A few words, with no full stop.
    :raises ParseError: If the text is no action.

    >>> label("order"), label(Call("H", alone=True)), label("JH")
    ('Order it up', 'Hearts, alone', 'Play the jack of hearts')
    >>> label("order", apply(new_hand(seed=1), "pass", "pass", "pass"))
    'Pick it up'
    """
    hand = None if state is None else latest_hand(state)
    decision = hand.decision if hand else None
    rules = hand.rules if hand else None
    is_dealer = hand is not None and hand.turn == hand.dealer
    action = action_meant(action, hand)
    match action:
        case Pass() if rules and decision in (Decision.GO_ALONE, Decision.DEFEND_ALONE):
            return _for_keeping_help(rules)
        case Pass() if decision is Decision.ORDER and is_dealer:
            return "Turn it down"
        case Pass():
            return "Pass"
        case OrderUp(alone=True) if is_dealer:
            return f"Pick it up, {alone(rules)}"
        case OrderUp(alone=True):
            return f"Order it up, {alone(rules)}"
        case OrderUp():
            return "Pick it up" if is_dealer else "Order it up"
        case Call(trump, alone=True):
            return f"{capital(trump_name(trump))}, {alone(rules)}"
        case Call(trump):
            return capital(trump_name(trump))
        case GoAlone() if decision is Decision.DEFEND_ALONE:
            return "Defend alone"
        case GoAlone():
            return f"Go {alone(rules)}"
        case Bid():
            return f"Bid {bid_in_words(action)}"
        case Moon():
            return _for_the_moon(action, hand)
        case Play(card) if decision is Decision.LEAD:
            return f"Lead {the(card)}"
        case Play(card):
            return f"Play {the(card)}"
        case Discard(card):
            return f"Discard {the(card)}"
        case Give(card):
            return f"Give {the(card)}"
        case CallPartner(card):
            return f"Call {the(card)}"
        case Concede():
            return "Concede the rest"
        case Claim():
            return "Claim the rest"
        case Renege(card):
            return f"Renege with {the(card)}"
        case GoUnder(cards):
            return f"Go under with {all_of(cards)}"
        case Redeal():
            return "Ask for a new deal"
        case Stay():
            return "Stay in"
        case Drop():
            return "Drop out"
        case Hidden(kind):
            return _UNSEEN[kind]
        case _:
            assert_never(action)


def action_meant(said: ActionLike, hand: HandState | View | None) -> Action:
    """What some text or a card means in a hand, or without one a card to play."""
    if hand:
        stage = course_of(hand).stage
        meant = heard(said, stage.bare_card, stage)
        if isinstance(meant, Action):
            return meant
    return as_action(said, Play)


def _for_keeping_help(rules: Rules) -> str:
    form = form_of(rules)
    if form.calls_partner:
        return "Call a partner"
    return "Take the dummy" if form.has_dummy else "Keep my partner"


def _for_the_moon(moon: Moon, hand: HandState | View | None) -> str:
    stake = _moon_stake(moon, hand) if hand else None
    if stake is None:
        return f"Shoot {bid_in_words(moon)}"
    return f"Shoot {bid_in_words(moon)}, for {points(stake)}"


def _moon_stake(moon: Moon, hand: HandState | View) -> int | None:
    """None where the table has no such moon, or a house rule may pay it otherwise."""
    course = course_of(hand)
    form = course.form
    if form.house.points or moon.calls >= len(form.moon_stakes):
        return None
    stage = course.stage
    raises = stage.next_raise if isinstance(stage, Bidding) and not moon.calls else 0
    return form.moon_stake(moon.calls, raises)
