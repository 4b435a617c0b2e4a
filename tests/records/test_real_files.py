"""Published games and logs."""

import json

import pytest

from euchre import Unsupported
from euchre.records import dumps, load, load_match, loads, positions, replay, states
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


def test_an_unknown_option_is_refused_by_name():
    with pytest.raises(Unsupported, match="callTrump"):
        load(outside_data("trickster/double-deck.pbn"))


def results(record):
    result = replay(record)
    return {
        "points": [hand.points and list(hand.points) for hand in result.hands],
        "scores": list(result.scores),
        "hands_with_problems": [problem.hand for problem in result.problems],
        "trick_winners": [[trick.winner for trick in hand.tricks] for hand in result.hands],
    }


def test_the_newer_notation_and_a_match(schema_1_6):
    folder = outside_data("egn-1.6")
    expected = json.loads((folder / "expected.json").read_text())
    record = load(folder / "team-names.egn")
    assert {"team_names": list(record.team_names), **results(record)} == expected["team-names.egn"]
    schema_1_6.validate(json.loads(dumps(record)))
    assert loads(dumps(record)) == record

    games = load_match(folder / "league-match.emn")
    found = [{"players": list(game.players), **results(game)} for game in games]
    assert found == expected["league-match.emn"]["games"]
    assert [loads(dumps(game)) for game in games] == list(games)


def test_logs_of_bid_euchre():
    folder = outside_data("trickster-bid")
    for name, facts in json.loads((folder / "expected.json").read_text()).items():
        record = load(folder / name)
        hand, contract = replay(record).hands[0], facts["contract"]
        assert replay(record).problems == ()
        assert contract.pop("cards_called") == hand.contract.calls
        assert contract == {key: getattr(hand.contract, key) for key in contract}
        assert (hand.dealer, hand.points) == (facts["dealer"], facts["points"])
        assert positions(record, 0)[0].holding_sizes[0] == facts["cards_each"]
        assert [trick.winner for trick in hand.tricks] == facts["trick_winners"]
        assert list(hand.tricks_won) == facts["tricks_won"]
        if "first_leader" in facts:
            assert (*hand.tricks, hand.trick)[0].leader == facts["first_leader"]
            assert states(record, 0)[-1].history == hand.history


def test_a_comment_in_a_lone_hand_is_keyed_as_if_four_played():
    record = load(outside_data("egn/final-annotated.egn"))
    hand = replay(record).hands[7]
    assert hand.contract.alone and 8 in dict(record.hands[7].play_comments)
    assert str(hand.tricks[8 // 4].cards[8 % 4]) == "AH"
