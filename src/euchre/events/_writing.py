"""The name and the fields of an event, as JSON has them."""

import re

from .. import Contract, Trick
from .._saves.schema import as_saved
from .._saves.shapes import AMOUNT


def json_name(kind: type) -> str:
    """The name of a class in lower case, so that `TrickWon` is ``trick_won``."""
    words = re.findall("[A-Z][a-z]+", kind.__name__)
    return "_".join(words).lower()


def json_value(value: object) -> object:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return AMOUNT.write(int(value))
    if isinstance(value, Contract | Trick):
        return as_saved(value)
    if isinstance(value, tuple):
        return [json_value(item) for item in value]
    return str(value)  # Cards, actions and enums are written as their text.
