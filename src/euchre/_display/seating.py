"""Where each seat's cards lie in the picture. The table grows with the seats and the holdings."""

from math import ceil
from typing import NamedTuple

from .._rules.form import Form
from .card_picture import HEIGHT, WIDTH

_FANNED, _SPREAD = 24, WIDTH + 4  # from one card to the next; the first still shows its corner
_ROW = 42  # the same from one row to the next
_LABELS = 60  # the room for a name and a note
_END = 78  # from the top or bottom edge to the middle of the holding there

# Clockwise from the bottom: left (-1), middle or right, and the same from top to bottom.
_COMPASS = {
    2: ((0, 1), (0, -1)),
    3: ((0, 1), (-1, 0), (1, 0)),
    4: ((0, 1), (-1, 0), (0, -1), (1, 0)),
    5: ((0, 1), (-1, 1), (-1, -1), (1, -1), (1, 1)),
    6: ((0, 1), (-1, 1), (-1, -1), (0, -1), (1, -1), (1, 1)),
}


class Point(NamedTuple):
    x: float
    y: float


def _largest_holding(form: Form) -> int:
    return form.tricks + max(form.most_gifts, form.has_upcard, form.rules.widow)


class Seating:
    """It depends on the rules alone, so that nothing jumps about during a game."""

    def __init__(self, form: Form, bottom: int) -> None:
        self._compass = [_COMPASS[form.players][(s - bottom) % form.players] for s in form.seats]
        most = _largest_holding(form)
        self.is_crowded = form.players > 4
        self._per_row = 6 if most <= 6 else 8
        self._side_width = WIDTH + _FANNED * (self._per_row - 1)
        rows = ceil(most / self._per_row) if form.players > 2 else 1
        self._side_height = HEIGHT + _ROW * (rows - 1) + _LABELS
        self.width = max(2 * self._side_width + 224, _FANNED * most + 80)
        self.height = max(450, 240 + self._side_height * (1 + self.is_crowded))
        self.middle = Point(self.width / 2, self.height / 2)

    def _holding(self, seat: int) -> Point:
        across, down = self._compass[seat]
        if not across:
            return Point(self.middle.x, self.middle.y + down * (self.middle.y - _END))
        x = self.middle.x + across * (self.middle.x - self._side_width / 2 - 14)
        return Point(x, self.middle.y + down * self._side_height / 2 - 18 * self.is_crowded)

    def _rows(self, seat: int, count: int) -> int:
        return max(1, ceil(count / self._per_row)) if self._compass[seat][0] else 1

    def cards(self, seat: int, count: int) -> list[Point]:
        """The middle of each card of a holding."""
        (x, y), rows = self._holding(seat), self._rows(seat, count)
        per_row = ceil(count / rows)
        is_at_side = self._compass[seat][0]
        step = _FANNED if is_at_side else min(_SPREAD, (self.width - 80) // max(count, 1))
        return [
            Point(x + (column - (per_row - 1) / 2) * step, y + (row - (rows - 1) / 2) * _ROW)
            for row, column in (divmod(number, per_row) for number in range(count))
        ]

    def label(self, seat: int, count: int) -> Point:
        x, y = self._holding(seat)
        if self._compass[seat] == (0, -1):
            return Point(x, y - 62)
        return Point(x, y + 53 + (self._rows(seat, count) - 1) * _ROW / 2)

    def played(self, seat: int) -> Point:
        across, down = self._compass[seat]
        reach = 60 if self.is_crowded and not across else 38
        return Point(self.middle.x + across * _SPREAD, self.middle.y + down * reach)
