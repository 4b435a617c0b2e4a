"""Where each seat's cards lie in the picture. The table grows with the seats and the holdings."""

from math import ceil
from typing import NamedTuple

from .._rules.form import Form
from .card_picture import CARD_HEIGHT, CARD_WIDTH

# These are the distances from one card to the next, in pixels like every length here.
_FANNED = 24  # when they overlap, so that each shows only its corner
_SPREAD = CARD_WIDTH + 4  # when they lie side by side
_ROW_STEP = 42  # from one row of a holding to the next

# A holding at the side of the table is laid in rows of so many cards at most.
_SHORT_ROW = 6
_LONG_ROW = 8  # for holdings that are more than one short row

_LEAST_HEIGHT = 450
_MIDDLE_WIDTH = 224  # what the table has beside the holdings at its sides
_ENDS_HEIGHT = 240  # what it has above and below them
_LABEL_ROOM = 60  # the height of a name and a note
_END_INSET = 78  # from the top or bottom edge to the middle of the holding there
_END_MARGINS = 80  # the width that such a holding leaves free
_SIDE_INSET = 14  # from the left or right edge to the holdings there
_CROWDED_LIFT = 18  # two holdings at one side are raised, to make room for the lower one's label

# These are the distances from the middle of a card to the baseline of its seat's name.
_LABEL_ABOVE = 62
_LABEL_BELOW = 53

# These are how far above or below the middle of the table a card is played.
_REACH = 38
_CROWDED_REACH = 60  # for a seat at the top or bottom, to clear the cards from the corners


class Point(NamedTuple):
    x: float
    y: float


class _Direction(NamedTuple):
    """The way from the middle of the table to a seat."""

    across: int  # -1 to the left, 1 to the right, or 0
    down: int  # -1 to the top, 1 to the bottom, or 0

    @property
    def is_to_a_side(self) -> bool:
        return self.across != 0


_BOTTOM = _Direction(across=0, down=1)
_LOWER_LEFT = _Direction(across=-1, down=1)
_LEFT = _Direction(across=-1, down=0)
_UPPER_LEFT = _Direction(across=-1, down=-1)
_TOP = _Direction(across=0, down=-1)
_UPPER_RIGHT = _Direction(across=1, down=-1)
_RIGHT = _Direction(across=1, down=0)
_LOWER_RIGHT = _Direction(across=1, down=1)

_CLOCKWISE = {  # by the number of players
    2: (_BOTTOM, _TOP),
    3: (_BOTTOM, _LEFT, _RIGHT),
    4: (_BOTTOM, _LEFT, _TOP, _RIGHT),
    5: (_BOTTOM, _LOWER_LEFT, _UPPER_LEFT, _UPPER_RIGHT, _LOWER_RIGHT),
    6: (_BOTTOM, _LOWER_LEFT, _UPPER_LEFT, _TOP, _UPPER_RIGHT, _LOWER_RIGHT),
}


def _largest_holding(form: Form) -> int:
    """A seat has the most cards when it has been handed some, and has yet to discard."""
    picked_up = 1 if form.has_upcard else 0
    return form.tricks + max(form.most_gifts, picked_up, form.rules.widow)


class Seating:
    """It depends on the rules alone, so that nothing jumps about during a game."""

    def __init__(self, form: Form, bottom_seat: int) -> None:
        clockwise = _CLOCKWISE[form.players]
        self._directions = [clockwise[(seat - bottom_seat) % form.players] for seat in form.seats]
        self.is_crowded = _UPPER_LEFT in clockwise  # two seats share each side of the table

        # This is the room for one holding at a side, with its label.
        most_cards = _largest_holding(form)
        self._longest_row = _SHORT_ROW if most_cards <= _SHORT_ROW else _LONG_ROW
        most_rows = max(self._row_count(seat, most_cards) for seat in form.seats)
        self._side_width = CARD_WIDTH + _FANNED * (self._longest_row - 1)
        self._side_height = CARD_HEIGHT + _ROW_STEP * (most_rows - 1) + _LABEL_ROOM

        width_for_sides = 2 * self._side_width + _MIDDLE_WIDTH
        width_for_ends = _FANNED * most_cards + _END_MARGINS
        seats_at_a_side = 2 if self.is_crowded else 1
        self.width = max(width_for_sides, width_for_ends)
        self.height = max(_LEAST_HEIGHT, _ENDS_HEIGHT + seats_at_a_side * self._side_height)
        self.middle = Point(self.width / 2, self.height / 2)

    def cards(self, seat: int, count: int) -> list[Point]:
        """The middle of each card of a holding."""
        middle = self._middle_of_holding(seat)
        rows = self._row_count(seat, count)
        columns = ceil(count / rows)
        step = self._card_step(seat, count)
        points = []
        for number in range(count):
            row, column = divmod(number, columns)
            x = middle.x + step * _from_the_middle(column, columns)
            y = middle.y + _ROW_STEP * _from_the_middle(row, rows)
            points.append(Point(x, y))
        return points

    def label(self, seat: int, count: int) -> Point:
        """Where a seat's name goes: under its holding, or over it at the top of the table."""
        middle = self._middle_of_holding(seat)
        if self._directions[seat] == _TOP:
            return Point(middle.x, middle.y - _LABEL_ABOVE)
        rows = self._row_count(seat, count)
        last_row_y = middle.y + _ROW_STEP * _from_the_middle(rows - 1, rows)
        return Point(middle.x, last_row_y + _LABEL_BELOW)

    def played(self, seat: int) -> Point:
        """The middle of the card that a seat has put on the trick."""
        direction = self._directions[seat]
        reach = _REACH
        if self.is_crowded and not direction.is_to_a_side:
            reach = _CROWDED_REACH
        x = self.middle.x + direction.across * _SPREAD
        y = self.middle.y + direction.down * reach
        return Point(x, y)

    def _middle_of_holding(self, seat: int) -> Point:
        direction = self._directions[seat]
        if not direction.is_to_a_side:
            to_the_end = self.height / 2 - _END_INSET
            return Point(self.middle.x, self.middle.y + direction.down * to_the_end)
        to_the_side = self.width / 2 - self._side_width / 2 - _SIDE_INSET
        x = self.middle.x + direction.across * to_the_side
        y = self.middle.y + direction.down * self._side_height / 2
        if self.is_crowded:
            y -= _CROWDED_LIFT
        return Point(x, y)

    def _row_count(self, seat: int, count: int) -> int:
        """Only a holding at a side is ever laid in several rows."""
        if self._directions[seat].is_to_a_side:
            return max(1, ceil(count / self._longest_row))
        return 1

    def _card_step(self, seat: int, count: int) -> int:
        """At the top or bottom, a holding is spread as far as the table allows."""
        if self._directions[seat].is_to_a_side:
            return _FANNED
        room_for_each = (self.width - _END_MARGINS) // max(count, 1)
        return min(_SPREAD, room_for_each)


def _from_the_middle(index: int, count: int) -> float:
    """How many steps one of so many things in a line is past the middle of that line."""
    return index - (count - 1) / 2
