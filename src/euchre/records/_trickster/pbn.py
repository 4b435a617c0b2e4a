"""The syntax of a PBN file: records made of tags, some with rows of words beneath."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ... import ParseError
from ..._base.wording import plain, quoted

_FIRST_TAG = re.compile(r'^[^\S\n]*+\[[^\S\n]*+Event[^\S\n]*+["“]', re.MULTILINE | re.IGNORECASE)
_TAG = re.compile(r'\[\s*+(\w++)\s*+["“]')
_TAG_START = re.compile(r"\[\w*+\s*+")
# A log that is joined on to a remark or another log, with no line break.
_JOIN = re.compile(r'\ufeff?(?=\[Event "[^"\n]*+"\]$)', re.MULTILINE | re.IGNORECASE)
_LINE = re.compile(r"[^\n]++")
_REMARK = re.compile(r"[%;#({\[\ufeff]")
_LONGEST_ROW = 200

NOBODY = "-"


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


def is_pbn(text: str) -> bool:
    return bool(_FIRST_TAG.search(text) or _JOIN.search(text))


def read_tags(text: str) -> Iterator[list[Tag]]:
    """The tags of each record. Whatever stands above the first is passed over."""
    tags: list[Tag] = []
    for row in _rows(text):
        if _FIRST_TAG.match(row.text):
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
        for words in _JOIN.split(line[0].strip()):
            if words and not words.startswith("%"):
                yield Row(number, words)


def _tag(row: Row) -> Tag:
    # Older logs leave inner quotes unescaped and may lack the bracket, so the value runs
    # to the last quote on the line.
    start, end = _TAG.match(row.text), max(row.text.rfind('"'), row.text.rfind("”"))
    if not start or end < start.end():
        raise error_at(row, "the tag is cut short")
    return Tag(row.line, start[1], re.sub(r'\\(["\\])', r"\1", row.text[start.end() : end]), [])


def grid(tag: Tag, vocabulary: Collection[str]) -> list[tuple[Row, list[str]]]:
    """The rows beneath a tag, four words to each. Remarks beside and after them are passed over."""
    rows: list[tuple[Row, list[str]]] = []
    prose = None
    for row in tag.rows:
        text = plain(_REMARK.split(row.text[:_LONGEST_ROW])[0])
        words = text.replace(" alone", "alone").split()
        entries = [word for word in words if word in vocabulary]
        following = next((word for word in words[4:] if word != NOBODY), None)
        if len(entries) >= 4 and entries[:4] == words[:4] and following not in vocabulary:
            if not prose:
                rows.append((row, words[:4]))
                continue
        elif (
            0 < len(words) <= 4
            and words[:-1] == entries[: len(words) - 1]
            and _begins(words[-1], vocabulary)
        ):
            raise error_at(row, f"the row has {len(entries)} of its 4 entries: is it cut short?")
        elif not _is_spoilt_row(words, entries, is_first=not rows):
            prose = prose or row
            continue
        bad = prose or row
        raise error_at(bad, f"{quoted(bad.text)} is not a row of the {tag.name.lower()}")
    return rows


def _begins(word: str, vocabulary: Collection[str]) -> bool:
    return any(whole.startswith(word) for whole in vocabulary)


def _is_spoilt_row(words: list[str], entries: list[str], is_first: bool) -> bool:
    """Whether a line that is not a row was meant for one, and so may not pass for prose."""
    padding = words.count(NOBODY)
    if len(entries) > padding and 2 * (len(entries) - padding) >= len(words) - padding:
        return True
    return len(words) == 4 and (is_first or padding > 1 or max(map(len, words)) <= 3)
