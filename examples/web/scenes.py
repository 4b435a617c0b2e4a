"""What a browser is sent: a scene for each step of the game, as one seat saw it.

No rule of Euchre is worked out here or in the browser. The facts come from the view and its
events, and the sentences from `euchre.words`.
"""

from typing import Any

import euchre
from euchre import events, words

LONGEST_REPLAY = 100  # in steps; a browser that is further behind skips ahead


def scenes_since(
    game: euchre.Game, seat: int, names: list[str], key: str | None
) -> list[dict[str, Any]]:
    """The scenes after the one with this key, or with no key just the present one."""
    views = [euchre.view(game, seat)]
    missed = 1 if key is None else _steps_missed(views[0], key)
    while len(views) < missed <= LONGEST_REPLAY:
        views.append(euchre.undo(views[-1]))
    return [scene(seen, names) for seen in reversed(views[:missed])]


def _steps_missed(game: euchre.GameView, key: str) -> int:
    try:
        return len({event.step for event in events.since(game, key)})
    except euchre.IllegalAction:  # the key is of another game, so show this hand from its deal
        assert game.hand
        return game.hand.step + 1


def scene(game: euchre.GameView, names: list[str]) -> dict[str, Any]:
    hand, you = game.hand, game.seat
    assert hand and you is not None
    story = events.since(game, game.step - hand.step - 1)  # from this hand's deal
    news = [event for event in story if event.step == game.step]
    earlier = game.hands[-1:] if game.turn is not None else ()

    def told(happenings: Any) -> list[str]:
        return [words.narrate(event, names=names, you=you) for event in happenings]

    return {
        "step": game.step,
        "key": game.key,
        "hand": euchre.to_dict(hand),
        "events": [events.to_dict(event) for event in news],
        "seats": [_seat(game, hand, seat, names, story) for seat in range(len(names))],
        "upcard": _upcard(hand, names, story),
        "standing": words.explain(hand, names=names, you=you),
        "news": " ".join(told(e for e in news if not isinstance(e, events.GameEnded))),
        "prompt": "" if game.needs_deal else words.prompt(game, names=names),
        "story": told(story),
        "last_hand": [words.explain(each, names=names, you=you) for each in earlier],
        "rules": words.describe(game.rules) or ["This is the standard game, to 10 points."],
        **_choices(game, hand),
    }


def _seat(
    game: euchre.GameView,
    hand: euchre.View,
    seat: int,
    names: list[str],
    story: tuple[events.Event, ...],
) -> dict[str, Any]:
    trick = hand.trick or next(reversed(hand.tricks), None)
    played = dict(zip(trick.seats, trick.cards, strict=True)) if trick else {}
    said, is_maker, is_out = "", False, False
    for event in story:
        match event:
            case events.Acted(mover, action) if mover == seat and not trick:
                said = words.label(action)
            case events.TurnedDown():
                said = ""
            case events.TrumpMade(contract):
                is_maker = contract.maker == seat and not event.is_unchosen
            case events.SatOut(idle) if idle == seat:
                is_out = True
    roles = {
        "you": seat == game.seat,
        "partner": seat != game.seat and game.seat in euchre.side_of(seat, game.rules),
        "dealer": seat == hand.dealer,
        "maker": is_maker,
    }
    return {
        "name": names[seat],
        "roles": [role for role, applies in roles.items() if applies],
        "score": game.scores[seat],
        "said": "Sits out" if is_out else said,
        "played": _card(played[seat]) if seat in played else None,
        "won": bool(trick and not hand.trick and trick.winner == seat),
    }


def _upcard(
    hand: euchre.View, names: list[str], story: tuple[events.Event, ...]
) -> dict[str, Any] | None:
    fate = "Up-card"
    for event in story:
        if isinstance(event, events.TurnedDown):
            fate = "Turned down"
        elif isinstance(event, events.PickedUp):
            fate = f"Taken by {'you' if event.seat == hand.seat else names[event.seat]}"
    return _card(hand.upcard) | {"fate": fate} if hand.upcard else None


def _choices(game: euchre.GameView, hand: euchre.View) -> dict[str, Any]:
    """An action on one card is made by tapping that card, and each other action gets a button."""
    on_cards, buttons = {}, []
    for action in euchre.legal_actions(game):
        choice = {"action": str(action), "label": words.label(action, game)}
        if isinstance(action, euchre.Play | euchre.Discard | euchre.Give):
            on_cards[action.card] = choice
        else:
            buttons.append(choice)
    if game.needs_deal:
        buttons.append({"action": "deal", "label": "Deal the next hand"})
    if game.is_over:
        buttons.append({"action": "again", "label": "Play again"})
    cards = euchre.sort_cards(hand.holding, hand.trump)
    return {"cards": [_card(card) | on_cards.get(card, {}) for card in cards], "buttons": buttons}


def _card(card: euchre.Card) -> dict[str, Any]:
    return {"card": str(card), "name": card.name}
