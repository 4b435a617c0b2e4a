"""Views made from one's own cards, and followed move by move."""

from itertools import pairwise

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import euchre
from euchre import (
    BRITISH,
    DOUBLE_DECK,
    PEPPER,
    THREE_HANDED_DUMMY,
    EuchreError,
    GoUnder,
    IllegalAction,
    InvalidDeal,
    ParseError,
    Play,
    Reason,
    Renege,
    Rules,
    Unsupported,
    apply,
    deck,
    legal_actions,
    new_game,
    new_hand,
    new_view,
    next_hand,
    renege,
    testing,
    undo,
    view,
)
from euchre.analysis import sample
from euchre.events import TookWidow, since
from tests.support import FARMER, PASTED, course, played_out, refusal, scripted, spelt

MINE = "JH JD AH AS 9C"


def mine(history="", holding=MINE, **keywords):
    return new_view(holding, history=history, **{"seat": 0, "dealer": 3, "upcard": "9H"} | keywords)


def seats_of(hand):
    return [*range(hand.rules.players), None]


@given(testing.hands(testing.rules()))
def test_every_view_of_every_seat_is_made_again_from_its_own_facts_and_from_its_repr(hand):
    for seen in (view(hand, seat) for seat in seats_of(hand)):
        facts = {name: getattr(seen, name) for name in ("seat", "dealer", "upcard", "rules")}
        for history in seen.history, [action for _, action in seen.history]:
            assert new_view(seen.holding, history=history, **facts) == seen
        assert eval(repr(seen), dict(PASTED)) == seen


def takes_from_the_kitty(before, after, seat):
    mover, action = after.history[-1]
    is_widow = TookWidow(seat, after.rules.widow) in [
        attrs.evolve(event, step=0) for event in since(after, before.step)
    ]
    return is_widow or (isinstance(action, GoUnder) and mover == seat)


@given(testing.hands(testing.rules()), st.data())
def test_a_view_follows_a_real_hand_forwards_and_backwards(hand, data):
    follow(hand, data.draw(st.sampled_from(seats_of(hand))))


@pytest.mark.parametrize(
    "hand",
    [
        scripted("order", "TS", "JH"),
        scripted("order alone", "TS", "KS", "9C", "JH", partners_best=True),
        apply(new_hand(seed=1, rules=DOUBLE_DECK), "bid moon 2 H", *["pass"] * 3),
    ],
)
def test_a_view_follows_cards_that_change_hands(hand):
    for seat in seats_of(hand):
        follow(played_out(hand), seat)


def follow(hand, seat):
    for before, after in pairwise(course(hand)):
        earlier, later = view(before, seat), view(after, seat)
        is_unknown = takes_from_the_kitty(before, after, seat)
        was_blind = seat is not None and not earlier.holding and earlier.holding_sizes[seat]
        for _, action in later.history[-1], after.history[-1]:
            move = (renege, action.card) if isinstance(action, Renege) else (apply, action)
            if is_unknown or was_blind:
                with pytest.raises(Unsupported, match="new_view"):
                    move[0](earlier, move[1])
            else:
                assert move[0](earlier, move[1]) == later
        assert undo(later) == earlier


@given(testing.hands(testing.rules()), st.data())
def test_a_card_is_accepted_from_another_seat_only_if_some_deal_allows_it(hand, data):
    seen = view(hand, data.draw(st.sampled_from(seats_of(hand))))
    for card in data.draw(st.lists(st.sampled_from(deck(hand.rules)), max_size=6)):
        try:
            after = apply(seen, Play(card))
        except IllegalAction:
            assert Play(card) not in legal_actions(hand)
        else:
            assert view(sample(after, seed=1), seen.seat) == after


def test_a_history_may_be_written_in_any_way():
    seen = view(scripted("order", "TS", "JH", "TH"), 0)
    for history in (
        "order it up, discard ?, jack of hearts, 10h",
        "order\ndiscard ?\n\nJH,TH,",
        ["order", "discard ?", euchre.Card.parse("JH"), Play("TH")],
        [[0, "order"], [3, "discard ?"], [0, "play JH"], [1, "play TH"]],
    ):
        assert mine(history, "JD AH AS 9C") == seen


def test_the_commas_of_going_under_do_not_end_the_move():
    seen = mine("go under 9S, 9D, TS, pass", rules=Rules(go_under=True))
    assert [str(action) for _, action in seen.history] == ["go under TS 9S 9D", "pass"]


LED = "order, discard ?, AS"
AFTER_LEAD = "JH JD AH 9C"


