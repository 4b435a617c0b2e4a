"""The table as a picture, in SVG: a hand on the felt, with captions above and below it."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from .._base.wording import counted
from .._cards.card import Suit
from .._rules.form import form_of
from .._states.any_state import State
from .._states.game import Game, GameView
from .._states.hand import HandState
from .._states.view import View
from .captions import (
    Names,
    pause_caption,
    score_caption,
    shown_holdings,
    trump_caption,
    turn_caption,
    who,
)
from .card_picture import CHALK, RAIL, document, fitted_names, text_at
from .felt_picture import draw_felt
from .seating import Seating

_CAPTION_SIZE = 15
_LETTER_WIDTH = 7.8  # roughly, at that size
_LINE_HEIGHT = 22
_PADDING = 12  # under the last line of the captions, both above the felt and below it


def draw_table(state: State, given_names: Iterable[str] | None, captions: bool) -> str:
    names = fitted_names(given_names, state.rules.players)
    hand = state.hand if isinstance(state, Game | GameView) else state
    seating = Seating(form_of(state.rules), _bottom_seat(state))
    if captions:
        above = _captions_above(state, hand, names)
        below = _captions_below(state, hand, names)
        cards_in_words = _cards_in_words(hand, names) if hand else []
        spoken = " ".join(above + cards_in_words + below)
    else:
        spoken = _in_signs(state, hand)
        above = [spoken]
        below = []

    lines_above = _wrapped(above, seating.width)
    lines_below = _wrapped(below, seating.width)
    felt_top = _height_of(lines_above)
    felt_bottom = felt_top + seating.height if hand else felt_top
    height = felt_bottom + _height_of(lines_below)

    parts = [f'<rect width="{seating.width}" height="{height}" rx="14" fill="{RAIL}"/>']
    parts += _lines_at(lines_above, seating.middle.x, top=0)
    parts += _lines_at(lines_below, seating.middle.x, top=felt_bottom)
    if hand:
        felt = draw_felt(hand, seating, names, captions)
        parts.append(f'<g transform="translate(0 {felt_top})">{felt}</g>')
    return document(seating.width, height, spoken, "".join(parts))


def _bottom_seat(state: State) -> int:
    """A player sees their own seat at the bottom, and anybody else sees seat 0 there."""
    if isinstance(state, View | GameView) and state.seat is not None:
        return state.seat
    return 0


def _captions_above(state: State, hand: HandState | View | None, names: Names) -> list[str]:
    sentences = []
    if isinstance(state, Game | GameView):
        sentences.append(score_caption(state, names))
    if hand:
        sentences.append(trump_caption(hand, names))
    return sentences


def _captions_below(state: State, hand: HandState | View | None, names: Names) -> list[str]:
    sentences = []
    if hand:
        sentences.append(turn_caption(hand, names))
    if isinstance(state, Game | GameView):
        pause = pause_caption(state, names)
        if pause:
            sentences.append(pause)
    return sentences


def _in_signs(state: State, hand: HandState | View | None) -> str:
    """The score and the trump suit, in no language."""
    signs = []
    if isinstance(state, Game | GameView):
        scores = [str(state.scores[side[0]]) for side in form_of(state.rules).sides]
        signs.append(" : ".join(scores))
    if hand and isinstance(hand.trump, Suit):
        signs.append(hand.trump.symbol)
    return " · ".join(signs)


def _cards_in_words(hand: HandState | View, names: Names) -> list[str]:
    """What a screen reader says in place of the felt."""
    sentences = []
    for seat, holding in enumerate(shown_holdings(hand)):
        face_up = [card.name for card in holding if card]
        held = ", ".join(face_up) if face_up else counted(len(holding), "card")
        sentences.append(f"{who(seat, names)} holds {held}.")
    if hand.trick:
        for seat, card in zip(hand.trick.seats, hand.trick.cards, strict=True):
            sentences.append(f"{who(seat, names)} played the {card.name}.")
    return sentences


def _wrapped(sentences: list[str], width: int) -> list[str]:
    """The lines that some captions take in a picture of this width."""
    letters_in_a_line = int(width / _LETTER_WIDTH)
    lines = []
    for sentence in sentences:
        lines += wrap(sentence, letters_in_a_line)
    return lines


def _height_of(lines: list[str]) -> int:
    return _LINE_HEIGHT * len(lines) + _PADDING


def _lines_at(lines: list[str], x: float, top: int) -> Iterator[str]:
    for number, line in enumerate(lines, start=1):
        yield text_at(line, x, top + _LINE_HEIGHT * number, _CAPTION_SIZE, CHALK)
