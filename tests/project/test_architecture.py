"""The shape that `docs/contributing.md` describes. import-linter holds the layers themselves."""

import ast
import importlib
import re
from pathlib import Path

import pytest

import euchre
from tests.promises.surface import CAN_LEARN
from tests.support import importable_modules

SOURCE = Path(euchre.__file__).parent


def private_names(path):
    """The private attributes that a file uses, each with what it is read from."""
    return {
        (ast.unparse(node.value), node.attr)
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr)
    }


def test_nothing_beside_the_core_reads_a_private_field_of_it():
    core, beside = set(), set()
    for path in SOURCE.rglob("*.py"):
        is_core = path.relative_to(SOURCE).parts[0].startswith("_")
        (core if is_core else beside).update(private_names(path))
    fields = {name for _, name in core} - {"_replace"}  # that one is public, on named tuples
    assert {"_course", "_bit", "_holding"} <= fields
    assert [(owner, name) for owner, name in beside if name in fields and owner != "self"] == []


@pytest.mark.skipif(not CAN_LEARN, reason="the learning extra is not installed")
def test_every_cache_is_bounded():
    sizes = {
        name: value.cache_parameters()["maxsize"]
        for module in map(importlib.import_module, importable_modules())
        for name, value in vars(module).items()
        if hasattr(value, "cache_parameters")
    }
    assert "form_of" in sizes and [name for name, size in sizes.items() if size is None] == []
