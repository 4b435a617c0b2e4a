"""What a seat may tap. The library says what is allowed, and how each choice is worded."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import euchre
from euchre import analysis, words

MOST_LETTERS = 80  # buttons that say more than this in all are chosen in two steps


def face(card: euchre.Card) -> dict[str, Any]:
    return {"card": str(card), "name": card.name}


def choices(game: euchre.GameView, hand: euchre.View) -> dict[str, Any]:
    """An action on a card that is held is made by tapping it, and each other one gets a button."""
    on_cards, buttons = {}, []
    for action in euchre.legal_actions(game):
        choice = {"action": str(action), "label": words.label(action, game)}
        if isinstance(action, euchre.Play | euchre.Discard | euchre.Give):
            on_cards[action.card] = choice
        else:
            buttons.append(choice | _steps(action))
    sizes = Counter(choice.get("group") for choice in buttons)
    do_fit = sum(len(choice["label"]) for choice in buttons) <= MOST_LETTERS
    for choice in buttons:
        if do_fit or sizes[choice.get("group")] == 1:
            choice.pop("group", None)

    if len(hand.holding) > 1 and _allows(analysis.claim, game):
        buttons.append({"action": "claim", "label": "The rest are mine"})
    if game.needs_deal:
        buttons.append({"action": "deal", "label": "Deal the next hand"})
    if game.is_over:
        buttons.append({"action": "again", "label": "Play again"})
    cards = euchre.sort_cards(hand.holding, hand.trump)
    return {
        "cards": [face(card) | on_cards.get(card, {}) for card in cards],
        "buttons": buttons,
        "may_concede": _allows(euchre.concede, game),
    }


def _allows(deed: Callable[..., object], game: euchre.GameView) -> bool:
    """A state is immutable, so the way to ask is to try."""
    try:
        deed(game, seat=game.seat)
    except euchre.EuchreError:
        return False
    return True


def _steps(action: euchre.Action) -> dict[str, str]:
    """The first step towards an action, and any shorter words for the second."""
    steps = {"short": f"Bid {action.tricks}"} if isinstance(action, euchre.Bid) else {}
    if isinstance(action, euchre.CallPartner):
        steps["short"] = action.card.name.split()[0].capitalize()
    trump = (
        action.card.suit
        if isinstance(action, euchre.CallPartner)
        else getattr(action, "trump", None)
    )
    kinds: dict[type, str] = {
        euchre.Bid: "Bid tricks",
        euchre.Moon: "The moon",
        euchre.GoUnder: "Go under",
    }
    group = words.label(euchre.Call(trump)) if trump else kinds.get(type(action))
    return steps | {"group": group} if group else steps
