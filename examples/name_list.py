"""The list of names for euchre_night.py, as somebody typed it or a spreadsheet saved it."""

import csv
import io
import re
import string
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cells import Grid, find_grid, name_key, read_text, tidy

# The headings of the columns that make up a name, in the order in which they are joined.
_FIRST = re.compile(r"(first|given|fore)(names?)?")
_WHOLE = re.compile(r"(full|player|players)?names?|players?|pairs?")
_LAST = re.compile(r"last(names?)?|(family|sur)names?")
_PARTS = _FIRST, _WHOLE, _LAST
_SOMEBODY_ELSE = re.compile(r"partner|teammate|player\d|name\d")  # a column for a second person

_AND = re.compile(r" ?& ?| and ", re.IGNORECASE)  # between the two names of a pair
_AFTER_A_TYPED_COMMA = re.compile(' [^"]+')


class NameList(NamedTuple):
    names: list[str]
    in_pairs: bool  # if so, each two names in turn are partners all night


class _Entry(NamedTuple):
    """What one line of the file says: a name, or a pair of them."""

    line: int
    text: str


def read_names(path: Path) -> NameList:
    """Everybody's name, and whether they come in fixed pairs, as "Ann & Bob" on each line."""
    names: dict[str, str] = {}  # each under its key
    names_a_line = None  # the first line decides it
    for line, text in _entries(read_text(path)):
        if _is_divider(text):
            continue
        together = _AND.split(text)
        if names_a_line is None:
            names_a_line = len(together)
        if len(together) != names_a_line or len(together) > 2 or "" in together:
            raise ValueError(f"line {line}: give every line one name, or else two, as Ann & Bob")
        for name in together:
            key = name_key(name)
            if key in names:
                raise ValueError(f"line {line}: {name} is there twice, so add an initial to one")
            names[key] = name
    if not names:
        raise ValueError(f"there are no names in {path}")
    return NameList(list(names.values()), in_pairs=names_a_line == 2)


def _entries(text: str) -> Iterator[_Entry]:
    """A file with several headings is a table. Any other is a plain list."""
    grid = find_grid(text, _is_header)
    if grid and len(_filled(grid.header)) > 1:
        return _table_entries(grid)
    return _list_entries(text, grid)


def _is_divider(text: str) -> bool:
    """Whether a line is blank, or only divides the list."""
    return not text.strip(string.punctuation + " ")


def _headings(row: list[str]) -> list[str]:
    """The cells of a row as they are compared with headings: in small letters, with no spaces.

    Digits are kept because Player 1 may be a name, and separators because they part headings.
    """
    return [re.sub(r"[^\w,;\t|]|_", "", cell.strip().lower()) for cell in row]


def _filled(row: list[str]) -> list[str]:
    """The cells that are not blank."""
    return [cell for cell in row if tidy(cell)]


def _name_columns(header: list[str]) -> list[int]:
    """The columns that make up a name, in the order in which they are joined."""
    headings = _headings(header)
    columns = []
    for part in _PARTS:
        columns += [column for column, heading in enumerate(headings) if part.fullmatch(heading)]
    return columns


def _is_header(row: list[str]) -> bool:
    """Last with no First beside it is a heading only by itself, since it may be a surname."""
    if len(_filled(row)) == 1:
        return bool(_name_columns(row))
    return any(_FIRST.fullmatch(heading) or _WHOLE.fullmatch(heading) for heading in _headings(row))


def _table_entries(grid: Grid) -> Iterator[_Entry]:
    """The names in a table. A title and other columns, such as Phone, are passed over."""
    header = grid.header
    columns = _name_columns(header)
    _check_header(header, columns, grid.header_number)
    for line, row in grid.body():
        if row == header or not _filled(row):
            continue
        if _filled(row[len(header) :]):
            raise ValueError(f"line {line} has more cells than there are headings")
        parts = [row[column] for column in columns if column < len(row)]
        _check_quotes(parts, line)
        if not _filled(parts):
            raise ValueError(f"line {line}: the name is missing")
        yield _Entry(line, tidy(" ".join(parts)))


def _check_header(header: list[str], columns: list[int], line: int) -> None:
    """Nobody may be left out or run together with somebody else because of their column."""
    headings = _headings(header)
    first_or_whole = [column for column in columns if not _LAST.fullmatch(headings[column])]
    has_partners = any(_SOMEBODY_ELSE.search(heading) for heading in headings)
    if len(first_or_whole) > 1 or len(columns) > 2 or has_partners:
        raise ValueError(
            f"line {line}: more than one column has names. Keep Name, or First and Last, "
            "and write a pair in one cell, as Ann & Bob"
        )


def _list_entries(text: str, grid: Grid | None) -> Iterator[_Entry]:
    """The names in a file of one column. It has a grid only if it has a heading."""
    separator = grid.separator if grid else ","
    lines = io.StringIO(text, newline=None)
    try:
        rows = list(csv.reader(lines, delimiter=separator))
    except csv.Error as error:
        raise ValueError(f"the names cannot be read as CSV: {error}") from None
    for line, row in enumerate(rows, 1):
        name = _only_name(row, line)
        if name == "sep=":  # This line tells Excel which separator the file has.
            continue
        if grid and name and line < grid.header_number:
            raise ValueError(
                f"line {line} is above the heading in line {grid.header_number}: "
                "delete it, or move it beneath if it is a name"
            )
        if not _is_header([name]):
            yield _Entry(line, name)


def _only_name(row: list[str], line: int) -> str:
    """The name on a line that should hold nothing else."""
    _check_quotes(row, line)
    cells = []
    for cell in row:  # with no heading to show it, the separator may be a semicolon
        cells += _filled(cell.split(";"))
    if len(cells) > 1 and not _is_one_typed_name(cells, row):
        raise ValueError(
            f"line {line} has {len(cells)} cells: keep only the name, "
            "or begin the file with headings, such as First,Last or Name,Phone"
        )
    return tidy(",".join(cells))


def _is_one_typed_name(cells: list[str], row: list[str]) -> bool:
    """A space after a comma shows that somebody typed it as a part of the name, as in Smith, Cy."""
    has_semicolons = cells != _filled(row)
    if has_semicolons:
        return False
    return all(_AFTER_A_TYPED_COMMA.fullmatch(cell) for cell in cells[1:])


def _check_quotes(cells: list[str], line: int) -> None:
    """A quotation mark that is left open would make one name of all the lines after it."""
    if any("\n" in cell.strip() for cell in cells):
        raise ValueError(f"line {line}: a name runs over two lines, or its quotes are not closed")
