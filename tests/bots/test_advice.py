"""Beginners' advice, and the blunders that players complain of, each as a position."""

import json
import re

import attrs
import pytest

from euchre import (
    BID_EUCHRE,
    BUCK,
    DOUBLE_DECK,
    SIX_HANDED,
    STANDARD,
    THREE_HANDED,
    TWO_HANDED,
    Auction,
    Bid,
    Buck,
    Card,
    Contract,
    Deal,
    OrderUp,
    Pass,
    Play,
    Rules,
    Scoring,
    Suit,
    apply,
    beats,
    deck,
    effective_suit,
    legal_actions,
    new_game,
    new_hand,
    new_view,
    next_hand,
    parse_cards,
    trick_winner,
    view,
)
from euchre.bots import AdviceKind, RuleBot, advise, duel
from euchre.bots._advice.for_cards import reason_for_card
from euchre.bots._model.position import Position
from euchre.house import StuckDealerNeedsFour
from tests.support import every_preset, outside_data


def position(holdings, actions="", upcard="9H", rules=STANDARD, dealer=3, scores=None):
    """The view of the seat to act. Holdings are filled up with whatever cards are left."""
    given = [list(parse_cards(holding)) for holding in holdings]
    named = {card for cards in given for card in cards} | {upcard and Card.parse(upcard)}
    rest = [card for card in deck(rules) if card not in named]
    given += [[] for _ in range(rules.players - len(given))]
    for cards in given:
        cards += [rest.pop() for _ in range((6 if rules.auction else 5) - len(cards))]
    game = next_hand(new_game(rules, dealer=dealer, scores=scores), Deal(given, upcard))
    game = apply(game, *filter(None, actions.split(", ")))
    return view(game, game.turn)


def says(seen, action, why=""):
    advice = advise(seen)
    assert (str(advice.action), RuleBot()(seen)) == (action, advice.action)
    assert why in advice.reason


def test_makes_trump_when_it_expects_three_tricks_and_not_otherwise():
    says(position(["", "JH JD 9S AC 9D"], "pass"), "order", "would make hearts")
    says(position(["TH KS QS TC 9D"]), "pass", "passing risks less")
    says(position(["JS JC TS 9C TD"], "pass, pass, pass, pass"), "call S")
    says(position(["", "JH AH KH AS 9C"], "pass", dealer=1, rules=TWO_HANDED), "order", "you would")


def test_in_first_seat_it_does_not_order_on_three_bare_trumps():
    says(position(["KH QH JD TD 9S"], upcard="TH"), "pass")
    says(position(["JH AH KH AS 9C"]), "order alone")


def test_the_dealer_counts_the_upcard_among_three_good_trumps():
    seen = position(["", "", "", "KH QH 9S 9D 9C"], "pass, pass, pass", upcard="AH")
    assert isinstance(RuleBot()(seen), OrderUp)


def test_watches_who_gets_the_upcard():
    says(position(["AH TH AS 9S 9C"], upcard="JH"), "pass")
    says(position(["", "AH KH TH AS 9C"], "pass", upcard="JH"), "order")


def test_goes_alone_but_not_when_the_other_dealer_gets_the_right_bower():
    says(position(["JD AH KH QH AS"]), "order alone", "take all five")
    assert advise(position(["JD AH KH AS 9C"], upcard="JH")).action != OrderUp(alone=True)


def test_minds_the_score():
    says(position(["JH JD AH KH AS"], scores=(8, 0, 8, 0)), "order", "at this score")

    def orders(scores):
        games = (next_hand(new_game(scores=scores), seed=seed) for seed in range(400))
        return sum(RuleBot()(view(apply(game, "pass"), 2)) != Pass() for game in games)

    # A euchre would lose the game when they have 8, but costs nothing more when they have 9.
    assert orders((5, 8, 5, 8)) < orders((5, 9, 5, 9))


def test_minds_the_tables_own_points():
    def loners(points):
        rules = Rules(scoring=Scoring(lone_march=points))
        hands = (apply(new_hand(seed=seed, rules=rules), *["pass"] * 3) for seed in range(200))
        return sum(RuleBot()(view(hand, 0)) == OrderUp(alone=True) for hand in hands)

    assert 0 == loners(2) < loners(4) < loners(10)


def test_shorts_a_suit_with_its_discard():
    says(position(["", "", "", "JH TH 9S TS QC"], "order"), "discard QC", "last card of this suit")


def test_keeps_the_ace_it_needs_and_gives_its_best_card_in_partners_best():
    holdings, rules = ["JH JD AH AS 9S", "", "AC KC QD TD 9D", "TS"], Rules(partners_best=True)
    says(position(holdings, "order alone, TS", rules=rules), "give AC", "can use best")
    says(position(holdings, "order alone, TS, AC", rules=rules), "discard 9S")


