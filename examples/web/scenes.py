"""What a browser is sent: a scene for each step of the game, as one seat saw it.

No rule of Euchre is worked out here or in the browser. The facts come from the view and its
events, and the sentences from `euchre.words`.
"""

from typing import Any

from choices import choices, face
from table import Table

import euchre
from euchre import events, words

LONGEST_REPLAY = 100  # in steps; a browser that is further behind skips ahead


def scenes_since(table: Table, seat: int, key: str | None) -> list[dict[str, Any]]:
    """The scenes after the one with this key."""
    views = [euchre.view(table.game, seat)]
    missed = _steps_missed(views[0], key)
    while len(views) < missed <= LONGEST_REPLAY:
        views.append(euchre.undo(views[-1]))
    return [scene(seen, table) for seen in reversed(views[:missed])]


def _steps_missed(game: euchre.GameView, key: str | None) -> int:
    assert game.hand
    from_the_deal = game.hand.step + 1
    if key is None:  # whoever has moved in this hand has seen its beginning
        return 1 if any(seat == game.seat for seat, _ in game.hand.history) else from_the_deal
    try:
        return len({event.step for event in events.since(game, key)})
    except euchre.IllegalAction:  # the key is of another game
        return from_the_deal


def scene(game: euchre.GameView, table: Table) -> dict[str, Any]:
    hand, you, names = game.hand, game.seat, table.names
    assert hand and you is not None
    story = events.since(game, game.step - hand.step - 1)  # from this hand's deal
    news = [event for event in story if event.step == game.step]
    before = game.hands[:-1] if hand.is_over else game.hands
    last_game = table.last_game and not before and euchre.view(table.last_game, you)
    bubbles = _bubbles(hand)

    def told(happenings: Any) -> list[str]:
        return [words.narrate(event, names=names, you=you) for event in happenings]

    return {
        "step": game.step,
        "key": game.key,
        "hand": euchre.to_dict(hand),
        "events": [events.to_dict(event) for event in news],
        "progress": _progress(game),
        "is_over": game.is_over,
        "seats": [_seat(game, hand, n, names[n], bubbles.get(n)) for n in range(len(names))],
        "upcard": _upcard(hand, story),
        "standing": words.explain(hand, names=names, you=you),
        "news": " ".join(told(e for e in news if not isinstance(e, events.GameEnded))),
        "prompt": "" if game.needs_deal else words.prompt(game, names=names),
        "story": told(story),
        "last_hand": [words.explain(each, names=names, you=you) for each in before[-1:]],
        "last_game": f"Last game: {words.prompt(last_game, names=names)}" if last_game else "",
        "rules": words.how_to_play(game.rules),
        "deal": _deal(table) if hand.is_over and game.step == table.game.step else [],
        **choices(game, hand),
    }


def _progress(game: euchre.GameView) -> str:
    number, length = game.hand_number, game.rules.hands_per_game
    return (
        f"Hand {number} of {length}"
        if length
        else f"Hand {number}, game to {game.rules.target_score}"
    )


def _bubbles(hand: euchre.View) -> dict[int, str]:
    """Each seat's latest word in this round, as it was on its button."""
    said: dict[int, str] = {}
    while hand.history and not (hand.trick or hand.tricks):
        (seat, action), after, hand = hand.history[-1], hand, euchre.undo(hand)
        if (hand.decision, after.decision) == ("order", "call"):
            break
        if hand.decision not in ("discard", "give"):
            said.setdefault(seat, words.label(action, hand))
    return said


def _seat(
    game: euchre.GameView, hand: euchre.View, seat: int, name: str, said: str | None
) -> dict[str, Any]:
    trick, contract = hand.trick or next(reversed(hand.tricks), None), hand.contract
    played = dict(zip(trick.seats, trick.cards, strict=True)) if trick else {}
    is_partner = seat != game.seat and game.seat in euchre.side_of(seat, game.rules)
    made = [event for event in events.since(hand) if isinstance(event, events.TrumpMade)]
    is_called = bool(
        contract and seat in hand.makers and contract.called and seat != contract.maker
    )
    roles = {
        "you": seat == game.seat,
        "partner": is_partner,
        "ally": seat in hand.allies and not (is_partner or is_called),
        "called partner": is_called,
        "dealer": seat == hand.dealer,
        "maker": any(each.contract.maker == seat and not each.is_unchosen for each in made),
    }
    return {
        "name": name,
        "roles": [role for role, applies in roles.items() if applies],
        "is_ours": seat == game.seat or seat in hand.allies,
        "score": game.scores[seat],
        "tricks": sum(each.winner == seat for each in hand.tricks),
        "said": "Sits out" if contract and seat in contract.sitting_out else said,
        "played": face(played[seat]) if seat in played else None,
        "won": bool(trick and not hand.trick and trick.winner == seat),
    }


def _upcard(hand: euchre.View, story: tuple[events.Event, ...]) -> dict[str, Any] | None:
    fate = "Up-card"
    for event in story:
        if isinstance(event, events.TurnedDown):
            fate = "Turned down"
        elif isinstance(event, events.PickedUp):
            fate = "Picked up"
    return face(hand.upcard) | {"fate": fate} if hand.upcard else None


def _deal(table: Table) -> list[dict[str, Any]]:
    """All the cards as they were dealt. This alone is not from a view, so the hand must be over."""
    hand = euchre.hand_of(table.game)
    piles = [*zip(table.names, hand.deal.holdings, strict=True), ("Not dealt", hand.deal.kitty)]
    return [
        {"name": name, "cards": list(map(face, euchre.sort_cards(cards, hand.trump)))}
        for name, cards in piles
        if cards
    ]
