"""The app of `docs/server.md`, through whole games."""

import random
import re

import pytest

import euchre
from euchre import Rules, from_dict, to_dict, to_json, view
from tests.neighbours.test_pydantic import client_of, in_the_test_client
from tests.saves.test_json_schema import STRICT
from tests.support import ROOT, random_game

pytestmark = in_the_test_client


@pytest.fixture
def guide():
    (code,) = re.findall(
        r"^```python\n(.*?)^```", (ROOT / "docs/server.md").read_text("utf-8"), re.M | re.S
    )
    names = {"__name__": __name__}
    exec(code, names)
    return names


@pytest.mark.parametrize("preset", ["STANDARD", "DOUBLE_DECK"])
def test_the_answer_to_a_move_stays_small_and_shows_only_the_movers_view(guide, preset):
    with client_of(guide["app"]) as client:
        tokens = client.post("/tables", json=to_dict(euchre.PRESETS[preset])).json()
        table, _ = guide["places"][tokens[0]]
        rng = random.Random(1)
        while (seat := table.game.turn) is not None:
            shown = client.get(f"/seats/{tokens[seat]}").json()["table"]
            move = {"action": rng.choice(shown["hand"]["legal_actions"]), "key": shown["key"]}
            answer = client.post(f"/seats/{tokens[seat]}", json=move)
            assert len(answer.content) < 4000
            assert answer.json()["table"] == to_dict(view(table.game, seat), past=False)
    assert answer.json()["events"][-1]["event"] == "game_ended"


def test_bad_requests_are_refused_with_their_cause(guide):
    client, ours = client_of(guide["app"]), to_dict(Rules(house=[guide["NoLoneOrders"]()]))
    tokens = client.post("/tables", json=ours).json()
    key = client.get(f"/seats/{tokens[1]}").json()["table"]["key"]
    refused = client.post(f"/seats/{tokens[1]}", json={"action": "order alone", "key": key})
    assert refused.status_code == 409 and "may not order alone" in refused.text
    assert client.get(f"/seats/{tokens[1]}", params={"key": "0-0"}).json()["events"] is None
    assert client.get("/seats/guess").status_code == 404
    ours["rules"]["house"][0]["rule"] = "Unheard"
    for body in ours, [], 7, "standard", {}:
        assert client.post("/tables", json=body).status_code == 422


def test_a_table_is_a_games_view_less_its_past():
    seen = view(euchre.next_hand(random_game(euchre.STANDARD, 1, hands=3), seed=1), 2)
    whole, table = to_dict(seen), to_dict(seen, past=False)
    now = {key: whole[key] for key in whole.keys() - {"start", "hands", "rulings"}}
    assert table == now | {"type": "table", "hand": whole["hands"][-1], "hand_number": 4}
    STRICT.validate(table)
    STRICT.validate(to_dict(view(euchre.new_game(), None), past=False))
    with pytest.raises(euchre.ParseError, match="a 'table' has no past"):
        from_dict(table)


@pytest.mark.parametrize("value", [euchre.new_game(), euchre.new_hand(seed=1), euchre.STANDARD])
def test_only_a_view_of_a_game_is_written_without_its_past(value):
    with pytest.raises(TypeError, match="a view of a game"):
        to_json(value, past=False)
