"""The laws of ranking, and cards as people write and print them."""

import pickle
from itertools import pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    BRITISH,
    DOUBLE_DECK,
    JOKER,
    Card,
    NoTrump,
    ParseError,
    Rules,
    Suit,
    beats,
    card_strength,
    deck,
    effective_suit,
    is_trump,
    left_bower,
    legal_cards,
    parse_cards,
    right_bower,
    sort_cards,
    trick_winner,
    trumps,
    view,
)
from tests.support import scripted, spelt

BIG = Rules(lowest_rank=7, joker=True)


@st.composite
def tricks(draw, unique=True):
    trump = draw(st.sampled_from([*Suit, *NoTrump]))
    cards = [card for card in deck(BIG) if card != JOKER or trump in list(Suit)]
    return draw(st.lists(st.sampled_from(cards), min_size=1, max_size=8, unique=unique)), trump


@given(tricks())
def test_within_a_trick_the_cards_that_can_win_are_in_a_strict_order(trick):
    cards, trump = trick
    led, strengths = cards[0], {c: card_strength(c, trump, cards[0]) for c in cards}
    can_win = [c for c in cards if effective_suit(c, trump) in (trump, effective_suit(led, trump))]
    assert [card for card in cards if strengths[card]] == can_win
    assert len({strengths[card] for card in can_win}) == len(can_win)
    for one, other in permutations(can_win, 2):
        assert (
            beats(one, other, trump)
            == (strengths[one] > strengths[other])
            != beats(other, one, trump)
        )
    assert strengths == {c: card_strength(c, trump, effective_suit(led, trump)) for c in cards}


@given(tricks(unique=False))
def test_a_trick_goes_to_the_last_card_that_beat_the_one_before(trick):
    cards, trump = trick
    best = 0
    for place, card in enumerate(cards):
        best = place if beats(card, cards[best], trump) else best
        assert not beats(card, card, trump)
    assert trick_winner(cards, trump) == best


@given(tricks(unique=False), st.booleans())
def test_sorting_puts_trumps_first_and_each_suit_from_its_best(trick, alternate):
    cards, trump = trick
    ordered = sort_cards(cards, trump, alternate=alternate)
    assert sorted(map(str, ordered)) == sorted(map(str, cards))
    assert not any(beats(later, earlier, trump) for earlier, later in pairwise(ordered))
    suits = list(dict.fromkeys(effective_suit(card, trump) for card in ordered))
    assert (
        sum(effective_suit(a, trump) != effective_suit(b, trump) for a, b in pairwise(ordered))
        == len(suits) - 1
    )
    if alternate and len(suits) == 4:
        assert all(one.color != other.color for one, other in pairwise(suits))


@pytest.mark.parametrize(
    ("cards", "trump", "ordered"),
    [
        ("9H 9D 9S", None, "9H 9S 9D"),
        ("9H 9D 9S", "S", "9S 9H 9D"),
        ("9S 9C 9D JK", None, "JK 9S 9D 9C"),
        ("9H JD AD 9C", "H", "JD 9H 9C AD"),
    ],
)
def test_like_colours_are_kept_apart_where_they_can_be(cards, trump, ordered):
    assert spelt(sort_cards(cards, trump, alternate=True)) == ordered


@pytest.mark.parametrize("suit", Suit)
def test_the_bowers(suit):
    right, left = right_bower(suit.name), left_bower(suit.symbol)
    assert (right, left) == (f"J{suit}", f"J{suit.next}") == trumps(suit)[:2]
    assert suit.next is not suit is suit.next.next and suit.next.color == suit.color
    assert trumps(suit, BRITISH) == (JOKER, *trumps(suit))
    assert [card for card in deck() if is_trump(card, suit)] == sorted(
        trumps(suit), key=deck().index
    )
    for led in left, str(left):
        assert card_strength(f"A{suit.next}", suit, led=led) == 0
        assert card_strength(f"9{suit}", suit, led=led) > 0
    assert not beats(left, f"A{suit.next}", "NT") and beats(left, f"A{suit.next}", "LOW")


def test_trumps_and_colours():
    assert trumps("NT") == trumps("low") == trumps(None) == ()
    assert spelt(trumps("S", DOUBLE_DECK)) == "JS JS JC JC AS AS KS KS QS QS"
    assert not any(is_trump(card, trump) for card in deck(BIG) for trump in ("NT", "LOW", None))
    assert [suit.color for suit in Suit] == ["black", "red", "red", "black"]
    assert beats("AH", "JH", None) and beats("JK", "AH", None)
    with pytest.raises(ParseError, match="not a card or a suit"):
        card_strength("AH", "H", led="NT")


def test_a_card_equals_its_text_and_hashes_alike():
    for card in deck(BIG):
        assert card == str(card) == card and hash(card) == hash(str(card)) and {card: 1}[str(card)]
        assert card != str(card).lower() and card != card.name


def test_formats():
    ten = Card.parse("the ten of hearts")
    assert [format(ten, spec) for spec in ("", "symbol", "name", ">4", ">4symbol", "name.^15")] == [
        *("TH", "10♥", "ten of hearts", "  TH", " 10♥", ".ten of hearts.")
    ]
    assert (f"{JOKER:symbol}", f"{JOKER:name}") == ("JK", "joker")


def test_in_reads_any_spelling_wherever_the_library_gives_cards():
    hand = scripted("order", "TS", "JH", "TH")
    seen = view(hand, 3)
    for cards in (
        *(
            hand.deal.holdings[1],
            hand.trick.cards,
            view(scripted(), 1).holding,
            scripted().holdings[1],
        ),
        *(
            deck(),
            trumps("H"),
            sort_cards("TH", None),
            parse_cards("TH"),
            legal_cards("TH", "9H", "S"),
        ),
        *(view(scripted(), 0).unseen, pickle.loads(pickle.dumps(hand.trick)).cards),
    ):
        assert all(
            text in cards for text in ("TH", "10h", "10♥", "the ten of hearts", Card.parse("TH"))
        )
        assert "7c" not in cards and None not in cards and cards == tuple(cards)
        assert repr(cards) == repr(tuple(cards)) and hash(cards) == hash(tuple(cards))
    for cards in seen.holding, view(hand, None).holding:
        with pytest.raises(ParseError, match="'hearts' is not a card"):
            _ = "hearts" in cards
