import pickle

import pytest
from hypothesis import given

from euchre import (
    JOKER,
    Card,
    EuchreError,
    NoTrump,
    ParseError,
    Rank,
    Rules,
    Suit,
    parse_cards,
    testing,
)
from tests.support import spelt


@pytest.mark.parametrize(
    "text",
    ["TH", "th", "10H", "10h", "HT", "H10", "T♥", "♥10", "10♡", "T♥\ufe0f", " Ten  of Hearts "],
)
def test_a_card_is_read_however_it_is_written(text):
    assert Card.parse(text) == Card(Rank.TEN, Suit.HEARTS)


@pytest.mark.parametrize("text", ["JK", "jk", "Joker"])
def test_the_joker_has_no_rank_or_suit(text):
    joker = Card.parse(text)
    assert (joker, joker.rank, joker.suit, str(joker)) == (JOKER, None, None, "JK")


@pytest.mark.parametrize(
    "text", ["", "J", "6H", "1H", "11H", "JX", "JHH", "JH JD", "jack of", "HH"]
)
def test_unreadable_cards_are_named(text):
    with pytest.raises(ParseError, match=f"{text!r} is not a card"):
        Card.parse(text)


def test_a_long_text_is_cut_short_in_the_message():
    with pytest.raises(ParseError) as caught:
        Card.parse("x" * 10_000)
    assert len(str(caught.value)) < 200


def test_cards_are_separated_by_spaces_or_commas():
    assert spelt(parse_cards("9c,JH , ace of spades king OF clubs\njoker")) == "9C JH AS KC JK"
    assert parse_cards(" ") == ()


@given(testing.cards(Rules(lowest_rank=7, joker=True)))
def test_cards_are_values(card):
    twin = Card(card.rank, card.suit)
    assert card
    assert twin == card == Card.parse(str(card)) == pickle.loads(pickle.dumps(card))
    assert hash(twin) == hash(card)
    assert card == str(card) and card != repr(card)
    assert f"{card:>3}" == f" {card}"
    assert f"{card:name:X>20}" == card.name.rjust(20, "X")


def test_ranks_and_suits_may_be_text():
    assert Card("j", "hearts") == Card(11, "♥") == Card.parse("JH")


@pytest.mark.parametrize(
    ("build", "error", "words"),
    [
        (lambda: Card(Rank.ACE, None), EuchreError, "only the joker"),
        (lambda: Card(None, "S"), EuchreError, "only the joker"),
        (lambda: Card(6, "S"), EuchreError, "from 7 to 14"),
        (lambda: Card("X", "S"), ParseError, "not a rank"),
        (lambda: Card("A", "X"), ParseError, "not a suit"),
        (lambda: Card("A", 3), TypeError, "a suit must be"),
        (lambda: Card(9.5, "S"), TypeError, "a rank must be"),
        (lambda: Card.parse(JOKER), TypeError, "must be text, not Card"),
        (lambda: NoTrump("H"), ParseError, "write NT or LOW"),
        (lambda: NoTrump(None), TypeError, "a NoTrump or text"),
        (lambda: Card.parse(9), TypeError, "not int"),
        (lambda: parse_cards(["JH"]), TypeError, "not list"),
    ],
)
def test_bad_cards(build, error, words):
    with pytest.raises(error, match=words):
        build()


def test_no_trump_is_read_as_a_suit_is():
    assert (NoTrump("no trump"), NoTrump("low")) == (NoTrump.HIGH, NoTrump.LOW)


def test_names_and_symbols_read_back():
    assert (Card.parse("JH").name, JOKER.name, Suit.HEARTS.symbol) == (
        "jack of hearts",
        "joker",
        "♥",
    )
    assert [Suit(suit.symbol) for suit in Suit] == list(Suit)


def test_the_repr_of_a_card():
    assert repr([JOKER, Card("J", "H")]) == "[JOKER, Card.parse('JH')]"