def test_a_dealer_who_sits_out_does_not_speak_of_ruffing():
    seen = position(["", "JH JD AH KH AS"], "pass, order alone", rules=Rules(partners_best=True))
    assert "you sit out" in advise(seen).reason


def test_draws_trumps_as_maker():
    seen = position(["JH JD QH AS 9C", "", "", "TS"], "order, TS")
    says(seen, "play JH", "you hold the top trump and your side made it: draw their trumps")


def test_leads_high_trump_when_partner_made_it():
    seen = position(["JD KS QS 9C 9D", "", "", "TS"], "pass, pass, order, TS")
    says(seen, "play JD", "your partner made it")


def test_leads_the_high_trump_when_it_needs_both_last_tricks():
    holdings = ["9S 9C TH QH JH", "AS AC 9D TD QD", "TS TC KD QS KS", "JS JC AD KH QC"]
    seen = position(holdings, "order, QC, 9S, AS, TS, JS, AC, TC, JC, 9C, 9D, KD, AD, TH")
    says(seen, "play JH")


def test_alone_it_plays_its_winners_before_its_loser():
    holdings = ["JH AH KH AS 9C", "KS QS KC QC AD", "JD TH 9S AC 9D", "JS TS TC KD QD"]
    seen = position(holdings, "order alone, 9H, JH, QC, TC, AS, QS, TS")
    says(seen, "play AH", "no opponent has a trump left")


def test_alone_it_draws_their_last_trumps_when_it_has_more():
    holdings = ["AS KS QH 9H QD", "9D KC QC JC TC", "AH KH JH JD 9C", "TS 9S TH KD TD"]
    seen = position(holdings, "order alone, QD, JC, 9C, AC", upcard="AC", dealer=0)
    says(seen, "play KC", "draw")


def test_against_a_loner_it_keeps_the_ace_of_the_suit_that_is_still_out():
    table = {"contract": Contract(0, "H", 3, alone=True), "leader": 0, "tricks_won": (3, 0)}
    says(new_view("AS AC", seat=1, trick="KH", played="KC QC JC TC 9C", **table), "play AC")


def doubted(holding, seat, upcard, history):
    return advise(new_view(holding, seat=seat, dealer=3, upcard=upcard, history=history))


def test_advice_that_a_good_player_would_doubt_answers_the_doubt():
    advice = doubted("TS QH JH 9H 9C", 1, "TH", "pass, order, discard ?, play QD")
    assert advice.action.card.suit is Suit.HEARTS or "you could trump it, but" in advice.reason
    advice = doubted("AS KS JH AD 9C", 0, "TS", "pass, pass, pass, order, discard ?")
    assert (advice.action, advice.kind) == ("play AD", AdviceKind.CASH_WINNER)
    played = "pass, pass, pass, order, discard ?, AD, TD, 9D, TC, 9H, TH, AH, KH"
    assert doubted("KS QS 9C", 1, "JC", played).action in ("play 9C", "play KS")
    advice = doubted("KH TD AC KC 9C", 3, "QC", "pass, pass, pass")
    assert isinstance(advice.action, OrderUp) and "take all five" not in advice.reason


def test_does_not_overtake_its_partner():
    holdings = ["AS", "KS", "JH TH 9C 9D TD", "TS"]
    says(position(holdings, "order, TS, AS, KS"), "play 9C", "your side is winning")
    holdings = ["9S", "QS", "TS", "AS JS 9C"]
    says(position(holdings, "order, 9C, 9S, QS, TS"), "play JS", "your side is winning")


def test_does_not_overtake_its_ally_three_handed():
    seen = position(["9S", "QS", "AS TS 9C"], "order, 9C, 9S, QS", dealer=2, rules=THREE_HANDED)
    says(seen, "play TS", "your side is winning")


def test_wins_as_cheaply_as_it_can():
    says(position(["9S", "TS", "QS", "AS KS 9C"], "order, 9C, 9S, TS, QS"), "play KS", "cheaply")
    says(position(["AS", "JH TH 9D TD QD", "", "9C"], "order, 9C, AS"), "play TH", "cheapest trump")


def test_trades_or_throws_in_a_worthless_holding():
    says(position(["9S TS 9C TC 9D"], rules=Rules(farmers_hand=True)), "redeal")
    says(position(["9S TS 9C TH AD"], rules=Rules(go_under=True)), "go under TS 9S 9C")


def test_lone_hands_under_house_rules():
    canadian = Rules(canadian_loner=True)
    says(position(["", "JH AH KH 9S AS"], "pass", rules=canadian), "order alone", "only alone")
    says(position(["", "TH KS QS TC 9D"], "pass", rules=canadian), "pass", "only alone")
    defending = Rules(defend_alone="always")
    says(position(["", "JH JD AH KH AS", "", "TS"], "order, TS", rules=defending), "alone")


