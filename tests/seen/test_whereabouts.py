"""What is deduced about the cards that a seat cannot see."""

import pytest

from euchre import (
    FIVE_HANDED,
    Auction,
    Card,
    Contract,
    Renege,
    Rules,
    apply,
    deal_with,
    deck,
    new_hand,
    new_view,
    parse_cards,
    renege,
    undo,
    view,
)
from euchre._cards.masks import mask_of, without
from euchre._moving.whereabouts import whereabouts_in

HEARTS, BLACK = "AH KH", "AS KS QS JS TS 9S AC KC QC"


def could_hold(history, seat, count, cards):
    """As seat 2 sees it, where nobody may make hearts without one. Only two are unseen."""
    rules = Rules(must_hold_trump=True)
    seen = new_view("JH QH TH 9D 9C", seat=2, dealer=3, upcard="9H", rules=rules, history=history)
    group = count, mask_of(map(Card.parse, cards.split()))
    return whereabouts_in(seen).could_hold_all(seat, group)


def test_a_seat_that_ordered_has_a_trump_among_its_five_cards():
    history = "order, discard ?"
    assert could_hold(history, 0, 4, BLACK)
    assert not could_hold(history, 0, 5, BLACK)
    assert could_hold(history, 0, 5, f"{BLACK} {HEARTS}")


def test_the_others_cannot_have_all_the_trumps_between_them():
    history = "order, discard ?"
    assert could_hold(history, 1, 1, HEARTS)
    assert not could_hold(history, 1, 2, HEARTS)


def test_a_dealer_who_picked_up_may_have_discarded_the_trump_that_it_needed():
    history = "pass, pass, pass, order, discard ?"
    assert could_hold(history, 3, 5, f"{BLACK} 9H")
    assert not could_hold(history, 1, 2, HEARTS)


def test_a_holding_that_the_play_gives_away_may_have_twins():
    rules = Rules(players=2, copies=2, lowest_rank="J", auction=Auction())
    played = without(deck(rules), parse_cards("AS KS QH QH"))
    facts = {"contract": Contract(0, "S", 9), "leader": 0, "tricks_won": (7, 7), "played": played}
    seen = new_view("AS KS", seat=0, rules=rules, **facts)
    assert whereabouts_in(seen).fixed_in(1) == mask_of(parse_cards("QH QH"))


def test_a_dealer_who_is_to_call_blind_may_hold_any_cards_and_can_go_back_to_that():
    rules = Rules(joker=True, joker_upcard="blind")
    hand = new_hand(deal_with({}, upcard="JK", rules=rules, seed=1), rules=rules)
    assert whereabouts_in(view(hand, 0)).could_hold_all(0, (5, mask_of(parse_cards(BLACK))))
    assert undo(view(apply(hand, "call H"), 0)) == view(hand, 0)


@pytest.mark.parametrize(("partner", "places"), [(3, [3]), (0, [6])])
def test_a_renege_shows_where_the_called_card_is(partner, places):
    """The maker's own seat says that it is in none, and so in the kitty, which is place 6."""
    contract = Contract(0, "H", 3, called="QS")
    facts = {"contract": contract, "leader": 0, "tricks_won": (3, 0, 0, 0, 0), "trick": "9S"}
    seen = new_view("JS TD", seat=2, rules=FIVE_HANDED, **facts)
    where = whereabouts_in(renege(seen, Renege("9D", partner=partner)))
    called = 1, mask_of(parse_cards("QS"))
    assert [place for place in range(7) if where.could_hold_all(place, called)] == places
