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
    THREE_HANDED,
    TWO_HANDED,
    Auction,
    Buck,
    Card,
    Deal,
    OrderUp,
    Pass,
    Play,
    Rules,
    Suit,
    apply,
    deck,
    effective_suit,
    legal_cards,
    new_game,
    new_hand,
    next_hand,
    parse_cards,
    trick_winner,
    view,
)
from euchre.bots import RuleBot, advise, duel
from tests.support import every_preset, outside_data

STANDARD = Rules()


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
    says(position(["JH AH KH AS 9C"], dealer=1, rules=TWO_HANDED), "order", "can expect 3.")


def test_in_first_seat_it_waits_with_both_bowers_and_does_not_order_on_three_bare_trumps():
    says(position(["JH JD AS AC 9D"]), "pass", "you can expect more by passing")
    says(position(["KH QH JD TD 9S"], upcard="TH"), "pass")
    says(position(["JH AH KH AS 9C"]), "order alone")


def test_the_dealer_counts_the_upcard_among_three_good_trumps():
    says(position(["", "", "", "KH QH 9S 9D 9C"], "pass, pass, pass", upcard="AH"), "order")


def test_watches_who_gets_the_upcard():
    says(position(["AH TH AS 9S 9C"], upcard="JH"), "pass")
    says(position(["", "AH KH TH AS 9C"], "pass", upcard="JH"), "order")
    says(position(["", "TH AS 9S AC 9D"], "pass", upcard="JH"), "pass")  # partner may go alone


def test_goes_alone_but_not_when_the_other_dealer_gets_the_right_bower():
    says(position(["JD AH KH QH AS"]), "order alone", "take all five")
    assert advise(position(["JD AH KH QH AS"], upcard="JH")).action != OrderUp(alone=True)


def test_minds_the_score():
    says(position(["JH JD AH KH AS"], scores=(8, 0, 8, 0)), "order")

    def orders(scores):
        games = (next_hand(new_game(scores=scores), seed=seed) for seed in range(400))
        return sum(RuleBot()(view(apply(game, "pass"), 2)) != Pass() for game in games)

    # A euchre would lose the game when they have 8, but costs nothing more when they have 9.
    assert orders((5, 8, 5, 8)) < orders((5, 9, 5, 9))


def test_shorts_a_suit_with_its_discard():
    says(position(["", "", "", "JH TH 9S TS KC"], "order"), "discard KC", "last card of this suit")


def test_keeps_the_ace_it_needs_and_gives_its_best_card_in_partners_best():
    holdings, rules = ["JH JD AH AS 9S", "", "AC KC QD TD 9D", "TS"], Rules(partners_best=True)
    says(position(holdings, "order alone, TS", rules=rules), "give AC", "best card")
    says(position(holdings, "order alone, TS, AC", rules=rules), "discard 9S")


def test_a_dealer_who_sits_out_does_not_speak_of_ruffing():
    seen = position(["", "JH JD AH KH AS"], "pass, order alone", rules=Rules(partners_best=True))
    assert "you sit out" in advise(seen).reason


def test_draws_trumps_as_maker():
    seen = position(["JH TH QH AS 9C", "", "", "TS"], "order, TS")
    says(seen, "play JH", "you hold the top trump and your side made it: draw their trumps")
    says(position(["AH KH TH AS 9C", "", "", "TS"], "order, TS"), "play AH", "draw the opponents")


def test_leads_high_trump_when_partner_made_it():
    seen = position(["JD KS QS 9C 9D", "", "", "TS"], "pass, pass, order, TS")
    says(seen, "play JD", "your partner made it")


def test_leads_a_lone_ace_before_one_from_a_long_suit():
    seen = position(["AS KS QS AC 9D", "", "", "TS"], "pass, order, TS")
    says(seen, "play AC", "only card of its suit")


def test_leads_the_high_trump_when_it_needs_both_last_tricks():
    holdings = ["9S 9C TH QH JH", "AS AC 9D TD QD", "TS TC KD QS KS", "JS JC AD KH QC"]
    seen = position(holdings, "order, QC, 9S, AS, TS, JS, AC, TC, JC, 9C, 9D, KD, AD, TH")
    says(seen, "play JH")


SHOWN_OUT = ["JH AH KH AS 9C", "KS QS KC QC AD", "JD TH 9S AC 9D", "JS TS TC KD QD"]


def test_does_not_lead_trump_after_both_opponents_showed_out():
    says(position(SHOWN_OUT, "order, 9H, JH, QC, TH, TC"), "play AS")


def test_alone_it_plays_its_winners_before_its_loser():
    seen = position(SHOWN_OUT, "order alone, 9H, JH, QC, TC, AS, QS, TS")
    says(seen, "play AH", "winners before your losers")


def test_alone_it_draws_their_last_trumps_when_it_has_more():
    holdings = ["AS KS QH 9H QD", "9D KC QC JC TC", "AH KH JH JD 9C", "TS 9S TH KD TD"]
    seen = position(holdings, "order alone, QD, JC, 9C, AC", upcard="AC", dealer=0)
    says(seen, "play KC", "draw")


def test_leads_a_winner_that_may_be_ruffed_before_a_loser():
    holdings = ["QS JH TH AD JD", "9S QH QD QC JC", "JS 9H TD KC TC", "AS AH KH 9D AC"]
    actions = "pass, pass, pass, pass, call C, JC, TC, AC, TH, 9S, KC, AS, QS, 9H, KH, JH, QH"
    says(position(holdings, actions, upcard="TS", dealer=0), "play AH", "unless an opponent")


