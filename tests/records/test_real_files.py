"""Published games and logs."""

import json

import pytest

from euchre import ParseError, Unsupported
from euchre.records import dumps, load, loads, positions, replay, states
from tests.support import outside_data


def test_every_game_gives_what_is_expected():
    folder = outside_data("egn")
    expected = json.loads((folder / "expected.json").read_text())
    assert set(expected) == {path.name for path in folder.glob("*.egn")}
    for name, facts in expected.items():
        result = replay(load(folder / name))
        assert {
            "points": [hand.points and list(hand.points) for hand in result.hands],
            "scores": list(result.scores),
            "hands_with_problems": [problem.hand for problem in result.problems],
        } == facts, name


def test_every_game_is_written_back_with_its_comments_and_alternative_lines(schema):
    for path in outside_data("egn").glob("*.egn"):
        record, source = load(path), path.read_text(encoding="utf-8")
        text = dumps(record)
        schema.validate(json.loads(text))
        again = loads(text)
        assert (again.players, replay(again), dumps(again)) == (
            record.players,
            replay(record),
            text,
        )
        for kept in "Comment on step", "branchIndex":
            assert text.count(kept) == source.count(kept), path.name


def test_a_no_trump_loner():
    record = load(outside_data("trickster/no-trump-loner.pbn"))
    (hand,) = replay(record).hands
    assert (hand.contract.maker, hand.contract.trump, hand.contract.alone) == (0, "NT", True)
    assert [trick.winner for trick in hand.tricks] == [0, 0, 3, 1, 1]
    assert hand.points == states(record, 0)[-1].points == (0, 2, 0, 2)


def test_an_unfinished_log():
    record = load(outside_data("trickster/unfinished.pbn"))
    hand = positions(record, 0, seat=0)[-1]
    assert str(hand.history[0][1]) == "go under 9S TC 9C"
    assert (hand.contract.maker, hand.contract.trump, hand.turn) == (2, "H", 2)
    assert ([trick.winner for trick in hand.tricks], replay(record).problems) == ([0, 3], ())


@pytest.mark.parametrize("error", [ParseError, Unsupported])
def test_a_double_deck_is_refused_by_name(error):
    with pytest.raises(error, match="double deck"):
        load(outside_data("trickster/double-deck.pbn"))