def test_bids_what_it_can_make():
    options, passes = {"upcard": None, "rules": BID_EUCHRE}, "pass, pass, pass"
    says(position(["JH JD AH KH QH AS"], **options), "bid moon", "wins 12 points")
    says(position(["9S TS 9C TC 9D TH"], **options), "pass")
    says(position(["", "", "", "JH JD AH 9H KS 9C"], passes, **options), "bid 3")
    says(position(["", "", "", "9S TS 9C TC 9D TH"], passes, **options), "bid 3", "you must bid")
    assert isinstance(advise(position(["JD AH KH QH TH 9H"], **options)).action, Bid)


def test_alone_with_no_trick_lost_it_runs_its_trumps_though_a_better_one_is_out():
    actions = "pass, pass, pass, order alone, 9H, KS, QS, AS"
    says(position(["KS", "", "QS", "JD AH KH AS 9C"], actions), "play JD")


def test_it_minds_the_score_in_a_game_of_fixed_length_and_in_an_auction():
    def differ(rules, scores):
        games = [next_hand(new_game(rules, scores=scores), seed=seed) for seed in range(200)]
        seen = [view(game, game.turn) for game in games]
        return [advise(each) for each in seen if RuleBot()(each) != RuleBot()(each.hand)]

    far_behind = differ(Rules(hands_per_game=1), (3, 0, 3, 0))
    assert OrderUp(alone=True) in [advice.action for advice in far_behind]
    nearly_lost = differ(BID_EUCHRE, (31, 20, 31, 20))
    assert nearly_lost and all("at this score" in a.reason for a in far_behind)


@pytest.mark.parametrize(
    "rules",
    [
        attrs.evolve(SIX_HANDED, sides=3),
        attrs.evolve(BID_EUCHRE, players=3),
        attrs.evolve(DOUBLE_DECK, sides=4, auction=Auction()),
        attrs.evolve(BUCK, buck=Buck(forced_suit=None)),
        Rules(players=5, lowest_rank=7, joker=True, called_partner="any"),
        DOUBLE_DECK,
        SIX_HANDED,
    ],
    ids=range(7),
)
@pytest.mark.release
def test_it_makes_most_of_its_contracts_at_any_table(rules):
    tally = duel(RuleBot(), RuleBot(), deals=60, seed=1, rules=rules).tallies[0]
    assert tally.euchred < 0.45 * tally.made_trump


def test_the_reference_positions():
    for line in outside_data("positions.jsonl").read_text().splitlines():
        found = json.loads(line)
        auction = {"auction": Auction()} if "auction" in found["rules"] else {}
        deal, rules = Deal(found["holdings"], found["upcard"]), Rules(**found["rules"] | auction)
        hand = apply(new_hand(deal, dealer=found["dealer"], rules=rules), *found["actions"])
        assert str(RuleBot()(view(hand, hand.turn))) in found["good"], found["kind"]


@every_preset
@pytest.mark.slow
def test_each_reason_for_a_card_is_true_of_that_card(rules):
    kinds = set()
    for seed in range(40):
        hand = new_hand(seed=seed, rules=rules)
        while hand.turn is not None:
            advice = advise(view(hand, hand.turn))
            if isinstance(advice.action, Play):
                check_reason(hand, advice.action.card, advice.reason)
            kinds.add(advice.kind)
            hand = apply(hand, advice.action)
    assert len(kinds) >= 10


def check_reason(hand, card, reason):
    """Against the cards as they truly lie, which the adviser did not see."""
    trump, seat, trick = hand.contract.trump, hand.turn, hand.trick
    suit, holding = effective_suit(card, trump), hand.holdings[seat]
    team = (seat,) if hand.rules.buck else hand.makers if seat in hand.makers else hand.defenders
    playing = [s for s in range(hand.rules.players) if s not in hand.contract.sitting_out]
    to_play = [s for s in playing if s not in (seat, *(trick.seats if trick else ()))]
    theirs = [c for s in to_play if s not in team for c in hand.holdings[s]]
    of_suit = [c for c in holding if effective_suit(c, trump) is suit]

    def wins(card):
        return not trick or trick_winner([*trick.cards, card], trump) == len(trick.cards)

    facts = {
        "trump": trump in list(Suit),
        "no opponent has a trump left": trump not in [effective_suit(c, trump) for c in theirs],
        "no opponent can beat|top trump": not any(beats(c, card, trump) for c in theirs),
        "no opponent can hold a better": not any(
            effective_suit(c, trump) is suit and beats(c, card, trump) for c in theirs
        ),
        "your side is winning|over from your partner": trick and trick.winner in team,
        "save your better|you could": not wins(card),
        "you could": any(wins(play.card) for play in legal_actions(hand)),
        "you cannot win": not any(wins(play.card) for play in legal_actions(hand)),
        "save your better|you cannot win": not any(beats(card, c, trump) for c in of_suit),
        "partner still plays after you": set(to_play) & set(team),
        "an opponent still plays after you": set(to_play) - set(team) or hand.contract.called,
        r"beats (what has|your)|trick over|wins? the trick|go high\b|cheapest": wins(card),
        "draws? the|run yours": suit is trump,
        "(only|last) card of (this|its) suit": of_suit == [card],
        "nearer to winning": not any(beats(c, card, trump) for c in of_suit),
        "you made trump": seat == hand.contract.maker,
        "your partner made it": seat != hand.contract.maker and seat in hand.makers,
    }
    for words, is_true in facts.items():
        assert is_true or not re.search(words, reason), (reason, hand)


