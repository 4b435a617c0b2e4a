"""What users may depend on. Files here are only ever added to."""

import json
import os
import pkgutil
import subprocess
import sys
from pathlib import Path

import attrs
import pytest

import euchre
from tests.promises.surface import CAN_LEARN, PUBLIC_MODULES, surface
from tests.promises.table_rules import CLASSES
from tests.support import ROOT

HERE = Path(__file__).parent


def test_the_public_names_and_signatures():
    hint = "to record additions: python -m tests.promises.surface > tests/promises/surface.txt"
    pinned = (HERE / "surface.txt").read_text().splitlines()
    assert surface() == [line for line in pinned if CAN_LEARN or ".learning." not in line], hint


def test_nothing_else_is_public():
    modules = {m.name for m in pkgutil.iter_modules(euchre.__path__) if not m.name.startswith("_")}
    assert {f"euchre.{name}" for name in modules} < {
        module.__name__ for module in PUBLIC_MODULES
    } | {"euchre.learning"}
    assert {name for name in vars(euchre) if not name.startswith("_")} - modules == set(
        euchre.__all__
    )


def test_importing_the_core_loads_nothing_beside_it():
    code = "import sys, euchre; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in loaded if name.startswith("euchre.") and "._" not in name] == []
    assert not {"numba", "numpy", "hypothesis", "chardet"} & set(loaded)


def holds(new, old):
    """Whether a save written today says all that an older one did."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def old_saves(name):
    """Rules, a hand, its view from seat 1, the game that it ends, and that game's view."""
    return (HERE / f"{name}.jsonl").read_text().splitlines()


def load(line):
    return euchre.from_json(line, house=CLASSES)


CORRECTED = "saves-0.2.0/buck-dealer-went-out"


@pytest.mark.parametrize(
    "name", sorted(f"{path.parent.name}/{path.stem}" for path in HERE.glob("saves-*/*.jsonl"))
)
def test_old_saves_load_whole(name):
    loaded = rules, hand, seen, game, seen_game = list(map(load, old_saves(name)))
    assert rules == game.rules
    assert (hand, seen, seen_game) == (game.hand, euchre.view(hand, 1), euchre.view(game, 1))
    for value, line in zip(loaded, old_saves(name), strict=True):
        old = json.loads(line)
        if name == CORRECTED:
            old.pop("winners", None)
        old.pop("key", None)  # the text of a key may change between releases
        assert holds(euchre.to_dict(value), old)


@pytest.mark.parametrize("name", ["endgames", "own-cards"])
def test_old_endgames_and_views_that_came_from_no_game_load_whole(name):
    for line in old_saves(f"saves-0.3.0/without-a-game/{name}"):
        old = json.loads(line)
        old.pop("key", None)
        assert holds(euchre.to_dict(load(line)), old)


@pytest.mark.parametrize(
    ("folder", "preset"),
    sorted((p.parent.name, p.stem) for p in HERE.glob("saves-*/*") if p.stem in euchre.PRESETS),
)
def test_a_seed_keeps_its_deal_and_a_preset_its_rules(folder, preset):
    game, rules = euchre.from_json(old_saves(f"{folder}/{preset}")[3]), euchre.PRESETS[preset]
    if preset == "BRITISH" and folder in ("saves-v1", "saves-0.2.0"):
        rules = attrs.evolve(rules, loner_lead="left_of_loner")
    assert game.rules == rules
    for number, hand in enumerate(dict.fromkeys((*game.hands, game.hand))):
        cards = euchre.shuffle(2026, rules=rules, number=number)
        assert hand.deal == euchre.deal_cards(cards, dealer=hand.dealer, rules=rules)


def test_an_old_british_game_keeps_the_lead_that_it_was_played_under():
    game = euchre.from_json(old_saves("saves-0.2.0/british-lone-defender")[3])
    hand = game.hands[0]
    assert (hand.dealer, hand.contract.lone_defender, hand.tricks[0].leader) == (0, 2, 1)


def test_an_old_game_that_the_dealer_won_wrongly_opens_with_the_right_winner():
    for line in old_saves(CORRECTED)[3:]:
        assert (json.loads(line)["winners"], euchre.from_json(line).winners) == ([0], (2,))


@pytest.mark.parametrize(
    "hash_seed",
    ["0", *(pytest.param(seed, marks=pytest.mark.release) for seed in ("1", "4294967295"))],
)
def test_deals_actions_saves_and_bots_are_the_same_under_any_hash_seed_and_python(hash_seed):
    command = [sys.executable, "-m", "tests.promises.fingerprint"]
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    output = subprocess.check_output(command, env=environment, cwd=ROOT, text=True)
    assert output == (HERE / "fingerprint.txt").read_text()
