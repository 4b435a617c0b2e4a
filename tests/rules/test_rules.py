import enum
import pickle

import attrs
import pytest
from hypothesis import given

import euchre
from euchre import PRESETS, Auction, Buck, InvalidRules, Rank, Rules, Scoring, Suit, testing
from tests.support import PASTED

LONE_OPTIONS = {
    "canadian_loner": True,
    "defend_alone": "always",
    "partners_best": True,
    "alone_must_take_five": True,
    "loner_lead": "left_of_loner",
}
TURN_UP_OPTIONS = LONE_OPTIONS | {
    "discard_upcard": False,
    "must_hold_trump": True,
    "joker_upcard": "blind",
    "go_under": True,
    "farmers_hand": True,
    "ace_no_face": True,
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
        (Auction, "minimum", 17),
        (Auction, "call_points", (1, 2, 3, 4)),
        (Auction, "call_points", (0,)),
        (Buck, "set_points", -1),
        (Buck, "forced_suit", "NT"),
        (Rules, "lowest_rank", "Q"),
        (Rules, "sides", 1),
        (Rules, "copies", 3),
        (Rules, "widow", 9),
        (Rules, "losing_score", 0),
        (Auction, "moon_points", 0),
        (Auction, "set_points", -6),
    ],
)
def test_senseless_values_are_named(kind, name, value):
    with pytest.raises(InvalidRules, match=name) as caught:
        kind(**{name: value})
    assert name in caught.value.options


CALLED = {"called_partner": "any"}
BIDDING = {"auction": Auction()}


@pytest.mark.parametrize(
    ("options", "words", "at_fault"),
    [
        ({"players": 6}, "need 31 cards, five each and one to turn up", "players lowest_rank"),
        ({"players": 5}, "use lowest_rank=8, for 28", "players lowest_rank"),
        (
            {"players": 6, "lowest_rank": 8, "joker": True},
            "lowest_rank=7, for 33",
            "players lowest_rank",
        ),
        (
            {"players": 5, "lowest_rank": 8, "go_under": True},
            "here has 2",
            "go_under lowest_rank players",
        ),
        (
            {"players": 6, "lowest_rank": 7, "partners_best": True},
            "of four",
            "players partners_best",
        ),
        (
            {"players": 6, "lowest_rank": 7, "canadian_loner": True},
            "of four",
            "players canadian_loner",
        ),
        (CALLED | {"players": 3}, "takes 4, 5 or 6", "called_partner players"),
        (CALLED | {"sides": 2}, "its own side", "called_partner sides"),
        (CALLED | {"widow": 2}, "leave one out", "called_partner widow"),
        (CALLED | {"defend_alone": "always"}, "nobody sits out", "called_partner defend_alone"),
        (CALLED | {"buck": Buck()}, "leave one out", "buck called_partner"),
        (CALLED | {"auction": Auction()}, "leave one out", "auction called_partner"),
        ({"copies": 2}, "add auction=Auction()", "copies auction"),
        ({"lowest_rank": "J"}, "use lowest_rank=9, for 24", "players lowest_rank"),
        ({"sides": 3}, "use sides=2 or sides=4", "sides players"),
        ({"sides": 4, "partners_best": True}, "sides=4 clashes with", "sides partners_best"),
        ({"widow": 3}, "add players=3, sides=4 or", "widow players sides"),
        ({"widow": 4, "sides": 4}, "use widow=3 or less", "widow lowest_rank players"),
        ({"widow": 3, "players": 3, "go_under": True}, "leave one out", "widow go_under"),
        (BIDDING | {"joker": True}, "use widow=1 or widow=5", "widow players joker"),
        (BIDDING | {"players": 5}, "use widow=4", "widow players"),
        (BIDDING | {"joker": True, "copies": 2}, "has no joker", "joker copies"),
        (BIDDING | {"players": 2, "copies": 2}, "a smaller deck", "widow players copies"),
        (BIDDING | {"players": 6, "lowest_rank": 11}, "bigger deck", "widow players lowest_rank"),
        ({"auction": Auction(minimum=7)}, "use minimum=6 or less", "auction minimum"),
        (
            {"players": 3, "auction": Auction(call_points=[9])},
            "needs partners",
            "auction call_points players sides",
        ),
        (
            {"players": 6, "auction": Auction(call_points=[9, 8, 7])},
            "give it 2 stakes at most",
            "auction call_points",
        ),
        (BIDDING | {"buck": Buck()}, "auction clashes with buck", "auction buck"),
        ({"buck": Buck(), "players": 2}, "players=3 or players=4", "buck players"),
        ({"buck": Buck(), "low_no_trump": True}, "leave one out", "buck low_no_trump"),
        ({"buck": Buck(), "sides": 2}, "everybody plays for themselves", "buck sides"),
    ],
)
def test_a_clash_names_its_options_and_the_way_out(options, words, at_fault):
    with pytest.raises(InvalidRules) as caught:
        Rules(**options)
    assert words in str(caught.value)
    assert pickle.loads(pickle.dumps(caught.value)).options == tuple(at_fault.split())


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
        ("buck", True),
    ],
)
def test_wrong_types_are_named(name, value):
    with pytest.raises(TypeError, match=name):
        Rules(**{name: value})


