"""Saves as other programs meet them: through JSON Schema, and as pydantic fields."""

import json
import subprocess
import sys

import pytest
from hypothesis import given
from jsonschema import Draft202012Validator
from pydantic import BaseModel, TypeAdapter, ValidationError

import euchre
from euchre import ParseError, from_dict, json_schema, testing, to_dict, view
from tests.support import ROOT, examples, random_game, scripted

VALIDATOR = Draft202012Validator(json_schema())


def closed(schema):
    """The same schema, but refusing any key that it does not name."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    extra = {"additionalProperties": False} if "properties" in schema else {}
    return {key: closed(value) for key, value in schema.items()} | extra


STRICT = Draft202012Validator(closed(json_schema()))


def test_the_schema_is_valid_and_a_fresh_copy_each_time():
    Draft202012Validator.check_schema(json_schema())
    json_schema()["$defs"]["Rules"]["required"].clear()
    assert json.loads(json.dumps(json_schema())) == VALIDATOR.schema


@given(testing.games(testing.rules()))
@examples(40)
def test_the_schema_names_every_key_of_every_kind_of_save(game):
    for state in filter(None, [game, game.hand]):
        for value in state, view(state, 0), view(state, None), state.rules:
            STRICT.validate(to_dict(value))


def test_saves_of_every_release_are_valid():
    for path in (ROOT / "tests/promises").rglob("*.jsonl"):
        for line in path.read_text().splitlines():
            VALIDATOR.validate(json.loads(line))


@pytest.mark.parametrize(
    "change",
    [
        {"holding": ["XX"]},
        {"turn": "1"},
        {"decision": "dance"},
        {"history": [[0]]},
        {"type": "hand"},
        {"version": 2},
        {"contract": {}},
    ],
    ids=str,
)
def test_a_spoilt_save_is_not_valid(change):
    assert not VALIDATOR.is_valid(to_dict(view(scripted("order"), 0)) | change)


def test_a_saved_view_has_the_facts_that_a_client_needs():
    hand = euchre.apply(euchre.new_hand(seed=1, rules=euchre.PEPPER), "bid moon", "call H")
    facts = {"decision": "lead", "high_bid": [1, "bid moon"], "outcome": None, "step": 2}
    facts |= {"makers": [1, 3], "defenders": [0, 2]}
    saved = to_dict(view(hand, 0))
    assert saved.items() >= facts.items()
    for key in facts:
        with pytest.raises(ParseError, match=f"{key}: this disagrees with the play"):
            from_dict(saved | {key: 7})
    game = random_game(euchre.STANDARD, 1, hands=2)
    assert to_dict(view(game, 0))["step"] == game.step


class Everything(BaseModel):
    rules: euchre.Rules
    hand: euchre.HandState
    game: euchre.Game
    seen: euchre.View
    seen_game: euchre.GameView
    states: list[euchre.State]
    card: euchre.Card
    actions: list[euchre.Action]
    play: euchre.Play | None = None


def everything():
    game = random_game(euchre.DOUBLE_DECK, 1, hands=1)
    states = {
        "hand": game.hand,
        "game": game,
        "seen": view(game.hand, 1),
        "seen_game": view(game, 1),
    }
    actions = [action for _, action in states["seen"].history]
    others = {"rules": game.rules, "states": list(states.values()), "actions": actions}
    return Everything(card="jack of hearts", **states, **others)


def test_a_model_goes_to_json_and_back():
    model = everything()
    dumped = model.model_dump(mode="json")
    assert (dumped["game"], dumped["card"]) == (to_dict(model.game), "JH")
    assert Everything.model_validate_json(model.model_dump_json()) == model
    assert Everything.model_validate(model.model_dump()) == model
    for mode in "validation", "serialization":
        Draft202012Validator(Everything.model_json_schema(mode=mode)).validate(dumped)


@pytest.mark.parametrize(
    ("kind", "value", "cause"),
    [
        (euchre.Card, "XX", "is not a card"),
        (euchre.Card, 3, "the value must be a Card or its text, not int"),
        (euchre.Play, "pass", "must be a Play or its text, not Pass"),
        (euchre.Action, {}, "not dict"),
        (euchre.View, to_dict(scripted()), "holds a HandState, not a View"),
        (euchre.View, euchre.to_json(scripted()), "holds a HandState, not a View"),
        (euchre.Game, "{", "the JSON is cut short"),
        (euchre.Rules, None, "must be a Rules or its save"),
    ],
)
def test_bad_input_is_a_validation_error(kind, value, cause):
    with pytest.raises(ValidationError, match=cause):
        TypeAdapter(kind).validate_python(value)


def test_the_core_does_not_import_pydantic():
    code = "import sys, euchre; euchre.json_schema(); print('pydantic' in str(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_an_option_of_a_few_words_has_a_definition_that_lists_them():
    definitions = json_schema()["$defs"]
    assert definitions["DefendAlone"]["enum"] == ["never", "against_loner", "always"]
    assert {"LonerLead", "CalledPartner"} < set(definitions)
    assert all(each["enum"] for each in definitions.values() if "enum" in each)
