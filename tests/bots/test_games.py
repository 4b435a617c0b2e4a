"""Bots and advice in whole games, at any score and under any way of ending one."""

import attrs
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from euchre import (
    BID_EUCHRE,
    BUCK,
    DOUBLE_DECK,
    FIVE_HANDED,
    SIX_HANDED,
    STANDARD,
    THREE_HANDED,
    THREE_HANDED_DUMMY,
    Auction,
    Card,
    Deal,
    OrderUp,
    Pass,
    Rules,
    Scoring,
    Suit,
    Unsupported,
    apply,
    card_strength,
    deck,
    legal_actions,
    new_game,
    new_hand,
    new_view,
    next_hand,
    side_of,
    testing,
    view,
)
from euchre._course.scoring import Result
from euchre._states.game import score_of
from euchre.bots import RandomBot, RuleBot, SearchBot, advise, card_odds, evaluate, review
from euchre.bots._judgement import own_options
from euchre.bots._model.position import Position
from euchre.bots._stakes import GameStakes, _chance
from euchre.house import TrumpMustBeBroken
from tests.house.samples import NoHeroes
from tests.support import HOLDINGS, examples


def played(game, bots, seed, hands):
    """The game at its end or after so many hands, and each position where seat 0 had a choice."""
    choices = []
    while not game.is_over and len(game.hands) < hands:
        game = next_hand(game, seed=seed)
        while game.turn is not None:
            seen = view(game, game.turn)
            choices += [seen] * (game.turn == 0 and len(legal_actions(seen)) > 1)
            game = apply(game, bots[game.turn % len(bots)](seen))
    return game, choices


@st.composite
def starts(draw):
    rules = draw(testing.rules())
    middle = draw(st.sampled_from([0, *[rules.target_score] * 3, rules.losing_score or -20, 10**6]))
    scores = [middle + draw(st.integers(-3, 2)) for _ in range(rules.players)]
    game = new_game(
        rules, scores=[scores[side_of(seat, rules)[0]] for seat in range(rules.players)]
    )
    return new_game(rules) if game.is_over else game


@given(starts(), st.integers(0, 2**32))
@examples(60)
def test_bots_play_whole_games_from_any_score_and_every_choice_is_reviewed(start, seed):
    bots = RuleBot(), SearchBot(samples=2), RuleBot(), RandomBot()
    game, choices = played(start, bots, seed, hands=8)
    verdicts = review(view(game, 0), samples=1)
    assert [verdict.view for verdict in verdicts] == choices
    for verdict in verdicts:
        assert (verdict.step, verdict.hand) == (verdict.view.step, len(verdict.view.hands))
        assert 0 <= verdict.win_chance <= 1
        assert verdict.loss >= 0 and (verdict.loss == 0) == (verdict.best == verdict.action)


@pytest.mark.parametrize("win_by", [2, 3, 50])
@pytest.mark.parametrize("scores", [(10, 9), (10, 10), (21, 22), (500, 501)])
def test_a_game_that_must_be_won_by_a_margin(win_by, scores):
    seen = view(next_hand(new_game(Rules(win_by=win_by), scores=scores * 2), seed=1), 1)
    chosen = advise(seen).action, SearchBot(samples=5)(seen), evaluate(seen, samples=5)[0].action
    assert set(chosen) <= set(legal_actions(seen))


def test_when_one_point_wins_the_game_nothing_is_lost_by_playing_for_one():
    game = next_hand(new_game(dealer=3, scores=(9, 6, 9, 6)), Deal(HOLDINGS, "9H"))
    rows = evaluate(view(game, 0), samples=200)
    chances = {row.action: row.win_chance for row in rows}
    assert chances[OrderUp()] == chances[OrderUp(alone=True)] == 1 > rows[-1].win_chance
    game = apply(game, "order")
    while game.turn is not None:
        game = apply(game, RuleBot()(view(game, game.turn)))
    assert {verdict.loss for verdict in review(view(game, 0), samples=100)} == {0}
    by_points = review(view(game.hand, 0), samples=200)[0]
    assert by_points.loss > 0 and by_points.win_chance is None


def test_makers_who_would_go_out_have_won_whoever_leads():
    def best_chance(rules):
        game = next_hand(new_game(rules, scores=(53, 53) * 3), seed=3)
        game = apply(game, "bid 1", *["pass"] * 5)
        return evaluate(view(game, 1), samples=40)[0].win_chance

    assert (
        best_chance(SIX_HANDED) > 0.95 > best_chance(attrs.evolve(SIX_HANDED, makers_go_out=False))
    )


def test_the_odds_read_a_bid_at_its_score():
    def has_the_right_bower(scores):
        holdings = ["KH TH 9S AC 9D", "9C TC TS TD QD", "JH JD AH AS KD", "KS QS KC QC AD"]
        game = apply(
            next_hand(new_game(dealer=3, scores=scores * 2), Deal(holdings, "9H")), "order"
        )
        return card_odds(view(game, 1), samples=3000)[Card.parse("JH")][0]

    assert abs(has_the_right_bower((9, 0)) - has_the_right_bower((0, 9))) > 0.05


