"""From a file, however it was saved, to the reader for its format."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from typing import IO, NamedTuple

import chardet

from .. import ParseError, Unsupported
from .._base.arguments import LONGEST_TEXT, instance, wrong_type
from .._base.json_reading import Node, parse_json
from ._egn.binary import is_binary, unpacked_file
from ._egn.match import is_match, read_match
from ._egn.reading import read_egn
from ._record import Record
from ._refusals import COLOUR_CODE, HAS_COLOUR_CODES
from ._trickster.pbn import is_pbn
from ._trickster.reading import read_logs


class _TextLimits(NamedTuple):
    """How much text is read. Many small parts cost more than their size, so they are counted."""

    size: int  # in bytes or characters
    parts: int  # the most lines, and the most opening brackets
    hint: str  # what is added to a refusal


_MIB = 2**20
_GAME_LIMITS = _TextLimits(16 * _MIB, 1_000_000, hint=" (load_match takes more, for a match)")
_MATCH_LIMITS = _TextLimits(64 * _MIB, 4_000_000, hint="")

_ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "cp1252",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
]
_BYTE_ORDER_MARK = "\ufeff"
_CARRIAGE_RETURN = re.compile(r"\r\n?")
_CONTROL_CODE = re.compile(r"[\x00-\x08\x0e-\x19]")
# A brace begins some JSON if it opens a line, or if a key follows it.
_OPENING_BRACE = re.compile(r'^[^\S\n]*+\{|\{(?=\s*+")', re.MULTILINE)
# No path has a line break in it, or begins as JSON does.
_SIGN_OF_A_RECORD = re.compile(r'\n|^\s*\{"')
_A_PACKED_FILE = "a packed .egnb or .emnb file that is damaged, or that was opened as text"


def load(path_or_file: str | os.PathLike[str] | IO[str] | IO[bytes]) -> Record:
    """Read one game from a file. The format is told from the content.

    These are refused as `Unsupported`:

    - A newer version of a format, and two games run together in one file.
    - The teaching suits ``t``, ``n`` and ``g``.
    - Rules that the library lacks, such as ``fast_break``, ``four_trick_tokens``, a
      ``loner_euchred_score`` under 2, and ``num_deals`` together with ``winning_score``.
    - Any Trickster option or value whose meaning is not known, even a false one, because its
      default may be on.
    - In Bid Euchre: a joker, a bid that only its suit raises, and turns or exchanges of cards that
      do not fit the rules here.

    :param path_or_file: A path, or a file that is open for text or bytes.
    :returns: The record, which `replay` referees.
    :raises ParseError: If it is malformed or over the size limit. The message says where.
    :raises Unsupported: If it was played under a rule that the library lacks.

    >>> import io
    >>> load(io.StringIO(dumps(new_hand(seed=1))))
    <Record title='' hands=1>
    """
    return loads(_contents(path_or_file, _GAME_LIMITS, reader_of_text="loads"))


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
    return loads_match(_contents(path_or_file, _MATCH_LIMITS, reader_of_text="loads_match"))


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
    instance(data, bytes, "data")
    size = max(len(data), 1)  # chardet is to look at every byte, and refuses a limit of none.
    detected = chardet.detect(
        data, max_bytes=size, include_encodings=_ENCODINGS, no_match_encoding=None
    )
    if encoding := detected["encoding"]:
        # Decoding can still fail, because chardet overlooks a last character that is cut short.
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    raise ParseError("this is not text in UTF-8, UTF-16, UTF-32 or Windows-1252")


def _contents(
    source: str | os.PathLike[str] | IO[str] | IO[bytes], limits: _TextLimits, reader_of_text: str
) -> str | bytes:
    """What a file holds. Of one that is too large, just enough is read to show that it is."""
    if isinstance(source, str) and _looks_like_a_record(source):
        raise ParseError(
            f"this looks like a record, not the path of one: use {reader_of_text} for text"
        )
    enough = limits.size + 1
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            return file.read(enough)
    if not hasattr(source, "read"):
        raise wrong_type("path_or_file", "a path or an open file", source)
    try:
        return source.read(enough)
    except UnicodeError as error:
        raise ParseError(f"{error}: pass the path, or open the file in binary mode") from None


def _looks_like_a_record(path: str) -> bool:
    return len(path) > LONGEST_TEXT or bool(_SIGN_OF_A_RECORD.search(path))


def _read(contents: str | bytes, takes_match: bool) -> tuple[Record, ...]:
    if isinstance(contents, bytes) and is_binary(contents):
        return _records_in_json(Node(unpacked_file(contents)), takes_match)
    limits = _MATCH_LIMITS if takes_match else _GAME_LIMITS
    text = _checked_text(contents, limits)
    try:
        return _records_in_text(text, takes_match)
    except ParseError as error:
        # Colour codes are hard to see, and are the likely cause of whatever went wrong.
        if code := COLOUR_CODE.search(text):
            line = text.count("\n", 0, code.start()) + 1
            raise ParseError(f"line {line}: {HAS_COLOUR_CODES}") from error
        raise


def _checked_text(contents: str | bytes, limits: _TextLimits) -> str:
    """The contents as tidy text, if they are text at all and within the limits."""
    if not isinstance(contents, str | bytes):
        raise wrong_type("a record", "text or bytes", contents)
    if len(contents) > limits.size:
        raise ParseError(f"the record is over the limit of {limits.size // _MIB} MiB{limits.hint}")
    text = _as_text(contents)
    _refuse_control_codes(text)
    text = _tidied(text)
    lines = text.count("\n")
    brackets = text.count("[") + text.count("{")
    if max(lines, brackets) > limits.parts:
        raise ParseError(
            f"the record is over the limit of {limits.parts:,} lines or brackets{limits.hint}"
        )
    return text


def _as_text(contents: str | bytes) -> str:
    if isinstance(contents, str):
        return contents
    try:
        return decode(contents)
    except ParseError as error:
        raise ParseError(
            f"{error}. It may be cut short in a character, or be {_A_PACKED_FILE}"
        ) from None


def _refuse_control_codes(text: str) -> None:
    """Text has no control codes, except that a file may be padded with zeros at its end."""
    if code := _CONTROL_CODE.search(text.rstrip("\0")):
        raise ParseError(f"this has the control code {code[0]!r}, so it may be {_A_PACKED_FILE}")


def _tidied(text: str) -> str:
    """The text with one kind of line ending, and no byte-order mark at the start of a line."""
    text = _CARRIAGE_RETURN.sub("\n", text)
    # Files that were joined together have a mark at the start of each.
    text = text.replace("\n" + _BYTE_ORDER_MARK, "\n")
    return text.lstrip(_BYTE_ORDER_MARK)


def _records_in_text(text: str, takes_match: bool) -> tuple[Record, ...]:
    if is_pbn(text):
        return (read_logs(text),)
    if brace := _OPENING_BRACE.search(text):
        start = brace.end() - 1  # The match ends with the brace itself.
        source, end = parse_json(text, start)
        records = _records_in_json(source, takes_match)
        if _OPENING_BRACE.search(text[end:]):
            raise Unsupported("the file holds more than one game: save each in a file of its own")
        return records
    if not text.strip():
        raise ParseError("the record is empty")
    raise ParseError(
        "this is not a record: no line opens with '{', as Euchre Game Notation does, "
        "or with '[Event' or '[Deal', as in a Trickster log"
    )


def _records_in_json(source: Node, takes_match: bool) -> tuple[Record, ...]:
    if not is_match(source):
        return (read_egn(source),)
    if not takes_match:
        raise Unsupported("this is a match file (.emn): read it with load_match or loads_match")
    return read_match(source)
