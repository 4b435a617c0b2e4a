"""Nothing ignores a house rule, whatever its kind and whatever the form of the game."""

import pickle
from itertools import pairwise
from statistics import fmean

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import euchre
from euchre import (
    PEPPER,
    Card,
    Contract,
    Discard,
    Give,
    GoUnder,
    HouseRule,
    IllegalAction,
    InvalidDeal,
    Pass,
    Reason,
    Redeal,
    Rules,
    Unsupported,
    adjust,
    apply,
    events,
    from_json,
    legal_actions,
    new_game,
    new_hand,
    new_view,
    next_hand,
    records,
    svg,
    testing,
    to_json,
    undo,
    view,
    words,
)
from euchre.analysis import can_claim, sample, solve
from euchre.bots import RandomBot, RuleBot, SearchBot, advise, card_odds, duel, evaluate, review
from euchre.house import DealerPaysForPassOut, MustTrump, TrumpMustBeBroken
from tests.house import samples
from tests.house.samples import CLASSES, odd_rules
from tests.support import course, examples, offered, played_out, refusal, scripted, spelt


def sifted(hand, usual):
    """The legal actions as the guide defines them."""
    public, holding = view(hand, None), view(hand, hand.turn).holding
    for rule in hand.rules.house:
        usual = [
            action
            for action in usual
            if (isinstance(action, Discard | Give | GoUnder) or not rule.forbids(public, action))
            and not rule.forbids_with(public, action, holding)
        ] or usual
    return usual


@given(testing.hands(odd_rules(), phase="over"))
def test_the_legal_actions_are_the_usual_ones_less_those_forbidden(end):
    offering = [rule for rule in end.rules.house if "redeals" in vars(type(rule))]
    free = new_hand(end.deal, dealer=end.dealer, rules=attrs.evolve(end.rules, house=offering))
    for hand, after in pairwise(course(end)):
        seen, legal = view(hand, hand.turn), sifted(hand, legal_actions(free))
        assert list(legal_actions(hand)) == list(legal_actions(seen)) == list(legal) != []
        for action in set(legal_actions(free)) - set(legal):
            for state in hand, seen:
                error = refusal(state, action)
                assert error.reason is Reason.HOUSE_RULE and error.rule in hand.rules.house
        free = apply(free, after.history[-1][1])


@given(testing.hands(odd_rules()), st.sampled_from([0, 1, None]), st.integers(0, 99))
def test_views_saves_and_samples_agree(hand, seat, seed):
    seen, names = view(hand, seat), vars(euchre) | vars(euchre.house) | vars(samples)
    guess = sample(seen, seed)
    assert view(guess, seat) == seen and guess.points == seen.points == hand.points
    for state in hand, seen, guess:
        # Loading and pasting both check every move, so the sample broke no rule.
        assert from_json(to_json(state), house=CLASSES) == eval(repr(state), names) == state
        assert pickle.loads(pickle.dumps(state)) == state
    if hand.step and not hand.rules.widow and undo(seen).holding == seen.holding:
        assert apply(undo(seen), seen.history[-1][1]) == seen
    told = [words.narrate(event) for event in events.since(seen)]
    assert all([*told, str(seen), svg.draw(seen), words.explain(seen), words.prompt(hand)])


@given(odd_rules(), st.integers(0, 99))
@examples(25)
def test_every_bot_plays_a_game_that_can_be_reviewed(rules, seed):
    game, bots = new_game(rules), [RuleBot(), SearchBot(samples=1), RuleBot(), RandomBot()]
    for _ in range(2):
        game = game if game.is_over else next_hand(game, seed=seed)
        while game.turn is not None:
            game = apply(game, bots[game.turn % 4](view(game, game.turn)))
    assert all(0 <= move.win_chance <= 1 for move in review(view(game, 0), samples=1)[:3])
    assert card_odds(view(game, 0), samples=2) is not None
    assert from_json(to_json(game), house=CLASSES) == game


@given(odd_rules())
@examples(15)
@pytest.mark.filterwarnings("ignore:the house rule .* never changed")
def test_sound_rules_pass_their_check(rules):
    assert testing.check_rules(attrs.evolve(rules, hands_per_game=2), games=1) is None


def test_a_refusal_has_the_rules_words_and_a_prompt_offers_what_is_left():
    hand = scripted("order", "TS", house=[samples.NoLeadingAces()])
    assert str(refusal(hand, "AS")) == (
        "seat 0 may not lead an ace to the first trick: play JH, JD or 9C"
    )
    assert words.prompt(hand).startswith(
        "By a house rule, a player may not lead an ace to the first trick. "
        "Lead the jack of hearts, the jack of diamonds or the nine of clubs."
    )
    asked = words.prompt(scripted(house=[samples.NoPassing()]))
    assert "may not pass. Choose 'Order it up' or 'Order it up, alone'." in asked
    assert svg.draw(hand).count('class="card legal"') == 3


