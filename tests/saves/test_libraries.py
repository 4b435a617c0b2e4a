"""Values as they pass through pydantic, FastAPI and JavaScript."""

import json
from typing import Any

import attrs
import pytest
from fastapi import FastAPI
from pydantic import BaseModel, TypeAdapter, ValidationError

import euchre
from euchre import Action, Card, Rules, Trump, from_json, to_dict, to_json, view
from tests.saves.test_json_schema import STRICT, everything
from tests.support import random_game

GAME = random_game(euchre.STANDARD, 1, hands=2)


class Move(BaseModel):
    action: Action
    trump: Trump | None = None
    either: Card | Action | None = None


def test_a_bad_action_is_one_error_and_no_error_has_an_address():
    with pytest.raises(ValidationError) as caught:
        Move(action="dance")
    assert [error["loc"] for error in caught.value.errors()] == [("action",)]
    with pytest.raises(ValidationError) as caught:
        Move(action="pass", either="dance")
    assert "0x" not in str(caught.value) and "Card" in str(caught.value)


def test_trumps_and_unions():
    move = Move(action="call NT", trump="NT", either="order")
    assert (move.trump, move.either) == (euchre.NoTrump.HIGH, euchre.OrderUp())
    assert Move.model_validate_json(move.model_dump_json()) == move


def test_values_are_dumped_without_an_annotation_to_go_by():
    model = everything()
    assert model.model_dump_json(serialize_as_any=True) == model.model_dump_json()
    loose = [Card.parse("JH"), euchre.Pass(), GAME.rules, view(GAME, 0)]
    expected = ["JH", "pass", *map(to_dict, loose[2:])]
    assert json.loads(TypeAdapter(Any).dump_json(loose)) == expected


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore:.*httpx")  # in the test client
def test_a_fastapi_app():
    from fastapi.testclient import TestClient

    app = FastAPI()

    @app.post("/tables")
    def start(rules: Rules):
        return {"rules": rules, "hand": view(euchre.new_hand(seed=1, rules=rules), 0)}

    @app.post("/moves/{card}")
    def move(move: Move, card: Card) -> list[Action]:
        return [move.action, euchre.Play(card)]

    app.get("/view")(lambda: view(GAME, 1))
    app.get("/careless")(lambda: GAME)

    client, pepper = TestClient(app), to_dict(euchre.PEPPER)
    started = client.post("/tables", json=pepper).json()
    assert started["rules"] == pepper and euchre.from_dict(started["hand"]).rules == euchre.PEPPER
    assert client.post("/tables", json={"players": 9}).status_code == 422
    assert client.post("/moves/jh", json={"action": "pick it up"}).json() == ["order", "play JH"]
    assert len(client.post("/moves/jh", json={"action": "dance"}).json()["detail"]) == 1
    assert from_json(client.get("/view").text) == view(GAME, 1)
    assert "requestBody" in client.get("/openapi.json").json()["paths"]["/tables"]["post"]
    with pytest.raises(ValueError, match="not iterable"):  # rather than show everybody's cards
        client.get("/careless")


@attrs.frozen
class Stake(euchre.HouseRule):
    amounts: tuple[int, ...]


def test_a_save_survives_a_reader_whose_numbers_are_floats():
    big = 2**53 + 1
    scoring = euchre.Scoring(made=big, march=big, lone_march=big, euchre=big)
    rules = Rules(target_score=2**63, scoring=scoring, house=[Stake((1, -big))])
    game = euchre.adjust(random_game(rules, 1, hands=3), points=(-big, 0))
    for value in game, view(game, 0):
        STRICT.validate(to_dict(value))
        through_javascript = json.dumps(json.loads(to_json(value), parse_int=float))
        assert from_json(through_javascript, house=[Stake]).scores == game.scores
        assert from_json(to_json(value), house=[Stake]) == value


def test_big_numbers_that_were_saved_as_numbers_still_load():
    game = euchre.new_game(Rules(target_score=2**63), scores=(2**60, 0))
    old = to_json(game).replace(f'"{2**63}"', str(2**63)).replace(f'"{2**60}"', str(2**60))
    assert old != to_json(game) and from_json(old) == game
