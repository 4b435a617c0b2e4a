import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from math import inf

import pytest
from hypothesis import given

import euchre
from euchre import (
    THREE_HANDED,
    Deal,
    EuchreError,
    OrderUp,
    Pass,
    Rules,
    apply,
    legal_actions,
    new_game,
    new_hand,
    testing,
    view,
)
from euchre.bots import BotError, DuelResult, RandomBot, RuleBot, SearchBot, advise, duel
from euchre.bots._judgement import own_options
from euchre.bots._model.position import Position
from tests.benchmarks.baseline import baseline
from tests.support import course, every_preset, examples, scripted


@given(testing.hands(testing.rules(), phase="over"))
@examples(50)
def test_every_bot_acts_legally_and_repeatably_under_any_rules(end):
    hands = course(end)[:-1]
    for hand in hands[:16] + hands[16 :: 1 + len(hands) // 30]:
        seen = view(hand, hand.turn)
        assert advise(seen).reason
        for bot in RandomBot(seed=1), RuleBot(), RuleBot(0.3, seed=1), SearchBot(seed=1, samples=2):
            action = bot(seen)
            assert action in legal_actions(hand)
            assert action == pickle.loads(pickle.dumps(bot))(pickle.loads(pickle.dumps(seen)))


@every_preset
@pytest.mark.slow
def test_rule_bots_finish_a_game(rules):
    game = new_game(rules)
    while not game.is_over:
        assert len(game.hands) < 100
        game = euchre.next_hand(game, seed=1)
        while game.turn is not None:
            game = apply(game, RuleBot()(view(game, game.turn)))


@every_preset
@pytest.mark.slow
def test_the_rule_bot_beats_the_random_one(rules):
    assert duel(RuleBot(), RandomBot(), deals=100, seed=1, rules=rules).interval[0] > 0.3


@pytest.mark.slow
def test_the_rule_bot_beats_the_baseline():
    rules = Rules(stick_the_dealer=True)
    assert duel(RuleBot(), baseline, deals=400, seed=1, rules=rules).mean > 0.55


@pytest.mark.release
def test_strength_rises_with_skill_and_a_beginner_is_far_from_random():
    rules = Rules(stick_the_dealer=True)
    players = RandomBot(), RuleBot(skill=0), RuleBot(skill=0.5), RuleBot(skill=0.9)
    means = [duel(bot, RuleBot(), deals=400, seed=1, rules=rules).mean for bot in players]
    assert means == sorted(means) and means[0] + 0.4 < means[1] < -0.4 and means[3] < 0


def test_a_beginner_has_a_beginners_habits_and_its_seed_says_when():
    seen = view(scripted("order", "TS"), 0)
    assert (RuleBot(skill=0)(seen), RuleBot()(seen)) == ("play AS", "play JH")
    assert {RuleBot(0.5, seed)(seen) for seed in range(20)} == {"play AS", "play JH"}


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
            RandomBot(1),
            RandomBot(),
            deals=205,
            seed=3,
            executor=executor,
            progress=lambda *report: reports.append(report),
        )
    assert result == duel(RandomBot(1), RandomBot(), deals=205, seed=3)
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
        (lambda: RandomBot(seed=1.0), TypeError),
        (lambda: RuleBot(skill=1.1), EuchreError),
        (lambda: RuleBot(skill=float("nan")), EuchreError),
        (lambda: RuleBot(skill="high"), TypeError),
    ],
)
def test_bad_arguments(call, error):
    with pytest.raises(error):
        call()


def orders_alone(seen):
    return (
        OrderUp(alone=True)
        if OrderUp(alone=True) in legal_actions(seen)
        else legal_actions(seen)[0]
    )


def passes(seen):
    return legal_actions(seen)[0]


def test_a_duel_tells_what_each_bot_did_as_a_maker():
    result = duel(orders_alone, passes, deals=100, seed=1)
    ours, theirs = result.tallies
    assert (ours.hands, ours.made_trump, ours.went_alone, theirs.made_trump) == (200, 200, 200, 0)
    made = 200 - ours.marched - ours.euchred
    assert result.mean == pytest.approx((4 * ours.marched + made - 2 * ours.euchred) / 200)
    assert str(ours).startswith("made trump in 100.0% of 200 hands, and then went alone in 100.0%")
    assert (result.win_share, result) == (None, DuelResult(result.mean, result.interval, 100))


@pytest.mark.slow
def test_a_duel_of_whole_games():
    def sees_the_score(seen):
        assert len(seen.scores) == 4
        return RuleBot()(seen)

    result = duel(sees_the_score, RandomBot(), games=10, seed=1)
    assert (result.games, result.win_share, result.deals) == (10, 1, result.tallies[0].hands)
    assert result.interval[0] < result.mean < result.interval[1] and result.mean > 1
    assert str(result).startswith("100.0% won (83.7% to 100.0%) and +1.")
    with ThreadPoolExecutor(2) as pool:
        assert duel(RuleBot(), RandomBot(), games=10, seed=1, executor=pool) == result
    assert duel(
        RuleBot(), RuleBot(), games=3, seed=1, rules=THREE_HANDED
    ).win_share == pytest.approx(1 / 3)
    with pytest.raises(BotError, match=r"The scores were: \(0, 0, 0, 0\)"):
        duel(crashes, crashes, games=1, seed=1)
    with pytest.raises(TypeError, match="either deals or games"):
        duel(passes, passes, seed=1)


def test_a_game_that_never_ends_is_stopped_and_shared():
    result = duel(passes, passes, games=1, seed=1)
    assert (result.win_share, result.deals) == (0.5, 400)


def test_the_search_bot_plays_to_win_the_game():
    deal = Deal(["JH JD AH KH 9C", "9D TH 9S AC TD", "KS QS KC QC AD", "QH TS TC KD QD"], "9H")

    def bid(rules, scores):
        game = euchre.next_hand(new_game(rules, dealer=3, scores=scores), deal)
        return str(SearchBot()(view(game, 0)))

    assert [bid(Rules(), (n, 8, n, 8)) for n in (6, 8)] == ["order alone", "order"]
    last_hand = Rules(hands_per_game=1)
    assert [bid(last_hand, (n, 3, n, 3)) for n in (0, 3)] == ["order alone", "order"]


def test_a_few_deals_with_one_result_do_not_look_certain():
    results = [duel(RuleBot(), RuleBot(0.5), deals=2, seed=seed) for seed in range(8)]
    assert any(result.mean for result in results)
    assert all(result.interval[0] <= 0 <= result.interval[1] for result in results)


def test_a_partner_may_lead_the_equal_of_the_called_card_and_stay_hidden():
    deal = Deal(["9S TS QS KS AS", "JH JD AC 9C 9D", "AH KH QH TH TC", "JS JC QC KC TD"], "9H")
    hand = new_hand(deal, rules=Rules(called_partner="any"))
    hand = apply(hand, "pass", "order", "discard 9S", "partner JH")
    assert {"play JH", "play JD"} <= set(map(str, own_options(Position(view(hand, 1)))))