def test_rules_apply_in_their_order_and_one_that_leaves_nothing_is_waived():
    quiet, loud = samples.NoBidding(), samples.NoPassing()
    assert offered(scripted(house=[quiet, loud])) == ["pass"]
    assert offered(scripted(house=[loud, quiet])) == ["order", "order alone"]
    assert offered(scripted(house=[samples.Everything()])) == offered(scripted())


def test_a_forbidden_card_shows_that_its_seat_had_nothing_else():
    table = {"seat": 1, "dealer": 3, "upcard": "9H", "rules": Rules(house=[TrumpMustBeBroken()])}
    seen = new_view("9S TS 9C TC 9D", history="order, discard ?, JH", **table)
    for seed in range(30):
        assert set(spelt(sample(seen, seed).holdings[0]).split()) <= {"AH", "KH", "QH", "TH", "JD"}
    with pytest.raises(IllegalAction, match="may not lead trump"):
        apply(new_view("AH KH 9C TC 9D", history="order, discard ?", **table), "JH")
    with pytest.raises(IllegalAction, match="cannot hold AS"):
        apply(seen, "9S", "QS", "9H", "AS")


def test_a_forbidden_word_shows_it_too():
    rules = Rules(must_hold_trump=True, house=[samples.NoPassing()])
    seen = new_view("9S TS 9C TC 9D", seat=2, upcard="9H", rules=rules, history="pass")
    assert not any("H" in spelt(sample(seen, seed).holdings[1]) for seed in range(30))
    with pytest.raises(IllegalAction, match="seat 1 may not pass"):
        new_view("", seat=None, upcard="9H", rules=Rules(house=rules.house), history="pass")


def test_a_redeal_is_for_the_first_round_of_any_bidding():
    rules = attrs.evolve(PEPPER, house=[samples.NoAces()])
    start = next(
        h for s in range(99) if Redeal() in legal_actions(h := new_hand(seed=s, rules=rules))
    )
    assert apply(start, "redeal").outcome == "redealt"
    assert Redeal() not in legal_actions(apply(start, "pass", "bid 1", "bid 2", "bid 3"))
    passed = (apply(new_hand(seed=s, rules=rules), "pass", "bid 1", "pass") for s in range(99))
    assert any(Redeal() in legal_actions(hand) for hand in passed)
    seen = view(apply(start, "redeal"), 0)
    assert not any("A" in spelt(sample(seen, seed).holdings[1]) for seed in range(20))


def test_a_redeal_that_no_holding_allows_is_refused():
    table = {"seat": 2, "upcard": "KH", "rules": Rules(house=[euchre.house.KingNoFace()])}
    assert apply(new_view("KS KD 9C TC AD", **table), "redeal").is_over
    assert refusal(new_view("KS KD KC TC AD", **table), "redeal").reason is Reason.CARDS_TOO_HIGH


def test_the_advice_counts_the_points_of_the_house():
    def best(*house):
        seen = new_view("JH JD AH KH QH", seat=1, upcard="9H", rules=Rules(house=house))
        return evaluate(seen, samples=20)[0], SearchBot()(seen)

    class LonersPay(euchre.HouseRule):
        def points(self, hand, usual):
            return [-points for points in usual] if hand.contract and hand.contract.alone else usual

    (usual, searched), (ours, ours_searched) = best(), best(LonersPay())
    assert (str(usual.action), usual.mean, str(searched)) == ("order alone", 4, "order alone")
    assert ours.action != usual.action != ours_searched and ours.mean >= 2


def test_the_advice_plays_for_the_ending_of_the_house():
    deal = euchre.Deal(
        ["JH JD AH KH QH", "9C TH 9S AC 9D", "KS QS KC QC AD", "AS TS TC KD QD"], "9H"
    )
    game = next_hand(
        new_game(Rules(house=[samples.MarchWins()]), dealer=3, scores=(0, 7) * 2), deal
    )
    assert evaluate(view(game, 0), samples=20)[0].win_chance == 1
    assert played_out(apply(game, "order")).winners == (0, 2)


def test_advice_says_when_a_house_rule_has_changed_it():
    advice = advise(view(scripted("order", "TS", house=[TrumpMustBeBroken()]), 0))
    assert advice.action in ("play AS", "play 9C") and "house rules forbid" in advice.reason


def test_a_claim_does_not_rest_on_an_order_that_may_be_forbidden():
    def may_claim(holding, *house):
        table = {"seat": 1, "upcard": "9H", "history": "order, discard ?"}
        return can_claim(new_view(holding, rules=Rules(house=house), **table))

    assert may_claim("JH JD AH KH QH", TrumpMustBeBroken())
    assert may_claim("JH JD AH KH AS") and not may_claim("JH JD AH KH AS", TrumpMustBeBroken())


def test_the_dealer_the_count_and_the_ending():
    rules = Rules(hands_per_game=1, house=[samples.MakerDeals(), samples.OnlyMadeHandsCount()])
    game = played_out(apply(next_hand(new_game(rules), seed=1), "pass", "pass", "order"))
    assert (game.hand.outcome, game.dealer, game.is_over) == ("euchred", 3, False)
    drawn = duel(RuleBot(), RandomBot(), games=2, seed=1, rules=Rules(house=[samples.DrawnAfter()]))
    assert (drawn.win_share, drawn.deals) == (0.5, 12)


