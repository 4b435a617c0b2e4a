"""The syntax of a PBN file: records made of tags, some with rows of words beneath."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ... import ParseError, Unsupported
from ..._base.wording import plain, quoted
from .._record import COLOUR_CODE, HAS_COLOUR_CODES

_FIRST_TAG, _DEAL = (
    re.compile(rf'^[^\S\n]*+\[[^\S\n]*+{name}[^\S\n]*+["“]', re.MULTILINE | re.IGNORECASE)
    for name in ("Event", "Deal")
)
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


def refusal_at(place: Row | Tag, cause: str) -> Unsupported:
    return Unsupported(f"line {place.line}: {cause}")


class Log:
    """The tags of one hand, by their names in any case."""

    def __init__(self, tags: list[Tag]) -> None:
        self.tags = tags

    def all(self, name: str) -> list[Tag]:
        return [tag for tag in self.tags if tag.name.lower() == name.lower()]

    def get(self, name: str) -> Tag | None:
        found = self.all(name)
        if len(found) > 1:
            raise error_at(found[1], f"this log has more than one {found[1].name} tag")
        return found[0] if found else None

    def need(self, name: str) -> Tag:
        if tag := self.get(name):
            return tag
        raise error_at(self.tags[-1], f"the log is cut short, or lacks its {name} tag")

    def value(self, name: str) -> str:
        return next((tag.value for tag in self.all(name)), "")


def is_pbn(text: str) -> bool:
    return bool(_FIRST_TAG.search(text) or _DEAL.search(text) or _JOIN.search(text))


def read_tags(text: str) -> Iterator[list[Tag]]:
    """The tags of each record. Whatever stands above the first is passed over.

    A record that was pasted without its Event opens with the tag that opened the one before.
    """
    tags: list[Tag] = []
    for row in _rows(text):
        if _FIRST_TAG.match(row.text):
            if {"event", "deal"} & {tag.name.lower() for tag in tags}:
                yield tags
            tags = [_tag(row)]
        elif _TAG.match(row.text) or (tags and _TAG_START.fullmatch(row.text)):
            tag, opening = (
                _tag(row),
                [t.name.lower() for t in tags[:2] if t.name.lower() != "event"],
            )
            if [tag.name.lower()] == opening[:1] and Log(tags).all("Deal"):
                yield tags
                tags = []
            tags.append(tag)
        elif _TAG.match(COLOUR_CODE.sub("", row.text)) and COLOUR_CODE.search(row.text):
            raise error_at(row, HAS_COLOUR_CODES)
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


def grid(tag: Tag, vocabulary: Collection[str], width: int) -> list[tuple[Row, list[str]]]:
    """The rows beneath a tag, a word to a seat. Remarks beside and after them are passed over."""

    def joined(two: re.Match[str]) -> str:
        """A trump may stand apart from its "alone", but in Bid Euchre that is also a bid."""
        return f"{two[1]}alone" if f"{two[1]}alone" in vocabulary else two[0]

    rows: list[tuple[Row, list[str]]] = []
    prose = None
    for row in tag.rows:
        bare, codes = COLOUR_CODE.subn("", row.text[:_LONGEST_ROW])
        if codes and any(word in vocabulary for word in plain(bare).split()[:1]):
            raise error_at(row, HAS_COLOUR_CODES)
        text = plain(_REMARK.split(row.text[:_LONGEST_ROW])[0])
        words = re.sub(r"(\S+) alone", joined, text).split()
        entries = [word for word in words if word in vocabulary]
        following = next((word for word in words[width:] if word != NOBODY), None)
        if (
            len(entries) >= width
            and entries[:width] == words[:width]
            and following not in vocabulary
        ):
            if not prose:
                rows.append((row, words[:width]))
                continue
        elif (
            0 < len(words) <= width
            and words[:-1] == entries[: len(words) - 1]
            and _begins(words[-1], vocabulary)
        ):
            raise error_at(
                row, f"the row has {len(entries)} of its {width} entries: is it cut short?"
            )
        elif not _is_spoilt_row(words, entries, width, is_first=not rows):
            prose = prose or row
            continue
        bad = prose or row
        raise error_at(bad, f"{quoted(bad.text)} is not a row of the {tag.name.lower()}")
    return rows


def _begins(word: str, vocabulary: Collection[str]) -> bool:
    return any(whole.startswith(word) for whole in vocabulary)


def _is_spoilt_row(words: list[str], entries: list[str], width: int, is_first: bool) -> bool:
    """Whether a line that is not a row was meant for one, and so may not pass for prose."""
    padding = words.count(NOBODY)
    if len(entries) > padding and 2 * (len(entries) - padding) >= len(words) - padding:
        return True
    return len(words) == width and (is_first or padding > 1 or max(map(len, words)) <= 3)
