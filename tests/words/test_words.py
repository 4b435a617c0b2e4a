import re

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    BID_EUCHRE,
    BRITISH,
    BUCK,
    DOUBLE_DECK,
    FIVE_HANDED,
    PEPPER,
    SIX_HANDED,
    STANDARD,
    THREE_HANDED_DUMMY,
    Auction,
    Buck,
    CallPartner,
    EuchreError,
    Give,
    InvalidRules,
    Outcome,
    Rules,
    Scoring,
    apply,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    parse_action,
    renege,
    testing,
    trick_winner,
    view,
)
from euchre.events import GameEnded, HandEnded, since
from euchre.words import describe, explain, label, narrate, prompt, stakes
from tests.support import FARMER, course, played_out, scripted

NAMES = ["North", "East", "South", "West"]
PEOPLE = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
BLIND = scripted(upcard="JK", rules=BRITISH)
DUMMY = scripted(dealer=2, rules=THREE_HANDED_DUMMY)
AUCTION = new_hand(seed=1, dealer=3, rules=PEPPER)
CALLING = apply(new_hand(seed=1, dealer=3, rules=DOUBLE_DECK), "bid moon 2 H", *["pass"] * 3)


@pytest.mark.parametrize(
    ("action", "state", "words"),
    [
        ("order", None, "Order it up"),
        ("order alone", scripted("pass", "pass", "pass"), "Pick it up, alone"),
        ("pass", scripted("pass", "pass", "pass"), "Turn it down"),
        ("pass", scripted(), "Pass"),
        ("call H alone", None, "Hearts, alone"),
        ("call LOW", None, "Low no-trump"),
        ("order alone", DUMMY, "Order it up, without the dummy"),
        ("TC", scripted("order"), "Discard the ten of clubs"),
        ("JH", scripted("order", "TS"), "Lead the jack of hearts"),
        ("pass", apply(BLIND, "H", "TS"), "Keep my partner"),
        ("alone", apply(BLIND, "H", "TS"), "Go alone"),
        ("alone", apply(BLIND, "H", "TS", "pass"), "Defend alone"),
        ("bid 4 NT", None, "Bid four tricks in no-trump"),
        ("bid moon 2 H", None, "Shoot the moon in hearts, calling for two cards"),
        ("renege JK", None, "Renege with the joker"),
        ("discard ?", new_game(), "Discard a card"),
    ],
)
def test_labels(action, state, words):
    assert label(action, state) == words


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        (
            scripted(),
            "nine of hearts. Order it up to make hearts trump, or pass. If you order, West takes",
        ),
        (scripted("pass", canadian_loner=True), "make hearts trump only by going alone."),
        (scripted("pass", "pass", must_hold_trump=True), "so you may not make hearts trump"),
        (
            scripted(holdings=FARMER, go_under=True, farmers_hand=True),
            "for spare ones. You may also ask for a new deal.",
        ),
        (
            scripted(*["pass"] * 7, upcard="TD", stick_the_dealer=True),
            "Diamonds were turned down. Name another suit: the dealer may not pass.",
        ),
        (BLIND, "Name trump before you look at your cards"),
        (
            scripted("order", discard_upcard=False),
            "nine of hearts, and must keep it. Discard a card.",
        ),
        (apply(DUMMY, "order", "AD"), "You took the dummy. Discard five cards, one at a time."),
        (
            AUCTION,
            "Nobody has bid yet. Bid at least one trick, or pass. A bid is the tricks that your",
        ),
        (
            apply(AUCTION, "bid 3", "pass"),
            "North, your partner, has bid three tricks. Bid higher, or pass.",
        ),
        (CALLING, "You must make room for the cards that you called for. Discard two cards"),
        (
            scripted("order alone", "TS", partners_best=True),
            "North is playing alone. Give North a card.",
        ),
        (
            scripted("order", "TS", rules=BUCK),
            "If you take no trick, you lose 5 points.",
        ),
        (
            scripted("order", "TS", "JD"),
            "follow suit. The lead, the jack of diamonds, counts as a heart.",
        ),
        (
            scripted("order", "TS", "JH", "TH"),
            "Hearts were led and you have none, so play any card.",
        ),
    ],
)
def test_prompts(hand, words):
    assert words in prompt(view(hand, hand.turn), names=NAMES[: hand.rules.players])
    assert prompt(hand) == prompt(view(hand, hand.turn))


