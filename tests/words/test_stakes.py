"""What a question says is at stake, read back from its words and held against the score."""

import re
from dataclasses import dataclass

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import euchre
import euchre.house
from euchre import (
    BID_EUCHRE,
    BRITISH,
    BUCK,
    Bid,
    Concede,
    Decision,
    Moon,
    Phase,
    Rules,
    apply,
    legal_actions,
    new_hand,
    testing,
    view,
)
from euchre.words import explain, how_to_play, label, prompt, stakes
from tests.support import course, examples, played_out, scripted
from tests.words.test_words import is_for_players

WORDS = """no one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen""".split()
ESTIMATE = "A house rule may change the points."
SCORE = r"(you|the others|each side) (wins?|lose) (\d+ points?|a point a trick)"
TRICKS = r"(?:[a-z]+ )+?tricks?(?: or more)?"
SENTENCE = re.compile(rf"If (?:you take|your side takes) ({TRICKS})([^,.]*), ([^.]*)\.")


def counts(words):
    numbers = [WORDS.index(word) for word in words.split() if word in WORDS]
    if words.startswith("fewer"):
        return range(numbers[0])
    return range(numbers[0], 17 if words.endswith("more") else numbers[-1] + 1)


def signed(result):
    amount = int(re.search(r"\d+", result)[0]) if "point" in result else 0
    return -amount if "lose" in result else amount


def paid(result, won=None, lost=None):
    """A result in words, as the points of the seat and of the others."""
    found = {"you": 0, "the others": 0}
    for who, verb, amount in re.findall(SCORE, result):
        for team, tricks in ("you", won), ("the others", lost):
            if who in (team, "each side"):
                found[team] = tricks if "trick" in amount else signed(f"{verb} {amount}")
    return tuple(found.values())


def lead(points):
    ours, theirs = points
    return ours - theirs, ours


def real_points(end, seat):
    """The seat's, and the most that an opponent won or else lost."""
    if scores_apart(end.rules):
        return end.points[seat], 0
    team = {seat, *view(end, seat).allies}
    others = [points for each, points in enumerate(end.points) if each not in team]
    return end.points[seat], max(others) if max(others) > 0 else min(others)


def scores_apart(rules):
    sides = {euchre.side_of(seat, rules) for seat in range(rules.players)}
    return len(sides) > 2 and bool(rules.auction or rules.buck)


def best_and_worst(text):
    """The best result, and each that is told as the worst."""
    best, *worst = re.split(r"At worst |, or ", text.removesuffix(ESTIMATE))
    return paid(best), [paid(each) for each in worst or [best]]


def assert_within(points, text):
    best, worst = best_and_worst(text)
    assert lead(worst[0]) <= lead(points) <= lead(best), text
    assert points[0] >= min(0, *(ours for ours, _ in worst)), text
    assert points[1] <= max(0, *(theirs for _, theirs in worst)), text


@given(testing.hands(testing.rules()), st.randoms(use_true_random=True))
@examples(200)
def test_a_hand_pays_no_more_and_no_less_than_was_told_of_each_choice(hand, chance):
    end = played_out(hand, chance.choice)
    for before, (seat, action) in zip(course(end), end.history, strict=False):
        is_beaten = isinstance(action, Bid | Moon) and end.high_bid != (seat, action)
        is_raised = isinstance(action, Moon) and end.contract.raises
        if action in legal_actions(before) and not (is_beaten or is_raised):
            text = stakes(view(before, seat), action)
            if ESTIMATE not in text and end.outcome is not euchre.Outcome.RENEGED:
                assert_within(real_points(end, seat), text)


def extremes(hand, seat, met):
    """What the hand really pays if all goes well or badly, under each contract that can follow."""
    if hand.is_over:
        return {real_points(hand, seat)}
    if hand.phase is Phase.PLAYING:
        playing = [s for s in range(hand.rules.players) if s not in hand.contract.sitting_out]
        pairs = [(a, b) for a in playing for b in playing if b not in (a, *view(hand, a).allies)]
        return {real_points(euchre.concede(hand, seat=a, to=b), seat) for a, b in pairs}
    moment = hand.turn, hand.decision, hand.contract, hand.high_bid, hand.holding_sizes
    if moment not in met:
        legal = legal_actions(hand)
        tried = legal[:1] if hand.decision in (Decision.DISCARD, Decision.GIVE) else legal
        met[moment] = set().union(*(extremes(apply(hand, each), seat, met) for each in tried))
    return met[moment]


