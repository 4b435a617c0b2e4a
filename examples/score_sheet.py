"""The score sheet of euchre_night.py, which a spreadsheet may have saved."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cells import Grid, find_grid, name_as_text, name_in, name_key, read_text, tidy, without_formula

from euchre.tournament import Round

SEATS = "North", "East", "South", "West"
SCORES = "North-South score", "East-West score"
HEADER = "Round", "Table", "North", "South", "East", "West", *SCORES

_BYES = "bye", "byes", "out", "sitout", "sitsout", "sittingout"  # in place of a table's number
_TOO_LARGE = 10**9  # for a score or the number of a round
_LONGEST_QUOTE = 30  # the letters of a faulty cell that a message repeats


class GameRow(NamedTuple):
    """A row of the sheet: a game at one table, or else some people who sit out."""

    row: int  # as a spreadsheet numbers it, from 1
    round: int
    table: str
    people: tuple[int, ...]  # by seat
    scores: tuple[int, int] | None
    is_bye: bool

    def error(self, cause: str) -> ValueError:
        return ValueError(f"row {self.row}: {cause}")


class ScoredRound(NamedTuple):
    seating: Round
    scores: list[tuple[int, int] | None]  # by table, with None for a game that is not yet played


class Sheet:
    """A score sheet. It keeps every cell that it has read, so that saving loses nothing."""

    def __init__(self, names: Iterable[str] = (), path: Path | None = None) -> None:
        """People are numbered in the order of `names`, and then as the sheet brings them up."""
        self.names = list(names)
        self.games: list[GameRow] = []
        self._people = {name_key(name): person for person, name in enumerate(self.names)}

        grid = _read_grid(path) if path else Grid(",", rows=[list(HEADER)], top=0)
        self._separator = grid.separator
        self._rows = grid.rows
        self._columns = _find_columns(grid)
        self._read_games(grid)
        if path and not self.games:
            raise ValueError(f"{path} has no games beneath its headings")

    def _read_games(self, grid: Grid) -> None:
        """Notes, blank rows and repeats of the headings are passed over."""
        seated: dict[tuple[int, int], int] = {}  # by round and person, the row that has them
        for row_number, row in grid.body():
            cells = self._cells_of(row)
            is_note = not any(cells[column] for column in HEADER if column != "Round")
            if is_note or _headings(row) == _headings(grid.header):
                continue
            try:
                game = self._game(row_number, cells)
            except ValueError as error:
                raise ValueError(f"row {row_number}: {error}") from None
            self._seat_once(game, seated)
            self.games.append(game)
            self._keep_names_as_text(row)

    def _cells_of(self, row: list[str]) -> dict[str, str]:
        """The cell under each heading. A row may stop short of the last ones."""
        cells = {}
        for column, index in self._columns.items():
            cells[column] = tidy(row[index]) if index < len(row) else ""
        return cells

    def _game(self, row_number: int, cells: dict[str, str]) -> GameRow:
        round_number = _number(cells, "Round")
        is_bye = _heading(cells["Table"]) in _BYES
        people = []
        for seat in SEATS:
            if not _is_nobody(cells[seat]):
                people.append(self.person(cells[seat]))
            elif not is_bye:
                raise ValueError(f"the name of {seat} is missing")
        scores = _scores(cells, is_bye)
        return GameRow(row_number, round_number, cells["Table"], tuple(people), scores, is_bye)

    def _seat_once(self, game: GameRow, seated: dict[tuple[int, int], int]) -> None:
        """Note the people of a row in `seated`, and refuse anybody who is in its round already."""
        for person in game.people:
            if (game.round, person) in seated:
                where = f"round {game.round}, in row {seated[game.round, person]}"
                raise game.error(f"{self.names[person]} is already in {where}")
            seated[game.round, person] = game.row

    def _keep_names_as_text(self, row: list[str]) -> None:
        """Some spreadsheets drop the apostrophe, and nobody types one for a substitute."""
        name_indexes = [self._columns[seat] for seat in SEATS]
        for index, cell in enumerate(row):
            is_a_name = index in name_indexes and not _is_nobody(cell)
            if is_a_name and not cell.startswith("'"):
                row[index] = name_as_text(cell)

    def person(self, cell: str) -> int:
        """Somebody's number. A name that is new is a newcomer's, so anybody may stand in."""
        name = name_in(cell)
        key = name_key(name)
        if key not in self._people:
            self._people[key] = len(self.names)
            self.names.append(name)
        return self._people[key]

    def rounds(self) -> list[ScoredRound]:
        """Each round in order, with the scores of its tables."""
        numbers = sorted({game.round for game in self.games})
        return [self._round(number) for number in numbers]

    def _round(self, number: int) -> ScoredRound:
        tables = []
        byes: list[int] = []
        for game in self.games:
            if game.round != number:
                continue
            if game.is_bye:
                byes += game.people
            else:
                tables.append(game)
        # The sheet may have been sorted. The shorter number goes first, so that 9 precedes 10.
        tables.sort(key=lambda game: (len(game.table), game.table))
        seating = Round([game.people for game in tables], byes)
        return ScoredRound(seating, [game.scores for game in tables])

    def drop_from(self, first: int) -> None:
        """Take out a round and all those after it, if none of their games has been played."""
        dropped = [game for game in self.games if game.round >= first]
        for game in dropped:
            if game.scores:
                raise game.error(f"round {game.round} has scores, so it cannot be drawn again")
        dropped_rows = {game.row for game in dropped}
        self._rows = [row for number, row in enumerate(self._rows, 1) if number not in dropped_rows]
        self.games = [game for game in self.games if game.round < first]

    def add(self, round_number: int, seating: Round) -> None:
        """Add a row for each table of a round, and one for each person who sits it out."""
        for table, people in enumerate(seating.tables, 1):
            self._add_row(round_number, str(table), people)
        for person in seating.byes:
            self._add_row(round_number, "Bye", [person])

    def _add_row(self, round_number: int, table: str, people: Sequence[int]) -> None:
        width = max(self._columns.values()) + 1
        row = [""] * width
        row[self._columns["Round"]] = str(round_number)
        row[self._columns["Table"]] = table
        for seat, person in zip(SEATS, people, strict=False):  # a bye fills only the first seat
            row[self._columns[seat]] = name_as_text(self.names[person])
        self._rows.append(row)

    def save(self, path: Path) -> None:
        """The file is replaced in one step, so a failure leaves the old one whole."""
        fresh = path.with_name(f"{path.name}.new")
        with fresh.open("w", newline="", encoding="utf-8-sig") as file:  # the mark is for Excel
            writer = csv.writer(file, delimiter=self._separator, quoting=csv.QUOTE_ALL)
            for row in self._rows:
                if row and row[0] == "sep=":  # Excel's note of the separator is no row of cells
                    continue
                writer.writerow([without_formula(cell) for cell in row])
        fresh.replace(path)


def _read_grid(path: Path) -> Grid:
    grid = find_grid(read_text(path), _is_header)
    if grid is None:
        raise ValueError(f"no row has the headings {', '.join(HEADER)}")
    return grid


def _heading(cell: str) -> str:
    """Only the letters of a heading count, in either case."""
    return re.sub("[^a-z]", "", cell.lower())


def _headings(row: Iterable[str]) -> list[str]:
    return [_heading(cell) for cell in row]


def _is_header(row: list[str]) -> bool:
    return set(_headings(HEADER)) <= set(_headings(row))


def _find_columns(grid: Grid) -> dict[str, int]:
    """Where in a row each of our columns is. They may be in any order, and among others."""
    headings = _headings(grid.header)
    columns = {}
    for column in HEADER:
        heading = _heading(column)
        if headings.count(heading) > 1:
            raise ValueError(f"row {grid.header_number}: there are two columns named {column}")
        columns[column] = headings.index(heading)
    return columns


def _is_nobody(cell: str) -> bool:
    """Dashes stand for nobody. Saving puts an apostrophe before several, as before a formula."""
    return not cell.strip("'- ")


def _scores(cells: dict[str, str], is_bye: bool) -> tuple[int, int] | None:
    """The scores of a row, unless it is a bye or a game that is not yet played."""
    written = [cells[column] for column in SCORES]
    if is_bye:
        if any(score.strip("'-0") for score in written):  # a dash or a zero is as good as a blank
            raise ValueError("a bye has no score, since it neither helps nor harms: clear it")
        return None
    if not any(written):
        return None
    north_south, east_west = SCORES
    return _number(cells, north_south), _number(cells, east_west)


def _number(cells: dict[str, str], column: str) -> int:
    cell = cells[column]
    if not cell:
        raise ValueError(f"the {column} is missing")
    number = _whole_number(cell)
    if number is None:
        raise ValueError(f"the {column} is '{cell[:_LONGEST_QUOTE]}', which is not a whole number")
    return number


def _whole_number(cell: str) -> int | None:
    """The number in a cell, which a spreadsheet may have written as 7, '7, 7.0 or 7,0."""
    if re.search(r"[.,]\d{3}$", cell):  # before three digits, a point or a comma may mark thousands
        return None
    digits = cell.lstrip("'").replace(",", ".").replace("\N{MINUS SIGN}", "-")
    try:
        number = float(digits)
    except ValueError:
        return None
    if not number.is_integer() or abs(number) >= _TOO_LARGE:
        return None
    return int(number)
