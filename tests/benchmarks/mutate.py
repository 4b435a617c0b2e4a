"""Mutation testing of the rules with mutmut: python -m tests.benchmarks.mutate [MUTANT...]

It works on a copy, in which properties and cached functions are spelt without decorators,
because mutmut passes over decorated functions. It prints each survivor.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.support import ROOT

LAYERS = "cards rules actions stages course hand seen game saves".split()
FILES = [
    path.relative_to(ROOT).as_posix()
    for layer in LAYERS
    for path in sorted((ROOT / "src" / "euchre" / f"_{layer}").glob("[a-z]*.py"))
] + ["src/euchre/_verbs.py", "src/euchre/events.py"]
TESTS = [
    f"tests/{name}"
    for name in (
        *LAYERS,
        "events",
        "display",
        "analysis/test_sampler.py",
        "analysis/test_claims.py",
        "test_properties.py",
    )
]
SLOW = """recursion_limit as_likely prefix not_a_save new_option import_pydantic however_long
    first_release""".split()
SETTINGS = f"""
[tool.mutmut]
source_paths = ["src"]
only_mutate = {FILES}
pytest_add_cli_args_test_selection = {TESTS}
pytest_add_cli_args = ["-k", "not ({" or ".join(SLOW)})"]
"""
FIXTURES = """
import hypothesis, pytest
settings.register_profile("brief", settings(), max_examples=6, phases=[hypothesis.Phase.generate],
    suppress_health_check=list(HealthCheck))
settings.load_profile("brief")

@pytest.fixture(autouse=True)
def forget_what_the_unmutated_code_worked_out():
    import resource, sys
    from euchre._actions.on_cards import PLAYS
    if "__mutmut_" in os.environ.get("MUTANT_UNDER_TEST", ""):  # stop an endless loop early
        resource.setrlimit(resource.RLIMIT_CPU, (20, 21))
    PLAYS.high.clear()
    for module in [module for name, module in sys.modules.items() if name.startswith("euchre.")]:
        for value in vars(module).values():
            getattr(value, "cache_clear", int)()
"""
DECORATED = re.compile(
    r"^( *)@(property|lru_cache\(.*\))\n(\1def (\w+).*\n(?:(?:\1 .*)?\n)*)", re.M
)


def mutmut(*arguments):
    command = [sys.executable, "-m", "mutmut", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


if __name__ == "__main__":
    os.chdir(tempfile.mkdtemp(prefix="euchre-mutants-"))
    for folder in "src", "tests":
        shutil.copytree(ROOT / folder, folder, ignore=shutil.ignore_patterns("__pycache__"))
    Path("pyproject.toml").write_text(SETTINGS)
    with Path("tests/conftest.py").open("a") as conftest:
        conftest.write(FIXTURES)
    for path in map(Path, FILES):
        source = path.read_text()
        path.write_text(DECORATED.sub(r"\3\1\4 = \2(\4)\n\n", source))

    mutmut("run", *sys.argv[1:])
    results = dict(
        line.strip().split(": ") for line in mutmut("results", "--all", "true").splitlines()
    )
    for name, result in results.items():
        if result in ("survived", "no tests"):
            print(name, *re.findall(r"(?m)^[-+] .*", mutmut("show", name)), sep="\n")
    print(Counter(results.values()))
