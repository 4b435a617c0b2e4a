import pickle

import pytest

import euchre
from euchre import (
    Bid,
    Call,
    Discard,
    EuchreError,
    Give,
    GoAlone,
    GoUnder,
    Hidden,
    Moon,
    OrderUp,
    ParseError,
    Pass,
    Play,
    Redeal,
    Renege,
    parse_action,
)

WRITTEN = {
    "pass": Pass(),
    "order": OrderUp(),
    "order alone": OrderUp(alone=True),
    "call S": Call("S"),
    "call NT alone": Call("NT", alone=True),
    "call LOW": Call("LOW"),
    "discard 9C": Discard("9C"),
    "play 9C": Play("9C"),
    "give 9C": Give("9C"),
    "renege 9C": Renege("9C"),
    "alone": GoAlone(),
    "go under TS 9D 9C": GoUnder("9C 9D TS"),
    "redeal": Redeal(),
    "bid 1": Bid(1),
    "bid 6": Bid(6),
    "bid 4 H": Bid(4, "H"),
    "bid moon": Moon(),
    "bid moon 2": Moon(2),
    "bid moon NT": Moon(trump="NT"),
    "bid moon 3 S": Moon(3, "S"),
    "discard ?": Hidden("discard"),
    "give ?": Hidden("give"),
    "go under ?": Hidden("go under"),
}


@pytest.mark.parametrize(("text", "action"), WRITTEN.items())
def test_an_action_is_a_value_that_reads_back(text, action):
    assert action
    assert (str(action), f"{action:>20}") == (text, text.rjust(20))
    assert parse_action(text) == parse_action(f" {text.upper()} ") == action
    assert eval(repr(action), vars(euchre)) == pickle.loads(pickle.dumps(action)) == action
    assert list(WRITTEN.values()).count(action) == 1


@pytest.mark.parametrize(
    ("said", "action"),
    [
        ("pick it up", OrderUp()),
        ("Order it up", OrderUp()),
        ("pick it up alone", OrderUp(alone=True)),
        ("spades", Call("S")),
        ("spades alone", Call("S", alone=True)),
        ("call ♥", Call("H")),
        ("no trump", Call("NT")),
        ("go alone", GoAlone()),
        ("Make it spades, alone!", Call("S", alone=True)),
        ("I pass.", Pass()),
        ("bid three", Bid(3)),
        ("big pepper", Moon()),
        ("bid twelve in hearts", Bid(12, "H")),
        ("bid 4 no trump", Bid(4, "NT")),
        ("Bid three tricks", Bid(3)),
        ("shoot the moon for 12 points", Moon()),
        ("shoot the moon, calling for one card", Moon(1)),
        ("call two", Moon(2)),
        ("Call for one, spades", Moon(1, "S")),
        ("fold", parse_action("drop")),
        ("lead JH", Play("JH")),
        ("play jack of hearts", Play("JH")),
        ("going alone", GoAlone()),
        ("defend alone", GoAlone()),
        ("turn it down", Pass()),
        ("keep my partner", Pass()),
        ("take the dummy", Pass()),
        ("spades, without the dummy", Call("S", alone=True)),
        ("order it", OrderUp()),
        ("order up", OrderUp()),
        ("pick up alone", OrderUp(alone=True)),
        ("ask for a new deal", Redeal()),
        ("go under with the 9C, 9D and TS", GoUnder("9C 9D TS")),
        ("stay in", euchre.Stay()),
        ("drop out", euchre.Drop()),
        ("little pepper", Bid(6)),
        ("moon", Moon()),
        ("moon three", Moon(3)),
        ("bid moon two", Moon(2)),
        ("shoot the moon in hearts, calling for two cards", Moon(2, "H")),
    ],
)
def test_what_players_say(said, action):
    assert parse_action(said) == action


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not an action"),
        ("call X", "not an action"),
        ("pass alone", "not an action"),
        ("JH", "write 'play JH'"),
        ("play ZZ", "is not a card"),
        ("bid 17", "not a bid"),
        ("bid moon 4", "not a bid"),
        ("bid 4 X", "not a bid"),
        ("bid 4 calling for two cards", "not a bid"),
        ("bid moon calling for nine cards", "not a bid"),
        ("play 9C 9D", "'9c 9d' is not a card"),
        ("go under 9C 9D", "three different cards"),
        ("go under 9C 9C 9D", "three different cards"),
    ],
)
def test_unreadable_actions(text, words):
    with pytest.raises(ParseError, match=words):
        parse_action(text)


@pytest.mark.parametrize(
    ("build", "error"),
    [
        (lambda: Bid(0), EuchreError),
        (lambda: Bid(True), TypeError),
        (lambda: OrderUp("yes"), TypeError),
        (lambda: Hidden("play"), EuchreError),
        (lambda: parse_action(None), TypeError),
    ],
)
def test_bad_actions(build, error):
    with pytest.raises(error):
        build()


def test_actions_suit_match():
    match Call("H", True), Play("JH"):
        case Call(trump, alone), Play(card):
            found = trump, alone, str(card)
    assert found == ("H", True, "JH")


def test_the_repr_of_a_moon_leaves_out_calls_that_it_does_not_make():
    assert repr([Moon(0, "S"), Moon(2, "S")]) == "[Moon(trump='S'), Moon(2, 'S')]"
