"""A view's key, and going back to the view that had one."""

import os
import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import euchre
from euchre import (
    THREE_HANDED_DUMMY,
    IllegalAction,
    InvalidDeal,
    Reason,
    Rules,
    Unsupported,
    apply,
    events,
    from_json,
    legal_actions,
    new_game,
    new_hand,
    new_view,
    next_hand,
    testing,
    to_json,
    undo,
    view,
)
from euchre.analysis import sample
from tests.support import FARMER, PASTED, course, scripted, spelt

SEATS = st.sampled_from([0, 1, None])


@given(testing.hands(testing.rules()), SEATS)
def test_keys_are_equal_exactly_when_views_are(end, seat):
    hands = [*course(end), *(apply(end, action) for action in legal_actions(end))]
    views = [view(hand, seat) for hand in hands]
    assert (
        len({(seen, seen.key) for seen in views}) == len(set(views)) == len({v.key for v in views})
    )
    seen = view(end, seat)
    copies = (
        from_json(to_json(seen)),
        pickle.loads(pickle.dumps(seen)),
        eval(repr(seen), PASTED),
    )
    for copy in *copies, view(sample(seen, 0), seat):
        assert (copy.key, copy.taken) == (seen.key, seen.taken)


@given(testing.games(testing.rules(), max_hands=3), SEATS)
def test_a_view_of_a_game_goes_back_through_all_its_keys(game, seat):
    now = seen = from_json(to_json(view(game, seat)))
    while game.step:
        game, seen = undo(game), undo(seen)
        assert (seen, seen.key) == (view(game, seat), view(game, seat).key)
    assert events.since(now, seen.key) == events.since(now, 0)


def test_the_rules_the_start_and_the_past_of_a_game_are_in_its_key():
    def after_one_hand(game, seed):
        return next_hand(apply(next_hand(game, seed=seed), *["pass"] * 8), seed=1)

    starts = new_game(), new_game(Rules(win_by=2)), new_game(dealer=1), new_game(scores=(1, 0) * 2)
    games = [*starts, *(after_one_hand(start, seed) for start in starts for seed in (1, 2))]
    assert len({view(game, 0).key for game in games}) == len(games)


def test_a_key_is_the_same_in_another_process():
    code = "view(apply(next_hand(new_game(BRITISH), seed=1), 'order', 'AS'), 0).key"
    command = [sys.executable, "-c", f"from euchre import *; print({code})"]
    told = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "7"}, text=True)
    assert told.strip() == eval(code, vars(euchre))


@pytest.mark.parametrize(
    "step", [3, 10**30, "", "1", "1-", "-1", "9-" + "0" * 20, "²-", "9" * 10**5], ids=range(9)
)
def test_what_is_not_of_the_past_is_stale(step):
    for state in apply(new_hand(seed=1), "pass"), apply(next_hand(new_game(), seed=1), "pass"):
        with pytest.raises(IllegalAction) as caught:
            events.since(view(state, 1), step)
        assert caught.value.reason is Reason.STALE


@given(testing.games(testing.rules(), max_hands=2))
def test_the_events_of_a_whole_table_are_a_spectators(game):
    for state in filter(None, [game, game.hand]):
        assert events.since(state) == events.since(view(state, None))
        assert events.since(state, view(state, None).key) == ()


DUMMY = {"seat": 0, "dealer": 2, "upcard": "9H", "history": "order, discard ?"}
TEN = "JH JD AH AS 9C KH TD QC TS 9S"


def test_a_view_goes_back_past_the_kitty_only_if_it_knows_what_it_took():
    told = new_view(TEN, **DUMMY, rules=THREE_HANDED_DUMMY, taken="KH TD QC TS 9S")
    untold = new_view(TEN, **DUMMY, rules=THREE_HANDED_DUMMY)
    assert (told, told.key) == (untold, untold.key)
    assert spelt(undo(told).holding) == "AS AH JH JD 9C" and undo(told).taken == ()
    with pytest.raises(Unsupported, match="as taken="):
        undo(untold)
    with pytest.raises(IllegalAction, match="draw it afresh"):
        events.since(untold, undo(told).key)


@pytest.mark.parametrize(
    ("taken", "cause"),
    [
        ("KH TD", "5 cards from the kitty, not 2"),
        ("KH TD QC TS AD", "leaves no AD"),
        ("KH KH QC TS 9S", "KH is there twice: among the cards taken"),
        ("JH AH KH TS 9S", "must hold a card printed with hearts"),
    ],
)
def test_what_was_taken_must_fit(taken, cause):
    with pytest.raises(InvalidDeal, match=cause):
        new_view(TEN, **DUMMY, rules=Rules(players=3, widow=5, must_hold_trump=True), taken=taken)


def test_only_the_seat_that_went_under_knows_what_it_took():
    hand = scripted("go under 9C 9D 9S", holdings=FARMER, kitty="JS JC TD", go_under=True)
    assert [spelt(view(hand, seat).taken) for seat in (0, 1, None)] == ["JS TD JC", "", ""]


def test_views_that_differ_only_in_the_holding_have_different_keys():
    keys = {new_view(f"JH JD AH KH {card}", seat=1, upcard="9H").key for card in ("QH", "QS")}
    assert len(keys) == 2
