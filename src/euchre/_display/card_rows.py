"""Pictures of cards that lie in rows: one card, a holding, a trick and a deal."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .._base.errors import EuchreError
from .._cards.card import Card
from .._course.history import Trick
from .._states.deal import Deal
from .card_picture import (
    CARD_HEIGHT,
    CARD_WIDTH,
    FELT,
    card_at,
    document,
    fitted_names,
    name_at,
    seat_label,
    spoken_name,
)

_CARD_GAP = 4  # between the cards of a row
_WIDE_GAP = 8  # between rows, and between the cards of a trick
_BORDER = 12  # of felt, round all the cards
_STROKE = 1  # the room that the edge of a card needs outside it
_LETTER_WIDTH = 8  # roughly, in a label

_LABEL_DROP = 5  # from the middle of a row to the baseline of its label
_NAME_DROP = 18  # from the foot of a trick's card to the baseline of its player's name
_NAME_ROOM = 20  # the height that those names add


class _Row(NamedTuple):
    label: str  # it is empty if the row has none
    cards: tuple[Card, ...]


def draw_card(card: Card, captions: bool) -> str:
    width = CARD_WIDTH + 2 * _STROKE
    height = CARD_HEIGHT + 2 * _STROKE
    body = card_at(card, width / 2, height / 2, captions)
    return document(width, height, spoken_name(card, captions), body)


def draw_holding(cards: tuple[Card, ...], captions: bool) -> str:
    return _draw_rows([_Row("", cards)], captions)


def draw_deal(deal: Deal, given_names: Iterable[str] | None, captions: bool) -> str:
    names = fitted_names(given_names, len(deal.holdings))
    rows = []
    for seat, holding in enumerate(deal.holdings):
        rows.append(_Row(seat_label(seat, names, captions), holding))
    if deal.upcard:
        rows.append(_Row("Up-card" if captions else "", (deal.upcard,)))
    if deal.kitty:
        rows.append(_Row("Kitty" if captions else "", deal.kitty))
    return _draw_rows(rows, captions)


def _draw_rows(rows: list[_Row], captions: bool) -> str:
    margin = _margin_for_labels(rows)
    parts: list[str] = []
    for number, row in enumerate(rows):
        y = _BORDER + CARD_HEIGHT / 2 + number * (CARD_HEIGHT + _WIDE_GAP)
        parts += _row_at(row, margin, y, captions)

    most_cards = max((len(row.cards) for row in rows), default=0)
    width = margin + _length_of_line(most_cards, CARD_WIDTH, _CARD_GAP)
    height = _length_of_line(len(rows), CARD_HEIGHT, _WIDE_GAP)
    spoken = ". ".join(_spoken_row(row, captions) for row in rows)
    return _on_felt(width, height, spoken, parts)


def _margin_for_labels(rows: list[_Row]) -> int:
    """The width that the labels take at the left."""
    longest = max((len(row.label) for row in rows), default=0)
    if longest == 0:
        return 0
    return _LETTER_WIDTH * longest + _BORDER


def _length_of_line(count: int, size: int, gap: int) -> int:
    """The felt that so many things take in a line. Where there are none, there is room for one."""
    count = max(1, count)
    return count * size + (count - 1) * gap + 2 * _BORDER


def _row_at(row: _Row, margin: int, y: float, captions: bool) -> Iterator[str]:
    left = margin + _BORDER
    if row.label:
        yield name_at(row.label, left / 2, y + _LABEL_DROP)
    for number, card in enumerate(row.cards):
        x = left + CARD_WIDTH / 2 + number * (CARD_WIDTH + _CARD_GAP)
        yield card_at(card, x, y, captions)


def _spoken_row(row: _Row, captions: bool) -> str:
    cards = ", ".join(spoken_name(card, captions) for card in row.cards)
    return f"{row.label}: {cards}".lstrip(": ")  # a blank label needs no colon


def draw_trick(trick: Trick, given_names: Iterable[str] | None, captions: bool) -> str:
    """The cards in the order of play, each over its seat, and all faded but the best."""
    names = fitted_names(given_names, players=None)  # a trick does not know the size of its table
    if names and max(trick.seats) >= len(names):
        raise EuchreError(f"names are by seat, and there is none for seat {max(trick.seats)}")
    labels = [seat_label(seat, names, captions) for seat in trick.seats]
    longest = max((len(label) for label in labels), default=0)
    column_width = max(CARD_WIDTH, _LETTER_WIDTH * longest) + _WIDE_GAP

    parts = []
    sentences = []
    for column, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True)):
        label = labels[column]
        x = _BORDER + (column + 0.5) * column_width
        is_best = seat == trick.winner
        parts.append(card_at(card, x, _BORDER + CARD_HEIGHT / 2, captions, faded=not is_best))
        parts.append(name_at(label, x, _BORDER + CARD_HEIGHT + _NAME_DROP, stands_out=is_best))
        sentences.append(f"{label}: {spoken_name(card, captions)}")

    width = 2 * _BORDER + column_width * len(labels)
    height = 2 * _BORDER + CARD_HEIGHT + _NAME_ROOM
    return _on_felt(width, height, ". ".join(sentences), parts)


def _on_felt(width: int, height: int, spoken: str, parts: Iterable[str]) -> str:
    felt = f'<rect width="{width}" height="{height}" rx="10" fill="{FELT}"/>'
    return document(width, height, spoken, felt + "".join(parts))
