"""Saves follow their schema, so that a change to a class cannot spoil them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import attrs
import pytest

import euchre
from euchre import Rules, Unsupported, from_json, new_hand, to_dict, to_json
from euchre._saves.schema import OPTIONS
from tests.support import ROOT


@pytest.mark.parametrize("kind", OPTIONS)
def test_every_option_has_a_key(kind):
    assert set(attrs.fields_dict(kind)) == set(OPTIONS[kind].keys)


def with_own_field():
    @attrs.frozen(kw_only=True)
    class ClubRules(Rules):
        stake: int = 0

    return ClubRules


@pytest.mark.parametrize("save", [to_dict, to_json])
@pytest.mark.parametrize("stake", [0, 5])
def test_rules_with_a_field_of_their_own_are_not_written(save, stake):
    rules = with_own_field()(stake=stake)
    for value in rules, new_hand(seed=1, rules=rules):
        with pytest.raises(Unsupported, match="no place for stake of ClubRules"):
            save(value)


def test_a_subclass_that_adds_no_field_loads_as_plain_rules():
    class Ours(Rules):
        pass

    assert from_json(to_json(Ours(win_by=2))) == Rules(win_by=2)


NEW_FIELDS = {
    "_stages/contract.py": ("    moon: bool = False\n", "    trial: int = 0\n"),
    "_course/trick_history.py": ("    winner: int\n", "    trial: int = 0\n"),
    "_rules/rules.py": ("    go_under: bool = flag(False)\n", "    trial: bool = flag(False)\n"),
}
NEW_KEYS = ["    go_under=FLAG,\n", "    moon=FLAG,\n"]
LOAD_THEM_ALL = """
import sys, pathlib, euchre
import json
from tests.promises.test_promises import holds
assert euchre.Rules().trial == euchre.Contract(0, "H", 3).trial == 0
for path in pathlib.Path(sys.argv[1]).iterdir():
    for save in path.read_text().splitlines():
        assert holds(euchre.to_dict(euchre.from_json(save)), json.loads(save))
try:
    print(euchre.from_json(euchre.to_json(euchre.Rules(trial=True))))
except euchre.Unsupported as error:
    print(error)
"""


def insert(path, after, line):
    source = path.read_text("utf-8")
    assert source.count(after) == 1
    path.write_text(source.replace(after, after + line), "utf-8")


@pytest.mark.parametrize(
    ("is_in_schema", "answer"), [(False, "no place for trial"), (True, "Rules(trial=True)")]
)
def test_a_new_option_or_field_leaves_old_saves_as_they_are(is_in_schema, answer, tmp_path):
    copy = shutil.copytree(Path(euchre.__file__).parent, tmp_path / "euchre")
    for name, lines in NEW_FIELDS.items():
        insert(copy / name, *lines)
    if is_in_schema:
        insert(copy / "_saves/schema.py", "VERSION = 1\n", "from .shapes import added\n")
        for line in NEW_KEYS:
            insert(copy / "_saves/schema.py", line, "    trial=added(FLAG),\n")
    command = [sys.executable, "-c", LOAD_THEM_ALL, ROOT / "tests/promises/saves-v1"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    assert answer in subprocess.check_output(command, env=environment, cwd=ROOT, text=True)
