import attrs
import pytest
from hypothesis import given

import euchre
from euchre import PRESETS, Auction, InvalidRules, Rank, Rules, Scoring, Suit, testing

LONE_OPTIONS = {
    "canadian_loner": True,
    "defend_alone": "always",
    "partners_best": True,
    "alone_must_take_five": True,
    "loner_lead": "left_of_loner",
}
TURN_UP_OPTIONS = LONE_OPTIONS | {
    "lowest_rank": 7,
    "discard_upcard": False,
    "must_hold_trump": True,
    "joker": True,
    "joker_upcard": "blind",
    "go_under": True,
    "farmers_hand": True,
    "players": 3,
    "scoring": Scoring(march=3),
}


@pytest.mark.parametrize("name", ["no_trump", "low_no_trump"])
def test_the_joker_clashes_with_no_trump(name):
    with pytest.raises(InvalidRules, match=f"joker clashes with {name}"):
        Rules(joker=True, **{name: True})


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("name", LONE_OPTIONS)
def test_lone_hands_need_partners(name, players):
    with pytest.raises(InvalidRules, match=f"players={players} clashes with {name}"):
        Rules(players=players, **{name: LONE_OPTIONS[name]})


@pytest.mark.parametrize("name", TURN_UP_OPTIONS)
def test_an_auction_clashes_with_the_options_of_a_turn_up_game(name):
    with pytest.raises(InvalidRules, match=f"auction clashes with {name}"):
        Rules(auction=Auction(), **{name: TURN_UP_OPTIONS[name]})


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        (Rules, "lowest_rank", 6),
        (Rules, "lowest_rank", 10),
        (Rules, "lowest_rank", "two"),
        (Rules, "target_score", 0),
        (Rules, "target_score", 10**30),
        (Rules, "win_by", 0),
        (Rules, "hands_per_game", 0),
        (Rules, "players", 1),
        (Rules, "players", 5),
        (Rules, "loner_lead", "dealer"),
        (Rules, "defend_alone", "sometimes"),
        (Rules, "joker_upcard", "NT"),
        (Scoring, "made", -1),
        (Scoring, "shutout", -1),
        (Auction, "minimum", 0),
        (Auction, "minimum", 7),
        (Auction, "moon_points", 0),
        (Auction, "set_points", -6),
    ],
)
def test_senseless_values_are_named(kind, name, value):
    with pytest.raises(InvalidRules, match=name):
        kind(**{name: value})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("stick_the_dealer", "no"),
        ("joker", 1),
        ("target_score", 10.0),
        ("target_score", None),
        ("win_by", True),
        ("defend_alone", True),
        ("scoring", {}),
        ("auction", True),
    ],
)
def test_wrong_types_are_named(name, value):
    with pytest.raises(TypeError, match=name):
        Rules(**{name: value})


def test_values_may_be_text():
    assert Rules(lowest_rank="7") == Rules(lowest_rank=Rank.SEVEN) == Rules(lowest_rank=7)
    assert Rules(joker=True, joker_upcard="hearts").joker_upcard is Suit.HEARTS


def test_the_presets_never_change():
    assert {
        "STANDARD": Rules(),
        "TOURNAMENT": Rules(
            stick_the_dealer=True, hands_per_game=8, scoring=Scoring(lone_renege=4)
        ),
        "BRITISH": Rules(
            joker=True,
            joker_upcard="blind",
            canadian_loner=True,
            loner_lead="left_of_loner",
            defend_alone="always",
            target_score=11,
        ),
        "TWO_HANDED": Rules(players=2),
        "THREE_HANDED": Rules(players=3, scoring=Scoring(march=3)),
        "BID_EUCHRE": Rules(
            auction=Auction(), stick_the_dealer=True, no_trump=True, target_score=32
        ),
        "PEPPER": Rules(
            auction=Auction(minimum=1, repeat=True, moon_alone=False, set_points=6),
            no_trump=True,
            target_score=30,
        ),
    } == PRESETS


def test_a_repr_gives_the_preset_or_the_changes():
    assert [repr(rules) for rules in PRESETS.values()] == list(PRESETS)
    varied = attrs.evolve(euchre.THREE_HANDED, joker_upcard="H")
    assert repr(varied) == "Rules(joker_upcard='H', players=3, scoring=Scoring(march=3))"


@given(testing.rules())
def test_rules_paste_back(rules):
    assert eval(repr(rules), vars(euchre)) == rules
