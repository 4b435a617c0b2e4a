"""From a file, however it was saved, to the reader for its format."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from typing import IO

import chardet

from .. import ParseError, Unsupported
from .._base.arguments import LONGEST_TEXT, instance, wrong_type
from .._base.json_reading import Node, parse_json
from ._egn.binary import is_binary, unpacked_file
from ._egn.match import is_match, read_match
from ._egn.reading import read_egn
from ._record import COLOUR_CODE, HAS_COLOUR_CODES, Record
from ._trickster.pbn import is_pbn
from ._trickster.reading import read_logs

LARGEST = 16 * 2**20  # bytes or characters
MOST_PARTS = 1_000_000  # lines, and brackets: many small parts cost more than their size
MATCH = 4  # a match may be this many times as large

_ENCODINGS = ["utf-8", "utf-8-sig", "cp1252"] + [
    f"utf-{n}{e}" for n in (16, 32) for e in ("", "-le", "-be")
]
_OPENING_BRACE = re.compile(r'^[^\S\n]*+\{|\{(?=\s*+")', re.MULTILINE)
_PACKED = "a packed .egnb or .emnb file that is damaged, or that was opened as text"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def load(path_or_file: str | os.PathLike[str] | IO[str] | IO[bytes]) -> Record:
    """Read one game from a file. The format is told from the content.

    :param path_or_file: A path, or a file that is open for text or bytes.
    :returns: The record, which `replay` referees.
    :raises ParseError: If it is malformed or over the size limit. The message says where.
    :raises Unsupported: If it was played under a rule that the library lacks.

    >>> import io
    >>> load(io.StringIO(dumps(new_hand(seed=1))))
    <Record title='' hands=1>
    """
    return loads(_contents(path_or_file, LARGEST, "loads"))


def loads(text: str | bytes) -> Record:
    """Read one game, as `load` does, from what a file holds.

    :param text: Text, or the bytes of a packed file or of any text file.
    :returns: The record, which `replay` referees.
    :raises ParseError: If it is malformed or over the size limit. The message says where.
    :raises Unsupported: If it was played under a rule that the library lacks.

    >>> loads("a shopping list")
    Traceback (most recent call last):
    euchre.ParseError: this is not a record: no line opens with '{', as Euchre Game Notation does, or with '[Event' or '[Deal', as in a Trickster log
    """  # noqa: E501
    (record,) = _read(text, takes_match=False)
    return record


def load_match(path_or_file: str | os.PathLike[str] | IO[str] | IO[bytes]) -> tuple[Record, ...]:
    """Read Euchre Match Notation, plain or packed. Whatever `load` reads is a match of one.

    :param path_or_file: A path, or a file that is open for text or bytes.
    :returns: A record for each game, in order.
    :raises ParseError: If it is malformed or over the size limit. The message says where.
    :raises Unsupported: If it was played under a rule that the library lacks.

    >>> import io
    >>> load_match(io.StringIO(dumps(new_hand(seed=1))))
    (<Record title='' hands=1>,)
    """
    return loads_match(_contents(path_or_file, MATCH * LARGEST, "loads_match"))


def loads_match(text: str | bytes) -> tuple[Record, ...]:
    """Read a match, as `load_match` does, from what a file holds.

    :param text: Text, or the bytes of a packed file or of any text file.
    :returns: A record for each game, in order.
    :raises ParseError: If it is malformed or over the size limit. The message says where.
    :raises Unsupported: If it was played under a rule that the library lacks.

    >>> len(loads_match(dumps(new_hand(seed=1))))
    1
    """
    return _read(text, takes_match=True)


def decode(data: bytes) -> str:
    """Turn the bytes of a file into text, as the readers here do. It serves for your files too.

    Bytes do not say which old code page they are in. So a file in another one, such as Mac Roman or
    Windows-1251, is usually read as Windows-1252, with wrong letters and no error.

    :param data: A file that was saved as UTF-8, UTF-16, UTF-32 or Windows-1252.
    :returns: Its text.
    :raises ParseError: If the bytes cannot be read as any of those.

    >>> decode("Zoë".encode("utf-16")), decode("Zoë".encode("utf-8"))
    ('Zoë', 'Zoë')
    """
    size = len(instance(data, bytes, "data")) or 1
    found = chardet.detect(
        data, max_bytes=size, include_encodings=_ENCODINGS, no_match_encoding=None
    )
    if encoding := found["encoding"]:
        with suppress(UnicodeDecodeError):  # chardet overlooks a last character that is cut short
            return data.decode(encoding)
    raise ParseError("this is not text in UTF-8, UTF-16, UTF-32 or Windows-1252")


def _contents(
    source: str | os.PathLike[str] | IO[str] | IO[bytes], largest: int, for_text: str
) -> str | bytes:
    if isinstance(source, str) and (len(source) > LONGEST_TEXT or re.search(r'\n|^\s*\{"', source)):
        raise ParseError(f"this looks like a record, not the path of one: use {for_text} for text")
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            return file.read(largest + 1)
    if not hasattr(source, "read"):
        raise wrong_type("path_or_file", "a path or an open file", source)
    try:
        return source.read(largest + 1)
    except UnicodeError as error:
        raise ParseError(f"{error}: pass the path, or open the file in binary mode") from None


def _read(given: str | bytes, takes_match: bool) -> tuple[Record, ...]:
    if isinstance(given, bytes) and is_binary(given):
        return _games(Node(unpacked_file(given)), takes_match)
    text = _text(given, MATCH if takes_match else 1)
    try:
        return _records(text, takes_match)
    except ParseError as error:
        if code := COLOUR_CODE.search(text):
            line = text.count("\n", 0, code.start()) + 1
            raise ParseError(f"line {line}: {HAS_COLOUR_CODES}") from error
        raise


def _text(given: str | bytes, scale: int) -> str:
    if not isinstance(given, str | bytes):
        raise wrong_type("a record", "text or bytes", given)
    more = "" if scale == MATCH else " (load_match takes more, for a match)"
    if len(given) > scale * LARGEST:
        raise ParseError(f"the record is over the limit of {scale * LARGEST // 2**20} MiB{more}")
    try:
        text = given if isinstance(given, str) else decode(given)
    except ParseError as error:
        raise ParseError(f"{error}. It may be cut short in a character, or be {_PACKED}") from None
    if control := _CONTROL.search(text.rstrip("\0")):
        raise ParseError(f"this has the control code {control[0]!r}, so it may be {_PACKED}")
    # Joined files have a byte-order mark at the start of each.
    text = re.sub(r"\r\n?", "\n", text).replace("\n\ufeff", "\n").lstrip("\ufeff")
    if max(text.count("\n"), text.count("[") + text.count("{")) > (most := scale * MOST_PARTS):
        raise ParseError(f"the record is over the limit of {most:,} lines or brackets{more}")
    return text


def _records(text: str, takes_match: bool) -> tuple[Record, ...]:
    if is_pbn(text):
        return (read_logs(text),)
    if brace := _OPENING_BRACE.search(text):
        source, end = parse_json(text, brace.end() - 1)
        records = _games(source, takes_match)
        if _OPENING_BRACE.search(text[end:]):
            raise Unsupported("the file holds more than one game: save each in a file of its own")
        return records
    if not text.strip():
        raise ParseError("the record is empty")
    raise ParseError(
        "this is not a record: no line opens with '{', as Euchre Game Notation does, "
        "or with '[Event' or '[Deal', as in a Trickster log"
    )


def _games(source: Node, takes_match: bool) -> tuple[Record, ...]:
    if not is_match(source):
        return (read_egn(source),)
    if not takes_match:
        raise Unsupported("this is a match file (.emn): read it with load_match or loads_match")
    return read_match(source)
