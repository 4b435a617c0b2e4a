import json
import re

import pytest
from hypothesis import given

from euchre import (
    STANDARD,
    Auction,
    EuchreError,
    Phase,
    Rules,
    Unsupported,
    apply,
    concede,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    testing,
    view,
)
from euchre.records import dumps, loads, loads_match
from euchre.stats import Tally, tally
from tests.records.samples import LOG, bid_log, changed, document, match, read
from tests.support import examples, random_game

NAMES = ["Ann", "Bob", "Cy", "Di"]


@given(testing.games(testing.rules()))
@examples(40)
def test_a_tally_agrees_with_its_game(game):
    tallies = tally([game])
    assert tallies == tally([view(game, None)]) and list(tallies) == [*range(game.rules.players)]
    for seat, one in tallies.items():
        assert (one.games, one.wins, one.hands) == (1, seat in game.winners, len(game.hands))
        assert one.points == sum(hand.points[seat] for hand in game.hands)
        assert one.marched + one.euchred <= one.made_trump >= one.went_alone
        assert one.lone_marches <= min(one.went_alone, one.marched)


@pytest.mark.parametrize(
    ("call", "conceder", "counts"),
    [("order alone", 1, (1, 1, 1)), ("order", 1, (0, 1, 0)), ("order alone", 2, (1, 0, 0))],
)
def test_a_lone_march_is_going_alone_and_taking_every_trick(call, conceder, counts):
    game = apply(next_hand(new_game(), seed=1), "pass", call)
    while game.hand.phase is not Phase.PLAYING:
        game = apply(game, legal_actions(game)[0])
    tallies = tally([concede(game, seat=conceder)])
    maker = tallies.pop(2)
    assert (maker.went_alone, maker.marched, maker.lone_marches) == counts
    assert [other.lone_marches for other in tallies.values()] == [0, 0, 0]


def test_lone_marches_add_up_and_are_given_by_name():
    both = Tally(9, 4, 3, 2, 1, lone_marches=1) + Tally(lone_marches=1)
    assert (both.marched, both.euchred, both.lone_marches) == (2, 1, 2)
    assert str(both).endswith("marched in 50.0% (alone in 50.0%) and was euchred in 25.0%")


def test_a_record_counts_as_its_game_does():
    game = random_game(STANDARD, 3)
    found = tally([loads(dumps(game, players=NAMES))])
    assert found == tally([game], NAMES) and sum(one.wins for one in found.values()) == 2
    assert sum(one.made_trump for one in found.values()) == sum(
        bool(h.contract) for h in game.hands
    )


def test_a_season_follows_people_from_seat_to_seat():
    season = tally(loads_match(json.dumps(match(document(), document()))))
    assert season["Ann"] == Tally(hands=1, made_trump=1, games=1, points=1)
    assert season["Bob"] == Tally(hands=2, made_trump=1, games=2, points=1)
    assert season["Ed"] == Tally(hands=1, games=1)
    games = [read(document())] * 2
    assert tally(games, [NAMES, ["bob ", "Cy", "DI", "Ed"]]) == season


def test_a_faulty_hand_is_left_out():
    assert tally([read(changed(document(), tricks="Jh Jh"))], NAMES)["Ann"] == Tally(games=1)


@pytest.mark.parametrize(
    ("games", "names", "error", "cause"),
    [
        (read(document()), None, TypeError, "games must be a list"),
        (["final.egn"], None, TypeError, "a Game, a GameView or a Record, not str"),
        ([read(document())], NAMES[:3], EuchreError, "give 4, not 3"),
        ([read(document())], [NAMES] * 2, EuchreError, "names for 2 games, but 1"),
    ],
)
def test_bad_arguments(games, names, error, cause):
    with pytest.raises(error, match=cause):
        tally(games, names)


def test_each_log_of_a_file_counts_for_its_own_players():
    others = re.sub(r'(\[(North|East|South|West) ")', r"\1Other ", LOG)
    ours, theirs = tally([loads(LOG)]), tally([loads(others)])
    assert len(ours | theirs) == 8
    assert tally([loads(f"{LOG}\n{others}")]) == ours | theirs


def test_names_that_can_be_read_only_once_serve_every_table_of_a_file():
    others = re.sub(r'(\[(North|East|South|West) ")', r"\1Other ", LOG)
    record = loads(f"{LOG}\n{others}")
    assert tally([record], [iter(NAMES)]) == tally([record], [NAMES])


def test_logs_of_tables_of_two_sizes_are_refused():
    hand = new_hand(seed=1, rules=Rules(players=3, auction=Auction()))
    three = bid_log(hand, players=3, isPartnership=False)
    with pytest.raises(Unsupported, match="3 players and the first has 4"):
        loads(f"{LOG}\n{three}")


def test_seats_that_share_a_name_count_their_game_once():
    game = random_game(STANDARD, 3)
    by_seat = tally([game])
    teams = tally([game], ["Us", "Them", "us", "Them"])
    assert list(teams) == ["Us", "Them"]
    for seat, team in enumerate(teams.values()):
        assert (team.games, team.wins) == (1, seat in game.winners)
        assert (team.hands, team.points) == (len(game.hands), game.scores[seat])
        assert team.made_trump == by_seat[seat].made_trump + by_seat[seat + 2].made_trump


def test_a_table_is_the_same_however_its_names_are_written():
    respelt = LOG.replace("Bot N", "bot  n")
    assert tally([loads(LOG + respelt)]) == tally([loads(LOG + LOG)])


def test_an_accent_is_the_same_whether_or_not_it_is_a_character_of_its_own():
    names = [[name, *NAMES[1:]] for name in ("Zo\u00eb", "Zoe\u0308")]
    season = tally([new_game()] * 2, names)
    assert list(season) == names[0] and season["Zo\u00eb"] == Tally(games=2)
