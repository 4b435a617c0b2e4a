"""What a rule on the points is shown of a result that was not played."""

import pytest

from euchre import (
    BID_EUCHRE,
    Auction,
    Bid,
    Contract,
    HouseRule,
    Moon,
    Unsupported,
    score_contract,
    score_hand,
    words,
)
from tests.house.samples import under
from tests.support import scripted


def noting(fact, found):
    def points(hand, usual):
        found.add(getattr(hand, fact))
        return usual

    return type(f"Noting_{fact}", (HouseRule,), {"points": lambda _, *given: points(*given)})()


@pytest.mark.parametrize(
    ("contract", "bid"),
    [(Contract(1, "S", 4), Bid(4)), (Contract(1, "S", 6, alone=True, moon=True), Moon())],
)
def test_it_has_the_high_bid_and_no_cards(contract, bid):
    facts = {"high_bid": set(), "upcard": set(), "holding_sizes": set()}
    rules = under(*(noting(*each) for each in facts.items()), auction=Auction())
    assert score_contract(contract, 6, rules=rules) == score_contract(contract, 6, rules=BID_EUCHRE)
    assert facts == {"high_bid": {(1, bid)}, "upcard": {None}, "holding_sizes": {(0, 0, 0, 0)}}


def test_the_high_bid_names_its_trump_where_bids_do():
    found = set()
    rules = under(noting("high_bid", found), auction=Auction(names_trump=True))
    score_contract(Contract(1, "S", 4), 6, rules=rules)
    score_contract(Contract(1, "H", 6, alone=True, moon=True), 6, rules=rules)
    assert found == {(1, Bid(4, "S")), (1, Moon(trump="H"))}


def test_the_stakes_show_it_the_real_upcard():
    found = set()
    words.stakes(scripted(house=[noting("upcard", found)]), "order")
    assert found == {"9H"}


def test_the_stakes_are_an_estimate_if_it_reads_the_moves():
    assert "A house rule may change" in words.prompt(scripted(house=[noting("history", set())]))


@pytest.mark.parametrize("fact", ["step", "upcard", "history", "voids", "unseen", "tricks"])
def test_the_error_names_what_it_cannot_be_told(fact):
    with pytest.raises(Unsupported, match=rf"reads hand\.{fact}\b"):
        score_contract(Contract(1, "S", 3), 3, rules=under(noting(fact, set())))


def test_score_hand_tells_it_who_is_alone():
    found = set()
    rules = under(noting("contract", found), defend_alone="always")
    assert score_hand(5, alone=True, rules=rules) == (4, 0)
    assert {(each.alone, each.lone_defender) for each in found} == {(True, None)}
    found.clear()
    assert score_hand(2, lone_defender=True, rules=rules) == (0, 4)
    assert {(each.alone, each.lone_defender is None) for each in found} == {(False, False)}


def test_score_hand_tells_it_what_a_lone_maker_needs():
    found = set()
    score_hand(5, alone=True, rules=under(noting("contract", found), alone_must_take_five=True))
    assert {each.target for each in found} == {5}


def test_score_hand_gives_a_maker_who_calls_a_partner():
    rules = under(noting("contract", set()), called_partner="any")
    assert (score_hand(5, rules=rules), score_hand(5, alone=True, rules=rules)) == ((2, 0), (4, 0))
