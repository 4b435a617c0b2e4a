"""The syntax of a PBN file: records made of tags, some with rows of words beneath."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .._errors import ParseError

FIRST_TAG = re.compile(r'^[^\S\n]*+\[[^\S\n]*+Event[^\S\n]*+["“]', re.MULTILINE | re.IGNORECASE)

_TAG = re.compile(r'\[\s*+(\w++)\s*+["“]')
_TAG_START = re.compile(r"\[\w*+\s*+")
_LINE = re.compile(r"[^\n]++")


class Row(NamedTuple):
    line: int
    text: str


class Tag(NamedTuple):
    line: int
    name: str
    value: str
    rows: list[Row]


def error_at(place: Row | Tag, cause: str) -> ParseError:
    return ParseError(f"line {place.line}: {cause}")


def read_tags(text: str) -> Iterator[list[Tag]]:
    """The tags of each record. Whatever stands above the first is passed over."""
    tags: list[Tag] = []
    for row in _rows(text):
        if FIRST_TAG.match(row.text):
            if tags:
                yield tags
            tags = [_tag(row)]
        elif tags and (_TAG.match(row.text) or _TAG_START.fullmatch(row.text)):
            tags.append(_tag(row))
        elif tags:
            tags[-1].rows.append(row)
    yield tags


def _rows(text: str) -> Iterator[Row]:
    number, position = 1, 0
    for line in _LINE.finditer(text):
        number += text.count("\n", position, line.start())
        position = line.start()
        if (words := line[0].strip()) and not words.startswith("%"):
            yield Row(number, words)


def _tag(row: Row) -> Tag:
    # Older logs leave inner quotes unescaped and may lack the bracket, so the value runs
    # to the last quote on the line.
    start, end = _TAG.match(row.text), max(row.text.rfind('"'), row.text.rfind("”"))
    if not start or end < start.end():
        raise error_at(row, "the tag is cut short")
    return Tag(row.line, start[1], re.sub(r'\\(["\\])', r"\1", row.text[start.end() : end]), [])
