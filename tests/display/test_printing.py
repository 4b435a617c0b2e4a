from itertools import count
from textwrap import dedent

import pytest

from euchre import (
    BID_EUCHRE,
    BRITISH,
    THREE_HANDED,
    Rules,
    Scoring,
    apply,
    new_game,
    new_hand,
    next_hand,
    renege,
    view,
)
from tests.support import FARMER, played_out, random_game, scripted


def test_a_hand_is_drawn_with_the_left_bower_among_the_trumps():
    assert str(scripted("order", "TS", "9C")) == dedent("""\
        Hearts are trump, made by seat 0.
          seat  role    holding         trick   won
          0     maker   JH JD AH AS     9C led  0
        > 1             KH TH 9S 9D AC          0
          2             KS QS AD KC QC          0
          3     dealer  QH 9H KD QD TC          0
        Seat 1 is to play a card.""")


def test_a_view_is_drawn_with_hidden_cards_face_down():
    assert str(view(scripted("pass"), 1)) == dedent("""\
        The up-card is 9H.
          seat  role    holding         last move
          0             ?? ?? ?? ?? ??  pass
        > 1             9S KH TH 9D AC
          2             ?? ?? ?? ?? ??
          3     dealer  ?? ?? ?? ?? ??
        Seat 1 is to speak in round one.""")


AUCTION = new_hand(seed=1, rules=BID_EUCHRE)
LED = ["order", "TS", "JD"]


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (scripted(*["pass"] * 4), "9H was turned down."),
        (scripted(*["pass"] * 8), "The hand is thrown in."),
        (scripted("redeal", holdings=FARMER, farmers_hand=True), "Seat 0 asked for a redeal."),
        (scripted("order alone", "TS", "pass", "alone", rules=BRITISH), "3     dealer, alone"),
        (scripted(*["pass"] * 4, "NT alone", no_trump=True), "No-trump, made by seat 0 alone."),
        (view(scripted(upcard="JK", rules=BRITISH), 3), "> 3     dealer  ?? ?? ?? ?? ??"),
        (renege(scripted(*LED), "9D"), "Seat 1 reneged with 9D. 2 points to seats 0 and 2."),
        (renege(scripted(*LED, scoring=Scoring(renege=0)), "9D"), "No points."),
        (played_out(scripted("order")), "last trick"),
        (AUCTION, "Trump is not made."),
        (apply(AUCTION, "bid moon", "S"), "made by seat 1 alone on a moon."),
        (apply(AUCTION, "bid 4", "pass", "pass", "pass", "S"), "made by seat 1 on a bid of 4."),
        (new_game(THREE_HANDED), "0 for seat 0, 0 for seat 1, 0 for seat 2.\nSeat 0 is to deal."),
        (view(next_hand(new_game(), seed=1), 0), "Game to 10: 0 for seats 0 and 2, 0 for seats 1"),
        (new_game(scores=(0, 10, 0, 10)), "The game is won by seats 1 and 3."),
        (random_game(Rules(hands_per_game=1), 1), "Game of 1 hand:"),
        (played_out(next_hand(new_game(Rules(hands_per_game=1)), seed=1)), "The game is drawn."),
    ],
    ids=count(),
)
def test_captions(value, words):
    assert words in str(value)


def test_the_repr_of_a_hand_is_the_script_that_plays_it():
    assert repr(scripted("order", "TS")) == (
        "apply(new_hand(Deal(['AS AH JH JD 9C', '9S KH TH 9D AC', 'KS QS AD KC QC', "
        "'TS QH KD QD TC'], upcard='9H', kitty='JS TD JC'), dealer=3), 'order', 'discard TS')"
    )
    assert repr(new_hand(seed=1)).endswith("'))")
    assert repr(new_game()) == "new_game()"