HOUSES = {
    "subtracting": [euchre.house.EuchreSubtracts(), euchre.house.DealerPaysForPassOut()],
    "no loner": [euchre.house.NoLonerAtNine(seats=(0, 2))],
}
TABLES = {
    **{name: rules for name, rules in euchre.PRESETS.items() if name != "FIVE_HANDED"},
    **{name: Rules(house=house) for name, house in HOUSES.items()},
}


@pytest.mark.parametrize("name", TABLES)
def test_the_best_and_the_worst_that_are_told_can_really_happen(name):
    hand = new_hand(seed=3, rules=TABLES[name])
    if hand.rules.auction:  # only the last seats, since the ways on from the first are so many
        hand = apply(hand, *["pass"] * (hand.rules.players - 3), legal_actions(hand)[2])
    while not hand.is_over and hand.phase is not Phase.PLAYING:
        legal = legal_actions(hand)
        for action in {*legal[:3], legal[-1]}:
            after = apply(hand, action)
            while isinstance(action, Bid | Moon) and after.decision is Decision.BID:
                after = apply(after, "pass")
            found = extremes(after, hand.turn, {})
            best, worst = best_and_worst(stakes(hand, action))
            assert (best, worst[0]) == (max(found, key=lead), min(found, key=lead)), action
            assert set(worst) <= found
        hand = apply(hand, legal[0] if hand.step < hand.rules.players + 1 else legal[-1])


def circumstances(end, seat):
    """The words that a sentence may add to its tricks, and be true of this hand."""
    contract, seen = end.contract, view(end, seat)
    has_no_partner = end.rules.called_partner != "never" and contract.partner is None
    true = {
        "in all": True,
        "alone": seat == contract.lone_defender
        or (seat == contract.maker and (contract.alone or has_no_partner)),
        "without the dummy": contract.alone,
        "with your partner defending alone": contract.lone_defender in seen.allies,
        "against a lone defender": contract.lone_defender is not None and seat in seen.makers,
        "against a maker with no partner": has_no_partner,
        "as the makers": seat in seen.makers,
        "as defenders": seat not in seen.makers,
    }
    return sorted((words for words in true if true[words]), key=len, reverse=True)


def check(before, end):
    """Whether the hand came to a case that the question spoke of. If so, it scored as was said."""
    seat, action = end.history[before.step]
    text, contract = stakes(view(before, seat)), end.contract
    if before.decision is Decision.BID:
        return (seat, action) == end.high_bid and check_bid(before, end, text)
    is_declined = not before.contract and not (contract and hasattr(action, "alone"))
    if is_declined or (end.rules.buck and (seat in contract.sitting_out or not end.tricks)):
        return False
    if not SENTENCE.search(text):
        assert_within(real_points(end, seat), re.split(" If you (?:pass|drop|ask)", text)[0])
        return True
    won = end.tricks_won[seat]
    if end.rules.called_partner != "never":
        won = sum(end.tricks_won[each] for each in {seat, *view(end, seat).allies})
    said = None  # a later sentence is about a rarer case
    for count, rest, result in SENTENCE.findall(text):
        for words in circumstances(end, seat):
            rest = rest.replace(f" {words}", "")
        if won in counts(count) and rest in ("", f" in {trump_in_words(contract.trump)}"):
            said = paid(result, won, len(end.deal.holdings[0]) - won)
    if not said:
        assert re.search(r" in [a-z, -]+ or ", text), text  # several trumps share a sentence
        return False
    assert said == real_points(end, seat), text
    return True


def trump_in_words(trump):
    return label(euchre.Call(trump)).lower()


def check_bid(before, end, text):
    seat, bid = end.high_bid
    won = end.tricks_won[seat]
    if "If your bid stands" in text or end.contract.raises:
        return False
    if isinstance(bid, Moon):
        opening = f"calls for {WORDS[bid.calls]} cards?" if bid.calls else "It"
        stake = int(re.search(rf"{opening} wins or loses (\d+)", text)[1])
        assert f"for {stake} point" in label(bid, before)
        assert end.points[seat] == (stake if won >= end.contract.target else -stake)
    elif won >= end.contract.target:
        assert "you win a point for each trick" in text and end.points[seat] == won
    elif "as many points as you bid" in text:
        assert end.points[seat] == -end.contract.target
    else:
        assert end.points[seat] == signed(re.search(r"fall short, ([^.]*)", text)[1])
    return True


@given(testing.hands(testing.rules()), st.randoms(use_true_random=True))
@examples(200)
def test_a_hand_scores_what_its_questions_said(hand, chance):
    end = played_out(hand, chance.choice)
    for before in course(end)[:-1]:
        if ESTIMATE not in stakes(before) and end.outcome is not euchre.Outcome.RENEGED:
            check(before, end)


