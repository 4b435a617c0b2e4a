import copy
import pickle

import pytest

import euchre
from euchre import (
    THREE_HANDED,
    TOURNAMENT,
    TWO_HANDED,
    Deal,
    EuchreError,
    IllegalAction,
    Pass,
    Reason,
    Rules,
    apply,
    deal_cards,
    from_json,
    legal_actions,
    new_game,
    next_hand,
    renege,
    shuffle,
    to_json,
    undo,
    view,
)
from euchre._states.game import score_of
from tests.support import HOLDINGS, random_game, refusal

DEAL = Deal(HOLDINGS, "9H")
THROW_IN = ["pass"] * 8


def two_more_for_seat_0(**keywords):
    game = next_hand(new_game(dealer=3, **keywords), DEAL)
    return renege(apply(game, "order", "TS", "JD"), "9D")


def test_a_new_game_waits_for_a_deal():
    game = new_game()
    assert (game.needs_deal, game.is_over, game.turn, game.hand) == (True, False, None, None)
    assert (game.scores, game.hands, game.winners, legal_actions(game)) == ((0,) * 4, (), (), ())
    error = refusal(game, "pass", seat=1)
    assert (error.reason, error.seat, error.action) == (Reason.NEEDS_DEAL, 1, Pass())
    assert "next_hand" in str(error)


def test_a_hand_in_play():
    game = next_hand(new_game(dealer=3), DEAL)
    assert (game.needs_deal, game.turn, game.dealer, game.hands) == (False, 0, 3, ())
    assert refusal(game, "pass", seat=1).reason is Reason.OUT_OF_TURN
    with pytest.raises(IllegalAction, match="still in play: seat 0") as caught:
        next_hand(game, seed=1)
    assert caught.value.reason is Reason.HAND_IN_PLAY


def test_points_are_added_and_the_deal_moves_left():
    game = two_more_for_seat_0(scores=(3, 5, 3, 5))
    assert (game.scores, game.dealer, game.needs_deal) == ((5, 5, 5, 5), 0, True)
    assert game.hands == (game.hand,)
    assert apply(next_hand(game, DEAL), *THROW_IN).dealer == 1


def test_the_first_side_to_ten_wins_and_scores_are_not_capped():
    assert not two_more_for_seat_0(scores=(7, 9, 7, 9)).is_over
    assert two_more_for_seat_0(scores=(8, 9, 8, 9)).winners == (0, 2)
    game = two_more_for_seat_0(scores=(9, 0, 9, 0))
    assert (game.is_over, game.needs_deal, game.scores) == (True, False, (11, 0, 11, 0))
    error = refusal(game, "pass", seat=1)
    assert (error.reason, error.seat, error.action) == (Reason.GAME_OVER, 1, Pass())
    with pytest.raises(IllegalAction, match="the game is over"):
        next_hand(game, seed=1)


@pytest.mark.parametrize(
    ("rules", "scores", "winners"),
    [
        (Rules(target_score=5), (4, 5, 4, 5), (1, 3)),
        (Rules(), (10, 10, 10, 10), ()),
        (Rules(win_by=2), (10, 9, 10, 9), ()),
        (Rules(win_by=2), (11, 9, 11, 9), (0, 2)),
        (TWO_HANDED, (3, 10), (1,)),
        (THREE_HANDED, (10, 4, 10), ()),
        (THREE_HANDED, (10, 4, 11), (2,)),
        (Rules(hands_per_game=1), (50, 0, 50, 0), ()),
    ],
)
def test_target_score_and_win_by(rules, scores, winners):
    game = new_game(rules, scores=scores)
    assert (game.winners, game.is_over) == (winners, bool(winners))


def test_hands_per_game_counts_thrown_in_hands_and_allows_a_draw():
    game = new_game(Rules(hands_per_game=2))
    for _ in range(2):
        game = apply(next_hand(game, seed=1), *THROW_IN)
    assert (game.is_over, game.winners) == (True, ())
    assert len(random_game(TOURNAMENT, seed=1).hands) == 8


def test_a_redeal_keeps_the_dealer_and_does_not_count_but_takes_a_new_shuffle():
    farmer = Deal(["9C 9D 9S TS TC", "KH TH AS AC JD", "KS QS KC QC AD", "QH JH AH KD QD"], "9H")
    game = new_game(Rules(farmers_hand=True, hands_per_game=1), dealer=3)
    game = apply(next_hand(game, farmer), "redeal")
    assert (game.dealer, game.needs_deal, len(game.hands)) == (3, True, 1)
    assert next_hand(game, seed=5).hand.deal == deal_cards(shuffle(5, number=1), dealer=3)


