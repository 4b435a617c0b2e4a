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
    State,
    Stay,
    View,
)
from .._actions.choices import heard
from .._actions.parsing import as_action
from .._base.wording import counted, listed
from .._cards.card import trump_name
from .._stages.auction import Bidding
from .._states.facts import course_of
from ._english import alone, bid_in_words, capital, latest_hand, the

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
    decision, without_help = hand and hand.decision, alone(hand.rules if hand else None)
    is_dealer = bool(hand and hand.turn == hand.dealer)
    stage = course_of(hand).stage if hand else None
    meant = heard(action, stage.bare_card, stage) if stage else action
    action = meant if isinstance(meant, Action) else as_action(action, Play)
    match action:
        case Pass() if decision in (Decision.GO_ALONE, Decision.DEFEND_ALONE):
            if hand and hand.rules.called_partner != "never":
                return "Call a partner"
            return "Keep my partner" if without_help == "alone" else "Take the dummy"
        case Pass():
            return "Turn it down" if decision is Decision.ORDER and is_dealer else "Pass"
        case OrderUp():
            return f"{'Pick' if is_dealer else 'Order'} it up" + f", {without_help}" * action.alone
        case Call(trump):
            return capital(trump_name(trump)) + f", {without_help}" * action.alone
        case GoAlone() if decision is Decision.DEFEND_ALONE:
            return "Defend alone"
        case GoAlone():
            return f"Go {without_help}"
        case Bid():
            return f"Bid {bid_in_words(action)}"
        case Moon():
            stake = _moon_stake(action, hand) if hand else None
            shoot = f"Shoot {bid_in_words(action)}"
            return shoot if stake is None else f"{shoot}, for {counted(stake, 'point')}"
        case Play(card):
            return f"{'Lead' if decision is Decision.LEAD else 'Play'} {the(card)}"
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
            return f"Go under with {listed(map(the, cards), 'and')}"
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


def _moon_stake(moon: Moon, hand: HandState | View) -> int | None:
    """None where the table has no such moon, or a house rule may pay it otherwise."""
    course = course_of(hand)
    form = course.form
    if form.house.points or moon.calls >= len(form.moon_stakes):
        return None
    stage = course.stage
    raises = stage.next_raise if isinstance(stage, Bidding) and not moon.calls else 0
    return form.moon_stake(moon.calls, raises)
