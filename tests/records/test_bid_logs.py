"""Trickster's logs of Bid Euchre."""

import random
import re

import pytest

from euchre import (
    Auction,
    ParseError,
    Pass,
    Rules,
    Unsupported,
    apply,
    legal_actions,
    new_hand,
    view,
)
from euchre.records import dumps, loads, positions, replay, states
from tests.records.samples import bid_log
from tests.support import course, played_out


def table(calls=(), minimum=1, maker_leads=False, repeat=False, names_trump=False, **keywords):
    ways = {"maker_leads": maker_leads, "repeat": repeat, "names_trump": names_trump}
    return Rules(auction=Auction(minimum=minimum, call_points=calls, **ways), **keywords)


CALLS = {"callForBest": True, "offerAloneCall2": True}
TABLES = [
    ({}, table()),
    (
        {"minBid": 3, "makerLeadsFirst": True, "stickTheDealer": True, "gameOverScore": 32},
        table(minimum=3, maker_leads=True, stick_the_dealer=True, target_score=32),
    ),
    (
        {"biddingStyle": 1, "bidType": 1, "allowNotrump": True, "allowLowNotrump": True},
        table(repeat=True, names_trump=True, no_trump=True, low_no_trump=True),
    ),
    (
        {"numDecks": 2, "deckSize": 16, "withKitty": True, "biddingStyle": 1} | CALLS,
        table((9, 6), repeat=True, copies=2, lowest_rank="J", widow=4),
    ),
    ({"players": 2, "isPartnership": False, "deckSize": 20}, table(players=2, lowest_rank=10)),
    ({"players": 3, "isPartnership": False, "withJoker": False}, table(players=3)),
    ({"isPartnership": False, "deckSize": 28}, table(sides=4, lowest_rank=8)),
    (
        {"players": 5, "isPartnership": False, "deckSize": 32, "withKitty": True},
        table(players=5, lowest_rank=7, widow=2),
    ),
    ({"players": 6, "isPartnership": True}, table(players=6, sides=3)),
    (
        {
            "players": 6,
            "isPartnership": True,
            "isTwoTeams": True,
            "numDecks": 2,
            "callForBest": True,
        },
        table((9,), players=6, copies=2),
    ),
]


@pytest.mark.parametrize(("options", "rules"), TABLES, ids=range(len(TABLES)))
def test_any_hand_is_read_back_from_its_log_finished_or_not(options, rules):
    rng = random.Random(0)

    def choose(actions):
        return Pass() if Pass() in actions and rng.random() < 0.6 else rng.choice(actions)

    for seed in range(12):
        end = played_out(new_hand(seed=seed, dealer=seed % rules.players, rules=rules), choose)
        for hand in end, rng.choice(course(end)):
            record = loads(bid_log(hand, **options))
            result = replay(record)
            assert (record.rules, result.problems) == (rules, ())
            assert result.hands == (view(hand, None),)
            found = states(record, 0)[-1]
            assert (found.history, found.holdings) == (hand.history, hand.holdings)
            assert positions(record, 0, seat=1) == tuple(view(each, 1) for each in course(hand))


def after(*actions, rules=TABLES[0][1]):
    return apply(new_hand(seed=1, rules=rules), *actions)


HAND = played_out(after("bid 2", "bid 3", "pass", "pass", "call H"))
TEXT = bid_log(HAND)
MOON = bid_log(after("bid moon", "call H"))


def without(text, *tags):
    return re.sub(rf"\[({'|'.join(tags)}) [^\[]*", "", text)


def test_with_no_auction_the_declarer_bid_it_and_the_rest_passed():
    plain = played_out(after("pass", "bid 3", "pass", "pass", "call H"))
    assert states(loads(without(TEXT, "Auction", "Undealt")), 0)[-1] == plain
    assert replay(loads(without(TEXT, "Auction", "Play", "Contract"))).hands[0].history == ()


