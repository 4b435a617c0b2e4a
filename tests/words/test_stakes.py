"""What a question says is at stake, read back from its words and held against the score."""

import re
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

import euchre
import euchre.house
from euchre import Bid, Decision, Moon, Rules, apply, legal_actions, new_hand, testing, view
from euchre.words import explain, how_to_play, label, prompt
from tests.support import course, examples, played_out, scripted
from tests.words.test_words import is_for_players

WORDS = """none one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen""".split()
ESTIMATE = "A house rule may change the points."
N = "|".join(reversed(WORDS))
CLAUSE = re.compile(
    rf"\b(no trick|fewer than (?:{N})|(?:all )?(?:{N})(?: or more| (?:or|to) (?:{N}))?)"
    r"(?: tricks?)? (win|lose|(?:give|cost)s? the others)s? (\d+|a point each|nothing)"
)


def counts(words):
    numbers = [WORDS.index(word) for word in words.split() if word in WORDS] or [0]
    if words.startswith("fewer"):
        return range(numbers[0])
    return range(numbers[0], 17 if words.endswith("more") else numbers[-1] + 1)


def promised(text, won, is_alone):
    """The seat's points and the best of its opponents', where the question names them."""
    usual, *lone = re.split(r"(?:Alone|Without the dummy|If the maker has no partner), ", text)
    for part in [*lone[:is_alone], usual]:
        if "each trick wins a point" in part.lower():
            return won, None
        for words, verb, amount in CLAUSE.findall(part.lower()):
            if won in counts(words):
                points = {"a point each": won, "nothing": 0}.get(amount)
                points = int(amount) if points is None else points
                if verb.startswith("cost"):
                    return 0, -points
                return {"win": (points, None), "lose": (-points, None)}.get(verb, (0, points))
    return None


def check(before, end):
    """Whether the hand came to a case that the question spoke of. If so, it scored as was said."""
    seat, action = end.history[before.step]
    text, contract = prompt(view(before, seat)), end.contract
    seat = contract.maker if "For the maker and a partner" in text else seat
    seen, team = view(end, seat), {seat, *view(end, seat).allies}
    if not contract or (end.rules.buck and seat in contract.sitting_out):
        return False
    won = seen.tricks_won[seat]
    if end.rules.called_partner != "never":
        won = sum(end.tricks_won[each] for each in team)
    if end.rules.buck and not any(end.tricks_won):  # everybody dropped out
        return False

    if before.decision is Decision.BID:
        if (seat, action) != end.high_bid:
            return False
        if isinstance(action, Moon):
            words = rf"(\d+) for {WORDS[action.calls]} card" if action.calls else r"or loses (\d+)"
            stake = int(re.search(words, text)[1])
            assert f"for {stake} point" in label(action, before)
            assert end.points[seat] == (stake if won >= contract.target else -stake)
        elif isinstance(action, Bid):
            loss = re.search(r"a point a trick, and falling short loses (\d*)", text)[1]
            assert end.points[seat] == (
                won if won >= action.tricks else -int(loss or action.tricks)
            )
        return True

    if not before.contract and (seat != contract.maker or not hasattr(action, "alone")):
        return False
    known = apply(before, action).contract
    if (known.alone, known.lone_defender) != (contract.alone, contract.lone_defender):
        return False  # a later choice changed the stakes
    is_alone = getattr(action, "alone", action == "alone") or (
        end.rules.called_partner != "never" and contract.partner is None
    )
    if not (stake := promised(text, won, is_alone)):
        assert before.decision in (Decision.LEAD, Decision.FOLLOW), text  # its result was settled
        return False
    ours, theirs = stake
    others = [points for each, points in enumerate(end.points) if each not in team]
    assert end.points[seat] == ours, text
    assert not theirs or theirs == (max(others) if theirs > 0 else min(others)), text
    return True


@given(testing.hands(testing.rules()), st.randoms(use_true_random=True))
@examples(300)
def test_a_hand_scores_what_its_questions_said(hand, chance):
    end = played_out(hand, chance.choice)
    for before in course(end)[:-1]:
        has_points = any("points" in vars(type(rule)) for rule in end.rules.house)
        is_estimate = ESTIMATE in prompt(before)
        if has_points and before.decision is Decision.BID:
            assert is_estimate
        elif is_estimate:
            assert has_points and end.rules.buck
        else:
            check(before, end)


def test_a_stake_that_depends_on_which_opponent_takes_the_tricks_is_told_as_an_estimate():
    subtracting = [euchre.house.EuchreSubtracts()]
    buck = Rules(players=3, buck=euchre.Buck(forced_suit=None), house=subtracting)
    assert ESTIMATE in prompt(new_hand(seed=1, rules=buck))
    assert ESTIMATE not in prompt(new_hand(seed=1, rules=Rules(house=subtracting)))


@pytest.mark.parametrize("preset", euchre.PRESETS)
def test_most_questions_of_every_preset_name_a_stake_that_comes_true(preset):
    checked = []
    for seed in range(10):
        hand = new_hand(seed=seed, rules=euchre.PRESETS[preset])
        end = played_out(hand, lambda legal, seed=seed: legal[(seed + 1) % len(legal)])
        checked += [check(before, end) for before in course(end)[:-1]]
    assert sum(checked) > len(checked) / 3


def test_a_maker_who_cannot_go_alone_hears_the_stakes_of_finding_no_partner():
    rules = Rules(joker=True, joker_upcard="blind", called_partner="any")
    cards = ["JH KD 9D AC TC", "KS 9S TH 9H TD", "AS JS AH QC JC", "QS KH QH AD QD"]
    blind = new_hand(euchre.Deal(cards, upcard="JK"), rules=rules)
    assert "If the maker has no partner, all five tricks win 4 points." in prompt(blind)


def test_the_moon_is_explained_before_it_is_bid():
    hand = apply(
        new_hand(seed=1, rules=euchre.SIX_HANDED),
        legal_actions(new_hand(seed=1, rules=euchre.SIX_HANDED))[2],
    )
    assert re.search(r"has bid \w+ tricks", prompt(hand))
    assert "while your partners sit out, and wins or loses 32 points" in prompt(hand)


def test_a_score_comes_with_its_rule():
    lost = played_out(apply(new_hand(seed=1, rules=euchre.PEPPER), "bid 6", *["pass"] * 3))
    assert "Euchred, so the makers lose 6 points, and each other trick is a point" in explain(lost)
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
        for won in range(6):
            ours, theirs = promised(paragraphs[3], won, False)
            assert (ours, theirs or 0) == euchre.score_hand(won, rules=rules)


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
    assert (
        "In diamonds, three or four tricks win 1 point, all five win 2, "
        "and fewer than three give the others 2."
    ) in text
    assert "In diamonds alone, all five tricks win 4 points." in text
    assert "In clubs alone, all five tricks win 12 points." in text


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
    assert text.endswith("Alone, all five tricks win 4 points.")