@pytest.mark.parametrize("preset", euchre.PRESETS)
def test_most_questions_of_every_preset_name_a_stake_that_comes_true(preset):
    checked = []
    for seed in range(10):
        hand = new_hand(seed=seed, rules=euchre.PRESETS[preset])
        end = played_out(hand, lambda legal, seed=seed: legal[(seed + 1) % len(legal)])
        checked += [check(before, end) for before in course(end)[:-1]]
    assert sum(checked) > len(checked) / 2


def test_a_stake_that_depends_on_which_opponent_takes_the_tricks_is_told_as_a_range():
    subtracting = [euchre.house.EuchreSubtracts()]
    buck = Rules(players=3, buck=euchre.Buck(forced_suit=None), house=subtracting)
    assert "At best you win 5 points. At worst you lose" in prompt(new_hand(seed=1, rules=buck))


def test_the_loss_for_taking_no_trick_is_told_only_while_it_can_happen():
    hand = scripted("order", "TS", "stay", "stay", "stay", rules=BUCK)
    warned = []
    for before in course(played_out(hand))[len(hand.history) : -1]:
        if "If you take no trick, you lose 5 points." in stakes(before):
            warned.append(before.tricks_won[before.turn])
    assert set(warned) == {0}


def test_a_lone_defender_is_told_of_before_trump_is_made():
    hand = new_hand(seed=1, rules=BRITISH)
    assert stakes(hand, "order") == "At best you win 2 points. At worst the others win 4 points."
    assert "against a lone defender, the others win 4 points." in stakes(hand)


def test_the_last_pass_a_concession_and_a_defence_have_their_stakes():
    last = scripted(*["pass"] * 7, rules=BUCK)
    assert stakes(last, "pass") == "At best you win 5 points. At worst you lose 5 points."
    assert stakes(scripted(*["pass"] * 7), "pass") == "The hand ends, and nobody scores."
    alone = scripted("order alone", "TS")
    told = "The hand ends, and the others win 4 points. You concede for your whole side."
    assert stakes(view(alone, 3), "concede") == stakes(alone, Concede(3)) == told
    assert stakes(alone, "concede 3") == told
    bid = apply(new_hand(seed=1, rules=BID_EUCHRE), "bid 4", "pass", "pass", "pass", "H")
    defending = apply(bid, legal_actions(bid)[0])
    assert "or more, you win a point a trick and the others lose 4 points." in stakes(defending)
    one_down = apply(bid, "QS", "JS", "AS", "AH")
    assert "you win 1 point and the others win 5 points." in stakes(one_down, "concede")


def test_a_seat_that_is_not_asked_has_no_stakes_and_cannot_choose():
    hand = scripted()
    assert stakes(view(hand, 2)) == stakes(view(hand, None)) == stakes(euchre.new_game()) == ""
    for state, action in (
        (view(hand, 2), "pass"),
        (hand, "call S"),
        (hand, "concede"),
        (played_out(hand), "pass"),
    ):
        with pytest.raises(euchre.IllegalAction):
            stakes(state, action)
    with pytest.raises(euchre.EuchreError, match="not the view of seat 1"):
        stakes(view(scripted("order", "TS"), 0), Concede(1))


def test_a_maker_who_cannot_go_alone_hears_the_stakes_of_finding_no_partner():
    rules = Rules(joker=True, joker_upcard="blind", called_partner="any")
    cards = ["JH KD 9D AC TC", "KS 9S TH 9H TD", "AS JS AH QC JC", "QS KH QH AD QD"]
    blind = new_hand(euchre.Deal(cards, upcard="JK"), rules=rules)
    assert "If you take all five tricks alone, you win 4 points." in prompt(blind)


def test_the_moon_is_explained_before_it_is_bid():
    start = new_hand(seed=1, rules=euchre.SIX_HANDED)
    text = prompt(apply(start, legal_actions(start)[2]))
    assert re.search(r"has bid \w+ tricks", text)
    assert "all eight tricks alone, so it beats every number. It wins or loses 32 points." in text


def test_a_score_comes_with_its_rule():
    lost = played_out(apply(new_hand(seed=1, rules=euchre.PEPPER), "bid 6", *["pass"] * 3))
    assert "Euchred, so the makers lose 6 points, and the others score their tricks" in explain(
        lost
    )
    shut_out = Rules(scoring=euchre.Scoring(shutout=5))
    conceded = euchre.concede(scripted("order", "TS", rules=shut_out), seat=0)
    assert "Euchred without a trick: 5 points" in explain(conceded)