def test_unknown_holdings_and_unlogged_exchanges_are_followed_face_down():
    options, rules = TABLES[3]
    hand = played_out(after("bid moon 2", "pass", "pass", "pass", "call H", rules=rules))
    text = without(bid_log(hand, **options), "CardsRemoved", "CardsPassed")
    for shown in text, re.sub(r'Deal "N:.*"', 'Deal "N:- - - -"', text):
        assert replay(loads(shown)).hands == (view(hand, None),)
    widow = "".join(str(card)[::-1] for card in hand.deal.kitty)
    text = without(bid_log(hand, **options), "Undealt") + f'[CardsAdded "E:{widow}"]'
    assert states(loads(text), 0)[-1].history == hand.history


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (bid_log(after("bid moon"), noAlone=True), "seat 1 cannot bid moon (noAlone is on)"),
        (
            bid_log(after("bid moon 1", rules=table((9, 6))), offerAloneCall2=True),
            "callForBest is off",
        ),
        (MOON.replace("Alone", "Call1"), "a moon may call for no cards"),
        (bid_log(HAND, minBid=3), "seat 1 must bid at least 3"),
        (TEXT.replace("2 3 Pass", "3 3 Pass"), "seat 2 must beat the bid of 3"),
        (TEXT.replace("- 3♥", "- 4♥"), "cannot bid 4 now"),
        (TEXT.replace("- 3♥ -", "- - 3♥"), "cannot bid 3 now"),
        (TEXT.replace('"3♥"', '"4♥"'), "the Contract is '4♥', which disagrees"),
        (TEXT.replace('Declarer "S"', 'Declarer "W"'), "the Declarer is 'W'"),
        (TEXT.replace("3♥", "3NT"), "no_trump is off"),
        (bid_log(HAND, makerLeadsFirst=True), "seat 1 leads out of turn"),
        (re.sub(r'Deal "N:.*"', 'Deal "N:A... A... - -"', TEXT), "AS is dealt 2 times"),
    ],
    ids=range(12),
)
def test_faults(text, words):
    result = replay(loads(text))
    assert (words in str(result.problems[0]), result.scores) == (True, (0, 0, 0, 0))


def test_a_renege_is_found_among_twins():
    options, rules = TABLES[-1]
    hand = after("bid 3", *["pass"] * 5, "call H", rules=rules)
    hand = apply(hand, legal_actions(hand)[0])
    good = legal_actions(hand)[0].card
    bad = hand.holdings[hand.turn][-1]
    text = bid_log(apply(hand, good), **options).replace(
        f"{str(good)[::-1]} -", f"{str(bad)[::-1]} -"
    )
    (problem,) = replay(loads(text)).problems
    assert (problem.seat, problem.card, "reneges" in str(problem)) == (2, bad, True)


NAMED = bid_log(after("bid 3 C", "pass", rules=table(names_trump=True)), bidType=1)
OPEN = bid_log(
    after("pass", "bid 3", "bid 4", "pass", "pass", rules=table(repeat=True)), biddingStyle=1
)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (bid_log(HAND, withJoker=True), "withJoker"),
        (bid_log(HAND, goUnder=True), "goUnder"),
        (bid_log(HAND, callTrump=0), "callTrump"),
        (bid_log(HAND, deckSize=36), "deckSize 36"),
        (bid_log(HAND, numDecks=3), "numDecks 3"),
        (bid_log(HAND, biddingStyle=2), "biddingStyle 2"),
        (bid_log(HAND, minBid="3"), "minBid '3'"),
        (bid_log(HAND, minBid=7), "minBid 7"),
        (bid_log(HAND, players=3), "isPartnership is missing"),
        (bid_log(HAND, players=3, isPartnership=True), "3 players have no partners"),
        (bid_log(HAND, isTwoTeams=True, isPartnership=False), "isTwoTeams"),
        (bid_log(HAND, players=5, isPartnership=False), "withKitty is off"),
        (
            re.sub('Deal "N:.*"', 'Deal "N:- - - -"', bid_log(HAND, withKitty=True)),
            "withKitty is on",
        ),
        (NAMED.replace("Pass", "3♠"), "only its suit raises"),
        (OPEN.replace("\nPass - - -", "\n- Pass - -"), "biddingStyle"),
        (TEXT + '[CardsAdded "S:H9"]', "CardsAdded"),
        (TEXT + '[CardsRemoved "S:H9"]', "CardsRemoved"),
        (TEXT + '[CardsPassed "N:S:H9"]', "CardsPassed"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_what_is_not_known_is_refused_by_name(text, name):
    with pytest.raises(Unsupported, match=name) as caught:
        loads(text)
    assert not isinstance(caught.value, ParseError)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("3♥", "3?"), "save the log as UTF-8"),
        (TEXT.replace('Auction "E"', 'Auction "S"'), "dealer's left"),
        (TEXT.replace("2 3 Pass", "- 3 Pass"), "skips the turn of seat 1"),
        (without(TEXT, "Auction").replace("3♥", "♥"), "'♥' is not a bid with its trump"),
        (without(TEXT, "Auction", "Declarer"), "lacks its Declarer tag"),
    ],
    ids=range(5),
)
def test_a_spoilt_log_is_refused_with_the_cause(text, cause):
    with pytest.raises(ParseError, match=cause):
        loads(text)


def test_it_cannot_be_written_as_notation():
    with pytest.raises(Unsupported, match="Bid Euchre"):
        dumps(loads(TEXT))
