import gc
import json
import pickle
import sys
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import euchre
from euchre import (
    BRITISH,
    BUCK,
    THREE_HANDED_DUMMY,
    Discard,
    Give,
    GoUnder,
    Hidden,
    Outcome,
    Play,
    Renege,
    Rules,
    events,
    new_game,
    next_hand,
    testing,
    undo,
    view,
)
from euchre.analysis import sample
from euchre.events import (
    Acted,
    Dealt,
    GameEnded,
    HandEnded,
    PickedUp,
    SatOut,
    TookWidow,
    TrickWon,
    TrumpMade,
    TurnedDown,
    since,
    to_dict,
)
from tests.support import FARMER, played_out, random_game, scripted

seats = st.sampled_from([0, 1, None])


def story(state, step=None):
    return " ".join(f"{type(event).__name__}{event.step}" for event in since(state, step))


@pytest.mark.parametrize(
    ("hand", "told"),
    [
        (scripted("order", "TS"), "Acted1 TrumpMade1 PickedUp1 Acted2"),
        (scripted("pass", "order alone"), "Acted1 Acted2 TrumpMade2 SatOut2"),
        (scripted(*["pass"] * 4), "Acted1 Acted2 Acted3 Acted4 TurnedDown4"),
        (scripted("redeal", holdings=FARMER, farmers_hand=True), "Acted1 HandEnded1"),
        (scripted("go under 9C 9D 9S", holdings=FARMER, go_under=True), "Acted1"),
        (scripted(upcard="JC", rules=BUCK), "TrumpMade0"),
        (scripted("order", "TS", "drop", rules=BUCK), "PickedUp1 Acted2 Acted3 SatOut3"),
        (scripted("order", "AD", dealer=2, rules=THREE_HANDED_DUMMY), "Acted2 TookWidow2"),
        (
            scripted("call H", "TS", "alone", "alone", upcard="JK", rules=BRITISH),
            "Acted1 TrumpMade1 PickedUp1 Acted2 Acted3 SatOut3 Acted4 SatOut4",
        ),
        (played_out(scripted("order")), "Acted22 TrickWon22 HandEnded22"),
    ],
)
def test_the_order_of_events(hand, told):
    assert story(hand).startswith("Dealt0") and story(hand).endswith(told)


def test_what_the_events_hold():
    hand = scripted("order", "AD", dealer=2, rules=THREE_HANDED_DUMMY)
    assert since(view(hand, 0)) == (
        Dealt(2, hand.upcard),
        Acted(0, euchre.OrderUp(), step=1),
        TrumpMade(hand.contract, step=1),
        PickedUp(2, hand.upcard, step=1),
        Acted(2, Hidden("discard"), step=2),
        TookWidow(0, 5, step=2),
    )
    assert since(view(hand, 2))[-2] == Acted(2, Discard("AD"), step=2)
    assert since(scripted(*["pass"] * 4))[-1] == TurnedDown(hand.upcard, step=4)


def test_a_game_counts_its_deals_and_tells_of_its_end():
    game = played_out(next_hand(new_game(Rules(hands_per_game=2)), seed=1))
    assert story(game, 8) == "Acted9 HandEnded9"
    game = played_out(next_hand(game, seed=1))
    assert story(game, 9).startswith("Dealt10 Acted11")
    assert since(game, 17)[1:] == (
        HandEnded(Outcome.THROWN_IN, (0, 0, 0, 0), step=18),
        GameEnded((0, 0, 0, 0), (), step=18),
    )
    assert since(game, 18) == since(new_game()) == ()
    assert since(new_game(scores=(10, 0, 10, 0))) == (GameEnded((10, 0, 10, 0), (0, 2)),)


@given(testing.games(testing.rules()), seats)
def test_a_later_states_events_extend_an_earlier_ones(game, seat):
    states = [game]
    while states[-1].step and len(states) < 30:
        states.append(undo(states[-1]))
    for later, earlier in pairwise(view(state, seat) for state in states):
        news = since(later, earlier.step)
        assert since(later) == since(earlier) + news
        assert {event.step for event in news} == {later.step}


@given(testing.hands(testing.rules()), seats)
def test_events_alone_rebuild_the_public_facts(hand, seat):
    seen, players = view(hand, seat), hand.rules.players
    facts = dict.fromkeys(["trump", "outcome", "points"]) | {"makers": (), "step": 0}
    history, tricks, trick, out = [], [], [], []
    sizes = [len(hand.deal.holdings[0])] * players
    for event in since(seen):
        facts["step"] = event.step
        match event:
            case Dealt(dealer, upcard):
                facts |= {"dealer": dealer, "upcard": upcard}
            case Acted(mover, action):
                history.append((mover, action))
                kind = getattr(action, "kind", type(action))
                sizes[mover] -= kind in (Play, Renege, Discard, Give, "discard", "give")
                if kind in (Give, "give"):
                    (loner,) = set(euchre.side_of(mover, hand.rules)) - set(out)
                    sizes[loner] += 1
                trick = [*trick, action.card] if kind is Play else []
            case TrumpMade(contract):
                facts |= {"trump": contract.trump, "makers": event.makers}
            case events.PartnerShown(partner):
                facts["makers"] = tuple(sorted({*facts["makers"], partner}))
            case PickedUp(taker):
                sizes[taker] += 1
            case TookWidow(taker, count):
                sizes[taker] += count
            case SatOut(idle):
                out.append(idle)
            case TrickWon(won):
                tricks, trick = [*tricks, won], []
            case HandEnded(outcome, points):
                facts |= {"outcome": outcome, "points": points}
    assert facts.pop("trump") == (seen.contract and seen.contract.trump)
    assert facts == {name: getattr(view(hand, None), name) for name in facts}
    assert (tuple(history), tuple(tricks)) == (seen.history, seen.tricks)
    assert tuple(trick) == (seen.trick.cards if seen.trick else ())
    assert tuple(sorted(out)) == (seen.contract.sitting_out if seen.contract else ())
    assert tuple(sizes) == seen.holding_sizes


