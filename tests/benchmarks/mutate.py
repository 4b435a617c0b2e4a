"""Mutation testing of the core: python -m tests.benchmarks.mutate [FILE[:LINE]...]

mutmut makes the mutants. Its own runner collects the tests again for each, which would take hours.
Here they are collected once, and each mutant's code is swapped into a forked process. That runs the
tests which reach the changed line, recent killers first. The survivors are printed.

SHARE=0.2 takes a random fifth of the mutants, which stays the same fifth as the source changes.
SEED=2 takes another fifth.
LIMIT=8 gives each mutant so many seconds of tests, and counts it as a survivor after that.
AGAIN=LOG takes only the survivors that an earlier run printed into that file.
"""

import difflib
import gc
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from hashlib import sha256
from pathlib import Path
from random import Random
from types import CodeType, FunctionType

import coverage
import pytest
from _pytest.runner import runtestprotocol
from _pytest.warnings import catch_warnings_for_item

ROOT = Path(__file__).parents[2]
LAYERS = "cards rules actions stages course states house moving starting saves".split()
FILES = [
    *(path for layer in LAYERS for path in sorted(ROOT.glob(f"src/euchre/_{layer}/[a-z]*.py"))),
    *(ROOT / "src/euchre" / name for name in ("_verbs.py", "_rulings.py", "_score_keeping.py")),
    *sorted(ROOT.glob("src/euchre/events/*.py")),
]
TESTS = "cards rules actions stages course hand seen game saves refusals events base house".split()
TESTS += ["words", "display", "promises", "test_properties.py"]
TESTS += ["analysis/test_sampler.py", "analysis/test_claims.py", "records/test_refereeing.py"]
SLOW = """recursion_limit as_likely prefix not_a_save new_option import_pydantic however_long
    openspiel eight_threads hypothesis_prints late_positions fastapi hash_seed
    loads_nothing""".split()
OPTIONS = ["-qx", "-n0", "--assert=plain", "-p", __spec__.name, "-k", f"not ({' or '.join(SLOW)})"]
BASICS = "cards actions rules stages/test_traces.py refusals promises/test_promises.py".split()
SHARE = float(os.environ.get("SHARE", 1))
SEED = os.environ.get("SEED", "")
LIMIT = float(os.environ.get("LIMIT", "inf"))
AGAIN = Path(os.environ["AGAIN"]).read_text() if "AGAIN" in os.environ else None
HANG = 5  # a test hangs if it takes so many times as long as it did, and as many seconds more


def is_taken(mark):
    return Random(SEED + mark).random() < SHARE and (AGAIN is None or mark in AGAIN)


def mutants(path, lines):
    """Each mutant of a file's functions: its mark, its text, its changed line and its function."""
    from libcst import FunctionDef, SimpleString
    from mutmut.mutation.file_mutation import create_mutations

    # mutmut passes over decorated functions, so it is shown their decorators as comments.
    source = re.sub(r"(?m)^( *)@", r"\1#@", path.read_text())
    module, mutations, *_ = create_mutations(str(path), source)
    met = Counter()
    for each in mutations:
        if isinstance(each.original_node, SimpleString) and " " in each.original_node.value:
            continue  # wording may change, so the tests do not pin it
        if isinstance(function := each.contained_by_top_level_function, FunctionDef):
            nodes = function.name, each.original_node, each.mutated_node
            change = path.name, *map(module.code_for_node, nodes)
            met[change] += 1
            mark = sha256(repr((change, met[change])).encode()).hexdigest()[:10]
            if not is_taken(mark):
                continue
            text = module.deep_replace(each.original_node, each.mutated_node).code
            pairs = zip(source.splitlines(), text.splitlines(), strict=False)
            line = 1 + next(n for n, (old, new) in enumerate([*pairs, (0, 1)]) if old != new)
            if line in lines:
                yield mark, text.replace("#@", "@"), line, function.name.value


def codes_in(code):
    for part in code.co_consts:
        if isinstance(part, CodeType):
            yield part
            yield from codes_in(part)


def forget():
    """Empty the caches, which hold what the code worked out before it was changed."""
    for cache in CACHES:
        cache.cache_clear()


def fails(item):
    """What is wrong, if the test fails."""
    with catch_warnings_for_item(item.config, item.ihook, "runtest", item):
        return [each.longrepr for each in runtestprotocol(item, log=False) if each.failed]


def first_to_fail(items, swaps, seconds):
    """The first of some tests that fails or hangs with new code in some functions, or None."""
    reader, writer = os.pipe()
    if not os.fork():
        try:
            resource.setrlimit(resource.RLIMIT_AS, (2**32, 2**32))
            for function, code in swaps:
                function.__code__ = code
            for item in items:
                os.write(writer, b".")
                signal.setitimer(signal.ITIMER_PROF, HANG * (seconds[item] + 1))
                if time.process_time() < LIMIT and fails(item):
                    break
            else:
                os.write(writer, b".")
        finally:
            os._exit(0)
    os.close(writer)
    with open(reader, "rb") as dots:
        begun = len(dots.read())
    os.wait()
    return [None, *items, None][begun]


