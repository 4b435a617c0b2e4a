"""The full text of each refusal, so that a change to what players read is a deliberate one."""

from itertools import count

import pytest

from euchre import (
    BID_EUCHRE,
    BRITISH,
    PEPPER,
    TWO_HANDED,
    Discard,
    EuchreError,
    GoAlone,
    HandState,
    Hidden,
    Pass,
    Play,
    Renege,
    apply,
    effective_suit,
    legal_actions,
    new_game,
    new_hand,
    parse_action,
    score_hand,
    trick_winner,
    undo,
)
from tests.support import HOLDINGS, refusal, scripted

LED = scripted("order", "TS", "JD")
ROUND_TWO = scripted(*["pass"] * 4)
BLIND = scripted(upcard="JK", rules=BRITISH)
LOW = ["9C 9D 9S AS AC", "TH TS TC KH JD", "KS QS KC QC AD", "QH JH AH KD QD"]
WITH_JOKER = [HOLDINGS[0], "JK TH 9S AC 9D", *HOLDINGS[2:]]

ORDERS = "say 'pass', 'order' or 'order alone'"
SUITS = "say 'call S', 'call H', 'call D' or 'call C'"
CALLS = "say 'pass', 'call S', 'call S alone', 'call D', 'call D alone', 'call C' or 'call C alone'"
DISCARDS = "discard QH, 9H, TS, KD, QD or TC"


@pytest.mark.parametrize(
    ("hand", "action", "reason", "rule", "advice"),
    [
        (
            LED,
            "play 9D",
            "must_follow_suit",
            "must follow hearts (JD is the left bower)",
            "play KH or TH",
        ),
        (
            scripted("order", "TS", "AS"),
            "play AC",
            "must_follow_suit",
            "must follow spades",
            "play 9S",
        ),
        (
            scripted("order", "TS", "AH"),
            "play AC",
            "must_follow_suit",
            "must follow hearts",
            "play KH or TH",
        ),
        (
            scripted("order", "TS", "JD", holdings=WITH_JOKER, joker=True),
            "play 9S",
            "must_follow_suit",
            "must follow hearts (JD is the left bower and the joker is a trump)",
            "play JK or TH",
        ),
        (LED, "play AH", "not_held", "does not hold AH", "play KH or TH"),
        (scripted("order"), "discard AH", "not_held", "does not hold AH", DISCARDS),
        (
            LED,
            "pass",
            "wrong_phase",
            "cannot pass now (it is time to play a card)",
            "play KH or TH",
        ),
        (
            LED,
            Discard("KH"),
            "wrong_phase",
            "cannot discard KH now (it is time to play a card)",
            "play KH or TH",
        ),
        (
            scripted("order"),
            Play("TS"),
            "wrong_phase",
            "cannot play TS now (it is time to lay a card away)",
            DISCARDS,
        ),
        (
            scripted("order"),
            Hidden("discard"),
            "not_in_rules",
            "must name the cards in 'discard ?'",
            DISCARDS,
        ),
        (
            scripted(),
            GoAlone(),
            "wrong_phase",
            "cannot say 'alone' now (it is time to speak in round one)",
            ORDERS,
        ),
        (
            ROUND_TWO,
            "order",
            "wrong_phase",
            "cannot order now (it is time to speak in round two)",
            CALLS,
        ),
        (ROUND_TWO, "hearts", "turned_down", "cannot call hearts, which were turned down", CALLS),
        (ROUND_TWO, "LOW", "not_in_rules", "cannot call LOW (low_no_trump is off)", CALLS),
        (scripted(), "redeal", "not_in_rules", "cannot redeal (farmers_hand is off)", ORDERS),
        (
            scripted(),
            "go under 9S 9D 9C",
            "not_in_rules",
            "cannot go under 9S 9D 9C (go_under is off)",
            ORDERS,
        ),
        (
            scripted(farmers_hand=True),
            "redeal",
            "cards_too_high",
            "may ask for a redeal only with five tens or lower (a farmer's hand)",
            ORDERS,
        ),
        (
            scripted(holdings=LOW, go_under=True),
            "go under AS 9D 9C",
            "cards_too_high",
            "may go under only with tens and lower",
            "say 'pass', 'order', 'order alone' or go under with three low cards",
        ),
        (
            scripted("go under 9S 9D 9C", "pass", holdings=LOW, go_under=True),
            "go under TS TH TC",
            "already_gone_under",
            "cannot go under, which is allowed once a deal for the whole table",
            ORDERS,
        ),
        (
            scripted("pass", canadian_loner=True),
            "order",
            "must_go_alone",
            "is the dealer's partner and may order only alone (Canadian loner)",
            "say 'pass' or 'order alone'",
        ),
        (
            scripted(dealer=1, rules=TWO_HANDED),
            "order alone",
            "not_in_rules",
            "cannot order alone (without partners nobody goes alone)",
            "say 'pass' or 'order'",
        ),
        (
            BLIND,
            "pass",
            "wrong_phase",
            "cannot pass now (it is time to call a suit blind, the joker being turned up)",
            SUITS,
        ),
        (
            BLIND,
            "call S alone",
            "not_in_rules",
            "cannot call S alone (a blind dealer decides on going alone after the discard)",
            SUITS,
        ),
        (
            apply(BLIND, "S", "TC"),
            "order",
            "wrong_phase",
            "cannot order now (it is time to choose whether to play alone)",
            "say 'pass' or 'alone'",
        ),
        (
            apply(new_hand(seed=1, rules=PEPPER), "moon"),
            "call S alone",
            "not_in_rules",
            "cannot call S alone (in Bid Euchre the bid decides who plays alone)",
            "say 'call S', 'call H', 'call D', 'call C' or 'call NT'",
        ),
    ],
    ids=count(),
)
def test_a_refusal_names_the_rule_and_what_would_be_legal(hand, action, reason, rule, advice):
    error = refusal(hand, action)
    assert str(error) == f"seat {hand.turn} {rule}: {advice}"
    assert (error.reason, error.seat, error.action) == (
        reason,
        hand.turn,
        parse_action(str(action)),
    )