def test_a_lone_maker_may_have_been_given_the_upcard():
    cards = ["KS TH TD QC TC", "AS AH QH JD JC", "JS 9S AD KD AC", "QS KH QD 9D 9C"]
    hand = new_hand(Deal(cards, upcard="JH"), rules=Rules(partners_best=True))
    hand = apply(hand, "pass", "order alone", "discard TD", "give JH", "discard 9S")
    assert "no opponent can beat this trump" not in advise(view(hand, 1)).reason


def test_the_last_to_speak_is_told_nothing_of_the_others():
    for rules in STANDARD, BUCK:
        for seed in range(100):
            hand = new_hand(seed=seed, rules=rules)
            if hand.contract is None:
                assert "others" not in advise(view(apply(hand, *["pass"] * 7), 0)).reason


def test_a_hint_gives_the_chance_that_it_quotes():
    quoted = 0
    for seed in range(30):
        hand = apply(new_hand(seed=seed), *["pass"] * (seed % 8))
        advice = advise(view(hand, hand.turn))
        if told := re.search(r"about (\d+)%", advice.reason):
            assert advice.chance == int(told[1]) / 100
            quoted += 1
        else:
            assert advice.chance <= 0.05 if "hardly" in advice.reason else advice.chance >= 0.95
    assert quoted > 20
    assert advise(position(["JH JD QH AS 9C", "", "", "TS"], "order, TS")).chance is None


def test_hints_use_the_players_own_words():
    passes = "pass, pass, pass, pass"
    says(position(["JD AD KD 9S 9C"], passes), "call D", "diamonds (next)")
    says(position(["JS JC TS 9C TD"], passes), "call S", "spades (crossing the river)")
    says(position(["9S TS 9C TC 9D"], upcard="JH", scores=(9, 6)), "order", "a donation")


def test_the_best_card_held_is_not_called_a_loser():
    seen = new_view(
        "KS JS TH QC", seat=1, contract=Contract(0, "D", 3), leader=1, tricks_won=(0, 1)
    )
    _, reason = reason_for_card(Position(seen), Card.parse("KS"))
    assert "only one better card" in reason or "nearer to winning" in reason


def test_the_odds_of_a_bid_follow_a_house_rule_on_the_target():
    def chance(*house):
        rules = Rules(stick_the_dealer=True, house=house)
        seen = new_view("AH KH 9H AS 9C", seat=0, upcard="TD", history=["pass"] * 7, rules=rules)
        return advise(seen).chance

    assert 0.3 < chance(StuckDealerNeedsFour()) < 0.6 < 0.7 < chance()


def test_a_trump_is_led_to_a_partner_who_ordered_in_the_third_seat():
    seen = new_view("JD 9H AS TC 9C", seat=1, upcard="QH", history="pass, pass, order, discard ?")
    assert advise(seen).action == "play 9H"


def test_at_low_no_trump_an_ace_is_not_called_the_lowest_card():
    rules = Rules(no_trump=True, low_no_trump=True)
    history = "pass, pass, pass, pass, call LOW, 9S, QS, AC"
    advice = advise(new_view("AS KS TH JH QH", seat=0, upcard="TD", history=history, rules=rules))
    assert (advice.action, advice.reason) == (
        "play AS",
        "you cannot win this trick: play your weakest",
    )


def test_a_maker_who_shot_the_moon_alone_is_not_told_of_a_side():
    hand = apply(new_hand(seed=1, rules=BID_EUCHRE), "bid moon")
    assert "you would make" in advise(view(hand, 1)).reason


def test_a_lone_hand_that_must_take_five_is_given_one_chance():
    seen = new_view("JH JD AH KH AS", seat=1, upcard="9H", rules=Rules(alone_must_take_five=True))
    advice = advise(seen)
    assert advice.action == "order alone" and "take all five" not in advice.reason
