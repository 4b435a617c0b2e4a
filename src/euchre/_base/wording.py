"""Small helpers for reading words and writing messages."""

from collections.abc import Iterable

_LONGEST_QUOTE = 60

NUMBERS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen""".split()


def plain(text: str) -> str:
    """Text in lower case and single-spaced, less the marks that phones add to symbols."""
    return " ".join(text.lower().replace("\ufe0f", "").replace("\ufe0e", "").split())


def quoted(value: object) -> str:
    """A user's text, made safe and short enough for a message."""
    try:
        text = repr(value[:_LONGEST_QUOTE] if type(value) is str else value)
    except ValueError:  # Python refuses to print a number of some thousands of digits
        return "a number too long to print"
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3]}..."


def listed(items: Iterable[object], conjunction: str = "or") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if abs(number) == 1 else 's'}"
