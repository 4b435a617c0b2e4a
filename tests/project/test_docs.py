"""Every example in the README, the manual and the docstrings."""

import doctest
import importlib
import inspect
import re

import pytest
from hypothesis import given

import euchre
import euchre.svg
from tests.promises.surface import CAN_LEARN, PUBLIC_MODULES
from tests.support import ROOT, importable_modules

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = sorted((ROOT / "docs" / "reference").glob("*.rst"))
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def failures(test):
    return doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed


@pytest.mark.filterwarnings("ignore:.*(httpx|anyio)")  # from FastAPI's test client
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page(page, tmp_path, monkeypatch):
    """The blocks of a page run in order, and share only the names that they define themselves."""
    if page.stem == "learning" and not CAN_LEARN:
        pytest.skip("the learning extra is not installed")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "manual"}
    for kind, code in re.findall(
        r"^```(pycon|python)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S
    ):
        if kind == "python":
            exec(code, names)
        else:
            test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            assert not failures(test)
            names = test.globs


def test_the_examples_that_open_the_reference():
    for page in REFERENCE:
        text = page.read_text("utf-8")
        assert not failures(doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0))


@pytest.mark.parametrize("name", importable_modules())
def test_docstrings(name):
    names = {"given": given, "euchre": euchre}
    for module in reversed(PUBLIC_MODULES):  # so that the core's own names win
        names |= {public: getattr(module, public) for public in module.__all__}
    for test in doctest.DocTestFinder().find(importlib.import_module(name), globs=names):
        assert not failures(test)


def test_every_public_name_is_in_the_reference_and_every_function_has_an_example():
    reference = "".join(page.read_text("utf-8") for page in REFERENCE)
    for module in PUBLIC_MODULES:
        for name in module.__all__:
            assert re.search(rf":: {name}$", reference, re.M), name
            if inspect.isfunction(value := getattr(module, name)):
                assert ">>>" in value.__doc__, name


def test_every_option_is_explained():
    page = (ROOT / "docs" / "house-rules.md").read_text("utf-8")
    for kind in euchre.Rules, euchre.Scoring, euchre.Auction, euchre.Buck:
        for name in inspect.signature(kind).parameters:
            assert re.search(rf"`{name}[`=]", page), name
            assert f":param {name}: " in kind.__doc__


def test_the_readmes_picture_is_what_the_library_draws():
    hand = euchre.apply(euchre.new_hand(seed=1), "pass", "order", "TS", "KH")
    assert (ROOT / "docs" / "table.svg").read_text("utf-8") == euchre.svg.draw(euchre.view(hand, 2))