def basic_tests(path):
    """The tests of a file's own layer, and those which everything else rests on."""
    own = [name for name in TESTS if name in (path.parent.name.lstrip("_"), path.stem)]
    return [f"tests/{name}" for name in dict.fromkeys([*own, *BASICS])]


def fails_from_the_start(path, text, tests):
    """For what takes effect on import, the mutant goes into a copy of the source."""
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(ROOT / "src", copy, dirs_exist_ok=True)
        Path(copy, path.relative_to(ROOT / "src")).write_text(text)
        command = [sys.executable, "-m", "pytest", *OPTIONS, *tests]
        env = os.environ | {"PYTHONPATH": f"{copy}{os.pathsep}{ROOT}"}
        return subprocess.run(command, env=env, capture_output=True).returncode != 0


class Mutator:
    def __init__(self, places):
        self.lines, self.counts = defaultdict(set), Counter()
        for name, _, line in (str(place).partition(":") for place in places):
            self.lines[Path(name).resolve()].update([int(line)] if line else range(10_000))
        files = list(self.lines)
        self.tracer = coverage.Coverage(None, config_file=False, include=list(map(str, files)))
        self.tracer.start()

    def pytest_runtestloop(self, session):
        everything = gc.get_objects()
        CACHES.extend(
            value
            for name, module in sys.modules.items()
            for value in vars(module).values()
            if name.startswith("euchre.") and hasattr(value, "cache_clear")
        )
        self.functions = [each for each in everything if type(each) is FunctionType]
        self.items, self.rank = {item.nodeid: item for item in session.items}, {}
        for item in session.items:
            self.tracer.switch_context(item.nodeid)
            forget()
            began = time.process_time()
            failures = fails(item)
            assert not failures, f"{item.nodeid} fails with no mutant: {failures[0]}"
            self.rank[item] = time.process_time() - began
        self.tracer.stop()
        self.seconds = dict(self.rank)
        assert not fails_from_the_start(FILES[0], FILES[0].read_text(), basic_tests(FILES[0]))
        forget()
        gc.freeze()
        for path in self.lines:
            self.mutate(path)
            print(path.relative_to(ROOT), dict(self.counts), flush=True)
        return True

    def mutate(self, path):
        source, reached = path.read_text(), self.tracer.get_data().contexts_by_lineno(str(path))
        olds = list(codes_in(compile(source, path, "exec")))
        live = [each for each in self.functions if each.__code__.co_filename == str(path)]
        for mark, text, line, name in mutants(path, self.lines[path]):
            home = max(
                (code for code in olds if code.co_name == name and code.co_firstlineno <= line),
                key=lambda code: code.co_firstlineno,
            )
            place = home.co_qualname, home.co_firstlineno
            new = next(
                code
                for code in codes_in(compile(text, path, "exec"))
                if (code.co_qualname, code.co_firstlineno) == place
            )
            parts = [home, *codes_in(home)]
            lines = {n for part in parts for *_, n in part.co_lines()} - {home.co_firstlineno}
            names = reached.get(line) if line in lines else None
            names = set(names or (name for number in lines for name in reached.get(number, ())))
            items = sorted((self.items[name] for name in names if name), key=self.rank.get)
            killer, is_same = None, new == home or new.co_freevars != home.co_freevars
            if not is_same:
                swaps = [
                    (function, code)
                    for old, code in zip(parts, [new, *codes_in(new)], strict=False)
                    for function in live
                    if function.__code__ == old and code.co_freevars == old.co_freevars
                ]
                killer = first_to_fail(items, swaps, self.seconds)
            if killer:
                self.rank[killer] = -time.time()
            elif is_same or "" in names:  # a default value, or a line that runs on import
                files = [*dict.fromkeys(item.location[0] for item in items)][:4] * is_same
                killer = fails_from_the_start(path, text, files or basic_tests(path))
            self.counts["killed" if killer else "survived"] += 1
            if not killer:
                changes = difflib.unified_diff(source.splitlines(), text.splitlines(), n=0)
                print(f"{path.relative_to(ROOT)}:{line} {mark}", *list(changes)[3:], sep="\n")


def pytest_collection():
    """Few examples and no shrinking, since a mutant needs only one failure."""
    import hypothesis

    import tests.conftest  # noqa: F401

    brief = {"max_examples": 8, "phases": ["explicit", "generate"]}
    hypothesis.settings.register_profile("brief", hypothesis.settings(), **brief)
    hypothesis.settings.load_profile("brief")


CACHES = []

if __name__ == "__main__":
    mutator = Mutator(sys.argv[1:] or FILES)
    pytest.main([*OPTIONS, "-s", "--tb=no", *(f"tests/{name}" for name in TESTS)], [mutator])
