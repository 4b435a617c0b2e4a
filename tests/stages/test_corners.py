"""Turns of a hand that are too rare for the properties to meet."""

import attrs
import numpy as np
import pytest

from euchre import (
    BUCK,
    DOUBLE_DECK,
    FIVE_HANDED,
    SIX_HANDED,
    Auction,
    Card,
    Concede,
    Contract,
    Deal,
    EuchreError,
    IllegalAction,
    ParseError,
    Reason,
    Renege,
    Rules,
    Suit,
    Unsupported,
    adjust,
    apply,
    card_strength,
    claim,
    concede,
    events,
    from_dict,
    from_json,
    house,
    json_schema,
    legal_actions,
    new_endgame,
    new_game,
    new_hand,
    new_view,
    next_hand,
    renege,
    to_dict,
    to_json,
    undo,
    view,
)
from euchre._rules.form import form_of
from euchre._stages.auction import likely_contract
from euchre._states.facts import course_of
from tests.stages.test_called_partner import FIVE
from tests.support import played_out, refusal, scripted


def calling(card):
    """Seat 0 has made hearts and called a card, and has led the king."""
    hand = new_hand(Deal(FIVE, upcard="9H"), dealer=4, rules=FIVE_HANDED)
    return apply(hand, "order", "discard 8S", f"partner {card}", "KH")


def refused(verb, *arguments, **keywords):
    with pytest.raises(IllegalAction) as caught:
        verb(*arguments, **keywords)
    return caught.value


def test_each_partner_gives_as_many_cards_as_were_called_for():
    auction = attrs.evolve(SIX_HANDED.auction, call_points=(16, 8))
    hand = new_hand(seed=1, rules=attrs.evolve(SIX_HANDED, auction=auction))
    end = played_out(apply(hand, "bid moon 2"))
    assert [seat for seat, action in end.history if "give" in str(action)] == [3, 3, 5, 5]


def test_a_seat_may_concede_to_either_of_two_who_keep_their_own_counts():
    hand = apply(calling("JD"), "JD")
    assert concede(hand, seat=2, to=0).tricks_won == (5, 0, 0, 0, 0)
    assert concede(hand, seat=2, to=1).tricks_won == (0, 5, 0, 0, 0)
    assert refused(concede, hand, seat=2, to=3).reason is Reason.NOT_IN_RULES


def test_a_renege_shows_that_nobody_had_the_called_card():
    hand = renege(calling("8H"), "9S")
    assert (hand.makers, hand.points) == ((0,), (2, 0, 0, 0, 0))
    assert view(hand, 2).defenders == (1, 2, 3, 4)


def test_a_renege_names_a_partner_only_where_one_is_secret():
    error = refused(renege, scripted("order", "TS", "JH"), Renege("9S", partner=2))
    assert "no partner is secret" in str(error) and "None" not in str(error)
    error = refused(renege, view(calling("AD"), 1), Renege("9S", partner=5))
    assert "say who had the called card" in str(error)


def test_a_view_of_the_offender_asks_who_the_partner_was_only_of_a_true_renege():
    seen = view(calling("AD"), 1)
    assert refused(renege, seen, "TH").action == Renege("TH", partner=0)
    with pytest.raises(Unsupported, match="does not know the partner"):
        renege(seen, "9S")


def test_a_save_may_not_name_the_wrong_partner_in_a_renege():
    save = to_json(renege(calling("AD"), "9S"))
    with pytest.raises(ParseError, match="seat 3 is not the maker's partner"):
        from_json(save.replace("renege 9S partner 2", "renege 9S partner 3"))


@pytest.mark.parametrize(
    ("rules", "word", "expected"),
    [(FIVE_HANDED, "order", True), (FIVE_HANDED, "order alone", False), (Rules(), "order", False)],
)
def test_an_event_says_whether_a_partner_is_to_be_called(rules, word, expected):
    hand = apply(new_hand(seed=1, rules=rules), word)
    (made,) = [each for each in events.since(hand) if isinstance(each, events.TrumpMade)]
    assert made.calls_partner is expected


def test_in_an_endgame_anybody_but_the_maker_may_hold_the_called_card():
    contract = Contract(0, "H", 3, called="AS")
    start = {"contract": contract, "leader": 0, "tricks_won": (3, 0, 0, 0, 0), "rules": FIVE_HANDED}
    seen = new_view("", seat=None, **start)
    assert apply(seen, "KS", "AS").contract.partner == 1
    assert refusal(seen, "AS").reason is Reason.NOT_HELD


def test_an_upcard_that_must_be_kept_is_known_to_be_the_dealers():
    table = {"seat": 1, "upcard": "9H", "rules": Rules(discard_upcard=False)}
    seen = new_view("JD AS KS QS", history="order, discard ?, JH, TH, QH", **table)
    assert refusal(seen, "9C").reason is Reason.MUST_FOLLOW_SUIT


def test_a_seat_that_sits_out_of_an_endgame_has_no_cards_unless_it_is_given_some():
    contract = Contract(0, "S", 3, alone=True)
    seen = new_view("JS AH", seat=0, contract=contract, leader=0, tricks_won=(2, 1))
    assert seen.holding_sizes == (2, 2, 0, 2)