def test_no_choice_is_left_out_where_a_seat_takes_cards_from_the_kitty():
    game, choices = played(new_game(THREE_HANDED_DUMMY), [RuleBot()], seed=2, hands=99)
    assert len(review(view(game, 0), samples=1)) == len(choices) > 50
    table = {"seat": 0, "dealer": 2, "upcard": "9H", "rules": THREE_HANDED_DUMMY}
    untold = new_view("JH JD AH AS 9C KH TD QC TS 9S", history="order, discard ?", **table)
    with pytest.raises(Unsupported, match="taken="):
        review(untold)


def test_the_look_ahead_is_small_whatever_the_scoring():
    rules = Rules(hands_per_game=9, scoring=Scoring(euchre=100, lone_march=10_000))
    _chance.cache_clear()
    RuleBot()(view(next_hand(new_game(rules), seed=1), 1))
    assert 0 < _chance.cache_info().misses < 8000


@given(starts())
@examples(40)
def test_the_sides_chances_of_winning_add_up_to_one(game):
    sides = {side_of(seat, game.rules) for seat in range(game.rules.players)}
    stakes, nothing = GameStakes(score_of(game)), Result((0,) * game.rules.players)
    assert sum(stakes.chance(nothing, side[0]) for side in sides) == pytest.approx(1)


@pytest.mark.parametrize("rules", [THREE_HANDED, BUCK, FIVE_HANDED])
def test_at_a_level_start_every_seat_has_about_an_equal_chance(rules):
    rows = evaluate(view(next_hand(new_game(rules), seed=1), 1), samples=50)
    assert rows[0].win_chance == pytest.approx(1 / rules.players, abs=0.08)


def test_level_chances_do_not_make_it_order_on_nothing():
    seen = new_view("9S TS 9C TC 9D", seat=1, upcard="JH", rules=FIVE_HANDED, scores=(0,) * 5)
    assert RuleBot()(seen) == "pass"


@pytest.mark.parametrize("scores", [(6, 1), (1, 6)])
def test_in_a_decided_game_the_points_decide(scores):
    rules = Rules(hands_per_game=1)
    for seed in range(40):
        game = next_hand(new_game(rules, scores=scores), seed=seed)
        assert advise(view(game, 1)) == advise(view(game.hand, 1))


TOP_TRUMPS = "JH JD AH KH QH"


@pytest.mark.parametrize(
    ("holding", "table", "best"),
    [
        (TOP_TRUMPS, {"rules": Rules(hands_per_game=1), "scores": (6, 1)}, "order alone"),
        (TOP_TRUMPS, {"rules": BUCK, "scores": (20, 23, 6, 3)}, "order"),
        (TOP_TRUMPS, {"rules": Rules(house=[NoHeroes()])}, "order"),
        ("JH JH JD JD AH AH KH KH", {"rules": DOUBLE_DECK, "scores": (0, 0)}, "bid moon H"),
    ],
)
def test_no_bot_gives_up_a_certain_best_result(holding, table, best):
    upcard = None if table["rules"].auction else "9H"
    seen = new_view(holding, seat=1, upcard=upcard, **table)
    assert RuleBot()(seen) == SearchBot()(seen) == advise(seen).action == best


@given(testing.rules(), st.data())
@examples(40)
def test_a_seat_with_all_the_best_trumps_never_passes(rules, data):
    if rules.house or rules.buck or rules.widow or rules.joker:
        rules = STANDARD
    dealt = new_hand(seed=data.draw(st.integers(0, 99)), rules=rules)
    size, trump = len(dealt.holdings[1]), dealt.upcard_suit or Suit.HEARTS
    cards = sorted(deck(rules), key=lambda card: -card_strength(card, trump))
    rest = data.draw(st.permutations(cards[size if rules.auction else size + 1 :]))
    assume(size % rules.copies == 0 and cards[size].suit is trump)
    holdings = [rest[seat * size : (seat + 1) * size] for seat in range(rules.players - 1)]
    holdings.insert(1, cards[:size])
    hand = new_hand(Deal(holdings, None if rules.auction else cards[size]), rules=rules)
    assert RuleBot()(view(hand, 1)) != Pass()


def test_winners_are_no_sure_moon_where_they_cannot_be_led_in_order_or_must_be_traded():
    winners = "JH JD AH KH AS AC"
    assert advise(new_view(winners, seat=1, rules=BID_EUCHRE)).chance == 1
    unbroken = attrs.evolve(BID_EUCHRE, house=[TrumpMustBeBroken()])
    assert Pass() in own_options(Position(new_view(winners, seat=1, rules=unbroken)))
    trading = Rules(auction=Auction(call_points=(14,), discard_first=True))
    assert RuleBot()(new_view(winners, seat=1, rules=trading)) == "bid moon"


def test_a_sure_march_keeps_its_partner_where_going_alone_pays_no_more():
    rules = Rules(scoring=Scoring(lone_march=2))
    assert RuleBot()(new_view(TOP_TRUMPS, seat=1, upcard="9H", rules=rules)) == "order"


@pytest.mark.parametrize("behind", [3, 4])
def test_a_loss_is_in_ordinary_points_where_only_a_lone_march_can_still_matter(behind):
    table = {"rules": Rules(hands_per_game=1), "scores": (behind, 0), "upcard": "9H"}
    (verdict,) = review(new_view("JH JD AH AS 9C", seat=1, history="order", **table), samples=100)
    assert verdict.best == OrderUp(alone=True) and 0 < verdict.loss < 8
