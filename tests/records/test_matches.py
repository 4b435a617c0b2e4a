import io
import json

import pytest

from euchre import TOURNAMENT, ParseError, Unsupported
from euchre.records import dumps, load_match, loads, loads_match, replay
from tests.records.samples import HAND, LOG, changed, document, match
from tests.support import random_game

GAME = random_game(TOURNAMENT, seed=1)


@pytest.mark.parametrize("version", ["1.0", "1.1", "1.3.2"])
def test_each_game_has_its_own_players_rules_and_score(version):
    found = match(document(), document(GAME), version=version)
    found["games"].reverse()
    first, second = loads_match(json.dumps(found))
    assert (first.players, second.players) == (
        ("Ann", "Bob", "Cy", "Di"),
        ("Bob", "Cy", "Di", "Ed"),
    )
    assert (first.rules.hands_per_game, second.rules.hands_per_game) == (None, 8)
    assert (replay(first).scores, replay(second).scores) == (HAND.points, GAME.scores)
    assert json.loads(dumps(second))["metadata"]["players"][0] == {"name": "Bob", "id": "p1"}


def test_a_match_is_read_however_it_was_saved(tmp_path):
    text = json.dumps(match(document()), indent=2)
    (path := tmp_path / "match").write_text(
        f"Week 3\n{text.replace('gameData', 'GAMEDATA')}", "utf-16"
    )
    assert load_match(path) == load_match(io.StringIO(text)) == loads_match(text.encode())


def test_a_single_record_is_a_match_of_one_and_a_match_is_no_single_record():
    for text in dumps(HAND), LOG:
        assert loads_match(text) == (loads(text),)
    assert loads_match(json.dumps(match())) == ()
    with pytest.raises(Unsupported, match="load_match"):
        loads(json.dumps(match(document())))
    with pytest.raises(ParseError, match="use loads_match"):
        load_match(json.dumps(match()))


def spoilt(**changes):
    found = match(document(), document())
    found["games"][1] |= changes
    return json.dumps(found)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (spoilt(playersOverride=["p0", "p1", "p2", "p9"]), r"games\[1\].*'p9' is not among the"),
        (spoilt(playersOverride=["p0", "p1", "p2", "p2"]), "a different player's id for each seat"),
        (spoilt(playersOverride=["p0"]), "a different player's id for each seat"),
        (spoilt(playersOverride=None), "playersOverride: expected a list, found null"),
        (spoilt(gameIndex="two"), r"games\[1\].gameIndex: expected a whole number"),
        (spoilt(gameData="QUJD"), "packed as text"),
        (spoilt(gameData=changed(document(), upCard="9")), r"games\[1\].gameData.deals\[0\].*'9'"),
        (spoilt(gameData=document() | {"version": "1.7"}), r"games\[1\].gameData: version '1.7'"),
        (spoilt().replace('"p4", "name"', '"p0", "name"'), "two players have the id 'p0'"),
        (json.dumps(match(version="1.4")), "1.0 to 1.3"),
        (json.dumps(match() | {"games": [0] * 10_001}), "limit of 10,000 games"),
        (spoilt()[:-9], "cut short"),
    ],
    ids=range(12),
)
def test_a_bad_match_is_refused_with_the_place_and_the_cause(text, cause):
    is_lacking = "packed" in cause or "1." in cause
    with pytest.raises(Unsupported if is_lacking else ParseError, match=cause):
        loads_match(text)


def test_a_match_may_be_larger_than_a_game_but_has_a_limit_too():
    assert len(loads_match(" " * 2**24 + spoilt())) == 2
    with pytest.raises(ParseError, match="limit of 64 MiB"):
        loads_match(b" " * (2**26 + 1))
