import json
import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    BID_EUCHRE,
    BRITISH,
    THREE_HANDED,
    TOURNAMENT,
    EuchreError,
    Rules,
    Scoring,
    Unsupported,
    apply,
    new_game,
    next_hand,
    renege,
    testing,
    view,
)
from euchre.records import dumps, loads, replay, states
from tests.records.samples import HAND, LOG, changed, document, read, replayed
from tests.support import FARMER, any_options, played_out, random_game, scripted


@st.composite
def expressible_rules(draw):
    def is_expressible(rules):
        is_usual = (
            rules.players in (2, 4) and rules.lowest_rank <= 9 and rules.called_partner == "never"
        )
        return is_usual and not (rules.auction or rules.buck or rules.sides)

    rules = draw(any_options().filter(is_expressible))
    return attrs.evolve(
        rules,
        win_by=1,
        low_no_trump=False,
        joker_upcard="S",
        alone_must_take_five=False,
        farmers_hand=False,
        ace_no_face=False,
        widow=0,
        makers_go_out=False,
        losing_score=None,
        defend_alone=rules.defend_alone.replace("always", "against_loner"),
        scoring=Scoring(lone_march=rules.scoring.lone_march, lone_euchre=rules.scoring.lone_euchre),
    )


def facts(hand):
    return (
        hand.dealer,
        hand.upcard,
        hand.contract,
        hand.tricks,
        hand.points,
        list(map(str, hand.history)),
    )


@given(testing.games(expressible_rules()))
def test_games_round_trip_with_hands_shown_and_with_hands_removed(game):
    try:
        text = dumps(game)
    except Unsupported as error:
        assert "exchanges" in str(error) and not game.hand.is_over  # noqa: PT017
        return
    record = loads(text)
    assert dumps(record) == text
    assert pickle.loads(pickle.dumps(record)) == record
    assert hash(loads(text)) == hash(record)
    for result in replay(record), replayed(document(game, shown=False)):
        assert (result.scores, result.problems) == (game.scores, ())
        for seen, hand in zip(result.hands, game.hands, strict=False):
            assert facts(seen) == facts(view(hand, None))
    for number, hand in enumerate(game.hands):
        end = states(record, number)[-1]
        assert (end.history, end.deal.holdings) == (hand.history, hand.deal.holdings)


@given(game=testing.games(any_options()))
def test_whatever_is_written_is_valid_and_scores_the_same(schema, game):
    try:
        text = dumps(game)
    except Unsupported:
        return
    schema.validate(json.loads(text))
    assert replay(loads(text)).scores == game.scores


def test_more_exchanges_than_the_schema_allows_are_left_to_follow_from_the_play():
    options = {"go_under": True, "partners_best": True, "defend_alone": "against_loner"}
    said = "go under 9C 9D 9S, order alone, KD, AD, TC, alone, QD, KH".split(", ")
    hand = scripted(*said, holdings=FARMER, **options)
    assert states(loads(dumps(played_out(hand))), 0)[-1].history == played_out(hand).history
    with pytest.raises(Unsupported, match="more than 4 exchanges"):
        dumps(hand)


