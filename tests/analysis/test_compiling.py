"""numba is loaded late, changes no answer, and its cache can only save time."""

import os
import subprocess
import sys

import pytest

pytest.importorskip("numba", reason="numba is not installed")


def run(*arguments, **variables):
    environment = os.environ | {"NUMBA_DISABLE_JIT": "0"} | variables
    return subprocess.check_output([sys.executable, *arguments], env=environment, text=True).split()


def test_a_program_that_never_solves_never_loads_numba():
    code = """if True:
        import sys, euchre.analysis
        from euchre.bots import *
        duel(RuleBot(), RandomBot(), deals=5, seed=1)
        evaluate(euchre.view(euchre.new_hand(seed=1), 1), samples=5)
        euchre.analysis.sample(euchre.view(euchre.new_hand(seed=1), 0), 1)
        print("numba" in sys.modules)
    """
    assert run("-c", code) == ["False"]


ANSWERS = """
import euchre
from euchre.analysis import solve
answers = [solve(euchre.new_hand(seed=seed)) for seed in range(10)]
print(str(answers).replace(" ", ""), "euchre._engine.machine_code" in sys.modules)
"""


@pytest.mark.release
def test_compiled_code_gives_the_same_answers_as_plain_python():
    plain = run("-c", "import sys; sys.modules['numba'] = None" + ANSWERS)
    compiled = run("-c", "import sys" + ANSWERS)
    assert (plain[1], compiled[1]) == ("False", "True") and plain[0] == compiled[0]


HEAD = (
    "from euchre._engine.compiling import compilable\nfrom euchre._engine.running import compiled\n"
)
CALLER = """
from callee import one
@compilable
def two(n: int): return 2 * one(n)
answer = compiled(two)(1)
from euchre._engine.machine_code import _kept
print(answer, _kept[-1].stats.cache_hits.total())
"""


@pytest.fixture
def program(tmp_path):
    """Runs two small files, and gives their answer and whether it came from the cache."""

    def write(factor):
        source = f"{HEAD}@compilable\ndef one(n: int): return n * {factor}"
        (tmp_path / "callee.py").write_text(source)

    def start(factor=None, first=""):
        if factor:
            write(factor)
        code = f"{first}\nimport sys; sys.path.append({str(tmp_path)!r}); import caller"
        return run("-c", code, NUMBA_CACHE_DIR=str(tmp_path / "cache"))

    (tmp_path / "caller.py").write_text(HEAD + CALLER)
    write(1)
    return start


@pytest.mark.release
def test_the_cache_notices_a_change_to_a_function_called_from_another_file(program):
    assert [program(), program(), program(factor=10)] == [["2", "0"], ["2", "1"], ["20", "0"]]


@pytest.mark.release
@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_cache_file_that_is_cut_short_costs_one_recompile(program, tmp_path, suffix):
    program()
    (path,) = tmp_path.rglob(f"*.{suffix}")
    path.write_bytes(path.read_bytes()[:40])
    assert [program(), program()] == [["2", "0"], ["2", "1"]]


@pytest.mark.release
@pytest.mark.skipif(sys.platform != "linux", reason="the cap on file size needs Linux")
def test_a_full_disk_costs_only_the_cache(program):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))"
    assert [program(first=no_room), program(), program()] == [["2", "0"], ["2", "0"], ["2", "1"]]


@pytest.mark.release
def test_the_cache_of_an_earlier_version_does_not_spoil_this_ones(program, tmp_path):
    program()
    (tmp_path / "caller.py").write_text(HEAD + "\n" + CALLER)  # its index is named by its line
    assert [program(), program()] == [["2", "0"], ["2", "1"]]
