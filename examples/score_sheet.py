"""The score sheet of euchre_night.py, which a spreadsheet may have saved."""

import csv
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cells import Grid, find_grid, name_as_text, name_in, name_key, read_text, tidy, without_formula

from euchre.tournament import Round

SEATS = "North", "East", "South", "West"
SCORES = "North-South score", "East-West score"
HEADER = "Round", "Table", "North", "South", "East", "West", *SCORES

_BYES = "bye", "byes", "out", "sitout", "sitsout", "sittingout"  # in place of a table's number


class Game(NamedTuple):
    """A row of the sheet: a table, or else some people who sit out."""

    row: int
    round: int
    table: str
    people: tuple[int, ...]  # by seat
    scores: tuple[int, int] | None
    is_bye: bool

    def error(self, cause: str) -> ValueError:
        return ValueError(f"row {self.row}: {cause}")


def _heading(cell: str) -> str:
    return re.sub("[^a-z]", "", cell.lower())


def _is_header(row: list[str]) -> bool:
    return set(map(_heading, HEADER)) <= set(map(_heading, row))


class Sheet:
    """A score sheet. It keeps every cell that it has read, so that saving loses nothing."""

    def __init__(self, names: Iterable[str] = (), path: Path | None = None) -> None:
        """People are numbered in the order of `names`, and then as the sheet brings them up."""
        self.names = list(names)
        self.games: list[Game] = []
        self._numbers = {name_key(name): person for person, name in enumerate(self.names)}
        self._separator, self._rows, top = _read_grid(path) if path else Grid(",", [[*HEADER]], 0)
        header = list(map(_heading, self._rows[top]))
        if twice := [name for name in HEADER if header.count(_heading(name)) > 1]:
            raise ValueError(f"row {top + 1}: there are two columns named {twice[0]}")
        self._columns = {name: header.index(_heading(name)) for name in HEADER}
        seated: dict[tuple[int, int], int] = {}  # the row of each person in each round
        for number, row in enumerate(self._rows[top + 1 :], top + 2):
            cells = {name: tidy("".join(row[at : at + 1])) for name, at in self._columns.items()}
            is_note = not any(cells[column] for column in HEADER[1:])
            if is_note or list(map(_heading, row)) == header:
                continue
            try:
                self.games.append(game := self._game(number, cells))
            except ValueError as error:
                raise ValueError(f"row {number}: {error}") from None
            for person in game.people:
                if (game.round, person) in seated:
                    where = f"round {game.round}, in row {seated[game.round, person]}"
                    raise game.error(f"{self.names[person]} is already in {where}")
                seated[game.round, person] = number
            self._keep_names_as_text(row)
        if path and not self.games:
            raise ValueError(f"{path} has no games beneath its headings")

    def person(self, name: str) -> int:
        """Somebody's number. A name that is new is a newcomer's, so anybody may stand in."""
        name = name_in(name)
        if (person := self._numbers.setdefault(name_key(name), len(self.names))) == len(self.names):
            self.names.append(name)
        return person

    def _keep_names_as_text(self, row: list[str]) -> None:
        """Some spreadsheets drop the apostrophe, and nobody types one for a substitute."""
        columns = [self._columns[seat] for seat in SEATS]
        for at, cell in enumerate(row):
            if at in columns and cell.strip("- ") and not cell.startswith("'"):
                row[at] = name_as_text(cell)

    def _game(self, row: int, cells: dict[str, str]) -> Game:
        number, is_bye = _number(cells, "Round"), _heading(cells["Table"]) in _BYES
        if not is_bye and (empty := [seat for seat in SEATS if not cells[seat].strip("-")]):
            raise ValueError(f"the name of {empty[0]} is missing")
        people = tuple(self.person(cells[seat]) for seat in SEATS if cells[seat].strip("-"))
        if not any(cells[column].strip("-0" if is_bye else "") for column in SCORES):
            return Game(row, number, cells["Table"], people, None, is_bye)
        if is_bye:
            raise ValueError("a bye has no score, since it neither helps nor harms: clear it")
        scores = _number(cells, SCORES[0]), _number(cells, SCORES[1])
        return Game(row, number, cells["Table"], people, scores, is_bye)

    def rounds(self) -> list[tuple[Round, list[tuple[int, int] | None]]]:
        """Each round in order, with the scores of its tables."""
        found = []
        for number in sorted({game.round for game in self.games}):
            rows = [game for game in self.games if game.round == number]
            tables = [game for game in rows if not game.is_bye]
            # The sheet may have been sorted. The shorter number goes first, so that 9 precedes 10.
            tables.sort(key=lambda game: (len(game.table), game.table))
            byes = [person for game in rows if game.is_bye for person in game.people]
            found.append((Round([t.people for t in tables], byes), [t.scores for t in tables]))
        return found

    def drop_from(self, first: int) -> None:
        """Take out a round and all those after it, if none of their games has been played."""
        dropped = [game for game in self.games if game.round >= first]
        if played := next((game for game in dropped if game.scores), None):
            raise played.error(f"round {played.round} has scores, so it cannot be drawn again")
        rows = {game.row for game in dropped}
        self._rows = [row for number, row in enumerate(self._rows, 1) if number not in rows]
        self.games = [game for game in self.games if game.round < first]

    def add(self, number: int, one: Round) -> None:
        groups: list[tuple[object, Sequence[int]]] = list(enumerate(one.tables, 1))
        for table, people in groups + [("Bye", [person]) for person in one.byes]:
            names = [name_as_text(self.names[person]) for person in people]
            cells = {"Round": str(number), "Table": str(table)}
            cells |= zip(SEATS, names, strict=False)
            self._rows.append(row := [""] * (max(self._columns.values()) + 1))
            for name, cell in cells.items():
                row[self._columns[name]] = cell

    def save(self, path: Path) -> None:
        """The file is replaced in one step, so a failure leaves the old one whole."""
        fresh = path.with_name(f"{path.name}.new")
        with fresh.open("w", newline="", encoding="utf-8-sig") as file:  # the mark is for Excel
            sheet = csv.writer(file, delimiter=self._separator, quoting=csv.QUOTE_ALL)
            sheet.writerows(map(without_formula, row) for row in self._rows if row[:1] != ["sep="])
        fresh.replace(path)


def _read_grid(path: Path) -> Grid:
    grid = find_grid(read_text(path), _is_header)
    if grid is None:
        raise ValueError(f"no row has the headings {', '.join(HEADER)}")
    return grid


def _number(cells: dict[str, str], column: str) -> int:
    with suppress(ValueError):
        # With three digits after it, a point or a comma may mark thousands.
        digits = re.sub(r"[.,]\d{3}$", "?", cells[column]).replace(",", ".").lstrip("'")
        number = float(digits.replace("\N{MINUS SIGN}", "-"))
        if number.is_integer() and abs(number) < 10**9:
            return int(number)
    found = f"'{cells[column][:30]}', which is not a whole number" if cells[column] else ""
    raise ValueError(f"the {column} is {found or 'missing'}")