@pytest.mark.parametrize(
    ("history", "holding", "error", "cause"),
    [
        ("", "JH JD AH AS 9H", InvalidDeal, "9H: it is the up-card, which nobody has taken"),
        ("order", "JH JD AH AS 9H", InvalidDeal, "the up-card, which the dealer has taken"),
        ("", "JH JD AH AS", InvalidDeal, "seat 0 should now hold 5 cards, not 4"),
        ("", "JH JH AH AS 9C", InvalidDeal, "has 2 copies of JH"),
        ("", "JH JD AH AS 7C", InvalidDeal, "7C is not in this deck of 24 cards"),
        (LED, "JH JD AH AS", InvalidDeal, "cannot hold AS: seat 0 has played it"),
        (f"{LED}, 9C", AFTER_LEAD, InvalidDeal, "seat 0 cannot hold 9C: seat 1 has played it"),
        (f"{LED}, AS", AFTER_LEAD, IllegalAction, "move 4 .* cannot hold AS: seat 0 has played it"),
        (f"{LED}, 9H", AFTER_LEAD, IllegalAction, "seat 1 cannot hold 9H: it is the up-card"),
        (f"{LED}, JK", AFTER_LEAD, IllegalAction, "JK: it is not in this deck"),
        (
            f"{LED}, 9D, KS, TS, JH, 9S",
            "JD AH 9C",
            IllegalAction,
            "9S: that seat failed to follow spades",
        ),
        (
            f"{LED}, 9D, TD, QD",
            AFTER_LEAD,
            InvalidDeal,
            "the unseen cards cannot fill the holdings",
        ),
        (
            "order, discard TS",
            MINE,
            IllegalAction,
            r"does not see this move, so write 'discard \?'",
        ),
        ("order, order", MINE, IllegalAction, "move 2 of the history: seat 3 cannot order now"),
        ([(1, "order")], MINE, IllegalAction, "seat 1 is out of turn: seat 0 is to act"),
        (["pass"] * 9, MINE, IllegalAction, "move 9 of the history: the hand is over"),
        ("pass, dance", MINE, ParseError, "move 2 of the history: 'dance' is not an action"),
        (["pass"] * 20_000, MINE, EuchreError, "over the limit"),
        ({"pass"}, MINE, TypeError, "history must be text or a list of actions"),
    ],
)
def test_what_no_deal_allows_is_refused_by_name(history, holding, error, cause):
    with pytest.raises(error, match=cause):
        mine(history, holding)


def test_my_own_earlier_moves_must_fit_my_holding():
    with pytest.raises(InvalidDeal, match=r"failed to follow hearts \(JD is the left bower\)"):
        new_view("JD AS KS QS", seat=2, upcard="9H", history="order, discard ?, AH, 9C")
    with pytest.raises(InvalidDeal, match="must hold a card printed with hearts"):
        mine("order", "JD AS KS QS 9C", rules=Rules(must_hold_trump=True))
    with pytest.raises(InvalidDeal, match="lacks a card that can be nowhere else"):
        mine("order, discard 9C", "JD AS KS QS TC", seat=3)
    with pytest.raises(IllegalAction, match="seat 3 sees this move, so name the cards"):
        mine("order, discard ?", seat=3)


def test_those_who_see_no_cards_are_given_none():
    with pytest.raises(InvalidDeal, match="a spectator sees no cards"):
        mine(seat=None)
    with pytest.raises(InvalidDeal, match="to call blind sees no cards"):
        mine(seat=3, upcard="JK", rules=BRITISH)


def test_the_upcard_must_suit_the_rules():
    with pytest.raises(InvalidDeal, match="no up-card: give it as upcard="):
        new_view(MINE, seat=0)
    with pytest.raises(InvalidDeal, match="Bid Euchre has no up-card"):
        mine(rules=PEPPER)
    with pytest.raises(InvalidDeal, match="7H is not in this deck"):
        mine(upcard="7H")


def test_another_seat_cannot_play_my_card_but_may_play_its_twin():
    error = refusal(mine(LED, AFTER_LEAD), "9C")
    assert (str(error), error.reason) == ("seat 1 cannot hold 9C: seat 0 holds it", Reason.NOT_HELD)
    history = "bid 3 H, pass, pass, pass"
    seen = new_view("AS KS KS QS JS AH KH QH", seat=0, rules=DOUBLE_DECK, history=history)
    assert spelt(apply(seen, "AS").trick.cards) == "AS"
    assert "seat 0 holds it" in str(refusal(seen, "KS"))


