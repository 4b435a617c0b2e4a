"""The rules of `euchre.house`."""

import attrs
import pytest

from euchre import (
    BID_EUCHRE,
    BUCK,
    InvalidRules,
    Rules,
    apply,
    new_game,
    new_hand,
    next_hand,
    words,
)
from euchre.house import (
    DealerPaysForPassOut,
    EuchreSubtracts,
    KingNoFace,
    MustTrump,
    NoLonerAtNine,
    SameDealerAfterPassOut,
    TrumpMustBeBroken,
)
from tests.support import FARMER, offered, played_out, scripted

PASSES = ["pass"] * 8


def test_trump_must_be_broken():
    hand = scripted("order", "TS", house=[TrumpMustBeBroken()])
    assert offered(hand) == ["play AS", "play 9C"]
    assert offered(apply(hand, "9C", "AC", "QC", "TC")) == ["play 9S", "play 9D"]
    assert "play QH" in offered(apply(hand, "AS", "9S", "QS", "9H"))


def test_a_lead_of_trump_does_not_break_it():
    holdings = ["JH JD AH KH QH", "TH 9C 9S AC 9D", "KS QS KC QC AD", "AS TS TC KD QD"]
    hand = scripted("order", "TS", holdings=holdings, house=[TrumpMustBeBroken()])
    assert len(offered(hand)) == 5
    holdings = ["QH TH KH AH JD", "JH 9H 9S AC 9D", *holdings[2:]]
    hand = scripted(
        *PASSES[:4], "call H", holdings=holdings, upcard="9C", house=[TrumpMustBeBroken()]
    )
    assert "play 9H" not in offered(apply(hand, "QH", "JH", "QS", "TS"))


def test_must_trump():
    hand = scripted("order", "TS", "AS", house=[MustTrump()])
    assert offered(hand) == ["play 9S"]
    assert offered(apply(hand, "9S", "QS")) == ["play QH", "play 9H"]
    assert len(offered(scripted("order", "TS", "JH", "TH", house=[MustTrump()]))) == 5


def test_same_dealer_after_pass_out():
    start = new_game(Rules(hands_per_game=1, house=[SameDealerAfterPassOut()]), dealer=2)
    game = apply(next_hand(start, seed=1), *PASSES)
    assert (game.dealer, game.needs_deal) == (2, True)
    game = played_out(apply(next_hand(game, seed=1), "order"))
    assert (game.dealer, game.is_over) == (3, True)


def test_dealer_pays_for_pass_out():
    hand = scripted(*PASSES, house=[DealerPaysForPassOut(), DealerPaysForPassOut(points=2)])
    assert hand.points == (0, -3, 0, -3)
    assert "By a house rule: minus 3 points to seat 1 and seat 3." in words.explain(hand)
    assert str(hand).endswith("The hand is thrown in. -3 points to seats 1 and 3.")
    assert repr(hand.rules.house[1]) == "DealerPaysForPassOut(points=2)"
    assert words.describe(hand.rules)[1] == "If everybody passes, the dealer's side loses 2 points."
    assert played_out(scripted("order", house=[DealerPaysForPassOut()])).points == (1, 0, 1, 0)
    with pytest.raises(InvalidRules, match="points must be at least 0"):
        DealerPaysForPassOut(-1)


@pytest.mark.parametrize(
    ("first", "is_offered"),
    [("KD", True), ("AD", False), ("QD", False), ("9C", False), ("JK", False)],
)
def test_king_no_face(first, is_offered):
    holdings = [f"{first} 9D 9S TS TC", FARMER[1], "KS QS KC QC JS", "QH JH AH JC TD"]
    hand = scripted(holdings=holdings, joker=True, house=[KingNoFace()])
    assert ("redeal" in offered(hand)) == is_offered


def test_euchre_subtracts():
    def points(rules, *opening, seed=1):
        ours = attrs.evolve(rules, house=[EuchreSubtracts()])
        return [
            played_out(apply(new_hand(seed=seed, rules=r), *opening)).points for r in (rules, ours)
        ]

    assert points(Rules(), "order") == [(2, 0, 2, 0), (0, -2, 0, -2)]
    assert points(Rules(), "pass", "order") == [(1, 0, 1, 0)] * 2
    assert points(Rules(players=3), "order") == [(2, 0, 2), (0, -2, 0)]
    (theirs, ours, *_), subtracted = points(BID_EUCHRE, "bid 6", "pass", "pass", "pass")
    assert subtracted == (0, ours - theirs) * 2 and ours == -6
    assert all(len(set(points(BUCK, seed=seed))) == 1 for seed in range(40))


def test_the_seats_at_nine_are_checked():
    assert NoLonerAtNine([1, 3]) == NoLonerAtNine((1, 3))
    for seats in 1, "13", ("1",):
        with pytest.raises(TypeError, match="seat"):
            NoLonerAtNine(seats)
    with pytest.raises(InvalidRules, match="a seat"):
        NoLonerAtNine((-1,))
