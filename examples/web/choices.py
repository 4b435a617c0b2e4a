"""What a seat may tap. The library says what is allowed, and how each choice is worded."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import euchre
from euchre import words
from euchre.bots import advise

FEW = 3  # so many choices fit side by side with their stakes, as controls.js has it too
KINDS: dict[type, str] = {
    euchre.Bid: "Bid tricks",
    euchre.Moon: "The moon",
    euchre.GoUnder: "Go under",
}


def face(card: euchre.Card) -> dict[str, Any]:
    return {"card": str(card), "name": card.name}


def controls(game: euchre.GameView, is_latest: bool) -> dict[str, Any]:
    """A card that is held is chosen by tapping it, and every other choice gets a button."""
    hand = euchre.hand_of(game)
    legal = euchre.legal_actions(game) if is_latest else ()
    on_cards = {}
    spoken: list[euchre.Action] = []
    for action in legal:
        if isinstance(action, euchre.Play | euchre.Discard | euchre.Give):
            on_cards[action.card] = {"action": str(action), "label": words.label(action, game)}
        else:
            spoken.append(action)

    buttons = _buttons(spoken, game)
    if legal and len(hand.holding) > 1 and _allows(euchre.claim, game):
        stakes = words.stakes(game, "claim")
        buttons.append({"action": "claim", "label": "Claim the rest", "stakes": stakes})
    if game.needs_deal:
        buttons.append({"action": "deal", "label": "Next hand"})
    if game.is_over:
        buttons.append({"action": "again", "label": "Play again"})
    may_concede = is_latest and _allows(euchre.concede, game)
    holding = euchre.sort_cards(hand.holding, hand.trump)
    return {
        "cards": [face(card) | on_cards.get(card, {}) for card in holding],
        "buttons": buttons,
        "concession": words.stakes(game, "concede") if may_concede else None,
        "hint": _hint(game) if legal else None,
    }


def _buttons(actions: list[euchre.Action], game: euchre.GameView) -> list[dict[str, str]]:
    """Where there are many, those of one suit or kind lie behind the button of their group."""
    sizes = Counter(map(_group, actions))
    buttons = []
    for action in actions:
        label = words.label(action, game)
        button = {"action": str(action), "label": label, "stakes": words.stakes(game, action)}
        group = _group(action)
        if group and sizes[group] > 1 and len(actions) > FEW:
            button |= {"group": group, "short": _within_its_group(action) or label}
        buttons.append(button)
    return buttons


def _group(action: euchre.Action) -> str | None:
    trump = getattr(action, "trump", None)
    if isinstance(action, euchre.CallPartner):
        trump = action.card.suit
    if trump:
        return words.label(euchre.Call(trump))  # which is the name of that trump
    return KINDS.get(type(action))


def _within_its_group(action: euchre.Action) -> str | None:
    match action:
        case euchre.Bid(tricks):
            return str(tricks)
        case euchre.Moon(calls):
            return f"Moon, call {calls}" if calls else "Moon"
        case euchre.CallPartner(card):
            return card.name.split()[0].capitalize()
        case euchre.GoUnder(cards):
            return " ".join(map(_corner, cards))
    return None


def _corner(card: euchre.Card) -> str:
    """A card as its corner shows it."""
    rank = str(card)[0].replace("T", "10")
    return f"{rank}{card.suit.symbol}" if card.suit else card.name


def _allows(deed: Callable[..., object], game: euchre.GameView) -> bool:
    """A state is immutable, so the way to ask is to try."""
    try:
        deed(game, seat=game.seat)
    except euchre.EuchreError:
        return False
    return True


def _hint(game: euchre.GameView) -> dict[str, str]:
    advice = advise(game)
    label = words.label(advice.action, game)
    return {"action": str(advice.action), "words": f"{label}, because {advice.reason}."}
