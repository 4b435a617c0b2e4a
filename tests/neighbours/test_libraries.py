"""Our values as they pass through other people's libraries."""

import ast
import io
import json
import subprocess
import sys
from collections.abc import Iterable, Mapping

import cattrs
import numpy as np
import pandas as pd
import pytest
from rich.console import Console

import euchre
from euchre import BRITISH, STANDARD, view
from tests.base.test_values import one_of_each_type
from tests.support import random_game, scripted

HAND, GAME = scripted("order", "TS", "JD"), random_game(STANDARD, 1, hands=1)
WHOLE = [STANDARD, BRITISH, HAND, GAME, view(HAND, 1), view(GAME, 1), HAND.upcard, euchre.Pass()]
each_value = pytest.mark.parametrize("value", WHOLE, ids=lambda value: type(value).__name__)


@each_value
def test_no_value_poses_as_a_collection(value):
    assert not isinstance(value, Mapping | Iterable)
    with pytest.raises(TypeError):
        iter(value)


@each_value
def test_numpy_keeps_a_value_whole(value):
    assert np.random.default_rng(0).choice([value, value]) is value


@each_value
def test_pandas_keeps_a_value_whole(value):
    frame = pd.DataFrame({"game": [1, 2, 3]})
    frame["value"] = value
    assert [each is value for each in frame["value"]] == [True] * 3


def test_cattrs_gives_the_options_of_rules():
    options = cattrs.unstructure(BRITISH)
    assert (options["joker"], options["target_score"]) == (True, 11)


@pytest.mark.parametrize("value", [HAND.upcard, HAND.deal, HAND.contract, euchre.Play("JH")])
def test_cattrs_takes_a_plain_value_there_and_back(value):
    plain = json.loads(json.dumps(cattrs.unstructure(value)))
    assert cattrs.structure(plain, type(value)) == value


def by_rich(value):
    console = Console(file=io.StringIO(), width=100_000)
    console.print(value)
    return console.file.getvalue().removesuffix("\n")


def test_rich_prints_the_repr_of_every_public_type():
    values = [value for value in one_of_each_type() if "\n" not in repr(value)]
    assert list(map(by_rich, values)) == list(map(repr, values))
    assert by_rich(HAND.holdings[0]) == repr(HAND.holdings[0])
    assert "_" not in by_rich([HAND.upcard, euchre.Play("JH"), HAND.trick])


def test_a_code_generator_makes_one_class_of_each_shape(tmp_path):
    (tmp_path / "saves.json").write_text(json.dumps(euchre.json_schema()))
    command = [sys.executable, "-m", "datamodel_code_generator", "--input", tmp_path / "saves.json"]
    command += ["--input-file-type", "jsonschema", "--output-model-type", "pydantic_v2.BaseModel"]
    code = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    classes = {node.name for node in ast.parse(code).body if isinstance(node, ast.ClassDef)}
    assert classes >= {"Rules", "HandState", "View", "Game", "GameView", "Table", "Card", "Trick"}
    assert [name for name in classes if name[-1].isdigit()] == []
