"""The table as a picture, in SVG."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from .._actions.actions import cards_of
from .._base.arguments import as_names
from .._base.wording import counted
from .._cards.card import Card, Suit
from .._moving.legality import legal_actions
from .._rules.form import form_of
from .._states.any_state import State
from .._states.facts import course_of
from .._states.game import Game, GameView
from .._states.hand import HandState
from .._states.view import View
from .captions import (
    Names,
    has_play_begun,
    last_said,
    pause_caption,
    roles,
    score_caption,
    shown_holdings,
    trump_caption,
    turn_caption,
    who,
)
from .card_picture import CHALK, FELT, GOLD, LONGEST_NAME, RAIL, card_at, document, fitted, text_at
from .card_rows import seat_label
from .seating import Seating

_LINE, _LETTER = 22, 7.8  # the height of a caption, and about the width of its letters


def draw_table(
    value: HandState | View | Game | GameView,
    names: Iterable[str] | None,
    captions: bool,
) -> str:
    names = tuple(map(fitted, as_names(names, value.rules.players)))
    hand = value.hand if isinstance(value, Game | GameView) else value
    above, below = ([trump_caption(hand, names)], [turn_caption(hand, names)]) if hand else ([], [])
    if isinstance(value, Game | GameView):
        above.insert(0, score_caption(value, names))
        below += filter(None, [pause_caption(value, names)])
    if not captions:
        above, below = [_in_signs(value, hand)], []

    seat = value.seat if isinstance(value, View | GameView) else None
    seating = Seating(form_of(value.rules), bottom=seat or 0)
    words = " ".join([*above, *(_in_words(hand, names) if hand and captions else ()), *below])
    above, below = _wrapped(above, seating.width), _wrapped(below, seating.width)

    top = _LINE * len(above) + 12
    felt = seating.height if hand else 0
    height = top + felt + _LINE * len(below) + 12
    parts = [f'<rect width="{seating.width}" height="{height}" rx="14" fill="{RAIL}"/>']
    for start, lines in (0, above), (top + felt, below):
        for number, line in enumerate(lines, 1):
            parts.append(text_at(line, seating.middle.x, start + _LINE * number, 15, CHALK))
    if hand:
        parts += [
            f'<g transform="translate(0 {top})">',
            *_table(hand, seating, names, captions),
            "</g>",
        ]
    return document(seating.width, height, words, "".join(parts))


def _in_signs(value: State, hand: HandState | View | None) -> str:
    """The score and the trump suit, in no language."""
    signs = [hand.trump.symbol] if hand and isinstance(hand.trump, Suit) else []
    if isinstance(value, Game | GameView):
        signs.insert(
            0, " : ".join(str(value.scores[side[0]]) for side in form_of(value.rules).sides)
        )
    return " · ".join(signs)


def _wrapped(captions: list[str], width: int) -> list[str]:
    return [line for caption in captions for line in wrap(caption, int(width / _LETTER))]


def _table(hand: HandState | View, seating: Seating, names: Names, captions: bool) -> Iterator[str]:
    size = f'width="{seating.width - 12}" height="{seating.height}"'
    yield f'<rect x="6" {size} rx="10" fill="{FELT}"/>'
    for seat, cards in enumerate(shown_holdings(hand)):
        yield from _seat(hand, seat, seat_label(seat, names, captions), cards, seating, captions)

    x, y = seating.middle
    if trick := hand.trick or next(reversed(hand.tricks), None):
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            is_beaten = hand.trick is None and seat != trick.winner
            yield card_at(card, *seating.played(seat), captions, faded=is_beaten)
        if hand.trick is None and captions:
            yield text_at("last trick", x + 72, y + 67 + 21 * seating.is_crowded, 12, CHALK)
    elif hand.upcard and not hand.contract:
        is_up = course_of(hand).stage.shows_upcard
        yield card_at(hand.upcard, x, y - 5, captions, faded=not is_up)
        if captions:
            yield text_at("up-card" if is_up else "turned down", x, y + 49, 12, CHALK)


def _seat(
    hand: HandState | View,
    seat: int,
    name: str,
    cards: tuple[Card | None, ...],
    seating: Seating,
    captions: bool,
) -> Iterator[str]:
    is_to_act = seat == hand.turn
    legal = {card for action in legal_actions(hand) if is_to_act for card in cards_of(action)}
    is_out = bool(hand.contract and seat in hand.contract.sitting_out)
    for card, (x, y) in zip(cards, seating.cards(seat, len(cards)), strict=True):
        yield card_at(
            card, x, y - 6 * (card in legal), captions, marked=card in legal, faded=is_out
        )

    won, note = hand.tricks_won[seat], last_said(hand).get(seat, "") * captions
    if has_play_begun(hand):
        note = counted(won, "trick") if captions else str(won)
    x, y = seating.label(seat, len(cards))
    if role := roles(hand, seat) * captions:  # it goes on the line that has room for it
        is_short = len(name + role) <= LONGEST_NAME + 5
        name, note = (
            (f"{name} · {role}", note) if is_short else (name, f"{role} · {note}".strip(" ·"))
        )
    yield text_at(name, x, y, 13, GOLD if is_to_act else CHALK, bold=is_to_act)
    if note:
        yield text_at(note, x, y + 16, 12, CHALK)


def _in_words(hand: HandState | View, names: Names) -> Iterator[str]:
    for seat, cards in enumerate(shown_holdings(hand)):
        held = ", ".join(card.name for card in cards if card)
        yield f"{who(seat, names)} holds {held or counted(len(cards), 'card')}."
    if trick := hand.trick:
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            yield f"{who(seat, names)} played the {card.name}."
