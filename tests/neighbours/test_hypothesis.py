"""A test suite that has nothing to do with Euchre, beside the installed package."""

import subprocess
import sys

import pytest

SUITE = """
import collections.abc, typing
from hypothesis import given, settings, strategies as st

def is_ours(value):
    return type(value).__module__.startswith("euchre")

KINDS = [typing.Iterable[int], typing.Mapping[str, int], typing.Collection[int]]
KINDS += [getattr(collections.abc, name) for name in ("Iterable", "Mapping", "Hashable", "Sized")]

class Formats(typing.Protocol):
    def __format__(self, spec): ...
    def __hash__(self): ...

for kind in [*KINDS, typing.runtime_checkable(Formats)]:
    assert "euchre" not in repr(st.from_type(kind)), kind

@given(st.one_of(*map(st.from_type, KINDS)))
@settings(max_examples=200, database=None, deadline=None)
def test(value):
    assert not is_ours(value)

test()
import sys
assert "euchre.testing" not in sys.modules
print("passed")
"""


def run(code, folder):
    (folder / "suite.py").write_text(code)
    done = subprocess.run([sys.executable, "suite.py"], cwd=folder, capture_output=True, text=True)
    return done.stdout + done.stderr


def test_no_other_type_is_answered_for(tmp_path):
    assert run(SUITE, tmp_path) == "passed\n"


@pytest.mark.parametrize("own", ["euchre.py", "euchre/__init__.py"])
def test_a_module_of_the_users_named_euchre_is_left_alone(tmp_path, own):
    (tmp_path / own).parent.mkdir(exist_ok=True)
    (tmp_path / own).write_text("print('my own')")
    assert run("import hypothesis; print('loaded'); import euchre", tmp_path) == "loaded\nmy own\n"
    assert run("import euchre, hypothesis; print('loaded')", tmp_path) == "my own\nloaded\n"


def test_our_own_types_are_known_with_no_import_of_the_strategies(tmp_path):
    code = "from hypothesis import find, strategies as st; import euchre\n"
    code += "print(find(st.from_type(euchre.Play), lambda play: play.card == 'KS'))"
    assert run(code, tmp_path) == "play KS\n"
