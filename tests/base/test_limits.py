"""Every argument that takes text or a list has a limit, and is refused past it unread."""

from itertools import repeat

import pytest

import euchre
from euchre import (
    Call,
    Card,
    Deal,
    EuchreError,
    GoUnder,
    IllegalAction,
    NoTrump,
    ParseError,
    Play,
    Rank,
    Reason,
    Rules,
    Suit,
    apply,
    svg,
)
from tests.support import scripted

HAND = scripted("order", "TS", "JD")
READ_TEXT = {
    "apply": (lambda text: apply(HAND, text), "play KH"),
    "renege": (lambda text: euchre.renege(HAND, text), "9D"),
    "parse_action": (euchre.parse_action, "go under 9C 9D 9S"),
    "parse_cards": (euchre.parse_cards, "9C 9D"),
    "Card.parse": (Card.parse, "jack of hearts"),
    "Suit": (Suit, "spades"),
    "Rank": (Rank, "jack"),
    "NoTrump": (NoTrump, "low"),
    "Call": (Call, "spades"),
    "Play": (Play, "jh"),
    "GoUnder": (GoUnder, "9C 9D 9S"),
    "Deal": (lambda text: Deal([text]), "9C 9D"),
    "effective_suit": (lambda text: euchre.effective_suit("JH", text), "hearts"),
    "sort_cards": (lambda text: euchre.sort_cards(text, None), "9C 9D"),
    "legal_cards": (lambda text: euchre.legal_cards("9C", text, "H"), "jh"),
    "trick_winner": (lambda text: euchre.trick_winner(text, "H"), "9C 9D"),
    "cut": (lambda text: euchre.cut(text, 1), "9C 9D"),
    "draw": (svg.draw, "jh"),
}


@pytest.mark.parametrize(("read", "text"), READ_TEXT.values(), ids=READ_TEXT)
def test_text_is_read_up_to_the_limit_and_no_further(read, text):
    assert read(text.ljust(10_000)) == read(text)
    with pytest.raises(ParseError, match="over the limit of 10,000 characters") as caught:
        read(text.ljust(10_001))
    assert len(str(caught.value)) < 120


@pytest.mark.parametrize("option", ["lowest_rank", "joker_upcard", "loner_lead", "defend_alone"])
def test_long_text_as_an_option_is_refused_briefly(option):
    with pytest.raises(euchre.InvalidRules, match=option) as caught:
        Rules(**{option: "9 " * 10**6})
    assert len(str(caught.value)) < 160


def test_long_text_out_of_turn_is_refused_as_out_of_turn():
    with pytest.raises(IllegalAction) as caught:
        apply(HAND, "go under " + "9C " * 10**6, seat=2)
    assert (caught.value.reason, caught.value.action) == (Reason.OUT_OF_TURN, None)


@pytest.mark.parametrize(
    "call",
    [
        lambda: euchre.sort_cards(repeat("9C"), "H"),
        lambda: GoUnder(repeat("9C")),
        lambda: Deal(repeat("9C")),
        lambda: euchre.new_game(scores=repeat(0)),
        lambda: euchre.deal_cards(euchre.deck(), packets=repeat(1)),
    ],
)
def test_an_endless_list_is_refused(call):
    with pytest.raises(EuchreError, match="over the limit of 10,000 entries"):
        call()
