import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from math import inf

import pytest
from hypothesis import given, settings

import euchre
from euchre import (
    THREE_HANDED,
    EuchreError,
    Pass,
    Rules,
    apply,
    legal_actions,
    new_game,
    new_hand,
    testing,
    view,
)
from euchre.bots import BotError, RandomBot, RuleBot, SearchBot, advise, duel
from tests.benchmarks.baseline import baseline
from tests.support import course, every_preset, scripted


@given(testing.hands(testing.rules(), phase="over"))
@settings(max_examples=settings().max_examples // 2)
def test_every_bot_acts_legally_and_repeatably_under_any_rules(end):
    hands = course(end)[:-1]
    for hand in hands[:16] + hands[16 :: 1 + len(hands) // 30]:
        seen = view(hand, hand.turn)
        assert advise(seen).reason
        for bot in RandomBot(seed=1), RuleBot(), SearchBot(seed=1, samples=2):
            action = bot(seen)
            assert action in legal_actions(hand)
            assert action == pickle.loads(pickle.dumps(bot))(pickle.loads(pickle.dumps(seen)))


@every_preset
def test_rule_bots_finish_a_game(rules):
    game = new_game(rules)
    while not game.is_over:
        assert len(game.hands) < 100
        game = euchre.next_hand(game, seed=1)
        while game.turn is not None:
            game = apply(game, RuleBot()(view(game, game.turn)))


@every_preset
def test_the_rule_bot_beats_the_random_one(rules):
    assert duel(RuleBot(), RandomBot(), deals=100, seed=1, rules=rules).interval[0] > 0.3


def test_the_rule_bot_beats_the_baseline():
    rules = Rules(stick_the_dealer=True)
    assert duel(RuleBot(), baseline, deals=400, seed=1, rules=rules).mean > 0.55


def test_a_random_bot_depends_on_its_seed():
    seen = view(new_hand(seed=1), 1)
    assert {RandomBot(seed=seed)(seen) for seed in range(30)} == set(legal_actions(seen))


def test_the_search_bot_goes_alone_with_a_sure_march_and_passes_with_nothing():
    sure = ["JH JD AH KH QH", "9C TH 9S AC 9D", "KS QS KC QC AD", "AS TS TC KD QD"]
    hand = scripted(holdings=sure)
    assert str(SearchBot(samples=20)(view(hand, 0))) == "order alone"
    assert SearchBot(samples=20)(view(apply(hand, "pass", "pass"), 2)) == Pass()


@pytest.mark.parametrize("bot", [RandomBot(), RuleBot(), SearchBot(), advise])
def test_a_bot_needs_a_view_whose_seat_is_to_act(bot):
    for seen in view(scripted(), 1), view(scripted(), None), view(new_game(), 0):
        with pytest.raises(EuchreError, match="is not to act"):
            bot(seen)
    with pytest.raises(TypeError, match="not HandState"):
        bot(scripted())


@pytest.mark.parametrize("rules", [Rules(), THREE_HANDED])
def test_a_bot_ties_with_itself(rules):
    result = duel(RuleBot(), RuleBot(), deals=20, seed=1, rules=rules)
    assert (result.mean, result.interval) == (0, (0, 0))


def test_a_duel_scores_each_deal_from_both_sides():
    def order(seen):
        return legal_actions(seen)[seen.phase == "bidding"]

    def never_bid(seen):
        return legal_actions(seen)[0]

    margins = []
    for side in 0, 1:
        hand = new_hand(seed=4)
        while not hand.is_over:
            hand = apply(
                hand, (order if hand.turn % 2 == side else never_bid)(view(hand, hand.turn))
            )
        margins.append(hand.points[side] - hand.points[1 - side])
    result = duel(order, never_bid, deals=1, seed=4)
    assert (result.mean, result.interval) == (sum(margins) / 2, (-inf, inf))


@pytest.mark.parametrize("kind", [ThreadPoolExecutor, ProcessPoolExecutor])
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_an_executor_changes_nothing_and_progress_is_reported(kind):
    reports = []
    with kind(2) as executor:
        result = duel(
            RuleBot(),
            RandomBot(),
            deals=205,
            seed=3,
            executor=executor,
            progress=lambda *report: reports.append(report),
        )
    assert result == duel(RuleBot(), RandomBot(), deals=205, seed=3)
    assert str(result).endswith(") in 205 deals")
    assert result.interval[0] < result.mean < result.interval[1]
    assert (reports[-1], reports == sorted(set(reports)), len(reports) > 10) == (
        (205, 205),
        True,
        True,
    )


def crashes(seen):
    return 1 / 0


def cheats(seen):
    return "play JH"


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    ("bot", "cause"), [(crashes, "ZeroDivisionError"), (cheats, "IllegalAction")]
)
def test_a_faulty_bot_is_named_with_a_hand_that_pastes_back(bot, cause):
    with ProcessPoolExecutor(1) as pool:
        for executor in None, pool:
            with pytest.raises(
                BotError, match=f"bot b, <function {bot.__name__} .* seat . with {cause}"
            ) as caught:
                duel(RuleBot(), bot, deals=5, seed=1, executor=executor)
            hand = eval(str(caught.value).partition("The hand was: ")[2], vars(euchre))
            assert f"seat {hand.turn}" in str(caught.value)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: duel(RuleBot(), "RuleBot", deals=1, seed=1), TypeError),
        (lambda: duel(RuleBot(), RuleBot(), deals=0, seed=1), EuchreError),
        (lambda: duel(RuleBot, RuleBot(), deals=1, seed=1), TypeError),
        (lambda: duel(RuleBot(), RuleBot(), deals=1, seed=1, executor=4), TypeError),
        (lambda: duel(baseline, baseline, deals=1, seed=1, executor=ThreadPoolExecutor), TypeError),
        (lambda: SearchBot(samples=0), EuchreError),
        (lambda: RandomBot(seed="1"), TypeError),
    ],
)
def test_bad_arguments(call, error):
    with pytest.raises(error):
        call()