def test_one_seed_serves_a_whole_game():
    for number, hand in enumerate(random_game(Rules(), seed=9).hands):
        assert hand.deal == deal_cards(shuffle(9, number=number), dealer=number % 4)


def test_undo_takes_back_the_end_of_the_game_and_then_the_deal():
    game = undo(two_more_for_seat_0(scores=(9, 0, 9, 0)))
    assert (game.is_over, game.scores, game.turn, game.dealer) == (False, (9, 0, 9, 0), 1, 3)
    for _ in range(4):
        game = undo(game)
    assert game == new_game(dealer=3, scores=(9, 0, 9, 0))
    with pytest.raises(IllegalAction, match="nothing to undo"):
        undo(game)


def test_games_differ_by_any_of_their_parts():
    dealt = next_hand(new_game(), DEAL)
    games = [
        new_game(),
        new_game(dealer=1),
        new_game(TOURNAMENT),
        new_game(scores=[1, 0, 1, 0]),
        dealt,
    ]
    games += [
        apply(dealt, "pass"),
        view(new_game(), 0),
        view(new_game(), 1),
        view(new_game(), None),
    ]
    assert all(games.count(game) == 1 for game in games)
    assert len({hash(game) for game in games}) == len(games)


def test_a_game_holds_no_seed():
    seed = 0xDEADBEEFDEADBEEFDEADBEEF
    seeded = next_hand(new_game(), seed=seed)
    by_deal = next_hand(new_game(), seeded.hand.deal)
    assert to_json(seeded) == to_json(by_deal)
    pickled = pickle.dumps(seeded, protocol=0)  # which writes numbers as text
    assert str(seed).encode() not in pickled and pickle.loads(pickled) == by_deal


@pytest.mark.slow
def test_a_game_deeper_than_the_recursion_limit_is_still_a_value():
    game = random_game(Rules(hands_per_game=1200), seed=1)
    for value in game, view(game, 0):
        twins = [pickle.loads(pickle.dumps(value)), copy.deepcopy(value), from_json(to_json(value))]
        assert twins == [value] * 3
        assert hash(twins[0]) == hash(value)
    assert repr(game).endswith("after 1200 hands>")


def test_a_state_is_its_own_copy():
    game = next_hand(new_game(), seed=1)
    for value in game, game.hand, view(game, 0), view(game.hand, 0):
        assert copy.copy(value) is copy.deepcopy(value) is value


def test_the_longest_repr_pastes_back():
    game = random_game(Rules(hands_per_game=30), seed=1)
    assert eval(repr(game), vars(euchre)) == game


@pytest.mark.parametrize(
    ("keywords", "error", "words"),
    [
        ({"scores": (1, 2, 1)}, EuchreError, "by side or by seat: give 2 or 4, not 3"),
        ({"scores": (1, 2, 3, 2)}, EuchreError, "partners share a score"),
        ({"scores": "0000"}, TypeError, "scores must be"),
        ({"scores": dict.fromkeys(range(4), 5)}, TypeError, "scores must be"),
        ({"scores": 0}, TypeError, "scores must be"),
        ({"scores": (0.5,) * 4}, TypeError, "a score must be"),
        ({"dealer": 4}, EuchreError, "dealer must be from 0 to 3"),
        ({"rules": None}, TypeError, "rules must be"),
    ],
)
def test_bad_arguments(keywords, error, words):
    with pytest.raises(error, match=words):
        new_game(**keywords)


def test_next_hand_needs_a_game():
    with pytest.raises(TypeError, match="a view cannot deal"):
        next_hand(view(new_game(), 0), seed=1)


def test_the_hands_that_are_left_in_a_game_of_fixed_length():
    assert score_of(random_game(Rules(hands_per_game=8), 1, hands=3)).hands_left == 5
    assert score_of(new_game()).hands_left is None


def test_the_side_that_leads_after_the_last_hand_wins_a_game_of_fixed_length():
    game = next_hand(new_game(Rules(hands_per_game=1), scores=(0, 3)), seed=1)
    assert apply(game, *THROW_IN).winners == (1, 3)
    assert score_of(apply(game, *THROW_IN)).hands_left == 0
