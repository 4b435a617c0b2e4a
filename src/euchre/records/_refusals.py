"""The causes for refusing a file that the formats have in common."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from .. import InvalidRules
from .._base.wording import listed, quoted

COLOUR_CODE = re.compile(r"\x1b\[[0-9;:]{0,40}[mK]")
HAS_COLOUR_CODES = (
    "the text has a terminal's colour codes (escape sequences) in it: copy it as plain text"
)


class FileOption(NamedTuple):
    """One option of a game, with the key and the value that a file gives it."""

    key: str
    value: object


def why_unplayable(error: InvalidRules, by_keyword: Mapping[str, FileOption]) -> str:
    """Why a file's rules are refused, in the file's own words.

    The error names keywords of the library, and `by_keyword` has the option that each came from.
    """
    at_fault: dict[str, str] = {}  # by key, so that no option is named twice
    for keyword in error.options:
        if keyword in by_keyword:
            option = by_keyword[keyword]
            at_fault[option.key] = _as_written(option)
    if not at_fault:
        return "this library has no rules for these options"
    return f"this library has no rules for {listed(at_fault.values(), 'together with')}"


def _as_written(option: FileOption) -> str:
    value = quoted(option.value)
    if isinstance(option.value, bool):
        value = value.lower()  # JSON writes true and false in lower case.
    return f"{option.key} {value}"