@given(testing.rules())
def test_how_to_play_teaches_the_whole_table(rules):
    paragraphs = how_to_play(rules)
    text = " ".join(paragraphs)
    assert 5 <= len(paragraphs) <= 6 and all(map(is_for_players, paragraphs))
    assert f"The deck has {len(euchre.deck(rules))} cards" in text and "left bower" in text
    assert all(rule.describe() in text for rule in rules.house)
    if not (rules.auction or rules.buck or any("points" in vars(type(r)) for r in rules.house)):
        told = re.findall(rf"With ({TRICKS}) they ([^.]*)", paragraphs[3])
        for won in range(6):
            (result,) = [result for count, result in told if won in counts(count)]
            points = (0, signed(result)) if "euchred" in result else (signed(result), 0)
            assert points == euchre.score_hand(won, rules=rules)


def test_allies():
    three = scripted("order", rules=euchre.THREE_HANDED, dealer=2)
    assert [view(three, seat).allies for seat in (0, 1, 2, None)] == [(), (2,), (1,), ()]
    assert view(scripted(), 1).allies == (3,)
    assert view(scripted("order", rules=euchre.BUCK), 1).allies == ()


class BySuit(euchre.HouseRule):
    """Spades need four tricks, and clubs score triple."""

    def target(self, hand, usual):
        return 4 if hand.contract.trump is euchre.Suit.SPADES else usual

    def points(self, hand, usual):
        return [3 * each if hand.trump is euchre.Suit.CLUBS else each for each in usual]


def test_each_trump_is_told_in_full():
    text = prompt(scripted(*["pass"] * 4, house=[BySuit()]))
    assert "If your side takes three or four tricks in diamonds, you win 1 point." in text
    assert "If your side takes four tricks in spades, you win 1 point." in text
    assert "If you take all five tricks in diamonds alone, you win 4 points." in text
    assert "If you take all five tricks in clubs alone, you win 12 points." in text


@dataclass(frozen=True)
class RichMarch(euchre.HouseRule):
    """A march in one suit is worth as much as a lone one."""

    suit: euchre.Suit

    def points(self, hand, usual):
        is_rich = hand.trump is self.suit and hand.outcome is euchre.Outcome.MARCH
        return [4 if is_rich and each else each for each in usual]


@pytest.mark.parametrize("suit", euchre.Suit)
def test_going_alone_leaves_out_only_what_was_said_of_the_same_trump(suit):
    text = prompt(scripted(*["pass"] * 4, house=[RichMarch(suit)]))
    assert re.search(r"all five tricks( in [a-z, ]+)? alone, you win 4 points", text)
    assert f"in {suit.name.lower()} alone" not in text


def test_a_rule_on_the_points_is_not_asked_of_every_way_that_a_big_auction_can_go():
    asked = []

    class Counting(euchre.HouseRule):
        """The points are the usual ones."""

        def points(self, hand, usual):
            asked.append(usual)
            return usual

    auction = euchre.Auction(repeat=True, names_trump=True)
    rules = Rules(players=6, sides=6, copies=2, lowest_rank=7, auction=auction, widow=4)
    hand = new_hand(seed=1, rules=attrs.evolve(rules, house=[Counting()]))
    assert ESTIMATE in stakes(hand, "pass") and 0 < len(asked) < 2000


def test_a_result_that_needs_a_partners_loner_or_moon_says_so():
    told = "At best you win 4 points if {} plays alone. At worst the others win 4 points."
    assert stakes(scripted(), "pass") == told.format("one of you")
    assert stakes(scripted(*["pass"] * 4), "pass") == told.format("a partner")
    assert stakes(scripted("order alone", "TS", rules=BRITISH), "pass") == told.format("a partner")
    auction = new_hand(seed=1, rules=BID_EUCHRE)
    worst = "you lose 12 points and the others win 6 points if a partner shoots the moon, or the"
    assert worst in stakes(auction, "pass") and worst in stakes(auction)


def test_a_loner_or_a_moon_that_is_ones_own_or_is_chosen_already_is_no_condition():
    shot = apply(new_hand(seed=1, rules=euchre.DOUBLE_DECK), "bid moon 2 H", "pass")
    giving = scripted("order alone", "TS", partners_best=True)
    for hand, action in (
        (scripted(), "order alone"),
        (new_hand(seed=1, rules=euchre.THREE_HANDED_DUMMY), "pass"),
        (shot, "pass"),
        (giving, legal_actions(giving)[0]),
    ):
        assert " if " not in stakes(hand, action)


def test_a_dealer_who_may_yet_be_called_hears_only_the_best_and_the_worst():
    hand = new_hand(seed=1, rules=euchre.FIVE_HANDED)
    assert stakes(apply(hand, "order")) == (
        "The called card will decide which side you are on. "
        "At best you win 2 points. At worst the others win 4 points."
    )
    assert stakes(apply(hand, "order alone")).startswith("If your side takes three tricks or more")
