"""An auction in which a moon may be taken over at a higher stake."""

import attrs
import pytest

from euchre import (
    BID_EUCHRE,
    Auction,
    Contract,
    EuchreError,
    InvalidRules,
    Moon,
    Reason,
    apply,
    events,
    from_json,
    new_endgame,
    new_hand,
    score_contract,
    to_json,
    view,
    words,
)
from euchre.house import EuchreSubtracts
from tests.support import offered, played_out, refusal


def auction(*actions, **options):
    terms = Auction(moon_raises=(24, 48), **options)
    return apply(new_hand(seed=1, rules=attrs.evolve(BID_EUCHRE, auction=terms)), *actions)


def test_a_moon_ends_the_auction_only_when_no_raise_is_left():
    hand = auction("bid moon")
    assert offered(hand) == ["pass", "bid moon"]
    assert refusal(hand, "bid 6").reason is Reason.BID_TOO_LOW
    hand = apply(hand, "bid moon", "bid moon")
    assert (hand.decision, hand.turn, hand.high_bid) == ("name_trump", 3, (3, Moon()))
    assert apply(hand, "call H").contract.raises == 2


@pytest.mark.parametrize(
    ("bids", "maker", "raises", "stake"),
    [
        ("moon pass pass pass", 1, 0, 12),
        ("moon pass pass moon", 0, 1, 24),
        ("4 moon moon moon", 0, 2, 48),
    ],
)
def test_the_last_to_shoot_wins_or_loses_the_raised_stake(bids, maker, raises, stake):
    said = [word if word == "pass" else f"bid {word}" for word in bids.split()]
    hand = played_out(auction(*said))
    assert (hand.contract.maker, hand.contract.raises, hand.points[maker]) == (
        maker,
        raises,
        -stake,
    )
    assert score_contract(hand.contract, 6, rules=hand.rules)[maker] == stake
    assert f"the moon's {stake} points" in words.explain(hand)
    assert from_json(to_json(view(hand, 0))).contract == hand.contract


def test_where_bidding_repeats_the_first_bidder_may_take_it_back():
    hand = auction("bid moon", "bid moon", "pass", "pass", repeat=True)
    assert (hand.turn, apply(hand, "pass").turn) == (1, 2)
    assert apply(hand, "bid moon", "call H").contract.raises == 2


def test_a_moon_that_calls_for_cards_is_beaten_and_not_raised():
    hand = auction("bid moon 1", "bid moon", "pass", "pass", "call H", call_points=[8])
    assert (hand.contract.maker, hand.contract.raises) == (2, 0)


def test_the_words_tell_the_next_stake():
    hand = auction("bid moon")
    assert words.label("bid moon", hand) == "Shoot the moon, for 24 points"
    assert "wins or loses 24 points" in words.prompt(hand)
    assert any("24 and then 48" in sentence for sentence in words.describe(hand.rules))


@pytest.mark.parametrize("stakes", [(12,), (24, 24), (48, 24), (13, 14, 15, 16, 17), (0,)])
def test_the_stakes_must_be_few_and_rise(stakes):
    with pytest.raises(InvalidRules, match="moon_raises") as caught:
        Auction(moon_raises=stakes)
    assert "moon_raises" in caught.value.options


def test_a_contract_cannot_have_more_raises_than_the_table():
    moon = Contract(0, "H", 6, alone=True, moon=True, raises=3)
    with pytest.raises(EuchreError, match="raises must be from 0 to 2"):
        score_contract(moon, 6, rules=auction().rules)


def test_an_endgame_keeps_its_raises():
    moon = Contract(0, "H", 6, alone=True, moon=True, raises=1)
    start = {"contract": moon, "leader": 0, "tricks_won": (5, 0), "rules": auction().rules}
    hand = from_json(to_json(new_endgame(["JH", "9S", "", "9C"], **start)))
    assert played_out(hand).points == (24, 0, 24, 0)


def test_the_table_hears_that_the_stake_rose():
    told = events.since(auction("bid moon", "bid moon", "pass", "bid moon"), 0)
    assert [words.narrate(event, you=0) for event in told] == [
        "Seat 1 shoots the moon.",
        "Seat 2 takes over the moon, for 24 points.",
        "Seat 3 passes.",
        "You take over the moon, for 48 points.",
    ]
    assert [events.to_dict(event).get("stake") for event in told] == [None, 24, None, 48]
    assert list(events.to_dict(told[0])) == "event step seat action decision dealer".split()


def test_no_stake_is_named_where_a_house_rule_may_change_it():
    rules = attrs.evolve(auction().rules, house=[EuchreSubtracts()])
    (event,) = events.since(apply(new_hand(seed=1, rules=rules), "bid moon", "bid moon"), 1)
    assert words.narrate(event) == "Seat 2 takes over the moon, for a higher stake."
