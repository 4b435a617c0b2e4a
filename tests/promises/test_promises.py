"""What users may depend on. Files here are only ever added to."""

import json
import os
import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

import euchre
from tests.promises.surface import CAN_LEARN, surface
from tests.support import ROOT

HERE = Path(__file__).parent


def test_the_public_names_and_signatures():
    hint = "to record additions: python -m tests.promises.surface > tests/promises/surface.txt"
    pinned = (HERE / "surface.txt").read_text().splitlines()
    assert surface() == [line for line in pinned if CAN_LEARN or ".learning." not in line], hint


def test_nothing_else_is_public():
    modules = {m.name for m in pkgutil.iter_modules(euchre.__path__) if not m.name.startswith("_")}
    assert modules == set(
        "analysis bots events learning records svg testing tournament words".split()
    )
    assert {name for name in vars(euchre) if not name.startswith("_")} - modules == set(
        euchre.__all__
    )


def test_importing_the_core_loads_nothing_beside_it():
    code = "import sys, euchre; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in loaded if name.startswith("euchre.") and "._" not in name] == []
    assert not {"numba", "numpy", "hypothesis", "charset_normalizer"} & set(loaded)


@pytest.mark.parametrize("preset", euchre.PRESETS)
def test_saves_of_version_1_load_whole(preset):
    lines = (HERE / "saves-v1" / f"{preset}.jsonl").read_text().splitlines()
    rules, hand, seen, game, seen_game = map(euchre.from_json, lines)
    assert rules == game.rules == euchre.PRESETS[preset]
    assert (hand, seen, seen_game) == (game.hand, euchre.view(hand, 1), euchre.view(game, 1))
    saved = json.loads(lines[3])
    assert list(game.scores) == saved["scores"]
    assert [[[s, str(a)] for s, a in h.history] for h in (*game.hands, hand)] == [
        each["history"] for each in saved["hands"]
    ]
    for number, each in enumerate((*game.hands, hand)):
        cards = euchre.shuffle(2026, rules=rules, number=number)
        assert each.deal == euchre.deal_cards(cards, dealer=each.dealer, rules=rules)


@pytest.mark.parametrize(
    "hash_seed",
    ["0", *(pytest.param(seed, marks=pytest.mark.slow) for seed in ("1", "4294967295"))],
)
def test_deals_actions_saves_and_bots_are_the_same_under_any_hash_seed_and_python(hash_seed):
    command = [sys.executable, "-m", "tests.promises.fingerprint"]
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    output = subprocess.check_output(command, env=environment, cwd=ROOT, text=True)
    assert output == (HERE / "fingerprint.txt").read_text()
