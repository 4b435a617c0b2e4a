"""From a file, however it was saved, to the reader for its format."""

import codecs
import os
import re
from typing import IO

from .. import ParseError
from .._base.arguments import LONGEST_TEXT, wrong_type
from .._base.json_reading import parse_json
from ._egn.reading import read_egn
from ._record import Record, Unreadable
from ._trickster.pbn import is_pbn
from ._trickster.reading import read_logs

LARGEST = 16 * 2**20  # bytes or characters
MOST_PARTS = 1_000_000  # lines, and brackets: many small parts cost more than their size

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_OPENING_BRACE = re.compile(r'^[^\S\n]*+\{|\{(?=\s*+")', re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def load(path_or_file: str | os.PathLike[str] | IO[str] | IO[bytes]) -> Record:
    """Read a record from a path or an open file. The format is told from the content.

    >>> import io
    >>> load(io.StringIO(dumps(new_hand(seed=1))))
    <Record title='' hands=1>
    """
    if isinstance(path_or_file, str) and (
        len(path_or_file) > LONGEST_TEXT or re.search(r'\n|^\s*\{"', path_or_file)
    ):
        raise ParseError("this looks like a record, not the path of one: use loads for text")
    if isinstance(path_or_file, str | os.PathLike):
        with open(path_or_file, "rb") as file:
            return load(file)
    if not hasattr(path_or_file, "read"):
        raise wrong_type("path_or_file", "a path or an open file", path_or_file)
    try:
        return loads(path_or_file.read(LARGEST + 1))
    except UnicodeError as error:
        raise ParseError(f"{error}: pass the path, or open the file in binary mode") from None


def loads(text: str | bytes) -> Record:
    """Read a record from text, or from bytes in UTF-8, UTF-16, UTF-32 or Windows-1252.

    >>> loads("a shopping list")
    Traceback (most recent call last):
    euchre.ParseError: this is not a record: no line opens with '{', as Euchre Game Notation does, or with '[Event', as a Trickster log does
    """  # noqa: E501
    if not isinstance(text, str | bytes):
        raise wrong_type("a record", "text or bytes", text)
    if len(text) > LARGEST:
        raise ParseError(f"the record is over the limit of {LARGEST // 2**20} MiB")
    if isinstance(text, bytes):
        text = _decoded(text)
    # Joined files have a byte-order mark at the start of each.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\n\ufeff", "\n").lstrip("\ufeff")

    if max(text.count("\n"), text.count("[") + text.count("{")) > MOST_PARTS:
        raise ParseError(f"the record is over the limit of {MOST_PARTS:,} lines or brackets")
    if _CONTROL.search(text.rstrip("\0")):
        raise Unreadable(
            "this is binary data, perhaps the packed .egnb form of Euchre Game Notation: "
            "convert it to .egn first"
        )
    if is_pbn(text):
        return read_logs(text)
    if brace := _OPENING_BRACE.search(text):
        document, end = parse_json(text, brace.end() - 1)
        record = read_egn(document)
        if _OPENING_BRACE.search(text[end:]):
            raise Unreadable("the file holds more than one game: save each in a file of its own")
        return record
    if not text.strip():
        raise ParseError("the record is empty")
    raise ParseError(
        "this is not a record: no line opens with '{', as Euchre Game Notation does, "
        "or with '[Event', as a Trickster log does"
    )


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if encoding is None:  # without a mark, UTF-16 shows by a zero in most of its pairs of bytes
        big, little = (2 * data[i:256:2].count(0) > len(data[:256]) // 2 for i in (0, 1))
        encoding = None if big == little else "utf-16-be" if big else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        # After plain ASCII, a last odd byte is likelier a letter of Windows-1252.
        if error.end == len(data) and (encoding or not data[: error.start].isascii()):
            raise ParseError(f"byte {error.start}: the file is cut short in a character") from None
        if encoding:
            raise ParseError(f"byte {error.start}: the file is not valid {encoding}") from None
        return data.decode("cp1252", errors="replace")
