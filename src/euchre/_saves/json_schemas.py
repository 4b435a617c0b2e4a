"""What `schema.py` says of each save, put into JSON Schema."""

from typing import Any

from .._cards.card import Card
from .options import RULES
from .schema import ACTION, BODIES, CARD, FORMAT, TYPES, VERSION
from .shapes import Refer, Shape


def schema_of_all() -> dict[str, Any]:
    """Each named shape is defined once, so that a code generator makes one class of it."""
    definitions: dict[str, Any] = {}

    def refer(shape: Shape) -> dict[str, Any]:
        if not shape.name:
            return shape.json_schema(refer)
        if shape.name not in definitions:
            definitions[shape.name] = shape.json_schema(refer)
        return _reference_to(shape)

    saves = []
    for name, body in BODIES.items():
        definitions[body.name] = _schema_of_save(name, refer)
        saves.append({"title": body.name} | _reference_to(body))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Save",
        "description": "A save of the euchre library.",
        "oneOf": saves,
        "$defs": definitions,
    }


def _reference_to(shape: Shape) -> dict[str, Any]:
    return {"$ref": f"#/$defs/{shape.name}"}


def schema_for(kind: type) -> dict[str, Any]:
    """The schema of a card, an action or one type of save, to stand inside somebody else's."""
    for name, saved in TYPES.items():
        if issubclass(kind, saved):
            return _schema_of_save(name, _spelt_out)
    return _spelt_out(CARD if kind is Card else ACTION)


def _spelt_out(shape: Shape) -> dict[str, Any]:
    """The schema of a shape with all its parts in place, so that it needs no definitions."""
    return shape.json_schema(_spelt_out)


def _schema_of_save(name: str, refer: Refer) -> dict[str, Any]:
    """The keys that every save begins with, and then those of its type."""
    head = {
        "format": {"const": FORMAT},
        "version": {"const": VERSION},
        "type": {"const": name},
        "rules": refer(RULES),
    }
    body = BODIES[name].json_schema(refer)
    return {
        "title": BODIES[name].name,
        "type": "object",
        "properties": head | body["properties"],
        "required": [*head, *body["required"]],
    }
