"""The grid beneath an Auction or a Play tag, which has a column for each seat.

People write remarks beside and beneath a grid, and those are passed over. A row that is damaged or
cut short must not pass for a remark, or its moves would be lost without a word.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from ... import ParseError
from ..._base.wording import plain, quoted
from .._refusals import COLOUR_CODE, HAS_COLOUR_CODES
from .notation import BLANK
from .pbn import Line, Tag, error_at

_START_OF_REMARK = re.compile(r"[%;#({\[\ufeff]")
_WORD_AND_ALONE = re.compile(r"(\S+) alone")
_LONGEST_ROW = 200  # Any more characters than this can only be a remark.
_LONGEST_CARD = 3  # as in H10


class GridRow(NamedTuple):
    """One row of a grid. An entry is a word of the grid's vocabulary, and each seat has one."""

    place: Line
    entries: list[str]


def grid(tag: Tag, vocabulary: Collection[str], width: int) -> list[GridRow]:
    rows: list[GridRow] = []
    first_remark: Line | None = None
    for line in tag.lines:
        _refuse_colour_codes(line, vocabulary)
        words = _words(line, vocabulary)
        if _is_whole_row(words, vocabulary, width):
            if first_remark:  # A grid has no gaps, so what seemed a remark is a damaged row.
                raise _not_a_row(first_remark, tag)
            rows.append(GridRow(line, words[:width]))
        elif _is_cut_short(words, vocabulary, width):
            count = len(_entries(words, vocabulary))
            raise error_at(line, f"the row has {count} of its {width} entries: is it cut short?")
        elif _is_damaged_row(words, vocabulary, width, is_first=not rows):
            first_bad_line = first_remark if first_remark else line
            raise _not_a_row(first_bad_line, tag)
        elif first_remark is None:
            first_remark = line
    return rows


def _not_a_row(line: Line, tag: Tag) -> ParseError:
    return error_at(line, f"{quoted(line.text)} is not a row of the {tag.name.lower()}")


def _refuse_colour_codes(line: Line, vocabulary: Collection[str]) -> None:
    """Colour codes do no harm in a remark, but they do in a line that opens with an entry."""
    text = line.text[:_LONGEST_ROW]
    if not COLOUR_CODE.search(text):
        return
    words = plain(COLOUR_CODE.sub("", text)).split()
    if words and words[0] in vocabulary:
        raise error_at(line, HAS_COLOUR_CODES)


def _words(line: Line, vocabulary: Collection[str]) -> list[str]:
    """The words of a line in lower case, as far as any mark that begins a remark."""

    def joined(two_words: re.Match[str]) -> str:
        """A trump may stand apart from its "alone", but in Bid Euchre that is also a bid."""
        one_word = f"{two_words[1]}alone"
        return one_word if one_word in vocabulary else two_words[0]

    before_remark = _START_OF_REMARK.split(line.text[:_LONGEST_ROW])[0]
    return _WORD_AND_ALONE.sub(joined, plain(before_remark)).split()


def _entries(words: list[str], vocabulary: Collection[str]) -> list[str]:
    return [word for word in words if word in vocabulary]


def _is_whole_row(words: list[str], vocabulary: Collection[str], width: int) -> bool:
    """Whether a line opens with an entry for each seat, and has no entry too many."""
    if len(words) < width or not all(word in vocabulary for word in words[:width]):
        return False
    # A remark may be set off with a dash, which is also how a blank entry is written.
    beside = [word for word in words[width:] if word != BLANK]
    return not beside or beside[0] not in vocabulary


def _is_cut_short(words: list[str], vocabulary: Collection[str], width: int) -> bool:
    """Whether a line is the start of a row, which may end in the middle of an entry."""
    if not words or len(words) > width:
        return False
    if not all(word in vocabulary for word in words[:-1]):
        return False
    return any(entry.startswith(words[-1]) for entry in vocabulary)


def _is_damaged_row(
    words: list[str], vocabulary: Collection[str], width: int, is_first: bool
) -> bool:
    """Whether a line that is not a row was meant for one, and so may not pass for a remark."""
    not_blank = [word for word in words if word != BLANK]
    moves = _entries(not_blank, vocabulary)
    is_half_moves = 2 * len(moves) >= len(not_blank)
    if moves and is_half_moves:
        return True
    if len(words) != width:
        return False
    # A line with a word for each seat is taken for a row on any one of these signs.
    has_blanks = words.count(BLANK) > 1
    has_only_short_words = all(len(word) <= _LONGEST_CARD for word in words)
    return is_first or has_blanks or has_only_short_words
