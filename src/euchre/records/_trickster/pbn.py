"""The syntax of a PBN file: logs made of tags, some of which have lines of text beneath."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ... import ParseError, Unsupported
from .._refusals import COLOUR_CODE, HAS_COLOUR_CODES


def _line_opening_with_tag(name: str) -> re.Pattern[str]:
    spaces = r"[^\S\n]*+"
    return re.compile(rf'^{spaces}\[{spaces}{name}{spaces}["“]', re.MULTILINE | re.IGNORECASE)


_EVENT_TAG = _line_opening_with_tag("Event")
_DEAL_TAG = _line_opening_with_tag("Deal")
# This is a tag as far as the quote that opens its value, which may be a curly one.
_TAG = re.compile(r'\[\s*+(?P<name>\w++)\s*+["“]')
_TAG_CUT_BEFORE_VALUE = re.compile(r"\[\w*+\s*+")
# This is the place where a log is joined on to a remark or another log, with no line break.
_JOIN = re.compile(r'\ufeff?(?=\[Event "[^"\n]*+"\]$)', re.MULTILINE | re.IGNORECASE)
_LINE = re.compile(r"[^\n]++")
_ESCAPED_CHARACTER = re.compile(r'\\(["\\])')


class Line(NamedTuple):
    """A line of the file that is neither blank nor a comment."""

    line_number: int  # from 1
    text: str


class Tag(NamedTuple):
    """A line such as ``[Auction "N"]``, with the lines between it and the next tag."""

    line_number: int
    name: str
    value: str
    lines: list[Line]

    def is_named(self, name: str) -> bool:
        return self.name.lower() == name.lower()


def error_at(place: Line | Tag, cause: str) -> ParseError:
    """The error for a log that is malformed."""
    return ParseError(f"line {place.line_number}: {cause}")


def refusal_at(place: Line | Tag, cause: str) -> Unsupported:
    """The error for a log that may be sound, but of a game that the library lacks."""
    return Unsupported(f"line {place.line_number}: {cause}")


class Log:
    """The tags of one hand, by their names in any case."""

    def __init__(self, tags: list[Tag]) -> None:
        self.tags = tags

    def all(self, name: str) -> list[Tag]:
        return [tag for tag in self.tags if tag.is_named(name)]

    def get(self, name: str) -> Tag | None:
        """A tag that the log may have once, or not at all."""
        tags = self.all(name)
        if len(tags) > 1:
            raise error_at(tags[1], f"this log has more than one {tags[1].name} tag")
        return tags[0] if tags else None

    def need(self, name: str) -> Tag:
        """A tag that the log must have once."""
        if tag := self.get(name):
            return tag
        raise error_at(self.tags[-1], f"the log is cut short, or lacks its {name} tag")

    def value(self, name: str) -> str:
        """The value of the first tag with a name, or no text if there is none."""
        tags = self.all(name)
        return tags[0].value if tags else ""


def is_pbn(text: str) -> bool:
    return any(pattern.search(text) for pattern in (_EVENT_TAG, _DEAL_TAG, _JOIN))


def logs_in(text: str) -> Iterator[Log]:
    """Each log of a file. Whatever stands above the first is passed over."""
    log = Log([])
    for line in _lines(text):
        if _EVENT_TAG.match(line.text):
            if log.all("Event") or log.all("Deal"):
                yield log
            log = Log([_tag(line)])
        elif _is_tag(line, log):
            tag = _tag(line)
            if _opens_next_log(tag, log):
                yield log
                log = Log([])
            log.tags.append(tag)
        elif _is_coloured_tag(line):
            raise error_at(line, HAS_COLOUR_CODES)
        elif log.tags:
            log.tags[-1].lines.append(line)
    yield log


def _is_tag(line: Line, log: Log) -> bool:
    """Once a log has begun, the mere start of a tag counts, so that it is reported as cut short."""
    if _TAG.match(line.text):
        return True
    return bool(log.tags and _TAG_CUT_BEFORE_VALUE.fullmatch(line.text))


def _is_coloured_tag(line: Line) -> bool:
    uncoloured = COLOUR_CODE.sub("", line.text)
    return uncoloured != line.text and bool(_TAG.match(uncoloured))


def _opens_next_log(tag: Tag, log: Log) -> bool:
    """A log that was pasted without its Event opens with the tag that opened the one before."""
    for opening in log.tags[:2]:  # The opening tag is the first, or else follows the Event.
        if not opening.is_named("Event"):
            return tag.is_named(opening.name) and bool(log.all("Deal"))
    return False


def _lines(text: str) -> Iterator[Line]:
    """The lines that are neither blank nor comments. A line with a join in it gives two."""
    number = 1
    counted_to = 0
    for found in _LINE.finditer(text):
        number += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        for part in _JOIN.split(found[0].strip()):
            if part and not part.startswith("%"):
                yield Line(number, part)


def _tag(line: Line) -> Tag:
    opening = _TAG.match(line.text)
    # Older logs leave inner quotes unescaped and may lack the closing bracket, so the value runs
    # to the last quote on the line.
    last_quote = max(line.text.rfind('"'), line.text.rfind("”"))
    if not opening or last_quote < opening.end():
        raise error_at(line, "the tag is cut short")
    escaped = line.text[opening.end() : last_quote]
    value = _ESCAPED_CHARACTER.sub(r"\1", escaped)
    return Tag(line.line_number, opening["name"], value, lines=[])
