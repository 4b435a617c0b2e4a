"""`schema.py`, said in JSON Schema. It has no references, so any part stands alone."""

from typing import Any

from .._cards.card import Card
from .options import RULES
from .schema import ACTION, BODIES, CARD, FORMAT, VERSION
from .types import TYPES


def schema_of_all() -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A save of the euchre library",
        "oneOf": [_schema_of_save(name) for name in TYPES],
    }


def schema_for(kind: type) -> dict[str, Any]:
    """The schema of a card, an action, or one type of save."""
    for name, saved in TYPES.items():
        if issubclass(kind, saved):
            return _schema_of_save(name)
    return (CARD if kind is Card else ACTION).json_schema()


def _schema_of_save(name: str) -> dict[str, Any]:
    body = BODIES[name].json_schema()
    head = {
        "format": {"const": FORMAT},
        "version": {"const": VERSION},
        "type": {"const": name},
        "rules": RULES.json_schema(),
    }
    return {
        "title": TYPES[name].__name__,
        "type": "object",
        "properties": head | body["properties"],
        "required": [*head, *body["required"]],
    }
