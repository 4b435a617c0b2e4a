"""evaluate, card_odds and review."""

from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    BID_EUCHRE,
    DOUBLE_DECK,
    Card,
    EuchreError,
    OrderUp,
    Pass,
    Rules,
    apply,
    legal_actions,
    new_game,
    new_hand,
    new_view,
    next_hand,
    renege,
    testing,
    undo,
    view,
)
from euchre.bots import card_odds, evaluate, review
from euchre.house import HouseRule
from tests.support import FARMER, course, examples, played_out, scripted

JH, JD, UPCARD = map(Card.parse, ["JH", "JD", "9H"])


@given(testing.hands(testing.rules()), st.data())
@examples(40)
def test_the_numbers_are_sound_under_any_rules(end, data):
    hand = data.draw(st.sampled_from(course(end)))
    seen = view(hand, data.draw(st.sampled_from([hand.turn, 0, None])))
    odds = card_odds(seen, samples=10)
    assert set(seen.unseen) <= set(odds) and odds == card_odds(seen, samples=10)
    for seat, size in enumerate(seen.holding_sizes):
        total = sum(chances[seat] for chances in odds.values())
        assert total < size + 1e-9
        if (
            seat != seen.seat
            and not seen.contract
            and hand.rules.copies == 1
            and not hand.rules.go_under
        ):
            assert total == pytest.approx(size)
    if legal := legal_actions(seen):
        found = evaluate(seen, samples=3)
        assert sorted(map(str, legal)) == sorted(str(each.action) for each in found)
        assert [each.mean for each in found] == sorted((each.mean for each in found), reverse=True)


def test_a_certain_result_has_next_to_no_error():
    seen = new_view("JH JD AH KH QH", seat=1, upcard="9H")
    found = {each.action: (each.mean, each.error) for each in evaluate(seen, samples=100)}
    assert found[OrderUp(alone=True)] == pytest.approx((4, 0), abs=0.1)
    last = undo(played_out(scripted("order")))
    (only,) = evaluate(view(last, last.turn))
    assert (abs(only.mean), only.error) == (1, 0)


@pytest.mark.slow
def test_the_error_is_about_how_far_seeds_differ():
    seen = new_view("JH 9H AS KC 9D", seat=2, upcard="TH", history="pass")
    runs = [
        next(each for each in evaluate(seen, samples=120, seed=seed) if each.action == OrderUp())
        for seed in range(40)
    ]
    middle = sum(run.mean for run in runs) / 40
    spread = (sum((run.mean - middle) ** 2 for run in runs) / 39) ** 0.5
    assert 0.5 < spread / runs[0].error < 1.5


@pytest.mark.slow
def test_a_bid_shifts_the_odds_and_a_void_settles_them():
    poor = {"holding": "9S TS 9C TC 9D", "seat": 2, "upcard": "9H"}
    assert card_odds(new_view(**poor))[JD][1] == pytest.approx(5 / 18, abs=0.04)
    alone = card_odds(new_view(**poor, history="order alone"))
    assert alone[JH][1] > 0.6 and alone[JD][1] > 0.45
    assert card_odds(new_view(**poor, history="pass"))[JH][1] < 0.26
    assert card_odds(view(scripted("order", "TS", "JD", "KH", "AD"), 0))[Card.parse("QH")][2] == 0
    bid = new_view("9S TS 9C TC 9D TD", seat=2, rules=BID_EUCHRE, history="bid 5")
    assert sum(chances[1] for card, chances in card_odds(bid).items() if card.rank == 11) > 1.42


def test_the_upcard_is_listed_only_when_it_may_have_been_discarded():
    assert UPCARD not in card_odds(view(scripted("order"), 0))
    assert UPCARD not in card_odds(view(scripted("order", "TS", discard_upcard=False), 0))
    assert 0.9 < card_odds(view(scripted("order", "TS"), 0))[UPCARD][3] <= 1


def test_a_review_finds_the_blunder_and_judges_only_real_choices_of_its_own_seat():
    holdings = ["JH JD AH KH AS", "9C TH 9S AC 9D", "KS QS KC QC AD", "QH TS TC KD QD"]
    hand = played_out(scripted("pass", "order", holdings=holdings))
    verdicts = review(view(hand, 0), samples=60)
    states = course(hand)
    assert [v.step for v in verdicts] == [
        s.step for s in states if s.turn == 0 and legal_actions(s)[1:]
    ]
    first = verdicts[0]
    assert (first.action, first.best) == (Pass(), OrderUp(alone=True))
    values = {each.action: each.mean for each in evaluate(view(states[0], 0), samples=60)}
    assert (
        first.loss == pytest.approx(values[first.best] - values[Pass()])
        and first.loss > 3 * first.error
    )
    assert review(view(hand, None)) == ()


def test_a_review_goes_back_to_the_first_choice():
    game = played_out(next_hand(new_game(), seed=1))
    game = apply(next_hand(game, seed=1), "pass")
    assert [v.step for v in review(view(game, 2), samples=5)] == [2, 6, 10]
    under = scripted("go under 9C 9D 9S", "pass", holdings=FARMER, rules=Rules(go_under=True))
    assert [v.step for v in review(view(under, 0), samples=5)] == [0, 1]
    assert review(view(renege(scripted("order", "TS", "JD"), "9D"), 1), samples=5) == ()


def test_a_few_samples_that_agree_do_not_make_a_small_error():
    seen = view(new_hand(seed=1, rules=DOUBLE_DECK), 1)
    assert min(row.error for row in evaluate(seen, samples=3)) > 3


@pytest.mark.slow
def test_a_stated_error_covers_the_truth_about_as_often_as_it_should():
    covered = []
    for history in "pass", "order, discard ?, play KH":
        seen = new_view("JH 9H AS KC 9D", seat=2, upcard="TH", history=history)
        truth = {row.action: row.mean for row in evaluate(seen, samples=6000)}
        rows = [row for seed in range(40) for row in evaluate(seen, samples=40, seed=seed)]
        covered += [abs(row.mean - truth[row.action]) < 2 * row.error for row in rows]
    assert 0.88 < sum(covered) / len(covered) < 0.995


@dataclass(frozen=True)
class UsualPoints(HouseRule):
    """The points are the usual ones."""

    def points(self, hand, usual):
        return usual


def test_a_rule_on_the_points_leaves_as_many_samples():
    def best(rules):
        return evaluate(new_view("JH 9H AS KC 9D", seat=1, upcard="TH", rules=rules))[0]

    assert best(Rules(house=[UsualPoints()])).error == pytest.approx(best(Rules()).error, rel=0.2)


def test_bad_arguments():
    hand = new_hand(seed=1)
    for function in evaluate, card_odds, review:
        with pytest.raises(TypeError, match="View"):
            function(hand)
        with pytest.raises(EuchreError, match="samples must be from 1 to"):
            function(view(hand, 1), samples=0)
    with pytest.raises(EuchreError, match="seat 2 is not to act"):
        evaluate(view(hand, 2))


def test_no_card_has_odds_once_the_whole_deck_has_been_played():
    end = played_out(apply(new_hand(seed=1, rules=BID_EUCHRE), "bid 3", "pass", "pass", "pass"))
    assert card_odds(view(end, 0)) == {}
