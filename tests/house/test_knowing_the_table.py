"""Rules that read the mover's cards or the score, or that set the target."""

import pickle
from collections import Counter
from dataclasses import dataclass, replace

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import euchre
from euchre import (
    BRITISH,
    BUCK,
    DOUBLE_DECK,
    PEPPER,
    SIX_HANDED,
    STANDARD,
    THREE_HANDED_DUMMY,
    Contract,
    EuchreError,
    HouseRule,
    IllegalAction,
    InvalidDeal,
    OrderUp,
    Unsupported,
    adjust,
    apply,
    deal_with,
    deck,
    events,
    from_json,
    legal_actions,
    new_endgame,
    new_game,
    new_hand,
    new_view,
    next_hand,
    score_contract,
    score_hand,
    stats,
    testing,
    to_json,
    undo,
    view,
    void_hand,
    words,
)
from euchre.analysis import action_values, sample, solve
from euchre.bots import RuleBot, SearchBot, advise, evaluate
from euchre.house import (
    DealerPaysForPassOut,
    EuchreSubtracts,
    NoDiscardingTrump,
    NoLonerAtNine,
    NoOrderingOnBareJack,
    StuckDealerNeedsFour,
    TrumpMustBeBroken,
)
from tests.house import samples
from tests.house.samples import CLASSES, odd_rules, under
from tests.house.test_faulty import answering
from tests.support import examples, offered, played_out, random_game, refusal, scripted

NAMES = vars(euchre) | vars(euchre.house) | vars(samples)
PASSES = ["pass"] * 7


# Reading the mover's cards.


def test_no_ordering_on_a_bare_jack():
    table = {"seat": 1, "upcard": "9S", "rules": under(rule := NoOrderingOnBareJack())}
    bare = new_view("JS KD QD 9D TD", **table)
    assert offered(bare) == offered(new_view("JC KD QD 9D TD", **table)) == ["pass"]
    assert len(offered(new_view("JS KS QD 9D TD", **table))) == 3
    error = pickle.loads(pickle.dumps(refusal(bare, "order")))
    assert (error.rule, str(error)) == (rule, "seat 1 may not order on a bare jack: say 'pass'")
    assert refusal(bare, "call H").rule is None


def test_a_trump_may_not_be_discarded_unless_there_is_nothing_else():
    hand = scripted("order", house=[NoDiscardingTrump()])
    assert offered(hand) == ["discard TS", "discard KD", "discard QD", "discard TC"]
    assert "may not discard a trump" in words.prompt(hand)
    holdings = ["9C TC 9S TS 9D", "QS KS AS QC KC", "AC TD QD KD AD", "JH JD AH KH QH"]
    assert len(offered(scripted("order", holdings=holdings, house=[NoDiscardingTrump()]))) == 6


def test_a_blind_dealer_shows_a_rule_no_cards():
    shown = []
    rule = answering("forbids_with", lambda hand, action, holding: shown.append(holding))
    rules = attrs.evolve(BRITISH, house=[rule])
    hand = new_hand(deal_with({}, upcard="JK", rules=rules, seed=1), rules=rules)
    hand = apply(hand, "call H")
    assert set(shown) == {()}
    assert legal_actions(hand) and shown[-1] == hand.holdings[0]


@given(testing.hands(odd_rules()), st.sampled_from([0, 1, None]), st.integers(0, 99))
def test_equal_knowledge_gives_equal_views_and_equal_refusals(hand, seat, seed):
    def all_that_is_heard(state):
        seen = view(state, seat)
        told = [to_json(seen), repr(seen), str(seen), seen.key, pickle.dumps(seen)]
        told += [words.prompt(seen), events.since(seen), legal_actions(seen)]
        for card in deck(state.rules)[::5]:
            for action in "pass", "order", f"play {card}", f"discard {card}":
                try:
                    apply(state, action, seat=seat)
                except IllegalAction as error:
                    told.append((str(error), error.reason, error.rule))
        return told

    assert all_that_is_heard(sample(view(hand, seat), seed)) == all_that_is_heard(hand)


def test_samples_are_uniform_among_the_deals_that_the_rule_allows():
    rules = under(samples.MustWin())
    start = {"contract": Contract(0, "H", 3), "leader": 0, "tricks_won": (2, 1), "rules": rules}
    played = [card for card in deck() if card.suit != "S" and card != "9C"][:12]
    unseen = [card for card in deck() if card not in (*played, "JS", "TS", "9C")]
    seen = new_view("9C", seat=0, history="JS, TS", played=played, **start)
    counts = Counter(sample(seen, seed).holdings[1][0] for seed in range(1500))
    assert set(counts) == set(unseen) - {"AS", "KS", "QS"}  # it would have had to play one
    assert max(counts.values()) < 1.3 * min(counts.values())