@given(testing.hands(testing.rules()), seats)
def test_hidden_cards_never_change_a_views_events(hand, seat):
    other = sample(view(hand, seat), seed=1)
    assert repr(since(view(other, seat))) == repr(since(view(hand, seat)))
    for event in since(view(hand, None)):
        assert not isinstance(getattr(event, "action", None), Discard | Give | GoUnder)


def calls_made_by(work):
    calls = []
    gc.disable()  # Hypothesis has the collector call it back
    sys.setprofile(lambda *_: calls.append(None))
    try:
        work()
    finally:
        sys.setprofile(None)
        gc.enable()
    return len(calls)


def test_since_does_the_same_work_however_long_the_game():
    def after(hands):
        game = new_game(Rules(hands_per_game=2000))
        for _ in range(hands):
            game = played_out(next_hand(game, seed=1))
        seen, step = view(game, 0), game.step - 3
        assert len(since(seen, step)) == 4
        return calls_made_by(lambda: since(seen, step))

    assert after(1000) == after(2)


@given(testing.games(testing.rules()))
def test_events_are_values_and_plain_json(game):
    told, names = since(game)[-40:], vars(euchre) | vars(events)
    assert pickle.loads(pickle.dumps(told)) == eval(repr(told), names) == told
    assert len(set(told)) == len(told)
    for event in told:
        assert isinstance(event, events.Event)
        assert json.loads(json.dumps(to_dict(event))) == to_dict(event)


def test_an_event_is_written_as_a_save_would_write_its_parts():
    game = random_game(euchre.STANDARD, 1)
    saved = euchre.to_dict(view(game.hand, 0))
    *_, won, ended, over = map(to_dict, since(game))
    trump = saved["contract"]["trump"]
    assert won == {
        "event": "trick_won",
        "step": game.step,
        "trick": saved["tricks"][-1],
        "trump": trump,
    }
    assert (ended["event"], ended["outcome"]) == ("hand_ended", saved["outcome"])
    assert (over["event"], over["scores"]) == ("game_ended", list(game.scores))


def test_an_event_of_ones_own_takes_text():
    assert (Acted(1, "JH").action, Dealt(0, "9H").upcard) == (Play("JH"), TurnedDown("9H").card)


def test_wrong_types():
    for call in lambda: since("hand"), lambda: since(new_game(), 1.0), lambda: to_dict(new_game()):
        with pytest.raises(TypeError):
            call()


def test_the_context_of_an_event_is_optional_by_keyword_and_not_compared():
    told = events.Acted(1, "pass", step=1, dealer=0, decision=euchre.Decision.ORDER)
    assert told == events.Acted(1, "pass", step=1)
    assert events.TrumpMade(euchre.Contract(0, "S", 3), step=1).makers == ()
    with pytest.raises(TypeError, match="positional"):
        events.Acted(1, "pass", euchre.Decision.ORDER, step=1)


def test_a_hand_ends_once_and_its_events_carry_the_dealer_and_the_sides():
    end = played_out(scripted("order"))
    assert events.since(end, end.step) == ()
    assert events.since(end, end.step - 1)[-1].sides == ((0, 2), (1, 3))
    assert events.since(end, 0)[0].dealer == 3


def test_a_whole_table_takes_the_key_of_any_seat():
    game = next_hand(new_game(), seed=1)
    later = euchre.apply(game, "pass", "order")
    for seat in None, *range(4):
        assert since(later, view(game, seat).key) == since(later, game.step)
    with pytest.raises(euchre.IllegalAction, match="not been in that position"):
        since(view(later, 1), view(game, 2).key)


@pytest.mark.parametrize("scores", [None, (0, 0)])
def test_a_whole_table_does_not_confirm_a_guess_at_a_seats_cards(scores):
    table = next_hand(new_game(), seed=1) if scores else euchre.new_hand(seed=1)
    later = euchre.apply(table, "pass")
    right, wrong, elsewhere = (
        euchre.new_view(cards, seat=1, upcard=upcard, scores=scores).key
        for cards, upcard in (
            ("9S KH 9H QC TC", "JD"),
            ("AS KH 9H QC TC", "JD"),
            ("9S KH 9H QC TC", "AD"),
        )
    )
    assert right == view(table, 1).key != wrong
    assert since(later, wrong) == since(later, right) != ()
    for state, key in (later, elsewhere), (view(later, 1), wrong):
        with pytest.raises(euchre.IllegalAction, match="not been in that position"):
            since(state, key)


def test_a_ruling_has_its_own_step_and_only_its_own_terms():
    game = euchre.adjust(euchre.void_hand(next_hand(new_game(), seed=1)), dealer=2)
    _, voided, adjusted, forfeited, _ = events.since(euchre.forfeit(game, seat=1))
    assert (voided.step, adjusted.step, forfeited.step) == (2, 3, 4)
    assert (adjusted.points, adjusted.dealer) == (None, 2)


def test_what_only_helps_to_word_an_event_takes_no_part_in_comparisons():
    assert events.Adjusted(None, 2, sides=((0, 2), (1, 3))) == events.Adjusted(None, 2)
