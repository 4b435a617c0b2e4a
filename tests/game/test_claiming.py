"""A claim is the claimer's own act, and shows its cards."""

import json
import pickle

import pytest
from hypothesis import given

import euchre
from euchre import (
    BUCK,
    Claim,
    Discard,
    IllegalAction,
    ParseError,
    Reason,
    Unsupported,
    analysis,
    apply,
    claim,
    concede,
    events,
    from_json,
    new_game,
    next_hand,
    parse_cards,
    records,
    svg,
    testing,
    to_dict,
    to_json,
    undo,
    view,
    words,
)
from tests.support import PASTED, course, examples, refusal, scripted

SURE = ["9C TC 9S TS 9D", "JH JD AH KH QH", "QS KS AS QC KC", "AC TD QD KD AD"]
SHOWN = parse_cards("AH KH QH JH JD")


def at_the_lead():
    return scripted("order alone", "9C", holdings=SURE, dealer=0)


def test_the_claimer_acts_and_nobody_concedes():
    hand = analysis.claim(at_the_lead(), seat=1)
    assert (hand.claimed_by, hand.conceded_by, hand.points) == (1, None, (0, 4, 0, 4))
    assert (hand.history[-1], hand.outcome) == ((1, Claim(SHOWN)), "march")
    assert repr(Claim(SHOWN)) == "Claim('AH KH QH JH JD')"
    assert undo(hand) == at_the_lead() and at_the_lead().claimed_by is None
    with pytest.raises(Unsupported, match="cannot express a claim"):
        records.dumps(hand)


def test_everybody_is_told_and_sees_the_cards():
    seen = view(claim(at_the_lead(), seat=1), 2)
    event = events.since(seen)[-2]
    assert event == events.Claimed(1, SHOWN, step=3)
    assert events.to_dict(event)["cards"] == list(SHOWN)
    assert words.narrate(event, you=2).startswith("Seat 1 claims the rest of the tricks, showing")
    assert "Seat 1 claimed" in words.explain(seen, you=2)
    assert "JH JD AH KH QH" in str(seen) and "Seat 1 claimed the rest" in str(seen)
    assert "Seat 1 holds jack of hearts" in svg.draw(seen)
    assert not set(SHOWN) & set(seen.unseen)
    assert analysis.sample(seen, 1).holdings[1] == SHOWN
    assert to_dict(seen)["claimed_by"] == 1


def test_a_seat_that_sits_out_or_has_dropped_cannot_concede():
    buck = scripted("order", "TS", "drop", "stay", "stay", rules=BUCK)
    for hand, seat, to in (at_the_lead(), 3, None), (buck, 1, 0):
        for state in hand, view(hand, seat):
            with pytest.raises(IllegalAction, match="no part in this hand"):
                concede(state, seat=seat, to=to)


@pytest.mark.parametrize("verb", [claim, concede])
@pytest.mark.parametrize("seat", [1, 2])
def test_a_claim_and_a_concession_at_the_wrong_time_have_the_same_reason(verb, seat):
    states = {
        Reason.WRONG_PHASE: scripted(),
        Reason.HAND_OVER: claim(at_the_lead(), seat=1),
        Reason.NEEDS_DEAL: new_game(),
        Reason.GAME_OVER: new_game(scores=(10, 0)),
    }
    for reason, state in states.items():
        with pytest.raises(IllegalAction) as caught:
            verb(state, seat=seat)
        assert (caught.value.reason, caught.value.seat) == (reason, seat)


def test_apply_takes_no_claim():
    assert "call claim()" in str(refusal(at_the_lead(), Claim(SHOWN)))
    with pytest.raises(ParseError, match="call claim"):
        apply(at_the_lead(), "the rest are mine")


