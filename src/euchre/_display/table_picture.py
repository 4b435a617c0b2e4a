"""The table as a picture, in SVG."""

from collections.abc import Iterable, Iterator

from .._actions.actions import Play, cards_of
from .._base.arguments import as_names
from .._base.values import as_picture
from .._base.wording import counted
from .._cards.card import Card
from .._course.facts import course_of
from .._game.game import Game, GameView
from .._hand.state import HandState
from .._rules.form import form_of
from .._seen.view import View
from .._verbs import legal_actions
from .captions import (
    Names,
    last_said,
    pause_caption,
    roles,
    score_caption,
    shown_holdings,
    trump_caption,
    turn_caption,
    who,
)
from .card_picture import HEIGHT, WIDTH, card_at, escape, text_at
from .seating import Seating

_FELT, _RAIL, _CHALK, _GOLD = "#1d6547", "#12402e", "#f4f7f2", "#ffd75e"
_LINE, _LETTER = 22, 7.8  # the height of a caption, and about the width of its letters
_LONGEST_NAME = 20


@as_picture.register
def _draw_card(card: Card, names: Iterable[str] | None = None) -> str:
    body = card_at(card, WIDTH / 2 + 1, HEIGHT / 2 + 1)
    return _document(WIDTH + 2, HEIGHT + 2, card.name, body)


@as_picture.register
def _draw_table(
    value: HandState | View | Game | GameView, names: Iterable[str] | None = None
) -> str:
    names = tuple(map(_fitted, as_names(names, value.rules.players)))
    hand = value.hand if isinstance(value, Game | GameView) else value
    above, below = ([trump_caption(hand, names)], [turn_caption(hand, names)]) if hand else ([], [])
    if isinstance(value, Game | GameView):
        above.insert(0, score_caption(value, names))
        below += filter(None, [pause_caption(value, names)])

    seat = value.seat if isinstance(value, View | GameView) else None
    seating = Seating(form_of(value.rules), bottom=seat or 0)
    words = " ".join([*above, *(_in_words(hand, names) if hand else ()), *below])
    above, below = _wrapped(above, seating.width), _wrapped(below, seating.width)

    top = _LINE * len(above) + 12
    felt = seating.height if hand else 0
    height = top + felt + _LINE * len(below) + 12
    parts = [f'<rect width="{seating.width}" height="{height}" rx="14" fill="{_RAIL}"/>']
    for start, lines in (0, above), (top + felt, below):
        for number, line in enumerate(lines, 1):
            parts.append(text_at(line, seating.middle.x, start + _LINE * number, 15, _CHALK))
    if hand:
        parts += [f'<g transform="translate(0 {top})">', *_table(hand, seating, names), "</g>"]
    return _document(seating.width, height, words, "".join(parts))


def _fitted(name: str) -> str:
    """A name that fits beside a holding, without the control codes that XML cannot carry."""
    name = "".join(letter if letter.isprintable() else " " for letter in name)
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _wrapped(captions: list[str], width: int) -> list[str]:
    from textwrap import wrap  # here, to keep `import euchre` quick

    return [line for caption in captions for line in wrap(caption, int(width / _LETTER))]


def _document(width: int, height: int, words: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" style="max-width:100%" font-family="system-ui,sans-serif" '
        f'text-anchor="middle" role="img" aria-label="{escape(words)}">'
        f"<title>{escape(words)}</title>{body}</svg>"
    )


def _table(hand: HandState | View, seating: Seating, names: Names) -> Iterator[str]:
    size = f'width="{seating.width - 12}" height="{seating.height}"'
    yield f'<rect x="6" {size} rx="10" fill="{_FELT}"/>'
    for seat, cards in enumerate(shown_holdings(hand)):
        yield from _seat(hand, seat, who(seat, names), cards, seating)

    x, y = seating.middle
    if trick := hand.trick or next(reversed(hand.tricks), None):
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            is_beaten = hand.trick is None and seat != trick.winner
            yield card_at(card, *seating.played(seat), faded=is_beaten)
        if hand.trick is None:
            yield text_at("last trick", x + 72, y + 67 + 21 * seating.is_crowded, 12, _CHALK)
    elif hand.upcard and not hand.contract:
        is_up = course_of(hand).stage.shows_upcard
        yield card_at(hand.upcard, x, y - 5, faded=not is_up)
        yield text_at("up-card" if is_up else "turned down", x, y + 49, 12, _CHALK)


def _seat(
    hand: HandState | View, seat: int, name: str, cards: tuple[Card | None, ...], seating: Seating
) -> Iterator[str]:
    is_to_act = seat == hand.turn
    legal = {card for action in legal_actions(hand) if is_to_act for card in cards_of(action)}
    is_out = bool(hand.contract and seat in hand.contract.sitting_out)
    for card, (x, y) in zip(cards, seating.cards(seat, len(cards)), strict=True):
        yield card_at(card, x, y - 6 * (card in legal), marked=card in legal, faded=is_out)

    has_begun = any(isinstance(action, Play) for _, action in hand.history)
    note = counted(hand.tricks_won[seat], "trick") if has_begun else last_said(hand).get(seat, "")
    x, y = seating.label(seat, len(cards))
    if role := roles(hand, seat):  # it goes on the line that has room for it
        is_short = len(name + role) <= _LONGEST_NAME + 5
        name, note = (
            (f"{name} · {role}", note) if is_short else (name, f"{role} · {note}".strip(" ·"))
        )
    yield text_at(name, x, y, 13, _GOLD if is_to_act else _CHALK, bold=is_to_act)
    if note:
        yield text_at(note, x, y + 16, 12, _CHALK)


def _in_words(hand: HandState | View, names: Names) -> Iterator[str]:
    for seat, cards in enumerate(shown_holdings(hand)):
        held = ", ".join(card.name for card in cards if card)
        yield f"{who(seat, names)} holds {held or counted(len(cards), 'card')}."
    if trick := hand.trick:
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            yield f"{who(seat, names)} played the {card.name}."