def test_apply_points_a_renege_to_its_own_function():
    error = refusal(LED, Renege("9D"))
    assert str(error) == "apply takes only legal actions: to end a hand so, call renege()"
    assert (error.reason, error.seat, error.action) == ("not_in_rules", 1, Renege("9D"))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: apply(scripted(), "dance"), f"'dance' is not an action or a card: {ORDERS}"),
        (lambda: apply(ROUND_TWO, *["pass"] * 5), "the hand is over"),
        (lambda: apply(LED, "dance"), "'dance' is not an action or a card: play KH or TH"),
        (lambda: apply(LED, "a: write"), "'a: write' is not an action or a card: play KH or TH"),
        (
            lambda: apply(LED, "go under 9C"),
            "cannot read 'go under 9C': going under takes three different cards, "
            "not '9C': play KH or TH",
        ),
        (lambda: new_game(scores=7), "scores must be a list with one entry for each seat, not int"),
        (lambda: apply(new_game(), "pass"), "no hand is in play: deal one with next_hand"),
        (lambda: undo(scripted()), "there is nothing to undo"),
        (
            lambda: apply(LED, Pass),
            "an action must be an action, a card or text, not the class Pass itself",
        ),
        (lambda: apply(None, "pass"), "state must be a hand, a game or a view, not NoneType"),
        (lambda: legal_actions(7), "state must be a hand, a game or a view, not int"),
        (HandState, "make a hand with new_hand()"),
        (
            lambda: new_hand(PEPPER, seed=1),
            "the first argument is the deal: give the rules as rules=",
        ),
        (lambda: trick_winner("", "H"), "a trick with no cards has no winner"),
        (lambda: effective_suit("JK", "NT"), "the joker is a trump, so it has no suit at no-trump"),
        (
            lambda: score_hand(3, rules=BID_EUCHRE),
            "Bid Euchre is scored by its bid: use score_contract",
        ),
        (lambda: score_hand(3, alone=True, rules=TWO_HANDED), "without partners nobody goes alone"),
    ],
    ids=count(),
)
def test_other_errors(call, message):
    with pytest.raises((EuchreError, TypeError)) as caught:
        call()
    assert str(caught.value) == message