def test_another_seats_view_is_told_the_cards():
    seen = view(at_the_lead(), 2)
    assert claim(seen, seat=1, cards=SHOWN) == view(claim(at_the_lead(), seat=1), 2)
    with pytest.raises(Unsupported, match="give cards="):
        claim(seen, seat=1)
    wrong = {
        "JH JD AH KH": "must show just those",
        "JH JD AH KH KH": "cannot hold KH: the holding has 2 copies of KH, but the deck has 1",
        "JH JD AH KH AS": "seat 2 holds it",
        "JH JD AH KH 9S": "not sure",
    }
    for cards, cause in wrong.items():
        with pytest.raises(IllegalAction, match=cause):
            claim(seen, seat=1, cards=cards)
    with pytest.raises(IllegalAction, match="just the cards that it holds"):
        claim(at_the_lead(), seat=1, cards="JH JD AH KH TH")


@pytest.mark.parametrize("seat", [1, 2, None, "all"])
def test_a_save_with_a_false_claim_is_refused(seat):
    hand = claim(at_the_lead(), seat=1)
    save = to_json(hand if seat == "all" else view(hand, seat))
    swapped = save.replace("JH", "@").replace("TD", "JH").replace("@", "TD")
    with pytest.raises(ParseError, match="seat 1 is not sure to win"):
        from_json(swapped)
    assert json.loads(swapped)["history"][-1] == [1, "claim AH KH QH TD JD"]


def test_a_claim_may_rest_on_a_discard_that_only_the_claimer_saw():
    holdings = ["JH JD AH KH AS", "9S TS 9C TC 9D", "QS JS QC KC AC", "TD QD KD AD JC"]
    hand = scripted("order", holdings=holdings, upcard="QH", dealer=0)
    hand = apply(hand, "discard AS", "9S", "QS", "JC", "QH")
    late = scripted("order", "discard JH", holdings=holdings, upcard="QH", dealer=0)
    late = claim(apply(late, "9C", "QC", "JC", "QH"), seat=0)  # only it knows where the right is
    assert claim(hand, seat=0).claimed_by == late.claimed_by == 0
    for seat in 1, 2, None:
        seen = view(late, seat)
        assert from_json(to_json(seen)) == seen
        assert analysis.sample(seen, 1).history[1] == (0, Discard("JH"))


@given(testing.hands(testing.rules(), phase="over"))
@examples(60)
def test_a_claim_is_taken_exactly_when_it_is_sure_and_survives_everything(end):
    for hand in course(end)[-14:-1]:
        seat = hand.turn
        if hand.phase != "playing" or (hand.contract.called and hand.contract.partner is None):
            continue
        if not analysis.can_claim(view(hand, seat)):
            with pytest.raises(IllegalAction, match="not sure"):
                claim(hand, seat=seat)
            continue
        game = next_hand(new_game(end.rules, dealer=end.dealer), end.deal)
        game = claim(apply(game, *(action for _, action in hand.history)), seat=seat)
        left = len(hand.holdings[seat])
        assert game.hand.tricks_won[seat] == hand.tricks_won[seat] + left
        views = [view(game.hand, other) for other in (0, 1, None)]
        for state in game, game.hand, *views, analysis.sample(views[0], 1):
            assert from_json(to_json(state)) == eval(repr(state), PASTED) == state
            assert pickle.loads(pickle.dumps(state)) == state
        assert from_json(to_json(view(game, 0))) == view(game, 0)


def test_the_top_level_verb_is_that_of_the_analysis():
    assert euchre.claim is analysis.claim


def test_an_onlooker_takes_a_claim_on_trust_if_the_claimer_laid_many_cards_away():
    hand = apply(euchre.new_hand(seed=1, rules=euchre.THREE_HANDED_DUMMY), "order")
    while not hand.trick or hand.turn != 1:
        hand = apply(hand, euchre.legal_actions(hand)[0])
    assert not analysis.can_claim(view(hand, 1))
    assert claim(view(hand, None), seat=1, cards=hand.holdings[1]).claimed_by == 1
