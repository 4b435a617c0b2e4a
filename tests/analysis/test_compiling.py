"""numba is loaded late, changes no answer, and its cache can only save time."""

import os
import subprocess
import sys
from importlib import import_module

import pytest

from tests.support import ROOT

is_jitted = pytest.importorskip("numba.extending", reason="numba is not installed").is_jitted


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
print(str(answers).replace(" ", ""), "euchre._engine.compiling" in sys.modules)
"""


@pytest.mark.release
def test_compiled_code_gives_the_same_answers_as_plain_python():
    plain = run("-c", "import sys; sys.modules['numba'] = None" + ANSWERS)
    compiled = run("-c", "import sys" + ANSWERS)
    assert (plain[1], compiled[1]) == ("False", "True") and plain[0] == compiled[0]


DOUBLING = """
import logging, sys
from euchre._engine.compiling import compiled
logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message).9s")
@compiled
def doubled(number):
    return 2 * number
print(doubled(1), doubled(2))
"""
COMPILED, LOADED = ["Compiling", "2", "4"], ["2", "4"]


@pytest.fixture
def program(tmp_path):
    """Runs a small file, and gives the first word of each line that it logs, and its answers."""

    def start(first="", **variables):
        code = f"{first}\nimport sys; sys.path.append({str(tmp_path)!r}); import doubling"
        return run("-c", code, **{"NUMBA_CACHE_DIR": str(tmp_path / "cache"), **variables})

    (tmp_path / "doubling.py").write_text(DOUBLING)
    return start


@pytest.mark.slow
def test_compiling_is_logged_and_loading_from_the_cache_is_not(program):
    assert [program(), program()] == [COMPILED, LOADED]


def test_a_compiled_file_takes_no_function_from_another():
    """Numba's cache would go on running the old one."""
    for name in "_engine.solving", "learning._moves", "learning._observing":
        module = import_module(f"euchre.{name}")
        homes = {each.py_func.__module__ for each in vars(module).values() if is_jitted(each)}
        assert homes <= {module.__name__}


@pytest.mark.release
@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_cache_file_that_is_cut_short_costs_one_recompile(program, tmp_path, suffix):
    program()
    (path,) = tmp_path.rglob(f"*.{suffix}")
    path.write_bytes(path.read_bytes()[:40])
    assert [program(), program()] == [COMPILED, LOADED]


@pytest.mark.release
@pytest.mark.skipif(sys.platform != "linux", reason="the cap on file size needs Linux")
def test_a_full_disk_costs_only_the_cache(program):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))"
    assert program(first=no_room)[-3:] == COMPILED
    assert [program(), program()] == [COMPILED, LOADED]


@pytest.mark.release
def test_it_runs_where_no_folder_can_be_made_for_the_cache(program, tmp_path):
    a_file = tmp_path / "__pycache__"
    a_file.touch()
    nowhere = dict.fromkeys(["NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"], str(a_file / "under"))
    assert [program(**nowhere)[-3:], program(**nowhere)[-3:]] == [COMPILED, COMPILED]


@pytest.mark.slow
def test_the_engines_keep_within_their_arrays(tmp_path):
    """The lockstep tests, with every index checked. The cache would hold unchecked code."""
    tests = "tests/learning/test_batch.py", "tests/analysis/test_solver.py"
    chosen = "move_by_move or any_rules or rare_holdings or exact_chances or last_twelve"
    said = run(
        *["-m", "pytest", "-q", "-n0", "-m", "", "-k", chosen, *(ROOT / each for each in tests)],
        NUMBA_BOUNDSCHECK="1",
        NUMBA_CACHE_DIR=str(tmp_path),
        HYPOTHESIS_PROFILE="quick",
    )
    assert int(said[said.index("passed,") - 1]) >= 16
