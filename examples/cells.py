"""What the files of euchre_night.py share: rows of cells, and names that a spreadsheet has had."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from euchre import ParseError
from euchre.records import decode

LARGEST = 4 * 2**20  # bytes

# A spreadsheet runs a cell as a formula, or turns it into a number, a date or a truth value, unless
# an apostrophe comes first. Dates are spelt in every language, so any digit is taken as a risk.
_FORMULA = re.compile(r"\s*[=+\-@]")
_VALUE = re.compile(r"\d|^\s*(true|false)\s*$", re.IGNORECASE)


class Grid(NamedTuple):
    """The cells of a file that has headings."""

    separator: str
    rows: list[list[str]]
    top: int  # the index of the row of headings


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise ValueError(f"{path} is over the limit of {LARGEST // 2**20} MiB")
    try:
        return decode(data)
    except ParseError:
        raise ValueError(f"{path} is not a text file: save it as CSV in UTF-8") from None


def find_grid(text: str, is_header: Callable[[list[str]], bool]) -> Grid | None:
    """The cells, under the separator that the headings show, if any row has them."""
    for separator in ",;\t|":
        with suppress(csv.Error):
            lines = io.StringIO(text, None)
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
            for top, row in enumerate(rows):
                if is_header(row):
                    return Grid(separator, rows, top)
    return None


def tidy(cell: str) -> str:
    """A cell, single-spaced and without the control codes that would take over a terminal."""
    cell = re.sub(r"\x1b\[[0-9;]*m", "", cell)
    letters = (" " if unicodedata.category(letter) == "Cc" else letter for letter in cell)
    return " ".join(unicodedata.normalize("NFC", "".join(letters)).split())


def name_key(name: str) -> str:
    """What two spellings of one name share. A spreadsheet may have made 7 or 7.0 of '007."""
    key = unicodedata.normalize("NFKC", name).lstrip("'").rstrip(".,").casefold()
    if number := re.fullmatch(r"0*(0|[1-9]\d*)([.,]0+)?", key):
        return number[1]
    return key


def without_formula(cell: str) -> str:
    """Any cell as it is safe to save. A score under zero stays a number."""
    if _FORMULA.match(cell) and not re.fullmatch(r"-[\d.,]*", cell):
        return f"'{cell}"
    return cell


def name_as_text(name: str) -> str:
    """A name as a cell that a spreadsheet leaves alone."""
    return f"'{name}" if _is_at_risk(name) else name


def name_in(cell: str) -> str:
    """The name in a cell, without the apostrophe that kept it text."""
    name = tidy(cell)
    if name.startswith("'") and _is_at_risk(name[1:]):
        return name[1:]
    return name


def _is_at_risk(name: str) -> bool:
    return bool(_FORMULA.match(name) or _VALUE.search(name))