def test_an_endgame_keeps_who_dropped_out_and_saves_numpys_integers():
    two, one = np.int64(2), np.int64(1)
    start = {"leader": 0, "tricks_won": (2, 2, 0, 0), "rules": BUCK}
    dropped = new_endgame(
        ["JS", "AS", "", "9C"], contract=Contract(0, "S", 3, sitting_out=[two]), **start
    )
    alone = Contract(0, Suit.SPADES, 3, lone_defender=one)
    start = {"leader": 0, "tricks_won": (2, 2), "rules": Rules(defend_alone="always")}
    defended = new_endgame(["JS", "AS", "9C", ""], contract=alone, **start)
    for hand in dropped, defended:
        assert from_json(to_json(hand)) == hand and "np." not in repr(hand)
    assert dropped.contract.sitting_out == (2,)


def test_a_ruling_just_before_the_last_move_of_a_hand_is_saved_in_its_place():
    game = undo(played_out(apply(next_hand(new_game(), seed=1), "order")))
    game = played_out(adjust(game, points=(1, 0)))
    assert from_dict(to_dict(game)) == game


def test_a_bower_is_not_looked_for_among_the_choices_whatever_ends_the_text():
    with pytest.raises(ParseError, match="a bower depends on trump"):
        _ = "right bower!" in legal_actions(scripted("order", "TS"))


def test_a_card_takes_a_width_after_its_style():
    assert f"{Card.parse('JH'):symbol:>4}" == "  J♥"


def test_a_save_may_not_have_a_concession_by_a_seat_that_dropped_out():
    hand = apply(new_hand(seed=131, rules=BUCK), "order", "discard 9D", "stay", "drop", "stay")
    save = to_dict(hand)
    save["history"].append([3, "concede 3 to 1"])
    with pytest.raises(ParseError, match="no part in this hand"):
        from_dict(save)


def test_an_onlooker_takes_a_claim_as_the_first_move_of_an_endgame():
    seen = new_view("9C TC", seat=1, contract=Contract(0, "S", 3), leader=0, tricks_won=(2, 1))
    assert claim(seen, seat=0, cards="JS JC").tricks_won == (4, 1, 4, 1)


def test_a_table_knows_the_most_gifts_and_the_contract_of_the_high_bid():
    assert form_of(DOUBLE_DECK).most_gifts == 2
    stage = course_of(apply(new_hand(seed=1, rules=DOUBLE_DECK), "bid 4 H")).stage
    assert likely_contract(stage) == Contract(1, "H", 4)


def test_the_schema_names_the_options_and_lists_their_words():
    shapes = json_schema()["$defs"]
    assert shapes["DefendAlone"]["enum"] == ["never", "against_loner", "always"]
    assert {"Options", "Scoring", "Auction", "Buck"} <= set(shapes)


def test_a_fault_in_the_holding_of_a_saved_view_is_not_blamed_on_what_it_took():
    rules = Rules(house=[house.NoOrderingOnBareJack()])
    seen = new_view("JH TH AS KS QS", seat=1, upcard="9H", history="order", rules=rules)
    with pytest.raises(ParseError, match=r"^holding: "):
        from_dict(to_dict(seen) | {"holding": ["AS", "KS", "QS", "TS", "JH"]})


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: card_strength("9S", "H", led=1.5), "^led must be"),
        (lambda: Rules(auction=Auction(), go_under=True, farmers_hand=True), " and farmers_hand"),
        (lambda: claim(scripted(), seat=0), r"cannot claim\b"),
        (lambda: apply(new_hand(seed=1, rules=DOUBLE_DECK), "order"), "say 'pass', or any bid"),
    ],
)
def test_the_small_words_of_a_message(call, words):
    with pytest.raises((EuchreError, TypeError), match=words):
        call()


def test_a_concession_pastes_back():
    assert [repr(Concede(2)), repr(Concede(2, 1))] == ["Concede(seat=2)", "Concede(seat=2, to=1)"]


def test_the_repr_of_a_hand_gives_a_plain_renege_as_its_card():
    hand = renege(apply(new_hand(seed=1), "order", "TS", "KH", "TD"), "AC")
    assert repr(hand).endswith(", 'AC')")


def test_what_is_neither_an_action_nor_text_is_not_among_the_legal_actions():
    assert None not in legal_actions(new_hand(seed=1))


def test_a_contract_of_numpy_numbers_is_kept_with_plain_ones():
    contract = Contract(np.int64(0), "H", 3, called="AH", partner=np.int64(2))
    facts = {"leader": 0, "tricks_won": (4, 0, 0, 0, 0), "played": "AH", "rules": FIVE_HANDED}
    kept = new_endgame(["9S", "TS", "JS", "QS", "KS"], contract=contract, **facts).contract
    assert (type(kept.maker), type(kept.partner)) == (int, int)


def test_a_deck_that_does_not_deal_evenly_is_told_with_its_widow_only_if_it_has_one():
    with pytest.raises(EuchreError, match=r"^25 cards do not deal evenly"):
        Rules(auction=Auction(), joker=True)
    with pytest.raises(EuchreError, match=r"^24 cards less a widow of 1 do not deal evenly"):
        Rules(auction=Auction(), widow=1)


def test_partners_best_is_a_gift_of_one_card():
    assert form_of(Rules(partners_best=True)).most_gifts == 1
