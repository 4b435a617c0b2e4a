import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import EuchreError
from euchre.tournament import Round, Standing, schedule, standings

ROUNDS = [Round([(0, 1, 2, 3), (4, 5, 6, 7)], [8]), Round([(8, 0, 1, 4), (2, 5, 3, 6)], [7])]


def test_points_a_game_come_first_then_wins_a_game_and_equals_share_a_place():
    rows = standings(ROUNDS, [[(10, 6, 10, 6), (8, 8, 8, 8)], [(10, 6, 10, 6), None]])
    assert rows[0] == Standing(player=2, points=10, games=1, wins=1, place=1)
    assert [(row.player, row.place) for row in rows] == [
        *[(2, 1), (8, 1)],
        *[(0, 3), (1, 3)],  # eight points a game, with a win in two
        *[(5, 5), (6, 5), (7, 5)],  # eight points in a draw
        *[(4, 8), (3, 9)],
    ]


def test_those_who_have_not_played_come_last():
    rows = standings(ROUNDS, [[(-4, 3, -4, 3), None]])
    assert [row.player for row in rows] == [1, 3, 0, 2, 4, 5, 6, 7, 8]
    assert {row.place for row in standings(ROUNDS, [])} == {1}


@given(st.integers(4, 15), st.data())
def test_every_point_and_game_is_counted_once(players, data):
    rounds = schedule(players, 3)
    score = st.none() | st.tuples(st.integers(0, 12), st.integers(0, 12)).map(lambda s: s * 2)
    scores = [[data.draw(score) for _ in one.tables] for one in rounds]
    played, rows = [game for one in scores for game in one if game], standings(rounds, scores)
    assert sorted(row.player for row in rows) == list(range(players))
    assert sum(row.points for row in rows) == sum(map(sum, played))
    assert sum(row.games for row in rows) == 4 * len(played)
    assert sum(row.wins for row in rows) == 2 * sum(game[0] != game[1] for game in played)
    most = max(row.games for row in rows) or 1
    averages = [row.points / row.games for row in rows if 2 * row.games >= most]
    assert averages == sorted(averages, reverse=True)


@pytest.mark.parametrize(
    ("scores", "error", "cause"),
    [
        ([[None, None]] * 3, EuchreError, "scores for 3 rounds, but only 2"),
        ([[None]], EuchreError, r"scores\[0\] has 1 entries, but that round has 2 tables"),
        ([[None, (10, 7, 10)]], EuchreError, r"scores\[0\]\[1\]: .* give 2 or 4, not 3"),
        ([[(10, 7, 9, 7), None]], EuchreError, r"scores\[0\]\[0\]: partners share a score"),
        ([[("10", 7, "10", 7), None]], TypeError, r"scores\[0\]\[0\]: a score must be an int"),
        ([None], TypeError, r"scores\[0\] must be a list"),
    ],
)
def test_bad_scores_are_refused_with_their_place(scores, error, cause):
    with pytest.raises(error, match=cause):
        standings(ROUNDS, scores)


def test_by_wins():
    rounds, scores = [Round([(0, 1, 2, 3)])] * 3, [[(10, 9)], [(10, 9)], [(0, 10)]]
    assert [row.player for row in standings(rounds, scores)] == [1, 3, 0, 2]
    assert [row.player for row in standings(rounds, scores, by="wins")] == [0, 2, 1, 3]
    with pytest.raises(EuchreError, match="by must be 'points' or 'wins', not 'luck'"):
        standings(rounds, scores, by="luck")


@pytest.mark.parametrize(("games", "place"), [(1, 5), (3, 5), (4, 1)])
def test_a_substitute_must_play_half_the_night_to_win_it(games, place):
    rounds = [Round([(4, 1, 2, 3)])] * games + [Round([(0, 1, 2, 3)])] * (8 - games)
    scores = [[(11, 5)]] * games + [[(5, 10)]] * (8 - games)
    assert {row.player: row.place for row in standings(rounds, scores)}[4] == place