def test_players_comments_and_alternative_lines_are_kept():
    line = {"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": [["R", "L", "Xx", "B"]]}
    line["isAlone"] = True
    calls = {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": ["x", "n"], "isAlone": True}
    found = changed(
        document(),
        callAnnotations={"0": ["[!!] </script>", 'two\nlines, [ "quoted" ]']},
        playAnnotations={"19": ["[?] ♥"]},
        alternativeLines=[{"branchIndex": 1, "phases": [calls, line]}],
    )
    accounts = [{"id": "7", "source": "club"}]
    found["metadata"] |= {
        "gameId": "final",
        "title": "A final",
        "description": "Close.",
        "date": "2026-03-14T19:30",
        "finalScore": [1, 0],
        "players": ["Seat®", {"name": "B", "id": "b"}, {"name": "C", "playerIds": accounts}, "D"],
    }
    record = read(found)
    assert json.loads(dumps(record)) == found
    assert record.players == ("Seat®", "B", "C", "D")
    assert (record.hands[0].play_comments, len(record.hands[0].call_comments)) == (
        ((19, "[?] ♥"),),
        2,
    )


@pytest.mark.parametrize(
    ("date", "written", "description"),
    [
        ("2026.03.14", "2026-03-14", None),
        ("2026-03-14T19:30Z", "2026-03-14T19:30:00+00:00", None),
        ("3/4/2026", None, "Date: 3/4/2026"),
        (2026, None, "Date: 2026"),
    ],
)
def test_an_odd_date_is_mended_or_moved_but_never_guessed_or_lost(date, written, description):
    found = document()
    found["metadata"]["date"] = date
    metadata = json.loads(dumps(read(found)))["metadata"]
    assert (metadata.get("date"), metadata.get("description")) == (written, description)


def test_a_log_is_written_with_its_tags_as_comments():
    text = dumps(loads(LOG.replace("Kitchen table", "long " * 30)))
    assert states(loads(text), 0)[-1] == HAND
    assert (0, "GameScores: N:1 0 1 0") in loads(text).hands[0].call_comments
    assert loads(text).description == "long " * 30


def test_a_rule_that_changed_nothing_does_not_stop_the_writing():
    game = random_game(TOURNAMENT, seed=1)
    record = loads(dumps(game))
    assert (record.rules.hands_per_game, replay(record).scores) == (8, game.scores)
    assert replay(loads(dumps(played_out(scripted("order", rules=BRITISH))))).problems == ()


def with_metadata(**metadata):
    found = document()
    found["metadata"] |= metadata
    return read(found)


@pytest.mark.parametrize(
    ("value", "name"),
    [
        (lambda: renege(scripted("order", "TS", "JD"), "9D"), "a renege"),
        (lambda: scripted("redeal", holdings=FARMER, farmers_hand=True), "a redeal"),
        (lambda: new_game(THREE_HANDED), "three players"),
        (lambda: new_game(BID_EUCHRE), "Bid Euchre"),
        (lambda: random_game(Rules(hands_per_game=101), seed=1), "more than 100 deals"),
        (lambda: scripted("D", upcard="JK", rules=BRITISH), "joker_upcard"),
        (lambda: scripted("order", upcard="JK", joker=True, joker_upcard="H"), "joker_upcard"),
        (lambda: scripted(*["pass"] * 4, "LOW", low_no_trump=True), "low_no_trump"),
        (lambda: scripted("order", "TS", "alone", defend_alone="always"), "table's defend_alone,"),
        (
            lambda: played_out(scripted("order", scoring=Scoring(made=5, renege=9), win_by=2)),
            "table's scoring.made, which",
        ),
        (lambda: loads(LOG.replace('[Play "N"]', '[Play "E"]')), "the first leader"),
        (lambda: read(changed(document(shown=False), kitty=["Jh"])), "only the kitty"),
        (lambda: loads(LOG * 2), "do not form one game"),
        (lambda: with_metadata(players=["x" * 65]), "64 characters in a player's name"),
        (lambda: read(changed(document(), playAnnotations={"0": ["x" * 1025]})), "in a comment"),
        (
            lambda: read(changed(document(), alternativeLines=[{"branchIndex": 0, "phases": []}])),
            "no phases",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_the_format_cannot_express_is_refused_by_name(value, name):
    with pytest.raises(Unsupported, match=name):
        dumps(value())


def test_players_may_be_named():
    assert loads(dumps(HAND, players=["N", "E", "S", "W"])).players == ("N", "E", "S", "W")
    with pytest.raises(EuchreError, match="must list 4 names"):
        dumps(HAND, players=["N"])
    for wrong in "NESW", set("NESW"):
        with pytest.raises(TypeError, match="one entry for each seat"):
            dumps(HAND, players=wrong)


def test_a_view_cannot_be_written():
    with pytest.raises(TypeError, match="not View"):
        dumps(view(HAND, 0))


def test_a_game_that_goes_on_is_not_written_as_won():
    game = next_hand(new_game(Rules(win_by=2), scores=(9, 9)), seed=1)
    game = played_out(apply(game, "pass", "order"))
    assert (game.scores, game.winners) == ((10, 9, 10, 9), ())
    with pytest.raises(Unsupported, match="win_by"):
        dumps(game)
