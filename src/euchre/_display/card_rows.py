"""Pictures of cards that lie in rows: one card, a holding, a trick and a deal."""

from collections.abc import Iterable

from .._base.arguments import as_names
from .._base.errors import EuchreError
from .._cards.card import Card
from .._course.history import Trick
from .._states.deal import Deal
from .card_picture import (
    CHALK,
    FELT,
    GOLD,
    HEIGHT,
    WIDTH,
    card_at,
    document,
    fitted,
    name_of,
    text_at,
)

_GAP, _EDGE, _LETTER = 4, 12, 8  # between cards, round them, and about the width of a letter


def seat_label(seat: int, names: tuple[str, ...], captions: bool) -> str:
    return names[seat] if names else f"Seat {seat}" if captions else f"#{seat}"


def _felt(width: int, height: int, words: str, parts: Iterable[str]) -> str:
    cloth = f'<rect width="{width}" height="{height}" rx="10" fill="{FELT}"/>'
    return document(width, height, words, cloth + "".join(parts))


def _spoken(cards: Iterable[Card], captions: bool) -> str:
    return ", ".join(name_of(card, captions) for card in cards)


def draw_card(card: Card, captions: bool) -> str:
    body = card_at(card, WIDTH / 2 + 1, HEIGHT / 2 + 1, captions)
    return document(WIDTH + 2, HEIGHT + 2, name_of(card, captions), body)


def draw_holding(cards: tuple[Card, ...], captions: bool) -> str:
    return _rows([("", cards)], captions)


def draw_deal(deal: Deal, names: Iterable[str] | None, captions: bool) -> str:
    names = tuple(map(fitted, as_names(names, len(deal.holdings))))
    rows = [(seat_label(seat, names, captions), held) for seat, held in enumerate(deal.holdings)]
    rows += [("Up-card" * captions, (deal.upcard,))] if deal.upcard else []
    rows += [("Kitty" * captions, deal.kitty)] if deal.kitty else []
    return _rows(rows, captions)


def _rows(rows: list[tuple[str, tuple[Card, ...]]], captions: bool) -> str:
    margin = max((_LETTER * len(label) + _EDGE for label, _ in rows if label), default=0)
    most, parts = max([1, *(len(cards) for _, cards in rows)]), []
    for row, (label, cards) in enumerate(rows):
        y = _EDGE + HEIGHT / 2 + row * (HEIGHT + 2 * _GAP)
        parts += [text_at(label, (margin + _EDGE) / 2, y + 5, 13, CHALK)] * bool(label)
        left = margin + _EDGE + WIDTH / 2
        parts += [
            card_at(card, left + n * (WIDTH + _GAP), y, captions) for n, card in enumerate(cards)
        ]
    width = margin + 2 * _EDGE + most * (WIDTH + _GAP) - _GAP
    height = 2 * _EDGE + max(1, len(rows)) * (HEIGHT + 2 * _GAP) - 2 * _GAP
    words = ". ".join(f"{label}: {_spoken(cards, captions)}".lstrip(": ") for label, cards in rows)
    return _felt(width, height, words, parts)


def draw_trick(trick: Trick, names: Iterable[str] | None, captions: bool) -> str:
    """The cards in the order of play, each over its seat, and all faded but the best."""
    names = tuple(map(fitted, as_names(names, None)))
    if names and max(trick.seats) >= len(names):
        raise EuchreError(f"names are by seat, and there is none for seat {max(trick.seats)}")
    labels = [seat_label(seat, names, captions) for seat in trick.seats]
    step, parts = max([WIDTH, *(_LETTER * len(label) for label in labels)]) + 2 * _GAP, []
    for place, (seat, card, label) in enumerate(zip(trick.seats, trick.cards, labels, strict=True)):
        x, is_best = _EDGE + (place + 0.5) * step, seat == trick.winner
        parts.append(card_at(card, x, _EDGE + HEIGHT / 2, captions, faded=not is_best))
        parts.append(
            text_at(label, x, _EDGE + HEIGHT + 18, 13, GOLD if is_best else CHALK, is_best)
        )
    words = ". ".join(
        f"{label}: {name_of(card, captions)}"
        for label, card in zip(labels, trick.cards, strict=True)
    )
    return _felt(2 * _EDGE + step * len(labels), 2 * _EDGE + HEIGHT + 20, words, parts)
