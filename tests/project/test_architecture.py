"""The shape that `docs/contributing.md` describes. import-linter holds the layers themselves."""

import ast
import importlib
import re
import sys
from pathlib import Path

import pytest

import euchre
from tests.promises.surface import CAN_LEARN
from tests.support import ROOT, importable_modules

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


PAGE = (ROOT / "docs/contributing.md").read_text("utf-8")


def section(title):
    return PAGE.partition(f"## {title}\n")[2].partition("\n## ")[0]


def test_a_move_takes_the_path_that_the_page_tells():
    game = euchre.apply(euchre.next_hand(euchre.new_game(), seed=1), "pass", "order", "TS")
    entered = []

    def note(frame, event, _):
        if event == "call":
            entered.append((frame.f_code.co_qualname, Path(frame.f_code.co_filename)))

    sys.setprofile(note)
    try:
        euchre.apply(game, "play KH", seat=1)
    finally:
        sys.setprofile(None)
    rows = re.findall(r"(?m)^\| `(\S+)` \| `(\S+)` \|", section("The path of one move"))
    told = [(function, SOURCE / file) for function, file in rows]
    assert len(told) == 10
    assert [call for call in entered if call in told] == told


def test_every_file_that_the_page_names_is_there():
    named = re.findall(r"`(_\w+/\w*(?:\.py)?|_\w+\.py)`", PAGE)
    assert len(named) > 30 and [name for name in named if not (SOURCE / name).exists()] == []


def test_the_glossary_has_every_private_term_and_each_has_one_meaning():
    def terms_in(paths):
        pattern = r"(?m)^(?:class ([A-Z]\w+)|([A-Z]\w+): TypeAlias)"
        return ["".join(m) for path in paths for m in re.findall(pattern, path.read_text("utf-8"))]

    core = [path for path in SOURCE.glob("_*/*.py") if path.parent.name != "_engine"]
    private = set(terms_in(core)) - set(euchre.__all__)
    listed = re.findall(r"`(\w+)`", "".join(re.findall(r"(?m)^\|[^|]*", section("Glossary"))))
    assert sorted(listed) == sorted(private)
    everywhere = terms_in(SOURCE.rglob("*.py"))
    assert [term for term in private if everywhere.count(term) > 1] == []