@every_preset
def test_a_card_thrown_away_is_its_suits_weakest_and_no_reason_speaks_of_absent_trumps(rules):
    thrown = 0
    for seed in range(150):
        hand = new_hand(seed=seed, rules=rules)
        while hand.turn is not None:
            advice = advise(view(hand, hand.turn))
            if isinstance(advice.action, Play):
                card, trump = advice.action.card, hand.contract.trump
                assert trump in list(Suit) or not re.search("ruff|trump", advice.reason)
                if re.search("need least|save your better", advice.reason):
                    thrown += 1
                    suit = legal_cards(hand.holdings[hand.turn], card, trump)
                    assert all(trick_winner([card, o], trump) for o in suit if o != card)
            hand = apply(hand, advice.action)
    assert thrown > 100


def test_does_not_overtake_its_partner():
    holdings = ["AS", "KS", "JH TH 9C 9D TD", "TS"]
    says(position(holdings, "order, TS, AS, KS"), "play 9C", "your side is winning")
    holdings = ["9S", "QS", "TS", "AS JS 9C"]
    says(position(holdings, "order, 9C, 9S, QS, TS"), "play JS", "your side is winning")


def test_does_not_overtake_its_ally_three_handed():
    seen = position(["9S", "QS", "KS TS 9C"], "order, 9C, 9S, QS", dealer=2, rules=THREE_HANDED)
    says(seen, "play TS", "your side is winning")


def test_wins_as_cheaply_as_it_can():
    says(position(["9S", "TS", "QS", "AS KS 9C"], "order, 9C, 9S, TS, QS"), "play KS", "cheaply")
    says(position(["AS", "JH TH 9D TD QD", "", "9C"], "order, 9C, AS"), "play TH", "cheapest trump")


def test_trades_or_throws_in_a_worthless_holding():
    says(position(["9S TS 9C TC 9D"], rules=Rules(farmers_hand=True)), "redeal")
    says(position(["9S TS 9C TH AD"], rules=Rules(go_under=True)), "go under TS 9S 9C")
    says(position(["9S TS TH KC KD"], rules=Rules(go_under=True)), "pass")


def test_lone_hands_under_house_rules():
    canadian = Rules(canadian_loner=True)
    says(position(["", "JH AH KH 9S TS"], "pass", rules=canadian), "order alone")
    says(position(["", "TH KS QS TC 9D"], "pass", rules=canadian), "pass", "only alone")
    defending = Rules(defend_alone="always")
    says(position(["", "JH JD AH KH AS", "", "TS"], "order, TS", rules=defending), "alone")


def test_bids_what_it_can_make():
    options = {"upcard": None, "rules": BID_EUCHRE}
    says(position(["JH JD AH KH QH AS"], **options), "bid moon")
    says(position(["9S TS 9C TC 9D TH"], **options), "pass")
    says(position(["", "", "", "JH JD AH 9H AS 9C"], "pass, pass, pass", **options), "bid 3")
    says(
        position(["", "", "", "9S TS 9C TC 9D TH"], "pass, pass, pass", **options), "bid 3", "stuck"
    )


def test_it_does_not_bid_the_moon_without_the_right_bower():
    assert (
        str(advise(position(["JD AH KH QH TH 9H"], upcard=None, rules=BID_EUCHRE)).action)
        == "bid 5"
    )


def test_alone_with_no_trick_lost_it_runs_its_trumps_though_a_better_one_is_out():
    actions = "pass, pass, pass, order alone, 9H, KS, QS, AS"
    assert advise(position(["KS", "", "QS", "JD AH KH AS 9C"], actions)).action in map(
        Play, ["JD", "AH", "KH"]
    )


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
        DOUBLE_DECK,
        SIX_HANDED,
    ],
    ids=range(6),
)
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
def test_each_reason_for_a_card_is_true_of_that_card(rules):
    for seed in range(60):
        hand = new_hand(seed=seed, rules=rules)
        while hand.turn is not None:
            advice = advise(view(hand, hand.turn))
            if isinstance(advice.action, Play):
                check_reason(hand, advice.action.card, advice.reason)
            hand = apply(hand, advice.action)


def check_reason(hand, card, reason):
    trump, seat, trick = hand.contract.trump, hand.turn, hand.trick
    suit, players = effective_suit(card, trump), hand.rules.players
    is_apart = hand.rules.buck
    team = (seat,) if is_apart else hand.makers if seat in hand.makers else hand.defenders
    playing = [s for s in range(players) if s not in hand.contract.sitting_out]
    theirs = [c for s in playing if s not in team for c in hand.holdings[s]]
    to_play = [s for s in playing if trick and s not in (seat, *trick.seats)]
    facts = {
        "no opponent has a trump left": trump not in [effective_suit(c, trump) for c in theirs],
        "no opponent can (beat this trump|hold a better)": not any(
            effective_suit(c, trump) is suit and trick_winner([card, c], trump) for c in theirs
        ),
        "your side is winning|over from your partner": trick and trick.winner in team,
        "save your better": not trick
        or trick_winner([*trick.cards, card], trump) < len(trick.cards),
        "partner still plays after you": set(to_play) & set(team),
        "an opponent still plays after you": set(to_play) - set(team),
        "beats (what has|your)|trick over|wins the trick,|go high|cheapest trump": not trick
        or trick_winner([*trick.cards, card], trump) == len(trick.cards),
        "draws? the|run yours": suit is trump,
    }
    for words, is_true in facts.items():
        assert is_true or not re.search(words, reason), (reason, hand)
