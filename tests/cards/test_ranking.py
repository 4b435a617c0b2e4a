from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import euchre
from euchre import (
    JOKER,
    EuchreError,
    NoTrump,
    ParseError,
    Rules,
    Suit,
    deck,
    effective_suit,
    legal_cards,
    sort_cards,
    trick_winner,
)
from tests.support import spelt


@pytest.mark.parametrize(
    ("cards", "trump", "expected"),
    [
        ("9D TD QD KD AD JH JD", "D", "JD JH AD KD QD TD 9D"),
        ("9C JS 9S AH JC AS JH", "C", "JC JS 9C AS 9S AH JH"),
        ("7S JC JK AS JS 8S", "S", "JK JS JC AS 8S 7S"),
        ("9C JS QS JC AD", "NT", "QS JS AD JC 9C"),
        ("AS 9S JS 7H", "LOW", "9S JS AS 7H"),
        ("9C JD JK AS JH", None, "JK AS JH JD 9C"),
    ],
)
def test_sorting(cards, trump, expected):
    assert spelt(sort_cards(cards, trump)) == expected


@pytest.mark.parametrize(
    ("cards", "trump", "winner"),
    [
        ("QD 9H TD JD", "H", "JD"),
        ("QD 9H TD 9D", "H", "9H"),
        ("9C AS TC KD", "H", "TC"),
        ("AH JD JH KH", "H", "JH"),
        ("JD AD 9S", "H", "JD"),
        ("JH JK", "H", "JK"),
        ("AS 7H", "H", "7H"),
        ("TH JD JH QH", "NT", "QH"),
        ("TH 9S 9H JH", "LOW", "9H"),
        ("AH 7S", "LOW", "AH"),
    ],
)
def test_who_wins_a_trick(cards, trump, winner):
    assert cards.split()[trick_winner(cards, trump)] == winner


@pytest.mark.parametrize(
    ("trump", "led", "holding", "legal"),
    [
        ("S", "JC", "9S AC KH", "9S"),
        ("S", "JC", "AC KH", "AC KH"),
        ("H", "9H", "JD AD AC", "JD"),
        ("D", "AH", "JH 9C AS", "JH 9C AS"),
        ("D", "JK", "JH 9H AS", "JH"),
        ("D", "9D", "JK 9H", "JK"),
        ("NT", "AH", "JH JD", "JH"),
        ("H", None, "JD AD AC", "JD AD AC"),
    ],
)
def test_following_suit(trump, led, holding, legal):
    assert spelt(legal_cards(holding, led, trump)) == legal


@pytest.mark.parametrize("trump", Suit)
def test_counts_over_all_holdings(trump):
    suits = [effective_suit(card, trump) for card in deck()]
    holdings = list(combinations(suits, 5))
    trumps = Counter(holding.count(trump) for holding in holdings)
    assert [trumps[n] for n in range(6)] == [6188, 16660, 14280, 4760, 595, 21]
    spread = Counter(len(set(holding)) for holding in holdings)
    assert [spread[n] for n in (4, 3, 2, 1)] == [12600, 24890, 4980, 34]


@given(
    st.lists(st.sampled_from(deck(Rules(lowest_rank=7))), min_size=1, max_size=4, unique=True),
    st.sampled_from([*Suit, *NoTrump]),
)
def test_the_winner_is_the_first_sorted_of_the_trumps_or_else_of_the_suit_led(cards, trump):
    suits = (trump, effective_suit(cards[0], trump))
    contenders = [card for card in cards if effective_suit(card, trump) in suits]
    assert cards[trick_winner(cards, trump)] == sort_cards(contenders, trump)[0]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: trick_winner("", "H"), EuchreError, "no cards"),
        (lambda: effective_suit(JOKER, "NT"), EuchreError, "no suit at no-trump"),
        (lambda: effective_suit("JH", "X"), ParseError, "'X' is not a trump"),
        (lambda: effective_suit("JH", 5), TypeError, "trump must be"),
        (lambda: sort_cards(5, "H"), TypeError, "cards must be"),
    ],
)
def test_bad_arguments(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_before_trump_is_made_cards_are_taken_as_printed():
    assert euchre.effective_suit("JD", None) is euchre.Suit.DIAMONDS
    assert euchre.trick_winner("QD JD AS KD", None) == 3
    assert euchre.legal_cards("JD 9H", "AH", None) == ("9H",)
    with pytest.raises(euchre.EuchreError, match="until trump is made"):
        euchre.effective_suit("JK", None)


@pytest.mark.parametrize("trump", [None, euchre.NoTrump.HIGH])
@pytest.mark.parametrize("bower", [euchre.right_bower, euchre.left_bower])
def test_there_are_no_bowers_without_a_trump_suit(bower, trump):
    with pytest.raises(euchre.EuchreError, match="only when a suit is trump"):
        bower(trump)