def test_values_may_be_text():
    assert Rules(lowest_rank="7") == Rules(lowest_rank=Rank.SEVEN) == Rules(lowest_rank=7)
    assert Rules(joker=True, joker_upcard="hearts").joker_upcard is Suit.HEARTS


def test_the_presets_never_change():
    presets = {
        "STANDARD": Rules(),
        "TOURNAMENT": Rules(
            stick_the_dealer=True, hands_per_game=8, scoring=Scoring(lone_renege=4)
        ),
        "BRITISH": Rules(
            joker=True,
            joker_upcard="blind",
            canadian_loner=True,
            loner_lead="left_of_any_loner",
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
        "DOUBLE_DECK": Rules(
            copies=2,
            lowest_rank="J",
            no_trump=True,
            hands_per_game=8,
            auction=Auction(
                names_trump=True, call_points=(18, 12), moon_points=24, discard_first=True
            ),
        ),
        "SIX_HANDED": Rules(
            players=6,
            copies=2,
            no_trump=True,
            low_no_trump=True,
            target_score=54,
            losing_score=-54,
            makers_go_out=True,
            auction=Auction(minimum=1, call_points=(16,), moon_points=32),
        ),
        "THREE_HANDED_DUMMY": Rules(players=3, widow=5),
        "BUCK": Rules(buck=Buck(), no_trump=True, target_score=25),
        "FIVE_HANDED": Rules(players=5, lowest_rank=8, called_partner="any"),
    }
    assert list(PRESETS.items()) == list(presets.items())


def test_a_repr_gives_the_preset_or_the_changes():
    assert [repr(rules) for rules in PRESETS.values()] == list(PRESETS)
    varied = attrs.evolve(euchre.THREE_HANDED, joker_upcard="H")
    assert repr(varied) == "Rules(joker_upcard='H', players=3, scoring=Scoring(march=3))"


@given(testing.rules())
def test_rules_paste_back(rules):
    assert eval(repr(rules), PASTED) == rules


def test_a_number_of_another_integer_type_is_kept_as_a_plain_int():
    rules = Rules(target_score=euchre.Rank.JACK, hands_per_game=euchre.Rank.NINE)
    assert (type(rules.target_score), type(rules.hands_per_game)) == (int, int)


Text = enum.Enum(
    "Text",
    {word.upper(): word for word in ("always", "left_of_loner", "any", "hearts", "discard")},
    type=str,
)


@pytest.mark.parametrize(
    ("option", "member"),
    [
        ("defend_alone", Text.ALWAYS),
        ("loner_lead", Text.LEFT_OF_LONER),
        ("called_partner", Text.ANY),
    ],
)
def test_an_option_given_by_an_enum_is_kept_as_its_text(option, member):
    rules = Rules(**{option: member})
    assert type(getattr(rules, option)) is str
    assert repr(rules) == f"Rules({option}={member.value!r})"
    assert euchre.from_json(euchre.to_json(rules)) == rules


def test_a_contract_and_a_hidden_action_read_an_enum_as_its_text():
    assert euchre.Contract(0, Text.HEARTS, 3).trump is Suit.HEARTS
    assert str(euchre.Hidden(Text.DISCARD)) == "discard ?"


def test_the_way_out_for_a_widow_fits_a_table_of_six():
    with pytest.raises(InvalidRules, match="sides=6"):
        Rules(players=6, lowest_rank=7, widow=1)
    assert Rules(players=6, lowest_rank=7, widow=1, sides=6).widow == 1