def test_a_void_that_the_unseen_cards_cannot_fill_is_refused():
    error = refusal(mine(f"{LED}, 9D, TD", AFTER_LEAD), "QD")
    assert (error.reason, error.seat) == (Reason.MUST_FOLLOW_SUIT, 3)


def test_my_own_move_is_checked_against_my_cards():
    seen = mine("pass, order, discard ?")
    assert refusal(seen, "KH").reason is Reason.NOT_HELD
    with pytest.raises(ParseError, match="play JH, JD"):
        apply(seen, "what")
    with pytest.raises(ParseError, match="write, for instance"):
        apply(seen, "JH", "what")


def test_a_lead_is_not_taken_for_another_seats_forgotten_discard():
    assert str(refusal(mine("order"), "KH")).endswith("write 'discard ?' if you did not see it")


def test_moves_that_hand_me_unknown_cards_point_to_new_view():
    cases = [
        (mine(holding=FARMER[0], rules=Rules(go_under=True)), "go under 9C 9D 9S"),
        (mine("order", dealer=2, rules=THREE_HANDED_DUMMY), "discard ?"),
        (mine(holding="", seat=3, upcard="JK", rules=BRITISH), "call H"),
        (mine("order alone, discard ?", rules=Rules(partners_best=True)), "give ?"),
    ]
    for seen, action in cases:
        with pytest.raises(Unsupported, match="make another with new_view"):
            apply(seen, action)


def test_a_view_of_a_game_is_followed_to_its_score_and_back_past_its_deal():
    game = played_out(next_hand(new_game(), seed=1), lambda actions: actions[-1])
    seen = view(next_hand(new_game(), seed=1), 2)
    assert undo(seen) == view(new_game(), 2)
    assert refusal(undo(seen), "pass").reason is Reason.NEEDS_DEAL
    seen = apply(seen, *(action for _, action in view(game.hand, 2).history))
    assert seen == view(game, 2) and seen.scores == game.scores
    assert undo(seen) == view(undo(game), 2)
    with pytest.raises(IllegalAction, match="nothing to undo"):
        undo(mine())


def test_a_bare_card_in_a_history_is_a_discard_only_from_the_viewer():
    dealer = new_view("JH JD AH AS 9H", seat=0, upcard="9H", history="order, 9C")
    assert dealer.history[-1] == (0, euchre.Discard("9C"))
    with pytest.raises(IllegalAction, match="cannot play KS now"):
        mine("order, KS")


def after_round_one(history):
    passes = "pass,pass,pass,pass,"
    return new_view("", seat=None, upcard="9H", rules=BRITISH, history=passes + history).contract


@pytest.mark.parametrize("said", ["spades, alone", "Make it spades,alone!", "call spades, alone"])
def test_a_comma_in_the_words_for_going_alone_does_not_part_them(said):
    contract = after_round_one(said)
    assert (contract.trump, contract.alone, contract.lone_defender) == ("S", True, None)
    assert after_round_one("next, alone") == after_round_one("call D alone")


@pytest.mark.parametrize("said", ["call S, alone", "spades\nalone", "spades, defend alone"])
def test_a_lone_defence_may_follow_a_call_in_text(said):
    contract = after_round_one(said)
    assert (contract.alone, contract.lone_defender) == (False, 2)


@pytest.mark.parametrize(
    "cards", ["9S, 9D, TC", "9♠, 9♦, 10♣", "9S 9D, TC", "the nine of spades, 9D, and TC"]
)
def test_commas_may_part_the_cards_that_go_under(cards):
    table = {"upcard": "9H", "rules": Rules(go_under=True)}
    seen = new_view("JH JD AH AS KC", seat=1, history=f"go under {cards}, pass", **table)
    assert [action for _, action in seen.history] == [GoUnder("9S 9D TC"), euchre.Pass()]
    assert new_view("", seat=None, history="go under ?, pass, pass", **table).turn == 3


def test_no_card_is_taken_more_often_than_the_deck_has_it():
    rules = attrs.evolve(DOUBLE_DECK, widow=4)
    table = {"seat": 1, "rules": rules, "history": "bid 3 S, pass, pass, pass"}
    holding = "AS JS KH QH JH AD QD JD AC AC QC"
    seen = new_view(holding, taken="AC AC QC JD", **table)
    assert len(undo(seen).holding) == 7
    with pytest.raises(InvalidDeal, match="AC is there 4 times: among the cards taken"):
        new_view(holding, taken="AC AC AC AC", **table)
