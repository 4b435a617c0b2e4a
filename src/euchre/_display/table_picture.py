"""The table as a picture, in SVG."""

from collections.abc import Iterator

from .._actions.actions import Play, cards_of
from .._base.values import as_picture
from .._base.wording import counted
from .._cards.card import Card, card_name
from .._course.facts import course_of
from .._game.game import Game, GameView
from .._hand.state import HandState
from .._seen.view import View
from .._verbs import legal_actions
from .captions import (
    last_said,
    pause_caption,
    roles,
    score_caption,
    shown_holdings,
    trump_caption,
    turn_caption,
)
from .card_picture import HEIGHT, WIDTH, card_at, escape, text_at

_FELT, _RAIL, _CHALK, _GOLD = "#1d6547", "#12402e", "#f4f7f2", "#ffd75e"
_TABLE_WIDTH, _TABLE_HEIGHT, _LINE = 560, 450, 22

# By place at the table, clockwise from the bottom: the middle of its holding and its play.
_SOUTH, _WEST, _NORTH, _EAST = range(4)
_HOLDING_AT = ((280, 372), (98, 225), (280, 78), (462, 225))
_PLAYED_AT = ((280, 263), (228, 225), (280, 187), (332, 225))
_PLACES = {2: (_SOUTH, _NORTH), 3: (_SOUTH, _WEST, _EAST), 4: (_SOUTH, _WEST, _NORTH, _EAST)}


@as_picture.register
def _draw_card(card: Card) -> str:
    body = card_at(card, WIDTH / 2 + 1, HEIGHT / 2 + 1)
    return _document(WIDTH + 2, HEIGHT + 2, card_name(card), body)


@as_picture.register
def _draw_table(value: HandState | View | Game | GameView) -> str:
    hand = value.hand if isinstance(value, Game | GameView) else value
    above, below = ([trump_caption(hand)], [turn_caption(hand)]) if hand else ([], [])
    if isinstance(value, Game | GameView):
        above.insert(0, score_caption(value))
        below += filter(None, [pause_caption(value)])

    top = _LINE * len(above) + 12
    felt = _TABLE_HEIGHT if hand else 0
    height = top + felt + _LINE * len(below) + 12
    parts = [f'<rect width="{_TABLE_WIDTH}" height="{height}" rx="14" fill="{_RAIL}"/>']
    for start, lines in (0, above), (top + felt, below):
        for number, line in enumerate(lines, 1):
            parts.append(text_at(line, _TABLE_WIDTH / 2, start + _LINE * number, 15, _CHALK))
    if hand:
        parts += [f'<g transform="translate(0 {top})">', *_table(hand), "</g>"]
    words = " ".join([*above, *(_in_words(hand) if hand else ()), *below])
    return _document(_TABLE_WIDTH, height, words, "".join(parts))


def _document(width: int, height: int, words: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" style="max-width:100%;height:auto" font-family="system-ui,sans-serif" '
        f'text-anchor="middle" role="img" aria-label="{escape(words)}">'
        f"<title>{escape(words)}</title>{body}</svg>"
    )


def _table(hand: HandState | View) -> Iterator[str]:
    width = _TABLE_WIDTH - 12
    yield f'<rect x="6" width="{width}" height="{_TABLE_HEIGHT}" rx="10" fill="{_FELT}"/>'
    players, bottom = hand.rules.players, (hand.seat or 0) if isinstance(hand, View) else 0
    places = [_PLACES[players][(seat - bottom) % players] for seat in range(players)]
    for seat, cards in enumerate(shown_holdings(hand)):
        yield from _seat(hand, seat, cards, places[seat])

    if trick := hand.trick or next(reversed(hand.tricks), None):
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            is_beaten = hand.trick is None and seat != trick.winner
            yield card_at(card, *_PLAYED_AT[places[seat]], faded=is_beaten)
        if hand.trick is None:
            yield text_at("last trick", 352, 292, 12, _CHALK)
    elif hand.upcard and not hand.contract:
        is_up = course_of(hand).stage.shows_upcard
        yield card_at(hand.upcard, 280, 220, faded=not is_up)
        yield text_at("up-card" if is_up else "turned down", 280, 274, 12, _CHALK)


def _seat(
    hand: HandState | View, seat: int, cards: tuple[Card | None, ...], place: int
) -> Iterator[str]:
    x, y = _HOLDING_AT[place]
    legal = {card for action in legal_actions(hand) for card in cards_of(action)}
    is_out = bool(hand.contract and seat in hand.contract.sitting_out)
    step = 24 if place in (_WEST, _EAST) else WIDTH + 4
    for number, card in enumerate(cards):
        offset = (number - (len(cards) - 1) / 2) * step
        yield card_at(card, x + offset, y - 6 * (card in legal), marked=card in legal, faded=is_out)

    is_to_act = seat == hand.turn
    name = " · ".join(filter(None, [f"Seat {seat}", roles(hand, seat)]))
    has_begun = any(isinstance(action, Play) for _, action in hand.history)
    note = counted(hand.tricks_won[seat], "trick") if has_begun else last_said(hand).get(seat, "")
    label_y = y - 62 if place == _NORTH else y + 53
    yield text_at(name, x, label_y, 13, _GOLD if is_to_act else _CHALK, bold=is_to_act)
    if note:
        yield text_at(note, x, label_y + 16, 12, _CHALK)


def _in_words(hand: HandState | View) -> Iterator[str]:
    for seat, cards in enumerate(shown_holdings(hand)):
        names = ", ".join(card_name(card) for card in cards if card)
        yield f"Seat {seat} holds {names or counted(len(cards), 'card')}."
    if trick := hand.trick:
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            yield f"Seat {seat} played the {card_name(card)}."