@pytest.mark.parametrize(
    ("rule", "refusers"),
    [
        (MustTrump(), "solve dumps dumps_game"),
        (samples.NoAces(), "solve dumps dumps_game"),
        (samples.LastTrick(), "solve score_contract score_hand dumps dumps_game"),
        (samples.MakerDeals(), "dumps_game"),
        (samples.OnlyMadeHandsCount(), "dumps_game"),
        (samples.MarchWins(), "dumps_game"),
        (samples.MustWin(), "solve dumps dumps_game"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_is_exact_refuses_a_rule_that_bears_on_its_answer(rule, refusers):
    calls = {
        "solve": lambda rules: solve(new_hand(seed=1, rules=rules)),
        "score_contract": lambda rules: euchre.score_contract(Contract(0, "H", 3), 3, rules=rules),
        "score_hand": lambda rules: euchre.score_hand(3, rules=rules),
        "dumps": lambda rules: records.dumps(new_hand(seed=1, rules=rules)),
        "dumps_game": lambda rules: records.dumps(next_hand(new_game(rules), seed=1)),
    }
    for name, call in calls.items():
        if name in refusers.split():
            with pytest.raises(Unsupported, match=type(rule).__name__):
                call(Rules(house=[rule]))
        else:
            assert call(Rules(house=[rule])) == call(Rules())


class AsUsual(euchre.HouseRule):
    def winners(self, hand, scores, hands, usual):
        return usual


class LowestWins(euchre.HouseRule):
    def winners(self, hand, scores, hands, usual):
        return euchre.side_of(scores.index(min(scores)), hand.rules) if hands >= 2 else None


def first_choice(rule, scores, **options):
    rules = Rules(house=[rule], **options)
    return new_view(
        "JH JD AH AS 9C", seat=0, dealer=rules.players - 1, upcard="9H", rules=rules, scores=scores
    )


def test_the_bots_look_ahead_to_the_ending_of_the_house():
    assert [RuleBot()(first_choice(AsUsual(), s)) for s in [(0, 0), (9, 6)]] == [
        "order alone",
        "order",
    ]
    assert evaluate(first_choice(LowestWins(), (9, 0)), samples=5)[0].win_chance == 0


def test_a_draw_by_house_rule_is_worth_the_same_to_every_side():
    rule = samples.DrawnAfter(1)
    assert evaluate(first_choice(rule, (0, 8)), samples=5)[0].win_chance == 0.5
    drawn = duel(RuleBot(), RandomBot(), games=9, seed=1, rules=Rules(players=3, house=[rule]))
    assert drawn.win_share == pytest.approx(1 / 3)


def test_words_do_not_offer_what_a_rule_has_taken_away():
    assert words.prompt(view(scripted(house=[samples.NoPassing()]), 1)).endswith("to order it up.")
    advice = advise(view(scripted(house=[samples.NoBidding()]), 0))
    assert (advice.action, advice.reason) == ("pass", "the house rules forbid everything else")


class NoPassing(HouseRule):
    def forbids(self, hand, action):
        return "may not pass" if action == Pass() else None


@pytest.mark.parametrize("history", ["pass", "pass, order", "pass, order, discard ?, play 9S"])
def test_a_view_checks_every_move_of_its_own_seat(history):
    table = {"seat": 1, "upcard": "TH", "rules": Rules(must_hold_trump=True, house=[NoPassing()])}
    cards = "JH AH 9H AS" if "9S" in history else "JH AH 9H AS 9S"
    with pytest.raises(InvalidDeal, match="may not pass"):
        new_view(cards, history=history, **table)


def test_a_few_guesses_heed_the_bidding_under_a_house_rule_too():
    rules = Rules(house=[DealerPaysForPassOut()])
    seen = new_view("9S TS 9C TC 9D", seat=2, upcard="9H", history="order alone", rules=rules)
    assert fmean(card_odds(seen, samples=60, seed=n)[Card.parse("JH")][1] for n in range(4)) > 0.65


def test_a_rule_for_the_winners_is_asked_about_starting_and_adjusted_scores():
    class FirstToThree(HouseRule):
        def winners(self, hand, scores, hands, usual):
            asked.append((hand.is_over, hands, usual))
            return (0, 2) if scores[0] >= 3 else usual

    asked, rules = [], Rules(house=[FirstToThree()])
    assert new_game(rules, scores=(3, 0)).winners == (0, 2)
    assert new_game(rules, scores=(0, 10)).winners == (1, 3)
    game = apply(next_hand(new_game(rules), seed=1), *["pass"] * 8)
    assert adjust(game, points=(3, 0)).winners == (0, 2)
    assert (asked[0], asked[-1]) == ((False, 0, None), (True, 1, None))
