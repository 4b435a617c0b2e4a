"""What a browser is sent: a scene for each step of the game, as one seat saw it.

No rule of Euchre is worked out here or in the browser. The facts come from the view and its
events, and the sentences from `euchre.words`.
"""

from collections.abc import Iterable
from typing import Any

from choices import controls, face
from seats import seats
from table import Table

import euchre
from euchre import events, words

LONGEST_REPLAY = 100  # in steps; a browser that is further behind skips ahead


def scenes_since(table: Table, seat: int, key: str | None) -> list[dict[str, Any]]:
    """The scenes after the one with this key."""
    latest = euchre.view(table.game, seat)
    missed = _steps_missed(latest, key)
    if missed > LONGEST_REPLAY:
        missed = 1
    steps = range(latest.step - missed + 1, latest.step + 1)
    return [scene(euchre.undo(latest, to=step), table) for step in steps]


def _steps_missed(game: euchre.GameView, key: str | None) -> int:
    """How many scenes to send, counted back from the latest."""
    hand = euchre.hand_of(game)
    from_the_deal = hand.step + 1
    if key is None:  # whoever has moved in this hand has seen its beginning
        has_moved = any(seat == game.seat for seat, _ in hand.history)
        return 1 if has_moved else from_the_deal
    try:
        return len({event.step for event in events.since(game, key)})
    except euchre.IllegalAction:  # the key is of another game
        return from_the_deal


def scene(game: euchre.GameView, table: Table) -> dict[str, Any]:
    hand = euchre.hand_of(game)
    names = table.names
    before_the_deal = game.step - hand.step - 1
    story = events.since(game, before_the_deal)
    news = [event for event in story if event.step == game.step]
    finished = _finished_hands(game, table)
    earlier = finished[:-1] if hand.is_over else finished
    is_latest = game.step == table.game.step
    shows_all_cards = bool(finished) and (hand.is_over or is_latest)

    def told(some: Iterable[events.Event]) -> list[str]:
        return [words.narrate(event, names=names, you=game.seat) for event in some]

    def explained(each: euchre.View | euchre.GameView) -> str:
        return words.explain(each, names=names, you=game.seat)

    return {
        "step": game.step,
        "key": game.key,
        "hand": euchre.to_dict(hand),
        "events": [events.to_dict(event) for event in news],
        "progress": _progress(game),
        "is_over": game.is_over,
        "seats": seats(game, names),
        "upcard": _upcard(hand, story),
        "standing": explained(game) if hand.contract or hand.is_over else "",
        "news": "" if hand.is_over else " ".join(told(filter(_is_news, news))),
        # Here anybody may ask for the next hand, so nobody is told to wait for the dealer.
        "prompt": "" if game.needs_deal else words.prompt(game, names=names, stakes=False),
        "in_full": words.prompt(game, names=names) if is_latest and game.turn == game.seat else "",
        "story": told(story),
        "last_hand": explained(euchre.view(earlier[-1], game.seat)) if earlier else "",
        "last_game": "" if game.hands else _last_game(table, game.seat),
        "rules": words.how_to_play(game.rules),
        "all_cards": _all_cards(finished[-1], names) if shows_all_cards else [],
        **controls(game, is_latest),
    }


def _finished_hands(game: euchre.GameView, table: Table) -> list[euchre.HandState]:
    """Those of the last game, and of this one so far. These alone are whole hands, not views."""
    of_the_last_game = table.last_game.hands if table.last_game else ()
    return [*of_the_last_game, *table.game.hands[: len(game.hands)]]


def _is_news(event: events.Event) -> bool:
    """The line on how the hand stands tells of the contract and of a called card."""
    if isinstance(event, events.Acted):
        return not isinstance(event.action, euchre.CallPartner)
    return not isinstance(event, events.TrumpMade | events.PartnerShown)


def _progress(game: euchre.GameView) -> str:
    if length := game.rules.hands_per_game:
        return f"Hand {game.hand_number} of {length}"
    return f"Hand {game.hand_number}, game to {game.rules.target_score}"


def _last_game(table: Table, seat: int | None) -> str:
    if table.last_game is None:
        return ""
    return f"Last game: {words.prompt(euchre.view(table.last_game, seat), names=table.names)}"


def _upcard(hand: euchre.View, story: Iterable[events.Event]) -> dict[str, Any] | None:
    if hand.upcard is None:
        return None
    fate = "Up-card"
    for event in story:
        if isinstance(event, events.TurnedDown):
            fate = "Turned down"
        elif isinstance(event, events.PickedUp):
            fate = "Picked up"
    return face(hand.upcard) | {"fate": fate}


def _all_cards(hand: euchre.HandState, names: list[str]) -> list[dict[str, Any]]:
    """Where each card of a finished hand was dealt, and which were laid face down."""
    deal = hand.deal
    piles: list[tuple[str, Iterable[euchre.Card]]] = [*zip(names, deal.holdings, strict=True)]
    piles.append(("The up-card", [deal.upcard] if deal.upcard else []))
    piles.append(("Not dealt", deal.kitty or ()))
    for seat, name in enumerate(names):
        moves = [action for mover, action in hand.history if mover == seat]
        under = [card for move in moves if isinstance(move, euchre.GoUnder) for card in move.cards]
        piles.append((f"{name} went under with", under))
        for kind, verb in (euchre.Give, "gave"), (euchre.Discard, "discarded"):
            cards = [move.card for move in moves if isinstance(move, kind)]
            piles.append((f"{name} {verb}", cards))
    return [
        {"name": name, "cards": [face(card) for card in euchre.sort_cards(cards, hand.trump)]}
        for name, cards in piles
        if cards
    ]
