"""The list of names for euchre_night.py, as somebody typed it or a spreadsheet saved it."""

import csv
import io
import re
import string
from collections.abc import Iterator
from pathlib import Path

from cells import Grid, find_grid, name_key, read_text, tidy

# The headings of the columns that make up a name, in the order in which they are joined.
_FIRST = re.compile(r"(first|given|fore)(names?)?")
_WHOLE = re.compile(r"(full|player|players)?names?|players?|pairs?")
_LAST = re.compile(r"last(names?)?|(family|sur)names?")
_PARTS = _FIRST, _WHOLE, _LAST

_SOMEBODY_ELSE = re.compile(r"partner|teammate|player\d|name\d")


def read_names(path: Path) -> tuple[list[str], bool]:
    """Everybody's name, and whether they come in fixed pairs, as "Ann & Bob" on each line."""
    text = read_text(path)
    grid = find_grid(text, _is_header)
    if grid and len(_filled(grid.rows[grid.top])) > 1:
        entries = _table_entries(grid)
    else:
        entries = _list_entries(text, grid)
    names: dict[str, str] = {}
    sizes: list[int] = []
    for line, entry in entries:
        if _is_divider(entry):
            continue
        together = re.split(r"(?i) ?& ?| and ", entry)
        sizes.append(len(together))
        if sizes[-1] != sizes[0] or sizes[-1] > 2 or not all(together):
            raise ValueError(f"line {line}: give every line one name, or else two, as Ann & Bob")
        for name in together:
            if name_key(name) in names:
                raise ValueError(f"line {line}: {name} is there twice, so add an initial to one")
            names[name_key(name)] = name
    if not names:
        raise ValueError(f"there are no names in {path}")
    return list(names.values()), 2 in sizes


def _is_divider(entry: str) -> bool:
    """Whether a line is blank, or only divides the list."""
    return not entry.strip(string.punctuation + " ")


def _heading(cell: str) -> str:
    """Digits are kept because Player 1 may be a name, and separators because they part headings."""
    return re.sub(r"[^\w,;\t|]|_", "", cell.strip().lower())


def _filled(row: list[str]) -> list[str]:
    return [cell for cell in row if tidy(cell)]


def _name_columns(row: list[str]) -> list[int]:
    headings = list(map(_heading, row))
    return [at for part in _PARTS for at, text in enumerate(headings) if part.fullmatch(text)]


def _is_header(row: list[str]) -> bool:
    """Last with no First beside it is a heading only by itself, since it may be a surname."""
    if len(_filled(row)) == 1:
        return bool(_name_columns(row))
    return any(_FIRST.fullmatch(text) or _WHOLE.fullmatch(text) for text in map(_heading, row))


def _table_entries(grid: Grid) -> Iterator[tuple[int, str]]:
    """Each line's number and name. A title and other columns, such as Phone, are passed over."""
    header = grid.rows[grid.top]
    columns = _name_columns(header)
    _check_header(header, columns, grid.top + 1)
    for line, row in enumerate(grid.rows[grid.top :], grid.top + 1):
        if row == header or not _filled(row):
            continue
        if _filled(row[len(header) :]):
            raise ValueError(f"line {line} has more cells than there are headings")
        parts = [row[at] for at in columns if at < len(row)]
        _check_quotes(parts, line)
        if not _filled(parts):
            raise ValueError(f"line {line}: the name is missing")
        yield line, tidy(" ".join(parts))


def _check_header(header: list[str], columns: list[int], line: int) -> None:
    """Nobody may be left out or run together with somebody else because of their column."""
    headings = list(map(_heading, header))
    firsts = [at for at in columns if not _LAST.fullmatch(headings[at])]
    has_partners = any(map(_SOMEBODY_ELSE.search, headings))
    if len(firsts) > 1 or len(columns) > 2 or has_partners:
        raise ValueError(
            f"line {line}: more than one column has names. Keep Name, or First and Last, "
            "and write a pair in one cell, as Ann & Bob"
        )


def _list_entries(text: str, grid: Grid | None) -> Iterator[tuple[int, str]]:
    """Each line's number and name, in a file of one column, which need not have a heading."""
    try:
        rows = list(csv.reader(io.StringIO(text, None), delimiter=grid.separator if grid else ","))
    except csv.Error as error:
        raise ValueError(f"the names cannot be read as CSV: {error}") from None
    for line, row in enumerate(rows, 1):
        name = _only_name(row, line)
        if name == "sep=":  # This line tells Excel which separator the file has.
            continue
        if grid and name and line <= grid.top:
            raise ValueError(
                f"line {line} is above the heading in line {grid.top + 1}: "
                "delete it, or move it beneath if it is a name"
            )
        if not _is_header([name]):
            yield line, name


def _only_name(row: list[str], line: int) -> str:
    """The name on a line that should hold nothing else."""
    _check_quotes(row, line)
    cells = _filled([part for cell in row for part in cell.split(";")])
    # A space after the comma shows that somebody typed it as a part of the name, as in Smith, Cy.
    is_typed = cells == _filled(row) and all(re.fullmatch(' [^"]+', cell) for cell in cells[1:])
    if len(cells) > 1 and not is_typed:
        raise ValueError(
            f"line {line} has {len(cells)} cells: keep only the name, "
            "or begin the file with headings, such as First,Last or Name,Phone"
        )
    return tidy(",".join(cells))


def _check_quotes(cells: list[str], line: int) -> None:
    """A quotation mark that is left open would make one name of all the lines after it."""
    if any("\n" in cell.strip() for cell in cells):
        raise ValueError(f"line {line}: a name runs over two lines, or its quotes are not closed")