@pytest.mark.parametrize("rules", [STANDARD, THREE_HANDED_DUMMY, DOUBLE_DECK, SIX_HANDED, BUCK])
def test_the_sampler_finds_deals_that_are_too_rare_to_draw(rules):
    rules = attrs.evolve(rules, house=[samples.LowestFirst(), samples.NeedsTwoTrumps()])
    end = played_out(new_hand(seed=3, rules=rules), lambda actions: actions[len(actions) // 2])
    seen = view(undo(end, to=end.step * 2 // 3), None)
    guesses = [sample(seen, seed) for seed in range(2)]
    assert guesses[0] != guesses[1] and guesses[0] == sample(seen, 0)
    for guess in guesses:
        assert view(from_json(to_json(guess), house=CLASSES), None) == seen


class NeedsBothRedJacks(HouseRule):
    def forbids_with(self, hand, action, holding):
        has_them = "JH" in holding and "JD" in holding
        return "needs both red jacks" if isinstance(action, OrderUp) and not has_them else None


def test_a_position_that_no_deal_reaches_is_an_error_that_names_the_rule():
    table = {"seat": 2, "upcard": "9H", "rules": under(NeedsBothRedJacks())}
    cause = r"NeedsBothRedJacks\.forbids_with"
    with pytest.raises(InvalidDeal, match=cause):
        new_view("JH 9S TS 9C TC", history="order", **table)
    with pytest.raises(IllegalAction, match=cause):
        apply(new_view("JH 9S TS 9C TC", **table), "order")
    with pytest.raises(InvalidDeal, match=cause):
        new_view("JH 9S TS 9C TC", history="pass, order", **table)
    seen = new_view("JH 9S TS 9C TC", history="order, discard ?", **table)
    with pytest.raises(EuchreError, match=f"no deal .* seat 1 needs both red jacks .*{cause}"):
        sample(seen, 1)
    guess = sample(new_view("AH 9S TS 9C TC", history="order, discard ?", **table), 1)
    assert {"JH", "JD"} <= set(guess.holdings[1])


# Reading the score.


def test_no_loner_at_nine():
    start = new_game(under(NoLonerAtNine()), scores=(3, 9))
    game = next_hand(start, seed=1)
    assert offered(game) == offered(view(game, 1)) == ["pass", "order"]
    assert "order alone" in offered(apply(game, "pass"))
    assert (game.rules, game.hand.rules) == (start.rules, under(NoLonerAtNine((1, 3))))
    assert offered(from_json(to_json(game.hand))) == offered(eval(repr(game.hand), NAMES))
    assert offered(game.hand) == ["pass", "order"]
    assert "lone" not in words.stakes(game) and "If your side takes" in words.stakes(game)
    own = new_view(game.hand.holdings[1], seat=1, upcard="JD", rules=start.rules, scores=(3, 9))
    assert own == view(game, 1) == eval(repr(own), NAMES)


def test_a_side_that_is_five_behind_scores_double():
    def scores_after(*scores):
        game = next_hand(new_game(under(samples.BehindScoresDouble()), scores=scores), seed=1)
        return played_out(apply(game, "order")).scores[:2]

    assert (scores_after(0, 4), scores_after(0, 5)) == ((2, 4), (4, 5))


def test_a_suit_that_was_euchred_rests_for_one_hand():
    def dealt(game):
        return next_hand(game, deal_with({}, upcard="9D", seed=1))

    start = new_game(under(samples.EuchredSuitRests()))
    game = dealt(played_out(apply(next_hand(start, seed=1), "order")))
    assert (game.hands[0].outcome, game.hands[0].trump, offered(game)) == ("euchred", "D", ["pass"])
    assert "order" in offered(dealt(apply(game, *PASSES, "pass")))
    assert offered(dealt(void_hand(game))) == ["pass"]


def test_it_is_always_the_games_rule_that_is_asked_and_it_is_shown_a_spectators_view():
    @dataclass(frozen=True)
    class Counter(HouseRule):
        times: int = 0

        def before_deal(self, game):
            shown.append((game.seat, game.scores, len(game.hands), game.needs_deal))
            return replace(self, times=self.times + 1)

        def counts(self, hand, usual):
            return self.times != 1

    shown = []
    game = random_game(under(Counter(), hands_per_game=1), seed=1, hands=3)
    assert [hand.rules.house[0].times for hand in game.hands] == [1, 1, 1] and not game.is_over
    asked = shown.copy()
    assert [(seat, hands, waits) for seat, _, hands, waits in asked] == [
        (None, hands, True) for hands in range(3)
    ]
    assert from_json(to_json(view(game, 2)), house=[Counter]) == view(game, 2)
    assert shown == asked * 2


@given(testing.games(odd_rules(), max_hands=3), st.sampled_from([0, 1, None]))
@examples(60)
def test_games_save_paste_pickle_and_undo_under_any_rules(game, seat):
    if game.turn is not None:
        game = adjust(game, points=[1] * game.rules.players)
    assert eval(repr(game), NAMES) == game
    for state in game, view(game, seat):
        for twin in from_json(to_json(state), house=CLASSES), pickle.loads(pickle.dumps(state)):
            assert twin == state and to_json(twin) == to_json(state)
    assert all(map(words.narrate, events.since(game)))
    if game.step:
        assert view(undo(game), seat) == undo(view(game, seat))


# The target.


def test_a_stuck_dealer_who_takes_three_is_euchred():
    rules = under(StuckDealerNeedsFour(), stick_the_dealer=True)
    asked = apply(next_hand(new_game(rules), seed=1), *PASSES)
    assert "fewer than four tricks, the others win 2" in words.prompt(asked)
    games = (
        played_out(
            apply(next_hand(new_game(rules), deal_with({}, upcard="9D", seed=seed)), *PASSES)
        )
        for seed in range(99)
    )
    game = next(game for game in games if game.hand.tricks_won[0] == 3)
    assert (game.hand.contract.target, game.hand.outcome) == (4, "euchred")
    assert game.scores == (0, 2, 0, 2) and stats.tally([game])[0].euchred == 1
    assert "took three tricks, and needed four" in words.explain(game)
    assert "needing 4 tricks" in str(game)
    assert apply(new_hand(seed=1, rules=rules), *PASSES[:6], "call S").contract.target == 3


def test_the_solver_follows_the_target():
    def plainly(hand):
        if hand.is_over:
            return hand.points
        results = [plainly(apply(hand, action)) for action in legal_actions(hand)]
        return max(results, key=lambda points: points[hand.turn] - points[hand.turn - 1])

    found = set()
    for seed in range(20):
        hand = new_hand(seed=seed, rules=under(samples.Needs(1 + seed % 5)))
        late = undo(played_out(apply(hand, "order")), to=12)
        assert solve(late) == plainly(late)
        found.add(solve(late))
    assert len(found) > 2
    easy, hard = (new_hand(seed=4, rules=under(samples.Needs(tricks))) for tricks in (1, 3))
    assert (action_values(easy)["order"], action_values(hard)["order"]) == (1, -2)


def test_the_bots_mind_the_target():
    def seen(tricks):
        return new_view("JH 9H AS TC 9C", seat=1, upcard="TH", rules=under(samples.Needs(tricks)))

    for bot in RuleBot(), SearchBot(samples=100):
        assert (bot(seen(1)) != "pass", bot(seen(5))) == (True, "pass")
    means = [{row.action: row.mean for row in evaluate(seen(n), samples=50)} for n in (1, 5)]
    assert means[0]["order"] > 0.8 and means[1]["order"] < -1.5


def test_the_target_is_asked_again_when_a_blind_dealer_goes_alone():
    rule = answering("target", lambda hand, usual: usual + hand.contract.alone)
    rules = attrs.evolve(BRITISH, house=[rule])
    hand = apply(new_hand(deal_with({}, upcard="JK", rules=rules, seed=1), rules=rules), "call H")
    hand = apply(hand, legal_actions(hand)[0])
    assert [apply(hand, word).contract.target for word in ("pass", "alone")] == [3, 4]
    assert apply(hand, "alone", "alone").contract.target == 4


def test_the_target_is_not_asked_in_an_auction_or_where_nobody_chose():
    pepper = attrs.evolve(PEPPER, house=[samples.Needs(1)])
    assert (
        apply(new_hand(seed=1, rules=pepper), "bid 4", *PASSES[:3], "call H").contract.target == 4
    )
    buck = attrs.evolve(BUCK, house=[samples.Needs(2)])
    assert new_hand(deal_with({}, upcard="9C", rules=buck), rules=buck).contract.target == 1


def test_a_rule_on_the_target_is_not_told_to_those_who_play_an_auction():
    pepper = attrs.evolve(PEPPER, house=[samples.Needs(1)])
    assert words.describe(pepper) == words.describe(PEPPER)
    assert words.how_to_play(pepper) == words.how_to_play(PEPPER)


def test_a_maker_who_needs_one_trick_has_still_chosen_trump():
    buck = attrs.evolve(BUCK, house=[samples.Needs(1)])
    game = next_hand(new_game(buck), deal_with({}, upcard="9H", rules=buck, seed=1))
    game = played_out(apply(game, "order"))
    assert stats.tally([game])[1].made_trump == 1 and "maker" in str(game)


def test_a_euchre_subtracts_from_a_maker_who_needs_one_trick():
    buck = attrs.evolve(BUCK, house=[samples.Needs(1), EuchreSubtracts()])
    hand = played_out(apply(new_hand(seed=1, rules=buck), "order"))
    assert (hand.contract.maker, hand.tricks_won) == (1, (4, 0, 0, 1))
    assert hand.points == (0, -9, -5, 0)
    assert score_contract(hand.contract, hand.tricks_won, rules=buck) == hand.points
    unchosen = Contract(1, "C", 1)
    assert score_contract(unchosen, hand.tricks_won, rules=buck) == (4, -5, -5, 1)


def test_a_contract_may_have_any_target_that_a_rule_could_give():
    rules = under(samples.Needs(4))
    assert score_contract(Contract(0, "H", 4), 3, rules=rules) == (0, 2, 0, 2)
    with pytest.raises(EuchreError, match="from 1 to 5"):
        score_contract(Contract(0, "H", 6), 3, rules=rules)
    with pytest.raises(Unsupported, match=r"Needs\.target"):
        score_hand(3, rules=rules)


# What a result pays.


def test_a_rule_is_asked_what_a_result_pays():
    rules = under(EuchreSubtracts(), DealerPaysForPassOut())
    assert [score_hand(tricks, rules=rules) for tricks in (2, 3)] == [(-2, 0), (1, 0)]
    assert score_contract(Contract(1, "H", 3), 2, rules=rules) == (0, -2, 0, -2)
    prompt = words.prompt(new_hand(seed=1, rules=rules))
    assert "fewer than three tricks, you lose 2" in prompt and "may change" not in prompt


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (samples.LastTrick().points, r"reads hand\.tricks"),
        (lambda hand, usual: usual if hand.history else (), r"reads hand\.history"),
        (lambda hand, usual: usual if hand.dealer else (0,) * 4, "depends on who dealt"),
    ],
)
def test_a_rule_that_needs_more_than_the_result_says_so(answer, cause):
    rules = under(answering("points", answer))
    with pytest.raises(Unsupported, match=rf"Odd\.points.*{cause}"):
        score_contract(Contract(0, "H", 3), 3, rules=rules)


def test_points_that_go_by_the_trump():
    rules = under(samples.HeartsDouble())
    assert score_contract(Contract(0, "H", 3), 3, rules=rules) == (2, 0, 2, 0)
    with pytest.raises(Unsupported, match="the trump"):
        score_hand(3, rules=rules)
    prompt = words.prompt(apply(new_hand(seed=1, rules=rules), *PASSES[:4]))
    assert "three or four tricks in hearts, you win 2 points" in prompt
    assert (
        "for 8 points"
        in advise(new_view("JH JD AH KH QH", seat=1, upcard="9H", rules=rules)).reason
    )


def test_the_stakes_are_an_estimate_only_if_the_rule_reads_the_cards():
    assert "A house rule may change" in words.prompt(scripted(house=[samples.LastTrick()]))


@given(testing.hands(odd_rules(), phase="over"))
def test_an_imagined_result_pays_what_a_played_one_does(hand):
    if hand.contract and hand.outcome != "reneged":
        try:
            imagined = score_contract(hand.contract, hand.tricks_won, rules=hand.rules)
        except Unsupported:
            assert samples.LastTrick in map(type, hand.rules.house)
        else:
            assert imagined == hand.points


def test_the_quick_bot_weighs_the_points_of_the_house():
    def lone_hands_pay(hand, usual):
        return [-points for points in usual] if hand.contract and hand.contract.alone else usual

    rules = under(answering("points", lone_hands_pay))
    assert RuleBot()(new_view("JH JD AH KH QH", seat=1, upcard="9H", rules=rules)) == "order"


def test_an_endgame_is_told_that_trump_was_broken():
    def leads(rule):
        start = {"contract": Contract(0, "H", 3), "leader": 0, "tricks_won": (1, 2)}
        return offered(
            new_endgame(["JD 9C", "AH KC", "9S TS", "AD KD"], rules=under(rule), **start)
        )

    assert leads(TrumpMustBeBroken()) == ["play 9C"]
    assert leads(TrumpMustBeBroken(is_broken=True)) == ["play JD", "play 9C"]


def test_a_pickled_hand_keeps_the_target_that_its_rule_set():
    hand = apply(new_hand(seed=1, rules=under(samples.Needs(4))), "order")
    assert pickle.loads(pickle.dumps(hand)).contract.target == 4


def test_a_view_under_a_rule_need_not_say_what_it_took_from_the_kitty():
    rules = under(samples.NoLeadingAces(), go_under=True)
    facts = {"seat": 1, "upcard": "9H", "rules": rules, "history": "go under 9S TS 9C"}
    assert euchre.new_view("JH JD AH KH QH", **facts).taken == ()
