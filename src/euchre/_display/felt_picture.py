"""What lies on the felt of a table: each seat's cards and name, and the trick or the up-card."""

from collections.abc import Iterator

from .._actions.actions import cards_of
from .._base.wording import counted
from .._cards.card import Card
from .._course.history import Trick
from .._moving.legality import legal_actions
from .._states.hand import HandState
from .._states.view import View
from .captions import (
    Names,
    has_play_begun,
    is_upcard_face_up,
    last_said,
    roles,
    shown_holdings,
    shown_trick,
)
from .card_picture import CHALK, FELT, LONGEST_NAME, card_at, name_at, seat_label, text_at
from .seating import Point, Seating

_RAIL_WIDTH = 6  # on each side of the felt
_LEGAL_LIFT = 6  # a card that may be played is raised so far

_NOTE_SIZE = 12
_NOTE_DROP = 16  # from a seat's name to the note under it
_LONGEST_NAME_AND_ROLES = LONGEST_NAME + 5  # the letters that can share one line

# These are measured from the middle of the table.
_UPCARD_LIFT = 5
_UPCARD_NOTE_DROP = 49
_TRICK_NOTE_SHIFT = 72  # to the right
_TRICK_NOTE_DROP = 67
_CROWDED_TRICK_NOTE_DROP = 88


def draw_felt(hand: HandState | View, seating: Seating, names: Names, captions: bool) -> str:
    size = f'width="{seating.width - 2 * _RAIL_WIDTH}" height="{seating.height}"'
    parts = [f'<rect x="{_RAIL_WIDTH}" {size} rx="10" fill="{FELT}"/>']
    for seat, holding in enumerate(shown_holdings(hand)):
        parts += _holding(hand, seat, holding, seating, captions)
        parts += _label(hand, seat, names, seating.label(seat, len(holding)), captions)

    trick = shown_trick(hand)
    if trick:
        parts += _trick(trick, seating, captions, is_finished=hand.trick is None)
    elif hand.upcard and not hand.contract:
        parts += _upcard(hand.upcard, seating, captions, is_upcard_face_up(hand))
    return "".join(parts)


def _holding(
    hand: HandState | View,
    seat: int,
    holding: tuple[Card | None, ...],
    seating: Seating,
    captions: bool,
) -> Iterator[str]:
    legal = _legal_cards(hand, seat)
    is_out = hand.contract is not None and seat in hand.contract.sitting_out
    for card, point in zip(holding, seating.cards(seat, len(holding)), strict=True):
        is_legal = card in legal
        y = point.y - _LEGAL_LIFT if is_legal else point.y
        yield card_at(card, point.x, y, captions, marked=is_legal, faded=is_out)


def _legal_cards(hand: HandState | View, seat: int) -> set[Card]:
    """The cards that a seat may part with at this moment."""
    cards: set[Card] = set()
    if seat == hand.turn:
        for action in legal_actions(hand):
            cards.update(cards_of(action))
    return cards


def _label(
    hand: HandState | View, seat: int, names: Names, point: Point, captions: bool
) -> Iterator[str]:
    """A seat's name, and a note under it. Its roles go on whichever line has room for them."""
    name = seat_label(seat, names, captions)
    first_line = [name]
    second_line = []
    its_roles = roles(hand, seat)
    if captions and its_roles:
        if len(name) + len(its_roles) <= _LONGEST_NAME_AND_ROLES:
            first_line.append(its_roles)
        else:
            second_line.append(its_roles)
    note = _note(hand, seat, captions)
    if note:
        second_line.append(note)

    yield name_at(" · ".join(first_line), point.x, point.y, stands_out=seat == hand.turn)
    if second_line:
        yield _note_at(" · ".join(second_line), point.x, point.y + _NOTE_DROP)


def _note(hand: HandState | View, seat: int, captions: bool) -> str | None:
    """The tricks that a seat has won, or until play begins, its last move."""
    if has_play_begun(hand):
        won = hand.tricks_won[seat]
        return counted(won, "trick") if captions else str(won)
    if captions:
        return last_said(hand).get(seat)
    return None


def _trick(trick: Trick, seating: Seating, captions: bool, is_finished: bool) -> Iterator[str]:
    """Once a trick is finished, all its cards but the winner's are faded."""
    for seat, card in zip(trick.seats, trick.cards, strict=True):
        point = seating.played(seat)
        is_beaten = is_finished and seat != trick.winner
        yield card_at(card, point.x, point.y, captions, faded=is_beaten)
    if is_finished and captions:
        middle = seating.middle
        drop = _CROWDED_TRICK_NOTE_DROP if seating.is_crowded else _TRICK_NOTE_DROP
        yield _note_at("last trick", middle.x + _TRICK_NOTE_SHIFT, middle.y + drop)


def _upcard(upcard: Card, seating: Seating, captions: bool, is_face_up: bool) -> Iterator[str]:
    """A card that has been turned down is still shown, since everybody saw it, but it is faded."""
    middle = seating.middle
    yield card_at(upcard, middle.x, middle.y - _UPCARD_LIFT, captions, faded=not is_face_up)
    if captions:
        note = "up-card" if is_face_up else "turned down"
        yield _note_at(note, middle.x, middle.y + _UPCARD_NOTE_DROP)


def _note_at(note: str, x: float, y: float) -> str:
    return text_at(note, x, y, _NOTE_SIZE, CHALK)