@given(testing.hands(testing.rules()))
def test_a_question_alone_is_one_or_two_sentences_and_begins_the_whole_one(hand):
    for state in course(hand)[::3]:
        short = prompt(state, stakes=False)
        assert short.count(".") in (1, 2) and " point" not in short
        assert short in prompt(state) and prompt(state).endswith(stakes(state))


@pytest.mark.parametrize(
    ("rules", "scores", "words"),
    [
        (STANDARD, (10, 10), "The top score is shared at 10 points, so play goes on"),
        (Rules(win_by=2), (10, 9), "Play goes on until somebody is ahead by 2 points."),
        (STANDARD, (9, 9), "Waiting for seat 0 to deal."),
    ],
)
def test_a_game_that_goes_on_past_its_target_says_why(rules, scores, words):
    assert prompt(new_game(rules, scores=scores)).startswith(words)


def test_a_called_upcard_is_no_secret():
    hand = apply(new_hand(seed=1, rules=FIVE_HANDED), "order")
    kept = next(each for each in legal_actions(hand) if each.card != hand.upcard)
    hand = apply(hand, kept, CallPartner(hand.upcard))
    assert prompt(view(hand, 1)).count(hand.upcard.name) == 1
    assert "which seat 0 picked up" in prompt(view(hand, 1))
    assert "which you hold, so you are the maker's partner." in prompt(view(hand, 0))
    assert hand.upcard.name not in prompt(view(hand, 0), stakes=False)
    assert "If the makers win points, both score them." in " ".join(describe(FIVE_HANDED))


def test_a_lone_player_is_told_which_cards_they_were_given():
    hand = CALLING
    while hand.decision != "lead":
        hand = apply(hand, legal_actions(hand)[0])
    first, second = [action.card.name for _, action in hand.history if isinstance(action, Give)]
    assert f"You were given the {first} and the {second}." in explain(view(hand, 0), you=0)
    assert "given" not in explain(view(hand, 1), you=1) + explain(hand, you=0)


def test_what_low_does_to_the_ace_is_said():
    low = scripted(*["pass"] * 4, "call LOW", low_no_trump=True)
    assert "an ace is the worst card" in prompt(low)
    assert trick_winner(["AS", "KS"], low.trump) == 1


def test_prompts_for_those_who_wait():
    assert prompt(view(scripted("order"), 0), names=NAMES) == "Waiting for West to discard."
    assert prompt(view(scripted("order"), None)) == "Waiting for seat 3 to discard."
    assert prompt(view(new_game(), 0)) == "It is your deal."
    assert prompt(new_game(), names=NAMES) == "Waiting for North to deal."
    assert prompt(scripted(*["pass"] * 8)) == "The hand is over."
    over = view(new_game(scores=(10, 7, 10, 7)), 2)
    assert prompt(over, names=NAMES) == "You and North win the game, 10 to 7."


def last_told(hand, you=None):
    return narrate(since(hand)[-1], names=NAMES, you=you)


