import pickle

from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    PEPPER,
    Card,
    Discard,
    Hidden,
    Suit,
    apply,
    deck,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    renege,
    testing,
    to_json,
    undo,
    view,
)
from tests.support import HOLDINGS, offered, played_out, scripted, spelt


def every_form(seen):
    return seen, hash(seen), to_json(seen), repr(seen), str(seen), pickle.dumps(seen)


def test_swapping_hidden_cards_changes_nothing():
    seen = every_form(view(scripted("order", "TS"), 0))
    swapped = [HOLDINGS[0], HOLDINGS[2], HOLDINGS[1], HOLDINGS[3]]
    assert every_form(view(scripted("order", "TS", holdings=swapped), 0)) == seen
    assert every_form(view(scripted("order", "TS", kitty="JC JS TD"), 0)) == seen
    assert every_form(view(scripted("order", "9H"), 0)) == seen


def test_the_dealer_remembers_his_discard_and_nobody_else_sees_it():
    hand = scripted("order", "TS")
    assert view(hand, 3) != view(undo(hand), 3)
    assert view(hand, 3).history[-1] == (3, Discard("TS"))
    assert Card.parse("TS") not in view(hand, 3).unseen
    for seat in 0, 1, 2, None:
        assert view(hand, seat).history[-1] == (3, Hidden("discard"))
        assert Card.parse("TS") in view(hand, seat).unseen


def test_unseen_leaves_out_the_holding_the_upcard_and_the_cards_played():
    seen = view(scripted("order", "TS", "JD", "KH"), 0)
    assert spelt(seen.unseen) == "KS QS JS TS 9S QH TH AD KD QD TD 9D AC KC QC JC TC"


def test_without_an_upcard_a_spectator_has_seen_nothing():
    assert view(new_hand(seed=1, rules=PEPPER), None).unseen == deck(PEPPER)


def test_views_that_differ_hash_apart():
    assert len({hash(view(scripted(), seat)) for seat in range(4)}) == 4


def test_playing_the_left_bower_to_its_printed_suit_shows_a_void():
    holdings = ["AD KS QS KC QC", "JD JH AH AS 9C", "KH TH 9S AC 9D", HOLDINGS[3]]
    hand = scripted("order", "TS", "AD", "JD", "9D", holdings=holdings)
    assert view(hand, None).voids == ((), (Suit.DIAMONDS,), (), ())


def test_a_renege_shows_no_void():
    assert view(renege(scripted("order", "TS", "JD"), "9D"), 0).voids == ((), (), (), ())


def test_only_the_seat_to_act_has_legal_actions():
    hand = scripted("order", "TS", "JD")
    assert [offered(view(hand, seat)) for seat in (0, 1, None)] == [[], ["play KH", "play TH"], []]
    assert legal_actions(view(played_out(hand), None)) == ()


def test_a_repr_shows_what_the_seat_knows():
    assert repr(view(scripted("order", "TS", stick_the_dealer=True), 0)) == (
        "new_view('AS AH JH JD 9C', seat=0, dealer=3, upcard='9H', "
        "rules=Rules(stick_the_dealer=True), history='order, discard ?')"
    )
    assert repr(view(new_game(), 1)) == "<GameView seat=1 scores=(0, 0, 0, 0) hand=None>"


def test_past_hands_show_no_more_than_they_did():
    first = played_out(apply(next_hand(new_game(), seed=1), "order"))
    seen = view(next_hand(first, seed=1), 2)
    assert seen.hands == (view(first.hand, 2),)
    assert seen.hands[0].history[1] == (0, Hidden("discard"))


@given(testing.games(testing.rules()), st.sampled_from([0, 1, None]))
def test_a_game_view_tells_what_the_game_does(game, seat):
    seen = view(game, seat)
    for name in "rules", "scores", "dealer", "needs_deal", "turn", "is_over", "winners":
        assert getattr(seen, name) == getattr(game, name)
    assert seen.seat == seat
    assert seen.hands == tuple(view(hand, seat) for hand in game.hands)
    assert seen.hand == (game.hand and view(game.hand, seat))
    assert legal_actions(seen) == (legal_actions(game) if seat == game.turn else ())
