"""Values as they pass through pydantic and FastAPI."""

import json
from typing import Annotated, Any

import pytest
from fastapi import Body, FastAPI
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError

import euchre
from euchre import (
    Action,
    Card,
    Game,
    GameView,
    HandState,
    Rules,
    Trump,
    View,
    from_json,
    to_dict,
    view,
)
from tests.saves.test_json_schema import everything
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


def test_what_is_no_secret_is_dumped_without_an_annotation_to_go_by():
    loose = [Card.parse("JH"), euchre.Pass(), GAME.rules, view(GAME, 0), view(GAME.hand, 0)]
    expected = ["JH", "pass", *map(to_dict, loose[2:])]
    assert json.loads(TypeAdapter(Any).dump_json(loose)) == expected
    assert Move(action="pass").model_dump(serialize_as_any=True)["action"] == "pass"


@pytest.mark.parametrize("secret", [GAME, GAME.hand], ids=["game", "hand"])
@pytest.mark.parametrize("annotation", [Any, object, dict, dict[str, Any], dict[str, View | int]])
@pytest.mark.parametrize("options", [{}, {"mode": "json"}, {"serialize_as_any": True}], ids=str)
def test_a_hand_or_a_game_is_not_dumped_unless_it_is_named(secret, annotation, options):
    with pytest.raises((PydanticSerializationError, TypeError)):
        TypeAdapter(annotation).dump_python({"state": secret}, warnings=False, **options)


def test_serialize_as_any_dumps_no_hand():
    with pytest.raises(PydanticSerializationError, match="everybody's cards"):
        everything().model_dump_json(serialize_as_any=True)


def test_a_hand_that_is_assigned_to_the_field_of_a_view_is_not_dumped():
    class Answer(BaseModel):
        seen: View

    answer = Answer(seen=view(GAME.hand, 0))
    answer.seen = GAME.hand
    with pytest.raises(PydanticSerializationError):
        answer.model_dump_json()


def client_of(app):
    from fastapi.testclient import TestClient

    return TestClient(app, raise_server_exceptions=False)


in_the_test_client = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore:.*httpx")


@in_the_test_client
def test_annotated_routes():
    app = FastAPI()

    @app.post("/tables")
    def start(rules: Annotated[Rules, Body()]) -> dict:
        return {"rules": rules, "hand": view(euchre.new_hand(seed=1, rules=rules), 0)}

    @app.post("/moves/{card}")
    def move(move: Move, card: Card) -> list[Action]:
        return [move.action, euchre.Play(card)]

    @app.get("/view")
    def look() -> GameView:
        return view(GAME, 1)

    @app.get("/referee")
    def referee() -> dict[str, Game | HandState]:
        return {"game": GAME, "hand": GAME.hand}

    client, pepper = client_of(app), to_dict(euchre.PEPPER)
    started = client.post("/tables", json=pepper).json()
    assert started["rules"] == pepper and euchre.from_dict(started["hand"]).rules == euchre.PEPPER
    assert client.post("/tables", json={"players": 9}).status_code == 422
    assert client.post("/moves/jh", json={"action": "pick it up"}).json() == ["order", "play JH"]
    assert len(client.post("/moves/jh", json={"action": "dance"}).json()["detail"]) == 1
    assert from_json(client.get("/view").text) == view(GAME, 1)
    assert client.get("/referee").json() == {"game": to_dict(GAME), "hand": to_dict(GAME.hand)}
    assert "requestBody" in client.get("/openapi.json").json()["paths"]["/tables"]["post"]


class Loose(BaseModel):
    state: Any


@in_the_test_client
@pytest.mark.parametrize("secret", [GAME, GAME.hand, GAME.hand.deal], ids=["game", "hand", "deal"])
@pytest.mark.parametrize(
    "annotation", [None, Any, object, dict, list, dict[str, Any], Loose, View, dict[str, GameView]]
)
def test_no_route_sends_hidden_cards_unless_it_names_them(secret, annotation):
    app, answers = FastAPI(), [secret, [secret], {"state": secret}, Loose(state=secret)]
    app.get("/{number}", response_model=annotation)(lambda number: answers[int(number)])
    for number in range(len(answers)):
        assert client_of(app).get(f"/{number}").status_code == 500