def test_narration():
    trick = scripted("order", "TS", "JD", "KH", "QC", "QH")
    assert last_told(trick) == "North wins the trick with the jack of diamonds, the left bower."
    trumped = scripted("order", "TS", "AS", "9S", "KS", "9H")
    assert last_told(trumped, you=3) == "You win the trick with the nine of hearts, a trump."
    assert last_told(view(scripted("order", "TS"), 0)) == "West discards a card."
    assert (
        last_told(apply(BLIND, "H", "TS", "pass", "pass")) == "North chooses not to defend alone."
    )
    assert last_told(scripted(upcard="JC", rules=BUCK)).endswith(
        "Everybody plays, and needs a trick."
    )
    assert (
        narrate(HandEnded(Outcome.EUCHRED, (0, 2, 0, 2)))
        == "The hand is over: 2 points to seat 1 and seat 3."
    )
    assert narrate(GameEnded((4, 4, 4, 4), ())) == "The game is drawn at 4."


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        (
            played_out(scripted("pass", "order")),
            "East chose hearts. East and West took two tricks, and needed three. "
            "Euchred: 2 points to you and North.",
        ),
        (scripted(), "Trump has not been made yet."),
        (apply(AUCTION, "bid 3"), "North has the highest bid: three tricks."),
        (
            scripted("order"),
            "North chose hearts. You and North need three tricks.",
        ),
        (scripted(*["pass"] * 8), "Everybody passed, so the hand is thrown in and nobody scores."),
        (
            scripted("redeal", holdings=FARMER, farmers_hand=True),
            "North asked for a new deal. Nobody scores. West deals again.",
        ),
        (
            renege(scripted("order alone", "TS", "JD"), "9D"),
            "North chose hearts, alone. North took no trick, and needed three. Then East failed "
            "to follow suit, with the nine of diamonds. A renege: 2 points to you and North.",
        ),
        (new_game(), "No hand has been dealt yet."),
    ],
)
def test_explanations(hand, words):
    assert explain(hand, names=NAMES, you=2) == words


def test_the_end_of_a_hand_names_the_makers_unless_nobody_chose_trump():
    assert last_told(played_out(scripted("pass", "order"))).startswith(
        "East and West are euchred: "
    )
    assert last_told(played_out(scripted(upcard="JC", rules=BUCK))).startswith("The hand is over: ")


def test_a_name_is_never_recased():
    names = ["de Vries", "bob", "<i>", "Zoë"]
    assert narrate(since(scripted("pass"))[-1], names=names) == "de Vries passes."
    assert explain(scripted("pass", "order"), names=names).startswith(
        "bob chose hearts. bob and Zoë"
    )


def is_for_players(text):
    is_code = re.search(r"seat \d|_|\b[7-9TJQKA][SHDC]\b|\b(NT|LOW|JK|None)\b|\?|  ", text)
    return text[0].isupper() and not is_code


@given(testing.hands(testing.rules()), st.sampled_from([0, 1, None]), st.booleans())
def test_everything_is_said_in_players_words(hand, you, is_finished):
    hand = played_out(hand, lambda actions: actions[-1]) if is_finished else hand
    names, seen = PEOPLE[: hand.rules.players], view(hand, you)
    said = [narrate(event, names=names, you=you) for event in since(seen)]
    said += [prompt(seen, names=names), prompt(hand, names=names), *describe(hand.rules)]
    said.append(explain(seen, names=names, you=you))
    assert [text for text in said if not (is_for_players(text) and text.endswith("."))] == []
    assert you is None or not [
        text for text in said[: -len(describe(hand.rules)) - 2] if names[you] in text.split()
    ]
    labels = [label(action, hand) for action in legal_actions(hand)]
    assert all(map(is_for_players, labels))
    assert tuple(map(parse_action, labels)) == legal_actions(hand)
    for points in hand.points or ():
        assert not points or f"{abs(points)} point" in said[-1]


def changed(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, tuple):
        return [(*value, 9), (*value, 99)]
    words = ["left_of_loner", "against_loner", "always", "H", "blind", "any"]
    return [*words] if isinstance(value, str) else [2, 3, 5, 7, -9]


def variations(rules):
    """Each valid table that differs from this one in one option, after the option's name."""
    for name, value in attrs.asdict(rules, recurse=False).items():
        if isinstance(value, Scoring | Auction | Buck):
            tries = [(inner, {name: group}) for inner, group in variations(value)]
        else:
            tries = [(name, {name: other}) for other in changed(value) if other != value]
        for option, change in tries:
            try:
                if (other := attrs.evolve(rules, **change)) != rules:
                    yield option, other
            except (InvalidRules, TypeError):
                continue


