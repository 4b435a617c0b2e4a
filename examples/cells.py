"""What the files of euchre_night.py share: rows of cells, and names that survive a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from euchre import ParseError
from euchre.records import decode

MEBIBYTE = 2**20
LARGEST_FILE = 4 * MEBIBYTE
SEPARATORS = ",", ";", "\t", "|"

# A spreadsheet runs a cell as a formula, or turns it into a number, a date or a truth value, unless
# an apostrophe comes first. Dates are spelt in every language, so any digit is taken as a risk.
_FORMULA = re.compile(r"\s*[=+\-@]")
_VALUE = re.compile(r"\d|^\s*(true|false)\s*$", re.IGNORECASE)

_NEGATIVE_NUMBER = re.compile(r"-[\d.,]*")
_WHOLE_NUMBER = re.compile(r"0*(?P<digits>0|[1-9]\d*)([.,]0+)?")  # such as 7, 007 or 7.0
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


class Grid(NamedTuple):
    """The cells of a file that has headings."""

    separator: str
    rows: list[list[str]]
    top: int  # the index of the row of headings

    @property
    def header(self) -> list[str]:
        return self.rows[self.top]

    @property
    def header_number(self) -> int:
        """A spreadsheet numbers its rows from 1, so messages do too."""
        return self.top + 1

    def body(self) -> Iterator[tuple[int, list[str]]]:
        """Each row beneath the headings, after its number."""
        return enumerate(self.rows[self.top + 1 :], start=self.header_number + 1)


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise ValueError(f"{path} is over the limit of {LARGEST_FILE // MEBIBYTE} MiB")
    try:
        return decode(data)
    except ParseError:
        raise ValueError(f"{path} is not a text file: save it as CSV in UTF-8") from None


def find_grid(text: str, is_header: Callable[[list[str]], bool]) -> Grid | None:
    """The cells, under the separator that the headings show, if any row has them."""
    for separator in SEPARATORS:
        lines = io.StringIO(text, newline=None)  # any kind of line ending will do
        try:
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue
        for index, row in enumerate(rows):
            if is_header(row):
                return Grid(separator, rows, top=index)
    return None


def tidy(cell: str) -> str:
    """A cell, single-spaced and without the control codes that would take over a terminal."""
    uncoloured = _COLOUR_CODE.sub("", cell)
    harmless = "".join(" " if _is_control_code(letter) else letter for letter in uncoloured)
    words = unicodedata.normalize("NFC", harmless).split()
    return " ".join(words)


def _is_control_code(letter: str) -> bool:
    return unicodedata.category(letter) == "Cc"


def name_key(name: str) -> str:
    """What two spellings of one name share. A spreadsheet may have made 7 or 7.0 of '007."""
    key = unicodedata.normalize("NFKC", name)
    key = key.lstrip("'").rstrip(".,").casefold()
    number = _WHOLE_NUMBER.fullmatch(key)
    return number["digits"] if number else key


def without_formula(cell: str) -> str:
    """Any cell as it is safe to save. A score under zero stays a number."""
    if _FORMULA.match(cell) and not _NEGATIVE_NUMBER.fullmatch(cell):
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
    """Whether a spreadsheet might take a name for something else."""
    return bool(_FORMULA.match(name) or _VALUE.search(name))
