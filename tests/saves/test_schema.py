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
from tests.support import ROOT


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
    "_course/history.py": ("    winner: int\n", "    trial: int = 0\n"),
    "_rules/rules.py": ("    go_under: bool = flag(False)\n", "    trial: bool = flag(False)\n"),
}
LOAD_THEM_ALL = """
import sys, pathlib, euchre
import json
from tests.promises.test_promises import holds
assert euchre.Rules().trial == euchre.Contract(0, "H", 3).trial == 0
for path in pathlib.Path(sys.argv[1]).iterdir():
    for save in path.read_text().splitlines():
        assert holds(euchre.to_dict(euchre.from_json(save)), json.loads(save))
print(euchre.from_json(euchre.to_json(euchre.Rules(trial=True))))
print(euchre.json_schema()["$defs"]["Options"]["properties"]["trial"])
"""


def insert(path, after, line):
    source = path.read_text("utf-8")
    assert source.count(after) == 1
    path.write_text(source.replace(after, after + line), "utf-8")


def test_a_new_option_is_saved_by_itself_and_leaves_old_saves_as_they_are(tmp_path):
    copy = shutil.copytree(Path(euchre.__file__).parent, tmp_path / "euchre")
    for name, lines in NEW_FIELDS.items():
        insert(copy / name, *lines)
    command = [sys.executable, "-c", LOAD_THEM_ALL, ROOT / "tests/promises/saves-v1"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    told = subprocess.check_output(command, env=environment, cwd=ROOT, text=True)
    assert told.splitlines() == ["Rules(trial=True)", "{'type': 'boolean'}"]


def test_the_refusal_names_every_field_that_would_be_lost():
    fields = {"stake": attrs.field(default=0), "venue": attrs.field(default="")}
    club_rules = attrs.make_class("ClubRules", fields, (Rules,), frozen=True, kw_only=True)
    with pytest.raises(Unsupported, match="no place for stake and venue of ClubRules"):
        to_dict(club_rules())


def test_the_longest_save_that_is_written_is_the_longest_that_is_read(monkeypatch):
    save = to_json(Rules())
    for module in "functions", "reading":
        monkeypatch.setattr(f"euchre._saves.{module}.LONGEST", len(save))
    assert from_json(to_json(Rules())) == Rules()
    with pytest.raises(Unsupported, match="would be over"):
        to_json(Rules(target_score=100))