def test_every_option_that_matters_changes_the_description():
    tables = STANDARD, BRITISH, BID_EUCHRE, BUCK, attrs.evolve(SIX_HANDED, losing_score=None)
    tables += (Rules(auction=Auction(), lowest_rank=7, joker=True, widow=1),)
    noticed = {
        option
        for rules in tables
        for option, other in variations(rules)
        if describe(other) != describe(rules)
    }
    options = {name for kind in (Rules, Scoring, Auction, Buck) for name in attrs.fields_dict(kind)}
    assert options - noticed == {"scoring", "auction", "buck", "house"}
    assert describe(STANDARD) == ()


def test_bad_arguments():
    game = next_hand(new_game(), seed=1)
    with pytest.raises(EuchreError, match="names are by seat: give 4, not 2"):
        prompt(game, names=["Ann", "Bob"])
    with pytest.raises(EuchreError, match="there is none for seat 3"):
        narrate(since(scripted())[0], names=["Ann"])
    with pytest.raises(EuchreError, match="you must be from 0 to 3"):
        explain(game, you=4)
    for call in (
        lambda: prompt(game, names="NESW"),
        lambda: prompt(game, names=[1, 2, 3, 4]),
        lambda: narrate("pass"),
        lambda: explain("hand"),
        lambda: label(3),
        lambda: describe("STANDARD"),
    ):
        with pytest.raises(TypeError):
            call()


@pytest.mark.parametrize(
    ("table", "idle"),
    [
        ({"players": 3}, {"scoring": Scoring(lone_march=9, lone_euchre=9, lone_renege=9)}),
        ({}, {"scoring": Scoring(lone_defender=9)}),
        ({}, {"scoring": Scoring(shutout=1, lone_euchre=2)}),
        ({}, {"losing_score": -5}),
        ({}, {"makers_go_out": True}),
        ({}, {"joker_upcard": "blind"}),
        ({"loner_lead": "left_of_loner"}, {"loner_lead": "left_of_any_loner"}),
        ({"buck": Buck(set_points=0)}, {"losing_score": -5}),
        ({"hands_per_game": 3}, {"win_by": 2, "target_score": 5, "makers_go_out": True}),
    ],
    ids=str,
)
def test_what_cannot_happen_is_not_described(table, idle):
    assert describe(Rules(**table | idle)) == describe(Rules(**table))


def test_no_description_tells_of_a_turn_that_the_hand_cannot_take():
    assert "stands for" not in str(describe(Rules(auction=Auction(), joker=True, widow=1)))
    assert "passes twice" not in str(
        describe(Rules(buck=Buck(), no_trump=True, stick_the_dealer=True))
    )


def test_a_lone_defender_who_always_scores_more_is_not_promised_less():
    rules = Rules(defend_alone="against_loner", scoring=Scoring(lone_euchre=6, lone_defender=5))
    assert "A lone defender who takes three tricks scores no more than usual." in describe(rules)


def test_the_dealers_partner_is_told_that_going_alone_leaves_the_card():
    hand = new_hand(seed=1)
    assert "unless you go alone" not in prompt(view(hand, 1))
    assert "unless you go alone" in prompt(view(apply(hand, "pass"), 2))


def test_those_who_wait_hear_of_the_dummy_as_the_button_has_it():
    rules = attrs.evolve(THREE_HANDED_DUMMY, joker=True, joker_upcard="blind")
    hand = apply(scripted(upcard="JK", dealer=2, rules=rules), "H")
    while hand.decision != "go_alone":
        hand = apply(hand, legal_actions(hand)[0])
    assert label("alone", hand) == "Go without the dummy"
    assert prompt(view(hand, 0)) == "Waiting for seat 2 to choose whether to go without the dummy."
