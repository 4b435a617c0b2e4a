"""The files of euchre_night.py: a list of names, and a score sheet that a spreadsheet has saved."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from euchre import ParseError
from euchre.records import decode
from euchre.tournament import Round

SEATS = "North", "East", "South", "West"
SCORES = "North-South score", "East-West score"
HEADER = "Round", "Table", "North", "South", "East", "West", *SCORES
LARGEST = 4 * 2**20  # bytes

_FORMULA = "=+-@"  # a spreadsheet runs a cell that starts so, unless an apostrophe comes first


class Game(NamedTuple):
    row: int
    round: int
    people: tuple[int, ...]  # by seat
    scores: tuple[int, int] | None

    def error(self, cause: str) -> ValueError:
        return ValueError(f"row {self.row}: {cause}")


def _text(path: Path) -> str:
    with path.open("rb") as file:
        if len(data := file.read(LARGEST + 1)) > LARGEST:
            raise ValueError(f"{path} is over the limit of {LARGEST // 2**20} MiB")
    try:
        return decode(data)
    except ParseError:
        raise ValueError(f"{path} is not a text file: save it as CSV") from None


def _name(cell: str) -> str:
    """A name, single-spaced and without the control codes that would take over a terminal."""
    cell = re.sub(r"\x1b\[[0-9;]*m", "", cell)
    letters = (" " if unicodedata.category(letter) == "Cc" else letter for letter in cell)
    return " ".join(unicodedata.normalize("NFC", "".join(letters)).split())


def _key(name: str) -> str:
    """What two spellings of one name share. An apostrophe that made it text may have been lost."""
    return unicodedata.normalize("NFKC", name).lstrip("'").rstrip(".,").casefold()


def read_names(path: Path) -> list[str]:
    names: dict[str, str] = {}
    for line, name in enumerate(map(_name, _text(path).splitlines()), 1):
        if _key(name) in names:
            raise ValueError(f"line {line}: {name} is there twice, so add an initial to one")
        if name and (names or _key(name) not in ("name", "names", "player", "players")):
            names[_key(name)] = name
    return list(names.values())


def write(path: Path, rounds: Sequence[Round], names: list[str]) -> None:
    cells = ["'" * (name[0] in _FORMULA) + name for name in names]
    if path.exists():
        raise ValueError(f"{path} exists already, and may hold scores: name another file")
    with path.open("x", newline="", encoding="utf-8-sig") as file:  # the mark is for Excel
        sheet = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        sheet.writerow(HEADER)
        for number, one in enumerate(rounds, 1):
            for table, people in enumerate(one.tables, 1):
                north, east, south, west = (cells[person] for person in people)
                sheet.writerow([number, table, north, south, east, west, "", ""])


def _rows(text: str) -> list[tuple[int, dict[str, str]]]:
    """The rows beneath the header, each after its number. The header shows the separator."""

    def plain(cell: str) -> str:
        return re.sub("[^a-z]", "", cell.lower())

    for separator in ",;\t|":
        try:
            rows = list(
                csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True)
            )
        except csv.Error:
            continue
        for top, header in enumerate(list(map(plain, row)) for row in rows):
            if set(map(plain, HEADER)) <= set(header):
                if twice := [name for name in HEADER if header.count(plain(name)) > 1]:
                    raise ValueError(f"row {top + 1}: there are two columns named {twice[0]}")
                places = {name: header.index(plain(name)) for name in HEADER}
                return [
                    (
                        number,
                        {name: _name("".join(row[at : at + 1])) for name, at in places.items()},
                    )
                    for number, row in enumerate(rows[top + 1 :], top + 2)
                    if list(map(plain, row)) != header
                ]
    raise ValueError(f"no row has the headings {', '.join(HEADER)}")


def _number(cells: dict[str, str], column: str) -> int:
    with suppress(ValueError):
        # With three digits after it, a point or a comma may mark thousands.
        number = float(re.sub(r"[.,]\d{3}$", "?", cells[column]).replace(",", ".").lstrip("'"))
        if number.is_integer() and 0 <= number < 10**9:
            return int(number)
    found = f"'{cells[column][:30]}', which is not a whole number from 0" if cells[column] else ""
    raise ValueError(f"the {column} is {found or 'missing'}")


def read(path: Path) -> tuple[list[str], list[Game]]:
    """Everybody's name, and the games. The names come from the sheet, so anybody may stand in."""
    numbers: dict[str, int] = {}
    names: list[str] = []
    games: list[Game] = []
    seated: dict[tuple[int, int], int] = {}  # the row of each person in each round
    for row, cells in _rows(_text(path)):
        if not any(cells[column] for column in HEADER[1:]):  # it is empty, or a note
            continue
        try:
            number, people = _number(cells, "Round"), []
            for seat in SEATS:
                if not (name := re.sub(f"^'(?=[{re.escape(_FORMULA)}])", "", cells[seat])):
                    raise ValueError(f"the name of {seat} is missing")
                if (person := numbers.setdefault(_key(name), len(names))) == len(names):
                    names.append(name)
                if (number, person) in seated:
                    raise ValueError(
                        f"{name} already plays round {number}, in row {seated[number, person]}"
                    )
                seated[number, person] = row
                people.append(person)
            is_played = any(cells[column] for column in SCORES)
            scores = (_number(cells, SCORES[0]), _number(cells, SCORES[1])) if is_played else None
        except ValueError as error:
            raise ValueError(f"row {row}: {error}") from None
        games.append(Game(row, number, tuple(people), scores))
    if not games:
        raise ValueError(f"{path} has no games beneath its headings")
    return names, games
